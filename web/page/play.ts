// The buttons of a game in play.

import { setUpChances } from "./chances";
import { guarded, isAnyDialogOpen, numbersIn, onClick, show } from "./dialogs";
import { create, downloadGame, element, withNames } from "./dom";
import { offerEarlierGames } from "./earlier";
import { quick } from "./engine";
import { change, currentGame, hooks, hurry, isBusy, openGame, playComputer, replaceGame } from "./game";
import { tell } from "./notice";
import { fitPanel, showMore } from "./panel";
import { changePlayers } from "./people";
import type { Menu, View } from "./protocol";
import { seatFor } from "./seats";
import { setUpSound } from "./sound";
import { fitQuestion, putQuestion } from "./verdict";
import { words } from "./words";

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
    case "nothing":
      return showEnding(true);
  }
}

function showEnding(isUp: boolean): void {
  element("victory").hidden = !isUp;
  showMore(false);
  element("roll").focus();
}

function rollRealDice(): unknown {
  const { Player, Players, DiceCount, Wanted } = currentGame();
  hurry();
  if (Wanted !== "roll") return; // the button is a turn behind while a token moves
  const fields = Array.from({ length: DiceCount }, (_, i) =>
    create("input", { name: "face", inputMode: "numeric", autocomplete: "off", ariaLabel: words.die(i + 1) }),
  );
  element("real-title").replaceChildren(...withNames(DiceCount === 1 ? words.whatDie(Player) : words.whatDice(Player), Players));
  element("faces").replaceChildren(...fields);
  return show("real-dialog", () => {
    const faces = numbersIn(element("faces"), "face");
    return change((save) => quick.ask("real", { save, player: Player, faces }));
  });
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
    tell(words.gameMovedOn);
  }
}

export async function setUpPlay(menu: Menu): Promise<void> {
  const [board] = menu.Boards;
  if (!board) return;
  const seats = [seatFor(words.playerNumber(1)), seatFor(words.playerNumber(2))];
  Object.assign(hooks, { onShown, onFollow });
  setUpChances();
  setUpSound();
  await openGame(() => quick.ask("new", { board, seats, headStarts: [], seed: "" }));
  onClick("roll", pressRoll);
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
