// Shows what was read from a list of questions: the table to edit, the notes, and the lists that correct it.

import { sentence } from "./dialogs";
import { create, element } from "./dom";
import type { Corrections, Note, Question, Reading } from "./protocol";

interface Handlers {
  onEdit(): void;
  onOffer(fix: Corrections): void;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Edits go straight into the reading's questions. */
export function showReading(reading: Reading, { onEdit, onOffer }: Handlers): void {
  const questions = reading.Questions ?? [];
  const showCount = () => {
    const answers = questions.filter(({ Answer }) => Answer.trim() !== "").length;
    element("reading-count").textContent = `${counted(questions.length, "question")} and ${counted(answers, "answer")}`;
  };
  const changed = () => {
    showCount();
    onEdit();
  };
  const rowOf = (question: Question): HTMLElement => {
    const remove = create("button", { type: "button", ariaLabel: "Remove this question" }, "✕");
    const cells = [fieldOf(question, "Ask", changed), fieldOf(question, "Answer", changed), remove];
    const row = create("tr", {}, create("th"), ...cells.map((cell) => create("td", {}, cell)));
    remove.onclick = () => {
      questions.splice(questions.indexOf(question), 1);
      (row.nextElementSibling ?? row.previousElementSibling)?.querySelector("button")?.focus();
      row.remove();
      changed();
    };
    return row;
  };
  showCount();
  element("reading").hidden = !reading.Questions && !reading.Refusal;
  element("reading-count").hidden = !reading.Questions;
  element("reading-table").hidden = !reading.Questions;
  element("reading-rows").replaceChildren(...questions.map(rowOf));
  element("reading-notes").replaceChildren(...(reading.Notes ?? []).map((note) => create("li", {}, ...partsOf(note, onOffer))));
  element("reading-refusal").replaceChildren(...(reading.Refusal ? partsOf(reading.Refusal, onOffer) : []));
}

function fieldOf(question: Question, part: keyof Question, changed: () => void): HTMLElement {
  const value = question[part];
  const field = create("textarea", { value, rows: value.split("\n").length, dir: "auto" });
  field.ariaLabel = part === "Ask" ? "Question" : "Answer";
  field.oninput = () => {
    question[part] = field.value;
    changed();
  };
  return field;
}

function partsOf(note: Note, onOffer: Handlers["onOffer"]): Node[] {
  const text = create("span", {}, sentence(note.Text));
  if (note.Offer === "") return [text];
  return [text, create("button", { type: "button", onclick: () => onOffer(note.Fix) }, sentence(note.Offer))];
}

type Choice = [value: string, label: string];

const separators: Choice[] = [
  ["none", "nothing: keep them whole"],
  ["tab", "a tab"],
  [",", "a comma"],
  [";", "a semicolon"],
  ["=", "an equals sign"],
  ["-", "a dash"],
  [":", "a colon"],
  ["?", "a question mark"],
  ["|", "a bar"],
  ["line", "every second line"],
];

const pick = (name: string): HTMLSelectElement => element<HTMLSelectElement>(`pick-${name}`);

function showPick(name: string, choices: Choice[], picked = ""): void {
  const all: Choice[] = [["", "(as found)"], ...choices];
  if (!all.some(([value]) => value === picked)) all.push([picked, picked]);
  pick(name).replaceChildren(...all.map(([value, label]) => new Option(label, value)));
  pick(name).value = picked;
  const label = pick(name).closest("label");
  if (label) label.hidden = all.length < 2;
}

function headingOf({ Heading, NoHeading }: Corrections): string {
  if (Heading) return "heading";
  return NoHeading ? "question" : "";
}

export function showPicks({ Sheets, Columns }: Reading["Shape"], corrections: Corrections): void {
  const sheets = (Sheets ?? []).map((name): Choice => [name, name]);
  const columns = (Columns ?? []).map((name, i): Choice => [String(i + 1), `${i + 1}: ${name}`]);
  const isTableInWorkbook = sheets.length > 0 && columns.length > 0;
  const firstRows: Choice[] = [
    ["heading", "a heading"],
    ["question", "a question"],
  ];
  showPick("sheet", sheets.length > 1 ? sheets : [], corrections.Sheet);
  showPick("separator", isTableInWorkbook ? [] : separators, corrections.Separator);
  showPick("heading", firstRows, headingOf(corrections));
  showPick("ask", columns, corrections.Ask);
  showPick("answer", [...columns, ["none", "none: leave them out"]], corrections.Answer);
}

/** Another sheet or separator has other columns, so it clears the picks that follow it. */
export function pickedCorrections(changed: EventTarget | null): Corrections {
  const Sheet = pick("sheet").value;
  const Separator = pick("separator").value;
  if (changed === pick("sheet")) return { Sheet };
  if (changed === pick("separator")) return { Sheet, Separator };
  const first = pick("heading").value;
  const picked = { Sheet, Separator, Heading: first === "heading", NoHeading: first === "question" };
  const Ask = pick("ask").value;
  const Answer = pick("answer").value;
  if (Ask !== Answer) return { ...picked, Ask, Answer };
  return changed === pick("ask") ? { ...picked, Ask } : { ...picked, Answer };
}
