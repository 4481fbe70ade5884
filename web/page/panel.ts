// What stands beside the board in play: whose turn it is, the players, the last turns and the ending.

import { showChances } from "./chances";
import { create, element, input, shrinkToFit, withNames } from "./dom";
import type { Player, View } from "./protocol";
import { badge } from "./tokens";
import { words } from "./words";

export function showPanel(view: View, isPaused: boolean): void {
  const focused = document.activeElement;
  showThrow(view, isPaused);
  showPlayers(view);
  showEnding(view);
  element("log").replaceChildren(...view.Log.map((line) => create("li", {}, ...withNames(line, view.Players))));
  element("rules").textContent = view.Rules.join(" ");
  element("announcer").textContent = [view.Undone ?? view.Log[0], ...view.Ending, view.Heading].filter(Boolean).join(". ");
  const hasLostFocus = focused === document.body || focused?.matches(":disabled, #victory[hidden] *");
  if (hasLostFocus) element("roll").focus({ preventScroll: true });
  fitPanel();
}

export function fitPanel(): void {
  for (const id of ["turn", "last", "victory"]) shrinkToFit(element(id), 0.6);
}

/** On a phone, the board makes room for the rest of the panel. */
export function showMore(isShown: boolean): void {
  element("show-more").ariaExpanded = String(isShown);
  fitPanel();
}

const winnerOf = (view: View): Player | undefined => view.Players.find((player) => player.Place === 1);

function showThrow(view: View, isPaused: boolean): void {
  const player = view.Players.find((player) => player.Name === view.Player) ?? winnerOf(view);
  const labels = {
    roll: words.roll,
    computer: isPaused ? words.goOn : words.roll,
    verdict: words.showQuestion,
    nothing: words.showEnding,
  };
  element("turn").replaceChildren(player ? badge(player) : "", create("span", {}, ...withNames(view.Heading, view.Players)));
  element("last").replaceChildren(...withNames(view.Undone ?? view.Log[0] ?? words.nothingYet, view.Players));
  element("needs").replaceChildren(...withNames(view.Needs, view.Players));
  element("roll").textContent = labels[view.Wanted];
  element("roll").classList.toggle("main", view.Wanted !== "nothing");
  input("roll").disabled = false;
  input("undo").disabled = !view.CanUndo;
  input("real").disabled = view.Wanted !== "roll";
  input("people").disabled = view.Wanted === "nothing";
}

function showPlayers(view: View): void {
  const rows = view.Players.map((player) => {
    const details = [player.Computer && words.computer, player.Where, player.Status].filter(Boolean).join(" · ");
    const name = create("span", { className: "who" }, create("bdi", {}, player.Name), create("small", {}, details));
    const row = create("li", {}, badge(player), name, create("span", { className: "chance" }, "…"));
    row.classList.toggle("current", player.Name === view.Player);
    row.classList.toggle("left", player.Left);
    return row;
  });
  element("players").replaceChildren(...rows);
  showChances(view);
}

function showEnding(view: View): void {
  const winner = winnerOf(view);
  const besideHeading = winner ? view.Ending.slice(0, -1) : view.Ending;
  element("victory").hidden = view.Wanted !== "nothing";
  element("victory-token").replaceChildren(winner ? badge(winner) : "");
  element("victory-name").replaceChildren(...withNames(view.Heading, view.Players));
  element("victory-text").replaceChildren(...withNames(besideHeading.join(". "), view.Players));
}
