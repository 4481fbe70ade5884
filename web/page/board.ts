// The board file, as the page holds it.

/** A board file in its JSON form. Keys that the page does not edit pass through it. */
export interface Board {
  name?: string;
  size: number;
  columns?: number;
  allow_first_cell?: boolean;
  seconds_per_turn?: number;
  snakes: Record<number, number>;
  ladders: Record<number, number>;
  power_ups?: number[];
  skips?: Record<number, number>;
  portals?: Record<number, number[]> | number[];
  custom?: { cell: number; effects: { to?: number }[] }[];
  labels?: Record<number, string>;
  questions?: Record<number, string | { ask: string; answer: string }>;
  pictures?: Record<number, string>;
  players?: string[];
  positions?: number[];
  rules?: Rules;
}

export type Rules = Record<string, string | number | boolean>;
