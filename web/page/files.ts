// Files and text that are chosen, dropped or pasted. Each goes where the screen in view suggests.

import { withStandIns } from "./album";
import type { Board } from "./board";
import { confirmLoss, guarded, isAnyDialogOpen, onClick, patiently, showFault, tellFault } from "./dialogs";
import { element, input } from "./dom";
import { bytesOf, Refused } from "./engine";
import { droppedFiles } from "./folders";
import { replaceGame } from "./game";
import type { Maker } from "./make";
import { Remediable, type Remedy, tell } from "./notice";
import { offerOrder } from "./order";
import { isPhoto } from "./photos";
import type { Opened } from "./protocol";
import { pasteQuestions, takeQuestionFiles } from "./questions";
import { putPhotoOnRow } from "./rows";
import { switchTo } from "./screen";
import { say } from "./words";
import { putPhotoInDialog, putPhotoOnCell } from "./writing";

const isOrdering = (): boolean => element<HTMLDialogElement>("order-dialog").open;

const openDialogs = (): HTMLDialogElement[] => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];

const isLessonFile = (file: File): boolean => /\.lesson$/i.test(file.name);

const isOwnFile = (file: File): boolean => /\.(lesson|json|ya?ml)$/i.test(file.name);

const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement && target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");

/** Text that is typed into a field by pasting it. */
function isLeftToBrowser(text: string, target: EventTarget | null): boolean {
  if (text.trim() === "") return true;
  if (!isTextField(target)) return false;
  const isANumber = /^\s*\d*\s*$/.test(text);
  const areRowsForTheTable = text.includes("\t") && element("reading-rows").contains(target as Node);
  return isANumber || (isAnyDialogOpen() && !areRowsForTheTable);
}

/** Something to open. Text is in no file, so a board from it is work that could be lost. */
interface Given {
  files: File[];
  text?: string;
  isForPlay: boolean;
}

export class Files {
  constructor(
    private readonly maker: Maker,
    private readonly play: (name: string, board: Board) => Promise<void>,
  ) {
    onClick("open", () => input("file").click());
    input("file").onchange = guarded(() => {
      const files = [...(input("file").files ?? [])];
      input("file").value = "";
      return this.open({ files, isForPlay: false });
    });
    document.addEventListener("dragover", (event) => {
      if (!isTextField(event.target)) event.preventDefault();
    });
    document.ondrop = (event) => void this.take(event, event.dataTransfer);
    document.onpaste = (event) => void this.take(event, event.clipboardData);
  }

  openText(text: string, isForPlay = false): Promise<void> {
    return this.open({ files: [new File([text], say("page.pasted_text"))], text, isForPlay });
  }

  /** A refusal shows in the dialog that is open, which would hide a notice. */
  private async take(event: Event, data: DataTransfer | null): Promise<void> {
    try {
      await this.route(event, data);
    } catch (cause) {
      const dialog = openDialogs().find((open) => open.querySelector(".fault"));
      if (dialog) showFault(dialog, cause);
      else tellFault(cause);
    }
  }

  /** A spreadsheet copies a picture of its cells beside their text, so then the text counts. */
  private async route(event: Event, data: DataTransfer | null): Promise<unknown> {
    const text = data?.getData("text") ?? "";
    const isDrop = event.type === "drop";
    const takesPhotos = text === "" || isDrop;
    const files = [...(data?.files ?? [])].filter((file) => takesPhotos || !isPhoto(file));
    if (files.length === 0 && isLeftToBrowser(text, event.target)) return;
    event.preventDefault();
    const isForPlay = !element("play").hidden;
    const field = document.querySelector<HTMLTextAreaElement>("#start-dialog[open] textarea, #write-dialog[open] textarea");
    if (document.querySelector("#busy[open], #confirm[open]")) return;
    if (data && files.length > 0) {
      const withFolders = isDrop ? await droppedFiles(data) : files;
      return this.place(withFolders, event.target as Element, isForPlay);
    }
    if (isOrdering()) return pasteQuestions(text);
    if (field) return field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
    return this.openText(text, isForPlay);
  }

