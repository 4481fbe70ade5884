// The dialog for a new game.

import { onClick, show } from "./dialogs";
import { create, element, input } from "./dom";
import { freshSeed } from "./engine";
import { currentGame, startGame, usualSeat } from "./play";
import type { Board } from "./protocol";
import { readRules, showRules } from "./rules";
import type { Seat } from "./store";
import { colours } from "./tokens";

function seatRow(name: string, seat: Seat) {
  const nameField = create("input", { value: name, required: true, ariaLabel: "Name", dir: "auto" });
  const colour = create("select", { ariaLabel: "Colour" }, ...Object.keys(colours).map((each) => new Option(each)));
  const computer = create("input", { type: "checkbox", checked: seat.computer });
  const remove = create("button", { type: "button", ariaLabel: "Remove this player" }, "✕");
  const row = create("li", {}, nameField, colour, create("label", {}, computer, "Computer"), remove);
  colour.value = seat.colour;
  remove.onclick = () => row.parentElement?.childElementCount !== 1 && row.remove();
  return { row, name: () => nameField.value, seat: (): Seat => ({ colour: colour.value, computer: computer.checked }) };
}

/** Offers some boards, the first of them chosen. It reports whether a game began. */
export async function offerNewGame(boards: [string, Board][]): Promise<boolean> {
  const { view, seats } = currentGame();
  const rows = view.Players.map((player, seat) => seatRow(player.Name, seats[seat] ?? usualSeat(seat, player.Name)));
  element("seats").replaceChildren(...rows.map(({ row }) => row));
  onClick("add-seat", () => {
    let number = element("seats").childElementCount + 1;
    while (rows.some(({ row, name }) => row.isConnected && name() === `Player ${number}`)) number++;
    const added = seatRow(`Player ${number}`, usualSeat(number - 1, ""));
    rows.push(added);
    element("seats").append(added.row);
    added.row.querySelector("input")?.select();
  });

  const choice = element<HTMLSelectElement>("board-choice");
  const board = () => boards[choice.selectedIndex]?.[1] ?? view.Board;
  choice.replaceChildren(...boards.map(([name]) => new Option(name)));
  choice.onchange = () => board().rules && showRules(element("new-rules"), board().rules);
  showRules(element("new-rules"), board().rules);
  input("seed").value = "";

  const started = await show("new-dialog", () => {
    const seated = rows.filter(({ row }) => row.isConnected);
    return startGame(
      { ...board(), rules: readRules(element("new-rules"), board().rules) },
      seated.map(({ name }) => name()),
      seated.map(({ seat }) => seat()),
      input("seed").value || freshSeed(),
    );
  });
  return started !== "";
}
