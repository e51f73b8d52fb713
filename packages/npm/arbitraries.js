// Boards for fast-check, which is needed only here.
"use strict";

const { spawnSync } = require("node:child_process");
const fc = require("fast-check");
const { BINARY, flags, refusal, spawnOptions } = require("./command.js");

/** @type {typeof import("./arbitraries").boards} */
exports.boards = ({ shape, solvable, ...options } = {}) => {
  const [sides, numbers] = [fc.integer({ min: 2, max: 7 }), fc.nat(65_535)];
  const choices = fc.record({
    shape: shape ? fc.constantFrom(...[shape].flat()) : fc.tuple(sides, sides).map((pair) => pair.join("x")),
    unsolvable: solvable === undefined ? fc.boolean() : fc.constant(!solvable),
    blankShift: numbers,
    // A list whose length is left to fast-check is short, and would leave a large board all but solved.
    swaps: fc.array(fc.tuple(numbers, numbers), { maxLength: 64, size: "max" }),
  });
  return choices.map((chosen) => {
    const words = ["--json", "draw", ...flags({ ...options, ...chosen })];
    const run = spawnSync(BINARY, words, { ...spawnOptions(), encoding: "utf8", maxBuffer: Infinity });
    if (run.status !== 0) throw run.error ?? refusal(run.status, run.stderr);
    return JSON.parse(run.stdout);
  });
};
