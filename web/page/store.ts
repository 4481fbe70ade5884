// What survives a reload. Each part has a key of its own, so one tab never writes over what it has not changed.

import type { Board } from "./board";
import type { Operations } from "./protocol";

export interface Stored {
  game: Operations["view"][0];
  /** The last game that was over when another replaced it. */
  finished: { save: string; heading: string };
  /** A lesson file. It is `edited` if it has changes that are in no file of the user's. */
  lesson: { text: string; table: number; edited: boolean };
  /** What the first page kept in place of that. It is only read. */
  maker: { boards: Board[]; table: number; seats: number; edited: boolean };
  language: string;
  paper: string;
  hideOdds: boolean;
  mute: boolean;
}

const prefix = "snakes.";

/** Gives null where there is nothing, or the browser keeps nothing. */
function textOf(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

function parse<T>(text: string | null): T | undefined {
  try {
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

const refused = new Set<string>();
let onRefusal = (_isRefusing: boolean): void => {};

/** Tells after each write whether the browser is refusing to keep something. */
export function watchRefusals(listener: typeof onRefusal): void {
  onRefusal = listener;
}

function storeText(key: string, text: string): void {
  try {
    localStorage.setItem(prefix + key, text);
    refused.delete(key);
  } catch {
    refused.add(key);
  }
  onRefusal(refused.size > 0);
}

/** It is for what is kept elsewhere. That stays refused until the page is closed. */
export function noteRefusal(what: string): void {
  refused.add(what);
  onRefusal(true);
}

export const storedTexts = (): string[] => [...Object.values(localStorage), ...Object.values(sessionStorage)];

export const load = <Key extends keyof Stored>(key: Key): Stored[Key] | undefined => parse(textOf(key));

export const store = <Key extends keyof Stored>(key: Key, value: Stored[Key]): void => storeText(key, JSON.stringify(value));

/** A part that several tabs may change. A tab writes only over what it last read or wrote. */
export class Shared<Key extends keyof Stored> {
  /** As this tab last read or wrote it. */
  text: string | null = null;

  constructor(private readonly key: Key) {}

  read(): Stored[Key] | undefined {
    this.text = textOf(this.key);
    return parse(this.text);
  }

  get isChangedElsewhere(): boolean {
    const now = textOf(this.key);
    return now !== null && now !== this.text;
  }

  /** Stores nothing, and gives false, if another tab has changed it. */
  write(value: Stored[Key]): boolean {
    if (this.isChangedElsewhere) return false;
    const text = JSON.stringify(value);
    storeText(this.key, text);
    if (!refused.has(this.key)) this.text = text;
    return true;
  }

  onChangeElsewhere(follow: () => void): void {
    addEventListener("storage", (event) => {
      if (event.key === prefix + this.key) follow();
    });
  }
}

const mostUnread = 20;

/** Stored games and lessons that could not be opened, in case a later page or the command can. The first page kept one. */
const unreadKeys = Array.from({ length: mostUnread }, (_, i) => (i === 0 ? "unread" : `unread${i + 1}`));

export const unreadGames = (): string[] => unreadKeys.map(textOf).filter((text) => text !== null);

export function setAside(text: string): void {
  const free = unreadKeys.find((key) => textOf(key) === null);
  if (free && !unreadGames().includes(text)) storeText(free, text);
}

export function forgetUnread(text: string): void {
  for (const key of unreadKeys.filter((key) => textOf(key) === text)) localStorage.removeItem(prefix + key);
}

/** Gives the saved game or the lesson in what was stored, or failing that all of it. */
export function saveIn(text: string): string {
  const stored = parse<{ save?: unknown; text?: unknown }>(text);
  const save = stored?.save ?? stored?.text;
  return typeof save === "string" ? save : text;
}
