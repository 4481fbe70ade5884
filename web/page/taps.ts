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

function isOneBurst(last: Tap, next: Tap): boolean {
  const isSoon = next.time - last.time < pause;
  const isNear = Math.hypot(next.x - last.x, next.y - last.y) < reach;
  return isSoon && isNear;
}

export class Bursts {
  private last?: Tap;

  /** Reports whether a tap goes on with a burst that was meant for another layer. */
  isStray(tap: Tap): boolean {
    const last = this.last;
    const goesOn = last !== undefined && isOneBurst(last, tap);
    const isStray = goesOn && tap.layer !== last.layer;
    this.last = isStray ? { ...tap, layer: last.layer } : tap;
    return isStray;
  }
}

/** Drops the taps of a burst that land on a dialog or a choice that has just come up, or on what a dialog or a removed row has bared. */
export function guardAgainstStrayTaps(): void {
  const bursts = new Bursts();
  const guard = (event: MouseEvent) => {
    const isByKey = event.detail === 0;
    const layer = (event.target as Element).closest(".remove, .offers, dialog");
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, layer };
    if (isByKey || !bursts.isStray(tap)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
