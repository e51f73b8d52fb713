// The two parity rules, and the rule for a line.

/**
 * The pairs that are out of order, each as [larger, smaller].
 * @param {number[]} tiles
 */
function inversionsOf(tiles) {
  const order = tiles.filter(Boolean);
  return order.flatMap((tile, place) =>
    order
      .slice(place)
      .filter((later) => later < tile)
      .map((later) => [tile, later]),
  );
}

/**
 * The total whose parity no move changes. The rows below the blank count only on an even width.
 * @param {Position} position
 */
function totalOf(position) {
  const inversions = inversionsOf(position.tiles).length;
  const below = rowsOf(position) - 1 - Math.floor(position.tiles.indexOf(0) / position.columns);
  return { inversions, below, total: inversions + (position.columns % 2 === 0 ? below : 0) };
}

/**
 * The cycles of the permutation that takes the board to its goal, blank included.
 * @param {Position} position
 */
function cyclesOf({ tiles, goal }) {
  const seen = new Set();
  return tiles.flatMap((first) => {
    const cycle = [];
    for (let tile = first; !seen.has(tile); tile = tiles[goal.indexOf(tile)]) {
      seen.add(tile);
      cycle.push(tile);
    }
    return cycle.length > 0 ? [cycle] : [];
  });
}

/** @param {Position} position */
function hasGoalParity(position) {
  return totalOf(position).total % 2 === totalOf({ ...position, tiles: position.goal }).total % 2;
}

/** @param {Position} position */
function isSolvable(position) {
  if (!isLine(position)) return hasGoalParity(position);
  return String(position.tiles.filter(Boolean)) === String(position.goal.filter(Boolean));
}
