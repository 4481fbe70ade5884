// What the page may ask of the engine, and what comes back. The other side is web/internal/bridge.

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
  players?: string[];
  rules?: Rules;
}

export type Rules = Record<string, string | number | boolean>;

export interface Player {
  Name: string;
  Position: number;
  Left: boolean;
  Symbol: string;
  Status: string;
}

export interface Move {
  Seat: number;
  Roll: number;
  Faces: number[];
  Path: number[];
  Steps: { Cell: number; To: number }[];
}

export interface Question {
  Ask: string;
  Answer: string;
}

export interface Asked {
  Player: string;
  Roll: number;
  Cell: number;
  Question: Question;
}

export interface View {
  Save: string;
  Board: Board;
  Players: Player[];
  /** A seat, or -1. */
  Current: number;
  Winner: number;
  CanUndo: boolean;
  Rules: string[];
  Log: string[];
  Ending: string[];
  Move?: Move;
  Question?: Asked;
}

export interface Point {
  X: number;
  Y: number;
}

export interface Rect extends Point {
  Width: number;
  Height: number;
}

export interface Drawing {
  SVG: string;
  Geometry: { Width: number; Height: number; Cells: Rect[]; Lines: Record<number, Point[]> };
  Things: Record<number, string>;
  Fault: string;
}

export interface Opened {
  Game?: View;
  Boards: Board[] | null;
  Notes: string[] | null;
}

/** What is left out is for the reader to work out. */
export interface Corrections {
  Ask?: string;
  Answer?: string;
  RightBy?: string;
  Separator?: string;
  Sheet?: string;
  Heading?: boolean;
  NoHeading?: boolean;
}

export interface Note {
  Text: string;
  /** What reading again with `Fix` would do, or "". */
  Offer: string;
  Fix: Corrections;
}

export interface Reading {
  Title: string;
  Questions: Question[] | null;
  Notes: Note[] | null;
  Refusal?: Note;
  Shape: { Sheets: string[] | null; Columns: string[] | null };
  /** The questions that a board holds. */
  Most: number;
}

export interface Order {
  board: Board;
  name: string;
  seats: number;
  tables: number;
  minutes: number;
  seconds: number;
  questions: Question[];
  seed: string;
}

/** Each operation's request and result. */
export interface Operations {
  new: [{ board: Board; players: string[]; seed: string }, View];
  view: [{ save: string }, View];
  roll: [{ save: string; computers: string[]; roll: number; right?: boolean }, View];
  undo: [{ save: string; computers: string[] }, View];
  join: [{ save: string; name: string }, View];
  leave: [{ save: string; name: string }, View];
  odds: [{ save: string }, number[]];
  builtins: [object, Board[]];
  open: [{ name: string }, Opened];
  yaml: [{ board: Board }, string];
  questions: [{ corrections: Corrections }, Reading];
  order: [Order, Opened];
  picture: [{ board: Board }, Drawing];
  figures: [{ board: Board; seats: number }, { Minutes: string; Detail: string; Chart: string }];
  print: [{ boards: Board[]; seats: number; paper: string; lowInk: boolean; classSet: boolean }, string[]];
}
