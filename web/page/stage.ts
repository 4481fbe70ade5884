// A drawn board that fills its space, with a layer on top for tokens or buttons.

import { showPicturesIn } from "./album";
import { create, parsePicture } from "./dom";
import type { Drawing, Geometry, Point, Rect } from "./protocol";

export class Stage {
  readonly layer = create("div", { className: "layer" });
  geometry: Geometry = { Width: 1, Height: 1, Cells: [], Lines: {} };
  private readonly picture = create("div", { className: "picture", ariaHidden: "true" });

  constructor(private readonly root: HTMLElement) {
    root.append(create("div", { className: "board" }, this.picture, this.layer));
  }

  show(drawing: Drawing): void {
    this.geometry = drawing.Geometry;
    this.root.style.setProperty("--ratio", String(this.geometry.Width / this.geometry.Height));
    const isClearlyWide = this.geometry.Width > 1.1 * this.geometry.Height;
    this.root.classList.toggle("landscape", isClearlyWide);
    this.picture.replaceChildren(parsePicture(drawing.SVG));
    void showPicturesIn(this.picture);
  }

  cell(position: number): Rect {
    return this.geometry.Cells[position] ?? { X: 0, Y: 0, Width: 0, Height: 0 };
  }

  centre(position: number): Point {
    const cell = this.cell(position);
    return { X: cell.X + (position === 0 ? cell.Height : cell.Width / 2), Y: cell.Y + cell.Height / 2 };
  }

  /** Lays an element of the layer over a part of the picture. */
  place(item: HTMLElement, area: Rect): void {
    const { Width, Height } = this.geometry;
    item.style.left = `${(100 * area.X) / Width}%`;
    item.style.top = `${(100 * area.Y) / Height}%`;
    item.style.width = `${(100 * area.Width) / Width}%`;
    item.style.height = `${(100 * area.Height) / Height}%`;
  }
}
