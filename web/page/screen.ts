// Which half of the page is in view, and what of it comes back after a reload.

import { element } from "./dom";
import { placeNotice, tell } from "./notice";
import type { Draft } from "./order";
import { showMore } from "./panel";

export function switchTo(half: "play" | "make"): void {
  if (element(half).hidden) tell("");
  for (const id of ["play", "make"]) {
    element(id).hidden = id !== half;
    element(`to-${id}`).ariaPressed = String(id === half);
  }
  placeNotice();
  showMore(false);
  for (const scrolled of [window, element("more")]) scrolled.scrollTo(0, 0);
}

/** It belongs to one tab, and ends with it. */
export interface Screen {
  isMaking: boolean;
  tool: string;
  draft?: Draft;
}

const key = "snakes.screen";

export function keepScreen(screen: Screen): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(screen));
  } catch {
    // The page then opens on the game.
  }
}

export function keptScreen(): Screen | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
