// Objects that take the place of what is missing. A stand-in never turns into a number, a text or a list.
"use strict";

const { LISTENING, LOADED } = require("./syntax.cjs");
const { Timers } = require("./timers.cjs");

/** The code needs something that is not there. */
class LeftOut extends Error {}

/** With these, code asks the page something, and does not only draw on it. */
const QUESTIONS =
  /^(checked|selected|value|contains|matches|(has|get)Attribute|className|textContent|inner(Text|HTML)|dispatchEvent|trigger)$/;
/** A function with one of these works something out, and does not only draw. */
const COUNTING = /\+\+|--|[-+^]=|\.push\(|\] *=[^=]|(^|[;{)>])\s*\w+ *=[^=>]/m;
const PUTTING_OFF = /^(requestAnimationFrame|animate|fade\w+|nextTick|delayedCall)$/;

/** @type {WeakMap<object, {cause: string, isInert: boolean, isAnswer: boolean}>} */
const causes = new WeakMap();
/** @param {any} value */
const standsFor = (value) => causes.get(value);

const timers = new Timers();
/** @type {((reach: string, what: string, remedy: string) => void)[]} Once the file is loaded, these hear of changes. */
const onChange = [];

/**
 * Once the file is loaded these end the process, since a `catch` or a promise would swallow the refusal.
 * @type {((refusal: LeftOut) => void)[]}
 */
const onRefusal = [];

/**
 * Code may well go on without what only shows things, so that refusal can be caught.
 * @type {(cause: string, isInert?: boolean) => never}
 */
function refuse(cause, isInert = false) {
  const refusal = new LeftOut(cause);
  if (!isInert) for (const handle of onRefusal) handle(refusal);
  throw refusal;
}

/** @param {any} value */
function refuseIfStoodIn(value) {
  if (causes.has(value)) refuse(`it needs ${standsFor(value)?.cause}`);
}

/** @type {(callback: Function, name: string) => void} For a function that the stand-in of this name was given. */
function neverRun(callback, name) {
  if (onChange.length === 0 || PUTTING_OFF.test(name)) return timers.putOff(callback, callback);
  if (!COUNTING.test(String(callback))) return;
  const what = `a stand-in for \`${name}\` never ran the function that it was given`;
  for (const tell of onChange) tell("everything", what, "Use a plain loop there.");
}

/**
 * Has every property. If it is inert, a call does nothing; otherwise a call is refused.
 * @type {(cause: string, isInert: boolean, members?: object, name?: string) => any}
 */
function standIn(cause, isInert, members = {}, name = "") {
  const derive = () => (isInert ? standIn(cause, true) : refuse(`it needs ${cause}`));
  /** @type {any} */
  const known = { __proto__: null, ...members };
  // Unlike an arrow it can be constructed, and unlike a plain function it has no fixed `prototype`.
  /** @type {any} */
  const proxy = new Proxy(Object.bind(null), {
    get(_, key) {
      if (key === Symbol.toPrimitive || key === Symbol.iterator) refuse(`it needs ${cause}`, isInert);
      if (typeof key === "symbol" || key === "then") return undefined;
      known[key] ??= key === "prototype" ? {} : standIn(cause, isInert, {}, key);
      if (standsFor(known[key])?.isAnswer) {
        const what = `the code asks ${cause} for \`${key}\`, and a stand-in answered`;
        for (const tell of onChange) tell("everything", what, "Call a part of the game that does not ask the page.");
      }
      return known[key];
    },
    set: (_, key, value) => Reflect.set(known, key, value),
    apply(_, __, given) {
      // It may be a setter that a component was handed.
      [known.latest] = given;
      const callback = given.find((it) => typeof it === "function" && !causes.has(it));
      if (callback && (!LISTENING.test(name) || LOADED.test(typeof given[0] === "string" ? given[0] : "")))
        neverRun(callback, name);
      // A decorator or a wrapper gives back what it was given.
      return isInert && given.length === 1 && typeof given[0] === "function" ? given[0] : derive();
    },
    construct: (_, __, wanted) => (isInert && wanted !== proxy ? Object.create(wanted.prototype) : derive()),
  });
  causes.set(proxy, { cause, isInert, isAnswer: isInert && QUESTIONS.test(name) });
  return proxy;
}

module.exports = { LeftOut, onChange, onRefusal, refuse, refuseIfStoodIn, standIn, standsFor, timers };
