import { deepEqual, throws } from "node:assert/strict";
import { test } from "node:test";
import { addJump, addMark, move, remove, write, writingOn } from "./edits";

const boardWith = (parts) => ({ size: 30, snakes: { 17: 4 }, ladders: {}, ...parts });

test("a jump takes its ends in either order, and needs a free cell", () => {
  const board = boardWith({ portals: [8] });
  addJump(board, "ladders", 20, 2);
  addJump(board, "snakes", 5, 25);
  deepEqual([board.ladders, board.snakes], [{ 2: 20 }, { 17: 4, 25: 5 }]);
  throws(() => addMark(board, "skips", 8, 0), { cell: 8 });
});

test("moving and removing take what starts on a cell, then what ends there, then its text", () => {
  const board = boardWith({ power_ups: [4], labels: { 4: "Hop" } });
  move(board, 4, 6);
  move(board, 4, 3);
  move(board, 4, 9);
  deepEqual([board.power_ups, board.snakes, board.labels], [[6], { 17: 3 }, { 9: "Hop" }]);
  for (const cell of [6, 3, 9]) remove(board, cell);
  deepEqual([board.power_ups, board.snakes, board.labels], [[], {}, {}]);
});

test("a cell has a label or a question, never both", () => {
  const board = boardWith({ labels: { 5: "Hop" } });
  const asked = { text: "Why?", answer: "So", picture: "", question: true };
  write(board, 5, asked);
  deepEqual([board.labels, writingOn(board, 5)], [{}, asked]);
});

test("a picture alone is a question or not, and moves with its cell's words", () => {
  const board = boardWith({});
  write(board, 5, { text: "", answer: "cat", picture: "data:cat", question: true });
  write(board, 6, { text: "", answer: "", picture: "data:dog", question: false });
  move(board, 5, 6);
  deepEqual(
    [board.pictures, board.questions, board.labels],
    [{ 5: "data:dog", 6: "data:cat" }, { 6: { ask: "", answer: "cat" } }, undefined],
  );
  remove(board, 6);
  deepEqual([board.pictures, board.questions], [{ 5: "data:dog" }, {}]);
});
