// Part 5: the student changes the puzzle.

/**
 * @typedef {object} Changes
 * @property {number} rows
 * @property {number} columns
 * @property {number | null} hole The square that is knocked out, counted on the whole grid.
 * @property {boolean} wrapsRows
 * @property {boolean} wrapsColumns
 * @property {boolean} hasTwoBlanks
 * @property {boolean} hasTwins
 */

/** @type {Record<string, Omit<Puzzle, "solved">>} What the library says of each puzzle. */
const RULINGS = dataOf(byId("rulings"));
const SWITCHES = /** @type {const} */ (["wrapsRows", "wrapsColumns", "hasTwoBlanks", "hasTwins"]);

/**
 * The changed puzzle. Solved, it has its tiles in order, and its blanks last.
 * @param {Changes} changes
 * @returns {Puzzle}
 */
function changedPuzzle(changes) {
  const { rows, columns, hole, wrapsRows, wrapsColumns, hasTwins } = changes;
  const blanks = changes.hasTwoBlanks ? 2 : 1;
  const key = JSON.stringify([rows, columns, hole, Number(wrapsRows) + 2 * Number(wrapsColumns), blanks, hasTwins]);
  const usual = usualPosition(gridTray(rows, columns, changes));
  const count = usual.tiles.length - blanks;
  const goal = usual.goal.map((tile) => (tile > count ? 0 : tile));
  const names = usual.names.slice(0, count + 1).map((name) => (hasTwins && name === "2" ? "1" : name));
  return { solved: { ...usual, tiles: goal, goal, names }, ...RULINGS[key] };
}

function startChanging() {
  const menu = /** @type {HTMLSelectElement} */ (byId("changed-shape"));
  /** @type {Changes} */
  let changes = {
    rows: 3,
    columns: 3,
    hole: null,
    wrapsRows: false,
    wrapsColumns: false,
    hasTwoBlanks: false,
    hasTwins: false,
  };
  const experiment = new Experiment(byId("changed"), byId("changed-answer"), changedPuzzle(changes), (hole) =>
    change({ hole }),
  );
  const draw = () => {
    menu.value = `${changes.rows} × ${changes.columns}`;
    for (const name of SWITCHES) byId(name).setAttribute("aria-pressed", String(changes[name]));
    byId("knock-out").setAttribute("aria-pressed", String(experiment.isPicking || changes.hole !== null));
    setEnabled(byId("wrapsColumns"), changes.rows > 2);
    byId("short-columns-hint").hidden = changes.rows > 2;
    byId("two-blanks-hint").hidden = !changes.hasTwoBlanks;
  };
  /** @param {Partial<Changes>} more */
  const change = (more) => {
    changes = { ...changes, ...more };
    experiment.isPicking = false;
    experiment.begin(changedPuzzle(changes));
    draw();
  };
  /** @param {boolean} isPicking */
  const setPicking = (isPicking) => {
    experiment.isPicking = isPicking;
    experiment.draw();
    draw();
  };

  draw();
  onReturn(draw);
  for (const name of SWITCHES) onPress(byId(name), () => change({ [name]: !changes[name] }));
  onPress(byId("knock-out"), () =>
    changes.hole === null ? setPicking(!experiment.isPicking) : change({ hole: null }),
  );
  onEscape(() => setPicking(false));
  menu.addEventListener("change", () => {
    const [rows, columns] = menu.value.split(" × ").map(Number);
    change({ rows, columns, hole: null, wrapsColumns: changes.wrapsColumns && rows > 2 });
  });
  new Experiment(byId("theta"), byId("theta-answer"), { solved: usualPosition(thetaTray()), ...RULINGS.theta });
}
