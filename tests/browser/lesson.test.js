// Clicks through the lesson in a real browser, and holds the page's own answers against the Rust engines.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const binary = process.env.SLIDECHECK ?? fileURLToPath(new URL("../../target/debug/slidecheck", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "slidecheck-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * @param {string[]} args
 * @param {string} [input]
 */
function slidecheck(args, input) {
  return execFileSync(binary, args, { input, encoding: "utf8", stdio: "pipe" }).trim().split("\n");
}

/**
 * A test on a fresh lesson. It fails on any console error, and on any request but the page's own.
 * @param {string} name
 * @param {{args?: string[]} & import("playwright-core").BrowserContextOptions} settings
 * @param {(page: Page) => Promise<void>} body
 */
function lesson(name, { args = [], ...options }, body) {
  test(name, async () => {
    const url = pathToFileURL(join(folder, "lesson.html"));
    slidecheck(["lesson", ...args, "--output", fileURLToPath(url)]);
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => request.url() === url.href || faults.push(request.url()));
    await page.goto(url.href);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** @type {(page: Page) => Promise<string | null>} */
const tiles = (page) => page.getAttribute("#try-board", "data-tiles");
/** @type {(page: Page, board: string, name: number) => import("playwright-core").Locator} */
const tile = (page, board, name) => page.locator(board).getByRole("button", { name: `Tile ${name},` });
/** @type {(page: Page, selector: string, pattern: RegExp) => Promise<void>} */
const reads = async (page, selector, pattern) => assert.match(await page.innerText(selector), pattern);

/** @type {(page: Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.fill("#pasted", text);
  await page.click("#paste button");
}

lesson("tiles slide by mouse, touch and keyboard, and undo", { hasTouch: true }, async (page) => {
  const start = await tiles(page);
  assert.equal(start, "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  await tile(page, "#try-board", 1).click();
  await tile(page, "#try-board", 14).click();
  await tile(page, "#try-board", 11).tap();
  await page.keyboard.press("ArrowRight");
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 8 9 0 10 12 13 15 11 14");
  for (let move = 0; move < 3; move++) await page.click("#undo");
  assert.equal(await tiles(page), start);
  await page.click("#shuffle");
  assert.notEqual(await tiles(page), start);
  await page.selectOption("#rows", "2");
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 0");
  await page.click("#restart");
  assert.equal(await tiles(page), start);
});

lesson("a pasted board is read, or refused as text", {}, async (page) => {
  const forms = ["1 2 3\n4 x 5\n7 8 6", "[[1,2,3],\n [4,null,5],[7,8,6]]", "123405786", "3\n1;2;3\n4;9;5\n7;8;6"];
  for (const text of forms) {
    await page.click("#restart");
    await paste(page, text);
    assert.equal(await tiles(page), "1 2 3 4 0 5 7 8 6", text);
  }
  await paste(page, "1 1/3 0");
  await reads(page, "#paste-message", /Tile 2 is missing/);
  await paste(page, "1 <i>2/3 0");
  await reads(page, "#paste-message", /“<i>2” is not a tile/);
});

lesson("a move keeps the parity and a cheat flips it", {}, async (page) => {
  await reads(page, "#verdict", /Unsolvable/);
  await tile(page, "#invariant-board", 12).click();
  await reads(page, "#change", /New: \(13, 12\) \(15, 12\) \(14, 12\).*Total: 1 → 5, still odd/);
  assert.equal(await page.locator("#arcs .gained").count(), 3);
  await page.click("#cheat");
  for (const name of [14, 15]) await tile(page, "#invariant-board", name).click();
  await reads(page, "#change", /Removed: \(15, 14\).*flipped to even/);
  await reads(page, "#verdict", /✓ Solvable/);
  await page.click("#odd-width");
  await reads(page, "#width", /row is not counted/);
  await page.click("#even-width");
  await reads(page, "#width", /Count its row too/);
});

lesson("three tiles rotate in three stages, with motion", { reducedMotion: "no-preference" }, async (page) => {
  for (const name of [1, 7, 13]) await tile(page, "#converse-board", name).click();
  for (const name of ["Set up", "Turn", "Undo"]) await page.locator("#stages").getByRole("button", { name }).click();
  await page.waitForSelector('#converse-board[data-tiles="13 2 3 4 5 6 1 8 9 10 11 12 7 15 14 0"]');
  await page.click("#step");
  await page.click("#finish");
  await reads(page, "#converse-status", /Only \d+ and \d+ are left/);
});

lesson(
  "the student's own goal and labels are kept",
  { args: ["2 8 3/1 6 4/7 0 5", "--goal", "snail"] },
  async (page) => {
    await page.click("#finish");
    assert.equal(await tiles(page), "1 2 3 8 0 4 7 6 5");
    await reads(page, "#converse-status", /This is the goal/);
  },
);

lesson("the evidence is the search's own", { args: ["0 1 2/3 5 4", "--blank", "5"] }, async (page) => {
  assert.deepEqual(await page.locator("#try-board button").allInnerTexts(), ["0", "1", "2", "3", "4"]);
  /** @type {(selector: string, name: string) => Promise<string[]>} */
  const attributes = (selector, name) =>
    page.$$eval(selector, (all, key) => all.map((one) => one.getAttribute(key) ?? ""), name);
  const { layers } = JSON.parse(slidecheck(["search", "2x3", "--json"])[0]);
  assert.deepEqual((await attributes("#chart rect", "data-boards")).map(Number), layers);
  const boards = await attributes(".ring g", "data-board");
  const verdicts = slidecheck(["check", "--json"], boards.join("\n")).map((line) => JSON.parse(line).solvable);
  assert.deepEqual([new Set(boards).size, verdicts], [24, [...Array(12).fill(true), ...Array(12).fill(false)]]);
});

