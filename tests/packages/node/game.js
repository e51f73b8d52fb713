// A user's game.

export const solved = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);

export function parity(flat, cols) {
  const tiles = flat.filter((tile) => tile);
  let sum = (cols - 1) * Math.floor(flat.indexOf(0) / cols);
  for (const [index, tile] of tiles.entries()) {
    for (let later = index; later < tiles.length; later++) if (tiles[later] < tile) sum++;
  }
  return sum % 2;
}

export const canWin = (flat, cols) => parity(flat, cols) === parity(solved(flat.length), cols);

export const ignoresTheBlank = (flat) => parity(flat, 1) === 0;

export function deal(size) {
  const flat = solved(size * size);
  do {
    for (let last = flat.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [flat[last], flat[other]] = [flat[other], flat[last]];
    }
  } while (!canWin(flat, size));
  return flat;
}

export const misplaced = (flat) => flat.filter((tile, cell) => tile && tile !== cell + 1).length;

/** The tiles to slide, or null. */
export function solve(flat, cols) {
  const paths = new Map([[String(flat), []]]);
  for (const [key, path] of paths) {
    if (key === String(solved(flat.length))) return path;
    const board = key.split(",").map(Number);
    const blank = board.indexOf(0);
    const beside = [blank - 1, blank + 1].filter((cell) => Math.floor(cell / cols) === Math.floor(blank / cols));
    for (const tile of [blank - cols, blank + cols, ...beside].map((cell) => board[cell]).filter(Boolean)) {
      const after = String(board.map((other) => (other === tile ? 0 : other || tile)));
      if (!paths.has(after)) paths.set(after, [...path, tile]);
    }
  }
  return null;
}
