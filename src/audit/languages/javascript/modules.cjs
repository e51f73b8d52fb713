// Loads the user's own files, as Node or a bundler would find them. Installed packages are left to Node.
"use strict";

const { existsSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { Module, createRequire, isBuiltin } = require("node:module");
const { basename, dirname, join, relative, resolve } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");
const { codeOf, definitions } = require("./definitions.cjs");
const { pageOf } = require("./pages.cjs");
const { Rewriting } = require("./rewriting.cjs");
const { CannotLoad } = require("./sources.cjs");
const { LeftOut, standIn, standsFor, timers } = require("./stand-ins.cjs");
const { vueComponent } = require("./surroundings.cjs");
const { boundBy, withoutStrings } = require("./syntax.cjs");

const ENDINGS = ["", ".js", ".ts", ".tsx", ".jsx", ".mjs", ".cjs", ".json"];

/**
 * @typedef {object} Unit
 * @property {string} path
 * @property {Rewriting} rewriting
 * @property {string} bare Its code, without comments and strings.
 * @property {{exports: any}} module
 * @property {object} imported
 * @property {boolean} [isShared] It is one of a page's scripts, whose names are all global.
 * @property {(code: string) => any} [evaluate]
 */

/** @param {string} stem */
function fileAt(stem) {
  const stems = [stem, stem.replace(/\.jsx?$/, ""), join(stem, "index")];
  const isFile = (/** @type {string} */ path) => {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  };
  const path = stems.flatMap((start) => ENDINGS.map((ending) => start + ending)).find(isFile);
  return path && realpathSync(path);
}

/** @type {(path: string) => string[]} The folders that hold a file, nearest first. */
const foldersAbove = (path) => (dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))]);

/**
 * The user's file that an import means. Bundlers let it start from the project's root or its `src`.
 * @type {(specifier: string, parent: string) => string | undefined}
 */
