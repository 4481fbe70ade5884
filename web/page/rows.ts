// The table of questions, and the user's changes to it.

import { create, element } from "./dom";
import type { Question, Reading } from "./protocol";

interface Row extends Question {
  removed?: boolean;
}

/** Changed rows are kept by what was read for them, so they outlast typing on in the text, or another pick. */
const changed = new Map<string, Row>();
const added: Row[] = [];
let rows: { row: Row; key: string }[] = [];
let most = 0;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const tidy = (text: string): string => text.replaceAll("\t", " ").trim();

/** Gives the table as it stands. */
export function keptQuestions(): Question[] {
  return rows
    .filter(({ row }) => !row.removed)
    .map(({ row }) => ({ Ask: tidy(row.Ask), Answer: tidy(row.Answer) }))
    .filter(({ Ask, Answer }) => Ask !== "" || Answer !== "");
}

/** Says why no board can be made from the table, or gives "". */
export function faultInRows(): string {
  const kept = keptQuestions();
  const unasked = kept.find(({ Ask }) => Ask === "");
  if (unasked) return `The answer “${unasked.Answer}” has no question. Write one, or remove its row.`;
  if (kept.length > most) return `A board holds ${most} questions. Remove ${kept.length - most}.`;
  return rows.length > 0 && kept.length === 0 ? "Every question is removed. Put one back, or add one." : "";
}

export function showRows(reading: Reading): void {
  const seen = new Map<string, number>();
  rows = reading.Questions.map((question) => {
    const content = JSON.stringify(question);
    const repeat = seen.get(content) ?? 0;
    seen.set(content, repeat + 1);
    const key = content + repeat;
    return { key, row: changed.get(key) ?? { ...question } };
  });
  if (reading.Questions.length > 0) rows.push(...added.map((row) => ({ key: "", row })));
  most = reading.Most;
  element("reading-found").hidden = reading.Questions.length === 0;
  drawRows();
}

function drawRows(): void {
  element("reading-rows").replaceChildren(...rows.map(({ row, key }) => lineOf(row, key)));
  showCount();
}

function showCount(): void {
  const kept = keptQuestions();
  const answers = kept.filter(({ Answer }) => Answer !== "").length;
  element("reading-count").textContent = `${counted(kept.length, "question")} and ${counted(answers, "answer")}`;
  element("reading-surplus").hidden = kept.length <= most;
  element("reading-limit").textContent = `A board holds ${most}.`;
  element("reading-trim").textContent = `Keep the first ${most}`;
}

function keep(row: Row, key: string): void {
  if (key !== "") changed.set(key, row);
}

function lineOf(row: Row, key: string): HTMLElement {
  const fieldOf = (part: keyof Question, ariaLabel: string) => {
    const field = create("textarea", { value: row[part], rows: row[part].split("\n").length, dir: "auto", ariaLabel });
    field.oninput = () => {
      row[part] = field.value;
      keep(row, key);
      showCount();
    };
    return field;
  };
  const button = create("button", { type: "button" });
  const cells = [fieldOf("Ask", "Question"), fieldOf("Answer", "Answer"), button];
  const line = create("tr", {}, create("th"), ...cells.map((cell) => create("td", {}, cell)));
  const showState = () => {
    line.classList.toggle("removed", row.removed === true);
    button.textContent = row.removed ? "+" : "✕";
    button.title = row.removed ? "Put this question back" : "Remove this question";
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

export function setUpRows(): void {
  element("reading-add").onclick = () => {
    const row = { Ask: "", Answer: "" };
    const line = lineOf(row, "");
    added.push(row);
    rows.push({ key: "", row });
    element("reading-rows").append(line);
    line.querySelector("textarea")?.focus();
  };
  element("reading-trim").onclick = () => {
    for (const { row, key } of rows.filter(({ row }) => !row.removed).slice(most)) {
      row.removed = true;
      keep(row, key);
    }
    drawRows();
  };
}
