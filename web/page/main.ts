// Starts the page, switches between its two halves, and opens files.

import { guarded, onClick, patiently, tell } from "./dialogs";
import { element, input } from "./dom";
import { bytesOf, quick } from "./engine";
import { currentGame, replaceGame, setUpPlay } from "./play";
import type { Board } from "./protocol";
import { pasteQuestions, takeQuestionFiles } from "./questions";
import { offerNewGame } from "./setup";
import { setUpWorkshop } from "./workshop";

const isOrdering = (): boolean => element<HTMLDialogElement>("order-dialog").open;

function switchTo(half: "play" | "make"): void {
  for (const id of ["play", "make"]) {
    element(id).hidden = id !== half;
    element(`to-${id}`).ariaPressed = String(id === half);
  }
}

async function start(): Promise<void> {
  const builtins = await quick.ask("builtins", {});
  const named = builtins.map((board): [string, Board] => [`${board.name} (${board.size} cells)`, board]);
  await setUpPlay(builtins[0] as Board);

  const open = async (name: string, file: Blob) => {
    const bytes = await bytesOf(file);
    const opened = await patiently(`Reading ${name}`, (engine) => engine.ask("open", { name }, bytes));
    await (opened.Game ? replaceGame(opened.Game) : maker.replace(opened.Boards ?? []));
    switchTo(opened.Game ? "play" : "make");
    tell((opened.Notes ?? []).join("\n"));
  };
  const maker = setUpWorkshop(builtins, open);
  const openFirst = guarded((files?: FileList | null) => files?.[0] && open(files[0].name, files[0]));

  onClick("to-play", () => switchTo("play"));
  onClick("to-make", () => {
    switchTo("make");
    return maker.update((work) => work);
  });
  onClick("new-game", () =>
    offerNewGame([["The same board", currentGame().view.Board], ["The board that I made", maker.board], ...named]),
  );
  onClick("play-board", async () => (await offerNewGame([["The board that I made", maker.board], ...named])) && switchTo("play"));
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
    const typing = document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement;
    return text && !typing && open("the pasted text", new Blob([text]));
  });
}

onClick("dismiss", () => tell(""));
void guarded(start)();
