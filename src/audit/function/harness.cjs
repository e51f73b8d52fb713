// Calls a function once for each JSON list of arguments on standard input.
// The arguments of the script are the function's file and its name.
"use strict";

// In a function, since `node -e` would show top-level names to the file under test.
(async () => {
  const fs = require("node:fs");
  const { createRequire } = require("node:module");
  const { dirname } = require("node:path");
  const { pathToFileURL } = require("node:url");
  const { inspect } = require("node:util");
  const { compileFunction } = require("node:vm");

  const CANNOT_LOAD = 66;
  const [path, name] = process.argv.splice(1);
  const exit = process.exit.bind(process);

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

  /**
   * @param {number} code
   * @param {string} message
   * @returns {never}
   */
  function fail(code, message) {
    patiently(() => fs.writeSync(2, message));
    return exit(code);
  }

  /**
   * The error and its stack, without the harness's own frames.
   * @param {unknown} error
   */
  function describe(error) {
    const lines = (error instanceof Error ? String(error.stack) : inspect(error)).split("\n");
    return lines
      .filter((line) => !/\[eval\]|node:/.test(line))
      .slice(0, 8)
      .join("\n");
  }

  /**
   * Runs the file as CommonJS, which suits plain scripts too, unless only a module's syntax fits it.
   * @returns {Promise<{exported: any, local: (name: string) => unknown}>}
   */
  async function load() {
    const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "");
    const parameters = ["exports", "require", "module", "__filename", "__dirname"];
    let run;
    try {
      // The closure can see what the file declares and does not export.
      run = compileFunction(`${source}\n;return function () { return eval(arguments[0]); };`, parameters, {
        filename: path,
      });
    } catch (error) {
      if (!/\b(import|export|await)\b/.test(source)) throw error;
    }
    if (!run || path.endsWith(".mjs")) return { exported: await importModule(source), local: () => undefined };
    const module = { exports: {} };
    const local = run.call(module.exports, module.exports, createRequire(path), module, path, dirname(path));
    return { exported: module.exports, local };
  }

  /** @param {string} source */
  async function importModule(source) {
    try {
      return await import(pathToFileURL(path).href);
    } catch (error) {
      // Older versions of Node take a .js file outside a module package for CommonJS.
      if (!(error instanceof SyntaxError) || path.endsWith(".mjs")) throw error;
      const base = pathToFileURL(path);
      const absolute = source.replace(
        /(\b(?:from|import)\s*)(["'])(\.\.?\/.*?)\2/g,
        (_, lead, _quote, target) => lead + JSON.stringify(new URL(target, base).href),
      );
      return import(`data:text/javascript,${encodeURIComponent(`${absolute}\n//# sourceURL=${base}`)}`);
    }
  }

  async function find() {
    const { exported, local } = await load();
    const [first, ...members] = name.split(".");
    const main = exported?.default ?? exported;
    let found = exported?.[first] ?? main?.[first] ?? (first === "default" || main?.name === first ? main : undefined);
    // Only a plain identifier is ever looked up, so the name stays data.
    if (found === undefined && /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(first)) {
      found = local(`typeof ${first} === "undefined" ? undefined : ${first}`);
    }
    let owner;
    for (const member of members) {
      owner = found?.[member] === undefined && found?.prototype?.[member] ? new found() : found;
      found = owner?.[member];
    }
    if (typeof found !== "function")
      fail(CANNOT_LOAD, `${path} has no function \`${name}\`. An ES module must export it.`);
    return found.bind(owner);
  }

  function* lines() {
    const buffer = Buffer.alloc(1 << 16);
    let rest = "";
    const decoder = new TextDecoder();
    const read = () => patiently(() => fs.readSync(0, buffer));
    for (let count = read(); count > 0; count = read()) {
      const pieces = decoder.decode(buffer.subarray(0, count), { stream: true }).split("\n");
      pieces[0] = rest + pieces[0];
      rest = pieces.pop() ?? "";
      yield* pieces;
    }
  }

  // Prints would pile up in memory while the calls keep the event loop busy.
  process.stdout.write = process.stderr.write = () => true;
  for (const method of /** @type {const} */ (["log", "info", "debug", "warn", "error", "table"]))
    console[method] = () => {};
  const subject = await find().catch((error) => fail(CANNOT_LOAD, `${path} failed while loading:\n${describe(error)}`));
  for (const line of lines()) {
    try {
      let result = subject(...JSON.parse(line));
      if (result instanceof Promise) result = await result;
      if (![true, false, 0, 1].includes(result))
        fail(1, `${name} returned ${inspect(result).slice(0, 80)}, which is neither true nor false`);
      patiently(() => fs.writeSync(1, `\nslidecheck-answer:${Number(result)}\n`));
    } catch (error) {
      fail(1, describe(error));
    }
  }
  exit(0);
})();
