// Shows a game: its board, its tokens on their way, and then the panel.

import { seekChances } from "./chances";
import { element } from "./dom";
import { confetti, showDice, throwDice } from "./effects";
import { quick } from "./engine";
import { showPanel } from "./panel";
import type { View } from "./protocol";
import { Stage } from "./stage";
import { Tokens } from "./tokens";

const stage = new Stage(element("play-stage"));
export const tokens = new Tokens(stage);
let drawnBoard = "";

export async function showGame(view: View, how: { throwsDice: boolean; isPaused: boolean }): Promise<void> {
  const board = JSON.stringify(view.Board);
  if (board !== drawnBoard) stage.show(await quick.ask("picture", { board: view.Board }));
  drawnBoard = board;
  seekChances(view); // while the token moves, but not before the board is there
  if (how.throwsDice) await throwDice(view.Dice, () => tokens.isStill);
  showDice(view.Dice, view.Wanted === "choice" ? 0 : view.DiceCount); // an unrolled die would look like one to choose
  if (view.Move) await tokens.travel(view.Move);
  tokens.show(view.Players, view.Player);
  showPanel(view, how.isPaused);
  if (view.Move?.Finishes) confetti();
}
