// A board on the page, played by mouse, touch or keyboard.

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The order of the picks. No tile can be called so. */
const PICK_MARKS = ["•", "••", "•••"];

/**
 * A board is one tab stop. Its arrow keys slide tiles; but while cells are being picked, they go from cell to cell.
 * Each tile has a button, and so has each blank.
 */
class BoardView {
  /**
   * @param {HTMLElement} holder Gets the board, and the goal beside it if it holds a figure for that.
   * @param {Position} position
   * @param {{slide?: (move: Move) => void, pick?: (cell: number) => void}} actions
   */
  constructor(holder, position, actions) {
    this.position = position;
    this.actions = actions;
    this.isPicking = false;
    /** @type {HTMLElement[]} The tiles' from tile 1 on, and then the blanks'. */
    this.buttons = [];
    /** @type {number[]} The cell of each button. */
    this.cells = [];
    /** @type {number[]} The cell of each blank, in an order that moves do not change. Shift works the second. */
    this.blanks = [];
    /** @type {{cell: number, x: number, y: number} | null} The tile under a finger, until it has been dragged. */
    this.held = null;
    this.wasDragged = false;
    /** The cell that the last tile to slide came from. */
    this.vacated = -1;
    this.goalFigure = holder.querySelector(".goal");
    this.board = Object.assign(textElement("div", "", "board"), { tabIndex: 0 });
    this.board.setAttribute("role", "group");
    this.board.addEventListener("keydown", (event) => this.#press(event));
    this.board.addEventListener("pointerdown", (event) => {
      [this.held, this.wasDragged] = [{ cell: this.#cellUnder(event), x: event.clientX, y: event.clientY }, false];
    });
    this.board.addEventListener("pointermove", (event) => this.#drag(event));
    this.board.addEventListener("click", (event) => this.#click(event));
    holder.prepend(this.board);
  }

  /**
   * @param {Position} position
   * @param {number[] | null} [picked] The tiles picked so far, or null if a click slides a tile.
   */
  draw(position, picked = null) {
    const { tray, tiles, goal, names } = position;
    if (tray !== this.position.tray) [this.cells, this.blanks] = [[], []];
    const before = this.cells;
    [this.position, this.isPicking] = [position, picked !== null];
    this.#followBlanks();
    this.cells = [...range(Math.max(...tiles)).map((index) => tiles.indexOf(index + 1)), ...this.blanks];
    this.#keepButtons(tiles.length);

    const letters = Math.max(...names.map((name) => [...name].length));
    this.board.style.cssText = `--rows: ${tray.rows}; --columns: ${tray.columns}; --letters: ${letters}`;
    this.board.dataset.tiles = tiles.join(" ");
    const keys = picked ? "Arrow keys go to a cell, and Enter picks it." : "Arrow keys slide its tiles.";
    this.board.setAttribute("aria-label", `Board of ${counted(tiles.length, "cell")}. ${keys}`);
    const short = shortNames(position);
    this.buttons.forEach((button, index) => {
      const cell = this.cells[index];
      const tile = tiles[cell];
      const [across, down] = tray.places[cell];
      const isSecondBlank = cell === this.blanks[1];
      const name = tile === 0 ? `Blank${isSecondBlank ? " that Shift works" : ""}` : `Tile ${names[tile]}`;
      button.className = tile === 0 ? "gap" : "tile";
      button.textContent = tile === 0 ? (isSecondBlank ? "⇧" : "") : names[tile];
      placeButton(button, tray, before[index], cell);
      button.classList.toggle("home", tile !== 0 && names[goal[cell]] === names[tile]);
      button.classList.toggle("free", tile !== 0 && !picked && this.#blanksBeside(cell).length > 0);
      button.dataset.order = short === names ? "" : short[tile];
      button.dataset.pick = PICK_MARKS[picked?.indexOf(tile) ?? -1] ?? "";
      button.ariaPressed = picked && String(picked.includes(tile));
      button.ariaLabel = `${name}, row ${Math.round(down) + 1}, column ${Math.round(across) + 1}`;
    });
    if (this.goalFigure) drawGoal(this.goalFigure, position);
  }

  /** A blank that has not moved keeps its place in the order. */
  #followBlanks() {
    const { tiles } = this.position;
    const empty = range(tiles.length).filter((cell) => tiles[cell] === 0);
    const fresh = empty.filter((cell) => !this.blanks.includes(cell));
    this.blanks = empty.map((_, index) =>
      empty.includes(this.blanks[index]) ? this.blanks[index] : (fresh.shift() ?? 0),
    );
  }

  /** @param {number} count */
  #keepButtons(count) {
    for (const spare of this.buttons.splice(count)) {
      if (spare.matches(":focus")) this.board.focus();
      spare.remove();
    }
    while (this.buttons.length < count) {
      this.buttons.push(this.board.appendChild(Object.assign(textElement("button", ""), { tabIndex: -1 })));
    }
  }

  /**
   * The cell of the button that was used, or else the one whose square holds the pointer; -1 if there is none.
   * @param {MouseEvent} event
   */
  #cellUnder({ target, clientX, clientY }) {
    const { left, top, width } = this.board.getBoundingClientRect();
    const { columns, places } = this.position.tray;
    const [x, y] = [clientX - left, clientY - top].map((pixels) => (pixels * columns) / width - 0.5);
    const inSquare = places.findIndex(([across, down]) => Math.max(Math.abs(across - x), Math.abs(down - y)) <= 0.5);
    return this.cells[this.buttons.indexOf(/** @type {HTMLElement} */ (target))] ?? inSquare;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const cell = this.#cellUnder(event);
    const endsDrag = this.wasDragged && event.detail > 0;
    this.held = null;
    if (cell < 0 || endsDrag) return;
    if (this.isPicking) this.actions.pick?.(cell);
    else this.#tap(cell);
  }

  /** @param {number} cell */
  #blanksBeside(cell) {
    return this.position.tray.links[cell].filter((other) => this.position.tiles[other] === 0);
  }

  /**
   * @param {number | undefined} from
   * @param {number | undefined} to
   */
  #slide(from, to) {
    if (from === undefined || to === undefined || this.position.tiles[from] === 0) return;
    this.vacated = from;
    this.actions.slide?.([from, to]);
  }

  /**
   * A tile between two blanks goes onward, not back.
   * @param {number} cell
   */
  #tap(cell) {
    const blanks = this.#blanksBeside(cell);
    this.#slide(cell, blanks.find((blank) => blank !== this.vacated) ?? blanks[0]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (event.buttons === 0) this.held = null;
    if (!this.held || this.held.cell < 0 || this.isPicking) return;
    const { tray } = this.position;
    const [across, down] = [event.clientX - this.held.x, event.clientY - this.held.y];
    if (Math.hypot(across, down) < this.board.clientWidth / tray.columns / 4) return;
    const { cell } = this.held;
    [this.held, this.wasDragged] = [null, true];
    this.#slide(cell, cellTowards(tray, cell, this.#blanksBeside(cell), [across, down]));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (this.isPicking) {
      this.#focusTowards(direction);
      return;
    }
    const { tray, tiles } = this.position;
    const blank = this.blanks[event.shiftKey ? this.blanks.length - 1 : 0];
    const beside = tray.links[blank].filter((cell) => tiles[cell] !== 0);
    this.#slide(cellTowards(tray, blank, beside, [-direction[0], -direction[1]]), blank);
  }

  /**
   * Moves the focus to the next cell in this direction, past any hole.
   * @param {number[]} direction
   */
  #focusTowards([across, down]) {
    const { places } = this.position.tray;
    const focused = this.cells[this.buttons.findIndex((button) => button.matches(":focus"))];
    const [x, y] = places[focused ?? 0];
    const next = (focused === undefined ? [0] : [1, 2])
      .map((steps) => places.findIndex((place) => String(place) === String([x + steps * across, y + steps * down])))
      .find((cell) => cell >= 0);
    if (next !== undefined) this.buttons[this.cells.indexOf(next)].focus();
  }
}

