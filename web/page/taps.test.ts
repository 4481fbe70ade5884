import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { Bursts } from "./taps";

function strays(...taps) {
  const bursts = new Bursts();
  return taps.map(([time, layer, x = 100, y = 100]) => bursts.isStray({ time, layer, x, y }));
}

test("a burst on one layer all counts", () => {
  deepEqual(strays([0, null], [100, null], [200, null]), [false, false, false]);
});

test("a burst does not go on into another layer, however long it lasts", () => {
  deepEqual(strays([1000, "dialog"], [1500, null], [2000, null, 110, 110], [2700, null]), [false, true, true, false]);
});

test("a tap elsewhere is a fresh one", () => {
  deepEqual(strays([0, null], [100, "dialog", 150], [200, null, 150, 150]), [false, false, false]);
});
