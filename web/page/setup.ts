// The dialog for a new game.

import type { Board } from "./board";
import { numbersIn, onClick, show } from "./dialogs";
import { element, input } from "./dom";
import { quick, Refused } from "./engine";
import { currentGame, replaceGame } from "./game";
import { firstPlayers } from "./make";
import type { LessonView, Menu, Placement, Seat } from "./protocol";
import { readRules, showRules } from "./rules";
import { freeColour, SeatRow, seatFor } from "./seats";
import { inPlainDigits } from "./text";
import { say, sayInEnglish } from "./words";

/** A board to offer, its head starts by seat, and the names or the number of the players that it was made for. */
export interface Offer {
  name: string;
  board: Board;
  headStarts: (number | undefined)[];
  players?: string[] | number;
}

/** A board file names a player in English if it was given only their number. */
function inPagesLanguage(name: string, seat: number): string {
  const isUnnamed = name === sayInEnglish("game.player", seat + 1);
  return isUnnamed ? say("game.player", seat + 1) : name;
}

export const offerOf = (name: string, board: Board): Offer => ({
  name,
  board,
  headStarts: board.positions ?? [],
  players: board.players?.map(inPagesLanguage),
});

/** Two is only what the maker begins with, so on a board that was not ordered the last game's players stay. */
export function madeOffer({ Board, Order }: LessonView): Offer {
  const offer = offerOf(say("page.made_board"), Board);
  if (Board.players?.length === Order.Players) return offer;
  const werePlayersChosen = Order.Minutes > 0 || Order.Players !== firstPlayers;
  return { ...offer, players: werePlayersChosen ? Order.Players : undefined };
}

export function sameBoard(): Offer {
  const { Board, Again, HeadStarts } = currentGame();
  const headStarts = Again.map((seat) => HeadStarts.find((start) => start.Player === seat.Name)?.Position);
  return { name: say("page.same_board"), board: Board, headStarts: HeadStarts.length > 0 ? headStarts : [] };
}

class Lobby {
  rows: SeatRow[] = [];

  constructor(private readonly menu: Menu) {
    element("seats").replaceChildren();
  }

  get seats(): Seat[] {
    return this.rows.map((row) => row.seat);
  }

  add(seat = this.newcomer()): SeatRow {
    const others = () => this.rows.filter((other) => other !== row);
    const row: SeatRow = new SeatRow(seat, this.menu, () => others().map((other) => other.seat));
    row.remove.onclick = () => {
      if (this.rows.length === 1) return;
      this.rows = others();
      row.root.remove();
      element("add-seat").focus();
    };
    this.rows.push(row);
    element("seats").append(row.root);
    return row;
  }

  /** The last game's players keep their seats, as far as the board has seats for them. */
  seatFor({ players }: Offer): void {
    const last = currentGame().Again;
    if (Array.isArray(players)) {
      for (const name of players) this.add(seatFor(name, freeColour(this.menu, this.seats)));
      return;
    }
    for (const seat of last.slice(0, players)) this.add(seat);
    while (this.rows.length < (players ?? 0)) this.add();
  }

  /** A board with head starts for more seats gets those seats, so that none is dropped unseen. */
  showHeadStarts({ headStarts }: Offer): void {
    while (this.rows.length < headStarts.length) this.add();
    for (const [seat, row] of this.rows.entries()) row.headStart.value = String(headStarts[seat] ?? "");
    input("head-starts").checked = headStarts.length > 0;
  }

  /** An empty field is the start itself. */
  headStarts(start: number): Placement[] {
    if (!input("head-starts").checked) return [];
    const positions = numbersIn(element("seats"), "head-start", start);
    return this.seats.map((seat, i) => ({ Player: seat.Name, Position: positions[i] ?? start }));
  }

  private newcomer(): Seat {
    let number = this.rows.length + 1;
    while (this.seats.some((seat) => seat.Name === say("game.player", number))) number++;
    return seatFor(say("game.player", number), freeColour(this.menu, this.seats));
  }
}

function readSeed(): string {
  const seed = inPlainDigits(input("seed").value).trim();
  if (!/^\d{0,19}$/.test(seed)) throw new Refused({ Text: say("page.bad_seed"), Field: "seed", Index: 0, Value: 0 });
  return seed;
}

/** Offers some boards, and then the built-in ones. It reports whether a game began. */
export async function offerNewGame(menu: Menu, first: Offer, ...more: Offer[]): Promise<boolean> {
  const builtins = menu.Boards.map((board, i) =>
    offerOf(say("page.builtin_board", menu.Names[i] ?? "", say("has.cells", board.size)), board),
  );
  const offers = [first, ...more, ...builtins];
  const lobby = new Lobby(menu);
  lobby.seatFor(first);
  onClick("add-seat", () => lobby.add().name.select());

  const choice = element<HTMLSelectElement>("board-choice");
  const offer = () => offers[choice.selectedIndex] ?? first;
  choice.replaceChildren(...offers.map(({ name }) => new Option(name)));
  choice.onchange = () => {
    if (offer().board.rules) showRules(element("new-rules"), offer().board.rules);
    if (offer().headStarts.length > 0) lobby.showHeadStarts(offer());
  };
  showRules(element("new-rules"), first.board.rules);
  lobby.showHeadStarts(first);
  input("seed").value = "";

  const started = await show("new-dialog", async () => {
    const rules = readRules(element("new-rules"), offer().board.rules);
    const headStarts = lobby.headStarts(Number(rules.start ?? 0));
    const board = { ...offer().board, rules };
    await replaceGame(await quick.ask("new", { board, seats: lobby.seats, headStarts, seed: readSeed() }));
  });
  return started !== "";
}
