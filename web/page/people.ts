// The dialog for joining, leaving and coming back.

import { show } from "./dialogs";
import { create, element, withNames } from "./dom";
import { quick } from "./engine";
import { change, currentGame } from "./game";
import type { Menu, View } from "./protocol";
import { freeColour, SeatRow, seatFor } from "./seats";
import { say } from "./words";

export function changePlayers(menu: Menu): Promise<string> {
  const { Players, HasChoices } = currentGame();
  const newcomer = new SeatRow(seatFor("", freeColour(menu, Players)), menu, () => Players);
  const buttons = Players.map((player, seat) => {
    const label = player.Left ? say("page.comes_back", player.Name) : say("page.leaves", player.Name);
    return create("button", { value: String(seat), hidden: player.Place > 0 }, ...withNames(label, Players));
  });
  element("people-dialog").classList.toggle("with-choices", HasChoices);
  element("joiner").replaceChildren(newcomer.root);
  element("leavers").replaceChildren(...buttons);

  const ask = (save: string, choice: string): Promise<View> => {
    const player = Players[Number(choice)];
    if (!player) return quick.ask("join", { save, seat: newcomer.seat });
    return player.Left
      ? quick.ask("join", { save, seat: seatFor(player.Name) })
      : quick.ask("leave", { save, player: player.Name });
  };
  return show("people-dialog", (choice) => change((save) => ask(save, choice)));
}
