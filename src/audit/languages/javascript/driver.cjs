// Evaluates one call for each board that arrives. `runner/wire.rs` describes what goes to and fro.
"use strict";

const { readSync, writeSync } = require("node:fs");
const { Modules } = require("./modules.cjs");
const { signatures } = require("./signatures.cjs");
const { LeftOut, onChange, onRefusal, refuseIfStoodIn, standsFor, timers } = require("./stand-ins.cjs");
const { SETTER, StandIns, staleStates } = require("./surroundings.cjs");
const { CannotLoad, Sources } = require("./sources.cjs");
const { withoutStrings } = require("./syntax.cjs");

const [CRASHED, CANNOT_CALL, NO_SUCH_NAME] = [1, 66, 67];
const DEEPEST = 6;
const exit = process.exit.bind(process);

/** @type {import("./sources.cjs").Job} */
const job = JSON.parse(require("node:fs").readFileSync(`${__dirname}/job.json`, "utf8"));
const [, , file, home] = process.argv;
job.file = file;
/** @type {Sources | undefined} */
let sources;
/** @type {string | undefined} How the call falls short of the function's parameters. */
let shortfall;
/** @type {unknown} What the latest call gave. */
let result;

/**
 * Node may have made a pipe non-blocking.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @type {(descriptor: number, text: string) => void} */
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(descriptor, bytes, done));
}

/** @type {(kind: string, value: unknown) => void} */
const send = (kind, value) => write(1, `\nslidecheck:${kind} ${JSON.stringify(value)}\n`);

/** @type {Set<string>} */
const told = new Set();

/** @type {(reach: string, what: string, remedy: string) => void} */
function tell(reach, what, remedy) {
  if (!told.has(reach + what)) send("changed", { reach, what, remedy });
  told.add(reach + what);
}

/** @type {(code: number, message: string) => never} */
function leave(code, message) {
  write(2, message);
  return exit(code);
}

/**
 * Shows the stack without the driver's frames. A call that does not fit is no fault of the code.
 * @param {unknown} error
 */
function fail(error) {
  if (error instanceof CannotLoad) leave(CANNOT_CALL, error.message);
  if (error instanceof LeftOut) leave(CANNOT_CALL, `the call cannot be judged: ${error.message}`);
  if (!(error instanceof Error)) leave(CRASHED, require("node:util").inspect(error));
  const frames = sources?.framesOf(error) ?? [];
  const isMisfit =
    frames.length === 0 && [ReferenceError, SyntaxError, TypeError].some((kind) => error instanceof kind);
  if (isMisfit) leave(CANNOT_CALL, `the call does not fit the code:\n${error}`);
  if (shortfall && error instanceof TypeError)
    leave(CANNOT_CALL, `the call does not fit the code: ${shortfall}\n${error}`);
  leave(CRASHED, [String(error), ...frames.slice(0, 6)].join("\n"));
}

/**
 * The call that NAME is short for. A method is called on an object built with no arguments.
 * @param {string} name
 * @param {import("./syntax.cjs").Node} tree
 * @param {(code: string) => any} evaluate
 */
function spellOut(name, tree, evaluate) {
  const [first, ...members] = name.split(".");
  let text = first === "default" ? "__default" : first;
  let found = evaluate(`typeof ${text} === "undefined" ? undefined : ${text}`);
  for (const member of members) {
    if (typeof found === "function" && found[member] === undefined) {
      const owner = text;
      const built = signatures(tree, "", Number).find((it) => it.owner === owner && it.name === owner);
      text = `new ${owner}()`;
      if (built?.parameters.length) send("defaults", text);
      found = found.prototype?.[member] ? found.prototype : evaluate(text);
    }
    text += `.${member}`;
    found = found?.[member];
  }
  if (typeof found !== "function") leave(NO_SUCH_NAME, "");
  if (found.length > job.arguments.length) {
    shortfall = `\`${name}\` got too few arguments, ${job.arguments.length} of ${found.length}`;
    tell("inputs", shortfall, "Pass the others, as the game does.");
  }
  return `${text}(${job.arguments.join(", ")})`;
}

/**
 * The value as JSON can hold it.
 * @type {(value: any, depth: number) => unknown}
 */
function plain(value, depth) {
  refuseIfStoodIn(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value).toLowerCase().replace("inity", "");
  if (typeof value === "bigint") return Number(value);
  if (value === null || value === undefined) return null;
  if (typeof value !== "object") return typeof value === "function" || typeof value === "symbol" ? "<function>" : value;
  if (depth === DEEPEST) return "<object>";
  if (Symbol.iterator in value) return Array.from(value, (item) => plain(item, depth + 1));
  // A tile may well hold its element.
  const fields = Object.entries(value).filter(([, field]) => !standsFor(field));
  return Object.fromEntries(fields.map(([key, field]) => [key, plain(field, depth + 1)]));
}

/**
 * What makes new lists within lists, of the tiles from a place in the request on.
 * @type {(tiles: ArrayLike<unknown>, sides: number[]) => (start: number) => unknown[]}
 */
function nester(tiles, [side, ...inner]) {
  const step = inner.reduce((cells, next) => cells * next, 1);
  const part = inner.length > 0 ? nester(tiles, inner) : undefined;
  return (start) => {
    const list = new Array(side);
    for (let index = 0; index < side; index++) list[index] = part ? part(start + index * step) : tiles[start + index];
    return list;
  };
}

