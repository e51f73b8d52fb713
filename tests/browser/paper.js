// How the lesson is printed, in either browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** @type {(format: "letter" | "a4", side: string) => {format: "letter" | "a4", margin: Record<string, string>}} */
const paper = (format, side) => ({ format, margin: { top: side, right: side, bottom: side, left: side } });

/** Each page's arguments, and its papers. Chromium's own margins are 0.4 inches, and Firefox's are 0.5. */
export const PRINTS = [
  { args: [], papers: [paper("letter", "0.4in"), paper("letter", "0.5in"), paper("a4", "0.5in")] },
  { args: ["--shape", "2x3", "--goal", "snail"], papers: [paper("letter", "0.75in")] },
  { args: ["--shape", "6x6"], papers: [paper("letter", "0.75in"), paper("a4", "0.75in")] },
];

/**
 * There are seven sheets, of which the exercises have one and the answers the last. The tiles bear their labels.
 * @param {Uint8Array} pdf
 * @param {unknown} setting Names the case.
 */
export function assertSheets(pdf, setting) {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
  const [sheets, label] = [text.split("\f").slice(0, -1), JSON.stringify(setting)];
  assert.equal(sheets.length, 7, label);
  assert.match(sheets[4], /Change the puzzle.* 4 +5 +6\n.*Predict: of the 5,040/s, label);
  assert.match(sheets[5], /Spot the bug.*Exercise 6/s, label);
  assert.match(sheets[6], /Answers.*181,440 of the 362,880.*840 of the 5,040.*Exercise 6/s, label);
}
