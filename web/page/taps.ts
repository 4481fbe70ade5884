// Tells the later taps of a burst from fresh ones, so that they do not land on what a dialog has just covered or bared.

export interface Tap {
  x: number;
  y: number;
  time: number;
  /** What it lands on, of the things that come and go; or null for the page. */
  layer: unknown;
}

const reach = 40; // pixels
const pause = 600; // milliseconds

export class Bursts {
  private last?: Tap;

  /** Reports whether a tap goes on with a burst that was meant for another layer. */
  isStray(tap: Tap): boolean {
    const last = this.last;
    const goesOn = last !== undefined && tap.time - last.time < pause && Math.hypot(tap.x - last.x, tap.y - last.y) < reach;
    const isStray = goesOn && tap.layer !== last.layer;
    this.last = isStray ? { ...tap, layer: last.layer } : tap;
    return isStray;
  }
}
