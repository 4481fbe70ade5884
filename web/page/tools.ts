// What a choice of cells does with each tool of the maker.

import type { Board } from "./board";
import { show, tell } from "./dialogs";
import { element, input } from "./dom";
import { addJump, addMark, move, remove, write, writingOn } from "./edits";
import type { Maker } from "./make";

interface Tool {
  /** What to do for each cell that it needs. */
  hints: string[];
  apply?(board: Board, first: number, second: number): void;
}

const tools: Record<string, Tool> = {
  write: { hints: ["Choose a cell to write on."] },
  snake: { hints: ["Choose the cell for its head.", "Now its tail."], apply: (b, one, two) => addJump(b, "snakes", one, two) },
  ladder: { hints: ["Choose the cell for its foot.", "Now its top."], apply: (b, one, two) => addJump(b, "ladders", one, two) },
  again: { hints: ["Choose a cell that earns another roll."], apply: (b, cell) => addMark(b, "power_ups", cell, 0) },
  miss: { hints: ["Choose a cell that costs a turn."], apply: (b, cell) => addMark(b, "skips", cell, 0) },
  portal: {
    hints: ["Choose the portal's cell.", "Now where it leads."],
    apply: (b, one, two) => addMark(b, "portals", one, two),
  },
  move: { hints: ["Choose what to move, or drag it.", "Now its new cell."], apply: move },
  remove: { hints: ["Choose what to remove."], apply: remove },
};

let first = 0;

const toolInHand = (): Tool =>
  tools[document.querySelector<HTMLInputElement>("[name=tool]:checked")?.value ?? ""] ?? { hints: [] };

export function awaitCell(maker: Maker, chosen = 0): void {
  first = chosen;
  maker.grid.mark(first);
  element("hint").textContent = toolInHand().hints[first ? 1 : 0] ?? "";
}

export async function useTool(maker: Maker, cell: number, dragged?: number): Promise<void> {
  const { hints, apply } = toolInHand();
  tell("");
  if (!apply) return dragged ? undefined : writeOn(maker, cell);
  if (hints.length > 1 && !first && !dragged) return awaitCell(maker, cell);
  const [from, to] = dragged ? [cell, dragged] : [first || cell, cell];
  awaitCell(maker);
  if (hints.length === 1 || from !== to) await maker.edit((board) => apply(board, from, to));
}

async function writeOn(maker: Maker, cell: number): Promise<void> {
  const { text, answer, question } = writingOn(maker.board, cell);
  element("write-title").textContent = `Cell ${cell}`;
  input("write-text").value = text;
  input("write-answer").value = answer;
  input("write-question").checked = question || (text === "" && cell < maker.board.size);
  await show("write-dialog", () => {
    const typed = {
      text: input("write-text").value,
      answer: input("write-answer").value,
      question: input("write-question").checked,
    };
    return maker.edit((board) => write(board, cell, typed));
  });
}
