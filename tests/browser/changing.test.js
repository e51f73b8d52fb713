// Part 5: the changed puzzles, whose counts must be the library's and whose reasons must fit them.
import assert from "node:assert/strict";
import { answers, oneLine, slidecheck } from "./binary.js";
import { clickTiles, lesson, predict, reads, tile, tiles } from "./chromium.js";

/** @returns {Generator<Changes>} */
function* everyChange() {
  for (const [rows, columns] of [
    [2, 3],
    [2, 4],
    [3, 3],
  ]) {
    for (const hole of [null, ...Array(rows * columns).keys()]) {
      for (let switches = 0; switches < (rows > 2 ? 16 : 8); switches++) {
        const [wrapsRows, hasTwoBlanks, hasTwins, wrapsColumns] = [1, 2, 4, 8].map((bit) => (switches & bit) > 0);
        yield { rows, columns, hole, wrapsRows, wrapsColumns, hasTwoBlanks, hasTwins };
      }
    }
  }
}

/**
 * The same puzzle for the command line: its flags, and its goal with each pair of tiles swapped.
 * @param {Changes} changes
 */
function forTheLibrary({ rows, columns, hole, wrapsRows, wrapsColumns, hasTwoBlanks, hasTwins }) {
  const cells = rows * columns - (hole === null ? 0 : 1);
  const count = cells - (hasTwoBlanks ? 2 : 1);
  const goal = Array.from({ length: cells }, (_, cell) =>
    cell >= count ? 0 : Math.max(1, hasTwins ? cell : cell + 1),
  );
  /** @param {(number | string)[]} board */
  const written = (board) => oneLine(hole === null ? board : board.toSpliced(hole, 0, "#"), columns);
  const swaps = goal.slice(0, count).flatMap((tile, cell) => {
    return goal.slice(0, cell).map((earlier, other) => goal.with(cell, earlier).with(other, tile));
  });
  const wrap = [null, "horizontal", "vertical", "both"][Number(wrapsRows) + 2 * Number(wrapsColumns)];
  const flags = ["--goal", written(goal), "--hole", "#", ...(wrap ? ["--wrap", wrap] : [])];
  return { flags, boards: [goal, ...swaps].map(written).join("\n") };
}

/**
 * Each kind of reason, as the page words it and as `check` does.
 * @type {Record<string, {page: RegExp, check: RegExp}>}
 */
const REASONS = {
  stuck: { page: /is stuck/, check: /stuck in a passage|cannot pass each other/ },
  ring: { page: /form one ring/, check: /keep their order round/ },
  parity: { page: /parity halves the count/, check: /an odd number of swaps/ },
  twins: { page: /twins can trade places/, check: /tiles can trade places/ },
  oddLoop: { page: /odd number of cells/, check: /odd number of cells undoes/ },
  twoBlanks: { page: /room to step aside/, check: /room to step aside/ },
};

/** @type {(text: string, whose: "page" | "check") => string[]} */
const kindsIn = (text, whose) => Object.keys(REASONS).filter((kind) => REASONS[kind][whose].test(text));

lesson("on every changed puzzle the count and the kind of reason are the library's", {}, async (page) => {
  const seen = new Set();
  for (const changes of everyChange()) {
    const found = await page.evaluate(async (chosen) => {
      const puzzle = changedPuzzle(chosen);
      const findings = await investigate(puzzle.solved);
      let end = puzzle.solved;
      for (const [from, to] of findings.show.moves) {
        const isLegal = end.tray.links[from].includes(to) && end.tiles[to] === 0 && end.tiles[from] !== 0;
        if (!isLegal) throw new Error("an illegal move is shown");
        end = exchanged(end, from, to);
      }
      const text = reasonsOn(puzzle).flatMap(Object.values).join(" ");
      return { ...findings, solvable: puzzle.solvable, text, endsSolved: isSolved(end) };
    }, changes);
    const { reached, arrangements, text, walk, show } = found;
    const [label, { flags, boards }] = [`${JSON.stringify(changes)} ${text}`, forTheLibrary(changes)];
    const [search] = answers(["search", ...flags]).objects;
    const counts = [search.reachable, search.reachable, search.arrangements];
    assert.deepEqual([reached, found.solvable, arrangements], counts, label);

    const kinds = kindsIn(text, "page");
    const reasons = slidecheck(["check", "--engine", "structure", ...flags], boards).join("\n");
    assert.deepEqual(kinds, kindsIn(reasons, "check"), label);
    for (const kind of kinds) seen.add(kind);

    const share = /invariant survives/.test(text) ? 1 / 2 : 1;
    assert.equal(/converse survives/.test(text), reached === share * arrangements, label);
    assert.ok(reached === arrangements || 2 * reached <= arrangements, label);
    assert.ok(show.moves.length === 0 || /invariant (breaks|does not)/.test(text), label);
    assert.ok(walk.length === 0 || walk.length % 2 === 1, label);
    assert.equal(found.endsSolved, show.moves.length === 0, label);
  }
  assert.deepEqual([...seen].sort(), Object.keys(REASONS).sort());
});

lesson("a trapped twin leaves the invariant standing", {}, async (page) => {
  await page.click("#hasTwins");
  await page.click("#knock-out");
  await page.click('#changed [aria-label$="row 1, column 2"]');
  await predict(page, "#changed", "fewer");
  await reads(page, "#changed .reasons", /invariant survives\. One twin is trapped.*parity halves.*dead end/s);
});

