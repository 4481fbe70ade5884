// Each player's chance to win: the exact figure, and an estimate while a worker is slow to find that.

import { element, input } from "./dom";
import { Engine, quick } from "./engine";
import type { Chances, View } from "./protocol";
import { load, store } from "./store";

const solver = new Engine();
let latest: View | undefined;
let found: Chances | undefined;
let onScreen: View | undefined;
let isSolving = false;
let isSolverSlow = false;
let headStartTimer: number | undefined;

/** Work on the chances is of use for as long as the same seats play on the same board. */
const contestOf = (view?: View): string => JSON.stringify([view?.Board, view?.Players.map((player) => player.Left)]);

/** Begins on a game's chances, which may be while its token still moves. */
export function seekChances(view: View): void {
  if (contestOf(view) !== contestOf(latest)) {
    solver.stop();
    isSolverSlow = false;
  }
  latest = view;
  found = undefined;
  if (!input("show-chances").checked) return;
  if (isSolverSlow) void estimate(view);
  else giveSolverHeadStart();
  void solve();
}

/** An estimate holds up the next roll, and the solver is mostly quicker. The wait does not begin again with each turn. */
function giveSolverHeadStart(): void {
  const headStart = 1000;
  headStartTimer ??= setTimeout(() => {
    endHeadStart(true);
    if (latest) void estimate(latest);
  }, headStart);
}

function endHeadStart(isSlow: boolean): void {
  clearTimeout(headStartTimer);
  headStartTimer = undefined;
  isSolverSlow = isSlow;
}

async function estimate(view: View): Promise<void> {
  const chances = await quick.ask("estimate", { save: view.Save }).catch(() => undefined);
  if (view !== latest) return;
  found ??= chances;
  draw();
}

/** Asks for one moment at a time, and skips those that have gone by meanwhile. */
async function solve(): Promise<void> {
  const view = latest;
  if (!view || isSolving) return;
  isSolving = true;
  const chances = await solver.ask("exact", { save: view.Save }).catch(() => undefined);
  isSolving = false;
  if (view !== latest) return solve();
  if (chances) endHeadStart(chances.Estimate);
  found = chances ?? found;
  draw();
}

/** Says which game the list of players now shows. */
export function showChances(view: View): void {
  onScreen = view;
  draw();
}

function draw(): void {
  const isWon = onScreen?.Players.some((player) => player.Place > 0);
  element("standings").classList.toggle("no-chances", isWon || !input("show-chances").checked);
  if (onScreen !== latest || !found) return;
  element("estimated").hidden = !found.Estimate;
  for (const [seat, cell] of element("players").querySelectorAll(".chance").entries()) {
    cell.textContent = found.BySeat[seat] ?? "";
  }
}

export function setUpChances(): void {
  input("show-chances").checked = !load("hideOdds");
  input("show-chances").onchange = () => {
    store("hideOdds", !input("show-chances").checked);
    if (latest) seekChances(latest);
    draw();
  };
}
