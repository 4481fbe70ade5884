// Picks a language, and fills in its sentences as the engine does.

/** A sentence by its plural forms. Each has "other". */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

/** The sentences by language, and then by key. */
export type Catalogue = Record<string, Record<string, Forms>>;

/** Gives the first of the wanted languages that there is, such as "pt" for "pt-BR". */
export function pickLanguage(wanted: readonly string[], known: string[]): string {
  const candidates = wanted.flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
  return candidates.find((code) => known.includes(code)) ?? "en";
}

const placeholder = /\{[a-z_]+\}/g;

/** The values come in the order in which the English first names them. The one for {count} picks the plural. */
export function sentenceOf(catalogue: Catalogue, language: string, key: string, values: (string | number)[]): string {
  const names = [...new Set(catalogue.en?.[key]?.other?.match(placeholder))];
  const forms = catalogue[language]?.[key] ?? { other: key };
  const count = Number(values[names.indexOf("{count}")]);
  const text = forms[new Intl.PluralRules(language).select(count)] ?? forms.other ?? key;
  return text.replace(placeholder, (name) =>
    name === "{count}" ? count.toLocaleString(language, { numberingSystem: "latn" }) : String(values[names.indexOf(name)]),
  );
}
