// The scripts of a page or a component, and the page that a script belongs to.
"use strict";

const { existsSync, readFileSync, readdirSync, statSync } = require("node:fs");
const { dirname, join, resolve } = require("node:path");

const MARKUP = /\.(html?|vue|svelte)$/;
const SCRIPTS = /<!--[\s\S]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([\s\S]*?)<\/script/gi;
/** These need a real browser, and are stood in for. */
const LIBRARY = /[.-]min\.js$|\b(jquery|bootstrap|phaser|angular|vue|react|p5|pixi|modernizr)[^/\\]*$/i;

/** @type {(tag: string, name: string) => string} */
const attribute = (tag, name) =>
  tag.match(new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)|'([^']*)|([^\\s>]*))`, "i"))?.findLast(Boolean) ?? "";

/** @param {string} markup */
function scriptsIn(markup) {
  return [...markup.matchAll(SCRIPTS)]
    .filter(([, tag]) => tag && /^$|script|module|babel/i.test(attribute(tag, "type")))
    .map(({ 1: tag, 2: code, index = 0 }) => ({ tag, code, start: index + tag.length }));
}

/**
 * The inline scripts as one, each on its own lines; and whether any is TypeScript.
 * @param {string} markup
 */
function inlineScripts(markup) {
  let [text, at] = ["", 0];
  const scripts = scriptsIn(markup);
  for (const { code, start } of scripts) {
    text += `${markup.slice(at, start).replace(/.+/g, "")};${code}`;
    at = start + code.length;
  }
  return { text, isTyped: scripts.some(({ tag }) => attribute(tag, "lang") === "ts") };
}

/**
 * The files whose names a page's scripts share, in its order. The page itself stands where its last inline script does.
 * @param {string} page
 */
function sharedBy(page) {
  const paths = scriptsIn(readFileSync(page, "utf8")).flatMap(({ tag }) => {
    const source = attribute(tag, "src").replace(/[?#].*/, "");
    if (!source) return [page];
    const path = resolve(dirname(page), `./${source}`);
    return attribute(tag, "type") === "module" || LIBRARY.test(path) || !existsSync(path) ? [] : [path];
  });
  return paths.filter((path, index) => paths.lastIndexOf(path) === index && statSync(path).isFile());
}

/**
 * The scripts that run with this file, itself included. Its page lies beside it, or up to two folders above.
 * @type {(file: string) => string[]}
 */
function pageOf(file) {
  if (/\.html?$/.test(file)) return [...new Set([...sharedBy(file), file])];
  for (const folder of [".", "..", "../.."].map((steps) => join(dirname(file), steps))) {
    const pages = readdirSync(folder).filter((name) => /\.html?$/.test(name) && existsSync(join(folder, name)));
    pages.sort((one, other) => Number(other.startsWith("index.")) - Number(one.startsWith("index.")));
    const scripts = pages.map((name) => sharedBy(join(folder, name))).find((paths) => paths.includes(file));
    if (scripts) return scripts;
  }
  return [file];
}

module.exports = { MARKUP, inlineScripts, pageOf };
