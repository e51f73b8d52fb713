// Turns a script or a module into the body of a function, line for line, in which a statement that cannot run here
// costs only itself. The body talks to its loader through `__host`.
"use strict";

const { boundBy, isFunction, walk } = require("./syntax.cjs");

/**
 * @typedef {import("./syntax.cjs").Node} Node
 * @typedef {{from: string, name: string, local?: string, exported?: string}} Import `name` is * for the whole module.
 */

/** @type {(node: Node) => string} */
const nameOf = (node) => node.name ?? node.value;

class Rewriting {
  /** @type {Import[]} */
  imports = [];
  isAsync = false;
  /** @type {{start: number, end: number, text: string}[]} */
  #edits = [];
  /** @type {string[]} */
  #exports = [];

  /**
   * @param {import("./sources.cjs").Source} source
   * @param {string[]} wanted Names to bring out of the functions that hide them.
   */
  constructor({ code, tree }, wanted) {
    this.code = code;
    this.isModule = tree.sourceType === "module";
    /** @type {Node[]} */
    const statements = tree.body;
    for (const statement of statements) this.#topLevel(statement);
    const declared = statements.flatMap(boundBy);
    this.#open(tree, new Set(wanted.filter((name) => !declared.includes(name))));
    if (/\b(import|await)\b/.test(code)) walk(tree, (node, above) => this.#moduleSyntax(node, above));
    const isStrict = this.isModule || statements[0]?.directive === "use strict";
    const scope = "function () { return eval(arguments[0]); }";
    this.body = `${isStrict ? '"use strict";' : ""}__host.begin({${this.#exports}}, ${scope});${this.#edited()}\n`;
  }

  #edited() {
    let [text, at] = ["", 0];
    // The sort is stable, and puts an insertion before a replacement that starts at the same place.
    for (const edit of this.#edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
      text += this.code.slice(at, edit.start) + edit.text + this.code.slice(edit.start, edit.end).replace(/.+/g, "");
      at = edit.end;
    }
    return text + this.code.slice(at);
  }

