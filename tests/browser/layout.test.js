// What must be seen together is, on a phone and on paper.
import assert from "node:assert/strict";
import { clickTiles, lesson, paste, predict, resize } from "./chromium.js";
import { assertSheets, PRINTS } from "./paper.js";

/** @typedef {import("./chromium.js").Page} Page */

const PHONE = { viewport: { width: 360, height: 640 } };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/**
 * The box that holds everything that the selector finds.
 * @param {Page} page
 * @param {string} selector
 */
async function extent(page, selector) {
  const boxes = await page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 0 && boxes.every(({ width }) => width > 0), selector);
  const height = Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
  return {
    height,
    left: Math.min(...boxes.map(({ left }) => left)),
    right: Math.max(...boxes.map(({ right }) => right)),
  };
}

for (const screen of [PHONE, PROJECTOR]) {
  const { width, height } = screen.viewport;
  lesson(`at ${width}x${height} a control and its effect fit on one screen`, screen, async (page) => {
    /** @param {string} selector */
    const fits = async (selector) => {
      const box = await extent(page, selector);
      assert.ok(box.height <= height && box.left >= 0 && box.right <= width, `${selector}: ${JSON.stringify(box)}`);
    };
    for (const side of [4, 6]) {
      await resize(page, side, side);
      await page.click("#shuffle");
      await fits("#try .stage");
      await paste(page, "1 2 3\n4 5 6\n# 7 8");
      await fits("#try .board, #paste, #paste-message");
      await page.click("#cheat");
      await clickTiles(page, "#invariant-board", [1, 15]);
      await fits("#invariant .stage, #arcs span");
      await page.click("#finish");
      await fits("#converse .stage");
      await fits("#evidence .stage");
    }
    await page.click("#wrapsRows");
    await predict(page, "#changed", "all");
    await fits("#changed > .controls, #changed .board, #changed .count");
    await fits("#changed .board, #changed .parity");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });

  lesson(`at ${width}x${height} the labels of the arcs and the chart can be read`, screen, async (page) => {
    await resize(page, 6, 6);
    const sizes = await page.$$eval("#arcs span, #chart text", (all) =>
      all.map((label) => {
        const scale = label instanceof SVGGraphicsElement ? (label.getScreenCTM()?.a ?? 0) : 1;
        return scale * Number.parseFloat(getComputedStyle(label).fontSize);
      }),
    );
    assert.ok(Math.min(...sizes) >= (screen === PHONE ? 14 : 17), String(Math.min(...sizes)));
  });
}

lesson("a button stays under the finger while the parts above it change", PHONE, async (page) => {
  await paste(page, "12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3");
  await page.locator("#step").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const top = async () => (await page.locator("#step").boundingBox())?.y ?? Number.NaN;
  const start = await top();
  let steps = 0;
  for (; (await page.getAttribute("#step", "aria-disabled")) === "false"; steps++) {
    await page.click("#step");
    assert.ok(Math.abs((await top()) - start) < 3, `step ${steps}`);
  }
  assert.ok(steps > 5);
});

lesson("at 320 pixels the table stays in its card", { viewport: { width: 320, height: 568 } }, async (page) => {
  const [table, words] = [await extent(page, "table"), await extent(page, "table + p")];
  assert.ok(table.right <= words.right + 0.5, `${table.right} and ${words.right}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

for (const { args, papers } of PRINTS) {
  lesson(`the page for “${args.join(" ")}” prints on seven sheets`, { args }, async (page) => {
    for (const paper of papers) assertSheets(await page.pdf(paper), paper);
  });
}

lesson("on paper, no caption lacks its path", { args: ["--shape", "3x3"] }, async (page) => {
  await page.emulateMedia({ media: "print" });
  assert.doesNotMatch(await page.innerText("#evidence"), /your (tile|board)|Only a 4/);
});

lesson(
  "on paper there is room to answer, every step and arc, and answers apart",
  { viewport: { width: 720, height: 1000 } },
  async (page) => {
    await paste(page, [...Array(36).keys()].reverse().join(" "));
    await page.click("#finish");
    await page.emulateMedia({ media: "print" });
    const steps = await page.$eval("#steps", (list) => [
      list.children.length > 15,
      list.scrollHeight - list.clientHeight,
    ]);
    assert.deepEqual(steps, [true, 0]);
    assert.ok((await extent(page, "#arcs span")).right <= 720);
    const rooms = await page.$$eval("#exercises > li", (all) =>
      all.map((one) => one.getBoundingClientRect().bottom - one.children[0].getBoundingClientRect().bottom),
    );
    const pixelsPerCentimetre = 96 / 2.54;
    assert.ok(Math.min(...rooms) > 4.5 * pixelsPerCentimetre);
    assert.equal(await page.locator("#exercises .board:visible").count(), 0);
    assert.equal(await page.locator("#answers .board:visible").count(), rooms.length);
    const [asked, answered] = await Promise.all(
      ["#exercises", "#answers"].map((list) => page.locator(`${list} li > code`).allInnerTexts()),
    );
    assert.deepEqual(answered, asked);
  },
);
