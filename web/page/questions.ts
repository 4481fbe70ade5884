// The order form's questions: where they come from, and when they are read again.

import { withStandIns } from "./album";
import { guarded, patiently, reasonOf } from "./dialogs";
import { element, input } from "./dom";
import { type Drill, noDrill, setUpDrills, showDrill } from "./drills";
import { bytesOf, freshSeed, quick, Stopped } from "./engine";
import { forgetPhotos, isPhoto, isTaken, photoNamed, takePhoto } from "./photos";
import type { Corrections, Question, Reading } from "./protocol";
import { Queue } from "./queue";
import { pickedCorrections, showNotes, showPicks } from "./reading";
import { addRows, faultInRows, forgetAdded, forgetChanges, hasChanges, keptQuestions, setUpRows, showRows } from "./rows";
import { oneToALine } from "./text";
import { say } from "./words";

/** Questions that need no reading: a lesson's own, or a drill. */
interface List {
  name: string;
  Questions: Question[];
  Title?: string;
  drill?: Drill;
}

/** A file or a list stands in for what is typed, which is kept for when that is removed. */
export interface Source {
  text: string;
  file?: File;
  list?: List;
  corrections: Corrections;
}

const nothing: Reading = { Title: "", Questions: [], Notes: [], Shape: { Sheets: [], Columns: [] } };

let source: Source = { text: "", corrections: {} };
let reading = nothing;
const queue = new Queue();

async function read({ text, file, list, corrections }: Source): Promise<Reading> {
  if (list) return { ...nothing, Title: list.Title ?? "", Questions: list.Questions };
  if (!file && text.trim() === "") return nothing;
  try {
    const bytes = await bytesOf(file ?? new Blob([text]));
    if (!file) return await quick.ask("questions", { corrections }, bytes);
    return await patiently(say("page.reading", file.name), (engine) => engine.ask("questions", { corrections }, bytes));
  } catch (cause) {
    if (cause instanceof Stopped) throw cause;
    return { ...nothing, Refusal: { Text: reasonOf(cause), Offer: "", Fix: {} } };
  }
}

async function readAgain(next: Source): Promise<void> {
  try {
    const fresh = await withStandIns(await read(next));
    const title = input("order-title");
    if (title.value === reading.Title) title.value = fresh.Title;
    source = next;
    reading = fresh;
    showRows(reading);
    showNotes(reading, guarded(correct));
    element("order-fault").textContent = "";
  } finally {
    showSource();
  }
}

function showSource(): void {
  const name = source.file?.name ?? source.list?.name;
  const drill = source.list?.drill;
  element("order-typed").hidden = name !== undefined && !drill;
  element("order-drills").hidden = !drill && (name !== undefined || source.text.trim() !== "");
  element("order-forget").hidden = name === undefined;
  element("order-file-name").textContent = name ?? "";
  element("order-apart").hidden = name !== undefined || oneToALine(source.text) === undefined;
  element("reading-picks").hidden = source.list !== undefined;
  showDrill(drill);
  showPicks(reading, source.corrections);
}

/** Changes wait their turn, so that a slow reading never replaces a later one. */
function change(next: () => Source | undefined | Promise<Source>): Promise<void> {
  return queue.add(async () => {
    const changed = await next();
    if (changed) await readAgain(changed);
  });
}

const typedOnly = (): Source => ({ text: input("order-questions").value, corrections: {} });

const correct = (corrections: Corrections): Promise<void> => change(() => ({ ...source, corrections }));

/** What was picked for a text holds while it is typed on, but not for another text. */
const readTyped = (): Promise<void> =>
  change(() => {
    const text = input("order-questions").value;
    if (text === source.text) return undefined;
    const linesCompared = 100;
    const goesOn = source.text.split("\n", linesCompared).some((line) => line.trim() !== "" && text.includes(line));
    return { text, corrections: goesOn ? source.corrections : {} };
  });

/** Takes every picture that it can, and says why of each other. */
async function takePhotos(files: File[]): Promise<{ questions: Question[]; faults: string[] }> {
  const questions: Question[] = [];
  const faults: string[] = [];
  for (const [i, file] of files.entries()) {
    element("order-file-name").textContent = `${say("page.reading_pictures")}… ${i + 1}/${files.length}`;
    try {
      questions.push(await takePhoto(file));
    } catch (cause) {
      faults.push(reasonOf(cause));
    }
  }
  return { questions, faults };
}

