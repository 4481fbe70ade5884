import { equal } from "node:assert/strict";
import { test } from "node:test";
import { type Catalogue, pickLanguage, sentenceOf } from "./sentences";

test("the first wanted language that there is, or else English", () => {
  const known = ["en", "pt", "zh"];
  equal(pickLanguage(["", "ja", "pt-BR", "en"], known), "pt");
  equal(pickLanguage(["zh-Hans-CN"], known), "zh");
  equal(pickLanguage(["ja"], known), "en");
});

const catalogue: Catalogue = {
  en: { owes: { one: "{name} misses a turn", other: "{name} misses {count} turns" } },
  ar: { owes: { two: "two: {name}", few: "{count} few: {name}", other: "{count}: {name}" } },
};

test("values come in the order of the English, and the count picks the plural", () => {
  equal(sentenceOf(catalogue, "en", "owes", ["Ada", 1]), "Ada misses a turn");
  equal(sentenceOf(catalogue, "en", "owes", ["Ada", 1000]), "Ada misses 1,000 turns");
  equal(sentenceOf(catalogue, "ar", "owes", ["Ada", 2]), "two: Ada");
  equal(sentenceOf(catalogue, "ar", "owes", ["Ada", 3]), "3 few: Ada");
  equal(sentenceOf(catalogue, "ar", "owes", ["Ada", 11]), "11: Ada");
});

test("a name stays as it was typed", () => {
  equal(sentenceOf(catalogue, "en", "owes", ["{count} $&", 2]), "{count} $& misses 2 turns");
});
