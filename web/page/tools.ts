// What a choice of cells does with each tool of the maker.

import type { Board } from "./board";
import { guarded } from "./dialogs";
import { element } from "./dom";
import { addJump, addMark, CellTaken, erase, move, remove } from "./edits";
import { Refused } from "./engine";
import { Grid } from "./grid";
import type { Maker } from "./make";
import { Remediable, tell } from "./notice";
import type { Stage } from "./stage";
import { say } from "./words";
import { writeOn } from "./writing";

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

/** What to do for each cell that a tool needs. */
const hintsByTool: Record<string, string[]> = {
  write: [say("page.hint_write")],
  snake: [say("page.hint_snake"), say("page.hint_snake_then")],
  ladder: [say("page.hint_ladder"), say("page.hint_ladder_then")],
  again: [say("page.hint_again")],
  miss: [say("page.hint_miss")],
  portal: [say("page.hint_portal"), say("page.hint_portal_then")],
  move: [say("page.hint_move"), say("page.hint_move_then")],
  remove: [say("page.hint_remove")],
};

const hints = (): string[] => hintsByTool[toolInHand()] ?? [];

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
    const isFirstOfTwo = needsTwo && !this.first && !dragged;
    if (isFirstOfTwo) return this.awaitCell(cell);
    const from = dragged ? cell : this.first || cell;
    const to = dragged ?? cell;
    this.awaitCell();
    if (!needsTwo || from !== to) await editOrOffer(this.maker, (board) => apply(board, from, to));
  }
}

/** Where one more change would let an edit through, the refusal offers to make both. */
async function editOrOffer(maker: Maker, edit: (board: Board) => void): Promise<void> {
  try {
    await maker.edit(edit);
  } catch (cause) {
    if (cause instanceof CellTaken) throw new Error(say("refusal.cell_taken", cause.cell));
    if (!(cause instanceof Refused)) throw cause;
    const remedy = remedies[cause.fault.Field];
    if (!remedy) throw cause;
    const both = (board: Board) => {
      edit(board);
      remedy.apply(board, cause.fault.Value);
    };
    throw new Remediable(cause.message, { label: remedy.label, take: guarded(() => editOrOffer(maker, both)) });
  }
}

const remedies: Record<string, { label: string; apply(board: Board, cell: number): void }> = {
  "first-cell": { label: say("page.allow_first_cell"), apply: (board) => Object.assign(board, { allow_first_cell: true }) },
  question: { label: say("page.take_question_off"), apply: erase },
};
