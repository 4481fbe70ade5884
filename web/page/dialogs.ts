// Messages, questions to the user, and the sign of long work.

import { create, element } from "./dom";
import { Engine, Refused, Stopped } from "./engine";
import { Remediable, tell } from "./notice";
import { wholeNumber } from "./text";
import { say } from "./words";

export const sentence = (text: string): string => text.replace(/^\p{Ll}(?=[\p{Ll}'’]* )/u, (letter) => letter.toUpperCase());

export const reasonOf = (cause: unknown): string => sentence(cause instanceof Error ? cause.message : String(cause));

export function tellFault(cause: unknown): void {
  if (!(cause instanceof Stopped)) tell(reasonOf(cause), cause instanceof Remediable ? cause.remedy : undefined);
}

/** Wraps a handler, so that a failure is shown. */
export function guarded<Args extends unknown[]>(action: (...args: Args) => unknown): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (cause) {
      tellFault(cause);
    }
  };
}

export function onClick(id: string, action: () => unknown): void {
  element(id).onclick = guarded(action);
}

/** Brings a field into view, even from a folded part, and selects what is in it. */
function pointAt(field?: HTMLInputElement): void {
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  field?.select();
  field?.scrollIntoView({ block: "center" });
}

const fieldsNamed = (form: ParentNode, name: string) => [...form.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)];

/** Reads the fields of one name as whole numbers, and refuses the first that is none. */
export function numbersIn(form: ParentNode, name: string, ifEmpty?: number): number[] {
  return fieldsNamed(form, name).map((field, index) => {
    const number = field.value.trim() === "" ? ifEmpty : wholeNumber(field.value);
    if (number === undefined) throw new Refused({ Text: say("page.not_a_number"), Field: name, Index: index, Value: 0 });
    return number;
  });
}

export function showFault(dialog: HTMLDialogElement, cause: unknown): void {
  const fault = dialog.querySelector(".fault");
  fault?.replaceChildren(cause instanceof Stopped ? "" : reasonOf(cause));
  if (cause instanceof Refused) pointAt(fieldsNamed(dialog, cause.fault.Field)[cause.fault.Index]);
  if (cause instanceof Remediable) {
    fault?.append(create("button", { type: "button", onclick: cause.remedy.take }, cause.remedy.label));
  }
}

/**
 * Shows a dialog, and gives the value of the button that closed it, or "" if it was cancelled.
 * If `accept` fails, the dialog stays open with the reason, so nothing typed is lost.
 * Escape or Cancel meanwhile stops any long work, and raises its signal.
 */
export function show(id: string, accept?: (choice: string, stop: AbortSignal) => Promise<unknown>): Promise<string> {
  const dialog = element<HTMLDialogElement>(id);
  let accepting: AbortController | undefined;
  const stop = () => {
    if (accepting) background.stop();
    accepting?.abort(new Stopped());
  };
  dialog.querySelector(".fault")?.replaceChildren();
  dialog.classList.remove("typed-in");
  dialog.oninput = (event) => {
    const isTyping = Boolean((event as InputEvent).inputType);
    if (isTyping) dialog.classList.add("typed-in");
  };
  dialog.showModal();
  return new Promise((resolve) => {
    const finish = (choice: string) => {
      dialog.close();
      resolve(choice);
    };
    dialog.oncancel = (event) => {
      if (event.target !== dialog || !accepting) return;
      event.preventDefault();
      stop();
    };
    dialog.onclose = () => {
      if (dialog.open) return;
      stop();
      resolve("");
    };
    for (const button of dialog.querySelectorAll<HTMLElement>(".cancel")) button.onclick = () => finish("");
    dialog.onsubmit = async (event) => {
      event.preventDefault();
      if (accepting) return;
      const choice = (event.submitter as HTMLButtonElement | null)?.value || "yes";
      try {
        accepting = new AbortController();
        await accept?.(choice, accepting.signal);
        finish(choice);
      } catch (cause) {
        showFault(dialog, cause);
      } finally {
        accepting = undefined;
      }
    };
  });
}

export const isAnyDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

/** Goes on only if the user agrees to lose something. */
export async function confirmLoss(text: string, agreement = say("page.replace")): Promise<void> {
  element("confirm-text").textContent = text;
  element("confirm-yes").textContent = agreement;
  const choice = await show("confirm");
  if (choice === "") throw new Stopped();
}

const background = new Engine();

/** Runs work that may be long. After a moment it shows how long it has taken, and a way to stop. */
export async function patiently<T>(what: string, work: (engine: Engine) => Promise<T>): Promise<T> {
  const dialog = element<HTMLDialogElement>("busy");
  const aMoment = 400;
  const begun = Date.now();
  let isRunning = true;
  const offerToStop = async () => {
    await show("busy");
    if (isRunning) background.stop();
  };
  const timer = setInterval(() => {
    element("busy-text").textContent = say("page.working", what, Math.round((Date.now() - begun) / 1000));
    if (!dialog.open) void offerToStop();
  }, aMoment);
  try {
    return await work(background);
  } finally {
    isRunning = false;
    clearInterval(timer);
    dialog.close();
  }
}
