// What Undo and Redo can bring back.

export class History<Step> {
  private readonly steps = { back: [] as Step[], forward: [] as Step[] };

  /** Gives the step that going that way would bring, without taking it. */
  next(way: "back" | "forward"): Step | undefined {
    return this.steps[way].at(-1);
  }

  /** Keeps what a new change has replaced. What was undone before it cannot be redone. */
  add(replaced: Step): void {
    const most = 200;
    this.steps.back = [...this.steps.back.slice(1 - most), replaced];
    this.steps.forward = [];
  }

  /** Takes the next step, and keeps what it replaces for the way back. */
  go(way: "back" | "forward", replaced: Step): void {
    this.steps[way].pop();
    this.steps[way === "back" ? "forward" : "back"].push(replaced);
  }

  clear(): void {
    this.steps.back = [];
    this.steps.forward = [];
  }
}
