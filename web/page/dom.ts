// Small helpers for the document. Text from users only ever enters it as text.

import { answerAfter, splitAtNames } from "./text";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}.`);
  return found as T;
}

export const input = (id: string): HTMLInputElement => element<HTMLInputElement>(id);

export const numberIn = (id: string): number => Number(input(id).value);

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Takes a picture that the engine drew, without the size of page that it would force on this document. */
export function parsePicture(svg: string): Element {
  const picture = new DOMParser().parseFromString(svg.replace(/<style>.*?<\/style>/, ""), "image/svg+xml").documentElement;
  picture.querySelector("title")?.remove();
  return document.adoptNode(picture);
}

export const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Keeps a name that runs against the page from turning the sentence round it. */
export function withNames(sentence: string, players: { Name: string }[]): (Node | string)[] {
  const names = players.map((player) => player.Name);
  return splitAtNames(sentence, names, document.dir === "rtl").map((piece, i) =>
    i % 2 === 1 ? create("bdi", {}, piece) : piece,
  );
}

/** Shrinks the text of a box, by its --scale, until all of it shows. Text that would then be too small scrolls. */
export function shrinkToFit(box: HTMLElement, leastScale: number): void {
  const step = 0.94;
  for (let scale = 1; scale >= leastScale; scale *= step) {
    box.style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}

/** Has an answer that names an option follow it, as the question is typed on. */
export function tieAnswer(
  ask: HTMLInputElement | HTMLTextAreaElement,
  answer: HTMLInputElement | HTMLTextAreaElement,
): () => void {
  let before = ask.value;
  return () => {
    const next = answerAfter(before, ask.value, answer.value);
    const isStillAnOption = next.split("\n").every((line) => ask.value.split("\n").includes(line));
    if (isStillAnOption) before = ask.value; // not while the option's own letter is being typed again
    answer.value = next;
  };
}
