// The dialog for games that are no longer in hand: the last that was finished, and any that could not be opened.

import { confirmLoss, show } from "./dialogs";
import { create, downloadGame, element } from "./dom";
import { quick } from "./engine";
import { replaceGame } from "./game";
import { forgetUnread, load, saveIn, unreadGames } from "./store";
import { words } from "./words";

function rowOf(title: string, save: string, action: HTMLButtonElement): HTMLElement {
  const download = create("button", { type: "button", onclick: () => downloadGame(save) }, words.download);
  return create("li", { className: "buttons" }, create("p", { className: "wide" }, title), action, download);
}

export function offerEarlierGames(): Promise<string> {
  const finished = load("finished");
  const unread = unreadGames();
  const rows = unread.map((text, i) =>
    rowOf(words.unreadGame, saveIn(text), create("button", { value: String(i) }, words.forget)),
  );
  if (finished) {
    const bringBack = create("button", { value: "finished" }, words.bringBack);
    rows.unshift(rowOf(words.lastFinished(finished.heading), finished.save, bringBack));
  }
  element("earlier-games").replaceChildren(...rows);
  return show("earlier-dialog", async (choice) => {
    if (finished && choice === "finished") return replaceGame(await quick.ask("view", { save: finished.save }));
    await confirmLoss(words.forgetForGood, words.forget);
    forgetUnread(unread[Number(choice)] ?? "");
  });
}