lesson("with two blanks, the thick links lead to a swap that can be seen", {}, async (page) => {
  await page.click("#wrapsRows");
  await page.click("#hasTwoBlanks");
  await predict(page, "#changed", "all");
  await reads(page, "#changed .reasons", /thick links the blank comes home in 5 moves/);
  for (let step = 0; step < 5; step++) await page.click("#changed .show");
  assert.equal(await tiles(page, "#changed"), "1 2 3 5 4 6 7 0 0");
});

lesson("any cell can be knocked out, by its corner or by keyboard, and no prediction is lost", {}, async (page) => {
  await page.click("#knock-out");
  await page.click("#changed [value=all]", { force: true });
  await page.click("#changed .board", { position: { x: 12, y: 12 } });
  await reads(page, "#changed .count", /Predict: of the 40,320/);
  assert.equal(await page.locator('#changed [aria-label$="row 1, column 1"]').count(), 0);

  for (const name of ["Blank", "Tile 8"]) {
    for (let press = 0; press < 2; press++) await page.click("#knock-out");
    await page.press(`#changed [aria-label^="${name},"]`, "Enter");
    await reads(page, "#changed .count", /Predict: of the 40,320/);
    assert.equal(await page.locator("#changed .board:focus-within").count(), 1, name);
  }
});

lesson("a tile that wraps comes in from the far edge", { reducedMotion: "no-preference" }, async (page) => {
  await page.click("#wrapsRows");
  await tile(page, "#changed", 7).scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const [start, end] = await tile(page, "#changed", 7).evaluate((button) => {
    /** @type {HTMLElement} */ (button).click();
    const first = button.getBoundingClientRect().left;
    for (const animation of button.getAnimations()) animation.finish();
    return [first, button.getBoundingClientRect().left];
  });
  assert.ok(start > end, `${start} to ${end}`);
});

lesson("a change that would do nothing says why", {}, async (page) => {
  assert.equal(await page.isVisible("#short-columns-hint"), false);
  await page.selectOption("#changed-shape", "2 × 3");
  assert.equal(await page.isVisible("#short-columns-hint"), true);
});

lesson("nothing is shown before a prediction, and a change asks for another", {}, async (page) => {
  assert.equal(await page.locator("#changed :is(.reasons, .dark):visible").count(), 0);
  await predict(page, "#changed", "all");
  await reads(page, "#changed", /Not so\. A search reaches 181,440 of the 362,880.*The invariant survives/s);
  assert.equal(await page.locator("#changed .dark").count(), 4);
  await page.click("#knock-out");
  await clickTiles(page, "#changed", [5]);
  await reads(page, "#changed .count", /Predict: of the 40,320/);
  assert.equal(await page.isVisible("#changed .reasons"), false);
  await predict(page, "#changed", "fewer");
  await reads(
    page,
    "#changed",
    /You were right\. A search reaches 56 of.*The converse breaks\. The cells form one ring/s,
  );
});

lesson("the blank can be walked round an odd cycle, by button or by hand", {}, async (page) => {
  await page.selectOption("#changed-shape", "2 × 3");
  await page.click("#wrapsRows");
  await predict(page, "#changed", "all");
  const broken = /After 3 moves the blank is home, and the board is 1 swap from the goal: odd\. On a chessboard/;
  for (let step = 0; step < 3; step++) await page.click("#changed .show");
  await reads(page, "#changed .parity", broken);
  await page.click("#changed .reset");
  for (let step = 0; step < 3; step++) await page.press("#changed .board", "ArrowLeft");
  assert.equal(await tiles(page, "#changed"), "1 2 3 5 4 0");
  await reads(page, "#changed .parity", broken);
});

lesson("Shift works the marked blank, wherever the two have gone", {}, async (page) => {
  await page.click("#hasTwoBlanks");
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "ArrowRight"]) await page.press("#changed .board", key);
  assert.equal(await tiles(page, "#changed"), "1 2 0 4 5 3 0 7 6");
  assert.match((await page.getAttribute("#changed .gap:text('⇧')", "aria-label")) ?? "", /row 1, column 3/);
});

lesson("θ₀ is playable, and reaches what the library says", {}, async (page) => {
  const [library] = answers(["search", "--graph", "0-1 1-2 2-3 3-4 4-5 5-0 2-6 5-6"]).objects;
  assert.deepEqual([library.reachable, library.arrangements], [840, 5040]);
  await clickTiles(page, "#theta", [1, 3]);
  await page.keyboard.press("ArrowDown");
  assert.equal(await tiles(page, "#theta"), "1 0 2 4 5 6 3");
  await predict(page, "#theta", "all");
  await reads(
    page,
    "#theta",
    /840 of the 5,040 arrangements: one in 6.*invariant breaks.*converse breaks.*120 of the 720/s,
  );

  const tilesMoved = await page.evaluate(async () => {
    const codes = [...(await reachFrom(usualPosition(thetaTray()))).keys()].filter((code) => code < 1e6);
    return codes.map((code) => [...String(code)].filter((digit, place) => digit !== "654321"[place]).length);
  });
  assert.deepEqual([tilesMoved.length, tilesMoved.includes(3)], [120, false]);
});
