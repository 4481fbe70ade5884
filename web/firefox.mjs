// Prints a lesson in Firefox for print_test.go, as chromedp cannot drive that browser.
// node firefox.mjs FIREFOX PAGE LESSON OWN.pdf BUTTON.pdf

import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const [executablePath, html, lesson, byBrowser, byButton] = process.argv.slice(2);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: 120_000,
  extraPrefsFirefox: {
    "intl.accept_languages": "en-US",
    "javascript.options.wasm_optimizingjit": false, // it takes longer than the test runs the engine for
  },
});
try {
  const page = await browser.newPage();
  const until = async (isTrue) => {
    while (!(await page.evaluate(isTrue))) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  await page.goto(pathToFileURL(html).href);
  await until(() => Boolean(document.querySelector("#open").onclick));
  await (await page.$("#file")).uploadFile(lesson);
  await until(() => dispatchEvent(new Event("beforeprint")) && Boolean(document.querySelector("#sheets svg")));
  await page.pdf({ path: byBrowser, format: "letter" });

  await page.evaluate(() => {
    window.print = () => {
      dispatchEvent(new Event("afterprint"));
      window.printed = true;
    };
    document.querySelector("#print").click();
  });
  await until(() => document.querySelector("#print-dialog").open);
  await page.select("#paper", "a4");
  await page.click("#print-set");
  await until(() => Boolean(window.printed));
  await page.pdf({ path: byButton, format: "a4" });
} finally {
  await browser.close();
}
