// A call's answer is taken at once, so work that it puts off is never done. This finds out whether that matters.
"use strict";

/** A timer that mends a deal may seldom have anything to do, so many calls are tried. */
const MOST_TRIALS = 300;
/** One that waits a second or more is most likely a clock, and running it so often would use the player's time up. */
const [CLOCK_DELAY, TRIALS_OF_A_CLOCK] = [1000, 12];
/** A shuffle that is animated has moved a tile by then, and no countdown has run out. */
const TICKS = 3;

class Timers {
  /** @type {Map<unknown, Function>} What the latest call has left waiting. */
  #waiting = new Map();
  /** @type {Map<unknown, Function>} The callbacks of timers that run once, as the code gave them. */
  #callbacks = new Map();
  #trials = 0;

  constructor() {
    for (const [set, clear] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["setImmediate", "clearImmediate"],
    ]) {
      const [start, stop] = [set, clear].map((name) => Reflect.get(globalThis, name));
      const starting = (/** @type {unknown} */ _, /** @type {unknown} */ __, /** @type {any[]} */ given) => {
        const timer = start(...given);
        if (this.#trials === 0 && set !== "setInterval") this.#callbacks.set(timer, given[0]);
        if (given[1] >= CLOCK_DELAY && this.#trials >= TRIALS_OF_A_CLOCK) return timer;
        this.putOff(timer, () => {
          if (set !== "setInterval") Reflect.get(globalThis, clear)(timer);
          return given[0](...given.slice(set === "setImmediate" ? 1 : 2));
        });
        return timer;
      };
      Reflect.set(globalThis, set, new Proxy(start, { apply: starting }));
      Reflect.set(globalThis, clear, (/** @type {unknown} */ timer) => {
        this.#waiting.delete(timer);
        stop(timer);
      });
    }
  }

  /** @type {(timer: unknown, callback: Function) => void} */
  putOff(timer, callback) {
    if (this.#trials < MOST_TRIALS) this.#waiting.set(timer, callback);
  }

  /** What has been put off since the latest call began, or since loading did. */
  get waiting() {
    return [...this.#waiting.keys()]
      .map((timer) => this.#callbacks.get(timer) ?? timer)
      .filter((it) => typeof it === "function");
  }

  /** Forgets what was put off before this call. Returns whether the call is to be tried. */
  begin() {
    this.#waiting.clear();
    return this.#trials < MOST_TRIALS;
  }

  /**
   * Whether the answer becomes another once time has passed. `again` works the call's last value out anew.
   * @type {(answer: () => string, again: (() => string) | undefined, callsNothing: boolean) => Promise<boolean>}
   */
  async changeTheAnswer(answer, again, callsNothing) {
    // A value that differs each time, such as a new deal, shows nothing.
    const isSteady = again && (callsNothing || this.#waiting.size > 0) && new Set([again(), again()]).size === 1;
    const both = () => answer() + (isSteady ? again() : "");
    const before = both();
    for (let tick = 0; tick < TICKS && both() === before; tick++) {
      for (const [timer, callback] of [...this.#waiting]) {
        try {
          // The browser's own have no handle, and run once.
          if (timer === callback) this.#waiting.delete(timer);
          callback();
        } catch {
          // It needs the page, and what it did before that still counts.
        }
      }
      for (let turn = 0; turn < 10; turn++) await null;
    }
    this.#trials++;
    return both() !== before;
  }
}

module.exports = { Timers };
