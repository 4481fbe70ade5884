// How long a game takes on the board being made.

import type { Board } from "./board";
import { reasonOf } from "./dialogs";
import { create, element, parsePicture } from "./dom";
import { Engine, Stopped } from "./engine";
import { say } from "./words";

const engine = new Engine();
let measuringSince = 0;
let measurements = 0;

export async function showFigures(board: Board, players: number): Promise<void> {
  const worthWaiting = 700;
  measurements++;
  const measurement = measurements;
  const isStuckOnOldBoard = measuringSince > 0 && Date.now() - measuringSince > worthWaiting;
  if (isStuckOnOldBoard) engine.stop();
  measuringSince = Date.now();
  element("figures").ariaBusy = "true";
  const figures = await engine.ask("figures", { board, players }).catch((cause: Error) => cause);
  if (measurement !== measurements || figures instanceof Stopped) return;
  measuringSince = 0;
  element("figures").ariaBusy = "false";
  if (figures instanceof Error) {
    element("length").replaceChildren(create("p", { className: "fault" }, reasonOf(figures)));
    element("chart").replaceChildren();
    return;
  }
  const [before = "", after = ""] = say("page.game_takes", figures.Time).split(figures.Time);
  const mean = create("p", {}, before, create("strong", {}, figures.Time), after);
  element("length").replaceChildren(mean, create("small", {}, figures.Detail));
  element("chart").replaceChildren(figures.Chart && parsePicture(figures.Chart));
}
