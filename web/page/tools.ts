// What a choice of cells does with each tool of the maker.

import type { Board } from "./board";
import { guarded, show } from "./dialogs";
import { element, input, tieAnswer } from "./dom";
import { addJump, addMark, erase, move, remove, type Writing, write, writingOn } from "./edits";
import { Refused } from "./engine";
import { Grid } from "./grid";
import type { Maker } from "./make";
import { Remediable, tell } from "./notice";
import type { Order } from "./protocol";
import type { Stage } from "./stage";
import { words } from "./words";

type Apply = (board: Board, first: number, second: number) => void;

const tools: Record<string, Apply> = {
  snake: (board, one, two) => addJump(board, "snakes", one, two),
  ladder: (board, one, two) => addJump(board, "ladders", one, two),
  again: (board, cell) => addMark(board, "power_ups", cell, 0),
  miss: (board, cell) => addMark(board, "skips", cell, 0),
  portal: (board, one, two) => addMark(board, "portals", one, two),
  move,
  remove,
};

export const toolInHand = (): string => document.querySelector<HTMLInputElement>("[name=tool]:checked")?.value ?? "";

/** What to do for each cell that the tool needs. */
const hints = (): string[] => words.hints[toolInHand()] ?? [];

export class Tools {
  readonly grid: Grid;
  private first = 0;

  constructor(
    private readonly maker: Maker,
    stage: Stage,
  ) {
    this.grid = new Grid(
      stage,
      guarded((cell, dragged) => this.use(cell, dragged)),
    );
    element("tools").onchange = () => this.awaitCell();
    this.awaitCell();
  }

  /** With no cell chosen, it drops whatever is half placed. */
  awaitCell(chosen = 0): void {
    this.first = chosen;
    this.grid.mark(chosen);
    element("hint").textContent = hints()[chosen ? 1 : 0] ?? "";
  }

  private async use(cell: number, dragged?: number): Promise<void> {
    const apply = tools[toolInHand()];
    const needsTwo = hints().length > 1;
    tell("");
    if (!apply) return dragged ? undefined : writeOn(this.maker, cell);
    if (needsTwo && !this.first && !dragged) return this.awaitCell(cell);
    const [from, to] = dragged ? [cell, dragged] : [this.first || cell, cell];
    this.awaitCell();
    if (!needsTwo || from !== to) await editOrOffer(this.maker, (board) => apply(board, from, to));
  }
}

/** Where one more change would let an edit through, the refusal offers to make both. */
async function editOrOffer(maker: Maker, edit: (board: Board) => void): Promise<void> {
  try {
    await maker.edit(edit);
  } catch (cause) {
    const remedy = cause instanceof Refused ? remedies[cause.fault.Field] : undefined;
    if (!remedy || !(cause instanceof Refused)) throw cause;
    const both = (board: Board) => {
      edit(board);
      remedy.apply(board, cause.fault.Value);
    };
    throw new Remediable(cause.message, { label: remedy.label, take: guarded(() => editOrOffer(maker, both)) });
  }
}

const remedies: Record<string, { label: string; apply(board: Board, cell: number): void }> = {
  "first-cell": { label: words.allowFirstCell, apply: (board) => Object.assign(board, { allow_first_cell: true }) },
  question: { label: words.takeQuestionOff, apply: erase },
};

async function writeOn(maker: Maker, cell: number): Promise<void> {
  const view = await maker.current();
  const old = writingOn(view.Board, cell);
  const isShared = view.Shared.includes(cell);
  element("write-title").textContent = words.cell(cell);
  input("write-text").value = old.text;
  input("write-answer").value = old.answer;
  input("write-text").oninput = tieAnswer(input("write-text"), input("write-answer"));
  element<HTMLTextAreaElement>("write-text").rows = Math.min(old.text.split("\n").length + 1, 10);
  input("write-question").checked = old.question || (old.text === "" && cell < view.Board.size);
  input("write-everywhere").checked = true;
  element("write-shared").hidden = !isShared;
  await show("write-dialog", () => {
    const tidy = (id: string) => input(id).value.replaceAll("\t", " ").trim();
    const typed = { text: tidy("write-text"), answer: tidy("write-answer"), question: input("write-question").checked };
    const isCorrection = old.question && typed.question && typed.text !== "" && input("write-everywhere").checked;
    return maker.edit((board, order) => (isCorrection ? correct(order, old, typed) : write(board, cell, typed)));
  });
}

function correct(order: Order, old: Writing, typed: Writing): void {
  const question = order.Questions.find(({ Ask, Answer }) => Ask === old.text && Answer === old.answer);
  if (question) Object.assign(question, { Ask: typed.text, Answer: typed.answer });
}
