// The tokens on the board, and how they travel.

import { create, prefersStillness } from "./dom";
import type { Move, Player, Point } from "./protocol";
import type { Stage } from "./stage";

export const colours: Record<string, string> = {
  Blue: "#1454c4",
  Orange: "#c2410c",
  Purple: "#9d1fa8",
  Green: "#0b7261",
  Red: "#b3123a",
  Black: "#2b3040",
};

export function badge(symbol: string, colour: string): HTMLElement {
  const token = create("span", { className: "token", ariaHidden: "true" }, create("b", {}, symbol));
  token.style.setProperty("--colour", colours[colour] ?? "#2b3040");
  return token;
}

export class Tokens {
  /** Set to end an animation at once. */
  hurry = false;
  private tokens: HTMLElement[] = [];
  private spots: Point[] = [];

  constructor(private readonly stage: Stage) {}

  /** Shares each cell among those on it, so that all are seen. */
  show(players: Player[], colourOf: (seat: number) => string, current: number): void {
    this.tokens = players.map((player, seat) => {
      const token = badge(player.Symbol, colourOf(seat));
      const crowd = players.filter((other) => !other.Left && other.Position === player.Position);
      const place = Math.max(crowd.indexOf(player), 0);
      const cell = this.stage.cell(player.Position);
      const waiting = player.Position === 0;
      const columns = Math.max(1, waiting ? crowd.length : Math.ceil(Math.sqrt(crowd.length)));
      const rows = Math.max(1, Math.ceil(crowd.length / columns));
      const width = waiting ? Math.min(cell.Width / columns, 1.25 * cell.Height) : cell.Width / columns;
      const spot = {
        X: cell.X + ((place % columns) + 0.5) * width,
        Y: cell.Y + ((Math.floor(place / columns) + (crowd.length > 2 || waiting ? 0.5 : 0.6)) * cell.Height) / rows,
      };
      token.hidden = player.Left;
      token.classList.toggle("current", seat === current);
      this.spots[seat] = spot;
      this.put(token, spot, waiting ? 0.92 * width : Math.min(this.size(), 1.05 * width));
      return token;
    });
    this.stage.layer.replaceChildren(...this.tokens);
  }

  /** Hops cell by cell, and then follows each snake or ladder along its own line. */
  async travel(move: Move): Promise<void> {
    const token = this.tokens[move.Seat];
    let at = this.spots[move.Seat];
    if (!token || !at) return;
    token.classList.add("moving");
    for (const cell of move.Path) {
      const next = this.stage.centre(cell);
      await this.follow(token, [at, next], Math.min(230, 2400 / move.Path.length), 0.55);
      at = next;
    }
    for (const step of move.Steps) {
      const end = this.stage.centre(step.To);
      const line = this.stage.geometry.Lines[step.Cell] ?? [];
      await this.follow(token, [at, line[0] ?? at], 300, 0);
      await this.follow(token, line.length > 0 ? line : [at, end], 950, line.length > 0 ? 0 : 1.2);
      at = line.at(-1) ?? end;
    }
  }

  private size(): number {
    return 0.66 * Math.min(this.stage.cell(1).Width, 130);
  }

  private put(token: HTMLElement, centre: Point, size: number): void {
    this.stage.place(token, { X: centre.X - size / 2, Y: centre.Y - size / 2, Width: size, Height: size });
  }

  private async follow(token: HTMLElement, line: Point[], duration: number, leap: number): Promise<void> {
    const begun = performance.now();
    for (let share = 0; share < 1 && !this.hurry && !prefersStillness() && !document.hidden; ) {
      await new Promise(requestAnimationFrame);
      share = Math.min(1, (performance.now() - begun) / duration);
      const along = share * share * (3 - 2 * share) * (line.length - 1);
      const from = line[Math.floor(along)];
      const to = line[Math.ceil(along)];
      if (!from || !to) return;
      const height = leap * Math.sin(Math.PI * share) * this.size();
      const centre = { X: from.X + (to.X - from.X) * (along % 1), Y: from.Y + (to.Y - from.Y) * (along % 1) - height };
      this.put(token, centre, this.size() + height / 3);
    }
  }
}
