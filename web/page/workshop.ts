// The maker's screen: what it shows of the lesson, and its buttons and keys.

import type { Board } from "./board";
import { guarded, isAnyDialogOpen, onClick, show } from "./dialogs";
import { create, element, input, numberIn } from "./dom";
import { download } from "./download";
import { writingOn } from "./edits";
import { quick } from "./engine";
import { showFigures } from "./figures";
import { limitFields } from "./limits";
import { isLesson, type Maker } from "./make";
import { tell } from "./notice";
import { offerOrder, setUpOrder } from "./order";
import { Printer } from "./printer";
import type { LessonView, Menu } from "./protocol";
import { readRules, showRules } from "./rules";
import { Stage } from "./stage";
import { fileNameOf } from "./text";
import { Tools } from "./tools";
import { say } from "./words";

async function editSettings(maker: Maker): Promise<void> {
  const view = await maker.current();
  const { size, columns, seconds_per_turn, rules } = view.Board;
  input("board-name").value = view.Order.Title;
  input("board-size").value = String(size);
  input("board-columns").value = String(columns ?? "");
  input("board-seconds").value = String(seconds_per_turn ?? "");
  element("settings-reach").hidden = view.Order.Tables < 2;
  showRules(element("board-rules"), rules);
  const shownRules = JSON.stringify(readRules(element("board-rules"), rules));
  await show("settings-dialog", () =>
    maker.edit((board, order) => {
      board.size = numberIn("board-size");
      board.columns = numberIn("board-columns") || undefined;
      board.seconds_per_turn = numberIn("board-seconds") || undefined;
      board.rules = readRules(element("board-rules"), rules);
      order.Title = input("board-name").value.trim();
      if (board.seconds_per_turn !== seconds_per_turn) order.Seconds = numberIn("board-seconds");
      if (JSON.stringify(board.rules) !== shownRules) order.Rules = board.rules;
    }),
  );
}

async function downloadBoard({ Board }: LessonView): Promise<void> {
  await download(fileNameOf(Board.name ?? "", "snakes-board", ".yaml"), await quick.ask("yaml", { board: Board }));
}

async function downloadAll(view: LessonView): Promise<void> {
  if (!isLesson(view)) return downloadBoard(view);
  const name = fileNameOf(view.Order.Title, "snakes", ".lesson");
  await download(name, view.Lesson);
  tell(say("page.saved_lesson", name));
}

function showControls(maker: Maker, view: LessonView): void {
  const { Tables, Players, Questions } = view.Order;
  const tables = element<HTMLSelectElement>("table");
  const optionOf = (_: unknown, table: number) => new Option(say("sheet.table", table + 1));
  if (tables.length !== Tables) tables.replaceChildren(...Array.from({ length: Tables }, optionOf));
  tables.selectedIndex = view.Table;
  tables.hidden = Tables < 2;
  input("undo-edit").disabled = !maker.history.next("back");
  input("redo-edit").disabled = !maker.history.next("forward");
  input("make-seats").value = String(Players);
  element("make").classList.toggle("lesson", isLesson(view));
  element("order").textContent = isLesson(view) ? say("page.new_lesson") : say("page.first_lesson");
  element("lesson-count").textContent = say("page.lesson_has", say("has.questions", Questions.length), say("has.tables", Tables));
  element("lesson-notes").replaceChildren(...view.Notes.map((note) => create("small", {}, note)));
}

function describe(view: LessonView, cell: number): string {
  const { text, picture } = writingOn(view.Board, cell);
  const parts = [say("page.cell", cell), view.Drawing.Entities[cell], picture && say("page.has_picture"), text];
  return parts.filter(Boolean).join(say("list.comma"));
}

function setUpKeys(maker: Maker, tools: Tools): void {
  addEventListener(
    "keydown",
    guarded((event: KeyboardEvent) => {
      if (element("make").hidden || isAnyDialogOpen()) return;
      if (event.key === "Escape") return tools.awaitCell();
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isShortcut || !["Z", "Y"].includes(letter)) return;
      event.preventDefault();
      const isRedo = letter === "Y" || event.shiftKey;
      return maker.go(isRedo ? "forward" : "back");
    }),
  );
}

function setUpStarts(maker: Maker, menu: Menu, openText: (text: string) => Promise<void>): void {
  const blank = { size: 50, columns: 10, snakes: {}, ladders: {} };
  const starts: Board[] = [...menu.Boards, blank];
  const buttonOf = (board: Board, i: number) =>
    create("button", { value: String(i), formNoValidate: true }, `${menu.Names[i] ?? say("page.blank")} (${board.size})`);
  element("starts").replaceChildren(...starts.map(buttonOf));
  onClick("start-from", () =>
    show("start-dialog", (choice) => {
      const board = starts[Number(choice)];
      return board ? maker.replaceWithBoard(board, "file") : openText(input("pasted").value);
    }),
  );
}

export function setUpWorkshop(maker: Maker, menu: Menu, openText: (text: string) => Promise<void>): void {
  const stage = new Stage(element("make-stage"));
  const tools = new Tools(maker, stage);
  const printer = new Printer(maker);
  let shown: LessonView | undefined;
  maker.onShown = (view) => {
    showControls(maker, view);
    if (view === shown) return;
    const news = view.Notes.filter((note) => !shown?.Notes.includes(note));
    if (shown && !element("make").hidden) tell(news.join("\n")); // what the last notice offered was for the board as it was
    const hasSameCells = view.Table === shown?.Table && view.Board.size === shown.Board.size;
    if (!hasSameCells) tools.awaitCell(); // otherwise the next edit may be begun before the last is drawn
    shown = view;
    stage.show(view.Drawing);
    tools.grid.show((cell) => describe(view, cell));
    void showFigures(view.Board, view.Order.Players);
    printer.prepare(view);
  };
  setUpKeys(maker, tools);
  setUpStarts(maker, menu, openText);
  setUpOrder();
  limitFields();
  onClick("order", () => offerOrder(maker, "new"));
  onClick("change-lesson", () => offerOrder(maker, "change"));
  onClick("settings", () => editSettings(maker));
  onClick("undo-edit", () => maker.go("back"));
  onClick("redo-edit", () => maker.go("forward"));
  onClick("save-board", () => maker.save(downloadAll));
  onClick("save-table", async () => downloadBoard(await maker.current()));
  element("table").onchange = guarded(() => maker.showTable(element<HTMLSelectElement>("table").selectedIndex));
  input("make-seats").onchange = guarded(async () => {
    if (input("make-seats").reportValidity()) await maker.setPlayers(numberIn("make-seats"));
  });
}
