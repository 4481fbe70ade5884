// The game in hand. Every change goes to the engine as a saved game, comes back as one, and is stored before it is shown.

import { confirmLoss, guarded, isAnyDialogOpen, reasonOf } from "./dialogs";
import { element } from "./dom";
import { downloadGame } from "./download";
import { quick } from "./engine";
import { tell } from "./notice";
import type { View } from "./protocol";
import { Queue } from "./queue";
import { Shared, saveIn, setAside, store } from "./store";
import { showGame, tokens } from "./table";
import { readingTime } from "./text";
import { say } from "./words";

const shared = new Shared("game");
const queue = new Queue();
let view: View;
/** The game that the page offers to a newcomer is nobody's work. */
let isAnyonesGame = false;
/** Computers wait after an undo, which they would play again at once, and in a tab that follows another. */
let isPaused = false;
let changesInHand = 0;
let computerTimer = 0;

/** What the buttons do once a change is shown, and when another tab has made one. */
export const hooks = { onShown: (_view: View): void => {}, onFollow: (): void => {} };

export const currentGame = (): View => view;

export const isBusy = (): boolean => changesInHand > 0;

/** Ends the animation, if there is one. */
export function hurry(): void {
  tokens.hurry = true;
}

function setBusy(step: 1 | -1): void {
  changesInHand += step;
  document.body.ariaBusy = String(isBusy());
  wakeComputer();
}

/** Makes a change in its turn. The promise is kept as soon as it is made, while its token may still be moving. */
function inTurn(make: () => Promise<View | undefined>, throwsDice = false): Promise<unknown> {
  setBusy(1);
  hurry();
  const made = queue.add(make);
  const show = async () => {
    const next = await made.catch(() => undefined);
    if (!next) return;
    tokens.hurry = changesInHand > 1;
    await showGame(next, { throwsDice, isPaused });
    if (changesInHand === 1) hooks.onShown(next);
  };
  void queue.add(guarded(show)).then(() => setBusy(-1));
  return made;
}

function keep(next: View): View {
  const isWritten = shared.write({ save: next.Save });
  if (!isWritten) {
    void follow();
    throw new Error(say("page.game_moved_on"));
  }
  view = next;
  isAnyonesGame = true;
  isPaused = next.Undone !== undefined;
  return next;
}

/** Sends the game, as it stands when its turn comes, with a request to change it. */
export function change(ask: (save: string) => Promise<View>, throwsDice = false): Promise<unknown> {
  return inTurn(async () => keep(await ask(view.Save)), throwsDice);
}

export async function replaceGame(next: View): Promise<void> {
  const wouldBeLost = isAnyonesGame && view.Wanted !== "nothing";
  if (wouldBeLost) await confirmLoss(view.Turns > 0 ? say("page.replace_game") : say("page.replace_set_up"));
  await inTurn(async () => {
    const old = view;
    keep(next);
    if (old.Wanted === "nothing") store("finished", { save: old.Save, heading: old.Heading });
    return next;
  });
}

export const playComputer = (): Promise<unknown> => change((save) => quick.ask("computer", { save }), true);

function wakeComputer(): void {
  clearTimeout(computerTimer);
  if (isBusy() || isPaused || view?.Wanted !== "computer") return;
  const play = () => {
    const isUnwatched = document.hidden || element("play").hidden || isAnyDialogOpen();
    if (shared.isChangedElsewhere) return follow();
    return isUnwatched ? wakeComputer() : playComputer();
  };
  computerTimer = setTimeout(guarded(play), readingTime(view.Log[0]));
}

/** Takes up the stored game, and writes nothing over it. One that cannot be opened is set aside. */
async function openStored(): Promise<View | undefined> {
  const stored = shared.read();
  const text = shared.text;
  if (text === null) return undefined;
  try {
    view = await quick.ask("view", { save: stored?.save ?? text, seats: stored?.seats });
    isAnyonesGame = true;
    return view;
  } catch (cause) {
    setAside(text);
    tell(say("page.set_aside", reasonOf(cause)), { label: say("page.download_it"), take: () => downloadGame(saveIn(text)) });
    return undefined;
  }
}

function follow(): Promise<unknown> {
  return inTurn(async () => {
    if (!shared.isChangedElsewhere) return undefined;
    isPaused = true;
    hooks.onFollow();
    return openStored();
  });
}

/** Opens the stored game, or else the one for a newcomer. */
export async function openGame(first: () => Promise<View>): Promise<void> {
  await inTurn(async () => {
    view = (await openStored()) ?? (await first());
    return view;
  });
  shared.onChangeElsewhere(guarded(follow));
}
