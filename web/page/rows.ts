// The table of questions, and the user's changes to it.

import { showPicture } from "./album";
import { showFault } from "./dialogs";
import { create, element, tieAnswer } from "./dom";
import { choosePhoto, expectPhotos, isTaken, photoNamed, takePhoto } from "./photos";
import type { Question, Reading } from "./protocol";
import { tidy } from "./text";
import { say } from "./words";

interface Row extends Question {
  removed?: boolean;
}

/** Changed rows are kept by what was read for them, so they outlast typing on in the text, or another pick. */
const changed = new Map<string, Row>();
const added: Row[] = [];
let rows: { row: Row; key: string }[] = [];
let onChange = (): void => {};

/** Gives the table as it stands. */
export function keptQuestions(): Question[] {
  return rows
    .filter(({ row }) => !row.removed)
    .map(({ row }) => ({ Ask: tidy(row.Ask), Answer: tidy(row.Answer), Picture: photoNamed(row.Picture ?? "") }))
    .filter(({ Ask, Answer, Picture }) => Ask + Answer + Picture !== "");
}

/** Says why no board can be made from the table, or gives "". */
export function faultInRows(): string {
  const kept = keptQuestions();
  const unasked = kept.find(({ Ask, Picture }) => Ask === "" && !Picture);
  const lacking = kept.find(({ Picture }) => Picture && !isTaken(Picture));
  if (lacking) return say("page.picture_lacking", lacking.Picture ?? "");
  if (unasked) return say("page.no_question", unasked.Answer);
  return rows.length > 0 && kept.length === 0 ? say("page.all_removed") : "";
}

export const hasChanges = (): boolean => changed.size + added.length > 0;

export function forgetAdded(): void {
  added.length = 0;
}

export function forgetChanges(): void {
  changed.clear();
  forgetAdded();
}

export function showRows(reading: Reading): void {
  expectPhotos(reading.Questions.map(({ Picture = "" }) => Picture));
  const seen = new Map<string, number>();
  rows = reading.Questions.map((question) => {
    const content = JSON.stringify(question);
    const repeat = seen.get(content) ?? 0;
    seen.set(content, repeat + 1);
    const key = content + repeat;
    return { key, row: changed.get(key) ?? { ...question } };
  });
  if (reading.Questions.length > 0) rows.push(...added.map((row) => ({ key: "", row })));
  element("reading-found").hidden = reading.Questions.length === 0;
  element("reading-rows").replaceChildren(...rows.map(({ row, key }) => lineOf(row, key)));
  showCount();
}

function showCount(): void {
  const kept = keptQuestions();
  const answers = kept.filter(({ Answer }) => Answer !== "").length;
  element("reading-count").textContent = say(
    "page.questions_and_answers",
    say("has.questions", kept.length),
    say("has.answers", answers),
  );
  onChange();
}

function keep(row: Row, key: string): void {
  if (key !== "") changed.set(key, row);
}

/** The rows that are shown, by their lines. */
const shown = new WeakMap<Element, { row: Row; key: string }>();

export async function putPhotoOnRow(line: Element, file: File): Promise<void> {
  const { Picture } = await takePhoto(file);
  const found = shown.get(line);
  if (!found) return;
  found.row.Picture = Picture;
  keep(found.row, found.key);
  line.replaceWith(lineOf(found.row, found.key));
  showCount();
}

/** A picture that the table names, and that has not been given, shows as that name. */
function thumbOf(picture: string, line: () => Element): HTMLElement {
  const image = create("img", { alt: "" });
  const change = (file: File) => putPhotoOnRow(line(), file).catch((cause) => showFault(element("order-dialog"), cause));
  const properties = {
    type: "button",
    className: "thumb",
    title: say("page.change_picture"),
    onclick: () => choosePhoto(change),
  } as const;
  if (!isTaken(picture)) return create("button", properties, picture);
  void showPicture(image, picture);
  return create("button", { ...properties, ariaLabel: properties.title }, image);
}

function lineOf(row: Row, key: string): HTMLElement {
  const fieldOf = (value: string, ariaLabel: string) =>
    create("textarea", { value, rows: value.split("\n").length, dir: "auto", ariaLabel });
  const ask = fieldOf(row.Ask, say("sheet.key_question"));
  const answer = fieldOf(row.Answer, say("sheet.key_answer"));
  const followAsk = tieAnswer(ask, answer);
  answer.oninput = () => {
    Object.assign(row, { Ask: ask.value, Answer: answer.value });
    keep(row, key);
    showCount();
  };
  ask.oninput = (event) => {
    followAsk();
    answer.oninput?.(event);
  };
  const button = create("button", { type: "button" });
  const cells = [ask, answer, button];
  const line = create("tr", {}, create("th"), ...cells.map((cell) => create("td", {}, cell)));
  shown.set(line, { row, key });
  if (row.Picture) ask.before(thumbOf(photoNamed(row.Picture), () => line));
  const showState = () => {
    line.classList.toggle("removed", row.removed === true);
    button.textContent = row.removed ? "+" : "✕";
    button.title = row.removed ? say("page.put_back") : say("page.remove_question");
    button.ariaLabel = button.title;
  };
  button.onclick = () => {
    row.removed = !row.removed;
    keep(row, key);
    showState();
    showCount();
  };
  showState();
  return line;
}

export function addRows(questions: Question[]): void {
  for (const question of questions) {
    const row = { ...question };
    added.push(row);
    rows.push({ key: "", row });
    element("reading-rows").append(lineOf(row, ""));
  }
  element("reading-rows").querySelector<HTMLElement>("tr:last-child textarea")?.focus();
  showCount();
}

export function setUpRows(listener: () => void): void {
  onChange = listener;
  element("reading-add").onclick = () => addRows([{ Ask: "", Answer: "" }]);
}
