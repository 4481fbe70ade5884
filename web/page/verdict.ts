// The dialog that puts a question to a player.

import { showPicture } from "./album";
import { onClick, show } from "./dialogs";
import { create, element, shrinkToFit, withNames } from "./dom";
import { quick } from "./engine";
import { change } from "./game";
import { showMore } from "./panel";
import type { View } from "./protocol";
import { sound } from "./sound";
import { isEmoji, splitOptions } from "./text";

/** On an upright screen the dialog ends above Roll, so that a finger that goes on tapping there answers nothing. */
export function fitQuestion(): void {
  element("question").style.setProperty("--above-roll", `${element("roll").getBoundingClientRect().top}px`);
  const leastScale = 0.2;
  shrinkToFit(element("question-box"), leastScale);
}

/** The question goes on waiting if the dialog is closed with no verdict. */
export async function putQuestion(view: View): Promise<void> {
  if (!view.Question) return;
  const { stem, options } = splitOptions(view.Question.Ask);
  const answer = element("answer");
  element("question-for").replaceChildren(...withNames(view.Heading, view.Players));
  element("question-text").textContent = stem;
  element("question-text").classList.toggle("emoji", isEmoji(stem));
  void showPicture(element("question-picture"), view.Question.Picture);
  element("question-options").replaceChildren(...options.map((option) => create("li", {}, option)));
  answer.textContent = view.Question.Answer;
  answer.classList.add("covered"); // it takes up its room from the first, so nothing moves when it is shown
  element("reveal").hidden = view.Question.Answer === "";
  onClick("reveal", () => {
    answer.classList.remove("covered");
    answer.focus();
  });
  showMore(false);
  const closed = show("question");
  fitQuestion();
  sound("question");
  const verdict = await closed;
  if (verdict === "") return;
  sound(verdict === "right" ? "right" : "wrong");
  await change((save) => quick.ask("answer", { save, player: view.Player, right: verdict === "right" }));
}