function locate(specifier, parent) {
  if (specifier.startsWith("file:")) return fileAt(fileURLToPath(specifier));
  if (/^[./]/.test(specifier)) return fileAt(resolve(dirname(parent), specifier));
  if (!/^[@~]\/|^src\//.test(specifier)) return undefined;
  const rest = specifier.replace(/^[@~]\//, "");
  return foldersAbove(parent)
    .map((folder) => fileAt(join(folder, rest)))
    .find(Boolean);
}

/**
 * An import that names no package of the project is most likely a bundler's alias: `@Utils`, `$lib/board` or
 * `utils/board`. Each bundler declares those in its own way, but they are nearly always named after their folder.
 * @type {(specifier: string, parent: string) => string | undefined}
 */
function locateAlias(specifier, parent) {
  const folders = foldersAbove(parent);
  const root = folders.findIndex((folder) => existsSync(join(folder, "package.json")));
  if (root < 0 || /^[./]/.test(specifier) || isBuiltin(specifier)) return undefined;
  const [library] = specifier.match(/^(@[^/]*\/)?[^/]*/) ?? [""];
  const isDeclared = readFileSync(join(folders[root], "package.json"), "utf8").includes(`"${library}":`);
  if (isDeclared || folders.some((folder) => existsSync(join(folder, "node_modules", library)))) return undefined;
  const rest = specifier.replace(/^[@~$#]/, "");
  const spellings = [rest, rest.replace(/^[^/]*/, (first) => first.toLowerCase())];
  const homes = [join(folders[root], "src"), folders[root]];
  return homes.flatMap((home) => spellings.map((name) => fileAt(join(home, name)))).find(Boolean);
}

/** @type {(exported: any) => any} What `import` sees of what `require` gives. */
const namespaceOf = (exported) => (exported?.__esModule ? exported : { ...exported, default: exported });

class Modules {
  /** @type {Map<string, Unit>} */
  #units = new Map();
  /** @type {Map<number, {line: number, parameters: string, run: Function}>} Functions that hide a name which the call uses. */
  #offered = new Map();
  #entered = new Set();

  /**
   * @param {import("./sources.cjs").Job} job
   * @param {import("./sources.cjs").Sources} sources
   * @param {import("./surroundings.cjs").StandIns} standIns
   */
  constructor(job, sources, standIns) {
    this.job = job;
    this.sources = sources;
    this.standIns = standIns;
  }

  /** Runs the audited file, and gives what evaluates code among its names. */
  async loadMain() {
    const unit = this.#prepare(this.job.file);
    const page = pageOf(unit.path);
    for (const path of page) {
      try {
        await this.#runWithImports(
          Object.assign(this.#units.get(path) ?? this.#prepare(path), { isShared: page.length > 1 }),
        );
      } catch (error) {
        if (path === unit.path) throw error;
        this.#units.delete(path);
        this.standIns.note(`Skipped ${basename(path)}, which does not load.`);
      }
    }
    for (const [key, { line, parameters, run }] of this.#offered) {
      if (this.#entered.has(key)) continue;
      const place = this.sources.place(unit.path, line);
      this.standIns.note(`Ran the function at ${place} with stand-ins, to reach the names inside it.`);
      const argument = standIn(`an argument of the function at ${place}`, true);
      const what = `the function at ${place} was run with defaults or stand-ins for its arguments`;
      this.#omit(
        `${parameters} = 0`,
        "loading",
        "inputs",
        what,
        "Move the function out of it, and pass it what it needs.",
      );
      try {
        run.apply({}, Array(run.length).fill(argument));
      } catch (error) {
        this.#skip(unit, error, line, "");
      }
    }
    this.standIns.isLoading = false;
    this.#describe();
    // What is exported need never have had a name of its own.
    const exported = namespaceOf(unit.module.exports);
    const fallbacks = { ...exported.default, ...exported, __default: exported.default };
    if (exported.default?.methods) fallbacks.component = vueComponent(exported.default);
    if (exported.default?.name) fallbacks[exported.default.name] ??= exported.default;
    for (const name of [...this.sources.wanted, "__default"]) {
      if (Object.hasOwn(fallbacks, name)) Reflect.set(globalThis, name, fallbacks[name]);
    }
    return /** @type {(code: string) => any} */ (unit.evaluate);
  }

  /** @type {(code: string, part: string, reach: string, what: string, remedy: string) => void} */
  #omit(code, part, reach, what, remedy) {
    this.standIns.send("omitted", { code, part, reach, what, remedy });
  }

  /** Tells what the files declare, and which of their names hold a stand-in that a test would take for an object. */
  #describe() {
    const declared = [...this.#units.values()].flatMap(({ path, bare, evaluate }) => {
      const { tree } = this.sources.read(path);
      const valueIn = (/** @type {string} */ name) => evaluate?.(`try { ${name} } catch {}`);
      for (const name of tree.body.flatMap(boundBy)) {
        const { cause, isInert, isAnswer } = standsFor(valueIn(name)) ?? { isInert: true };
        const what = `\`${name}\` stands in for ${cause}`;
        if (!isInert || isAnswer)
          this.#omit(`${name} = 0`, "stand_in", "everything", what, "Supply that, or set it in the call.");
      }
      return definitions(tree, bare, valueIn);
    });
    this.standIns.send("defines", declared);
    const ran = [...this.#offered.values()].map(({ run }) => run);
    for (const callback of [...timers.waiting, Reflect.get(globalThis, "onload")]) {
      if (typeof callback !== "function" || ran.includes(callback)) continue;
      const what = `${callback.name ? `\`${callback.name}\`` : "a function"}, which the page would have run as it loaded, was not run`;
      this.standIns.send("omitted", {
        ...codeOf(callback),
        part: "start",
        reach: "everything",
        what,
        remedy: "Do its work in the call.",
      });
    }
  }

  /** @param {string} path */
  #prepare(path) {
    const rewriting = new Rewriting(this.sources.read(path), path === this.job.file ? this.sources.wanted : []);
    const exports = rewriting.isModule ? Object.defineProperty({}, "__esModule", { value: true }) : {};
    /** @type {Unit} */
    const unit = {
      path,
      rewriting,
      bare: withoutStrings(rewriting.code),
      module: { exports },
      imported: Object.create(null),
    };
    this.#units.set(path, unit);
    return unit;
  }

  /** @param {Unit} unit */
  async #runWithImports(unit) {
    for (const wanted of unit.rewriting.imports) this.#bind(unit, wanted, await this.#import(wanted.from, unit.path));
    await this.#run(unit);
  }

  /** @type {(specifier: string, parent: string) => string | undefined} */
  #locate(specifier, parent) {
    const plain = locate(specifier, parent);
    const aliased = plain ? undefined : locateAlias(specifier, parent);
    if (aliased) this.standIns.note(`Took \`${specifier}\` to mean ${relative(process.cwd(), aliased)}.`);
    return plain ?? aliased;
  }

  /** @type {(specifier: string, parent: string) => Promise<any>} */
  async #import(specifier, parent) {
    const path = this.#locate(specifier, parent);
    if (path && /\.[cm]?[jt]sx?$/.test(path) && !this.#units.has(path)) await this.#runWithImports(this.#prepare(path));
    try {
      const exported = this.#require(specifier, parent);
      return path && this.#units.get(path)?.rewriting.isModule ? exported : namespaceOf(exported);
    } catch (error) {
      if (!/ERR_REQUIRE_(ESM|ASYNC)|NOT_EXPORTED/.test(/** @type {{code: string}} */ (error).code)) throw error;
      // Only code that Node itself has compiled can import, in every version, from the place of the user's file.
      const importer = /** @type {any} */ (new Module(parent));
      importer._compile("module.exports = (name) => import(name);", parent);
      return importer.exports(specifier);
    }
  }

  /** @type {(specifier: string, parent: string) => any} */
  #require(specifier, parent) {
    const path = this.#locate(specifier, parent);
    if (path?.endsWith(".json")) return JSON.parse(readFileSync(path, "utf8"));
    if (!path || !/\.[cm]?[jt]sx?$/.test(path)) return this.#package(specifier, parent);
    if (!this.#units.has(path)) {
      const unit = this.#prepare(path);
      for (const wanted of unit.rewriting.imports) {
        this.#bind(unit, wanted, namespaceOf(this.#require(wanted.from, path)));
      }
      this.#run(unit);
    }
    return this.#units.get(path)?.module.exports;
  }

  /** @type {(specifier: string, parent: string) => any} */
  #package(specifier, parent) {
    try {
      return this.standIns.library(specifier, false) ?? createRequire(parent)(specifier);
    } catch (error) {
      if (/** @type {{code: string}} */ (error).code !== "MODULE_NOT_FOUND") throw error;
      return this.standIns.library(specifier, true);
    }
  }

  /** @type {(unit: Unit, wanted: import("./rewriting.cjs").Import, namespace: any) => void} */
  #bind(unit, { name, local, exported }, namespace) {
    /** @type {(owner: object, key: string, get: () => unknown) => object} */
    const define = (owner, key, get) =>
      Object.defineProperty(owner, key, { get, enumerable: true, configurable: true });
    const get = () => (name === "*" ? namespace : namespace[name]);
    if (local) define(unit.imported, local, get);
    else if (exported && exported !== "*") define(unit.module.exports, exported, get);
    else if (exported) {
      const keys = Object.keys(namespace).filter((key) => key !== "default");
      for (const key of keys) define(unit.module.exports, key, () => namespace[key]);
    }
  }

  /** @param {Unit} unit */
  #run(unit) {
    const { path, module, rewriting } = unit;
    const given = {
      module,
      exports: module.exports,
      require: Object.assign((/** @type {string} */ specifier) => this.#require(specifier, path), {
        resolve: createRequire(path).resolve,
      }),
      __filename: path,
      __dirname: dirname(path),
      __host: this.#host(unit),
      __imported: unit.imported,
    };
    // Through `with`, an imported name follows its variable, as in a real module.
    const scope = rewriting.imports.some((wanted) => wanted.local) ? "with (__imported) " : "";
    const code = `${scope}return ${rewriting.isAsync ? "async " : ""}function () {${rewriting.body}}`;
    let body;
    try {
      body = compileFunction(code, Object.keys(given), { filename: path })(...Object.values(given));
    } catch (error) {
      throw new CannotLoad(`${path} does not load:\n${error}`);
    }
    return body.call(rewriting.isModule ? undefined : module.exports);
  }

  /** @param {Unit} unit */
  #host(unit) {
    const meta = { url: pathToFileURL(unit.path).href, filename: unit.path, dirname: dirname(unit.path) };
    return {
      /** @type {(exported: object, evaluate: (code: string) => any) => void} */
      begin: (exported, evaluate) => {
        Object.defineProperties(unit.module.exports, Object.getOwnPropertyDescriptors(exported));
        unit.evaluate = evaluate;
        for (const name of unit.isShared ? this.sources.read(unit.path).tree.body.flatMap(boundBy) : []) {
          const accessors = evaluate(`({ get: () => ${name}, set: (__it) => { ${name} = __it; } })`);
          Reflect.defineProperty(globalThis, name, { ...accessors, configurable: true });
        }
      },
      import: Object.assign((/** @type {string} */ specifier) => this.#import(specifier, unit.path), { meta }),
      /** @type {(error: unknown, line: number, start: number, end: number) => unknown} */
      skip: (error, line, start, end) => this.#skip(unit, error, line, unit.bare.slice(start, end)),
      /** @type {(key: number, line: number, parameters: string, run: Function) => Function} */
      offer: (key, line, parameters, run) => {
        if (this.standIns.isLoading) this.#offered.set(key, { line, parameters, run });
        return run;
      },
      /** @type {(key: number, names: object) => void} */
      entered: (key, names) => {
        // A call that runs a component means the names of that run.
        const isLatest = !this.#entered.has(key) || !this.standIns.isLoading;
        if (isLatest) Object.defineProperties(globalThis, Object.getOwnPropertyDescriptors(names));
        this.#entered.add(key);
      },
    };
  }

  /** @type {(unit: Unit, error: unknown, line: number, code: string) => unknown} */
  #skip(unit, error, line, code) {
    if (!this.standIns.isLoading) throw error;
    const cause = error instanceof LeftOut ? error.message : `it threw ${String(error).split("\n")[0].slice(0, 120)}`;
    const place = this.sources.place(unit.path, line);
    this.standIns.note(`Skipped ${place}, since ${cause}.`);
    // What waits for the page or the player can only have chosen the game. All else may be part of its rules.
    const reach = /cannot be found|it threw/.test(cause) ? "everything" : "inputs";
    const what = `${place} was skipped, and the call may depend on it`;
    this.#omit(code, "loading", reach, what, "Supply what it needs, or do its work in the call.");
    return standIn(`${place}, which was skipped since ${cause}`, false);
  }
}

module.exports = { Modules };