lesson("each exercise reveals a playable board, and prints its answer apart", {}, async (page) => {
  const exercises = await page.locator("#exercises li").all();
  for (const exercise of exercises) {
    assert.equal(await exercise.locator(".board").isVisible(), false);
    await exercise.locator("summary").click();
    assert.match(await exercise.innerText(), /It looks as if/);
  }
  await tile(page, "#exercises li:first-child", 2).click();
  await reads(page, "#exercises li:first-child", /Solved in 1 move/);
  await tile(page, "#line", 2).click();
  assert.equal(await page.getAttribute("#line .board", "data-tiles"), "2 0 3 1");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("#exercises .board:visible").count(), 0);
  assert.equal(await page.locator("#answers .board:visible").count(), exercises.length);
});

lesson(
  "the largest board fits a phone",
  { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  async (page) => {
    for (const side of ["#rows", "#columns"]) await page.selectOption(side, "6");
    await page.click("#shuffle");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

/** @type {(items: number[]) => number[][]} */
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
/** @type {(cells: number[], columns: number) => string} */
const oneLine = (cells, columns) => cells.map((cell, index) => `${cell}${(index + 1) % columns ? " " : "/"}`).join("");

lesson("the page's verdicts and rotations agree with the Rust engines", {}, async (page) => {
  const every = [3, 2].flatMap((columns) => orders([0, 1, 2, 3, 4, 5]).map((cells) => oneLine(cells, columns)));
  const shapes = ["2x2", "3x3", "3x4", "4x3", "4x4", "2x6", "5x5", "6x6", "1x5", "4x1"];
  const boards = [
    ...every,
    ...shapes.flatMap((shape) => slidecheck(["generate", shape, "--count", "12", "--seed", "1"])),
  ];
  const truths = slidecheck(["check", "--json"], boards.join("\n")).map((line) => JSON.parse(line).solvable);

  const results = await page.evaluate((texts) => {
    return texts.map((text, index) => {
      const start = /** @type {Position} */ (readPosition(text, 6));
      sharedGame.set(start);
      const shown = [byId("verdict").textContent.includes("✓"), byId("cycle-sum").textContent.includes("They match")];
      if (isLine(start)) return { shown: shown.slice(0, 1), start, three: [], rotating: [], solving: null };
      /** @type {(from: Position, path: number[], slid: number[]) => Position} */
      const follow = (from, path, slid) =>
        path.reduce((position, cell) => {
          slid.push(position.tiles[cell]);
          return exchanged(position, position.tiles.indexOf(0), cell);
        }, from);
      const spare = start.tiles.filter(Boolean);
      const three = [1, 5, 11].flatMap((stride) => spare.splice((index * stride) % spare.length, 1));
      /** @type {number[][]} */
      const [rotating, solving] = [[], []];
      follow(start, rotation(start, three).flat(), rotating);
      let position = start;
      while (nextStep(position).path.length > 0) position = follow(position, nextStep(position).path, solving);
      return { shown: [...shown, nextStep(position).wrong.length === 0], start, three, rotating, solving };
    });
  }, boards);

  // `slidecheck` throws unless the checker accepts the moves.
  results.forEach(({ shown, start, three, rotating, solving }, index) => {
    assert.deepEqual(
      shown,
      shown.map(() => truths[index]),
      boards[index],
    );
    if (!solving) return;
    const rotated = start.tiles.map((cell) => (three.includes(cell) ? three[(three.indexOf(cell) + 2) % 3] : cell));
    slidecheck(["replay", boards[index], "--goal", oneLine(rotated, start.columns), "--solution", rotating.join(" ")]);
    if (truths[index]) slidecheck(["replay", boards[index], "--solution", solving.join(" ")]);
  });
});
