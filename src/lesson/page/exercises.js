// Small boards on which a rule is wrong: the single row of part 5, and the answers of part 6.

/**
 * The rule is that the inversions, plus `added[cell]` for the blank's cell, must be even.
 * @typedef {{columns: number, tiles: number[], added: number[]}} Counterexample
 */

/**
 * What the rule says of the board as it stands, and what is true.
 * @param {State} state
 * @param {number[]} added
 */
function describeRule({ position, moves }, added) {
  const value = inversionsOf(position.tiles).length + added[position.tiles.indexOf(0)];
  const [said, truth] = [value % 2 === 0, isSolvable(position)].map((can) => (can ? "solvable" : "unsolvable"));
  return sentences(
    isSolved(position) && `✓ Solved in ${counted(moves, "move")}.`,
    `The rule gives ${value}, ${oddOrEven(value)}, so it calls this board ${said}.`,
    said === truth ? "Here it is right." : `That is wrong: it is ${truth}.`,
  );
}

/** @param {Element} element */
function startCounterexample(element) {
  /** @type {Counterexample} */
  const { columns, tiles, added } = dataOf(element);
  const game = new Game({ ...usualPosition(gridTray(tiles.length / columns, columns)), tiles });
  showGame(byClass(element, "boards"), game);
  game.watch(() => {
    byClass(element, "says").textContent = describeRule(game.state, added);
  });
  onPress(byClass(element, "reset"), () => game.restart());
}
