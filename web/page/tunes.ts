// The sounds, as notes, and which of them a move makes.

import type { Move, Step } from "./protocol";

/** A pitch in hertz, perhaps sliding to another, and times in seconds. */
export interface Note {
  pitch: number;
  slideTo?: number;
  start: number;
  length: number;
  wave: OscillatorType;
}

const run = (pitches: number[], length: number, wave: OscillatorType, gap = length): Note[] =>
  pitches.map((pitch, i) => ({ pitch, start: i * gap, length, wave }));

export const tunes = {
  dice: run([190, 260, 170, 300, 210], 0.035, "square", 0.075),
  hop: [{ pitch: 420, slideTo: 640, start: 0, length: 0.08, wave: "sine" }],
  up: run([392, 440, 494, 523, 587, 659, 784], 0.12, "triangle"),
  down: [{ pitch: 880, slideTo: 130, start: 0, length: 0.9, wave: "triangle" }],
  sparkle: run([988, 1319, 988, 1568], 0.09, "sine"),
  capture: [{ pitch: 240, slideTo: 70, start: 0, length: 0.25, wave: "square" }],
  question: run([587, 880], 0.16, "sine"),
  right: run([659, 988], 0.14, "triangle"),
  wrong: run([311, 262], 0.2, "triangle"),
  win: [...run([523, 659, 784, 1047, 784], 0.15, "triangle"), { pitch: 1047, start: 0.75, length: 0.6, wave: "triangle" }],
} satisfies Record<string, Note[]>;

export type Tune = keyof typeof tunes;

export function tuneOfStep(step: Pick<Step, "Cell" | "To">): Tune {
  if (step.To === step.Cell) return "sparkle";
  return step.To > step.Cell ? "up" : "down";
}

/** What is heard once the token is at rest. If its journey was skipped, that stands in for it. */
export function tuneAtRest(move: Move, wasSkipped: boolean): Tune | undefined {
  if (move.Finishes) return "win";
  if (move.Captures) return "capture";
  const jump = move.Steps.at(-1);
  return wasSkipped && jump ? tuneOfStep(jump) : undefined;
}
