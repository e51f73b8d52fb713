// What a file offers to be called, read without running it.
"use strict";

const { boundBy, freeNames, isFunction, walk } = require("./syntax.cjs");

/**
 * @typedef {import("./syntax.cjs").Node} Node
 * @typedef {{name: string, kind: string, is_optional: boolean}} Parameter
 * @typedef {{owner: string | null, name: string, is_static: boolean, parameters: Parameter[], [more: string]: unknown}} Signature
 */

/** @type {(node: Node | undefined) => string} */
function dotted(node) {
  return node?.type === "MemberExpression" ? `${dotted(node.object)}.${node.property.name}` : (node?.name ?? "");
}

/**
 * The owner and name by which a function is reached, and whether no object need be built for it.
 * @type {(node: Node, above: Node[]) => [string | null, string, boolean] | undefined}
 */
function address(node, above) {
  const [parent, , owner] = above.slice(-3).reverse();
  if (node.type === "FunctionDeclaration") return [null, node.id?.name ?? "default", true];
  if (parent.type === "VariableDeclarator") return [null, dotted(parent.id), true];
  const outer = above.at(-2);
  if (outer?.id && /useCallback$/.test(dotted(parent.callee))) return [null, dotted(outer.id), true];
  if (parent.type === "Property" && owner.key?.name === "methods") return ["component", dotted(parent.key), true];
  if (parent.type === "MethodDefinition" || parent.type === "PropertyDefinition") {
    const name = dotted(owner.id ?? above.at(-4)?.id);
    return [name, parent.kind === "constructor" ? name : dotted(parent.key), parent.static];
  }
  if (parent.type === "Property" && owner.id) return [dotted(owner.id), dotted(parent.key), true];
  if (parent.type !== "AssignmentExpression") return;
  const parts = dotted(parent.left)
    .replace(/^(module\.exports|exports|window)\./, "")
    .split(".");
  const name = parts.pop() ?? "";
  if (parts[0] === "") return [dotted(above.findLast(isFunction)?.id), name, false];
  return [parts[0] ?? null, name, parts[1] !== "prototype"];
}

/**
 * The fields and the outer variables that a function uses, the setters that it calls, and its own variables.
 * @type {(node: Node, code: string) => {name: string, is_field?: boolean, is_local?: boolean}[]}
 */
function variables(node, code) {
  const fields = [...code.matchAll(/\bthis\.#?(\w+)\b(?!\s*\()/g)].map(([, name]) => ({ name, is_field: true }));
  const outer = freeNames(node).filter(
    (name) => !(name in globalThis) && !["import", "new"].includes(name) && !code.includes(`${name}(`),
  );
  const setters = [...code.matchAll(/(?<![\w.])(?:props\.)?(?:set[A-Z]\w*|dispatch)(?=\()/g)];
  const declarations = (node.expression ? [] : node.body.body).filter((/** @type {Node} */ it) => it.kind);
  const locals = [...setters.map(([setter]) => `${setter}.latest`), ...declarations.flatMap(boundBy)];
  return [...fields, ...outer.map((name) => ({ name })), ...locals.map((name) => ({ name, is_local: true }))];
}

/** @type {(tree: Node, bare: string, lineOf: (line: number) => number) => Signature[]} */
function signatures(tree, bare, lineOf) {
  /** @type {Signature[]} */
  const found = [];
  walk(tree, (node, above) => {
    const [owner = null, name = "", isStatic = true] = (isFunction(node) && address(node, above)) || [];
    if (!name || name.startsWith("__") || owner === "") return;
    const parameters = node.params.map((/** @type {Node} */ parameter) => ({
      name: dotted(parameter.left ?? parameter),
      kind: "",
      is_optional: parameter.type === "AssignmentPattern",
      keys: ((parameter.left ?? parameter).properties ?? []).map((/** @type {Node} */ it) => dotted(it.key)),
    }));
    const code = bare.slice(node.body.start, node.body.end);
    const isVoid = !node.expression && !/\breturn\b/.test(code);
    const body = { is_void: isVoid, line: lineOf(node.loc.start.line), code, variables: variables(node, code) };
    found.push({ owner, name, is_static: isStatic, parameters, ...body });
  });
  // A function with methods on its prototype is their constructor.
  const owners = new Set(found.filter((method) => !method.is_static).map((method) => method.owner));
  return found.map((it) => (it.owner === null && owners.has(it.name) ? { ...it, owner: it.name } : it));
}

module.exports = { address, signatures };
