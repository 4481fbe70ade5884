// The dialog for a roll made on real dice.

import { numbersIn, sentence, show } from "./dialogs";
import { create, element, withNames } from "./dom";
import { quick } from "./engine";
import { change, currentGame, hurry } from "./game";
import { say } from "./words";

export function rollRealDice(): unknown {
  const { Player, Players, DiceCount, CanRoll, Offers } = currentGame();
  hurry();
  if (!CanRoll) return; // the button is a turn behind while a token moves
  const list = element<HTMLSelectElement>("real-which");
  const showFields = () => {
    const count = Offers[list.selectedIndex]?.DiceCount ?? DiceCount;
    const fields = Array.from({ length: count }, (_, i) =>
      create("input", { name: "face", inputMode: "numeric", autocomplete: "off", ariaLabel: say("page.die", i + 1) }),
    );
    const title = count === 1 ? say("page.what_die", Player) : say("page.what_dice", Player);
    element("real-title").replaceChildren(...withNames(Offers.length > 0 ? say("page.what_rolled", Player) : title, Players));
    element("faces").replaceChildren(...fields);
  };
  list.replaceChildren(...Offers.map((offer) => new Option(sentence(offer.Label), offer.Way)));
  list.hidden = Offers.length === 0;
  list.onchange = showFields;
  showFields();
  return show("real-dialog", () => {
    const faces = numbersIn(element("faces"), "face");
    if (Offers.length > 0) return change((save) => quick.ask("choose", { save, player: Player, way: list.value, faces }));
    return change((save) => quick.ask("real", { save, player: Player, faces }));
  });
}
