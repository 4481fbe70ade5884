// The game in hand. Every change goes to the engine as a saved game, and comes back as one.

import { confirmLoss, guarded, onClick, show, tell } from "./dialogs";
import { create, download, element, input } from "./dom";
import { confetti, showDice, throwDice } from "./effects";
import { freshSeed, quick } from "./engine";
import { forgetChances, showChances, showPanel } from "./panel";
import type { Asked, Board, View } from "./protocol";
import { Stage } from "./stage";
import { load, onChangeElsewhere, type Seat, store } from "./store";
import { colours, Tokens } from "./tokens";

const stage = new Stage(element("play-stage"));
const tokens = new Tokens(stage);
let view: View;
let seats: Seat[] = [];
let queue: Promise<unknown> = Promise.resolve();
let computerTimer = 0;

export const currentGame = () => ({ view, seats });

export const usualSeat = (seat: number, name: string): Seat => ({
  colour: Object.keys(colours)[seat % Object.keys(colours).length] ?? "",
  computer: /^computer( \d+)?$/i.test(name),
});

const computers = () => view.Players.filter((_, seat) => seats[seat]?.computer).map((player) => player.Name);

/** Changes take turns, and a new one ends the animation of the last. */
function inTurn(change: () => Promise<void>): Promise<void> {
  clearTimeout(computerTimer);
  tokens.hurry = true;
  const done = queue.then(async () => {
    tokens.hurry = false;
    document.body.ariaBusy = "true";
    try {
      await change();
    } finally {
      document.body.ariaBusy = "false";
      wakeComputer();
    }
  });
  queue = done.catch(() => undefined);
  return done;
}

function wakeComputer(): void {
  clearTimeout(computerTimer);
  if (!view || !seats[view.Current]?.computer) return;
  const unwatched = () => document.hidden || element("play").hidden || document.querySelector("dialog[open]");
  computerTimer = setTimeout(
    guarded(() => (unwatched() ? wakeComputer() : roll(0))),
    600,
  );
}

function keep(next: View): void {
  view = next;
  seats = view.Players.map((player, seat) => seats[seat] ?? usualSeat(seat, player.Name));
  store("game", { save: view.Save, seats });
}

function refresh(): void {
  tokens.show(view.Players, (seat) => seats[seat]?.colour ?? "", view.Current);
  showPanel(view, seats);
}

function change(ask: () => Promise<View>): Promise<void> {
  return inTurn(async () => {
    keep(await ask());
    seats.length = view.Players.length;
    refresh();
  });
}

function begin(next: View, nextSeats: Seat[]): Promise<void> {
  return inTurn(async () => {
    stage.show(await quick.ask("picture", { board: next.Board }));
    forgetChances();
    seats = nextSeats;
    keep(next);
    showDice([5]);
    refresh();
  });
}

export async function replaceGame(next: View, nextSeats: Seat[] = []): Promise<void> {
  if (view?.Current >= 0 && view.Log.length > 0) await confirmLoss("The game in hand is not finished. Replace it?");
  await begin(next, nextSeats);
}

export async function startGame(board: Board, players: string[], nextSeats: Seat[], seed = freshSeed()): Promise<void> {
  await replaceGame(await quick.ask("new", { board, players, seed }), nextSeats);
}

/** A total of 0 leaves the roll to the game's own dice. */
function roll(total: number): Promise<void> {
  return inTurn(async () => {
    if (view.Current < 0) return;
    const request = { save: view.Save, computers: computers(), roll: total };
    let next = await quick.ask("roll", request);
    const asked = next.Question;
    if (asked) {
      await throwDice(asked.Roll, [], () => tokens.hurry);
      const verdict = await putQuestion(asked);
      if (!verdict) return;
      next = await quick.ask("roll", { ...request, right: verdict === "right" });
    }
    keep(next);
    if (next.Move) {
      await throwDice(next.Move.Roll, next.Move.Faces, () => tokens.hurry || Boolean(asked) || total > 0);
      await tokens.travel(next.Move);
    }
    refresh();
    if (view.Current < 0 && view.Winner >= 0) confetti();
  });
}

function putQuestion(asked: Asked): Promise<string> {
  element("question-for").textContent = `${asked.Player} rolled ${asked.Roll} and reached ${asked.Cell}`;
  element("question-text").textContent = asked.Question.Ask;
  element("answer").textContent = "";
  element("reveal").hidden = asked.Question.Answer === "";
  onClick("reveal", () => {
    element("answer").textContent = asked.Question.Answer;
  });
  return show("question");
}

function changePlayers(): Promise<string> {
  const staying = view.Players.filter((player) => !player.Left);
  element("leavers").replaceChildren(
    ...staying.map((player) =>
      create("button", { value: `leave ${player.Name}`, formNoValidate: true }, `${player.Name} leaves`),
    ),
  );
  input("joiner").value = "";
  return show("people-dialog", (choice) =>
    change(() =>
      choice === "join"
        ? quick.ask("join", { save: view.Save, name: input("joiner").value })
        : quick.ask("leave", { save: view.Save, name: choice.slice("leave ".length) }),
    ),
  );
}

function rollOrPlayAgain(): Promise<void> | undefined {
  if (document.body.ariaBusy === "true") {
    tokens.hurry = true;
    return;
  }
  if (view.Current >= 0) return roll(0);
  const staying = (_: unknown, seat: number) => !view.Players[seat]?.Left || view.Players.every((player) => player.Left);
  return startGame(view.Board, view.Players.map((player) => player.Name).filter(staying), seats.filter(staying));
}

async function rollRealDice(): Promise<void> {
  const total = () => Number(input("total").value);
  input("total").value = "";
  // The engine tries the total first, so that the dialog can say why it will not do.
  if (await show("real-dialog", () => quick.ask("roll", { save: view.Save, computers: [], roll: total() }))) await roll(total());
}

async function resume(): Promise<boolean> {
  const stored = load("game");
  if (!stored) return false;
  try {
    await begin(await quick.ask("view", { save: stored.save }), stored.seats);
    return true;
  } catch (cause) {
    store("unread", stored);
    tell(`The stored game could not be opened, so it has been set aside: ${cause}`);
    return false;
  }
}

export async function setUpPlay(firstBoard: Board): Promise<void> {
  input("show-chances").checked = !load("hideOdds");
  input("show-chances").onchange = () => {
    store("hideOdds", !input("show-chances").checked);
    void showChances();
  };
  if (!(await resume())) await startGame(firstBoard, ["Player 1", "Player 2"], []);
  onChangeElsewhere("game", resume);
  onClick("roll", rollOrPlayAgain);
  onClick("real", rollRealDice);
  onClick("undo", () => change(() => quick.ask("undo", { save: view.Save, computers: computers() })));
  onClick("people", changePlayers);
  onClick("save-game", () => download("snakes-game.json", view.Save));
  input("roll").disabled = false;
  element("roll").focus({ preventScroll: true });
}
