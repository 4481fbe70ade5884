// The maker's buttons: where a board comes from, its settings, and where it goes.

import type { Board } from "./board";
import { guarded, onClick, patiently, show } from "./dialogs";
import { create, download, element, input, parsePicture } from "./dom";
import { quick } from "./engine";
import { Maker } from "./make";
import { questionsToOrder, setUpQuestions } from "./questions";
import { readRules, showRules } from "./rules";
import { awaitCell, useTool } from "./tools";

const number = (id: string): number => Number(input(id).value);

async function order(maker: Maker): Promise<void> {
  const questions = await questionsToOrder();
  const request = {
    board: maker.board,
    name: input("order-title").value,
    seats: number("order-seats"),
    tables: number("order-tables"),
    minutes: number("order-minutes"),
    seconds: number("order-seconds"),
    questions,
    seed: Math.floor(Math.random() * 2 ** 53),
  };
  const made = await patiently("Looking for boards", (engine) => engine.ask("order", request));
  const boards = made.Boards.map((board) => ({ ...board, name: board.name ?? (request.name || undefined) }));
  await maker.replace(boards, request.seats, true);
}

function editSettings(maker: Maker): Promise<string> {
  const { name, size, columns, seconds_per_turn, rules } = maker.board;
  input("board-name").value = name ?? "";
  input("board-size").value = String(size);
  input("board-columns").value = String(columns ?? "");
  input("board-seconds").value = String(seconds_per_turn ?? "");
  showRules(element("board-rules"), rules);
  return show("settings-dialog", () =>
    maker.edit((board) => {
      board.name = input("board-name").value || undefined;
      board.size = number("board-size");
      board.columns = number("board-columns") || undefined;
      board.seconds_per_turn = number("board-seconds") || undefined;
      board.rules = readRules(element("board-rules"), rules);
    }),
  );
}

async function layOutSheets(maker: Maker, classSet: boolean): Promise<void> {
  const paper = input("paper").value;
  const boards = classSet ? maker.work.boards : [maker.board];
  const request = { boards, seats: maker.work.seats, paper, lowInk: input("low-ink").checked, classSet };
  const pages = await patiently("Drawing the pages", (engine) => engine.ask("print", request));
  element("sheets").replaceChildren(
    ...pages.map((svg) => {
      const picture = parsePicture(svg);
      const side = (name: string) => Number.parseFloat(picture.getAttribute(name) ?? "");
      const sheet = create("div", {}, picture);
      sheet.style.setProperty("page", side("width") > side("height") ? `${paper}-wide` : paper);
      return sheet;
    }),
  );
}

export function setUpWorkshop(builtins: Board[], open: (name: string, file: Blob) => Promise<void>): Maker {
  const blank: Board = { size: 50, columns: 10, snakes: {}, ladders: {} };
  const maker: Maker = new Maker(
    builtins[0] ?? blank,
    guarded((cell, dragged) => useTool(maker, cell, dragged)),
  );
  element("tools").onchange = () => awaitCell(maker);
  awaitCell(maker);
  element("starts").replaceChildren(
    ...[...builtins, blank].map((board, i) =>
      create("button", { value: String(i), formNoValidate: true }, `${board.name ?? "blank"} (${board.size})`),
    ),
  );
  onClick("start-from", () =>
    show("start-dialog", (choice) =>
      choice === "pasted"
        ? open("the pasted text", new Blob([input("pasted").value]))
        : maker.replace([builtins[Number(choice)] ?? blank]),
    ),
  );
  setUpQuestions();
  onClick("order", () => show("order-dialog", () => order(maker)));
  onClick("settings", () => editSettings(maker));
  onClick("undo-edit", () => maker.undo());
  onClick("print", async () => (await show("print-dialog", (choice) => layOutSheets(maker, choice === "set"))) && print());
  onClick("save-board", async () => {
    download("snakes-board.yaml", await quick.ask("yaml", { board: maker.board }));
    await maker.update((work) => ({ ...work, edited: work.edited && work.boards.length > 1 }));
  });
  const table = element<HTMLSelectElement>("table");
  table.onchange = guarded(() => {
    const chosen = table.selectedIndex; // an update that is under way sets the list back
    return maker.update((work) => ({ ...work, table: chosen }));
  });
  input("make-seats").onchange = guarded(
    () => input("make-seats").reportValidity() && maker.update((work) => ({ ...work, seats: number("make-seats") })),
  );
  addEventListener("afterprint", () => element("sheets").replaceChildren());
  return maker;
}
