// A board that can be played, and reading one from text. The blank is tile 0, and cells count from 0.

/** @typedef {{columns: number, tiles: number[], goal: number[], names: string[]}} Position */
/** @typedef {{kind: "move" | "swap", before: Position}} Change */

/**
 * The usual goal on a shape.
 * @param {number} rows
 * @param {number} columns
 * @returns {Position}
 */
function solvedPosition(rows, columns) {
  const cells = rows * columns;
  const goal = Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  return { columns, tiles: goal, goal, names: goal.map((_, tile) => (tile === 0 ? "_" : String(tile))) };
}

/** @param {Position} position */
function rowsOf(position) {
  return position.tiles.length / position.columns;
}

/** @param {Position} position */
function isLine(position) {
  return position.columns === 1 || rowsOf(position) === 1;
}

/** @param {Position} position */
function isSolved({ tiles, goal }) {
  return tiles.every((tile, cell) => tile === goal[cell]);
}

/**
 * @param {Position} position
 * @param {number} from
 * @param {number} to
 */
function stepsBetween({ columns }, from, to) {
  return Math.abs(Math.floor(from / columns) - Math.floor(to / columns)) + Math.abs((from % columns) - (to % columns));
}

/**
 * @param {Position} position
 * @param {number} cell
 */
function neighbours(position, cell) {
  return [...position.tiles.keys()].filter((other) => stepsBetween(position, cell, other) === 1);
}

/**
 * The position with the contents of two cells exchanged.
 * @param {Position} position
 * @param {number} first
 * @param {number} second
 * @returns {Position}
 */
function exchanged(position, first, second) {
  const tiles = [...position.tiles];
  [tiles[first], tiles[second]] = [tiles[second], tiles[first]];
  return { ...position, tiles };
}

class Game {
  /** @param {Position} position */
  constructor(position) {
    this.position = position;
    /** @type {Position[]} */
    this.history = [];
    /** @type {((change?: Change) => void)[]} */
    this.watchers = [];
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {(change?: Change) => void} watcher
   */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher();
  }

  /**
   * @param {Position} position
   * @param {Change["kind"]} [kind]
   */
  set(position, kind) {
    const before = this.position;
    this.history.push(before);
    this.position = position;
    for (const watcher of this.watchers) watcher(kind && { kind, before });
  }

  /**
   * Slides the tile on `cell`, if that is a legal move.
   * @param {number} cell
   */
  slide(cell) {
    const blank = this.position.tiles.indexOf(0);
    if (neighbours(this.position, blank).includes(cell)) this.set(exchanged(this.position, blank, cell), "move");
  }

  /** Lifts out every tile and puts them back at random, so about half of all shuffles are unsolvable. */
  shuffle() {
    let position = this.position;
    for (let last = position.tiles.length - 1; last > 0; last--) {
      position = exchanged(position, last, Math.floor(Math.random() * (last + 1)));
    }
    this.set(position);
  }

  undo() {
    this.position = this.history.pop() ?? this.position;
    for (const watcher of this.watchers) watcher();
  }
}

/**
 * Reads rows that end in a new line, a slash, a semicolon or a bracket; or a square as one list.
 * @param {string} text
 * @param {number} longestSide
 * @returns {Position | string} The position, or what is wrong.
 */
function readPosition(text, longestSide) {
  const clean = text.normalize("NFKC").replace(/#.*/g, "").trim();
  if (/\/\/|[[({]\s*[[({]\s*[[({]/.test(clean)) return "This page shows flat boards, and that one has layers.";
  const rowEnd = /[\])}]/.test(clean) ? /[\])};]/ : /^[^ ,\t]*$/.test(clean) || /\n/.test(clean) ? /[\n/]/ : /[/;]/;
  let rows = clean
    .split(rowEnd)
    .map((row) => row.split(/[\s,;|[({"']+/).filter(Boolean))
    .filter((row) => row.length > 0);
  if (rows.length > 1 && rows[0].length === 1 && rows[1].length > 1 && Number(rows[0][0]) === rows.length - 1)
    rows.shift();
  if (rows.length === 0) return "Type a board first, such as 1 2 3/4 0 5/7 8 6.";
  if (rows.length === 1 && !clean.endsWith("/")) {
    const cells = /^[\dxX_.]{9}$/.test(clean) ? [...clean] : rows[0];
    const side = Math.sqrt(cells.length);
    if (!Number.isInteger(side)) return `${cells.length} tiles make no square. End each row with a slash.`;
    rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
  }
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0) return `Row ${ragged + 1} has ${rows[ragged].length} tiles, but row 1 has ${columns}.`;
  if (Math.max(rows.length, columns) > longestSide) return `This page shows at most ${longestSide} rows and columns.`;

  const words = rows.flat().map((word) => (/^(x|_|\.|-1|null|none)$/i.test(word) ? "0" : word));
  const stranger = words.find((word) => !/^\d+$/.test(word));
  if (stranger) return `“${stranger.slice(0, 20)}” is not a tile.`;
  const numbers = words.map(Number);
  const tiles = numbers.includes(0) ? numbers : numbers.map((tile) => (tile === numbers.length ? 0 : tile));
  const missing = [...tiles.keys()].find((tile) => !tiles.includes(tile));
  if (missing !== undefined) return `${missing === 0 ? "The blank" : `Tile ${missing}`} is missing.`;
  return { ...solvedPosition(rows.length, columns), tiles };
}
