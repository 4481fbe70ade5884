// What stands beside the board in play: whose turn it is, the players' chances, and the last turns.

import { create, element, input } from "./dom";
import { Engine } from "./engine";
import type { View } from "./protocol";
import type { Seat } from "./store";
import { badge } from "./tokens";

export function showPanel(view: View, seats: Seat[]): void {
  const token = (seat: number) => badge(view.Players[seat]?.Symbol ?? "", seats[seat]?.colour ?? "");
  const current = view.Players[view.Current];
  const winner = view.Players[view.Winner];
  const headline = current ? `${current.Name} to roll` : winner ? `${winner.Name} wins!` : "Nobody wins";
  element("turn").replaceChildren(
    current || winner ? token(current ? view.Current : view.Winner) : "",
    create("bdi", {}, headline),
  );
  element("roll").textContent = current ? "Roll" : "Play again";
  input("undo").disabled = !view.CanUndo;
  input("real").disabled = input("people").disabled = !current;

  element("players").replaceChildren(
    ...view.Players.map((player, seat) => {
      const place = player.Position === 0 ? "at the start" : `on ${player.Position}`;
      const details = [seats[seat]?.computer && "computer", place, player.Status].filter(Boolean).join(" · ");
      const name = create("span", { className: "who" }, create("bdi", {}, player.Name), create("small", {}, details));
      const className = seat === view.Current ? "current" : player.Left ? "left" : "";
      return create("li", { className }, token(seat), name, create("span", { className: "chance" }, "…"));
    }),
  );
  element("log").replaceChildren(...view.Log.map((line) => create("li", {}, line)));
  element("rules").textContent = view.Rules.join(" ");
  element("announcer").textContent = [view.Log[0], ...view.Ending, current && headline].filter(Boolean).join(". ");

  element("victory").hidden = Boolean(current);
  element("victory-token").replaceChildren(winner ? token(view.Winner) : "");
  element("victory-name").textContent = headline;
  element("victory-text").textContent = (winner ? view.Ending.slice(0, -1) : view.Ending).join(". ");
  void showChances(view);
}

const engine = new Engine();
let latest: View | undefined;
let solving = false;

/** The chances of an earlier game are of no use to a new one. */
export const forgetChances = (): void => engine.stop();

/** Asks for one position at a time, and skips those that have gone by meanwhile. */
export async function showChances(view = latest): Promise<void> {
  latest = view;
  element("players").classList.toggle("no-chances", !input("show-chances").checked);
  if (!view || solving || !input("show-chances").checked) return;
  solving = true;
  const chances = await engine.ask("odds", { save: view.Save }).catch(() => undefined);
  solving = false;
  if (latest !== view) return showChances();
  element("players")
    .querySelectorAll(".chance")
    .forEach((cell, seat) => {
      cell.textContent = percent(chances?.[seat]);
    });
}

function percent(chance?: number): string {
  if (chance === undefined) return "–";
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}
