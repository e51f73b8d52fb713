// Reads a file into plain JavaScript and its syntax tree. TypeScript and JSX go through the user's esbuild.
"use strict";

const { readFileSync } = require("node:fs");
const { basename, extname } = require("node:path");
const { MARKUP, inlineScripts } = require("./pages.cjs");
const { freeNames, parse } = require("./syntax.cjs");

/**
 * @typedef {object} Call
 * @property {string} text Empty if a name is given.
 * @property {string} statements The text up to its last semicolon.
 * @property {string} value The rest of it.
 * @property {string[]} variables
 *
 * @typedef {object} Job
 * @property {string} file
 * @property {string[]} homes The variables that name the home folder.
 * @property {string | null} name The function, if no expression is given.
 * @property {string[]} arguments What that function is passed.
 * @property {Call} call
 * @property {Call[]} tried
 * @property {string | null} esbuild
 *
 * @typedef {import("./syntax.cjs").Node} Node
 * @typedef {{code: string, tree: Node, map?: import("node:module").SourceMapPayload}} Source
 */

class CannotLoad extends Error {}

/** @type {Record<string, string>} */
const LOADERS = { ".ts": "ts", ".mts": "ts", ".cts": "ts", ".tsx": "tsx", ".jsx": "jsx" };
const COMPILER_OPTIONS = { experimentalDecorators: true, useDefineForClassFields: false };
const MAP_MARK = "//# sourceMappingURL=data:application/json;base64,";

class Sources {
  /** @type {Map<string, Source>} */
  #read = new Map();

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
    this.calls = (job.tried.length > 0 ? job.tried : [job.call]).map((call) => this.#translateCall(call));
    const named = this.calls.flatMap(({ tree }) => freeNames(tree)).filter((name) => name !== "globalThis");
    /** The names that the calls take from the file. */
    this.wanted = job.name ? [job.name.split(".")[0]] : [...new Set(named)];
  }

  /** @param {string} path */
  read(path) {
    const source = this.#read.get(path) ?? this.#translate(path);
    this.#read.set(path, source);
    return source;
  }

  /** @type {(path: string) => Source} */
  #translate(path) {
    const whole = readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
    const { text, isTyped } = MARKUP.test(path) ? inlineScripts(whole) : { text: whole, isTyped: false };
    const loader = isTyped ? "ts" : LOADERS[extname(path)];
    if (loader) return this.#throughEsbuild(path, text, loader);
    try {
      return { code: text, tree: parse(text) };
    } catch (error) {
      if (/<\/|\/>/.test(text)) return this.#throughEsbuild(path, text, "jsx");
      throw new CannotLoad(`${basename(path)} does not load:\n${error}`);
    }
  }

  /**
   * An expression, as a function of its variables.
   * @param {Call} call
   */
  #translateCall({ statements, value, variables }) {
    // The driver may want the value again, once the timers that the statements set have run.
    const again = statements && !/\bawait\b/.test(value) ? `globalThis.__again = () => (${value}\n);` : "";
    const body = `${statements} ${again} return (${value || 0}\n);`;
    const code = `(${/\bawait\b/.test(body) ? "async " : ""}function (${variables}) { ${body} })`;
    try {
      return { code, tree: parse(code) };
    } catch (error) {
      if (LOADERS[extname(this.job.file)]) return this.#throughEsbuild("the call", `globalThis.__call = ${code}`, "ts");
      throw new CannotLoad(`the call does not load:\n${error}`);
    }
  }

  /**
   * esbuild drops an import that nothing uses, so this uses those that the call names.
   * @param {string} text
   */
  #keepingImports(text) {
    const imports = [...text.matchAll(/^\s*import\b([^"'(]*)/gm)];
    const imported = imports.flatMap(([, clause]) => clause.split(/[\s{},]+/)).filter((name) => name !== "default");
    return `${text}\n;() => [${this.wanted.filter((name) => imported.includes(name))}];`;
  }

  /** @type {(path: string, text: string, loader: string) => Source} */
  #throughEsbuild(path, text, loader) {
    if (!this.job.esbuild) {
      const advice = "Install it with `npm install --save-dev esbuild`";
      throw new CannotLoad(
        `${basename(path)} needs \`esbuild\`, which is not in node_modules or on the PATH. ${advice}`,
      );
    }
    const flags = [
      `--loader=${loader}`,
      `--sourcefile=${basename(path)}`,
      `--tsconfig-raw=${JSON.stringify({ compilerOptions: COMPILER_OPTIONS })}`,
      ...["--sourcemap=inline", "--target=es2022", "--log-level=error", "--log-limit=2"],
    ];
    // npm's esbuild is a script on Windows, where only Node can start it.
    const [command, ...rest] = /\.exe$|^\//.test(this.job.esbuild)
      ? [this.job.esbuild]
      : [process.execPath, this.job.esbuild];
    const input = path === this.job.file ? this.#keepingImports(text) : text;
    const run = require("node:child_process").spawnSync(command, [...rest, ...flags], { input, maxBuffer: Infinity });
    if (run.status !== 0) throw new CannotLoad(`${basename(path)} does not compile:\n${run.error ?? run.stderr}`);
    const output = run.stdout.toString();
    const code = output.slice(0, output.lastIndexOf(MAP_MARK));
    const map = JSON.parse(Buffer.from(output.slice(code.length + MAP_MARK.length), "base64").toString());
    return { code, tree: parse(code), map };
  }

  /**
   * A line of the translated code, as the user would find it.
   * @type {(path: string, line: number) => number}
   */
  line(path, line) {
    const { map } = this.read(path);
    const entry = map && new (require("node:module").SourceMap)(map).findEntry(line - 1, Infinity);
    return entry && "originalLine" in entry ? entry.originalLine + 1 : line;
  }

  /** @type {(path: string, line: number) => string} */
  place(path, line) {
    return `line ${this.line(path, line)} of ${basename(path)}`;
  }

  /**
   * The frames of an error's stack that lie in the user's files.
   * @param {Error} error
   */
  framesOf(error) {
    return [...String(error.stack).matchAll(/^ +at (?:(.*?) \()?(.*):(\d+):\d+\)?$/gm)]
      .filter(([, , path]) => this.#read.has(path))
      .map(([, name, path, line]) => `  at ${this.place(path, Number(line))}${name ? `, in ${name}` : ""}`);
  }
}

module.exports = { CannotLoad, Sources };
