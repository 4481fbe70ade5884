// The dice and the confetti.

import { create, element, pause, prefersStillness } from "./dom";
import { sound } from "./sound";

/** Which of the nine places on a die have a pip, by face. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

const plain = (text: string) => create("span", { className: "die plain" }, text);

export function dieShowing(face: number): HTMLElement {
  const places = pips[face];
  if (!places) return plain(String(face));
  const spots = [..."012345678"].map((place) => create("i", { className: places.includes(place) ? "pip" : "" }));
  return create("span", { className: "die" }, ...spots);
}

/** Before the first roll there are no faces, and the dice show a question mark. */
export function showDice(faces: number[], count = 1): void {
  const dice = faces.map(dieShowing);
  const mostUnrolled = 3;
  const unrolled = Array.from({ length: Math.min(count, mostUnrolled) }, () => plain("?"));
  element("dice").replaceChildren(...(faces.length > 0 ? dice : unrolled));
}

export async function throwDice(faces: number[], isStill: () => boolean): Promise<void> {
  const tumbles = 6;
  const tumbleTime = 75;
  const dice = element("dice");
  dice.classList.add("thrown");
  sound("dice");
  for (let tumble = 0; tumble < tumbles && !isStill(); tumble++) {
    showDice(faces.map(() => 1 + Math.floor(Math.random() * 6)));
    await pause(tumbleTime);
  }
  dice.classList.remove("thrown");
}

export function confetti(): void {
  const count = prefersStillness() ? 0 : 120;
  const pieces = Array.from({ length: count }, () => {
    const piece = create("i");
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.background = `hsl(${360 * Math.random()} 90% 60%)`;
    piece.style.animationDelay = `${1.5 * Math.random()}s`;
    piece.style.animationDuration = `${2 + 2 * Math.random()}s`;
    return piece;
  });
  element("confetti").replaceChildren(...pieces);
}