  /** One picture goes on the cell or the row where it is dropped. */
  private place(files: File[], target: Element, isForPlay: boolean): unknown {
    const photo = files.length === 1 ? files.find(isPhoto) : undefined;
    const cell = target.closest?.<HTMLButtonElement>("button.cell");
    const row = target.closest?.("#reading-rows tr");
    if (photo && document.querySelector("#write-dialog[open]")) return putPhotoInDialog(photo);
    if (photo && cell) return putPhotoOnCell(this.maker, Number(cell.value), photo);
    if (photo && row) return putPhotoOnRow(row, photo);
    if (isOrdering() && !files.some(isLessonFile)) return takeQuestionFiles(files);
    return this.open({ files, isForPlay });
  }

  private async open(given: Given): Promise<void> {
    const [first] = given.files;
    if (!first) return;
    if (given.files.length > 1 && given.files.some(isLessonFile)) throw new Error(say("page.one_lesson"));
    const arePictureQuestions = given.files.some(isPhoto) && !given.files.some(isOwnFile);
    if (arePictureQuestions) {
      await confirmIfTypedIn();
      return this.openQuestions(given);
    }
    const asQuestions = { label: say("page.use_as_questions"), take: guarded(() => this.openQuestions(given)) };
    const opened = await read(given.files, first, asQuestions);
    const origin = given.text === undefined ? "file" : "text";
    const notes = opened.Notes.join("\n").trim();
    await confirmIfTypedIn();
    if (opened.AreQuestions) return this.openQuestions(given);
    if (opened.Board && given.isForPlay) {
      closeDialogs();
      tell(notes);
      return this.play(opened.Board.name ?? first.name, opened.Board);
    }
    if (opened.Game) await replaceGame(opened.Game);
    if (opened.Board) await this.maker.replaceWithBoard(opened.Board, origin);
    if (opened.Lesson) {
      await this.maker.confirmReplacing();
      await this.maker.replace(opened.Lesson, origin);
    }
    closeDialogs(opened.Game ? "question" : undefined);
    switchTo(opened.Game ? "play" : "make");
    if (opened.IsGuess) tell(`${say("page.read_as_board", first.name)}\n${notes}`.trim(), asQuestions);
    else if (notes !== "") tell(notes);
  }

  private async openQuestions({ files, text }: Given): Promise<void> {
    closeDialogs();
    switchTo("make");
    await this.maker.refresh();
    await offerOrder(this.maker, "new", () => (text === undefined ? takeQuestionFiles(files) : pasteQuestions(text)));
  }
}

/** Has the engine say what some files are. The refusal of one that may hold questions comes with the remedy. */
async function read(given: File[], first: File, asQuestions: Remedy): Promise<Opened> {
  const files = given.filter((file) => !isPhoto(file)); // on the page, a board cannot name its pictures
  const contents = await Promise.all(files.map(bytesOf));
  const parts = files.map((file, i) => ({ Name: file.name, Bytes: contents[i]?.length ?? 0 }));
  const all = new Uint8Array(await new Blob(contents).arrayBuffer());
  try {
    return await patiently(say("page.reading", first.name), (engine) => engine.ask("open", { parts }, all).then(withStandIns));
  } catch (cause) {
    const isPrinted = /\.(pdf|png|jpe?g)$/i.test(first.name);
    const mayBeQuestions = files.length === 1 && !isOwnFile(first) && !isPrinted;
    if (cause instanceof Refused && mayBeQuestions) throw new Remediable(cause.message, asQuestions);
    throw cause;
  }
}

async function confirmIfTypedIn(): Promise<void> {
  if (document.querySelector("dialog[open].typed-in:not(#start-dialog)")) await confirmLoss(say("page.replace_typed"));
}

/** What a dialog was filled in from has been replaced. A new game's own question stays up. */
function closeDialogs(except?: string): void {
  for (const dialog of openDialogs()) {
    if (dialog.id !== except) dialog.close();
  }
}
