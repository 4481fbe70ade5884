import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { readingTime, splitAtNames, splitOptions, wholeNumber } from "./text";

test("only names that run from right to left are set apart, the longest first", () => {
  deepEqual(splitAtNames("Ada rolled 3", ["Ada"]), ["Ada rolled 3"]);
  deepEqual(splitAtNames("1st علي, 2nd علي (2)", ["علي", "Ada", "علي (2)"]), ["1st ", "علي", ", 2nd ", "علي (2)", ""]);
});

test("options get lines of their own, if they are in order", () => {
  deepEqual(splitOptions("Who?\nA) Me\nB) You two"), { stem: "Who?", options: ["A) Me", "B) You two"] });
  deepEqual(splitOptions("Who? A) Me B) You C) Us").options, ["A) Me", "B) You", "C) Us"]);
  for (const ask of ["Who?", "Is (vitamin A) good?", "Name (vitamin C) and (vitamin A) sources", "Two\nlines"]) {
    deepEqual(splitOptions(ask), { stem: ask, options: [] });
  }
});

test("a number is whole, or none", () => {
  equal(wholeNumber(" 12 "), 12);
  for (const typed of ["", "1.5", "-1", "1e3", "3 4", "12345678901"]) equal(wholeNumber(typed), undefined);
});

test("a long line is left up longer, but not for ever", () => {
  deepEqual([undefined, "x".repeat(30), "x".repeat(100), "x".repeat(999)].map(readingTime), [600, 600, 4000, 8000]);
});
