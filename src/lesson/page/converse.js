// Part 3: rotating three chosen tiles stage by stage, and solving the board by such rotations.

class Converse {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {number[]} */
    this.picked = [];
    /** @type {number[][]} The paths of the stages that are still to come. */
    this.stages = [];
    /** @type {number[]} The moves being shown. */
    this.playing = [];
    this.timer = 0;
    this.isOwnMove = false;
    this.stageButtons = [...byId("stages").querySelectorAll("button")];
    this.view = new BoardView(byId("converse-board"), game, (cell) => this.pick(game.position.tiles[cell]));

    game.watch(() => this.isOwnMove || this.reset());
    for (const button of this.stageButtons) button.addEventListener("click", () => this.playStage());
    byId("step").addEventListener("click", () => this.step(true));
    byId("finish").addEventListener("click", () => {
      while (this.step(false));
    });
    byId("reshuffle").addEventListener("click", () => game.shuffle());
  }

  /** The board was changed from elsewhere, so every plan is void. */
  reset() {
    [this.picked, this.stages, this.playing] = [[], [], []];
    byId("steps").replaceChildren();
    this.show(
      isLine(this.game.position) ? "A single line has no 2 × 2 block, so nothing can be rotated." : "Pick three tiles.",
    );
  }

  /** @param {string} status */
  show(status) {
    const isPartWay = this.stages.length === 1 || this.stages.length === 2;
    this.view.mark(this.picked);
    for (const [stage, button] of this.stageButtons.entries()) button.disabled = stage !== 3 - this.stages.length;
    for (const id of ["step", "finish"]) byId(id).toggleAttribute("disabled", isPartWay || isLine(this.game.position));
    byId("converse-status").textContent = status;
  }

  /** @param {number[]} tiles */
  names(tiles) {
    return tiles.map((tile) => this.game.position.names[tile]);
  }

  /** @param {number} tile */
  pick(tile) {
    if (isLine(this.game.position) || this.stages.length === 1 || this.stages.length === 2) return;
    this.play([], false);
    const kept = this.picked.length === 3 ? [] : this.picked;
    this.picked = kept.includes(tile) ? kept.filter((other) => other !== tile) : [...kept, tile];
    this.stages = this.picked.length === 3 ? rotation(this.game.position, this.picked) : [];
    const [a, b, c] = this.names(this.picked);
    this.show(
      c
        ? `${a} will go where ${b} is, ${b} where ${c} is, and ${c} where ${a} is. Press “Set up”.`
        : `Pick ${3 - this.picked.length} more.`,
    );
  }

  playStage() {
    const path = this.stages.shift() ?? [];
    this.play(path, true);
    const moves = counted(path.length, "move");
    const outcomes = [
      `Undone in ${moves}. Only ${this.names(this.picked).join(", ")} have moved.`,
      `Turned in ${moves}.`,
      `Set up in ${moves}.`,
    ];
    this.show(outcomes[this.stages.length]);
    this.stageButtons.find((button) => !button.disabled)?.focus({ preventScroll: true });
  }

  /**
   * Takes one step towards the goal, and says whether there was one to take.
   * @param {boolean} isAnimated
   */
  step(isAnimated) {
    this.play([], false);
    const { path, wrong, three } = nextStep(this.game.position);
    [this.picked, this.stages] = [path.length > 0 ? three : wrong, []];
    if (path.length === 0) {
      const swap = `✗ Only ${this.names(wrong).join(" and ")} are left, swapped. No moves can mend that, so this board is unsolvable.`;
      this.show(wrong.length === 0 ? "✓ This is the goal." : swap);
      return false;
    }
    const deed =
      three.length === 0
        ? "Walk the blank home"
        : `Rotate ${this.names(three).join(", ")} to put ${this.names(three)[0]} home`;
    const text = `${deed}: ${counted(path.length, "move")}.`;
    byId("steps").append(textElement("li", text));
    byId("steps").scrollTop = byId("steps").scrollHeight;
    this.play(path, isAnimated);
    this.show(text);
    return true;
  }

  /**
   * Makes any moves that are still being shown, and then these.
   * @param {number[]} path
   * @param {boolean} isAnimated
   */
  play(path, isAnimated) {
    clearTimeout(this.timer);
    /** @param {number} count */
    const make = (count) => {
      const cells = this.playing.splice(0, count);
      /** @type {(position: Position, cell: number) => Position} */
      const slide = (position, cell) => exchanged(position, position.tiles.indexOf(0), cell);
      this.isOwnMove = true;
      if (cells.length > 0)
        this.game.set(cells.reduce(slide, this.game.position), cells.length === 1 ? "move" : undefined);
      this.isOwnMove = false;
    };
    make(Infinity);
    this.playing = [...path];
    const tick = () => {
      make(1);
      if (this.playing.length > 0) this.timer = window.setTimeout(tick, path.length > 20 ? 150 : 260);
    };
    if (isAnimated && !matchMedia("(prefers-reduced-motion: reduce)").matches) tick();
    else make(Infinity);
  }
}