/** @type {(request: Int32Array) => any} */
function valuesIn(request) {
  const [count, cells, dimensions] = request;
  const tail = request.subarray(3 + dimensions + cells * (count + 1));
  return tail.length > 0 && JSON.parse(Buffer.from([...tail]).toString());
}

/**
 * For each variable of the call, what gives its value for a board.
 * @type {(request: Int32Array, variables: string[]) => ((board: number) => unknown)[]}
 */
function makers(request, variables) {
  const [count, cells, dimensions] = request;
  const sides = [...request.subarray(3, 3 + dimensions)];
  const places = request.subarray(3 + dimensions, 3 + dimensions + cells * (count + 1));
  const values = valuesIn(request);
  const tiles = values ? Array.from(places, (place) => values[place]) : places;
  return variables.map((variable) => {
    if (!/grid|flat/.test(variable)) return () => sides[dimensions - (variable === "rows" ? 2 : 1)];
    const nest = nester(tiles, variable.endsWith("grid") ? sides : [cells]);
    return variable.startsWith("goal") ? () => nest(0) : (board) => nest(cells * (board + 1));
  });
}

/**
 * When the requests end, so does the process.
 * @param {number} count
 */
function readIntegers(count) {
  const integers = new Int32Array(count);
  for (let done = 0; done < integers.byteLength; ) {
    done += patiently(() => readSync(0, integers, done, integers.byteLength - done, null)) || exit(0);
  }
  return integers;
}

/**
 * Adds the answers that come at once, and gives the first that is a promise. A plain function is optimised sooner
 * than an async one.
 * @type {(call: Function, request: Int32Array, answers: unknown[]) => Promise<unknown> | undefined}
 */
function answerUntilPromise(call, request, answers) {
  const make = makers(request, job.call.variables);
  const values = make.map(() => /** @type {unknown} */ (null));
  while (answers.length < request[0]) {
    for (let index = 0; index < make.length; index++) values[index] = make[index](answers.length);
    result = call(...values);
    if (result instanceof Promise) return result;
    answers.push(typeof result === "boolean" ? result : plain(result, 0));
  }
}

/** Finds out whether the latest answer is one that the game would still have changed. */
async function tryWaiting() {
  if (typeof result === "object" && staleStates.has(result)) tell("everything", ...SETTER);
  const again = Reflect.get(globalThis, "__again");
  const asText = (/** @type {unknown} */ value) => JSON.stringify(plain(value, 0));
  // The user did not call what the timers do, so its needs are no reason to stop.
  const handlers = [onRefusal, onChange].map((list) => /** @type {any[]} */ (list.splice(0)));
  const trial = timers.changeTheAnswer(
    () => asText(result),
    again && (() => asText(again())),
    !job.call.value.includes("("),
  );
  const matters = await trial.catch(() => true);
  onRefusal.push(...handlers[0]);
  onChange.push(...handlers[1]);
  const what = "the call left a timer waiting, which would have changed its answer";
  if (matters) tell("everything", what, "Call the function that the timer calls, or await the end in the call.");
}

/** @type {(calls: Function[]) => Promise<never>} */
async function tryCalls(calls) {
  send("ready", null);
  for (;;) {
    const request = readIntegers(readIntegers(1)[0]);
    const index = valuesIn(request).at(-1);
    const make = makers(request, job.tried[index].variables);
    let answers = [];
    try {
      for (let board = 0; board < request[0]; board++) {
        answers.push(plain(await calls[index](...make.map((maker) => maker(board))), 0));
      }
    } catch (error) {
      const text = error instanceof LeftOut ? error.message : `it threw ${error}`;
      answers = Array(request[0]).fill({ "slidecheck:raised": text });
    }
    send("answers", answers);
  }
}

async function main() {
  sources = new Sources(job);
  const { code, tree } = sources.read(job.file);
  if (!home) return write(1, JSON.stringify(signatures(tree, withoutStrings(code), sources.line.bind(sources, file))));
  process.argv.splice(1, Infinity, job.file);
  for (const name of job.homes) process.env[name] = home;
  const standIns = new StandIns(send);
  const evaluate = await new Modules(job, sources, standIns).loadMain();
  if (job.tried.length > 0) return tryCalls(sources.calls.map(({ code }) => evaluate(code)));
  onRefusal.push(fail);
  onChange.push(tell);
  const text = job.call.text || spellOut(job.name ?? "", tree, evaluate);
  send("called", text.replace("__default", "default"));
  const call = evaluate(job.call.text ? sources.calls[0].code : `(${job.call.variables}) => ${text}`);
  send("ready", null);
  for (;;) {
    const request = readIntegers(readIntegers(1)[0]);
    /** @type {unknown[]} */
    const answers = [];
    const isTried = timers.begin() && request[0] === 1;
    try {
      while (answers.length < request[0]) {
        const promise = answerUntilPromise(call, request, answers);
        if (promise) answers.push(plain(await promise, 0));
      }
      if (isTried && !(result instanceof Promise)) await tryWaiting();
    } finally {
      send("answers", answers);
    }
  }
}

main().then(() => exit(0), fail);
