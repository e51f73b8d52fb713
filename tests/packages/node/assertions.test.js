import { AssertionError } from "node:assert";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { assertCheck, assertHeuristic, assertShuffle, assertSolver } from "slidecheck";
import { afterEach, expect, test, vi } from "vitest";
import { canWin, deal, ignoresTheBlank, misplaced, parity, solve } from "~game";

const manifest = createRequire(import.meta.url)("slidecheck/package.json");
const command = (...words) =>
  spawnSync(`node_modules/slidecheck/${manifest.bin.slidecheck}`, words, { encoding: "utf8" }).stdout;
const failure = (audit) => audit.then(expect.unreachable, (error) => error);

function spin() {
  for (;;);
}

afterEach(async () => {
  vi.useRealTimers();
  await expect.poll(() => process.getActiveResourcesInfo()).not.toContain("ProcessWrap");
});

test("the version is the command's, and nothing runs at install", () => {
  expect(command("--version")).toBe(`slidecheck ${manifest.version}\n`);
  expect([manifest.scripts, manifest.dependencies]).toEqual([undefined, undefined]);
});

test("a pass gives the command's JSON", async () => {
  const report = await assertCheck(({ flat, cols }) => canWin(flat, cols));
  const printed = command("audit", "function", "game.js:canWin", "--args=flat,cols", "--json");
  expect(report).toEqual({ ...JSON.parse(printed), called: null });
});

test("a failure holds the command's report", async () => {
  const error = await failure(assertCheck(({ flat }) => ignoresTheBlank(flat), { shape: ["3x2", "4x4"] }));
  const printed = command("audit", "function", "game.js:ignoresTheBlank", "--args=flat", "--shape=3x2,4x4");
  expect(error).toBeInstanceOf(AssertionError);
  expect(error.message).toBe(printed.replace(/ {2}Called: .*\n\n|\nTo see it again:\n.*\n/g, "").trimEnd());
});

test("shuffles, heuristics and solvers pass and fail", async () => {
  const { shapes } = await assertShuffle(({ size }) => Uint8Array.from(deal(size)), { allowBias: true });
  expect(shapes.map(({ shape, deals }) => `${deals} of ${shape}`)).toEqual(["5000 of 3x3", "5000 of 4x4"]);
  await expect(assertShuffle(({ flat }) => flat.sort(() => Math.random() - 0.5))).rejects.toThrow("unsolvable");
  await assertHeuristic(({ flat }) => misplaced(flat), { consistent: true });
  await expect(assertHeuristic(({ flat }) => 2 * misplaced(flat), { shape: "2x3" })).rejects.toThrow("Overestimates");
  await assertSolver(({ flat, cols }) => solve(flat, cols), { shape: "2x3", shortest: true });
  await expect(assertSolver(() => [], { shape: "2x3" })).rejects.toThrow(AssertionError);
});

test("an async function is awaited, one call at a time", async () => {
  let underWay = 0;
  const check = async (board) => {
    underWay++;
    await sleep(10);
    return underWay-- === 1 && canWin(board.flat, board.cols);
  };
  expect((await assertCheck(check, { shape: "2x2" })).shapes[0].checked).toBe(24);
});

test("the plan follows the variables that are read, however they are read", async () => {
  const tried = async (check) => (await assertCheck(check, { shape: "2x2,2x3" })).shapes;
  expect(await tried(vi.fn(({ grid, size: side }) => canWin(grid.flat(), side)))).toHaveLength(1);
  const [, { other_goals }] = await tried((it) => parity(it.flat, it.cols) === parity(it.goal_flat, it.cols));
  expect(other_goals.checked).toBeGreaterThan(0);
  const guarded = (board) => {
    try {
      return canWin(board.flat, board.flat.length === 4 ? 2 : board.cols);
    } catch {
      return false;
    }
  };
  expect(await tried(guarded)).toHaveLength(2);
});

test("options keep their types", async () => {
  const check = vi.fn(({ grid }) => JSON.stringify(grid) === "[[null,1],[3,2]]");
  await assertCheck(check, {
    board: [
      [0, 1],
      [3, 2],
    ],
    goal: "last",
    blank: null,
    square: false,
    seed: undefined,
  });
  expect(check).toHaveLastReturnedWith(true);
});

test("a function or an option that does not fit is no finding", async () => {
  for (const check of [
    (board) => board.length > 0,
    (board) => Array.isArray(board),
    ({ ...all }) => all,
    (flat, cols) => canWin(flat, cols),
    1,
  ]) {
    await expect(assertCheck(check, { shape: "2x2" })).rejects.toThrow(TypeError);
  }
  const error = await failure(assertCheck(() => true, { shaep: "3x3" }));
  expect([error instanceof AssertionError, error.message]).toEqual([false, expect.stringContaining("--shaep")]);
});

test("the user's exception is the cause, thrown or rejected", async () => {
  const thrown = new RangeError("no such level");
  const throws = ({ flat, cols }) => {
    if (flat[0] === 3) throw thrown;
    return canWin(flat, cols);
  };
  for (const check of [throws, async (board) => throws(board)]) {
    const error = await failure(assertCheck(check, { shape: "2x2" }));
    expect(error.cause).toBe(thrown);
    expect(error.message).toMatch(/Board: 3 .*RangeError: no such level/s);
  }
});

test("a call that never ends is stopped, under fake timers too", async () => {
  vi.useFakeTimers();
  const waitsOnOneBoard = async ({ flat, cols }) =>
    String(flat) === "0,3,2,1" ? new Promise(() => {}) : canWin(flat, cols);
  for (const check of [spin, async () => spin(), waitsOnOneBoard]) {
    await expect(assertCheck(check, { shape: "2x2", timeout: 0.2 })).rejects.toThrow("no answer in 200ms");
  }
});

test("a signal ends the audit, even in a call that is waiting", async () => {
  const controller = new AbortController();
  const waits = () => new Promise(() => controller.abort());
  await expect(assertCheck(waits, { signal: controller.signal, timeout: 600 })).rejects.toThrow("aborted");
});