/** Pictures go to the rows that name them. Each other is a question. */
async function addPhotos(Questions: Question[]): Promise<void> {
  if (reading.Questions.length === 0) {
    return change(() => ({ ...typedOnly(), list: { name: say("page.your_questions"), Questions } }));
  }
  const names = reading.Questions.map(({ Picture = "" }) => Picture).filter((picture) => !isTaken(picture));
  const named = new Set(names.map(photoNamed));
  showRows(reading);
  addRows(Questions.filter(({ Picture = "" }) => !named.has(Picture)));
}

async function takeFiles(files: File[]): Promise<void> {
  const [file, ...others] = files.filter((given) => !isPhoto(given));
  const { questions, faults } = await takePhotos(files.filter(isPhoto));
  showSource();
  if (file) await change(() => ({ ...typedOnly(), file }));
  if (questions.length > 0) await addPhotos(questions);
  if (file && others.length > 0) faults.push(say("page.one_file", file.name));
  element("order-fault").textContent = faults.join("\n");
}

/** Pictures take seconds to read, in which more may be dropped, or the form sent. */
const batches = new Queue();
let batchesTaken = 0;

export const takeQuestionFiles = guarded((files: File[]) => batches.add(() => takeFiles(files).finally(() => batchesTaken++)));

function retype(text: string): Promise<void> {
  input("order-questions").value = text;
  return change(typedOnly);
}

/** Pasted questions join those that are there: in the box if they were typed, and otherwise in the table. */
export async function pasteQuestions(text: string): Promise<void> {
  const isTyped = (!source.file && !source.list) || reading.Questions.length === 0;
  if (isTyped) return retype([input("order-questions").value.trimEnd(), text].filter(Boolean).join("\n"));
  const more = await read({ text, corrections: {} });
  if (more.Refusal) throw new Error(more.Refusal.Text);
  addRows(more.Questions);
}

/** The rows that were added to it go with it. */
function removeSource(): Promise<void> {
  forgetAdded();
  return change(typedOnly);
}

/** Begins afresh, with a list or else with what is typed. */
export function startFrom(list?: List): Promise<void> {
  forgetChanges();
  forgetPhotos();
  return change(() => ({ ...typedOnly(), list }));
}

/** A file cannot be kept, nor can the changes to a reading, so then the table is kept as it stands. */
export function sourceToKeep(): Source {
  const text = input("order-questions").value;
  if (!source.file && !hasChanges()) return { ...source, text };
  const name = source.file?.name ?? source.list?.name ?? say("page.your_questions");
  return { text, list: { name, Questions: keptQuestions() }, corrections: {} };
}

export function resumeSource(kept: Source): Promise<void> {
  input("order-questions").value = kept.text;
  return change(() => kept);
}

/** Nothing is made from questions that have not been shown. */
export async function questionsToOrder(): Promise<void> {
  const shown = reading;
  const batchesShown = batchesTaken;
  await batches.add(readTyped);
  const isNew = reading !== shown && reading.Questions.length > 0;
  if (isNew || batchesTaken !== batchesShown) throw new Error(say("page.check_the_table"));
  const fault = reading.Refusal?.Text ?? faultInRows();
  if (fault !== "") throw new Error(fault);
}

function pickDrill(pick: (old: Drill) => Drill): Promise<void> {
  return change(async () => {
    const drill = pick(source.list?.drill ?? noDrill);
    const isNone = drill.times.length === 0 && drill.within === 0;
    if (isNone) return typedOnly();
    const { Title, Questions } = await quick.ask("drill", {
      ...drill,
      seed: freshSeed(),
      language: input("order-language").value,
    });
    return { ...typedOnly(), list: { name: Title, Title, Questions, drill } };
  });
}

export function setUpQuestions(onChange: () => void): void {
  const pauseInTyping = 300;
  let timer = 0;
  setUpRows(onChange);
  setUpDrills(pickDrill);
  input("order-questions").oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(guarded(readTyped), pauseInTyping);
  };
  input("order-language").onchange = guarded(async () => {
    if (source.list?.drill) await pickDrill((same) => same); // for its title
  });
  element("order-choose").onclick = () => input("order-file").click();
  element("order-add-pictures").onclick = () => input("order-pictures").click();
  for (const chooser of [input("order-file"), input("order-pictures")]) {
    chooser.onchange = async () => {
      await takeQuestionFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    };
  }
  element("order-forget").onclick = guarded(removeSource);
  element("order-apart-yes").onclick = guarded(() => retype(oneToALine(source.text) ?? source.text));
  element("reading-picks").onchange = guarded((event: Event) => correct(pickedCorrections(event.target)));
}
