import fc from "fast-check";
import { boards } from "slidecheck/arbitraries";
import { expect, test } from "vitest";
import { canWin, ignoresTheBlank, misplaced, parity } from "~game";

const seed = 1;

test("the verdict is true, and the boards vary", () => {
  const sample = fc.sample(boards(), { seed, numRuns: 200 });
  for (const { grid, flat, rows, cols, solvable } of sample) {
    expect([grid.flat(), grid.length, grid[0].length, solvable]).toEqual([flat, rows, cols, canWin(flat, cols)]);
  }
  expect(new Set(sample.map(({ rows, cols, solvable }) => `${rows} ${cols} ${solvable}`)).size).toBeGreaterThan(50);
  expect(sample.some(({ flat }) => misplaced(flat) > 35)).toBe(true);
});

test("the options hold", () => {
  const snail = parity([1, 2, 3, 8, 0, 4, 7, 6, 5], 3);
  const holds = (one, other) =>
    [16, 10].includes(one.flat.length) && canWin(one.flat, one.cols) && parity(other.flat, 3) !== snail;
  const solvable = boards({ shape: ["4x4", "2x5"], solvable: true });
  fc.assert(fc.property(solvable, boards({ shape: "3x3", solvable: false, goal: "snail" }), holds), { seed });
  expect(() => fc.sample(boards({ shape: "3" }))).toThrow("ROWSxCOLS");
});

test("a failure shrinks to a small tidy board", () => {
  const smallest = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds), { seed }).counterexample[0];
  expect(smallest(boards(), (board) => ignoresTheBlank(board.flat) === board.solvable).flat).toHaveLength(4);
  expect(smallest(boards({ shape: "4x4" }), (board) => board.solvable).grid[3]).toEqual([13, 15, 14, 0]);
});
