// Playing by mouse, touch and keyboard, and the stages and steps of part 3.
import assert from "node:assert/strict";
import { clickTiles, lesson, paste, reads, resize, tile, tiles } from "./chromium.js";

const START = "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0";

/** @type {(page: import("./chromium.js").Page) => Promise<string | undefined>} */
const focused = (page) => page.evaluate(() => document.activeElement?.id || document.activeElement?.className);

lesson("tiles slide by mouse, touch and keyboard, and undo keeps the focus", { hasTouch: true }, async (page) => {
  await clickTiles(page, "#try-board", [1, 14]);
  await tile(page, "#try-board", 11).tap();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Alt+ArrowRight");
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 8 9 0 10 12 13 15 11 14");
  for (let move = 0; move < 3; move++) await page.press("#undo", "Enter");
  assert.deepEqual([await tiles(page), await focused(page)], [START, "undo"]);
  await resize(page, 2, 4);
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 0");
});

lesson("“Start again” goes back to the student's own board, and moves are counted", {}, async (page) => {
  for (const deal of [() => paste(page, "1 2 3/4 0 5/7 8 6"), () => page.click("#shuffle")]) {
    await deal();
    const dealt = await tiles(page);
    await page.click("#try-board .free");
    await reads(page, "#try-status", / 1 move\./);
    await page.click("#restart");
    assert.equal(await tiles(page), dealt);
    await reads(page, "#try-status", /after 0 moves/);
  }
});

lesson("a board that the page deals is unsolved, and the student's is offered back", {}, async (page) => {
  await paste(page, "1 2 3/4 0 5/7 8 6");
  await clickTiles(page, "#try-board", [2]);
  /** @type {[part: string, buttons: string[]][]} */
  const ways = [
    ["#invariant", ["#other-width", "#other-width", "#other-width"]],
    ["#evidence", ["#diagram-shuffle", "#diagram-shuffle", "#diagram-board .free"]],
  ];
  for (const [part, buttons] of ways) {
    for (const button of buttons) {
      await page.click(button);
      await reads(page, "#try-status", /out of place/);
    }
    await reads(page, `${part} .put-aside`, /This board is 4\s×\s4\. Your 3\s×\s3 one has been put aside/);
    await page.press(`${part} .put-aside button`, "Enter");
    assert.deepEqual([await tiles(page), await focused(page)], ["1 0 3 4 2 5 7 8 6", "board"]);
    await reads(page, "#try-status", /after 1 move/);
    assert.equal(await page.locator(".put-aside button:visible").count(), 0);
  }
});

lesson("a tile can be dragged, by a finger or the mouse, but only into the blank", { hasTouch: true }, async (page) => {
  /** @param {number} name */
  const centre = async (name) => {
    await tile(page, "#try-board", name).scrollIntoViewIfNeeded();
    const box = await tile(page, "#try-board", name).boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const screen = await page.context().newCDPSession(page);
  const { x, y } = await centre(12);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + 50 }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForSelector('#try-board [data-tiles="1 2 3 4 5 6 7 8 9 10 11 0 13 15 14 12"]');
  for (const across of [-30, 60]) {
    const { x, y } = await centre(11);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + across, y, { steps: 4 });
    await page.mouse.up();
  }
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 8 9 10 0 11 13 15 14 12");
});

lesson("a board is one tab stop, and tiles can be picked from the keyboard", {}, async (page) => {
  await page.press("#invariant-board .board", "Tab");
  assert.equal(await focused(page), "cheat");
  for (const key of ["Enter", "Shift+Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await page.locator("#invariant-board [aria-pressed=true]").allInnerTexts(), ["5"]);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#invariant [aria-pressed=true]").count(), 0);
  await page.keyboard.press("ArrowDown");
  assert.equal(await tiles(page), "1 2 3 4 5 6 7 8 9 10 11 0 13 15 14 12");
});

lesson("after Back, the menus agree with the boards", {}, async (page) => {
  await resize(page, 2, 5);
  await page.selectOption("#changed-shape", "2 × 3");
  await page.goto("about:blank");
  await page.goBack();
  const [rows, columns, changed] = await Promise.all(
    ["#rows", "#columns", "#changed-shape"].map((menu) => page.inputValue(menu)),
  );
  assert.equal((await tiles(page))?.split(" ").length, Number(rows) * Number(columns));
  assert.equal((await tiles(page, "#changed"))?.split(" ").length, Number(changed[0]) * Number(changed[4]));
});

lesson("a rotation can be followed one move at a time, and is undone as one", {}, async (page) => {
  await clickTiles(page, "#converse-board", [1, 8, 13]);
  for (let move = 0; move < 2; move++) await page.click("#one-move");
  await reads(page, "#converse-status", /^Set up: move 2 of \d+\.$/);
  assert.notEqual(await tiles(page, "#converse-board"), START);
  await page.focus("#stages button");
  for (let stage = 0; stage < 3; stage++) await page.keyboard.press("Enter");
  assert.equal(await tiles(page), "13 2 3 4 5 6 7 1 9 10 11 12 8 15 14 0");
  await page.click("#undo");
  assert.equal(await tiles(page, "#converse-board"), START);
});

lesson("the last step brings the verdict, and the pair left over is no pick", {}, async (page) => {
  await paste(page, "2 3 4/1 5 0");
  await page.click("#step");
  await reads(page, "#ending", /✗ Only \d and \d are left, swapped/);
  assert.equal(await page.locator("#steps li").count(), 1);
  await clickTiles(page, "#converse-board", [5]);
  await reads(page, "#converse-status", /Pick 2 more/);
});

lesson("every shape can be played, and one cell cannot be chosen", {}, async (page) => {
  await resize(page, 1, 3);
  assert.equal(await page.locator("#columns option:disabled").innerText(), "1");
  for (const [rows, columns] of [
    [1, 2],
    [3, 1],
    [2, 2],
    [6, 6],
  ]) {
    await resize(page, rows, columns);
    await page.click("#shuffle");
    for (const key of ["ArrowUp", "ArrowLeft"]) await page.press("#try-board .board", key);
    assert.equal(await page.locator("#arcs span").count(), rows * columns - 1);
    assert.doesNotMatch(await page.innerText("main"), /undefined|NaN|(?<!−\s)\b1 (tiles|moves|swaps|steps|pairs|rows)/);
  }
});
