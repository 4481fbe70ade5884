// The form for the dice and the house rules. Its fields are named by the keys of a board file.

import type { Rules } from "./board";
import { guarded } from "./dialogs";
import { element } from "./dom";
import { quick } from "./engine";
import { words } from "./words";

const fields = (root: HTMLElement) => root.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select");

export function showRules(root: HTMLElement, rules: Rules = {}): void {
  root.replaceChildren(element<HTMLTemplateElement>("rules-form").content.cloneNode(true));
  for (const field of fields(root)) {
    const value = String(rules[field.name] ?? "");
    if (field instanceof HTMLInputElement) {
      field.checked = value === "true";
      continue;
    }
    if (![...field.options].some((option) => option.value === value)) field.add(new Option(value, value));
    field.value = value;
  }
  const followDice = guarded(() => nameRolls(root));
  listOf(root, "dice").onchange = followDice;
  void followDice();
}

const listOf = (root: HTMLElement, name: string) => root.querySelector(`[name=${name}]`) as HTMLSelectElement;

/** Words the rules for the dice that are chosen: with two, the roll that earns another is 12. */
async function nameRolls(root: HTMLElement): Promise<void> {
  const { Lowest, Highest } = await quick.ask("dice", { dice: listOf(root, "dice").value });
  root.querySelector(".six-again")?.replaceChildren(words.sixAgain(Highest));
  root.querySelector(".third-six")?.replaceChildren(words.thirdSix(Highest));
  const enterOn = listOf(root, "enter_on");
  const chosen = enterOn.value;
  const rolls = new Set([String(Lowest), String(Highest), chosen].filter(Boolean));
  enterOn.replaceChildren(new Option(words.anyRoll, ""), ...[...rolls].map((roll) => new Option(words.aRollOf(roll), roll)));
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
  return rules;
}
