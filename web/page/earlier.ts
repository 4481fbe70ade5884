// The dialog for games that are no longer in hand: the last that was finished, and any that could not be opened.

import { confirmLoss, show } from "./dialogs";
import { create, element } from "./dom";
import { downloadGame } from "./download";
import { quick } from "./engine";
import { replaceGame } from "./game";
import { forgetUnread, load, saveIn, unreadGames } from "./store";
import { say } from "./words";

function rowOf(title: string, save: string, action: HTMLButtonElement): HTMLElement {
  const download = create("button", { type: "button", onclick: () => downloadGame(save) }, say("page.download_it"));
  return create("li", { className: "buttons" }, create("p", { className: "wide" }, title), action, download);
}

export function offerEarlierGames(): Promise<string> {
  const finished = load("finished");
  const unread = unreadGames();
  const rows = unread.map((text, i) =>
    rowOf(say("page.unread_game"), saveIn(text), create("button", { value: String(i) }, say("page.forget"))),
  );
  if (finished) {
    const bringBack = create("button", { value: "finished" }, say("page.bring_back"));
    rows.unshift(rowOf(say("page.last_finished", finished.heading), finished.save, bringBack));
  }
  element("earlier-games").replaceChildren(...rows);
  return show("earlier-dialog", async (choice) => {
    if (finished && choice === "finished") return replaceGame(await quick.ask("view", { save: finished.save }));
    await confirmLoss(say("page.forget_for_good"), say("page.forget"));
    forgetUnread(unread[Number(choice)] ?? "");
  });
}
