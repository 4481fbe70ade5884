// Starts the page, and ties its two halves together.

import { tidyAlbum } from "./album";
import { guardAgainstStrayTaps, guarded, onClick, reasonOf } from "./dialogs";
import { element } from "./dom";
import { quick } from "./engine";
import { Files } from "./files";
import { Maker } from "./make";
import { placeNotice, tell } from "./notice";
import { draftToKeep, resumeDraft } from "./order";
import { setUpPlay } from "./play";
import { keepScreen, keptScreen, switchTo } from "./screen";
import { madeOffer, type Offer, offerNewGame, offerOf, sameBoard } from "./setup";
import { store, watchRefusals } from "./store";
import { toolInHand } from "./tools";
import { offerLanguages, say, wordPage } from "./words";
import { setUpWorkshop } from "./workshop";

function warnWhileUnstored(): void {
  watchRefusals((isRefusing) => {
    element("unstored").hidden = !isRefusing;
  });
  addEventListener("beforeunload", (event) => element("unstored").hidden || event.preventDefault());
}

/** All that is in hand outlasts a reload, so that is how the words are changed. */
function setUpLanguages(): void {
  const list = element<HTMLSelectElement>("language");
  offerLanguages(list);
  list.onchange = () => {
    const wanted = list.value;
    offerLanguages(list); // in case the user stays
    store("language", wanted);
    if (location.hash !== "" || !element("unstored").hidden) location.replace(`#${wanted}`);
    location.reload();
  };
}

async function comeBack(maker: Maker): Promise<void> {
  const screen = keptScreen();
  for (const tool of document.querySelectorAll<HTMLInputElement>("[name=tool]")) if (tool.value === screen?.tool) tool.click();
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
  const menu = await quick.ask("menu", {});
  await setUpPlay(menu);

  const newGame = async (first: Offer, ...more: Offer[]) => {
    if (!(await offerNewGame(menu, first, ...more))) return;
    switchTo("play");
    element("roll").focus();
  };
  const maker = new Maker(menu.Boards[0] ?? { size: 100, snakes: {}, ladders: {} });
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
}

function giveUp(cause: unknown): void {
  element("failure").textContent = say("page.cannot_start", reasonOf(cause));
  document.documentElement.classList.remove("able");
}

wordPage();
if (document.documentElement.classList.contains("able")) start().catch(giveUp);
