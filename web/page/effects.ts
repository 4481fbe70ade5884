// The dice and the confetti.

import { create, element, pause, prefersStillness } from "./dom";

/** Which of the nine places on a die have a pip, by face. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

export function showDice(faces: number[]): void {
  element("dice").replaceChildren(
    ...faces.map((face) => {
      const places = pips[face];
      if (!places) return create("span", { className: "die plain" }, String(face));
      const spots = [..."012345678"].map((place) => create("i", { className: places.includes(place) ? "pip" : "" }));
      return create("span", { className: "die" }, ...spots);
    }),
  );
}

export async function throwDice(roll: number, faces: number[], hurried: () => boolean): Promise<void> {
  const shown = faces.length > 0 && faces.length <= 3 ? faces : [roll];
  const dice = element("dice");
  dice.classList.add("thrown");
  for (let tumble = 0; tumble < 6 && !prefersStillness() && !hurried(); tumble++) {
    showDice(shown.map(() => 1 + Math.floor(Math.random() * 6)));
    await pause(75);
  }
  dice.classList.remove("thrown");
  showDice(shown);
}

export function confetti(): void {
  const pieces = Array.from({ length: prefersStillness() ? 0 : 120 }, () => {
    const piece = create("i");
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.background = `hsl(${360 * Math.random()} 90% 60%)`;
    piece.style.animationDelay = `${1.5 * Math.random()}s`;
    piece.style.animationDuration = `${2 + 2 * Math.random()}s`;
    return piece;
  });
  element("confetti").replaceChildren(...pieces);
}
