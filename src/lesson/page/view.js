// Drawing a board, and small helpers for the page. Text only ever goes in as text.

/**
 * The element with this id, which the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 */
function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} number */
function oddOrEven(number) {
  return number % 2 === 0 ? "even" : "odd";
}

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

class BoardView {
  /**
   * @param {HTMLElement} tray
   * @param {Game} game
   * @param {((cell: number) => void) | null} choose What a click on a tile does. Null makes a picture.
   */
  constructor(tray, game, choose = (cell) => game.slide(cell)) {
    this.tray = tray;
    this.game = game;
    this.choose = choose;
    /** @type {HTMLButtonElement[]} The button of tile 1 comes first. */
    this.buttons = [];
    tray.classList.add("board");
    tray.setAttribute("role", "group");
    if (choose) {
      tray.tabIndex = 0;
      tray.addEventListener("keydown", (event) => this.press(event));
    }
    game.watch(() => this.draw());
  }

  /**
   * An arrow key slides a tile in the arrow's direction.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { tiles, columns } = this.game.position;
    const offset = { ArrowLeft: 1, ArrowRight: -1, ArrowUp: columns, ArrowDown: -columns }[event.key];
    if (offset === undefined) return;
    event.preventDefault();
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (!isSideways || columns > 1) this.game.slide(tiles.indexOf(0) + offset);
  }

  draw() {
    const { position } = this.game;
    const { tiles, goal, columns, names } = position;
    if (this.buttons.length !== tiles.length - 1) {
      this.buttons = tiles.slice(1).map((_, index) => {
        const button = Object.assign(document.createElement("button"), { className: "tile", disabled: !this.choose });
        button.addEventListener("click", () => this.choose?.(this.game.position.tiles.indexOf(index + 1)));
        return button;
      });
      this.tray.replaceChildren(...this.buttons);
    }
    this.tray.style.cssText = `--rows: ${rowsOf(position)}; --columns: ${columns}`;
    this.tray.dataset.tiles = tiles.join(" ");
    this.tray.setAttribute(
      "aria-label",
      `Board of ${counted(rowsOf(position), "row")} and ${counted(columns, "column")}`,
    );
    this.buttons.forEach((button, index) => {
      const cell = tiles.indexOf(index + 1);
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      button.textContent = names[index + 1];
      button.style.cssText = `--row: ${row}; --column: ${column}`;
      button.classList.toggle("home", goal[cell] === index + 1);
      button.setAttribute("aria-label", `Tile ${names[index + 1]}, row ${row + 1}, column ${column + 1}`);
    });
  }

  /**
   * Marks these tiles A, B and C.
   * @param {number[]} tiles
   */
  mark(tiles) {
    this.buttons.forEach((button, index) => {
      const letter = "ABC"[tiles.indexOf(index + 1)];
      if (letter) button.dataset.pick = letter;
      else delete button.dataset.pick;
    });
  }
}
