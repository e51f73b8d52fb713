// Audits of sliding-puzzle code, from your own tests. `src/audit/runner/client.rs` describes the messages.
"use strict";

const { AssertionError } = require("node:assert");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createInterface } = require("node:readline");
const { text } = require("node:stream/consumers");
const { Calls, VARIABLES } = require("./calls.js");
const { BINARY, flags, refusal, spawnOptions } = require("./command.js");

const ADVICE = `must take one object of ${VARIABLES.join(", ")}, as in \`({ grid }) => yourFunction(grid)\``;

/**
 * The plan depends on the variables that the function reads, and a compiled or wrapped function's source does not show
 * them. So the audit starts again whenever it reads a new one, which as a rule is in its first call.
 * @type {(kind: string, variables: string[], code: (variables: any) => unknown, options?: any) => Promise<any>}
 */
async function audit(kind, variables, code, options = {}) {
  if (typeof code !== "function" || code.length > 1) throw new TypeError(`the function ${ADVICE}`);
  const [calls, { signal, ...others }] = [new Calls(code), options];
  const words = ["audit", kind, "--client=javascript", ...variables.map((name) => `--variable=${name}`)];
  const outcome = await converse([...words, ...flags(others)], calls, signal);
  if (calls.unsent !== undefined) {
    if (!VARIABLES.includes(calls.unsent)) throw new TypeError(`the function read \`${calls.unsent}\`, but ${ADVICE}`);
    return audit(kind, [...variables, calls.unsent], code, options);
  }
  const { text, warnings, ...report } = outcome;
  // One that wants a list may test what it is given, and then answer without a look at it.
  if (code.length === 1 && kind !== "shuffle" && !calls.hasRead && !report.breakdown) {
    throw new TypeError(`the function never read the board, and ${ADVICE}`);
  }
  if (warnings) process.emitWarning(warnings.trimEnd(), "slidecheck");
  if (report.verdict === "agrees") return report;
  // With any other operator, Jest shows two values that are not there.
  const error = new AssertionError({ message: text.trimEnd(), operator: "fail" });
  if (calls.thrown.has(report.breakdown?.stderr)) error.cause = calls.thrown.get(report.breakdown.stderr);
  throw error;
}

/**
 * Answers the command until it gives its report, or the function reads what was not sent. The command is then gone.
 * @type {(words: string[], calls: Calls, signal?: AbortSignal) => Promise<any>}
 */
async function converse(words, calls, signal) {
  const run = spawn(BINARY, ["--json", ...words], { ...spawnOptions(), signal });
  const [ended, stderr] = [once(run, "close"), text(run.stderr)];
  // A command that has ended takes no more answers. Why it ended is awaited below.
  ended.catch(() => {});
  run.stdin.on("error", () => {});
  try {
    for await (const line of createInterface({ input: run.stdout })) {
      const message = JSON.parse(line);
      if (message.text) return { ...message, warnings: await stderr };
      if (!message.calls) break;
      const reply = await Promise.race([calls.answer(message), ended]);
      if (calls.unsent !== undefined) return;
      run.stdin.write(`${JSON.stringify(reply)}\n`);
    }
    throw refusal((await ended)[0], await stderr);
  } finally {
    calls.isOver = true;
    run.kill("SIGKILL");
    await ended;
  }
}

/** @type {(kind: string, variables: string[]) => import("./index").Assertion} */
const assertion = (kind, variables) => (code, options) => audit(kind, variables, code, options);

exports.assertCheck = assertion("function", ["flat"]);
exports.assertShuffle = assertion("shuffle", []);
exports.assertHeuristic = assertion("heuristic", ["flat"]);
exports.assertSolver = assertion("solver", ["flat"]);
