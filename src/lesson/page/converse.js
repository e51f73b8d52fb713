// Part 3: rotating three chosen tiles stage by stage, and solving the board by such rotations.

/**
 * Moves that are being shown. The game gets them only after the last, so nothing can leave its board half rotated.
 * @typedef {object} Plan
 * @property {number[]} three The tiles that it rotates; none, if it walks the blank home.
 * @property {number[][]} stages Set up, turn and undo for tiles that the student picked; one for a step of a solve.
 * @property {number} stage The stage that is being shown, or is next.
 * @property {number} made The moves of that stage shown so far.
 */

const STAGE_NAMES = ["Set up", "Turn", "Undo"];

/**
 * @param {Position} position
 * @param {{path: number[], three: number[]}} step
 */
function describeStep({ names }, { path, three }) {
  const called = three.map((tile) => names[tile]);
  const deed = three.length === 0 ? "Walk the blank home" : `Rotate ${called.join(", ")} to put ${called[0]} home`;
  return `${deed}: ${counted(path.length, "move")}.`;
}

/**
 * Where the method of rotations stands on this board.
 * @param {Position} position
 */
function describeEnding(position) {
  const wrong = misplaced(position).map((tile) => position.names[tile]);
  if (wrong.length === 0) return `✓ This is ${theGoal(position)}.`;
  if (isLine(position.tray)) return "";
  if (!isLastStepTaken(position)) return `${counted(wrong.length, "tile")} out of place for ${theGoal(position)}.`;
  return `✗ Only ${listed(wrong)} are left, swapped. No moves can reach ${theGoal(position)}.`;
}

/**
 * What the student can do first.
 * @param {Position} position
 */
function invitation(position) {
  return isLastStepTaken(position)
    ? "Pick three tiles to rotate. To watch a solve, first press “Shuffle”: this board has no step left."
    : "Pick three tiles to rotate, or press “Next step” to watch a solve.";
}

class Converse {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {number[]} */
    this.picked = [];
    /** @type {Plan | null} */
    this.plan = null;
    /** What the plan that led to this board did. */
    this.outcome = "";
    /** @type {string[]} The steps of the solve that led to this board. */
    this.steps = [];
    /** @type {number | undefined} Set while moves are being played. */
    this.timer = undefined;
    this.stageButtons = [...byId("stages").querySelectorAll("button")];
    this.view = new BoardView(byId("converse-board"), game.position, { pick: (cell) => this.pick(cell) });

