import { deepEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { spotAtStart, spotInCell } from "./spots";

const cell = { X: 200, Y: 300, Width: 100, Height: 100 };
const strip = { X: 100, Y: 900, Width: 800, Height: 40 };

test("a lone token stands below its cell's number, and four share the cell", () => {
  deepEqual(spotInCell(cell, 0, 1, 70), { X: 250, Y: 360, size: 70 });
  deepEqual(spotInCell(cell, 3, 4, 70), { X: 275, Y: 375, size: 52.5 });
  deepEqual(spotAtStart(strip, 1, 2), { X: 175, Y: 920, size: 46 });
});

test("every token of any crowd is in its place, and hides no other's middle", () => {
  for (let crowd = 1; crowd <= 40; crowd++) {
    for (const [area, spotOf] of [
      [cell, spotInCell],
      [strip, spotAtStart],
    ]) {
      const spots = Array.from({ length: crowd }, (_, place) => spotOf(area, place, crowd, 70));
      for (const spot of spots) {
        ok(area.X < spot.X && spot.X < area.X + area.Width && area.Y < spot.Y && spot.Y < area.Y + area.Height);
        ok(spots.every((other) => other === spot || Math.hypot(other.X - spot.X, other.Y - spot.Y) > spot.size / 2));
      }
    }
  }
});
