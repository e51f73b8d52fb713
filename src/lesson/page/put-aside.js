// Where the page has put a board of its own in place of the student's, it says so, and offers theirs back.

/** @param {Position} position */
function sizeOf({ tray }) {
  return `${tray.rows}\u00a0×\u00a0${tray.columns}`;
}

/**
 * @param {Element} holder
 * @param {Game} game
 */
function offerBoardBack(holder, game) {
  const [words, button] = [textElement("span", "", "note"), textElement("button", "Back to my board")];
  words.setAttribute("role", "status");
  holder.append(words, button);
  game.watch(() => {
    const { position, putAside } = game.state;
    button.hidden = !putAside;
    words.textContent = putAside
      ? `This board is ${sizeOf(position)}. Your ${sizeOf(putAside.position)} one has been put aside.`
      : "";
  });
  onPress(button, () => {
    game.takeBack();
    // The button goes, and the keyboard's focus must not go with it.
    byClass(holder.closest(".stage") ?? holder, "board").focus({ preventScroll: true });
  });
}
