import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { answerAfter, areAllShort, fileNameOf, oneToALine, readingTime, splitAtNames, splitOptions, wholeNumber } from "./text";

test("only names that run from right to left are set apart, the longest first", () => {
  deepEqual(splitAtNames("Ada rolled 3", ["Ada"]), ["Ada rolled 3"]);
  deepEqual(splitAtNames("1st علي, 2nd علي (2)", ["علي", "Ada", "علي (2)"]), ["1st ", "علي", ", 2nd ", "علي (2)", ""]);
});

test("on a page that runs from the right, the other names are set apart", () => {
  deepEqual(splitAtNames("دور Ada بعد علي و 7", ["Ada", "علي", "7"], true), ["دور ", "Ada", " بعد علي و 7"]);
});

test("options get lines of their own, if they are in order", () => {
  deepEqual(splitOptions("Who?\nA) Me\nB) You two"), { stem: "Who?", options: ["A) Me", "B) You two"] });
  deepEqual(splitOptions("Who? A) Me B) You C) Us").options, ["A) Me", "B) You", "C) Us"]);
  for (const ask of ["Who?", "Is (vitamin A) good?", "Name (vitamin C) and (vitamin A) sources", "Two\nlines"]) {
    deepEqual(splitOptions(ask), { stem: ask, options: [] });
  }
});

test("a number is whole, or none", () => {
  for (const typed of [" 19 ", "١٩", "۱۹", "१९", "１９"]) equal(wholeNumber(typed), 19);
  for (const typed of ["", "1.5", "-1", "1e3", "3 4", "12345678901"]) equal(wholeNumber(typed), undefined);
});

test("a long line is left up longer, but not for ever", () => {
  deepEqual([undefined, "x".repeat(30), "x".repeat(100), "x".repeat(999)].map(readingTime), [600, 600, 4000, 8000]);
});

test("letters or words on one line can be set apart, but not a sentence or a sum", () => {
  deepEqual(["s a t sh", " cat, hedgehog; dog,fox, "].map(oneToALine), ["s\na\nt\nsh", "cat\nhedgehog\ndog\nfox"]);
  for (const text of [
    "s a t",
    "What is the time?",
    "Spell the word giraffe",
    "1 + 2 + 3",
    "a b\nc d e",
    "In Spain, say yes, no, or so",
  ]) {
    deepEqual(oneToALine(text), undefined, text);
  }
});

test("prompts are short if all are", () => {
  deepEqual([["a", "12 × 12 = 🐍🐍"], ["a", "What is 7 × 8"], []].map(areAllShort), [true, false, false]);
});

test("a title makes a file's name", () => {
  deepEqual(
    ["Year 2: 1/2 or .5?", " ?", "كسور"].map((title) => fileNameOf(title, "snakes", ".lesson")),
    ["Year 2 1 2 or 5.lesson", "snakes.lesson", "كسور.lesson"],
  );
});

test("an answer follows its option", () => {
  const before = "Which?\nA) Eel\nB) Whale";
  const after = "Which?\nA) Eel\nB) Dolphin";
  deepEqual(
    ["B) Whale", "A) Eel\nB) Whale", "Whale", "B) Both"].map((answer) => answerAfter(before, after, answer)),
    ["B) Dolphin", "A) Eel\nB) Dolphin", "Whale", "B) Both"],
  );
  equal(answerAfter(before, "Which?", "B) Whale"), "B) Whale");
});
