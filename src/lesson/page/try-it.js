// Part 1: playing, choosing a shape and pasting a board.

/** @param {Game} game */
function startTryIt(game) {
  const start = game.position;
  const [rows, columns] = ["rows", "columns"].map((id) => /** @type {HTMLSelectElement} */ (byId(id)));
  const goal = new Game(start);
  new BoardView(byId("try-board"), game);
  new BoardView(byId("goal-board"), goal, null);

  game.watch(() => {
    const { position } = game;
    rows.value = String(rowsOf(position));
    columns.value = String(position.columns);
    goal.set({ ...position, tiles: position.goal });
    const wrong = position.tiles.filter((tile, cell) => tile !== 0 && tile !== position.goal[cell]).length;
    byId("try-status").textContent = isSolved(position) ? "✓ Solved." : `${counted(wrong, "tile")} out of place.`;
    byId("undo").toggleAttribute("disabled", game.history.length === 0);
    byId("paste-message").textContent = "";
  });

  byId("undo").addEventListener("click", () => game.undo());
  byId("shuffle").addEventListener("click", () => game.shuffle());
  byId("restart").addEventListener("click", () => game.set(start));
  for (const side of [rows, columns]) {
    side.addEventListener("change", () => game.set(solvedPosition(Number(rows.value), Number(columns.value))));
  }
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    const read = readPosition(/** @type {HTMLTextAreaElement} */ (byId("pasted")).value, rows.length);
    if (typeof read === "string") byId("paste-message").textContent = `✗ ${read}`;
    else game.set(read);
  });
}