/**
 * Slides a button to its cell. One that has left by a wrapped edge comes in from beyond the opposite one.
 * @param {HTMLElement} button
 * @param {Tray} tray
 * @param {number | undefined} from
 * @param {number} to
 */
function placeButton(button, tray, from, to) {
  const [across, down] = tray.places[to];
  if (from !== undefined && tray.links[from].includes(to) && stepsBetween(tray, from, to) > 1.5) {
    const [x, y] = heading(tray, from, to);
    button.style.cssText = `--row: ${down - 0.6 * y}; --column: ${across - 0.6 * x}; transition: none`;
    // Measuring it makes the browser take that place as the start of the slide.
    button.getBoundingClientRect();
  }
  button.style.cssText = `--row: ${down}; --column: ${across}`;
}

/**
 * @param {Element} figure
 * @param {Position} position
 */
function drawGoal(figure, position) {
  const names = shortNames(position);
  const grid = textElement("div", "");
  grid.style.cssText = `--columns: ${position.tray.columns}`;
  grid.dataset.goal = position.goal.join(" ");
  grid.append(...position.goal.map((tile) => textElement("span", tile === 0 ? "" : names[tile])));
  figure.replaceChildren(grid, textElement("figcaption", `The ${position.goalName} goal`));
}

/**
 * Shows a game in `holder`, for the student to play.
 * @param {HTMLElement} holder
 * @param {Game} game
 */
function showGame(holder, game) {
  const view = new BoardView(holder, game.position, { slide: (move) => game.slide(move) });
  game.watch(() => view.draw(game.position));
}
