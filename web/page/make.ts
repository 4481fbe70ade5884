// The boards being made: their history, their picture and their figures.

import { confirmLoss, reasonOf } from "./dialogs";
import { create, element, input, parsePicture } from "./dom";
import { writingOn } from "./edits";
import { Engine, quick, Stopped } from "./engine";
import { Grid } from "./grid";
import type { Board, Drawing } from "./protocol";
import { Stage } from "./stage";
import { load, onChangeElsewhere, store } from "./store";

interface Work {
  boards: Board[];
  table: number;
  seats: number;
  /** It has changes that are in no file. */
  edited: boolean;
}

export class Maker {
  readonly grid: Grid;
  work: Work;
  private readonly stage = new Stage(element("make-stage"));
  private readonly engine = new Engine();
  private readonly history: Work[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private measuringSince = 0;
  private measurements = 0;

  constructor(first: Board, choose: (cell: number, dragged?: number) => void) {
    this.grid = new Grid(this.stage, choose);
    this.work = load("maker") ?? { boards: [first], table: 0, seats: 2, edited: false };
    onChangeElsewhere("maker", () => this.update(() => load("maker") ?? this.work));
  }

  get board(): Board {
    return this.work.boards[this.work.table] ?? { size: 100, snakes: {}, ladders: {} };
  }

  /** A change that the engine refuses leaves everything as it was. */
  update(next: (work: Work) => Work, undoable = false): Promise<void> {
    const done = this.queue.then(async () => {
      const work = next(structuredClone(this.work));
      const drawing = await quick.ask("picture", { board: work.boards[work.table] ?? this.board });
      if (undoable) this.history.push(this.work);
      this.work = work;
      store("maker", work);
      this.show(drawing);
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  edit(change: (board: Board) => void): Promise<void> {
    return this.update((work) => {
      change(work.boards[work.table] ?? this.board);
      return { ...work, edited: true };
    }, true);
  }

  async replace(boards: Board[], seats = this.work.seats, edited = false): Promise<void> {
    await this.queue;
    if (this.work.edited) await confirmLoss("Your board has changes that you have not downloaded. Replace it?");
    await this.update(() => ({ boards, table: 0, seats, edited }), true);
  }

  undo(): Promise<void> {
    return this.update((work) => this.history.pop() ?? work);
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
