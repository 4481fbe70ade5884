// The form for the dice and the house rules. Its fields are named by the keys of a board file,
// but one list holds both dice and choose_dice, as a game has only one of the two.

import type { Rules } from "./board";
import { guarded } from "./dialogs";
import { element } from "./dom";
import { quick } from "./engine";
import { say } from "./words";

const fields = (root: HTMLElement) => root.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select");

export function showRules(root: HTMLElement, rules: Rules = {}): void {
  root.replaceChildren(element<HTMLTemplateElement>("rules-form").content.cloneNode(true));
  for (const field of fields(root)) {
    const chosen = field.name === "dice" ? rules.choose_dice : undefined;
    const value = String(chosen ?? rules[field.name] ?? "");
    if (field instanceof HTMLInputElement) {
      field.checked = value === "true";
      continue;
    }
    const group = chosen ? field.querySelector(".to-choose") : field;
    if (![...field.options].some((option) => option.value === value)) group?.append(new Option(value, value));
    field.value = value;
  }
  const followDice = guarded(() => nameRolls(root));
  listOf(root, "dice").onchange = followDice;
  void followDice();
}

const listOf = (root: HTMLElement, name: string) => root.querySelector(`[name=${name}]`) as HTMLSelectElement;

/** Words the rules for the dice that are chosen: with two, the roll that earns another is 12. */
async function nameRolls(root: HTMLElement): Promise<void> {
  const { dice, choose_dice } = readRules(root);
  const rules: Rules = {};
  if (dice) rules.dice = dice;
  if (choose_dice) rules.choose_dice = choose_dice;
  const { Lowest, Highest } = await quick.ask("dice", { rules });
  root.querySelector(".six-again")?.replaceChildren(choose_dice ? say("page.top_again") : say("page.six_again", Highest));
  root.querySelector(".third-six")?.replaceChildren(choose_dice ? say("page.third_top") : say("page.third_six", Highest));
  const enterOn = listOf(root, "enter_on");
  const chosen = enterOn.value;
  const rolls = new Set([String(Lowest), String(Highest), chosen].filter(Boolean));
  enterOn.replaceChildren(
    new Option(say("page.any_roll"), ""),
    ...[...rolls].map((roll) => new Option(say("page.a_roll_of", roll), roll)),
  );
  enterOn.value = chosen;
}

/** Rules that the form has no field for stay as they were. */
export function readRules(root: HTMLElement, before: Rules = {}): Rules {
  const rules = { ...before };
  for (const field of fields(root)) {
    const value = field instanceof HTMLInputElement ? field.checked : field.value;
    if (value) rules[field.name] = value;
    else delete rules[field.name];
  }
  delete rules.choose_dice;
  if (root.querySelector(".to-choose :checked")) {
    rules.choose_dice = listOf(root, "dice").value;
    delete rules.dice;
  }
  return rules;
}
