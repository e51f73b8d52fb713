// One puzzle of any kind: the student predicts how much of it can be reached, and is then shown, and shown why.

/**
 * The cells and their links, to lie under the tiles. A link that wraps is drawn as two stubs.
 * @param {Tray} tray
 * @param {Move[] | null} walk The odd walk to mark, which may be empty; null until the colours are to be shown.
 */
function trayPicture(tray, walk) {
  const { rows, columns, places, links, shades } = tray;
  /** @type {(from: number, to: number) => boolean} */
  const isWalked = (from, to) => (walk ?? []).some((move) => move.includes(from) && move.includes(to));
  const halves = links.flatMap((beside, from) =>
    beside.map((to) => {
      const [across, down] = heading(tray, from, to);
      const clashes = walk !== null && shades[from] === shades[to];
      const kind = sentences(isWalked(from, to) && "walked", clashes && "clash");
      const length = stepsBetween(tray, from, to) > 1.5 ? 0.72 : 0.5;
      return svgElement("path", { class: kind, d: `M${places[from]}l${across * length} ${down * length}` });
    }),
  );
  const cells = places.map(([x, y], cell) => {
    const kind = walk ? ["light", "dark"][shades[cell]] : "";
    return svgElement("rect", { class: kind, x: x - 0.37, y: y - 0.37, width: 0.74, height: 0.74, rx: 0.14 });
  });
  return svgElement("svg", { viewBox: `-0.5 -0.5 ${columns} ${rows}`, "aria-hidden": "true" }, [...halves, ...cells]);
}

class Experiment {
  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} answer Gets the answer, for the printed sheet.
   * @param {Puzzle} puzzle
   * @param {(cell: number) => void} [pick] What picking a cell does, while `isPicking` is set.
   */
  constructor(root, answer, puzzle, pick) {
    const { solved } = puzzle;
    root.append(/** @type {HTMLTemplateElement} */ (byId("experiment")).content.cloneNode(true));
    this.root = root;
    this.answer = answer;
    this.puzzle = puzzle;
    this.isPicking = false;
    /** @type {string | null} */
    this.guess = null;
    /** @type {Findings | null} */
    this.findings = null;
    this.game = new Game(solved);
    this.view = new BoardView(byClass(root, "graph"), solved, { slide: (move) => this.game.slide(move), pick });
    this.picture = this.view.board.appendChild(textElement("div", "", "links"));
    this.guessButtons = [...byClass(root, "guesses").querySelectorAll("button")];

    this.game.watch(() => this.draw());
    for (const button of this.guessButtons) onPress(button, () => this.predict(button.value));
    onPress(byClass(root, "reset"), () => this.game.restart());
    onPress(byClass(root, "show"), () => this.showNextMove());
  }

  get solved() {
    return this.puzzle.solved;
  }

  /**
   * Starts again on another puzzle.
   * @param {Puzzle} puzzle
   */
  begin(puzzle) {
    [this.puzzle, this.guess, this.findings] = [puzzle, null, null];
    this.game.deal(puzzle.solved);
  }

  /** @param {string} guess */
  async predict(guess) {
    const { solved } = this;
    this.guess = guess;
    this.draw();
    const findings = await investigate(solved);
    if (solved !== this.solved) return;
    this.findings = findings;
    this.draw();
  }

  /** How many of the moves on show have been made, or null if the student has gone another way. */
  movesShown() {
    const { position, moves } = this.game.state;
    const made = this.findings?.show.moves.slice(0, moves) ?? [];
    const expected = made.reduce((reached, [from, to]) => exchanged(reached, from, to), this.solved);
    return made.length === moves && String(expected.tiles) === String(position.tiles) ? moves : null;
  }

  showNextMove() {
    const moves = this.findings?.show.moves ?? [];
    if ((this.movesShown() ?? moves.length) === moves.length) this.game.restart();
    this.game.slide(moves[this.game.state.moves]);
  }

  draw() {
    const { root, puzzle, solved, guess, findings } = this;
    const reasons = reasonsOn(puzzle);
    this.answer.textContent = sentences(
      `Moves reach ${describeShare(puzzle.solvable, arrangementsOf(solved))}`,
      ...reasons.flatMap(({ lead, why }) => [lead, why]),
    );
    this.view.draw(this.game.position, this.isPicking ? [] : null);
    this.picture.replaceChildren(trayPicture(solved.tray, findings?.walk ?? null));
    for (const button of this.guessButtons) {
      button.setAttribute("aria-pressed", String(button.value === guess));
      setEnabled(button, guess === null && !this.isPicking);
    }
    const question = `Predict: of the ${grouped(arrangementsOf(solved))} arrangements, how many can moves reach?`;
    const count = guess && (findings ? describeCount(findings, guess) : "Searching…");
    byClass(root, "count").textContent = this.isPicking ? "Choose the cell to knock out." : (count ?? question);
    for (const name of ["show", "parity", "reasons"]) byClass(root, name).hidden = !findings;
    if (!findings) return;

    const { title, moves } = findings.show;
    byClass(root, "show").hidden = moves.length === 0;
    byClass(root, "show").textContent = `${title}: ${this.movesShown() ?? 0}/${moves.length}`;
    byClass(root, "parity").textContent = describeParity(this.game.state);
    const paragraphs = reasons.map(({ lead, why }) => {
      const paragraph = textElement("p", ` ${why}`);
      paragraph.prepend(textElement("strong", lead));
      return paragraph;
    });
    if (findings.walk.length > 0) paragraphs[0].append(` ${describeWalk(findings.walk)}`);
    byClass(root, "reasons").replaceChildren(...paragraphs);
  }
}
