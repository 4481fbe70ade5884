// What stands beside the board in play: whose turn it is, the players, the last turns and the ending.

import { showChances } from "./chances";
import { create, element, input, shrinkToFit, withNames } from "./dom";
import { showOffers, usualOffer } from "./offers";
import type { Player, View } from "./protocol";
import { badge } from "./tokens";
import { say } from "./words";

export function showPanel(view: View, isPaused: boolean): void {
  const focused = document.activeElement;
  showTurn(view, isPaused);
  showOffers(view);
  showPlayers(view);
  showEnding(view);
  element("log").replaceChildren(
    ...[...view.Review, ...view.Log].map((line) => create("li", {}, ...withNames(line, view.Players))),
  );
  element("rules").textContent = view.Rules.join(say("list.space"));
  element("announcer").textContent = [view.Undone ?? view.Log[0], ...view.Ending, view.Heading, ...view.Review]
    .filter(Boolean)
    .join(say("list.stop"));
  const isGone = focused === document.body || !focused?.isConnected;
  const hasLostFocus = isGone || focused?.matches(":disabled, [hidden], #victory[hidden] *");
  if (hasLostFocus) (usualOffer() ?? element("roll")).focus({ preventScroll: true });
  fitPanel();
}

export function fitPanel(): void {
  const leastScale = 0.6;
  for (const id of ["turn", "last", "victory"]) shrinkToFit(element(id), leastScale);
}

/** On a phone, the board makes room for the rest of the panel. */
export function showMore(isShown: boolean): void {
  element("show-more").ariaExpanded = String(isShown);
  fitPanel();
}

const winnerOf = (view: View): Player | undefined => view.Players.find((player) => player.Place === 1);

function latestNews(view: View): string {
  const isChoosing = view.Wanted === "choice";
  const isAtLadder = isChoosing && !view.CanRoll;
  if (view.Undone !== undefined) return view.Undone;
  if (isAtLadder) return say("page.climb_or_stay");
  if (view.Log[0] !== undefined) return view.Log[0];
  if (view.Wanted === "verdict") return "";
  return isChoosing ? say("page.tap_dice") : say("page.nothing_yet");
}

function showTurn(view: View, isPaused: boolean): void {
  const player = view.Players.find((player) => player.Name === view.Player) ?? winnerOf(view);
  const labels = {
    roll: say("page.roll"),
    computer: isPaused ? say("page.go_on") : say("page.roll"),
    verdict: say("page.show_question"),
    choice: say("page.roll"),
    nothing: say("page.show_ending"),
  };
  element("turn").replaceChildren(player ? badge(player) : "", create("span", {}, ...withNames(view.Heading, view.Players)));
  element("last").replaceChildren(...withNames(latestNews(view), view.Players));
  element("needs").replaceChildren(...withNames(view.Needs, view.Players));
  element("roll").textContent = labels[view.Wanted];
  element("roll").classList.toggle("main", view.Wanted !== "nothing");
  input("roll").disabled = false;
  input("undo").disabled = !view.CanUndo;
  input("real").disabled = !view.CanRoll;
  input("people").disabled = view.Wanted === "nothing";
}

function kindOfComputer(player: Player, view: View): string {
  if (!view.HasChoices) return say("page.a_computer");
  return player.Easy ? say("page.easy_computer") : say("page.hard_computer");
}

function showPlayers(view: View): void {
  const rows = view.Players.map((player) => {
    const details = [player.Computer && kindOfComputer(player, view), player.Where, player.Status].filter(Boolean).join(" · ");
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
  element("victory-text").replaceChildren(...withNames(besideHeading.join(say("list.stop")), view.Players));
  element("review").replaceChildren(...view.Review.map((paragraph) => create("p", {}, ...withNames(paragraph, view.Players))));
}
