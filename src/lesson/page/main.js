// Starts the page. Parts 1 to 3 show one game; every board of part 5 has its own.

/** @param {Element | null} element */
function gameIn(element) {
  return new Game(JSON.parse(element?.getAttribute("data-position") ?? ""));
}

const sharedGame = gameIn(document.querySelector(".start"));
startTryIt(sharedGame);
startInvariant(sharedGame);
new Converse(sharedGame);

for (const element of document.querySelectorAll(".playable")) {
  const [game, tray, status] = [gameIn(element), document.createElement("div"), textElement("p", "")];
  status.className = "status";
  status.setAttribute("role", "status");
  element.append(tray, status);
  new BoardView(tray, game);
  game.watch(() => {
    const moves = game.history.length === 0 ? "with no moves" : `in ${counted(game.history.length, "move")}`;
    status.textContent = isSolved(game.position) ? `✓ Solved ${moves}.` : "Slide the tiles, and try to solve it.";
  });
}
