// Messages, questions to the user, and the sign of long work.

import { element } from "./dom";
import { Engine, Stopped } from "./engine";

export const sentence = (text: string): string => text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());

export const reasonOf = (cause: unknown): string => sentence(cause instanceof Error ? cause.message : String(cause));

export function tell(text: string): void {
  element("notice-text").textContent = text;
  element("notice").hidden = text === "";
}

/** Wraps a handler, so that a failure is shown. */
export function guarded<Args extends unknown[]>(action: (...args: Args) => unknown): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (cause) {
      if (!(cause instanceof Stopped)) tell(reasonOf(cause));
    }
  };
}

export function onClick(id: string, action: () => unknown): void {
  element(id).onclick = guarded(action);
}

/**
 * Shows a dialog, and gives the value of the button that closed it, or "" if it was cancelled.
 * If `accept` fails, the dialog stays open with the reason, so nothing typed is lost.
 */
export function show(id: string, accept?: (choice: string) => Promise<unknown>): Promise<string> {
  const dialog = element<HTMLDialogElement>(id);
  const fault = dialog.querySelector(".fault") ?? document.createElement("p");
  fault.textContent = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const finish = (choice: string) => {
      dialog.close();
      resolve(choice);
    };
    dialog.onclose = () => dialog.open || resolve("");
    for (const button of dialog.querySelectorAll<HTMLElement>(".cancel")) button.onclick = () => finish("");
    dialog.onsubmit = async (event) => {
      event.preventDefault();
      const choice = (event.submitter as HTMLButtonElement | null)?.value || "yes";
      try {
        await accept?.(choice);
        finish(choice);
      } catch (cause) {
        fault.textContent = cause instanceof Stopped ? "" : reasonOf(cause);
        fault.scrollIntoView({ block: "nearest" });
      }
    };
  });
}

/** Goes on only if the user agrees to lose something. */
export async function confirmLoss(text: string): Promise<void> {
  element("confirm-text").textContent = text;
  if (!(await show("confirm"))) throw new Stopped();
}

const background = new Engine();

/** Runs work that may be long. After a moment it shows how long it has taken, and a way to stop. */
export async function patiently<T>(what: string, work: (engine: Engine) => Promise<T>): Promise<T> {
  const dialog = element<HTMLDialogElement>("busy");
  const begun = Date.now();
  const timer = setInterval(() => {
    element("busy-text").textContent = `${what}… ${Math.round((Date.now() - begun) / 1000)} s`;
    if (!dialog.open) void show("busy").then(() => running && background.stop());
  }, 400);
  let running = true;
  try {
    return await work(background);
  } finally {
    running = false;
    clearInterval(timer);
    dialog.close();
  }
}
