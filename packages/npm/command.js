// The `slidecheck` command of this package.
"use strict";

const { join } = require("node:path");

const BINARY = join(__dirname, "bin", process.platform === "win32" ? "slidecheck.exe" : "slidecheck");

const spawnOptions = () => ({ env: { ...process.env, NO_COLOR: "1" }, windowsHide: true });

/** @type {(options: Record<string, unknown>) => string[]} */
function flags(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (name === "blank") return value === undefined ? [] : `${flag}=${JSON.stringify(value)}`;
    if (value === undefined || value === null || value === false) return [];
    if (value === true) return flag;
    return `${flag}=${Array.isArray(value) && name !== "shape" ? JSON.stringify(value) : value}`;
  });
}

/**
 * Why the command ended with no result.
 * @type {(code: number | null, stderr: string) => Error}
 */
const refusal = (code, stderr) =>
  new Error((code === 2 ? stderr : `slidecheck ended with no result\n${stderr}`).trim());

module.exports = { BINARY, flags, refusal, spawnOptions };
