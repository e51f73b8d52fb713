// What the code finds around it: a browser, React and a process, each as far as an audit can have one.
"use strict";

const fs = require("node:fs");
const { isDeepStrictEqual } = require("node:util");
const { onChange, refuse, standIn } = require("./stand-ins.cjs");

const BROWSER = `document navigator location history screen alert addEventListener removeEventListener dispatchEvent
  requestAnimationFrame cancelAnimationFrame getComputedStyle matchMedia innerWidth innerHeight devicePixelRatio fetch
  Image Audio AudioContext FileReader XMLHttpRequest Worker WebSocket Element HTMLElement customElements CustomEvent
  ResizeObserver MutationObserver $ jQuery angular Vue ReactDOM Phaser PIXI createjs THREE d3 Hammer`.split(/\s+/);
/** Libraries that only show things, so that a call on one can be passed over. */
const DISPLAYING =
  /^(@(angular|mui|emotion|vue|chakra-ui|material-ui)\/|(react|next|vue|svelte|preact|jquery|phaser|pixi|three|styled-components|framer-motion|electron|expo|prop-types|chalk|canvas-confetti|howler)\b)|\.(css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|bmp|ico|mp[34]|m4a|aac|flac|wav|ogg|webm|woff2?|[ot]tf|html|vue|svelte)$/;

/** @type {[string, string]} */
const SETTER = [
  "a setter of React's was stood in for, so its state never changed",
  "End the call with what the setter was given, as in `setTiles.latest`.",
];

/** @type {Set<unknown>} The states of React whose setter was given something else. */
const staleStates = new Set();

/** @param {unknown} state */
function withSetter(state) {
  /** @param {unknown} next */
  const set = (next) => {
    set.latest = typeof next === "function" ? next(set.latest) : next;
    if (isDeepStrictEqual(next, state)) return;
    staleStates.add(state);
    for (const tell of onChange) tell("inputs", ...SETTER);
  };
  set.latest = state;
  return [state, set];
}

/** As much of React as lets a component's own functions be called: each state keeps its first value. */
function react() {
  class Component {
    /** @type {object} */
    state = {};
    constructor(props = {}) {
      this.props = props;
    }
    /** @type {(change: any, then?: () => void) => void} */
    setState(change, then) {
      this.state = { ...this.state, ...(typeof change === "function" ? change(this.state, this.props) : change) };
      then?.();
    }
  }
  /** @type {Record<string, (first: any) => unknown>} */
  const hooks = {
    useState: (first) => withSetter(typeof first === "function" ? first() : first),
    useRef: (current) => ({ current }),
    useMemo: (make) => make(),
    useCallback: (callback) => callback,
  };
  const library = standIn("React", true, { ...hooks, Component, PureComponent: Component });
  library.default = library;
  return library;
}

/** As much of Vue as holds state. */
function vue() {
  /** @type {Record<string, (first: any) => unknown>} */
  const holders = {
    ref: (value) => ({ value }),
    reactive: (state) => state,
    computed: (get) => Object.defineProperty({}, "value", { get: get.get ?? get }),
    defineComponent: (options) => options,
  };
  return standIn("Vue", true, holders);
}

/**
 * The object that `this` means in a component's methods.
 * @param {any} options
 */
function vueComponent({ props = {}, data, methods, computed = {} }) {
  const component = { ...methods, $emit() {} };
  for (const [name, prop] of Object.entries(props)) component[name] = prop?.default;
  for (const [name, get] of Object.entries(computed)) Object.defineProperty(component, name, { get: get.get ?? get });
  return Object.assign(component, data?.call(component));
}

function emptyStorage() {
  const items = new Map();
  return {
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    setItem: (/** @type {string} */ key, /** @type {unknown} */ value) => void items.set(key, String(value)),
    removeItem: (/** @type {string} */ key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

class StandIns {
  isLoading = true;

  /** @param {(kind: string, value: unknown) => void} send */
  constructor(send) {
    this.send = send;
    this.note = (/** @type {string} */ note) => send("note", note);
    for (const name of BROWSER) this.#global(name, () => standIn(`the browser's \`${name}\``, true, {}, name));
    for (const name of ["window", "self"]) this.#global(name, () => globalThis);
    for (const name of ["localStorage", "sessionStorage"]) this.#global(name, emptyStorage);
    for (const name of ["prompt", "confirm"]) this.#global(name, () => standIn(`an answer to \`${name}\``, false));
    this.#global("React", react);
    this.#global("$state", () => (/** @type {unknown} */ state) => state);
    this.#fenceOffProcess();
    this.#watchForRefusals();
  }

  /** @type {(name: string, make: () => unknown) => void} */
  #global(name, make) {
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    const get = () => {
      this.note(`Stood in for \`${name}\`.`);
      return Reflect.get(set(make()), name);
    };
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }

  /** The boards come on standard input, and prints would pile up while the calls keep the event loop busy. */
  #fenceOffProcess() {
    const output = { value: standIn("a terminal", true, { write: () => true }) };
    Object.defineProperties(process, { stdin: { value: standIn("standard input", false) }, stdout: output });
    Object.defineProperty(process, "stderr", output);
    for (const method of Object.keys(console)) Reflect.set(console, method, () => {});
    for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
    this.#guard(process, "exit", () => this.isLoading && "it ends the program");
    for (const name of ["readFileSync", "readFile", "readSync", "read", "openSync", "createReadStream"]) {
      this.#guard(fs, name, (file) => (file === 0 || file === "/dev/stdin") && "it needs standard input");
    }
  }

  /** The code may swallow the system's refusal, and then nothing else would tell of it. */
  #watchForRefusals() {
    const tell = (/** @type {any} */ error) => {
      if (error?.code === "EACCES") this.send("refused", String(error.dest ?? error.path));
      throw error;
    };
    for (const library of /** @type {Record<string, any>[]} */ ([fs, fs.promises])) {
      const names = Object.keys(library).filter((name) => (library === fs ? /Sync$/ : /File$|^open$/).test(name));
      for (const name of names.filter((name) => library[name])) {
        library[name] = new Proxy(library[name], {
          apply(original, _, given) {
            try {
              const result = original(...given);
              return result instanceof Promise ? result.catch(tell) : result;
            } catch (error) {
              return tell(error);
            }
          },
        });
      }
    }
  }

  /** @type {(owner: any, name: string, objection: (first: unknown) => string | false) => void} */
  #guard(owner, name, objection) {
    const original = owner[name];
    owner[name] = (/** @type {unknown[]} */ ...given) => {
      const cause = objection(given[0]);
      return cause ? refuse(cause) : original.apply(owner, given);
    };
  }

  /**
   * The stand-in for an import: always if it only shows things, and otherwise if it is missing.
   * @type {(specifier: string, isMissing: boolean) => any}
   */
  library(specifier, isMissing) {
    const isInert = DISPLAYING.test(specifier);
    if (!isInert && !isMissing) return undefined;
    const cause = `\`${specifier}\`, which ${isInert ? "needs a browser" : "cannot be found"}`;
    this.note(`Stood in for ${cause}.`);
    if (specifier === "vue") return vue();
    return specifier === "react" ? react() : standIn(cause, isInert);
  }
}

module.exports = { SETTER, StandIns, staleStates, vueComponent };
