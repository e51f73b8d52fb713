// The page's own answers, held against the Rust engines.
import assert from "node:assert/strict";
import { answers, oneLine, slidecheck } from "./binary.js";
import { clickTiles, lesson, reads, tiles } from "./chromium.js";

/** @type {(items: number[]) => number[][]} */
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

/** @type {(boards: string[], flags?: string[]) => boolean[]} */
const verdicts = (boards, flags = []) =>
  answers(["check", ...flags], boards.join("\n")).objects.map(({ solvable }) => solvable);

/** @type {(shape: string, count: number) => string[]} */
const dealt = (shape, count) => slidecheck(["generate", shape, "--count", String(count), "--seed", "1"]);

lesson("verdicts, rotations and solutions agree with the library", {}, async (page) => {
  const every = [3, 2].flatMap((columns) => orders([0, 1, 2, 3, 4, 5]).map((cells) => oneLine(cells, columns)));
  const shapes = ["2x2", "3x3", "3x4", "4x3", "4x4", "2x6", "5x5", "6x6", "1x5", "4x1"];
  const boards = [...every, ...shapes.flatMap((shape) => dealt(shape, 12))];
  const truths = verdicts(boards);

  const results = await page.evaluate((texts) => {
    /** @type {(from: Position, path: number[]) => number[]} */
    const tilesSlid = (from, path) => {
      let reached = from;
      return path.map((cell) => {
        const tile = reached.tiles[cell];
        reached = afterPath(reached, [cell]);
        return tile;
      });
    };
    return texts.map((text, index) => {
      const start = readPosition(text, pageSetting).position;
      sharedGame.deal(start);
      const shown = ["try-status", "verdict"].map((id) => byId(id).textContent.includes("✓"));
      if (isLine(start.tray)) return { shown, start, three: [], rotating: [], solving: null };
      const spare = start.tiles.filter(Boolean);
      const three = [1, 5, 11].flatMap((stride) => spare.splice((index * stride) % spare.length, 1));
      const solving = [];
      let position = start;
      while (!isLastStepTaken(position)) {
        const { path } = nextStep(position);
        solving.push(...tilesSlid(position, path));
        position = afterPath(position, path);
      }
      shown.push(byId("cycle-sum").textContent.includes("They match"), isSolved(position));
      return { shown, start, three, rotating: tilesSlid(start, rotation(start, three).flat()), solving };
    });
  }, boards);

  // `slidecheck` throws unless the checker accepts the moves. It replays one in 23 of the small boards.
  results.forEach(({ shown, start, three, rotating, solving }, index) => {
    assert.deepEqual(shown, Array(shown.length).fill(truths[index]), boards[index]);
    if (!solving || (index < every.length && index % 23 !== 0)) return;
    const rotated = start.tiles.map((cell) => (three.includes(cell) ? three[(three.indexOf(cell) + 2) % 3] : cell));
    const target = oneLine(rotated, start.tray.columns);
    slidecheck(["replay", boards[index], "--goal", target, "--solution", rotating.join(" ")]);
    if (truths[index]) slidecheck(["replay", boards[index], "--solution", solving.join(" ")]);
  });
});

lesson(
  "the chart and the rings are the search's own",
  { args: ["--shape", "2x3", "--goal", "snail"] },
  async (page) => {
    /** @type {(selector: string, name: string) => Promise<string[]>} */
    const attributes = (selector, name) =>
      page.$$eval(selector, (all, key) => all.map((one) => one.getAttribute(key) ?? ""), name);
    const [{ layers }] = answers(["search", "2x3", "--goal", "snail"]).objects;
    assert.deepEqual((await attributes("#chart rect", "data-boards")).map(Number), layers);
    const boards = await attributes(".ring g", "data-board");
    assert.deepEqual(
      [new Set(boards).size, verdicts(boards)],
      [24, [...Array(12).fill(true), ...Array(12).fill(false)]],
    );
    await reads(page, "#trace", /Only a 4 × 4 board/);
    await page.click("#diagram-shuffle");
    await reads(page, "#trace", /The path/);
  },
);

