// Where tokens stand in a cell.

import type { Point, Rect } from "./protocol";

export interface Spot extends Point {
  size: number;
}

/** Shares a cell among a crowd, so that all are seen. */
export function spotInCell(cell: Rect, place: number, crowd: number, fullSize: number): Spot {
  const columns = Math.ceil(Math.sqrt(crowd));
  const rows = Math.ceil(crowd / columns);
  const width = cell.Width / columns;
  const belowNumber = rows === 1 ? 0.6 : 0.5;
  return {
    X: cell.X + ((place % columns) + 0.5) * width,
    Y: cell.Y + ((Math.floor(place / columns) + belowNumber) * cell.Height) / rows,
    size: Math.min(fullSize, 1.05 * width),
  };
}

/** Lines up those who wait below the board. */
export function spotAtStart(area: Rect, place: number, crowd: number): Spot {
  const width = Math.min(area.Width / crowd, 1.25 * area.Height);
  return { X: area.X + (place + 0.5) * width, Y: area.Y + area.Height / 2, size: 0.92 * width };
}
