// What the page may ask of the engine, and what comes back. It is written from the types of
// web/internal/bridge, where they are explained: go test ./web/internal/bridge -update

import type { Board, Rules } from "./board";

/** The size of the largest file. */
export const mostBytes = 33554432;

/** What a lesson's order has where it says nothing. */
export const usualOrder = { Players: 4, Tables: 1, Minutes: 15, Seconds: 20 };

/** The time of a turn on a board that gives none. */
export const usualSeconds = 10;

export const limits = { mostTables: 30, mostPlayers: 36, leastLessonCells: 12, mostCells: 400 };

/** Each operation's request and result. */
export interface Operations {
  again: [{ save: string }, View];
  answer: [{ save: string; player: string; right: boolean }, View];
  choose: [{ save: string; player: string; way: string; faces: number[] }, View];
  computer: [{ save: string }, View];
  dice: [{ rules: Rules }, RollRange];
  drill: [{ times: number[]; within: number; seed: number; language: string }, Reading];
  estimate: [{ save: string }, Chances];
  exact: [{ save: string }, Chances];
  figures: [{ board: Board; players: number }, Figures];
  gather: [{ boards: Board[]; players: number }, string];
  join: [{ save: string; seat: Seat }, View];
  leave: [{ save: string; player: string }, View];
  lesson: [{ lesson: string; table: number }, LessonView];
  menu: [Record<string, never>, Menu];
  new: [{ board: Board; seats: Seat[]; headStarts: Placement[]; seed: string }, View];
  open: [{ parts: Part[] }, Opened];
  order: [{ order: Order; seed: number }, string];
  photo: [{ name: string }, Photo];
  picture: [{ board: Board }, Drawing];
  print: [{ lesson: string; table: number; paper: string; lowInk: boolean; isWhole: boolean }, Printout];
  questions: [{ corrections: Corrections }, Reading];
  real: [{ save: string; player: string; faces: number[] }, View];
  revise: [{ lesson: string; table: number; order?: Order; board?: Board }, LessonView];
  roll: [{ save: string; player: string }, View];
  undo: [{ save: string }, View];
  view: [{ save: string; seats?: StoredSeat[] }, View];
  yaml: [{ board: Board }, string];
}

export interface Chances {
  BySeat: string[];
  Estimate: boolean;
}

export interface Corrections {
  Ask?: string;
  Answer?: string;
  Picture?: string;
  RightBy?: string;
  Separator?: string;
  Sheet?: string;
  Heading?: boolean;
  NoHeading?: boolean;
}

export interface Drawing {
  SVG: string;
  Geometry: Geometry;
  Entities: Record<number, string>;
}

export interface Fault {
  Text: string;
  Field: string;
  Index: number;
  Value: number;
}

export interface Figures {
  Time: string;
  Detail: string;
  Chart: string;
}

export interface Geometry {
  Width: number;
  Height: number;
  Cells: Rect[];
  Lines: Record<number, Point[]>;
}

export interface LessonView {
  Lesson: string;
  Order: Order;
  Table: number;
  Board: Board;
  Drawing: Drawing;
  Shared: number[];
  Notes: string[];
}

export interface Look {
  Value: string;
  Name: string;
}

export interface Menu {
  Boards: Board[];
  Names: string[];
  Colours: Look[];
  Animals: Look[];
}

export interface Move {
  Seat: number;
  Path: number[];
  Steps: Step[];
  Captures: boolean;
  Finishes: boolean;
}

export interface Note {
  Text: string;
  Offer: string;
  Fix: Corrections;
}

export interface Offer {
  Way: string;
  Label: string;
  Hint: string;
  Why: string;
  To: number;
  IsBest: boolean;
  DiceCount: number;
  TopFace: number;
  Caption: string;
}

export interface Opened {
  Game?: View;
  Lesson?: string;
  Board?: Board;
  AreQuestions: boolean;
  IsGuess: boolean;
  Notes: string[];
}

export interface Order {
  Title: string;
  Language: string;
  Questions: Question[];
  Rules: Rules;
  Players: number;
  Tables: number;
  Size: number;
  Minutes: number;
  Seconds: number;
  OnJumps: boolean;
  Fill: boolean;
  Shuffle: boolean;
  Cards: boolean;
}

export interface Part {
  Name: string;
  Bytes: number;
}

export interface Photo {
  Answer: string;
  Side: number;
}

export interface Placement {
  Player: string;
  Position: number;
}

export interface Player {
  Name: string;
  Computer: boolean;
  Easy: boolean;
  Colour: string;
  Symbol: string;
  Animal: string;
  Position: number;
  Left: boolean;
  Place: number;
  Where: string;
  Status: string;
}

export interface Point {
  X: number;
  Y: number;
}

export interface Printout {
  Pages: string[];
  Note: string;
}

export interface Question {
  Ask: string;
  Answer: string;
  Picture?: string;
}

export interface Reading {
  Title: string;
  Questions: Question[];
  Notes: Note[];
  Refusal?: Note;
  Shape: Shape;
}

export interface Rect {
  X: number;
  Y: number;
  Width: number;
  Height: number;
}

export interface RollRange {
  Lowest: number;
  Highest: number;
}

export interface Seat {
  Name: string;
  Computer: boolean;
  Easy: boolean;
  Colour: string;
  Symbol: string;
  Animal: string;
}

export interface Shape {
  Sheets: string[];
  Columns: string[];
}

export interface Step {
  Kind: string;
  Cell: number;
  To: number;
  ExtraTurn: boolean;
  Miss: number;
}

export interface StoredSeat {
  colour: string;
  computer: boolean;
}

export interface View {
  Save: string;
  Board: Board;
  Players: Player[];
  Rules: string[];
  Turns: number;
  Again: Seat[];
  HeadStarts: Placement[];
  Wanted: "nothing" | "roll" | "computer" | "verdict" | "choice";
  Player: string;
  Heading: string;
  Question?: Question;
  Needs: string;
  CanUndo: boolean;
  CanRoll: boolean;
  Ending: string[];
  HasChoices: boolean;
  Offers: Offer[];
  Review: string[];
  DiceCount: number;
  Dice: number[];
  Log: string[];
  Undone?: string;
  Move?: Move;
}