for (const goal of ["last", "first", "snail"]) {
  lesson(
    `the diagram for the goal ${goal} holds just the solvable boards`,
    { args: ["--goal", goal] },
    async (page) => {
      assert.equal(await page.getByRole("img", { name: "The diagram of all solvable boards" }).count(), 1);
      await reads(page, "#evidence", /10,461,394,944,000.*57 nodes/s);
      const dots = await page.$$eval("#diagram circle", (all) =>
        all.map((dot) => `${dot.getAttribute("cx")} ${dot.getAttribute("cy")}`),
      );
      assert.deepEqual([dots.length, new Set(dots).size], [57, 57]);

      const boards = dealt("4x4", 200);
      const traces = await page.evaluate((texts) => {
        const nodes = dataOf(byId("diagram"));
        const meanings = nodeMeanings(nodes);
        return texts.map((text) => {
          sharedGame.deal(readPosition(text, pageSetting).position);
          // The page says that a node remembers the parity of the total so far, and whether the blank has gone by.
          const { tiles } = sharedGame.position;
          const added = diagramLabels(tiles).map((label, cell) => (label === 0 ? 3 - Math.floor(cell / 4) : label - 1));
          const isAsSaid = pathThrough(nodes, tiles).every((node, cell) => {
            const { total = Number.NaN, hasBlank } = meanings.get(node) ?? {};
            const soFar = added.slice(0, cell).reduce((sum, more) => sum + more, 0);
            return total % 2 === soFar % 2 && hasBlank === tiles.slice(0, cell).includes(0);
          });
          const isCrossed = byClass(byId("diagram"), "dead-end").getAttribute("d") !== "";
          const trace = byId("trace").textContent;
          const shown = [...byClass(byId("diagram"), "counts").children].map((count) => Number(count.textContent));
          const total = shown.reduce((sum, count) => sum + count);
          const [, sum, own, goals] = trace.match(/= (\d+), (odd|even).*goal's total is (odd|even)/) ?? [];
          const addsUp = Number(sum) === total && own === oddOrEven(total);
          const breaksLast = !isCrossed || trace.includes(`at tile ${tiles.filter(Boolean).at(-2)}.`);
          return [trace.includes("✓"), !isCrossed, own === goals, isAsSaid && addsUp && breaksLast];
        });
      }, boards);
      assert.deepEqual(
        traces,
        verdicts(boards, ["--goal", goal]).map((verdict) => [verdict, verdict, verdict, true]),
      );
    },
  );
}

lesson("each exercise shows its own formula's value, on a smallest board where that is wrong", {}, async (page) => {
  const truths = [];
  for (let number = 1; number <= 6; number++) {
    const exercise = `#exercises li:nth-child(${number})`;
    const sum = await page.innerText(`${exercise} > code`);
    await page.click(`${exercise} summary`);
    const { columns } = JSON.parse((await page.getAttribute(`${exercise} .counterexample`, "data-json")) ?? "");
    const start = ((await tiles(page, exercise)) ?? "").split(" ").map(Number);
    const [truth] = verdicts([oneLine(start, columns)]);
    truths.push(truth);
    await reads(page, `${exercise} .says`, truth ? /^The rule.*wrong: it is solvable/ : /wrong: it is unsolvable/);
    const [audit] = answers(["audit", "formula", `(${sum}) % 2 == 0`, "--shape", "2x2"]).objects;
    assert.equal(audit.verdict === "wrong", start.length === 4, sum);

    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight"]) {
      await page.press(`${exercise} .board`, key);
      const cells = ((await tiles(page, exercise)) ?? "").split(" ").map(Number);
      /** @param {number[]} order */
      const inversions = (order) =>
        order.flatMap((tile, place) => order.slice(place).filter((later) => later < tile)).length;
      const variables = {
        inversions: inversions(cells.filter(Boolean)),
        inversions_with_blank: inversions(cells),
        rows: cells.length / columns,
        cols: columns,
        cells: cells.length,
        blank_index: cells.indexOf(0),
        blank_row: Math.floor(cells.indexOf(0) / columns),
      };
      const value = new Function(...Object.keys(variables), `return ${sum}`)(...Object.values(variables));
      await reads(page, `${exercise} .says`, new RegExp(`The rule gives ${value},`));
    }
  }
  assert.deepEqual(truths, [true, false, true, false, true, false]);
  await clickTiles(page, "#line", [2]);
  await reads(page, "#line .says", /calls this board solvable\. That is wrong/);
});
