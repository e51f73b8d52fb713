// A pasted list, flat or of rows, with any code around it.

const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** A `#` in the place of a tile starts no comment. */
const COMMENT = /\/\*[\s\S]*?\*\/|(?<=(^|[[\](){},;])\s*)(#(?!\s*[,\])}])|\/\/).*/gm;
/** What makes an inner list, as in `vec![vec![1, 2], vec![3, 0]]`. */
const ROW_MAKER = /(?<=[[({,]\s*)(new )?[A-Za-z][A-Za-z.]*(!|\[\] ?)?(?=[[({])/g;
/** The sizes in `int board[2][3]`, `reshape(2, 3)` and `array<int, 9>`. A notebook's `Out[3]` is none. */
const DECLARED_SIZES = /(?<!In |Out)(\[\d+\])+|(?<=\w)[[(]\d+, ?\d+[\])]|\d+(?=>)/;
/** The digits of `board1` or `uint8` are part of a name. Those of `board2x8` may be sides. */
const LOOSE_NUMBER = /(?<!\w)\d+|\d+(?=[x_]\d)|(?<=\d[x_])\d+/g;
/** NumPy prints 3 as `3.`, and Python as `3.0`. */
const EMPTY_FRACTION = /(?<=\[[^\]]*\b\d\d?)\.0*(?=[\s,\]])/g;

/**
 * The innermost lists that hold tiles, with the place of each in the text.
 * @param {string} text
 * @param {IsCell} isCell
 */
function listsIn(text, isCell) {
  const lists = [...text.matchAll(INNERMOST_LIST)].map(({ 0: whole, 1: inside, index: start }) => {
    return { inside, start, end: start + whole.length, cells: wordsOf(inside).filter(isCell).length };
  });
  return lists.filter(({ cells }) => cells > 1);
}

/** @param {string} text */
function expectMatchingBrackets(text) {
  const pairs = /\[\]|\(\)|\{\}/g;
  let brackets = text.replace(/[^[\](){}]/g, "");
  while (brackets.match(pairs)) brackets = brackets.replace(pairs, "");
  if (brackets) throw new Obstacle("The brackets do not match, so some of the board may be missing.");
}

/**
 * The lists that stand beside the longest with nothing but commas between, and the code around them.
 * @param {string} text
 * @param {IsCell} isCell
 */
function boardLists(text, isCell) {
  const lists = listsIn(text, isCell);
  if (lists.length === 0) throw new Obstacle("That list is in a comment. Paste the board alone.");
  const longest = lists.reduce((best, list) => (list.cells >= best.cells ? list : best));
  /** @param {number} index */
  const isRowAfterRow = (index) => /^[\s,]*$/.test(text.slice(lists[index - 1].end, lists[index].start));
  let [first, last] = [lists.indexOf(longest), lists.indexOf(longest)];
  while (first > 0 && isRowAfterRow(first)) first--;
  while (last + 1 < lists.length && isRowAfterRow(last + 1)) last++;
  if (/[[({,;]\s*[,;]/.test(text.slice(lists[first].start, lists[last].end))) throw new Obstacle(HAS_GAP);
  const gaps = lists.slice(first, last).map(({ end }, row) => text.slice(end, lists[first + row + 1].start));
  if (gaps.includes("") && gaps.some(Boolean)) throw new Obstacle("Two rows run together. Put a comma between them.");
  return {
    insides: lists.slice(first, last + 1).map(({ inside }) => inside.trim().replace(/,$/, "")),
    before: text.slice(0, lists[first].start),
    after: text.slice(lists[last].end),
  };
}

/**
 * In a list, commas or spaces part the cells, and an empty cell has quotes.
 * @param {string} row
 */
function cellsOfList(row) {
  if (/\w *\t *\t/.test(row)) throw new Obstacle(HAS_GAP);
  return (row.match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? []).map(unquoted);
}

/**
 * One list is flat, unless semicolons end its rows or its lines make a square.
 * @param {string} inside
 */
function rowsOfList(inside) {
  if (semicolonsEndRows(inside)) return inside.split(";").filter(Boolean).map(cellsOfList);
  const rows = unpacked(inside.split(/\s*\n\s*/).map(cellsOfList));
  if (rows.length === 1 || rows.every((row) => row.length === rows.length)) return rows;
  throw new Obstacle("The lines of that list make no square. Put each row in brackets of its own.");
}

/**
 * The sizes that the code around a list declares. Any other number in it must be the side of the square.
 * @param {string} code
 * @param {number} side NaN if the board is no square.
 */
function sidesInCode(code, side) {
  /** @param {string} line */
  const hasStray = (line) => line.match(LOOSE_NUMBER)?.some((number) => Number(number) !== side || !/[=:,]/.test(line));
  const stray = code.replace(DECLARED_SIZES, "").split("\n").find(hasStray);
  if (stray) {
    const excerpt = quoted(stray.slice(Math.max(0, stray.search(LOOSE_NUMBER) - 15)));
    throw new Obstacle(`${excerpt} has a number that may be a side or another board. Paste one board alone.`);
  }
  return numbersIn(code.match(DECLARED_SIZES)?.[0] ?? "");
}

/**
 * @param {string} text
 * @param {IsCell} isCell
 * @returns {Layout}
 */
function listLayout(text, isCell) {
  const code = text.replace(COMMENT, (comment) => (isCell(comment[0]) ? comment : "")).replace(ROW_MAKER, "");
  expectMatchingBrackets(code);
  if (code.split('"').length % 2 === 0) throw new Obstacle("A quotation mark is never closed.");
  const { insides, before, after } = boardLists(code, isCell);
  if (/[[{]\s*[[{]\s*$/.test(before)) throw new Obstacle(SEVERAL_BOARDS);
  const rows = insides.length > 1 ? insides.map(cellsOfList) : rowsOfList(insides[0]);
  const isFlat = rows.length === 1;
  const isSquare = isFlat || rows.length === rows[0].length;
  const sides = sidesInCode(`${before}\n${after}`, isSquare ? Math.sqrt(rows.flat().length) : Number.NaN);
  const isNested = /[[({]\s*$/.test(before) && /^[\s,]*[\])}]/.test(after);
  const hasSiblings =
    insides.length > 1 ? /\S/.test(before + after) : /[\])}][\s,]*$/.test(before) || /^[\s,]*[[({]/.test(after);
  if (hasSiblings && !isNested) throw new Obstacle("There is something besides rows of this page's tiles in that.");
  if (isFlat && (/[[{][^:=()\]}]*$/.test(before) || /^,\)/.test(after))) {
    throw new Obstacle("A list of one list may be a row or a board. Paste the inner one.");
  }
  return { rows, isFlat, sides };
}
