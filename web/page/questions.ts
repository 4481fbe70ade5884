// The order form's questions: where they come from, and when they are read again.

import { guarded, patiently, reasonOf } from "./dialogs";
import { element, input } from "./dom";
import { bytesOf, quick, Stopped } from "./engine";
import type { Corrections, Question, Reading } from "./protocol";
import { Queue } from "./queue";
import { pickedCorrections, showNotes, showPicks } from "./reading";
import { faultInRows, keptQuestions, setUpRows, showRows } from "./rows";

/** A file stands in for what is typed, which is kept for when the file is removed. */
interface Source {
  text: string;
  file?: File;
  corrections: Corrections;
}

const nothing: Reading = { Title: "", Questions: [], Notes: [], Shape: { Sheets: [], Columns: [] }, Most: 0 };

let source: Source = { text: "", corrections: {} };
let reading = nothing;
const queue = new Queue();

async function read({ text, file, corrections }: Source): Promise<Reading> {
  if (!file && text.trim() === "") return nothing;
  try {
    const bytes = await bytesOf(file ?? new Blob([text]));
    if (!file) return await quick.ask("questions", { corrections }, bytes);
    return await patiently(`Reading ${file.name}`, (engine) => engine.ask("questions", { corrections }, bytes));
  } catch (cause) {
    if (cause instanceof Stopped) throw cause;
    return { ...nothing, Refusal: { Text: reasonOf(cause), Offer: "", Fix: {} } };
  }
}

async function readAgain(next: Source): Promise<void> {
  try {
    const fresh = await read(next);
    const title = input("order-title");
    if (title.value === reading.Title) title.value = fresh.Title;
    source = next;
    reading = fresh;
    showRows(reading);
    showNotes(reading, guarded(correct));
    element("order-fault").textContent = "";
  } finally {
    element("order-typed").hidden = source.file !== undefined;
    element("order-forget").hidden = source.file === undefined;
    element("order-file-name").textContent = source.file?.name ?? "";
    showPicks(reading, source.corrections);
  }
}

/** Changes wait their turn, so that a slow reading never replaces a later one. */
function change(next: () => Source | undefined): Promise<void> {
  return queue.add(() => {
    const changed = next();
    return changed && readAgain(changed);
  });
}

const correct = (corrections: Corrections): Promise<void> => change(() => ({ ...source, corrections }));

/** What was picked for a text holds while it is typed on, but not for another text. */
const readTyped = (): Promise<void> =>
  change(() => {
    const text = input("order-questions").value;
    if (text === source.text || source.file) return undefined;
    const goesOn = source.text.split("\n", 100).some((line) => line.trim() !== "" && text.includes(line));
    return { text, corrections: goesOn ? source.corrections : {} };
  });

export const takeQuestionFiles = guarded(async (files: FileList | null) => {
  const [file, ...others] = files ?? [];
  if (!file) return;
  await readTyped();
  await change(() => ({ text: source.text, file, corrections: {} }));
  if (others.length > 0) element("order-fault").textContent = `One file is read at a time, and this is ${file.name}.`;
});

/** A spreadsheet copies a picture of its cells beside their text, so text comes first. */
export async function pasteQuestions(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData("text") ?? "";
  const files = event.clipboardData?.files;
  const isFile = files?.[0] && (text === "" || !files[0].type.startsWith("image/"));
  const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (isFile) {
    event.preventDefault();
    await takeQuestionFiles(files);
  } else if (text !== "" && !isInField) {
    const box = input("order-questions");
    const typed = [box.value.trimEnd(), text].filter(Boolean).join("\n");
    await change(() => ({ text: typed, corrections: {} }));
    box.value = typed;
  }
}

/** Gives the table as it stands. Nothing is made from questions that have not been shown. */
export async function questionsToOrder(): Promise<Question[]> {
  const shown = reading;
  await readTyped();
  if (reading !== shown && reading.Questions.length > 0) throw new Error("Check the table, and press Make it again.");
  const fault = reading.Refusal?.Text ?? faultInRows();
  if (fault !== "") throw new Error(fault);
  return keptQuestions();
}

export function setUpQuestions(): void {
  const pauseInTyping = 300;
  let timer = 0;
  setUpRows();
  input("order-questions").oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(guarded(readTyped), pauseInTyping);
  };
  element("order-choose").onclick = () => input("order-file").click();
  input("order-file").onchange = async () => {
    await takeQuestionFiles(input("order-file").files);
    input("order-file").value = "";
  };
  element("order-forget").onclick = guarded(() => change(() => ({ text: source.text, corrections: {} })));
  element("reading-picks").onchange = guarded((event: Event) => correct(pickedCorrections(event.target)));
}
