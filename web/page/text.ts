// Takes text apart for showing, and reads what is typed.

const rightToLeft = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}\p{Script=Adlam}]/u;

/** Cuts a sentence at each name that runs against the page. Those are the odd pieces. */
export function splitAtNames(sentence: string, names: string[], isPageRightToLeft = false): string[] {
  const runsAgainst = (name: string) => /\p{L}/u.test(name) && rightToLeft.test(name) !== isPageRightToLeft;
  const turning = names.filter(runsAgainst).sort((one, other) => other.length - one.length);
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

/** The zeros of the digits that Arabic, Persian, Hindi and Chinese keyboards give. */
const zeros = [0x660, 0x6f0, 0x966, 0xff10];

export function inPlainDigits(typed: string): string {
  return typed.replace(/\p{Nd}/gu, (digit) => {
    const values = zeros.map((zero) => digit.charCodeAt(0) - zero);
    return String(values.find((value) => 0 <= value && value <= 9) ?? digit);
  });
}

/** A board takes no tabs. */
export const tidy = (text: string): string => text.replaceAll("\t", " ").trim();

/** Gives undefined for anything but a whole number that is not huge. */
export function wholeNumber(typed: string): number | undefined {
  const digits = inPlainDigits(typed).trim();
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

/** How long a computer leaves a line up, in milliseconds. A line with a label is long, and is there to be read. */
export function readingTime(line = ""): number {
  const lettersOfPlainTurn = 50;
  const perLetter = 80;
  const least = 600;
  const most = 8000;
  return Math.min(Math.max(perLetter * (line.length - lettersOfPlainTurn), least), most);
}

/** How long a notice stays, in milliseconds. */
export function noticeTime(text: string, hasButton: boolean): number {
  const least = 5000;
  const perLetter = 60;
  const toDecide = hasButton ? 6000 : 0;
  return least + perLetter * text.length + toDecide;
}

export const isEmoji = (text: string): boolean =>
  /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\u200d|\ufe0f){1,7}$/u.test(text);

const lettersOfAWord = 12;
const lettersOfASound = 4;

/** Reports whether these are prompts such as letters, words or sums. */
export const areAllShort = (prompts: string[]): boolean =>
  prompts.length > 0 && prompts.every((prompt) => [...prompt].length <= lettersOfAWord);

/** Sets apart letters or words that were typed on one line. Gives undefined for anything else, such as a sentence or a sum. */
export function oneToALine(text: string): string | undefined {
  const line = text.trim();
  const hasCommas = /[,;]/.test(line);
  const items = line.split(hasCommas ? /\s*[,;]\s*/ : / +/).filter(Boolean);
  const mostLetters = hasCommas ? lettersOfAWord : lettersOfASound;
  const leastItems = 4;
  const isItem = (item: string) => /^[\p{L}\p{M}\p{N}'’-]+$/u.test(item) && item.length <= mostLetters;
  return items.length >= leastItems && items.every(isItem) ? items.join("\n") : undefined;
}

/** Makes a name for a file out of a title, without the signs that some systems refuse. */
export function fileNameOf(title: string, otherwise: string, ending: string): string {
  const mostLetters = 60;
  const name = [...title.replace(/[\\/:*?"<>|.]/g, " ").replace(/\s+/g, " ")].slice(0, mostLetters).join("").trim();
  return (name || otherwise) + ending;
}

/** Keeps an answer such as "B) Whale" in step with its option, while a question is being reworded. */
export function answerAfter(before: string, after: string, answer: string): string {
  const follow = (line: string) => {
    const letter = /^[A-Z]\) /.exec(line)?.[0];
    const wasOption = letter !== undefined && before.split("\n").includes(line);
    if (!wasOption) return line;
    return after.split("\n").find((option) => option.startsWith(letter)) ?? line;
  };
  return answer.split("\n").map(follow).join("\n");
}
