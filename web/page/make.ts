// The boards being made: their history, their picture and their figures.

import type { Board } from "./board";
import { confirmLoss, guarded, isAnyDialogOpen, reasonOf } from "./dialogs";
import { create, element, input, parsePicture } from "./dom";
import { writingOn } from "./edits";
import { Engine, quick, Stopped } from "./engine";
import { Grid } from "./grid";
import type { Drawing } from "./protocol";
import { Queue } from "./queue";
import { Stage } from "./stage";
import { Shared, type Stored } from "./store";
import { words } from "./words";

type Work = Stored["maker"];

export class Maker {
  readonly grid: Grid;
  work: Work;
  private readonly stage = new Stage(element("make-stage"));
  private readonly engine = new Engine();
  private readonly history: Work[] = [];
  private readonly queue = new Queue();
  private readonly shared = new Shared("maker");
  private measuringSince = 0;
  private measurements = 0;

  constructor(first: Board, choose: (cell: number, dragged?: number) => void) {
    this.grid = new Grid(this.stage, choose);
    this.work = this.shared.read() ?? { boards: [first], table: 0, seats: 2, edited: false };
    // A dialog was filled in from the old board, so what it asks for must be refused first.
    const follow = guarded(() => this.shared.isChangedElsewhere && !isAnyDialogOpen() && this.refresh());
    this.shared.onChangeElsewhere(follow);
    document.addEventListener("close", follow, { capture: true });
  }

  get board(): Board {
    return this.work.boards[this.work.table] ?? { size: 100, snakes: {}, ladders: {} };
  }

  /** Shows the work as it is stored, and writes nothing. */
  refresh(): Promise<void> {
    return this.queue.add(() => this.catchUp());
  }

  /** A change that the engine refuses, or that was made on a board that another tab has changed, leaves everything as it was. */
  update(next: (work: Work) => Work, undoable = false): Promise<void> {
    return this.queue.add(async () => {
      const work = next(structuredClone(this.work));
      const drawing = await quick.ask("picture", { board: work.boards[work.table] ?? this.board });
      if (!this.shared.write(work)) {
        await this.catchUp();
        throw new Error(words.boardMovedOn);
      }
      if (undoable) this.history.push(this.work);
      this.work = work;
      this.show(drawing);
    });
  }

  edit(change: (board: Board) => void): Promise<void> {
    return this.update((work) => {
      change(work.boards[work.table] ?? this.board);
      return { ...work, edited: true };
    }, true);
  }

  async replace(boards: Board[], seats = this.work.seats, edited = false): Promise<void> {
    if (await this.queue.add(() => this.work.edited))
      await confirmLoss("Your board has changes that you have not downloaded. Replace it?");
    await this.update(() => ({ boards, table: 0, seats, edited }), true);
  }

  undo(): Promise<void> {
    return this.update((work) => this.history.pop() ?? work);
  }

  private async catchUp(): Promise<void> {
    if (this.shared.isChangedElsewhere) {
      this.work = this.shared.read() ?? this.work;
      this.history.length = 0; // an undo would take the other tab's changes away
    }
    this.show(await quick.ask("picture", { board: this.board }));
  }

  private show(drawing: Drawing): void {
    const { boards, table, seats } = this.work;
    this.stage.show(drawing);
    this.grid.show((cell) => [`Cell ${cell}`, drawing.Things[cell], writingOn(this.board, cell).text].filter(Boolean).join(", "));
    input("undo-edit").disabled = this.history.length === 0;
    input("make-seats").value = String(seats);
    const tables = element<HTMLSelectElement>("table");
    tables.replaceChildren(...boards.map((_, i) => new Option(`Table ${i + 1}`)));
    tables.selectedIndex = table;
    tables.hidden = boards.length < 2;
    void this.measure();
  }

  private async measure(): Promise<void> {
    const measurement = ++this.measurements;
    if (this.measuringSince && Date.now() - this.measuringSince > 700) this.engine.stop();
    this.measuringSince = Date.now();
    element("figures").ariaBusy = "true";
    const figures = await this.engine
      .ask("figures", { board: this.board, seats: this.work.seats })
      .catch((cause: Error) => cause);
    if (measurement !== this.measurements || figures instanceof Stopped) return;
    this.measuringSince = 0;
    element("figures").ariaBusy = "false";
    if (figures instanceof Error) {
      element("length").replaceChildren(create("p", { className: "fault" }, reasonOf(figures)));
      element("chart").replaceChildren();
      return;
    }
    const mean = create("p", {}, "A game takes ", create("strong", {}, `${figures.Minutes} minutes`));
    element("length").replaceChildren(mean, create("small", {}, figures.Detail));
    element("chart").replaceChildren(figures.Chart && parsePicture(figures.Chart));
  }
}
