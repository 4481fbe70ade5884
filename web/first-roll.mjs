// Times two pages in turn, from opening the file to the first roll's line, and prints the median ratio.
// node first-roll.mjs BROWSER BASELINE.html PAGE.html

import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const [executablePath, baseline, subject] = process.argv.slice(2);
const pairs = 9;

/** Runs in the page. */
async function rollOnce() {
  const moment = () => new Promise((resolve) => setTimeout(resolve, 10));
  const roll = document.querySelector("#roll");
  while (roll.disabled || !roll.onclick) await moment();
  roll.click();
  while (!document.querySelector("#log li")) await moment();
  return performance.now();
}

/** A browser of its own has nothing compiled from before. */
async function timeOf(html) {
  const isFirefox = executablePath.includes("firefox");
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch({
    executablePath,
    browser: isFirefox ? "firefox" : "chrome",
    args: isFirefox ? [] : ["--force-prefers-reduced-motion", ...sandbox],
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  try {
    const page = await browser.newPage();
    await new Promise((resolve) => setTimeout(resolve, 2000)); // the browser's own start
    await page.goto(pathToFileURL(html).href);
    return await page.evaluate(rollOnce);
  } finally {
    await browser.close();
  }
}

const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
const ratios = [];
const times = [];
for (let pair = 0; pair < pairs; pair++) {
  const before = await timeOf(baseline);
  const now = await timeOf(subject);
  ratios.push(now / before);
  times.push(now);
}
console.log(`${Math.round(median(times))} ms, ${median(ratios).toFixed(2)} times the baseline`);
