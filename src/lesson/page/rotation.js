// Rotating three tiles by legal moves. A path lists the cells that the blank goes to.

/** @type {Map<string, Uint8Array>} */
const setUpLengths = new Map();

/**
 * A placing is the cells of the blank and of three tiles. This is its place in a table.
 * @param {number[]} placing
 * @param {number} cells
 */
function placingIndex([blank, a, b, c], cells) {
  return ((blank * cells + a) * cells + b) * cells + c;
}

/**
 * @param {number[]} placing
 * @param {number} cell
 */
function afterBlankGoesTo([blank, a, b, c], cell) {
  return [cell, a === cell ? blank : a, b === cell ? blank : b, c === cell ? blank : c];
}

/**
 * For every placing, one more than the fewest moves that gather it in a 2x2 block: a search outward from the blocks.
 * @param {Position} position
 */
function lengthsFor(position) {
  const { columns } = position;
  const cells = position.tiles.length;
  const known = setUpLengths.get(`${cells}/${columns}`);
  if (known) return known;
  const lengths = new Uint8Array(cells ** 4);
  const adjacent = position.tiles.map((_, cell) => neighbours(position, cell));
  /** @type {(items: number[]) => number[][]} */
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
  const corners = [...position.tiles.keys()].filter((cell) => cell % columns < columns - 1 && cell + columns < cells);
  let layer = corners.flatMap((corner) => orders([corner, corner + 1, corner + columns, corner + columns + 1]));
  for (const placing of layer) lengths[placingIndex(placing, cells)] = 1;
  for (let length = 2; layer.length > 0; length++) {
    const next = [];
    for (const placing of layer) {
      for (const cell of adjacent[placing[0]]) {
        const moved = afterBlankGoesTo(placing, cell);
        const index = placingIndex(moved, cells);
        if (lengths[index] === 0) {
          lengths[index] = length;
          next.push(moved);
        }
      }
    }
    layer = next;
  }
  setUpLengths.set(`${cells}/${columns}`, lengths);
  return lengths;
}

/**
 * The three paths (set up, turn, undo) that send tile A to B's cell, B to C's and C to A's.
 * @param {Position} position
 * @param {number[]} three
 */
function rotation(position, three) {
  const lengths = lengthsFor(position);
  /** @param {number[]} placing */
  const length = (placing) => lengths[placingIndex(placing, position.tiles.length)];
  let placing = [0, ...three].map((tile) => position.tiles.indexOf(tile));
  const trail = [placing[0]];
  while (length(placing) > 1) {
    const options = neighbours(position, placing[0]).map((cell) => afterBlankGoesTo(placing, cell));
    placing = options.reduce((best, option) => (length(option) < length(best) ? option : best));
    trail.push(placing[0]);
  }
  const [blank, ...others] = placing;
  const [first, last] = others.filter((cell) => stepsBetween(position, blank, cell) === 1);
  const opposite = first + last - blank;
  const oneWay = [first, opposite, last, blank];
  const turn = oneWay.reduce(afterBlankGoesTo, placing)[1] === others[1] ? oneWay : [last, opposite, first, blank];
  return [trail.slice(1), turn, trail.slice(0, -1).reverse()];
}

/**
 * The next step towards the goal: the blank's walk home, or a rotation that puts one more tile right.
 * When there is none, `wrong` holds the tiles left over: none, or two.
 * @param {Position} position
 */
function nextStep(position) {
  const { tiles, goal } = position;
  const home = goal.indexOf(0);
  const path = [];
  for (let blank = tiles.indexOf(0); blank !== home; path.push(blank)) {
    const away = stepsBetween(position, blank, home);
    [blank] = neighbours(position, blank).filter((cell) => stepsBetween(position, cell, home) < away);
  }
  const wrong = goal.filter((tile, cell) => tile !== 0 && tiles[cell] !== tile);
  if (path.length > 0 || wrong.length < 3) return { path, wrong, three: [] };
  const inTheWay = tiles[goal.indexOf(wrong[0])];
  // If the tile in the way can go home too, let it.
  const spares = wrong.filter((tile) => tile !== wrong[0] && tile !== inTheWay);
  const three = [wrong[0], inTheWay, spares.find((tile) => tile === tiles[goal.indexOf(inTheWay)]) ?? spares[0]];
  return { path: rotation(position, three).flat(), wrong, three };
}
