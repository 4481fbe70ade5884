// Changes to a board file. Whether the result is a board is for the engine to say.

import type { Board } from "./board";

export type Jump = "snakes" | "ladders";

function portalsOf(board: Board): Record<number, number[]> {
  const { portals = {} } = board;
  board.portals = Array.isArray(portals) ? Object.fromEntries(portals.map((cell) => [cell, []])) : portals;
  return board.portals;
}

/** Finds the jump that ends on a cell. */
function jumpTo(board: Board, cell: number): { kind: Jump; start: number } | undefined {
  for (const kind of ["snakes", "ladders"] as const) {
    const start = Object.entries(board[kind]).find(([, end]) => end === cell)?.[0];
    if (start) return { kind, start: Number(start) };
  }
  return undefined;
}

/** The entities that a board keeps by their cells. */
const entityMaps = (board: Board): Record<number, unknown>[] => [
  board.snakes,
  board.ladders,
  board.skips ?? {},
  portalsOf(board),
];

function holdsEntity(board: Board, cell: number): boolean {
  const listed = [...(board.power_ups ?? []), ...(board.custom ?? []).map((custom) => custom.cell)];
  return entityMaps(board).some((map) => cell in map) || listed.includes(cell);
}

export class CellTaken extends Error {
  constructor(readonly cell: number) {
    super();
  }
}

function needRoom(board: Board, cell: number): void {
  if (holdsEntity(board, cell)) throw new CellTaken(cell);
}

/** Takes the two ends in either order. */
export function addJump(board: Board, kind: Jump, one: number, other: number): void {
  const low = Math.min(one, other);
  const high = Math.max(one, other);
  const [start, end] = kind === "snakes" ? [high, low] : [low, high];
  needRoom(board, start);
  board[kind][start] = end;
}

export function addMark(board: Board, kind: "power_ups" | "skips" | "portals", cell: number, end: number): void {
  needRoom(board, cell);
  if (kind === "power_ups") board.power_ups = [...(board.power_ups ?? []), cell];
  else if (kind === "skips") board.skips = { ...board.skips, [cell]: 1 };
  else portalsOf(board)[cell] = [end];
}

/** Removes what starts on a cell; or else a jump that ends there; or else its text and its picture. */
export function remove(board: Board, cell: number): void {
  const jump = jumpTo(board, cell);
  if (holdsEntity(board, cell)) {
    for (const map of entityMaps(board)) delete map[cell];
    board.power_ups = board.power_ups?.filter((other) => other !== cell);
    board.custom = board.custom?.filter((other) => other.cell !== cell);
  } else if (jump) {
    delete board[jump.kind][jump.start];
  } else {
    erase(board, cell);
  }
}

/** Moves what `remove` would take. */
export function move(board: Board, from: number, to: number): void {
  const jump = jumpTo(board, from);
  if (holdsEntity(board, from)) {
    needRoom(board, to);
    for (const map of entityMaps(board)) {
      if (from in map) map[to] = map[from];
      delete map[from];
    }
    board.power_ups = board.power_ups?.map((cell) => (cell === from ? to : cell));
    const custom = board.custom?.find(({ cell }) => cell === from);
    if (custom) custom.cell = to;
  } else if (jump) {
    board[jump.kind][jump.start] = to;
  } else {
    const moved = writingOn(board, from);
    const displaced = writingOn(board, to);
    write(board, to, moved);
    write(board, from, displaced);
  }
}

export interface Writing {
  text: string;
  answer: string;
  picture: string;
  question: boolean;
}

export function writingOn(board: Board, cell: number): Writing {
  const asked = board.questions?.[cell];
  const picture = board.pictures?.[cell] ?? "";
  if (asked === undefined) return { text: board.labels?.[cell] ?? "", answer: "", picture, question: false };
  return typeof asked === "string"
    ? { text: asked, answer: "", picture, question: true }
    : { text: asked.ask, answer: asked.answer, picture, question: true };
}

export function erase(board: Board, cell: number): void {
  delete board.labels?.[cell];
  delete board.questions?.[cell];
  delete board.pictures?.[cell];
}

export const isBlank = ({ text, picture }: Writing): boolean => text.trim() === "" && picture === "";

export function write(board: Board, cell: number, writing: Writing): void {
  const { text, answer, picture, question } = writing;
  erase(board, cell);
  if (isBlank(writing)) return;
  if (picture !== "") board.pictures = { ...board.pictures, [cell]: picture };
  if (question) board.questions = { ...board.questions, [cell]: { ask: text, answer } };
  else if (text !== "") board.labels = { ...board.labels, [cell]: text };
}
