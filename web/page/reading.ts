// Shows what is said of a reading, and the lists that correct it.

import { sentence } from "./dialogs";
import { create, element } from "./dom";
import type { Corrections, Note, Reading } from "./protocol";
import { say } from "./words";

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
  ["none", say("page.split_none")],
  ["tab", say("page.split_tab")],
  [",", say("page.split_comma")],
  [";", say("page.split_semicolon")],
  ["=", say("page.split_equals")],
  ["-", say("page.split_dash")],
  [":", say("page.split_colon")],
  ["?", say("page.split_question_mark")],
  ["|", say("page.split_bar")],
  ["line", say("page.split_line")],
];

const pick = (name: string): HTMLSelectElement => element<HTMLSelectElement>(`pick-${name}`);

function showPick(name: string, choices: Choice[], picked = ""): void {
  const all: Choice[] = [["", say("page.as_found")], ...choices];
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
  ["number", say("page.by_number")],
  ["letter", say("page.by_letter")],
  ["text", say("page.by_text")],
];

export function showPicks(reading: Reading, corrections: Corrections): void {
  const { Sheets, Columns } = reading.Shape;
  const hasOptions = reading.Questions.some(({ Ask }) => Ask.includes("\nA) ")) || Boolean(reading.Refusal?.Fix.RightBy);
  const sheets = Sheets.map((name): Choice => [name, name]);
  const columns = Columns.map((name, i): Choice => [String(i + 1), `${i + 1}: ${name}`]);
  const orNone: Choice[] = [...columns, ["none", say("page.no_column")]];
  const hasPictures = reading.Questions.some(({ Picture }) => Picture) || Boolean(corrections.Picture);
  const isTableInWorkbook = sheets.length > 0 && columns.length > 0;
  const firstRows: Choice[] = [
    ["heading", say("page.row_heading")],
    ["question", say("page.row_question")],
  ];
  showPick("sheet", sheets.length > 1 ? sheets : [], corrections.Sheet);
  showPick("separator", isTableInWorkbook ? [] : separators, corrections.Separator);
  showPick("heading", firstRows, headingOf(corrections));
  showPick("ask", hasPictures ? orNone : columns, corrections.Ask);
  showPick("answer", orNone, corrections.Answer);
  showPick("picture", hasPictures ? orNone : [], corrections.Picture);
  showPick("way", hasOptions ? ways : [], corrections.RightBy);
}

/** Another sheet or separator has other columns, so it clears the picks that follow it. */
export function pickedCorrections(changed: EventTarget | null): Corrections {
  const Sheet = pick("sheet").value;
  const Separator = pick("separator").value;
  if (changed === pick("sheet")) return { Sheet };
  if (changed === pick("separator")) return { Sheet, Separator };
  const first = pick("heading").value;
  const picked = {
    Sheet,
    Separator,
    Picture: pick("picture").value,
    RightBy: pick("way").value,
    Heading: first === "heading",
    NoHeading: first === "question",
  };
  const Ask = pick("ask").value;
  const Answer = pick("answer").value;
  if (Ask !== Answer || Ask === "none") return { ...picked, Ask, Answer };
  return changed === pick("ask") ? { ...picked, Ask } : { ...picked, Answer };
}
