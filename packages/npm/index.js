// Audits of sliding-puzzle code, from your own tests. `src/audit/runner/client.rs` describes the messages.
"use strict";

const { AssertionError } = require("node:assert");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { createInterface } = require("node:readline");
const { text } = require("node:stream/consumers");
const { Calls, VARIABLES } = require("./calls.js");
const { BINARY, flags, refusal, spawnOptions } = require("./command.js");

/**
 * The plan depends on the variables that the function reads, and a compiled or wrapped function's source does not show
 * them. So the audit starts again whenever it reads a new one, which as a rule is in its first call.
 * @type {(kind: string, variables: string[]) => import("./index").Assertion}
 */
const assertion =
  (kind, variables) =>
  async (code, { signal, ...options } = {}) => {
    const advice = `must take one object of ${VARIABLES.join(", ")}, as in \`({ grid }) => yourFunction(grid)\``;
    if (typeof code !== "function" || code.length > 1) throw new TypeError(`the function ${advice}`);
    const calls = new Calls(code);
    const words = ["audit", kind, "--client=javascript", ...variables.map((name) => `--variable=${name}`)];
    const outcome = await converse([...words, ...flags(options)], calls, /** @type {AbortSignal} */ (signal));
    if (calls.unsent !== undefined) {
      if (!VARIABLES.includes(calls.unsent))
        throw new TypeError(`the function read \`${calls.unsent}\`, but ${advice}`);
      return assertion(kind, [...variables, calls.unsent])(code, { signal, ...options });
    }
    const { text, warnings, ...report } = outcome;
    if (warnings) process.emitWarning(warnings.trimEnd(), "slidecheck");
    if (report.verdict === "agrees") return report;
    const error = new AssertionError({ message: text.trimEnd() });
    if (calls.thrown.has(report.breakdown?.stderr)) error.cause = calls.thrown.get(report.breakdown.stderr);
    throw error;
  };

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

exports.assertCheck = assertion("function", ["flat"]);
exports.assertShuffle = assertion("shuffle", []);
exports.assertHeuristic = assertion("heuristic", ["flat"]);
exports.assertSolver = assertion("solver", ["flat"]);
