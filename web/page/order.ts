// The form that makes a lesson, or changes the one in hand.

import type { Rules } from "./board";
import { patiently, show } from "./dialogs";
import { element, input, numberIn } from "./dom";
import { freshSeed, Refused } from "./engine";
import { isLesson, type Maker } from "./make";
import { Remediable } from "./notice";
import { type LessonView, type Order, usualOrder } from "./protocol";
import { questionsToOrder, resumeSource, type Source, setUpQuestions, sourceToKeep, startFrom } from "./questions";
import { keptQuestions } from "./rows";
import { readRules, showRules } from "./rules";
import { areAllShort } from "./text";
import { language, offerLanguages, say } from "./words";

type Purpose = "new" | "change";

/** An open form, as it is kept over a reload. */
export interface Draft {
  purpose: Purpose;
  source: Source;
  order: Order;
}

const numbers = {
  Players: "order-seats",
  Tables: "order-tables",
  Minutes: "order-minutes",
  Seconds: "order-seconds",
  Size: "order-size",
} as const;
const switches = { OnJumps: "order-jumps", Fill: "order-fill", Shuffle: "order-shuffle", Cards: "order-cards" } as const;

const entries = <Key extends string>(ids: Record<Key, string>) => Object.entries(ids) as [Key, string][];

const usual = { ...usualOrder, Size: 0, OnJumps: true, Fill: false, Shuffle: false, Cards: false };

/** It is undefined while the form is fresh. */
let purpose: Purpose | undefined;
/** The rules that the form began with, some of which it may have no field for. */
let rules: Rules = {};
/** What the form held, but for the words, when it was filled in from the lesson in hand. */
let shapeOfLesson = "";
let lessonInForm = "";
/** Until the user decides, short prompts fill the board in a mixed order, as young children need. */
let followsQuestions = true;

function fill(order: Order): void {
  input("order-title").value = order.Title;
  offerLanguages(element("order-language"), order.Language);
  for (const [key, id] of entries(numbers)) input(id).value = String(order[key] || usual[key] || "");
  for (const [key, id] of entries(switches)) input(id).checked = order[key];
  rules = order.Rules;
  showRules(element("order-rules"), rules);
}

function read(): Order {
  const wording = { Title: input("order-title").value.trim(), Language: input("order-language").value };
  const order = { ...usual, ...wording, Questions: keptQuestions(), Rules: {} };
  for (const [key, id] of entries(numbers)) order[key] = numberIn(id);
  for (const [key, id] of entries(switches)) order[key] = input(id).checked;
  return { ...order, Rules: readRules(element("order-rules"), rules) };
}

const shapeOf = (order: Order): string =>
  JSON.stringify({ ...order, Title: "", Language: "", Cards: false, Questions: order.Questions.length });

const keepsBoards = (): boolean => purpose === "change" && shapeOf(read()) === shapeOfLesson;

function followForm(): void {
  if (followsQuestions) {
    const isForYoungChildren = areAllShort(keptQuestions().map(({ Ask }) => Ask));
    input(switches.Fill).checked = isForYoungChildren;
    input(switches.Shuffle).checked = isForYoungChildren;
  }
  const otherwise = purpose === "change" ? say("page.make_new_boards") : say("page.make_it");
  element("order-make").textContent = keepsBoards() ? say("page.save_corrections") : otherwise;
  element("order-anew").hidden = !keepsBoards();
}

/** A new lesson is for the same class as the last, with other questions. */
function firstOrder(view: LessonView): Order {
  const { Players, Tables, Minutes, Seconds, Language, Rules } = view.Order;
  const sameClass = Minutes > 0 ? { Players, Tables, Minutes, Seconds } : {};
  const { start: _, ...rulesForAnyBoard } = Rules;
  return { ...usual, ...sameClass, Title: "", Language: Language || language, Questions: [], Rules: rulesForAnyBoard };
}

/** The form keeps what it holds until that is used, or the lesson that it would change is another. */
async function prepare(view: LessonView, wanted: Purpose): Promise<void> {
  const isStillGood = wanted === purpose && (wanted === "new" || view.Lesson === lessonInForm);
  if (isStillGood) return;
  lessonInForm = view.Lesson;
  if (wanted === "change") {
    await startFrom({ name: say("page.these_questions"), Questions: view.Order.Questions });
    fill(view.Order);
    shapeOfLesson = shapeOf({ ...read(), Questions: view.Order.Questions });
  } else {
    await startFrom();
    fill(firstOrder(view));
  }
  followsQuestions = wanted === "new";
  purpose = wanted;
  element("order-heading").textContent = wanted === "change" ? say("page.change_lesson") : say("page.make_lesson");
}

async function make(maker: Maker, order: Order, stop: AbortSignal): Promise<void> {
  const seed = freshSeed();
  const lesson = await patiently(say("page.looking_for_boards"), (engine) => engine.ask("order", { order, seed })).catch(
    offerAnotherTime,
  );
  await (purpose === "new" ? maker.confirmReplacing() : maker.confirmNewBoards());
  stop.throwIfAborted();
  await maker.replace(lesson, "order");
}

function offerAnotherTime(cause: unknown): never {
  if (!(cause instanceof Refused)) throw cause;
  const minutes = cause.fault.Field === "minutes" ? cause.fault.Value : 0;
  if (minutes === 0) throw cause;
  const take = () => {
    input(numbers.Minutes).value = String(minutes);
    element("order-make").click();
  };
  throw new Remediable(cause.message, { label: say("page.make_it_for", minutes), take });
}

async function accept(maker: Maker, choice: string, stop: AbortSignal): Promise<void> {
  await questionsToOrder();
  stop.throwIfAborted();
  const order = read();
  if (keepsBoards() && choice !== "anew") {
    const { Title, Language, Questions, Cards } = order;
    await maker.edit((_board, old) => Object.assign(old, { Title, Language, Questions, Cards }));
  } else {
    await make(maker, order, stop);
  }
  if (purpose === "new") input("order-questions").value = "";
  purpose = undefined;
}

/** Shows the form. What is to be done once it shows, such as reading a file, does not wait for it to close. */
export async function offerOrder(maker: Maker, wanted: Purpose, onceShown?: () => Promise<void>): Promise<void> {
  const view = await maker.current();
  const dialog = element<HTMLDialogElement>("order-dialog");
  if (!dialog.open) {
    await prepare(view, isLesson(view) ? wanted : "new");
    followForm();
    if (!dialog.open) void show("order-dialog", (choice, stop) => accept(maker, choice, stop));
  }
  await onceShown?.();
}

export function draftToKeep(): Draft | undefined {
  const isOpen = element<HTMLDialogElement>("order-dialog").open;
  return isOpen && purpose ? { purpose, source: sourceToKeep(), order: { ...read(), Questions: [] } } : undefined;
}

export function resumeDraft(maker: Maker, draft: Draft): Promise<void> {
  return offerOrder(maker, draft.purpose, async () => {
    followsQuestions = false;
    await resumeSource(draft.source);
    fill(draft.order);
    followForm();
  });
}

export function setUpOrder(): void {
  setUpQuestions(followForm);
  const dialog = element("order-dialog");
  dialog.addEventListener("input", (event) => {
    const isDecided = event.target === input(switches.Fill) || event.target === input(switches.Shuffle);
    followsQuestions &&= !isDecided;
    followForm();
  });
  dialog.querySelector(".cancel")?.addEventListener("click", () => {
    lessonInForm = ""; // Escape may be a slip, but this is meant
  });
  dialog.addEventListener("invalid", () => element("order-more").setAttribute("open", ""), { capture: true });
}
