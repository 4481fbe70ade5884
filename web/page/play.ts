// The buttons of a game in play.

import type { Board } from "./board";
import { setUpChances } from "./chances";
import { guarded, isAnyDialogOpen, onClick } from "./dialogs";
import { element } from "./dom";
import { downloadGame } from "./download";
import { offerEarlierGames } from "./earlier";
import { quick } from "./engine";
import { change, currentGame, hooks, hurry, isBusy, openGame, playComputer, replaceGame } from "./game";
import { tell } from "./notice";
import { onOffer, toggleHint } from "./offers";
import { fitPanel, showMore } from "./panel";
import { changePlayers } from "./people";
import type { Menu, View } from "./protocol";
import { rollRealDice } from "./real";
import { seatFor } from "./seats";
import { fitQuestion, putQuestion } from "./verdict";
import { say } from "./words";

/** The large button does whatever is wanted. After the end it only keeps the ending up, however often it is pressed. */
function pressRoll(): unknown {
  const view = currentGame();
  if (isBusy()) return hurry();
  switch (view.Wanted) {
    case "roll":
      return change((save) => quick.ask("roll", { save, player: view.Player }), true);
    case "computer":
      return playComputer();
    case "verdict":
      return putQuestion(view);
    case "choice":
      return undefined;
    case "nothing":
      return showEnding(true);
  }
}

function choose(way: string): unknown {
  const { Player, CanRoll } = currentGame();
  if (isBusy()) return hurry();
  return change((save) => quick.ask("choose", { save, player: Player, way, faces: [] }), CanRoll);
}

function askForHint(): void {
  if (isBusy()) hurry();
  else toggleHint(currentGame());
}

function showEnding(isUp: boolean): void {
  element("victory").hidden = !isUp;
  showMore(false);
  element("roll").focus();
}

async function playAgain(): Promise<void> {
  const view = currentGame();
  if (isBusy()) return;
  const next = await quick.ask("again", { save: view.Save });
  if (currentGame() === view) await replaceGame(next); // a second tap finds it replaced
}

function onShown(view: View): void {
  element<HTMLDialogElement>("question").close(); // a dropped file may have replaced its game
  if (view.Wanted === "nothing") showMore(false);
  if (!element("play").hidden && !isAnyDialogOpen()) void guarded(putQuestion)(view);
}

/** What a dialog would do was meant for the game as it was. */
function onFollow(): void {
  element<HTMLDialogElement>("question").close();
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("#real-dialog[open], #people-dialog[open]")) {
    dialog.close();
    tell(say("page.game_moved_on"));
  }
}

export async function setUpPlay(menu: Menu, board: Board): Promise<void> {
  const seats = [seatFor(say("game.player", 1)), seatFor(say("game.player", 2))];
  Object.assign(hooks, { onShown, onFollow });
  setUpChances();
  await openGame(() => quick.ask("new", { board, seats, headStarts: [], seed: "" }));
  onClick("roll", pressRoll);
  onOffer(guarded(choose));
  onClick("ask-hint", askForHint);
  onClick("real", rollRealDice);
  onClick("undo", () => change((save) => quick.ask("undo", { save })));
  onClick("people", () => changePlayers(menu));
  onClick("again", playAgain);
  onClick("see-board", () => showEnding(false));
  onClick("show-more", () => showMore(element("show-more").ariaExpanded !== "true"));
  onClick("earlier", offerEarlierGames);
  onClick("save-game", () => downloadGame(currentGame().Save));
  addEventListener("resize", fitPanel);
  addEventListener("resize", fitQuestion);
}
