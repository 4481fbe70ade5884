import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { tuneAtRest, tuneOfStep, tunes } from "./tunes";

test("a jump sounds the way that it goes", () => {
  deepEqual(
    [30, 3, 10].map((To) => tuneOfStep({ Cell: 10, To })),
    ["up", "down", "sparkle"],
  );
  ok(tunes.up.at(-1).pitch > tunes.up[0].pitch && tunes.down[0].slideTo < tunes.down[0].pitch);
});

test("a finish is heard before a capture, and a jump only if it has not been", () => {
  const slide = { Steps: [{ Cell: 9, To: 2 }] };
  equal(tuneAtRest({ ...slide, Finishes: true, Captures: true }, true), "win");
  equal(tuneAtRest({ ...slide, Captures: true }, true), "capture");
  equal(tuneAtRest(slide, true), "down");
  equal(tuneAtRest(slide, false), undefined);
});

test("no tune outlasts a move, or has two notes at once", () => {
  for (const notes of Object.values(tunes)) {
    ok(notes.every((note, i) => note.start + note.length <= (notes[i + 1]?.start ?? 1.5) + 1e-9));
  }
});
