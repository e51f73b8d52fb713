// From pasted text to rows of cells. The text is a grid, perhaps under a title; or a list, perhaps in a line of code.
//
// The command line reads many more forms. So as never to load another board than it would, the box takes no text that
// could say more of the board than these forms do. Anything else is an `Obstacle`.

/** Why the text was not loaded, in words for the student. */
class Obstacle extends Error {}

/**
 * @typedef {object} Layout
 * @property {string[][]} rows
 * @property {boolean} isFlat Whether the one row is the whole board.
 * @property {number[]} sides What the code declares: nothing, the cells, or the rows and columns.
 */

/** A table's rule, such as `+---+---+`, or the fence of a block of code. */
const RULE_LINE = /^(?=.*[=\-—─━═`])[\s|+:`=\-—─-╿]{3,}$/;
/** Words, with at most one number among them, as in “Puzzle 1 (easy):”. */
const TITLE = /^(?=.*\p{L}{3})[\p{L}\s'!.-]+(\d+[\p{L}\s'!.-]*)?(\([\p{L} ]+\))?:?\s*$/u;
/** A title or a name with one of these may give the board another shape, order, blank or goal. */
const SAYS_MORE =
  /row|col|width|height|size|side|dim|blank|empty|goal|transpos|positions|location|tile.?(pos|to)|of.?(each|tile)/i;
/** What stands before the board in `Start: 1 2 3/4 5 0` and `int board[2][3] = {...}`. */
const NAME = /^([A-Za-z_](?:[\w <>,:*&.]|\[(?:\d*|,)\])*?)\s*(=|:(?!.*=))\s*/;
const LIST_MAKER = /^((np\.)?array\(|new int(\[,?\])+\s*)/;
const INNER_LIST = /[[({]([^[\](){}]*)[\])}]/g;

/** @param {string} text */
function quoted(text) {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  return `“${letters.slice(0, 30).join("")}${letters.length > 30 ? "…" : ""}”`;
}

/** @param {string} text */
function unread(text) {
  return new Obstacle(`${quoted(text)} is neither a row of tiles nor a plain name, so it may change the board.`);
}

/** @param {string} cell */
function unquoted(cell) {
  return cell.trim().replace(/^(["'])(.*)\1$/, (_, _mark, inside) => inside.trim());
}

/**
 * The cells of a row that has no bars or tabs. A comma may end it.
 * @param {string} row
 */
function cellsOf(row) {
  const cells = row
    .trim()
    .replace(/,$/, "")
    .split(row.includes(",") ? "," : /\s+/);
  if (cells.some((cell) => !cell.trim())) throw new Obstacle("That has an empty place.");
  return cells.map(unquoted);
}

/**
 * A row on each line. In a table, whose cells are parted by bars, commas, semicolons or tabs, a cell may be empty.
 * @param {string[]} lines
 */
function tableOf(lines) {
  const separator = [/[|│┃║]/, /,/, /;/, /\t/].find((mark) => lines.every((line) => mark.test(line)));
  if (!separator) return lines.map(cellsOf);
  let rows = lines.map((line) => line.split(separator).map(unquoted));
  if (rows.every((row) => row[0] === "")) rows = rows.map((row) => row.slice(1));
  if (rows.every((row) => row.at(-1) === "")) rows = rows.map((row) => row.slice(0, -1));
  return rows;
}

/**
 * @param {string} text
 * @returns {Layout}
 */
function gridLayout(text) {
  const lines = text.split("\n").filter((line) => !RULE_LINE.test(line));
  if (lines.some((line) => !line.trim())) throw new Obstacle("An empty line parts that into boards or layers.");
  if (lines.length > 1) return { rows: tableOf(lines), isFlat: false, sides: [] };
  const rows = (lines[0] ?? "").trim().replace(/\/$/, "").split("/");
  if (rows.some((row) => !row.trim())) throw new Obstacle("That has layers, or an empty row.");
  return { rows: rows.map(cellsOf), isFlat: !text.includes("/"), sides: [] };
}

/**
 * The place of the bracket that closes the one at `start`.
 * @param {string} text
 * @param {number} start
 */
function closingBracket(text, start) {
  const expected = [];
  for (let place = start; place < text.length; place++) {
    if ("[({".includes(text[place])) expected.push("])}"["[({".indexOf(text[place])]);
    else if ("])}".includes(text[place]) && expected.pop() !== text[place]) break;
    if (expected.length === 0) return place;
  }
  throw new Obstacle("The brackets do not match, so some of the board may be missing.");
}

/**
 * @param {string} code
 * @param {number[]} sides
 * @returns {Layout}
 */
function listLayout(code, sides) {
  const [maker = ""] = code.match(LIST_MAKER) ?? [];
  const start = maker.length + code.slice(maker.length).search(/[[({]/);
  if (start !== maker.length) throw unread(code.slice(maker.length, start) || code);
  const end = closingBracket(code, start);
  const after = code
    .slice(end + 1)
    .trim()
    .replace(maker.endsWith("(") ? /^\)|;$/g : /;$/, "");
  if (after) throw unread(after);
  if (maker.endsWith("(")) closingBracket(code, maker.length - 1);

  const inside = code.slice(start + 1, end).trim();
  const rows = [...inside.matchAll(INNER_LIST)].map(([, row]) => cellsOf(row));
  if (rows.length > 0) {
    const isOfRows = /^\[\]((\s*,\s*\[\])+\s*,?|(\s+\[\])+)$/.test(inside.replace(INNER_LIST, "[]"));
    if (!isOfRows) throw new Obstacle("That is neither a list of tiles nor a list of several rows.");
    return { rows, isFlat: false, sides };
  }
  const lines = inside.split(/\s*\n\s*/).map(cellsOf);
  if (lines.length > 1 && lines.some((line) => line.length !== lines.length)) {
    throw new Obstacle("The lines of that list make no square.");
  }
  return { rows: lines, isFlat: lines.length === 1, sides };
}

/**
 * @param {string} text
 * @param {(word: string) => boolean} isCell
 * @returns {Layout}
 */
function layoutOf(text, isCell) {
  const lines = text.replace(/^\s*\n|\n\s*$/g, "").split("\n");
  const words = lines[0].split(/[\s:]+/).filter(Boolean);
  // “six 7” above two columns may be a spoilt row, and so may “Puzzle 1”.
  const width = lines[1]?.match(/[^\s,;|]+/g)?.length;
  const mayBeRow = words.length === width && words.filter(isCell).length === width - 1;
  const hasTitle = lines.length > 1 && TITLE.test(lines[0]) && !mayBeRow && !words.every(isCell);
  const body = lines
    .slice(hasTitle ? 1 : 0)
    .join("\n")
    .replace(/^\s*\n/, "");
  const [named = "", name = ""] = body.trimStart().match(NAME) ?? [];
  if (hasTitle && SAYS_MORE.test(lines[0])) throw unread(lines[0]);
  if (SAYS_MORE.test(name) || /\b\d|\d[x_]\d/.test(name.replace(/\[\d*\]/g, ""))) throw unread(name);

  const board = named ? body.trimStart().slice(named.length) : body;
  if (!/[[({]/.test(board)) return gridLayout(board);
  const sides = [...name.matchAll(/\[(\d+)\]/g)].map(([, side]) => Number(side));
  return listLayout(board.trim(), sides);
}
