// Shows what is said of a reading, and the lists that correct it.

import { sentence } from "./dialogs";
import { create, element } from "./dom";
import type { Corrections, Note, Reading } from "./protocol";

type OnOffer = (fix: Corrections) => void;

/** A note that offers a correction stands above the table, as it matters most. */
export function showNotes(reading: Reading, onOffer: OnOffer): void {
  const notes = reading.Notes;
  const itemOf = (note: Note) => create("li", {}, ...partsOf(note, onOffer));
  element("reading").hidden = reading.Questions.length === 0 && !reading.Refusal;
  element("reading-offers").replaceChildren(...notes.filter((note) => note.Offer !== "").map(itemOf));
  element("reading-notes").replaceChildren(...notes.filter((note) => note.Offer === "").map(itemOf));
  element("reading-refusal").replaceChildren(...(reading.Refusal ? partsOf(reading.Refusal, onOffer) : []));
}

function partsOf(note: Note, onOffer: OnOffer): Node[] {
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

const ways: Choice[] = [
  ["number", "its number"],
  ["letter", "its letter"],
  ["text", "its text"],
];

export function showPicks(reading: Reading, corrections: Corrections): void {
  const { Sheets, Columns } = reading.Shape;
  const hasOptions = reading.Questions.some(({ Ask }) => Ask.includes("\nA) ")) || Boolean(reading.Refusal?.Fix.RightBy);
  const sheets = Sheets.map((name): Choice => [name, name]);
  const columns = Columns.map((name, i): Choice => [String(i + 1), `${i + 1}: ${name}`]);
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
  showPick("way", hasOptions ? ways : [], corrections.RightBy);
}

/** Another sheet or separator has other columns, so it clears the picks that follow it. */
export function pickedCorrections(changed: EventTarget | null): Corrections {
  const Sheet = pick("sheet").value;
  const Separator = pick("separator").value;
  if (changed === pick("sheet")) return { Sheet };
  if (changed === pick("separator")) return { Sheet, Separator };
  const first = pick("heading").value;
  const picked = { Sheet, Separator, RightBy: pick("way").value, Heading: first === "heading", NoHeading: first === "question" };
  const Ask = pick("ask").value;
  const Answer = pick("answer").value;
  if (Ask !== Answer) return { ...picked, Ask, Answer };
  return changed === pick("ask") ? { ...picked, Ask } : { ...picked, Answer };
}
