// Calls a function on the boards of one request.
"use strict";

// These are taken now, out of reach of a test's fake timers.
const { performance } = require("node:perf_hooks");
const { clearTimeout, setImmediate, setTimeout } = require("node:timers");
const { inspect } = require("node:util");
const { Script, createContext } = require("node:vm");

const VARIABLES = ["grid", "flat", "rows", "cols", "size", "goal_grid", "goal_flat"];
const DEEPEST = 6;
/** The milliseconds after which the test runner gets a turn. */
const SLICE = 50;
/** Only a script's time limit stops a loop that never yields. */
const [script, context] = [new Script("run()"), createContext()];

/** The function has read a variable that the command was not asked for. */
class Unsent extends Error {}

class Calls {
  /** @type {Map<string, unknown>} What the function threw, by the text that the command was sent. */
  thrown = new Map();
  /** @type {string | undefined} The first name that it read, and was not sent. It may have caught the error. */
  unsent;
  hasRead = false;
  /** The audit has ended, so the function is called no more. */
  isOver = false;

  /** @param {(variables: any) => unknown} code */
  constructor(code) {
    this.code = code;
  }

  /** @type {ProxyHandler<Record<string | symbol, unknown>>} */
  watching = {
    get: (call, name) => {
      this.hasRead = true;
      return Object.hasOwn(call, name) ? call[name] : this.miss(String(name));
    },
    ownKeys: () => this.miss("..."),
  };

  /** @type {(name: string) => never} */
  miss(name) {
    this.unsent ??= name;
    this.isOver = true;
    throw new Unsent();
  }

  /** @param {{ calls: Record<string, unknown>[], seconds: number }} request */
  async answer({ calls, seconds }) {
    /** @type {unknown[]} */
    const answers = [];
    try {
      while (answers.length < calls.length && !this.isOver) {
        const isDone = await within(seconds * 1000 + SLICE, () => this.answerForASlice(calls, answers));
        if (!isDone) break;
        if (answers.length < calls.length) await new Promise(setImmediate);
      }
      return { answers };
    } catch (error) {
      const lines = inspect(error).split("\n");
      const ours = lines.findIndex((line) => line.includes(__filename));
      // JSON holds no lone surrogate.
      const raised = Buffer.from(lines.slice(0, ours < 0 ? undefined : ours).join("\n")).toString();
      this.thrown.set(raised, error);
      return { answers, raised };
    }
  }

  /** @type {(calls: Record<string, unknown>[], answers: unknown[]) => Promise<void>} */
  async answerForASlice(calls, answers) {
    const end = performance.now() + SLICE;
    do {
      /** @type {any} */
      const result = this.code(new Proxy(calls[answers.length], this.watching));
      answers.push(plain(typeof result?.then === "function" ? await result : result, 0));
    } while (answers.length < calls.length && !this.isOver && performance.now() < end);
  }
}

/**
 * Whether the work ends in time.
 * @type {(milliseconds: number, work: () => Promise<void>) => Promise<boolean>}
 */
function within(milliseconds, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, false).unref();
    context.run = () =>
      work()
        .then(() => resolve(true), reject)
        .finally(() => clearTimeout(timer));
    try {
      script.runInContext(context, { timeout: Math.ceil(milliseconds) });
    } catch {
      resolve(false);
    }
  });
}

/**
 * A copy of the value that JSON can hold.
 * @type {(value: any, depth: number) => unknown}
 */
function plain(value, depth) {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value).toLowerCase().replace("inity", "");
  if (typeof value === "bigint") return Number(value);
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return typeof value === "function" || typeof value === "symbol" ? "<function>" : value;
  if (depth === DEEPEST) return "<object>";
  if (Symbol.iterator in value) return Array.from(value, (item) => plain(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]));
}

module.exports = { Calls, VARIABLES };
