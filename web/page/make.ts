// The lesson in hand. Every change goes to the engine as a lesson file, comes back as one, and is stored before it is shown.

import type { Board } from "./board";
import { confirmLoss, guarded, isAnyDialogOpen, reasonOf } from "./dialogs";
import { download } from "./download";
import { quick } from "./engine";
import { History } from "./history";
import { tell } from "./notice";
import type { LessonView, Order } from "./protocol";
import { Queue } from "./queue";
import { load, Shared, type Stored, saveIn, setAside } from "./store";
import { say } from "./words";

type Work = Stored["lesson"];

/** The number of players is no change of its own, so a step brings its own back only if its change set them. */
interface Step extends Work {
  withPlayers: boolean;
}

/** Changes copies of the board in view and of the order, which is that of every table. */
export type Revision = (board: Board, order: Order) => void;

/** One plain board is kept as a lesson too, but the page calls it a board. */
export const isLesson = ({ Order }: LessonView): boolean => Order.Tables > 1 || Order.Questions.length > 0;

/** The maker begins with so many. */
export const firstPlayers = 2;

export class Maker {
  readonly history = new History<Step>();
  /** It hears once the last change in hand is made, or refused. */
  onShown = (_view: LessonView): void => {};
  /** It is false wherever the boards may have been worked on. */
  private isAsOrdered = false;
  private view?: LessonView;
  private edited = false;
  private changesInHand = 0;
  private readonly queue = new Queue();
  private readonly shared = new Shared("lesson");

  constructor(private readonly first: Board) {
    // A dialog was filled in from the old lesson, so what it asks for must be refused first.
    const follow = guarded(async () => {
      const isBehind = this.view !== undefined && this.shared.isChangedElsewhere;
      if (isBehind && !isAnyDialogOpen()) await this.refresh();
    });
    this.shared.onChangeElsewhere(follow);
    document.addEventListener("close", follow, { capture: true });
  }

  /** Gives the lesson once the changes in hand are made. It is not opened before it is wanted. */
  current(): Promise<LessonView> {
    return this.queue.add(() => this.view ?? this.openStored());
  }

  /** Shows the lesson as it is stored, and writes nothing. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      if (this.shared.isChangedElsewhere) await this.openStored();
    });
  }

  /** A change that the engine refuses, or that was made on a lesson that another tab has changed, leaves everything as it was. */
  edit(revision: Revision): Promise<void> {
    return this.inTurn(async (old) => {
      const next = await revised(old, revision);
      if (next.Lesson === old.Lesson) return;
      const step = this.stepOf(old, next.Order.Players !== old.Order.Players);
      await this.keep(next, true);
      this.history.add(step);
      this.isAsOrdered = false;
    });
  }

  setPlayers(players: number): Promise<void> {
    return this.inTurn(async (old) => this.keep(await withPlayers(old, players), this.edited || isLesson(old)));
  }

  showTable(table: number): Promise<void> {
    return this.inTurn(async (old) => this.keep(await quick.ask("lesson", { lesson: old.Lesson, table }), this.edited));
  }

  /** Goes on only if nothing would be lost, or the user agrees. */
  async confirmReplacing(): Promise<void> {
    const view = await this.current();
    if (this.edited) await confirmLoss(isLesson(view) ? say("page.replace_lesson") : say("page.replace_board"));
  }

  /** The questions go on to the new boards, so only work on the old ones could be lost. */
  async confirmNewBoards(): Promise<void> {
    if (!this.isAsOrdered) await confirmLoss(say("page.replace_boards"), say("page.make_new_boards"));
  }

  replace(lesson: string, origin: "order" | "text" | "file"): Promise<void> {
    return this.inTurn(async (old) => {
      const step = this.stepOf(old, true);
      await this.keep(await quick.ask("lesson", { lesson, table: 0 }), origin !== "file");
      this.history.add(step);
      this.isAsOrdered = origin === "order";
    });
  }

