// Takes text apart for showing, and reads what is typed.

const rightToLeft = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** Cuts a sentence at each name that runs from right to left. Those are the odd pieces. */
export function splitAtNames(sentence: string, names: string[]): string[] {
  const turning = names.filter((name) => rightToLeft.test(name)).sort((one, other) => other.length - one.length);
  if (turning.length === 0) return [sentence];
  const patterns = turning.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return sentence.split(new RegExp(`(${patterns.join("|")})`));
}

/** Parts a question from its options A), B) and so on, whether or not they have lines of their own. */
export function splitOptions(ask: string): { stem: string; options: string[] } {
  const pieces = ask.split(/\s+(?=[A-Z]\)\s)/);
  const [stem = "", ...options] = pieces;
  const areInOrder = options.every((option, i) => option.charCodeAt(0) === "A".charCodeAt(0) + i);
  return options.length >= 2 && areInOrder ? { stem, options } : { stem: ask, options: [] };
}

/** Gives undefined for anything but a whole number that is not huge. */
export const wholeNumber = (typed: string): number | undefined => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : undefined);

/** How long a computer leaves a line up, in milliseconds. A line with a label is long, and is there to be read. */
export const readingTime = (line = ""): number => Math.min(Math.max(80 * (line.length - 50), 600), 8000);