  /** @type {(start: number, end: number, text: string) => void} */
  #replace(start, end, text) {
    this.#edits.push({ start, end, text });
  }

  /** @type {(at: number, text: string) => void} */
  #insert(at, text) {
    this.#replace(at, at, text);
  }

  /** @type {(node: Node, above: Node[]) => void} */
  #moduleSyntax(node, above) {
    const isImport = node.type === "ImportExpression" || (node.type === "MetaProperty" && node.meta.name === "import");
    if (isImport) this.#replace(node.start, node.start + "import".length, "__host.import");
    this.isAsync ||= (node.type === "AwaitExpression" || node.await) && !above.some(isFunction);
  }

  /** @param {Node} statement */
  #topLevel(statement) {
    const { type, declaration, source, specifiers = [] } = statement;
    if (!/^(Import|Export)/.test(type)) return this.#tolerate(statement);
    this.#replace(statement.start, declaration?.start ?? statement.end, ";");
    if (source) return this.#import(statement);
    for (const { local, exported } of specifiers) this.#export(nameOf(exported), local.name);
    if (type !== "ExportDefaultDeclaration") {
      for (const name of boundBy(declaration)) this.#export(name, name);
      return declaration && this.#tolerate(declaration);
    }
    const [name] = declaration.type === "Identifier" ? [] : boundBy(declaration);
    this.#export("default", name ?? "__default");
    if (name) return this.#tolerate(declaration);
    this.#guard({ ...declaration, end: statement.end }, "var __default = ", ["__default"]);
  }

  /** @type {(name: string, local: string) => void} */
  #export(name, local) {
    this.#exports.push(`get ${JSON.stringify(name)}() { return ${local}; }`);
  }

  /** @param {Node} statement */
  #import({ type, source: { value: from }, specifiers = [], exported }) {
    const everything = type === "ExportAllDeclaration" ? nameOf(exported ?? { name: "*" }) : undefined;
    this.imports.push({ from, name: "*", exported: everything });
    for (const { type, local, imported, exported } of specifiers) {
      const name = imported ? nameOf(imported) : type === "ImportDefaultSpecifier" ? "default" : "*";
      if (exported) this.imports.push({ from, name: nameOf(local), exported: nameOf(exported) });
      else this.imports.push({ from, name, local: local.name });
    }
  }

  /** @param {Node} statement */
  #tolerate(statement) {
    if (statement.type === "FunctionDeclaration" || statement.directive) return;
    if (statement.type === "ClassDeclaration") {
      return this.#guard(statement, `var ${statement.id.name} = `, [statement.id.name]);
    }
    if (statement.type !== "VariableDeclaration") return this.#guard(statement, "", []);
    // Each becomes a `var`, which outlives the block that guards it.
    let at = statement.start;
    for (const declarator of statement.declarations) {
      this.#replace(at, declarator.start, ";");
      this.#guard(declarator, "var ", boundBy(declarator));
      at = declarator.end;
    }
  }

  /** @type {(node: Node, lead: string, names: string[]) => void} */
  #guard(node, lead, names) {
    const skip = `const __left = __host.skip(__error, ${node.loc.start.line}, ${node.start}, ${node.end});`;
    const bindings = names.map((name) => `${name} ??= __left;`).join("");
    this.#insert(node.start, `try {${lead}`);
    this.#insert(node.end, `} catch (__error) {${skip}${bindings}}`);
  }

  /**
   * A game often lives inside a function: one called at once, a handler, or a component. Those that hide a wanted
   * name hand it over as they start, and are handed over themselves in case nothing calls them.
   * @type {(tree: Node, wanted: Set<string>) => void}
   */
  #open(tree, wanted) {
    if (wanted.size === 0) return;
    /** @type {Map<Node, Node>} Each function to open, and the body that it stands in. */
    const opened = new Map();
    /** @type {Map<Node, string[]>} */
    const hidden = new Map();
    walk(tree, (node, above) => {
      if (!isFunction(node) || node.body.type !== "BlockStatement") return;
      const names = node.body.body.flatMap(boundBy).filter((/** @type {string} */ name) => wanted.has(name));
      const chain = [...above.filter(isFunction), node];
      const isInMember = above.some((outer) => outer.type === "ClassBody" || outer.method);
      if (names.length === 0 || isInMember || chain.some((link) => link.body.type !== "BlockStatement")) return;
      for (const name of names) wanted.delete(name);
      hidden.set(node, names);
      for (const [index, link] of chain.entries()) opened.set(link, chain[index - 1]?.body ?? tree);
    });
    for (const [node, home] of opened) this.#openOne(node, home, hidden.get(node) ?? []);
  }

  /** @type {(node: Node, home: Node, names: string[]) => void} */
  #openOne(node, home, names) {
    const accessors = names.map((name) => `get ${name}() { return ${name}; }, set ${name}(__it) { ${name} = __it; }`);
    const start = node.body.body[0]?.directive ? node.body.body[0].end : node.body.start + 1;
    this.#edits.unshift({ start, end: start, text: `;__host.entered(${node.start}, {${accessors}});` });
    for (const statement of node.body.body) this.#tolerate(statement);
    const offer = `__host.offer(${node.start}, ${node.loc.start.line}, "${node.params.flatMap(boundBy)}", `;
    if (node.type === "FunctionDeclaration" && node.id) {
      const first = home.body.find((/** @type {Node} */ statement) => !statement.directive).start;
      this.#edits.unshift({ start: first, end: first, text: `;${offer}${node.id.name});` });
    } else {
      this.#insert(node.start, `(${offer}`);
      this.#edits.unshift({ start: node.end, end: node.end, text: "))" });
    }
  }
}

module.exports = { Rewriting };
