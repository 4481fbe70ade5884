// What survives a reload. Each part has a key of its own, so one tab never writes over what it has not changed.

import { element } from "./dom";
import type { Board } from "./protocol";

export interface Seat {
  colour: string;
  computer: boolean;
}

interface Stored {
  game: { save: string; seats: Seat[] };
  maker: { boards: Board[]; table: number; seats: number; edited: boolean };
  hideOdds: boolean;
  /** A game that could not be opened, in case a later page can. */
  unread: unknown;
}

const prefix = "snakes.";

export function load<Key extends keyof Stored>(key: Key): Stored[Key] | undefined {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

const refused = new Set<string>();

export function store<Key extends keyof Stored>(key: Key, value: Stored[Key]): void {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    refused.delete(key);
  } catch {
    refused.add(key);
  }
  element("unstored").hidden = refused.size === 0;
}

export function onChangeElsewhere(key: keyof Stored, follow: () => void): void {
  addEventListener("storage", (event) => event.key === prefix + key && event.newValue && follow());
}

addEventListener("beforeunload", (event) => refused.size > 0 && event.preventDefault());
