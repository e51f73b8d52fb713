// What a file declares, so that what was left out of it can be weighed. See `languages/omissions.rs`.
"use strict";

const { address } = require("./signatures.cjs");
const { standsFor } = require("./stand-ins.cjs");
const { boundBy, declaredIn, isFunction, parse, walk, withoutListeners, withoutStrings } = require("./syntax.cjs");

/**
 * @typedef {import("./syntax.cjs").Node} Node
 * @typedef {{name: string, code?: string, locals?: string[], role?: string}} Definition
 */

/** @param {any} value */
function roleOf(value) {
  const stoodIn = standsFor(value);
  if (stoodIn) return stoodIn.isInert && !stoodIn.isAnswer ? "inert" : "variable";
  const isList = [Object, Array, Map, Set].includes(value?.constructor);
  return (value ?? 0) === 0 || (isList && !value.size && Object.keys(value).length === 0) ? "empty" : "variable";
}

/**
 * `bare` is the file's code with its comments and strings blanked, and `valueIn` gives a top-level name's value.
 * @type {(tree: Node, bare: string, valueIn: (name: string) => unknown) => Definition[]}
 */
function definitions(tree, bare, valueIn) {
  /** @type {Definition[]} */
  const found = [];
  const quiet = withoutListeners(bare, tree);
  walk(tree, (node, above) => {
    const code = () => (quiet[node.start] === " " ? bare : quiet).slice(node.start, node.end);
    if (isFunction(node)) {
      // As in `methods: { mix() {} }`, and `const mix = useCallback(() => {})`.
      const name = address(node, above)?.[1] ?? above.at(-1)?.key?.name ?? above.at(-2)?.id?.name ?? "";
      found.push({ name, code: code(), locals: declaredIn(node) });
    } else if (node.type === "PropertyDefinition" && !isFunction(node.value)) {
      found.push({ name: above.at(-2)?.id?.name ?? "", code: code() });
    } else if (node.type === "VariableDeclarator" && !isFunction(node.init)) {
      const [names, isShared] = [boundBy(node), above.length < 4 && !above.some(isFunction)];
      const first = isShared && !/=>|\) *\{/.test(code()) ? code() : "";
      for (const name of names) {
        found.push({ name, code: first, locals: names, role: isShared ? roleOf(valueIn(name)) : "variable" });
      }
    }
  });
  return found;
}

/**
 * A callback as code that was left out.
 * @param {Function} callback
 */
function codeOf(callback) {
  try {
    const [text, tree] = [`(${callback})`, parse(`(${callback})`)];
    return callback.name
      ? { code: `${callback.name}()` }
      : { code: withoutListeners(withoutStrings(text), tree), locals: declaredIn(tree) };
  } catch {
    // It is a method, or is bound to an object.
    return { code: `${callback.name.replace("bound ", "")}()` };
  }
}

module.exports = { codeOf, definitions };
