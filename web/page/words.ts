// The page's language, and its words. They are the library's catalogue, which is built into the page.

import { type Catalogue, pickLanguage, sentenceOf } from "./sentences";
import { load } from "./store";

const catalogue: Catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "{}");

const known = Object.keys(catalogue);

/** One that ends the address, as in snakes.html#es, comes first: it holds where the browser stores nothing. */
export const language = pickLanguage([location.hash.slice(1), load("language") ?? "", ...navigator.languages], known);

export const say = (key: string, ...values: (string | number)[]): string => sentenceOf(catalogue, language, key, values);

export const sayInEnglish = (key: string, ...values: (string | number)[]): string => sentenceOf(catalogue, "en", key, values);

const isRightToLeft = say("language.direction") === "rtl";

/** Offers each language under its own name. */
export function offerLanguages(list: HTMLSelectElement, chosen = language): void {
  list.replaceChildren(...known.map((code) => new Option(sentenceOf(catalogue, code, "language.name", []), code)));
  list.value = pickLanguage([chosen, language], known);
}

/** Puts its sentence in place of each {key} in the text and the attributes under a node. */
function wordNode(node: Node): void {
  if (node.nodeValue) node.nodeValue = node.nodeValue.replace(/\{([a-z]+\.\w+)\}/g, (_, key) => say(key));
  if (node instanceof Element) {
    if (node.matches("script, pre")) return;
    for (const attribute of node.attributes) wordNode(attribute);
  }
  const parent = node instanceof HTMLTemplateElement ? node.content : node;
  for (const child of parent.childNodes) wordNode(child);
}

export function wordPage(): void {
  wordNode(document.body);
  document.title = say("game.title");
  Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? "rtl" : "ltr" });
  document.documentElement.classList.add("worded");
}
