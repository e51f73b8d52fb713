// The package with nothing else installed. It needs no test runner, so it runs on any Node and under Wine.
"use strict";

const assert = require("node:assert/strict");
const { assertCheck, assertShuffle } = require("slidecheck");

async function main() {
  assert.throws(() => require("slidecheck/arbitraries"), /Cannot find module 'fast-check'/);
  assert.equal((await import("slidecheck")).assertCheck, assertCheck);
  const game = await import("./game.js");
  const report = await assertCheck(({ flat, cols }) => game.canWin(flat, cols), { shape: "2x3" });
  assert.equal(report.shapes[0].checked, 720);
  assert.equal((await assertShuffle(async ({ size }) => game.deal(size), { count: 200, allowBias: true })).deals, 200);
  const wrong = assertCheck(({ flat }) => game.ignoresTheBlank(flat), { shape: "2x2" });
  await assert.rejects(wrong, { name: "AssertionError", message: /Smallest counterexample: 1 0\/3 2/ });
  const spin = () => {
    for (;;);
  };
  await assert.rejects(assertCheck(spin, { shape: "2x2", timeout: 0.2 }), /no answer in 200ms/);
}

// An audit that never settled would let Node end quietly.
process.exitCode = 1;
main().then(() => {
  console.log("OK");
  process.exitCode = 0;
});
