// Part 1: playing, choosing a shape and pasting a board.

/**
 * How far the student has got, and whether the goal can be reached at all.
 * @param {State} state
 */
function progressOf({ position, moves, swaps }) {
  const goal = theGoal(position);
  if (!isSolved(position)) {
    const verdict = isSolvable(position) ? `✓ Moves can reach ${goal}.` : `✗ No moves can reach ${goal}.`;
    return `${verdict} ${counted(misplaced(position).length, "tile")} out of place after ${counted(moves, "move")}.`;
  }
  if (swaps > 0) return `This is ${goal}, but it took ${swaps === 1 ? "a swap" : `${swaps} swaps`}, which is cheating.`;
  return moves === 0 ? `✓ This is ${goal}.` : `✓ Solved: you reached ${goal} in ${counted(moves, "move")}.`;
}

/**
 * @param {Game} game
 * @param {Setting} setting
 */
function startTryIt(game, setting) {
  const [rows, columns] = ["rows", "columns"].map((id) => /** @type {HTMLSelectElement} */ (byId(id)));
  const draw = () => {
    const { position, note } = game.state;
    rows.value = String(position.tray.rows);
    columns.value = String(position.tray.columns);
    // One cell has no tile.
    rows.options[0].disabled = position.tray.columns === 1;
    columns.options[0].disabled = position.tray.rows === 1;
    byId("try-status").textContent = progressOf(game.state);
    byId("try-note").textContent = sentences(note, departures(setting, position));
    byId("paste-message").textContent = "";
    setEnabled(byId("undo"), game.history.length > 0);
  };
  showGame(byId("try-board"), game);
  game.watch(draw);
  onReturn(draw);

  onPress(byId("undo"), () => game.undo());
  onPress(byId("shuffle"), () => game.shuffle());
  onPress(byId("restart"), () => game.restart());
  for (const side of [rows, columns]) {
    side.addEventListener("change", () =>
      game.deal(solvedPosition(setting, Number(rows.value), Number(columns.value))),
    );
  }
  const box = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
  box.placeholder = `Or paste a board:\n${pasteExample(setting)}`;
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const { position, note } = readPosition(box.value, setting);
      game.deal(position, note);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      byId("try-note").textContent = departures(setting, game.position);
      byId("paste-message").textContent = sentences("Not loaded.", error.message, pasteAdvice(setting));
    }
  });
}
