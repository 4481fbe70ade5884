// The sheets to print. The browser's own Print cannot wait for the engine, so they are drawn ahead after each change.

import { showPicturesIn } from "./album";
import { guarded, isAnyDialogOpen, onClick, patiently, reasonOf, show } from "./dialogs";
import { create, element, input, parsePicture } from "./dom";
import { bytesOf, Engine } from "./engine";
import { isLesson, type Maker } from "./make";
import { tell } from "./notice";
import type { LessonView, Operations } from "./protocol";
import { load, store } from "./store";
import { offerLanguages, say } from "./words";

type Job = Operations["print"][0];

/** What was drawn for a job, or else why nothing was. */
interface Drawn {
  job: string;
  pages: string[];
  fault?: string;
}

/** Every page has a blank margin. Without the one at its foot, it also fits where a browser adds margins of its own. */
function sheetOf(svg: string): HTMLElement {
  const blankFoot = 32; // points
  const picture = parsePicture(svg);
  const [, , width = 0, height = 0] = (picture.getAttribute("viewBox") ?? "").split(" ").map(Number);
  picture.setAttribute("viewBox", `0 0 ${width} ${height - blankFoot}`);
  picture.removeAttribute("width");
  picture.removeAttribute("height");
  return create("div", {}, picture);
}

const localPaper = (): string => (/^(en-US|en-CA|es-MX|es-US|fr-CA)$/.test(navigator.language) ? "letter" : "a4");

export class Printer {
  private readonly engine = new Engine();
  private view?: LessonView;
  private isWhole = false;
  private font = { name: "", bytes: new Uint8Array(), face: undefined as FontFace | undefined };
  private drawn?: Drawn;
  private laidOut?: Drawn;
  private picturesShown = Promise.resolve();
  private timer = 0;

  constructor(private readonly maker: Maker) {
    input("paper").value = load("paper") ?? localPaper();
    this.setPaper();
    element("print-dialog").onchange = () => {
      store("paper", input("paper").value);
      this.setPaper();
      this.drawSoon();
    };
    input("print-language").onchange = guarded(() => this.setLanguage(input("print-language").value));
    onClick("print", () => this.offer());
    onClick("font-choose", () => (this.font.face ? this.useFont() : input("font-file").click()));
    input("font-file").onchange = () => this.useFont(input("font-file").files?.[0]);
    addEventListener("beforeprint", () => {
      if (!element("make").hidden) this.layOut();
    });
    addEventListener("keydown", (event) => {
      const isPrint = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "p";
      if (!isPrint || element("make").hidden || isAnyDialogOpen()) return;
      event.preventDefault();
      void guarded(() => this.offer())();
    });
  }

  prepare(view: LessonView): void {
    if (view.Lesson !== this.view?.Lesson) {
      this.isWhole = isLesson(view);
      element("print-count").textContent = "";
    }
    this.view = view;
    this.drawSoon();
  }

  private setLanguage(Language: string): Promise<void> {
    return this.maker.edit((_board, order) => Object.assign(order, { Language }));
  }

  private setPaper(): void {
    element("page-size").textContent = `@page { size: ${input("paper").value} portrait; margin: 0 }`;
  }

  private get job(): Job {
    const table = this.isWhole ? 0 : (this.view?.Table ?? 0);
    const looks = { paper: input("paper").value, lowInk: input("low-ink").checked };
    return { lesson: this.view?.Lesson ?? "", table, isWhole: this.isWhole, ...looks };
  }

  private get jobName(): string {
    return JSON.stringify([this.job, this.font.name]);
  }

  private drawSoon(): void {
    const pauseInEditing = 400;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const isDrawn = this.drawn?.job === this.jobName;
      if (!isDrawn) this.draw(this.engine).catch(() => {}); // the reason is kept, to be printed
    }, pauseInEditing);
  }

  /** Gives the reason for any cards that were not ordered. */
  private async draw(engine: Engine): Promise<string> {
    const job = this.jobName;
    const keep = (drawn: Drawn) => {
      if (job !== this.jobName) return;
      this.drawn = drawn;
      if (this.isWhole) element("print-count").textContent = drawn.fault ? "" : say("page.pages", drawn.pages.length);
    };
    try {
      const { Pages, Note } = await engine.ask("print", this.job, this.font.bytes);
      keep({ job, pages: Pages });
      const hasPictures = Pages.some((page) => page.includes("<image"));
      if (job === this.jobName && hasPictures) this.layOut(); // pictures take a moment to load
      return Note;
    } catch (cause) {
      keep({ job, pages: [], fault: reasonOf(cause) });
      throw cause;
    }
  }

  /** The sheets stay until the next print, as a browser may say that it has done long before it has. */
  private layOut(): void {
    const drawn = this.drawn?.job === this.jobName ? this.drawn : undefined;
    if (drawn && drawn === this.laidOut) return;
    this.laidOut = drawn;
    const sheets = drawn?.pages.length ? drawn.pages.map(sheetOf) : [create("p", {}, drawn?.fault || say("page.not_drawn_yet"))];
    element("sheets").replaceChildren(...sheets);
    this.picturesShown = showPicturesIn(element("sheets"));
  }

  private async offer(): Promise<void> {
    const view = await this.maker.current();
    element("print-dialog").classList.toggle("lesson", isLesson(view));
    element("print-set").textContent = isLesson(view) ? say("page.print_lesson") : say("page.print_with_counters");
    offerLanguages(element("print-language"), view.Order.Language);
    let note = "";
    const choice = await show("print-dialog", async (choice) => {
      await this.maker.current(); // a change of language may be on its way
      this.isWhole = choice === "set";
      note = await patiently(say("page.drawing_pages"), (engine) => this.draw(engine));
    });
    if (choice === "") return this.drawSoon();
    if (note !== "" && !view.Notes.includes(note)) tell(note);
    this.layOut();
    await this.picturesShown;
    print();
  }

  /** With no file, it goes back to the usual font. */
  private async useFont(file?: File): Promise<void> {
    const fault = element("print-fault");
    try {
      const bytes = file ? await bytesOf(file) : new Uint8Array();
      const face = file && (await new FontFace("Own", bytes).load());
      if (this.font.face) document.fonts.delete(this.font.face);
      if (face) document.fonts.add(face);
      this.font = { name: file ? `${file.name} ${file.lastModified}` : "", bytes, face };
      element("font-name").textContent = file?.name ?? "";
      element("font-choose").textContent = file ? say("page.usual_font") : say("page.use_my_own_font");
      element("sheets").classList.toggle("own-font", file !== undefined);
      fault.textContent = "";
    } catch {
      fault.textContent = say("page.not_a_font");
    }
    input("font-file").value = "";
    this.drawSoon();
  }
}
