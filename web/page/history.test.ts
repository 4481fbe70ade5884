import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { History } from "./history";

const nextOf = (history) => [history.next("back"), history.next("forward")];

test("what is undone can be redone, until there is a new change", () => {
  const history = new History();
  history.add("a");
  history.add("b");
  history.go("back", "c");
  deepEqual(nextOf(history), ["a", "c"]);
  history.go("forward", "b");
  deepEqual(nextOf(history), ["b", undefined]);
  history.go("back", "c");
  history.add("b");
  deepEqual(nextOf(history), ["b", undefined]);
});

test("it keeps the last 200 steps", () => {
  const history = new History();
  for (let step = 1; step <= 250; step++) history.add(step);
  for (let step = 1; step < 200; step++) history.go("back", 0);
  deepEqual(history.next("back"), 51);
  history.go("back", 0);
  deepEqual(history.next("back"), undefined);
});
