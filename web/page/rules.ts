// The form for the dice and the house rules. Its fields are named by the keys of a board file.

import { element } from "./dom";
import type { Rules } from "./protocol";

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
