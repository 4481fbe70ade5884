// A button on each cell of the board being made, for pointer and keyboard alike.

import { create } from "./dom";
import type { Stage } from "./stage";

const arrows: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Grid {
  private buttons: HTMLButtonElement[] = [];

  /** A drag from one cell to another counts as a choice of both. */
  constructor(
    private readonly stage: Stage,
    choose: (cell: number, dragged?: number) => void,
  ) {
    const cellOf = (target: EventTarget | null) => this.buttons.indexOf(target as HTMLButtonElement) + 1;
    let pressed = 0;
    stage.layer.addEventListener("click", (event) => {
      const isSecondOfTwo = event.detail > 1;
      if (cellOf(event.target) && !isSecondOfTwo) choose(cellOf(event.target));
    });
    stage.layer.onpointerdown = (event) => {
      pressed = event.pointerType === "touch" ? 0 : cellOf(event.target); // a finger's drag scrolls
    };
    stage.layer.onpointerup = (event) => {
      const released = cellOf(event.target);
      const isDrag = pressed > 0 && released > 0 && released !== pressed;
      if (isDrag) choose(pressed, released);
      pressed = 0;
    };
    stage.layer.onkeydown = (event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      this.focusBeside(cellOf(event.target), ...step);
    };
  }

  show(describe: (cell: number) => string): void {
    const size = this.stage.geometry.Cells.length - 1;
    if (this.buttons.length !== size) {
      this.buttons = Array.from({ length: size }, (_, i) => create("button", { className: "cell", tabIndex: i === 0 ? 0 : -1 }));
      this.stage.layer.replaceChildren(...this.buttons);
    }
    this.buttons.forEach((button, i) => {
      button.value = String(i + 1);
      button.ariaLabel = describe(i + 1);
      this.stage.place(button, this.stage.cell(i + 1));
    });
  }

  /** Marks one cell, or with 0 none. */
  mark(cell: number): void {
    for (const [i, button] of this.buttons.entries()) button.classList.toggle("marked", i + 1 === cell);
  }

  private focusBeside(cell: number, across: number, down: number): void {
    const from = this.stage.cell(cell);
    const isBeside = (other: number) => {
      const to = this.stage.cell(other);
      return Math.hypot(to.X - from.X - across * from.Width, to.Y - from.Y - down * from.Height) < 1;
    };
    const next = this.buttons.find((_, i) => isBeside(i + 1));
    if (!next) return;
    for (const button of this.buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
