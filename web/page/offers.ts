// The buttons for a choice, which stand in place of Roll, and the hint.

import { sentence } from "./dialogs";
import { create, element, input } from "./dom";
import { dieShowing } from "./effects";
import type { Offer, View } from "./protocol";
import { say } from "./words";

let lastChosen = "";

/** The dice and the ways at a ladder have a row each, so that a burst of taps on one does not go on to the other. */
const rows = () => [element("dice-offers"), element("ladder-offers")];

export function showOffers(view: View): void {
  element("dice-offers").replaceChildren(...view.Offers.filter((offer) => offer.DiceCount > 0).map(diceButton));
  element("ladder-offers").replaceChildren(...view.Offers.filter((offer) => offer.DiceCount === 0).map(ladderButton));
  element("play").classList.toggle("with-choices", view.HasChoices);
  element("advice").replaceChildren();
  element("roll").hidden = view.Offers.length > 0;
  element("ask-hint").hidden = !view.HasChoices;
  input("ask-hint").disabled = view.Offers.length === 0;
}

function diceButton(offer: Offer): HTMLButtonElement {
  const mostShown = 2;
  const dice = Array.from({ length: Math.min(offer.DiceCount, mostShown) }, () => dieShowing(offer.TopFace));
  const properties = { value: offer.Way, ariaLabel: say("page.roll_these", offer.Label), title: sentence(offer.Label) };
  return create("button", properties, create("span", { className: "sample" }, ...dice), offer.Caption);
}

const ladderButton = (offer: Offer, place: number) =>
  create("button", { value: offer.Way, className: place === 0 ? "main" : "" }, sentence(offer.Label));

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

/** The hint lies over the last turn, with the best way first. Asking again takes it away. */
export function toggleHint({ Offers }: View): void {
  const isWanted = !element("advice").hasChildNodes();
  const bestFirst = [...Offers].sort((one, other) => Number(other.IsBest) - Number(one.IsBest));
  const lineOf = (offer: Offer) =>
    create(
      "li",
      {},
      create(offer.IsBest ? "b" : "span", {}, say("page.hint_on", sentence(offer.Label), offer.Hint)),
      ` ${offer.Why}`,
    );
  element("advice").replaceChildren(...(isWanted ? bestFirst.map(lineOf) : []));
  for (const [i, button] of buttons().entries()) {
    const isMarked = isWanted && Offers[i]?.IsBest === true;
    button.classList.toggle("best", isMarked);
    if (isMarked) button.focus();
  }
}
