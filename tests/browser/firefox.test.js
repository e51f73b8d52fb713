// A click through every part in Firefox, and its printed sheets. Playwright needs a Firefox of its own, so Puppeteer drives this one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { browserPath, lessonUrl } from "./binary.js";
import { assertSheets, PRINTS } from "./paper.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: browserPath("FIREFOX", "firefox-esr"),
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  defaultViewport: { width: 360, height: 640 },
  timeout: 120_000,
});
after(() => browser.close());

test("the page prints on seven sheets in Firefox", async () => {
  const page = await browser.newPage();
  for (const { args, papers } of PRINTS) {
    await page.goto(lessonUrl(args));
    for (const paper of papers) assertSheets(await page.pdf(paper), [args, paper]);
  }
});

test("every part works in Firefox, at a phone's width", async () => {
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(lessonUrl(["--goal", "snail"]));

  /** @param {string[]} selectors */
  const click = async (...selectors) => {
    for (const selector of selectors) await page.click(selector);
  };
  /** @type {(within: string, name: number) => string} */
  const tile = (within, name) => `${within} [aria-label^="Tile ${name},"]`;
  /** @type {(selector: string, pattern: RegExp) => Promise<void>} */
  const reads = async (selector, pattern) =>
    assert.match(await page.$eval(selector, (one) => one.textContent), pattern);

  await page.type("#pasted", "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]");
  await click("#paste button", tile("#try-board", 6));
  await page.keyboard.press("ArrowDown");
  await reads("#try-status", /✓ Moves can reach the snail goal\. 3 tiles out of place/);

  await click("#cheat", tile("#invariant-board", 1), tile("#invariant-board", 2));
  await reads("#change", /You cheated.*flipped/);

  await click(...[3, 4, 5].map((name) => tile("#converse-board", name)), "#one-move");
  await click(...[1, 2, 3].map((stage) => `#stages :nth-child(${stage})`));
  await reads("#converse-status", /Only 3, 4 and 5 have moved/);
  await click("#step", "#finish");
  await reads("#ending", /✗ Only \d and \d are left/);

  await click("#diagram-shuffle", "#diagram-board .free");
  await reads("#trace", /The path .* the snail goal's total is even/);
  await click("#evidence .put-aside button");
  await reads("#ending", /✗ Only \d and \d are left/);

  await click("#knock-out", tile("#changed", 1), "#wrapsRows", "#changed [value=all]", "#theta [value=fewer]");
  for (const puzzle of ["#changed", "#theta"]) await page.waitForSelector(`${puzzle} .reasons`, { visible: true });
  await reads("#changed .count", /40,320 of the 40,320/);
  await click(...Array(5).fill("#theta .show"));
  await reads("#theta .parity", /the blank is home.*odd/);

  await click("#exercises summary", tile("#exercises", 2));
  await reads("#exercises .says", /Solved in 1 move/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(faults, []);
});
