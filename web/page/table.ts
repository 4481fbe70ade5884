// Shows a game: its board, its tokens on their way, and then the panel.

import { seekChances } from "./chances";
import { create, element } from "./dom";
import { confetti, showDice, throwDice } from "./effects";
import { quick } from "./engine";
import { showPanel } from "./panel";
import type { View } from "./protocol";
import { Stage } from "./stage";
import { Tokens } from "./tokens";

const stage = new Stage(element("play-stage"));
export const tokens = new Tokens(stage);
let drawnBoard = "";
let isAtLadder = false;

/** While a player decides at a ladder, their token waits at its bottom, and its top is marked. */
function showTokens({ Players, Player, Offers }: View): void {
  const [top, bottom] = Offers.map((offer) => offer.To);
  isAtLadder = Boolean(bottom);
  const shown = Players.map((player) => (bottom && player.Name === Player ? { ...player, Position: bottom } : player));
  tokens.show(shown, Player);
  if (!top) return;
  const mark = create("i", { className: "ladder-top" });
  stage.place(mark, stage.cell(top));
  stage.layer.append(mark);
}

export async function showGame(view: View, how: { throwsDice: boolean; isPaused: boolean }): Promise<void> {
  const board = JSON.stringify(view.Board);
  if (board !== drawnBoard) stage.show(await quick.ask("picture", { board: view.Board }));
  drawnBoard = board;
  seekChances(view); // while the token moves, but not before the board is there
  if (how.throwsDice) await throwDice(view.Dice, () => tokens.isStill);
  showDice(view.Dice, view.Wanted === "choice" ? 0 : view.DiceCount); // an unrolled die would look like one to choose
  if (view.Move) await tokens.travel(isAtLadder ? { ...view.Move, Path: [] } : view.Move);
  showTokens(view);
  showPanel(view, how.isPaused);
  if (view.Move?.Finishes) confetti();
}
