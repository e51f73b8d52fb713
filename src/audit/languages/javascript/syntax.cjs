// Syntax trees, and the names in them.
"use strict";

/** @typedef {{type: string, start: number, end: number, [part: string]: any}} Node */

/** Node's own parser, which its REPL uses. */
const acorn = require(/** @type {string} */ ("internal/deps/acorn/acorn/dist/acorn"));

const LISTENING = /^(add\w*Listener|on|one|click|key(down|up|press)|mouse\w+|touch\w+|change|createElement)$/;
const LOADED = /^(load|DOMContentLoaded)$/;

/** @type {(code: string, more?: object) => Node} */
function parse(code, more = {}) {
  const lenient = { preserveParens: true, allowReturnOutsideFunction: true };
  const options = { ecmaVersion: "latest", locations: true, ...lenient, ...more };
  try {
    return acorn.parse(code, options);
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(code)) throw error;
    return acorn.parse(code, { ...options, sourceType: "module" });
  }
}

/**
 * The same code, with spaces for its comments and strings.
 * @param {string} code
 */
function withoutStrings(code) {
  const bare = Array(code.length).fill(" ");
  const onToken = (/** @type {{type: {label: string}, start: number, end: number}} */ { type, start, end }) => {
    if (!/^(string|regexp|template)$/.test(type.label)) for (let at = start; at < end; at++) bare[at] = code[at];
  };
  parse(code, { onToken });
  return bare.join("");
}

/**
 * The same, with spaces for the listeners too. They wait for the player, and so run neither in a call nor at the start.
 * @type {(bare: string, tree: Node) => string}
 */
function withoutListeners(bare, tree) {
  const quiet = bare.split("");
  walk(tree, ({ callee, left, right, arguments: given = [] }) => {
    const isRegistered = LISTENING.test(callee?.property?.name ?? callee?.name ?? "") && !LOADED.test(given[0]?.value);
    const isAssigned = /^on(?!load)[a-z]+$/.test(left?.property?.name ?? "");
    for (const listener of isAssigned ? [right] : isRegistered ? given : [])
      quiet.fill(" ", listener.start, listener.end);
  });
  return quiet.join("");
}

/**
 * Visits every node, with those that it lies in, outermost first.
 * @type {(node: Node, visit: (node: Node, above: Node[]) => void, above?: Node[]) => void}
 */
function walk(node, visit, above = []) {
  visit(node, above);
  above.push(node);
  for (const child of Object.values(node).flat()) if (typeof child?.type === "string") walk(child, visit, above);
  above.pop();
}

/** @type {(node: Node | undefined) => boolean} */
const isFunction = (node) => /^(Arrow)?Function/.test(node?.type ?? "");

/** @type {(pattern: Node | null) => string[]} */
function boundBy(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.declaration) return boundBy(pattern.declaration);
  if (/^(Function|Class)Declaration|Declarator$/.test(pattern.type)) return boundBy(pattern.id);
  if (pattern.type === "ImportDeclaration") return pattern.specifiers.map((/** @type {Node} */ it) => it.local.name);
  if (pattern.type === "Property") return boundBy(pattern.value);
  if (pattern.type === "AssignmentPattern") return boundBy(pattern.left);
  if (pattern.type === "RestElement") return boundBy(pattern.argument);
  return (pattern.declarations ?? pattern.properties ?? pattern.elements ?? []).flatMap(boundBy);
}

/** @param {Node} tree */
function declaredIn(tree) {
  /** @type {string[]} */
  const declared = [];
  walk(tree, (node) => declared.push(...[node.id, ...(node.params ?? [])].flatMap(boundBy)));
  return [...new Set(declared)];
}

/**
 * The names that the code uses and nowhere declares.
 * @param {Node} tree
 */
function freeNames(tree) {
  const [used, declared] = [new Set(), declaredIn(tree)];
  walk(tree, (node, above) => {
    const parent = above.at(-1);
    const isProperty = !parent?.computed && !parent?.shorthand && (parent?.property === node || parent?.key === node);
    if (node.type === "Identifier" && !isProperty) used.add(node.name);
  });
  return [...used].filter((name) => !declared.includes(name));
}

module.exports = {
  LISTENING,
  LOADED,
  boundBy,
  declaredIn,
  freeNames,
  isFunction,
  parse,
  walk,
  withoutListeners,
  withoutStrings,
};