    game.watch(() => {
      this.pause();
      [this.picked, this.plan, this.outcome, this.steps] = [[], null, game.state.note ?? "", []];
      this.draw();
    });
    for (const button of this.stageButtons) onPress(button, () => this.play());
    onPress(byId("step"), () => this.planStep() && this.play());
    onPress(byId("one-move"), () => {
      this.pause();
      if (this.plan || this.planStep()) this.advance(1);
    });
    onPress(byId("finish"), () => this.finish());
    onPress(byId("reshuffle"), () => game.shuffle());
  }

  get isPartWay() {
    return this.plan !== null && this.plan.stage + this.plan.made > 0;
  }

  get isOwnRotation() {
    return this.plan?.stages.length === STAGE_NAMES.length;
  }

  /** @param {number} cell */
  pick(cell) {
    const { position } = this.game;
    const tile = position.tiles[cell];
    if (tile === 0 || isLine(position.tray) || this.isPartWay) return;
    const { picked } = this;
    if (picked.includes(tile)) this.picked = picked.filter((other) => other !== tile);
    else this.picked = picked.length === 3 ? [tile] : [...picked, tile];
    const three = this.picked;
    this.plan = three.length === 3 ? { three, stages: rotation(position, three), stage: 0, made: 0 } : null;
    this.outcome = "";
    this.draw();
  }

  /** Makes the next step of the solve the plan, unless one is under way. */
  planStep() {
    if (this.isPartWay) return this.plan;
    const { path, three } = nextStep(this.game.position);
    [this.picked, this.plan] = [[], { three, stages: [path], stage: 0, made: 0 }];
    return this.plan;
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Plays the rest of this stage. Asked again, or asked for no motion, it goes straight to the stage's end. */
  play() {
    if (this.timer !== undefined || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.advance(Infinity);
      return;
    }
    this.timer = window.setInterval(() => this.advance(1), this.isOwnRotation ? 260 : 150);
    this.advance(1);
  }

  /** @param {number} moves */
  advance(moves) {
    const { plan } = this;
    if (!plan) return;
    plan.made += moves;
    if (plan.made >= plan.stages[plan.stage].length) {
      this.pause();
      if (this.stageButtons[plan.stage].matches(":focus")) this.stageButtons[plan.stage + 1]?.focus();
      [plan.stage, plan.made] = [plan.stage + 1, 0];
    }
    if (plan.stage < plan.stages.length) {
      this.draw();
      return;
    }
    const { position } = this.game;
    const path = plan.stages.flat();
    const moved = listed(plan.three.map((tile) => position.names[tile]));
    const step = describeStep(position, { path, three: plan.three });
    if (this.isOwnRotation) this.commit(path, `Done in ${counted(path.length, "move")}. Only ${moved} have moved.`, []);
    else this.commit(path, step, [...this.steps, step]);
  }

  finish() {
    let { position } = this.game;
    const [path, steps] = [/** @type {number[]} */ ([]), [...this.steps]];
    while (!isLastStepTaken(position)) {
      const step = nextStep(position);
      path.push(...step.path);
      steps.push(describeStep(position, step));
      position = afterPath(position, step.path);
    }
    this.commit(
      path,
      `That took ${counted(steps.length - this.steps.length, "step")}, ${counted(path.length, "move")} in all.`,
      steps,
    );
  }

  /**
   * @param {number[]} path
   * @param {string} outcome
   * @param {string[]} steps
   */
  commit(path, outcome, steps) {
    this.game.follow(path);
    [this.outcome, this.steps] = [outcome, steps];
    this.draw();
    byId("steps").scrollTop = byId("steps").scrollHeight;
  }

  status() {
    const { plan, picked } = this;
    const { position } = this.game;
    if (isLine(position.tray)) return "A single line has no 2 × 2 block, so nothing can be rotated.";
    if (!plan) return picked.length > 0 ? `Pick ${3 - picked.length} more.` : this.outcome || invitation(position);
    const { three, stages, stage, made } = plan;
    if (!this.isOwnRotation) return `${describeStep(position, { path: stages[0], three })} ${made} made.`;
    if (made > 0) return `${STAGE_NAMES[stage]}: move ${made} of ${stages[stage].length}.`;
    const [a, b, c] = three.map((tile) => position.names[tile]);
    const soFar = [
      `${a} will go where ${b} is, ${b} where ${c} is, and ${c} where ${a} is.`,
      `Set up in ${counted(stages[0].length, "move")}.`,
      `Turned in ${counted(stages[1].length, "move")}.`,
    ];
    return `${soFar[stage]} Press “${STAGE_NAMES[stage]}”.`;
  }

  draw() {
    const { plan } = this;
    const { position } = this.game;
    const shown = plan
      ? [...plan.stages.slice(0, plan.stage).flat(), ...plan.stages[plan.stage].slice(0, plan.made)]
      : [];
    this.view.draw(afterPath(position, shown), plan?.three ?? this.picked);
    // A screen reader should hear where the moves end, not each of them.
    byId("converse-status").setAttribute("aria-busy", String(this.timer !== undefined));
    byId("converse-status").textContent = this.status();
    byId("ending").textContent = this.isPartWay ? "" : describeEnding(position);
    byId("steps").replaceChildren(...this.steps.map((step) => textElement("li", step)));

    const canStep = !isLine(position.tray) && !isLastStepTaken(position) && !(this.isOwnRotation && this.isPartWay);
    for (const [stage, button] of this.stageButtons.entries()) {
      setEnabled(button, this.isOwnRotation && stage === plan?.stage);
    }
    for (const id of ["step", "finish"]) setEnabled(byId(id), canStep);
    setEnabled(byId("one-move"), canStep || plan !== null);
  }
}
