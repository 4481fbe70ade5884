// The tokens on the board, and how they travel.

import { create, prefersStillness } from "./dom";
import type { Move, Player, Point, Seat } from "./protocol";
import { sound } from "./sound";
import { spotAtStart, spotInCell } from "./spots";
import type { Stage } from "./stage";
import { tuneAtRest, tuneOfStep } from "./tunes";

export function badge(seat: Pick<Seat, "Colour" | "Symbol" | "Animal">): HTMLElement {
  const face = create("b", { className: seat.Animal ? "animal" : "" }, seat.Animal || seat.Symbol);
  const token = create("span", { className: "token", ariaHidden: "true" }, face);
  token.style.setProperty("--colour", seat.Colour || "gray");
  return token;
}

/** Times are in milliseconds, and a leap is as high as so many tokens. */
const hop = { time: 230, timeOfAll: 2400, leap: 0.55 };
const jump = { timeToReach: 300, time: 950, leapWithoutLine: 1.2 };

const easeInAndOut = (share: number): number => share * share * (3 - 2 * share);

export class Tokens {
  /** Set to end an animation at once. */
  hurry = false;
  private tokens: HTMLElement[] = [];
  private spots: Point[] = [];

  constructor(private readonly stage: Stage) {}

  get isStill(): boolean {
    return this.hurry || prefersStillness() || document.hidden;
  }

  show(players: Player[], current: string): void {
    this.tokens = players.map((player, seat) => {
      const crowd = players.filter((other) => other === player || (!other.Left && other.Position === player.Position));
      const cell = this.stage.cell(player.Position);
      const place = crowd.indexOf(player);
      const isWaiting = player.Position === 0;
      const spot = isWaiting ? spotAtStart(cell, place, crowd.length) : spotInCell(cell, place, crowd.length, this.size());
      const token = badge(player);
      token.hidden = player.Left;
      token.classList.toggle("current", player.Name === current);
      this.spots[seat] = spot;
      this.put(token, spot, spot.size);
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
      if (!this.isStill) sound("hop");
      await this.follow(token, [at, next], Math.min(hop.time, hop.timeOfAll / move.Path.length), hop.leap);
      at = next;
    }
    let wasHeard = false;
    for (const step of move.Steps) {
      const end = this.stage.centre(step.To);
      const line = this.stage.geometry.Lines[step.Cell] ?? [];
      await this.follow(token, [at, line[0] ?? at], jump.timeToReach, 0);
      wasHeard = !this.isStill;
      if (wasHeard) sound(tuneOfStep(step));
      if (line.length > 0) await this.follow(token, line, jump.time, 0);
      else await this.follow(token, [at, end], jump.time, jump.leapWithoutLine);
      at = line.at(-1) ?? end;
    }
    sound(tuneAtRest(move, !wasHeard));
  }

  private size(): number {
    const shareOfCell = 0.72;
    const widestCell = 130;
    return shareOfCell * Math.min(this.stage.cell(1).Width, widestCell);
  }

  private put(token: HTMLElement, centre: Point, size: number): void {
    this.stage.place(token, { X: centre.X - size / 2, Y: centre.Y - size / 2, Width: size, Height: size });
  }

  private async follow(token: HTMLElement, line: Point[], duration: number, leap: number): Promise<void> {
    const begun = performance.now();
    for (let share = 0; share < 1 && !this.isStill; ) {
      await new Promise(requestAnimationFrame);
      share = Math.min(1, (performance.now() - begun) / duration);
      const along = easeInAndOut(share) * (line.length - 1);
      const from = line[Math.floor(along)];
      const to = line[Math.ceil(along)];
      if (!from || !to) return;
      const height = leap * Math.sin(Math.PI * share) * this.size();
      const centre = { X: from.X + (to.X - from.X) * (along % 1), Y: from.Y + (to.Y - from.Y) * (along % 1) - height };
      this.put(token, centre, this.size() + height / 3);
    }
  }
}
