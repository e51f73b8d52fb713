// What can be reached on a small puzzle of any kind. The search knows moves, and nothing of parity.
//
// An arrangement of up to nine cells is a number, with a decimal digit for each cell. Tiles that look alike share one.

/** @param {Position} position */
function codeOf({ tiles, names }) {
  return tiles.reduceRight((code, tile) => code * 10 + names.indexOf(names[tile]), 0);
}

/**
 * The number of arrangements that look different.
 * @param {Position} position
 */
function arrangementsOf({ tiles, names }) {
  const looks = tiles.map((tile) => names[tile]);
  /** @param {number} cell */
  const alikeSoFar = (cell) => looks.slice(0, cell + 1).filter((look) => look === looks[cell]).length;
  return range(tiles.length).reduce((count, cell) => (count * (cell + 1)) / alikeSoFar(cell), 1);
}

/**
 * Every arrangement that moves can reach, each with the one from which it was first reached.
 * @param {Position} position
 */
async function reachFrom(position) {
  const { links } = position.tray;
  const units = links.map((_, cell) => 10 ** cell);
  const reachedFrom = new Map([[codeOf(position), codeOf(position)]]);
  let visited = 0;
  // A map is walked in the order of its entries, new ones included, so it is the queue too.
  for (const code of reachedFrom.keys()) {
    for (let blank = 0; blank < links.length; blank++) {
      if (Math.floor(code / units[blank]) % 10 !== 0) continue;
      for (const cell of links[blank]) {
        const tile = Math.floor(code / units[cell]) % 10;
        const moved = code + tile * (units[blank] - units[cell]);
        if (!reachedFrom.has(moved)) reachedFrom.set(moved, code);
      }
    }
    // Let the page breathe.
    if (++visited % 20000 === 0) await new Promise((resume) => setTimeout(resume));
  }
  return reachedFrom;
}

/**
 * The fewest moves from where a search began to `target`, or none if it was not reached.
 * @param {Map<number, number>} reachedFrom
 * @param {Position} target
 */
function movesTo(reachedFrom, target) {
  /** @type {(code: number, cell: number) => boolean} */
  const isBlank = (code, cell) => Math.floor(code / 10 ** cell) % 10 === 0;
  /** @type {(code: number, other: number) => number} */
  const blankOnlyIn = (code, other) =>
    target.tiles.findIndex((_, cell) => isBlank(code, cell) && !isBlank(other, cell));
  /** @type {Move[]} */
  const moves = [];
  for (let code = codeOf(target); ; ) {
    const before = reachedFrom.get(code) ?? code;
    if (before === code) return moves;
    moves.unshift([blankOnlyIn(code, before), blankOnlyIn(before, code)]);
    code = before;
  }
}

/**
 * The moves of a shortest walk of the last blank, out and back in an odd number of steps, that shows in the picture.
 * So it never meets the other blank, and does more than swap twins. There may be none.
 * @param {Position} solved
 */
function oddWalk(solved) {
  const home = solved.tiles.lastIndexOf(0);
  const walks = [{ position: solved, blank: home, moves: /** @type {Move[]} */ ([]) }];
  for (const { position, blank, moves } of walks) {
    if (blank === home && moves.length % 2 === 1 && !isSolved(position)) return moves;
    if (moves.length === solved.tiles.length) break;
    for (const cell of solved.tray.links[blank]) {
      if (position.tiles[cell] === 0 || cell === moves.at(-1)?.[1]) continue;
      walks.push({ position: exchanged(position, cell, blank), blank: cell, moves: [...moves, [cell, blank]] });
    }
  }
  return [];
}
