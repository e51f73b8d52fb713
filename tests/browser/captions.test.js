// The page says nothing false: whatever the teacher's goal and labels, and whatever the student does.
import assert from "node:assert/strict";
import { clickTiles, goal, lesson, paste, reads, resize, tiles } from "./chromium.js";

const SNAIL = { args: ["2 8 3/1 6 4/7 0 5", "--goal", "snail"] };

lesson("a named goal stays through a paste, another width and another size", SNAIL, async (page) => {
  await paste(page, "2 8 3/1 6 4/7 0 5");
  for (const verdict of ["#try-status", "#verdict"]) await reads(page, verdict, /✓.*the snail goal/);
  await page.click("#finish");
  assert.equal(await tiles(page), "1 2 3 8 0 4 7 6 5");
  await reads(page, "#ending", /✓ This is the snail goal/);
  await page.click("#other-width");
  assert.equal(await goal(page, "#invariant-board"), "1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7");
  await reads(page, "#trace", /the snail goal's total/);
  await resize(page, 3, 3);
  assert.equal(await goal(page, "#converse-board"), "1 2 3 8 0 4 7 6 5");
});

lesson(
  "a given goal that does not fit is said not to, and comes back",
  { args: ["--goal", "3 1 2/0 5 4"] },
  async (page) => {
    await resize(page, 3, 3);
    for (const note of ["#try-note", "#invariant-note"]) await reads(page, note, /given goal fits only 2 × 3/);
    await reads(page, "#verdict", /the usual goal/);
    await paste(page, "3 1 2/5 0 4");
    assert.deepEqual([await goal(page), await page.innerText("#try-note")], ["3 1 2 0 5 4", ""]);
    await reads(page, "#verdict", /✓ Solvable: the given goal/);
  },
);

lesson("labels under --blank stay too", { args: ["0 1 2/3 5 4", "--blank", "5"] }, async (page) => {
  const labels = () => page.locator("#try-board .tile").allInnerTexts();
  await paste(page, "1 0 2/5 3 4");
  assert.deepEqual([await labels(), await tiles(page)], [["0", "1", "2", "3", "4"], "2 1 3 0 4 5"]);
  await resize(page, 3, 3);
  assert.deepEqual(await labels(), ["0", "1", "2", "3", "4", "6", "7", "8"]);
});

lesson("with no board, no tile bears the blank's label", { args: ["--shape", "2x2", "--blank", "3"] }, async (page) => {
  assert.deepEqual(await page.locator("#try-board .tile").allInnerTexts(), ["1", "2", "4"]);
});

lesson("words stay as labels", { args: ["--goal", "ant bee/Éd _"] }, async (page) => {
  assert.deepEqual((await page.locator("#try-board .tile").allInnerTexts()).sort(), ["ant", "bee", "Éd"]);
  await paste(page, "ant bee/_ Éd");
  await clickTiles(page, "#try-board", ["Éd"]);
  await reads(page, "#try-status", /✓ Solved: you reached the given goal in 1 move\./);
  await resize(page, 3, 3);
  await reads(page, "#try-note", /labels are for 2 × 2, and these tiles are numbered/);
});

lesson(
  "numbers that are only names are put in the goal's order",
  { args: ["--goal", "30 10 20/50 40 0"] },
  async (page) => {
    await paste(page, "30 10 20 50 0 40");
    await reads(page, "#try-status", /✓ Moves can reach the given goal\. 1 tile out/);
    await reads(page, "#tile-order", /smallest to largest: 30, 10, 20, 50, 40/);
  },
);

lesson("what a teacher or a student types stays text", { args: ["--blank", '"></script><b>'] }, async (page) => {
  assert.equal(await page.evaluate(() => pageSetting.blank), '"></script><b>');
  await paste(page, "1 <b>2/3 0");
  await reads(page, "#paste-message", /“<b>2”/);
});

for (const [name, opening] of [
  ["first", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 15 14"],
  ["snail", "1 2 3 4 12 13 14 5 11 0 15 6 10 9 7 8"],
  ["3 1 2/4 0 5", "3 1 2 5 0 4"],
]) {
  lesson(`the page for the goal ${name} opens one swap from it`, { args: ["--goal", name] }, async (page) => {
    assert.equal(await tiles(page), opening);
    for (const verdict of ["#try-status", "#verdict", "#ending"]) await reads(page, verdict, /^✗/);
  });
}

lesson("a move keeps the parity, and a cheat flips it and is owned up to", {}, async (page) => {
  await clickTiles(page, "#invariant-board", [12]);
  await reads(page, "#change", /New: \(13,\s12\) \(15,\s12\) \(14,\s12\).*Total: 1\s→\s5, still odd/);
  assert.equal(await page.locator("#arcs .gained").count(), 3);
  await page.click("#cheat");
  await clickTiles(page, "#invariant-board", [14, 15]);
  await reads(page, "#change", /Removed: \(15,\s14\).*flipped to even/);
  await reads(page, "#try-status", /✓ Moves can reach the usual goal\. 1 tile out of place/);
  await clickTiles(page, "#invariant-board", [12]);
  await reads(page, "#try-status", /^This is the usual goal, but it took a swap/);
  await page.click("#other-width");
  await reads(page, "#width", /row is not counted/);
  await page.click("#other-width");
  await reads(page, "#width", /Count its row too/);
});

lesson("part 4 says why a path breaks, and what the blank adds", {}, async (page) => {
  await reads(
    page,
    "#trace",
    /breaks off at tile 15\. Its count of 1 makes the total .* = 1, odd.*goal's total is even/,
  );
  await paste(page, "12 1 10 2/7 11 4 14/5 0 9 15/8 13 6 3");
  await reads(page, "#trace", /✓.*49 for the tiles \+ 1 for the blank = 50, even/);
  await reads(page, "#diagram .counts", /\+1/);
});

lesson(
  "part 3 asks only for what can be done, and marks picks with no label",
  { args: ["--goal", "A B/C _"] },
  async (page) => {
    await reads(page, "#converse-status", /first press “Shuffle”/);
    await paste(page, "A B/_ C");
    await reads(page, "#converse-status", /press “Next step”/);
    assert.equal(await page.getAttribute("#step", "aria-disabled"), "false");
    await clickTiles(page, "#converse-board", ["C", "A", "B"]);
    const marks = await page.$$eval("#converse-board .tile", (all) => all.map((one) => one.getAttribute("data-pick")));
    assert.deepEqual(marks, ["••", "•••", "•"]);
  },
);

lesson("part 4 says so where the goal's total is odd", { args: ["--goal", "first"] }, async (page) => {
  await reads(page, "#trace", /1 for the tiles \+ 3 for the blank = 4, even.*But the blank-first goal's total is odd/);
});

lesson("a shuffle says that it lifts the tiles out", {}, async (page) => {
  await page.click("#shuffle");
  for (const note of ["#try-note", "#converse-status"]) await reads(page, note, /lifts the tiles out/);
});

lesson("a line is spoken of as a line", {}, async (page) => {
  for (const board of ["2 3 1 0/", "2/3/1/0"]) {
    await paste(page, board);
    const part = await page.innerText("#invariant");
    assert.match(part, /Unsolvable: on a line.*single line.*on a line these counts do not decide/s);
    assert.doesNotMatch(part, /up or down|They match|below the blank/);
    await reads(page, "#converse-status", /no 2 × 2 block/);
  }
});

lesson("an exercise's caption follows its board, which can be reset", { args: ["--goal", "first"] }, async (page) => {
  const first = "#exercises li:first-child";
  await reads(page, "#bugs", /here the goal is the usual one/);
  await page.click(`${first} summary`);
  assert.equal(await goal(page, first), "1 2 3 0");
  await reads(page, `${first} .says`, /gives 1, odd, so it calls this board unsolvable\. That is wrong/);
  await clickTiles(page, first, [2]);
  await reads(
    page,
    `${first} .says`,
    /Solved in 1 move\. The rule gives 0, even, so it calls this board solvable\. Here it is right/,
  );
  await page.click(`${first} .reset`);
  assert.equal(await tiles(page, first), "1 0 3 2");
});

lesson("a status follows its animation, which nothing can spoil", { reducedMotion: "no-preference" }, async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const start = await tiles(page);
  await clickTiles(page, "#converse-board", [1, 8, 13]);
  for (const name of ["Set up", "Turn"]) {
    await page.locator("#stages").getByRole("button", { name }).click();
    await page.clock.runFor(60_000);
  }
  await page.locator("#stages").getByRole("button", { name: "Undo" }).click();
  await page.clock.runFor(300);
  await reads(page, "#converse-status", /^Undo: move 2 of \d+\.$/);
  for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"])
    await page.press("#converse-board .board", key);
  assert.equal(await tiles(page), start);
  await page.clock.runFor(60_000);
  await reads(page, "#converse-status", /Only 1, 8 and 13 have moved/);
  assert.equal(await tiles(page), "13 2 3 4 5 6 7 1 9 10 11 12 8 15 14 0");
});
