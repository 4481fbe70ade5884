// The buttons for a choice, which stand in place of Roll, and the hint.

import { sentence } from "./dialogs";
import { create, element, input } from "./dom";
import { dieShowing } from "./effects";
import type { Offer, View } from "./protocol";
import { words } from "./words";

let lastChosen = "";

/** The dice and the ways at a ladder have a row each, so that a burst of taps on one does not go on to the other. */
const rows = () => [element("dice-offers"), element("ladder-offers")];

export function showOffers(view: View): void {
  const [diceRow, ladderRow] = rows();
  diceRow?.replaceChildren(...view.Offers.filter((offer) => offer.DiceCount > 0).map(diceButton));
  ladderRow?.replaceChildren(...view.Offers.filter((offer) => offer.DiceCount === 0).map(ladderButton));
  element("throw").classList.toggle("with-choices", view.HasChoices);
  element("roll").hidden = view.Offers.length > 0;
  element("ask-hint").hidden = !view.HasChoices;
  input("ask-hint").disabled = view.Offers.length === 0;
}

function diceButton(offer: Offer): HTMLButtonElement {
  const dice = Array.from({ length: Math.min(offer.DiceCount, 2) }, () => dieShowing(offer.TopFace));
  const properties = { value: offer.Way, ariaLabel: words.rollThese(offer.Label), title: sentence(offer.Label) };
  return create("button", properties, create("span", { className: "sample" }, ...dice), offer.Caption);
}

const ladderButton = (offer: Offer) => create("button", { value: offer.Way, className: "main" }, sentence(offer.Label));

const buttons = () => [...document.querySelectorAll<HTMLButtonElement>(".offers button")];

/** The button that a key should press: the way that was chosen last, if it is offered again. */
export const usualOffer = (): HTMLElement | undefined => buttons().find((button) => button.value === lastChosen) ?? buttons()[0];

export function onOffer(choose: (way: string) => void): void {
  for (const row of rows()) {
    row.onclick = (event) => {
      const way = (event.target as Element).closest("button")?.value;
      if (!way) return;
      if (row.id === "dice-offers") lastChosen = way;
      choose(way);
    };
  }
}

/** The hint takes the place of the last turn, until the next. */
export function showHint(view: View): void {
  const lines = view.Offers.map((offer) => words.hintOn(sentence(offer.Label), offer.Hint));
  element("last").replaceChildren(...lines.map((line, i) => create(view.Offers[i]?.IsBest ? "b" : "span", {}, `${line} `)));
  element("announcer").textContent = lines.join(" ");
  for (const [i, button] of buttons().entries()) button.classList.toggle("best", view.Offers[i]?.IsBest === true);
}
