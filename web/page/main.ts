// Starts the page, switches between its two halves, and opens files.

import { guardAgainstStrayTaps, guarded, isAnyDialogOpen, onClick, patiently, reasonOf, tell } from "./dialogs";
import { element, input } from "./dom";
import { bytesOf, quick } from "./engine";
import { replaceGame } from "./game";
import { showMore } from "./panel";
import { setUpPlay } from "./play";
import { pasteQuestions, takeQuestionFiles } from "./questions";
import { type Offer, offerNewGame, offerOf, sameBoard } from "./setup";
import { watchRefusals } from "./store";
import { words } from "./words";
import { setUpWorkshop } from "./workshop";

const isOrdering = (): boolean => element<HTMLDialogElement>("order-dialog").open;

function switchTo(half: "play" | "make"): void {
  for (const id of ["play", "make"]) {
    element(id).hidden = id !== half;
    element(`to-${id}`).ariaPressed = String(id === half);
  }
  showMore(false);
  for (const scrolled of [window, element("more")]) scrolled.scrollTo(0, 0);
}

function warnWhileUnstored(): void {
  watchRefusals((isRefusing) => {
    element("unstored").hidden = !isRefusing;
  });
  addEventListener("beforeunload", (event) => element("unstored").hidden || event.preventDefault());
}

async function start(): Promise<void> {
  element("turn").textContent = words.settingUp;
  guardAgainstStrayTaps();
  warnWhileUnstored();
  onClick("dismiss", () => tell(""));
  const menu = await quick.ask("menu", {});
  await setUpPlay(menu);

  const open = async (name: string, file: Blob) => {
    const bytes = await bytesOf(file);
    const opened = await patiently(`Reading ${name}`, (engine) => engine.ask("open", { name }, bytes));
    await (opened.Game ? replaceGame(opened.Game) : maker.replace(opened.Boards));
    switchTo(opened.Game ? "play" : "make");
    tell(opened.Notes.join("\n"));
  };
  const maker = setUpWorkshop(menu.Boards, open);
  const openFirst = guarded((files?: FileList | null) => files?.[0] && open(files[0].name, files[0]));
  const madeBoard = () => offerOf(words.madeBoard, maker.board);
  const newGame = async (first: Offer, ...more: Offer[]) => {
    if (!(await offerNewGame(menu, first, ...more))) return;
    switchTo("play");
    element("roll").focus();
  };

  onClick("to-play", () => switchTo("play"));
  onClick("to-make", () => {
    switchTo("make");
    return maker.refresh();
  });
  onClick("new-game", () => newGame(sameBoard(), madeBoard()));
  onClick("play-board", () => newGame(madeBoard()));
  onClick("open", () => input("file").click());
  input("file").onchange = async () => {
    await openFirst(input("file").files);
    input("file").value = "";
  };
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (isOrdering()) void takeQuestionFiles(event.dataTransfer.files);
    else void openFirst(event.dataTransfer.files);
  };
  document.onpaste = guarded((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text");
    if (isOrdering()) return pasteQuestions(event);
    const typing = isAnyDialogOpen() || event.target instanceof HTMLInputElement;
    return text && !typing && open("the pasted text", new Blob([text]));
  });
}

function giveUp(cause: unknown): void {
  element("failure").textContent = words.cannotStart(reasonOf(cause));
  document.documentElement.classList.remove("able");
}

if (document.documentElement.classList.contains("able")) start().catch(giveUp);
