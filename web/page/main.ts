// Starts the page, and ties its two halves together.

import { tidyAlbum } from "./album";
import { guarded, onClick, reasonOf } from "./dialogs";
import { element } from "./dom";
import { quick } from "./engine";
import { Files } from "./files";
import { Maker } from "./make";
import { placeNotice, tell } from "./notice";
import { draftToKeep, resumeDraft } from "./order";
import { setUpPlay } from "./play";
import { keepScreen, keptScreen, switchTo } from "./screen";
import { madeOffer, type Offer, offerNewGame, offerOf, sameBoard } from "./setup";
import { setUpSound } from "./sound";
import { store, watchRefusals } from "./store";
import { guardAgainstStrayTaps } from "./taps";
import { toolInHand } from "./tools";
import { offerLanguages, say, wordPage } from "./words";
import { setUpWorkshop } from "./workshop";

function warnWhileUnstored(): void {
  watchRefusals((isRefusing) => {
    element("unstored").hidden = !isRefusing;
  });
  addEventListener("beforeunload", (event) => {
    if (!element("unstored").hidden) event.preventDefault();
  });
}

/** All that is in hand outlasts a reload, so that is how the words are changed. */
function setUpLanguages(): void {
  const list = element<HTMLSelectElement>("language");
  offerLanguages(list);
  list.onchange = () => {
    const wanted = list.value;
    offerLanguages(list); // in case the user stays
    store("language", wanted);
    const isKeptInAddress = location.hash !== "" || !element("unstored").hidden;
    if (isKeptInAddress) location.replace(`#${wanted}`);
    location.reload();
  };
}

async function comeBack(maker: Maker): Promise<void> {
  const screen = keptScreen();
  const tools = [...document.querySelectorAll<HTMLInputElement>("[name=tool]")];
  tools.find((tool) => tool.value === screen?.tool)?.click();
  if (screen?.isMaking) await maker.refresh();
  if (screen?.draft) await resumeDraft(maker, screen.draft);
}

async function start(): Promise<void> {
  element("turn").textContent = say("page.setting_up");
  if (keptScreen()?.isMaking) switchTo("make");
  setUpLanguages();
  placeNotice();
  guardAgainstStrayTaps();
  warnWhileUnstored();
  onClick("dismiss", () => tell(""));
  const askedMenu = quick.ask("menu", {});
  await quick.started();
  setUpSound();
  const menu = await askedMenu;
  const [firstBoard] = menu.Boards;
  if (!firstBoard) throw new Error("The engine has no board.");
  await setUpPlay(menu, firstBoard);

  const newGame = async (first: Offer, ...more: Offer[]) => {
    const hasBegun = await offerNewGame(menu, first, ...more);
    if (!hasBegun) return;
    switchTo("play");
    element("roll").focus();
  };
  const maker = new Maker(firstBoard);
  setUpWorkshop(maker, menu, (text) => files.openText(text));
  onClick("to-play", () => switchTo("play"));
  onClick("to-make", () => {
    switchTo("make");
    return maker.refresh();
  });
  onClick("new-game", async () => newGame(sameBoard(), madeOffer(await maker.current())));
  onClick("play-board", async () => newGame(madeOffer(await maker.current())));
  await guarded(comeBack)(maker);
  addEventListener("pagehide", () => keepScreen({ isMaking: !element("make").hidden, tool: toolInHand(), draft: draftToKeep() }));
  tidyAlbum().catch(() => {}); // it can wait for another day
  const files = new Files(maker, (name, board) => newGame(offerOf(name, board), sameBoard()));
  document.body.classList.remove("starting"); // only now does every button work
}

function giveUp(cause: unknown): void {
  element("failure").textContent = say("page.cannot_start", reasonOf(cause));
  document.documentElement.classList.remove("able");
}

wordPage();
if (document.documentElement.classList.contains("able")) start().catch(giveUp);
