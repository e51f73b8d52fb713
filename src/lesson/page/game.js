// A game in progress. Its state is one value, replaced whole, and every caption is worked out from that.

/**
 * A board, with the goal and the labels that give it meaning. The blank is tile 0.
 * @typedef {object} Position
 * @property {Tray} tray
 * @property {number[]} tiles The tile on each cell.
 * @property {number[]} goal
 * @property {GoalName} goalName
 * @property {string[]} names What each tile is called. Tiles of one name look alike.
 */

/** @typedef {"usual" | "blank-first" | "snail" | "given"} GoalName */

/**
 * @typedef {object} State
 * @property {Position} position
 * @property {Position} start The board as it was dealt.
 * @property {number} moves The moves made since then.
 * @property {number} swaps The cheats since then.
 * @property {State} [putAside] The student's own game, where the page has put another board in its place.
 * @property {string} [note] How the board was dealt, until its first move.
 * @property {{kind: "move" | "swap", before: Position}} [change] The single move or cheat that led here.
 */

/** @typedef {[from: number, to: number]} Move */

/**
 * The tiles that are not where the goal has them, in the goal's order.
 * @param {Position} position
 */
function misplaced({ tiles, goal, names }) {
  return goal.filter((tile) => tile !== 0 && names[goal[tiles.indexOf(tile)]] !== names[tile]);
}

/** @param {Position} position */
function isSolved(position) {
  return misplaced(position).length === 0;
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

/**
 * The position after the only blank has gone to each of these cells in turn.
 * @param {Position} position
 * @param {number[]} path
 */
function afterPath(position, path) {
  return path.reduce((reached, cell) => exchanged(reached, reached.tiles.indexOf(0), cell), position);
}

/**
 * The tiles in a random order, other than the goal's.
 * @param {Position} position
 * @returns {Position}
 */
function shuffled(position) {
  let dealt = position;
  for (let last = position.tiles.length - 1; last > 0; last--) {
    dealt = exchanged(dealt, last, Math.floor(Math.random() * (last + 1)));
  }
  return isSolved(dealt) ? shuffled(position) : dealt;
}

class Game {
  /** @param {Position} position */
  constructor(position) {
    /** @type {State} */
    this.state = { position, start: position, moves: 0, swaps: 0 };
    /** @type {State[]} */
    this.history = [];
    /** @type {Position | null} The last board that the page chose. */
    this.lent = null;
    /** @type {(() => void)[]} */
    this.watchers = [];
  }

  get position() {
    return this.state.position;
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher();
  }

  /** @param {State} state */
  #show(state) {
    this.state = state;
    for (const watcher of this.watchers) watcher();
  }

  /**
   * What is not given stays as it is, but for the account of the last step.
   * @param {Partial<State>} changes
   */
  #advance(changes) {
    this.history.push(this.state);
    this.#show({ ...this.state, note: undefined, change: undefined, ...changes });
  }

  undo() {
    this.#show(this.history.pop() ?? this.state);
  }

  /**
   * @param {Position} position
   * @param {string} [note]
   */
  deal(position, note) {
    this.#advance({ position, start: position, moves: 0, swaps: 0, note });
  }

  restart() {
    this.deal(this.state.start);
  }

  shuffle() {
    const note = "Shuffling lifts the tiles out and puts them back at random, so it can deal an unsolvable board.";
    this.deal(shuffled(this.position), note);
  }

  /**
   * Deals a board that the page chose, and keeps the student's own to come back to.
   * @param {Position} position
   */
  lend(position) {
    // A lent board that the student has not touched is not worth coming back to.
    const putAside = this.position === this.lent ? this.state.putAside : this.state;
    this.lent = position;
    this.#advance({ position, start: position, moves: 0, swaps: 0, putAside });
  }

  takeBack() {
    this.#advance({ putAside: undefined, ...this.state.putAside });
  }

  /** @param {Move} move */
  slide([from, to]) {
    const { position: before, moves } = this.state;
    this.#advance({ position: exchanged(before, from, to), moves: moves + 1, change: { kind: "move", before } });
  }

  /**
   * Makes many moves, which are undone as one.
   * @param {number[]} path
   */
  follow(path) {
    const { position, moves } = this.state;
    this.#advance({ position: afterPath(position, path), moves: moves + path.length });
  }

  /** @param {number[]} pair Two tiles. */
  cheat(pair) {
    const { position: before, swaps } = this.state;
    const [first, second] = pair.map((tile) => before.tiles.indexOf(tile));
    this.#advance({ position: exchanged(before, first, second), swaps: swaps + 1, change: { kind: "swap", before } });
  }
}
