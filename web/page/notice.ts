// A message beside the board, which goes away once there has been time to read it.

import { element } from "./dom";
import { noticeTime } from "./text";

/** A way out of a refusal, or something more to do. */
export interface Remedy {
  label: string;
  take(): unknown;
}

/** A refusal that comes with a way out. */
export class Remediable extends Error {
  constructor(
    message: string,
    readonly remedy: Remedy,
  ) {
    super(message);
  }
}

let timer = 0;

/** It stands in the panel of the screen in view, so it never lies on the board. */
export function placeNotice(): void {
  document.querySelector("main:not([hidden]) aside")?.append(element("notice"));
}

/** With no text, it takes the notice away. */
export function tell(text: string, remedy?: Remedy): void {
  const notice = element("notice");
  element("notice-text").textContent = text;
  element("notice-offer").textContent = remedy?.label ?? "";
  element("notice-offer").hidden = !remedy;
  element("notice-offer").onclick = () => {
    tell("");
    remedy?.take();
  };
  notice.hidden = text === "";
  const goAway = () => {
    const isBeingUsed = notice.matches(":focus-within") || (notice.matches(":hover") && matchMedia("(hover: hover)").matches);
    const isUnseen = document.hidden || document.querySelector("dialog[open]") !== null;
    if (isBeingUsed || isUnseen) timer = setTimeout(goAway, noticeTime("", false));
    else notice.hidden = true;
  };
  clearTimeout(timer);
  if (text !== "") timer = setTimeout(goAway, noticeTime(text, remedy !== undefined));
}
