// What a search finds on a changed puzzle, and why: which half of the proof survives.
//
// The page searches for itself. The reasons are the library's, which has sorted each puzzle's tiles into groups.

/**
 * What moves can do to a group of tiles that never mixes with the others.
 * @typedef {"stuck" | "ring" | "theta" | "parity" | "twins" | "oddLoop" | "twoBlanks"} GroupKind
 */

/**
 * @typedef {object} Puzzle
 * @property {Position} solved
 * @property {GroupKind[]} kinds
 * @property {number} solvable How many arrangements the library's rule accepts.
 */

/**
 * @typedef {object} Findings
 * @property {number} reached
 * @property {number} arrangements
 * @property {Move[]} walk An odd walk from the blank's home and back, if there is one to be seen.
 * @property {{title: string, moves: Move[]}} show Moves from the goal that no ordinary puzzle allows; there may be none.
 */

/** @param {Position} position */
function lookAlikes({ tiles, names }) {
  return { hasTwoBlanks: tiles.indexOf(0) !== tiles.lastIndexOf(0), hasTwins: new Set(names).size < names.length };
}

/**
 * @param {Position} solved
 * @returns {Promise<Findings>}
 */
async function investigate(solved) {
  const { tiles, names } = solved;
  const reachedFrom = await reachFrom(solved);
  const walk = oddWalk(solved);
  const counts = { reached: reachedFrom.size, arrangements: arrangementsOf(solved), walk };
  if (walk.length > 0) return { ...counts, show: { title: "Walk the blank round", moves: walk } };
  const last = Math.max(...tiles);
  const swapped = exchanged(solved, tiles.indexOf(last - 1), tiles.indexOf(last));
  return {
    ...counts,
    show: { title: `Swap ${names[last - 1]} and ${names[last]}`, moves: movesTo(reachedFrom, swapped) },
  };
}

/**
 * Which of the student's choices is right. No puzzle on this page reaches more than half without reaching all.
 * @param {number} reached
 * @param {number} arrangements
 */
function shareOf(reached, arrangements) {
  if (reached === arrangements) return "all";
  return 2 * reached === arrangements ? "half" : "fewer";
}

/**
 * @param {number} reached
 * @param {number} arrangements
 */
function describeShare(reached, arrangements) {
  const part = arrangements % reached === 0 ? `one in ${grouped(arrangements / reached)}` : "fewer than half";
  const words = { all: "all of them", half: "exactly half", fewer: part }[shareOf(reached, arrangements)];
  return `${grouped(reached)} of the ${grouped(arrangements)} arrangements: ${words}.`;
}

/**
 * @param {Findings} findings
 * @param {string} guess
 */
function describeCount({ reached, arrangements }, guess) {
  const mark = guess === shareOf(reached, arrangements) ? "✓ You were right." : "✗ Not so.";
  return `${mark} A search reaches ${describeShare(reached, arrangements)}`;
}

const COLOURING =
  "Every link joins a light cell to a dark one, as on a chessboard. A move is one swap and changes the blank's colour, so the blank comes home only after an even number of swaps.";
const ODD_LOOP = "A loop has an odd number of cells, so no chessboard colouring fits.";

/** @type {Partial<Record<GroupKind, string>>} */
const UNDOES_PARITY = {
  twins: "The twins can trade places, which changes the parity and not the picture.",
  twoBlanks:
    "With two blanks there is room to step aside. The blanks can trade places, which changes the parity and not the picture.",
  oddLoop: ODD_LOOP,
  theta: ODD_LOOP,
};

/**
 * What becomes of part 2, and why.
 * @param {Puzzle} puzzle
 * @returns {{fate: string, why: string}}
 */
function invariantOn({ solved, kinds }) {
  const { hasTwoBlanks, hasTwins } = lookAlikes(solved);
  const undone = kinds.map((kind) => UNDOES_PARITY[kind]).find(Boolean);
  if (undone) return { fate: "breaks", why: undone };
  if (kinds.includes("parity")) {
    const twins = hasTwins && "One twin is trapped, so the two never trade places, and can be told apart.";
    return { fate: "survives", why: sentences(twins, COLOURING, "So parity halves the count.") };
  }
  const why = "No tile can pass another, so their whole order is kept, which asks more than any parity.";
  return hasTwins || hasTwoBlanks ? { fate: "does not decide", why } : { fate: "survives", why: COLOURING };
}

/**
 * What becomes of part 3, and why.
 * @param {Puzzle} puzzle
 * @returns {{fate: string, why: string}}
 */
function converseOn({ kinds }) {
  const isAll = kinds.length === 1;
  const why = sentences(
    kinds.includes("stuck") &&
      (isAll
        ? "The cells form one bent line, so every tile is stuck between its neighbours."
        : "There is a dead end, and too few blanks to clear it, so a tile is stuck there."),
    kinds.includes("ring") &&
      `${isAll ? "The cells" : "The other cells"} form one ring. Tiles can go round it, but can never pass each other.`,
    kinds.includes("theta") &&
      "There is no dead end, and this is no ring. Yet the blank's two loops happen to make only 120 of the 720 orders of six tiles, and no rotation of just three is among them.",
  );
  if (why) return { fate: "breaks", why };
  const rest = kinds[0] === "parity" ? "so only parity stands" : "and now parity does not stand";
  return { fate: "survives", why: `There is room to move tiles past each other, ${rest} in the way.` };
}

/**
 * Both halves of the proof, each as its fate and the reason.
 * @param {Puzzle} puzzle
 */
function reasonsOn(puzzle) {
  const halves = { "The invariant": invariantOn(puzzle), "The converse": converseOn(puzzle) };
  return Object.entries(halves).map(([half, { fate, why }]) => ({ lead: `${half} ${fate}.`, why }));
}

/** @param {Move[]} walk */
function describeWalk(walk) {
  return `A dashed link joins two cells of one colour. By the thick links the blank comes home in ${walk.length} moves, an odd number of swaps.`;
}

/**
 * The parity of the board as it stands, for the student to watch while playing.
 * @param {State} state
 */
function describeParity({ position, moves }) {
  const { tray, tiles, goal } = position;
  const { hasTwoBlanks, hasTwins } = lookAlikes(position);
  const after = `After ${counted(moves, "move")}`;
  if (hasTwoBlanks || hasTwins) return `${after}: ${counted(misplaced(position).length, "tile")} out of place.`;
  const swaps = swapsToSort(position);
  const blank = tiles.indexOf(0);
  const isHome = blank === goal.indexOf(0);
  const where = isHome ? "home" : `on a ${tray.shades[blank] === 0 ? "light" : "dark"} cell`;
  return sentences(
    `${after} the blank is ${where}, and the board is ${counted(swaps, "swap")} from the goal: ${oddOrEven(swaps)}.`,
    isHome && swaps % 2 === 1 && "On a chessboard that cannot happen.",
  );
}
