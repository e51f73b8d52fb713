import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

// It tells the command's process id, and the command is then at work for minutes and reads nothing.
const SCRIPT = `
  require("node:diagnostics_channel").subscribe("child_process", ({ process: child }) => {
    child.on("spawn", () => console.log(String(child.pid)));
  });
  require("slidecheck").assertHeuristic(() => 0, { shape: "5x5", samples: 10000 });`;

function isRunning(id) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

test.each(["SIGINT", "SIGKILL"])("a test that gets %s leaves no process", async (signal) => {
  const runner = spawn(process.execPath, ["--input-type=commonjs", "--eval", SCRIPT]);
  const audit = Number(String(await once(runner.stdout, "data")));
  expect(isRunning(audit)).toBe(true);
  runner.kill(signal);
  await expect.poll(() => isRunning(audit), { timeout: 20_000 }).toBe(false);
});