  async replaceWithBoard(board: Board, origin: "text" | "file"): Promise<void> {
    const players = board.players?.length || board.positions?.length || (await this.current()).Order.Players;
    const lesson = await quick.ask("gather", { boards: [board], players });
    await this.confirmReplacing();
    await this.replace(lesson, origin);
  }

  go(way: "back" | "forward"): Promise<void> {
    return this.inTurn(async (old) => {
      const step = this.history.next(way);
      if (!step) return;
      const asItWas = await quick.ask("lesson", { lesson: step.text, table: step.table });
      const next = step.withPlayers ? asItWas : await withPlayers(asItWas, old.Order.Players);
      const hasOtherPlayers = next !== asItWas && isLesson(next);
      const left = { ...this.stepOf(old, step.withPlayers), table: step.withPlayers ? old.Table : step.table };
      await this.keep(next, step.edited || hasOtherPlayers);
      this.history.go(way, left);
      this.isAsOrdered = false;
    });
  }

  /** Has the lesson put into a file, and remembers that it is in one. */
  save(write: (view: LessonView) => Promise<void>): Promise<void> {
    return this.inTurn(async (view) => {
      await write(view);
      await this.keep(view, false);
    });
  }

  private stepOf(view: LessonView, withPlayers: boolean): Step {
    return { text: view.Lesson, table: view.Table, edited: this.edited, withPlayers };
  }

  private async inTurn(change: (view: LessonView) => Promise<void>): Promise<void> {
    this.changesInHand++;
    try {
      await this.queue.add(async () => change(this.view ?? (await this.openStored())));
    } finally {
      this.changesInHand--;
      if (this.changesInHand === 0 && this.view) this.onShown(this.view);
    }
  }

  private async keep(view: LessonView, edited: boolean): Promise<void> {
    const isWritten = this.shared.write({ text: view.Lesson, table: view.Table, edited });
    if (!isWritten) {
      await this.openStored();
      throw new Error(say("page.board_moved_on"));
    }
    this.view = view;
    this.edited = edited;
  }

  /** A lesson that cannot be opened is set aside. What the first page stored is left where it is. */
  private async openStored(): Promise<LessonView> {
    this.history.clear(); // an undo would take another tab's changes away
    this.isAsOrdered = false;
    const stored = this.shared.read();
    const unread = this.shared.text ?? JSON.stringify(load("maker"));
    try {
      const work = this.shared.text === null ? await this.firstPagesWork() : stored;
      this.view = await quick.ask("lesson", { lesson: work?.text ?? "", table: work?.table ?? 0 });
      this.edited = work?.edited ?? false;
    } catch (cause) {
      setAside(unread);
      const take = () => download("snakes.lesson", saveIn(unread));
      tell(say("page.lesson_set_aside", reasonOf(cause)), { label: say("page.download_it"), take });
      const lesson = await quick.ask("gather", { boards: [this.first], players: firstPlayers });
      this.view = await quick.ask("lesson", { lesson, table: 0 });
      this.edited = false;
    }
    return this.view;
  }

  private async firstPagesWork(): Promise<Work> {
    const { boards, table, seats, edited } = load("maker") ?? {
      boards: [this.first],
      table: 0,
      seats: firstPlayers,
      edited: false,
    };
    return { text: await quick.ask("gather", { boards, players: seats }), table, edited };
  }
}

async function revised(view: LessonView, revision: Revision): Promise<LessonView> {
  const board = structuredClone(view.Board);
  const order = structuredClone(view.Order);
  revision(board, order);
  const ifChanged = <T>(now: T, before: T) => (JSON.stringify(now) === JSON.stringify(before) ? undefined : now);
  const changes = { board: ifChanged(board, view.Board), order: ifChanged(order, view.Order) };
  return quick.ask("revise", { lesson: view.Lesson, table: view.Table, ...changes });
}

async function withPlayers(view: LessonView, players: number): Promise<LessonView> {
  if (players === view.Order.Players) return view;
  return revised(view, (_board, order) => {
    order.Players = players;
  });
}
