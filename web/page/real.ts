// The dialog for a roll made on real dice.

import { numbersIn, sentence, show } from "./dialogs";
import { create, element, withNames } from "./dom";
import { quick } from "./engine";
import { change, currentGame, hurry } from "./game";
import { words } from "./words";

export function rollRealDice(): unknown {
  const { Player, Players, DiceCount, CanRoll, Offers } = currentGame();
  hurry();
  if (!CanRoll) return; // the button is a turn behind while a token moves
  const list = element<HTMLSelectElement>("real-which");
  const showFields = () => {
    const count = Offers[list.selectedIndex]?.DiceCount ?? DiceCount;
    const fields = Array.from({ length: count }, (_, i) =>
      create("input", { name: "face", inputMode: "numeric", autocomplete: "off", ariaLabel: words.die(i + 1) }),
    );
    const title = count === 1 ? words.whatDie(Player) : words.whatDice(Player);
    element("real-title").replaceChildren(...withNames(Offers.length > 0 ? words.whatRolled(Player) : title, Players));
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
