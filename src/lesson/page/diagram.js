// Part 4: every solvable 4x4 board as one diagram, and the student's board as a path through it.

/**
 * The library's diagram, from its root to its end. A node lists where each label leads, or null for nowhere. Label 0 is
 * the blank, and 1 + d is a tile with d smaller tiles after it.
 * @typedef {(number | null)[][]} Nodes
 */

const DIAGRAM_SIDE = 4;
const DIAGRAM_PITCH = 25;

/** @param {number[]} tiles */
function diagramLabels(tiles) {
  return tiles.map((tile, cell) => tile && 1 + tiles.slice(cell).filter((later) => later !== 0 && later < tile).length);
}

/**
 * What a step adds to the total: a tile its count, and the blank the rows below it.
 * @param {number} label
 * @param {number} cell
 */
function addedBy(label, cell) {
  return label === 0 ? DIAGRAM_SIDE - 1 - Math.floor(cell / DIAGRAM_SIDE) : label - 1;
}

/**
 * What is known after some cells of a board. A node turns out to remember no more.
 * @typedef {{cell: number, hasBlank: boolean, total: number}} Meaning
 */

const AT_THE_START = { cell: 0, hasBlank: false, total: 0 };

/**
 * @param {Meaning} meaning
 * @param {number} label
 * @returns {Meaning}
 */
function afterStep({ cell, hasBlank, total }, label) {
  return { cell: cell + 1, hasBlank: hasBlank || label === 0, total: total + addedBy(label, cell) };
}

/** @param {Meaning} meaning */
function pointOf({ cell, hasBlank, total }) {
  return [cell * DIAGRAM_PITCH, 10 + (hasBlank ? 66 : 0) + (total % 2) * 28];
}

/**
 * The nodes that a board passes. It is in the set if it passes one more than it has cells.
 * @param {Nodes} nodes
 * @param {number[]} tiles
 */
function pathThrough(nodes, tiles) {
  const path = [0];
  for (const label of diagramLabels(tiles)) {
    const next = nodes[path[path.length - 1]][label] ?? null;
    if (next === null) break;
    path.push(next);
  }
  return path;
}

/**
 * What each node turns out to remember, judged by the first path that reaches it. This only decides where it is drawn.
 * @param {Nodes} nodes
 */
function nodeMeanings(nodes) {
  const meanings = new Map([[0, AT_THE_START]]);
  for (const [node, meaning] of meanings) {
    nodes[node].forEach((next, label) => {
      if (next !== null && !meanings.has(next)) meanings.set(next, afterStep(meaning, label));
    });
  }
  return meanings;
}

/**
 * The picture, which is drawn once, and a function that marks a path on it.
 * @param {Nodes} nodes
 */
function diagramPicture(nodes) {
  const meanings = [...nodeMeanings(nodes)].sort(([first], [second]) => first - second).map(([, meaning]) => meaning);
  const points = meanings.map(pointOf);
  const arrows = nodes.flatMap((children, node) =>
    [...new Set(children)].flatMap((next) => {
      if (next === null) return [];
      return svgElement("path", { class: next === children[0] ? "blank" : "", d: `M${points[node]}L${points[next]}` });
    }),
  );
  const [endX, endY] = points[points.length - 1];
  const end = svgElement("rect", { x: endX - 3, y: endY - 9, width: 6, height: 18 });
  const dots = points
    .slice(0, -1)
    .map(([cx, cy], node) => svgElement("circle", { class: oddOrEven(meanings[node].total), cx, cy, r: 4.5 }));
  const [trace, cross] = [svgElement("polyline", {}), svgElement("path", { class: "dead-end" })];
  /** @type {(path: number[], labels: number[]) => void} */
  const mark = (path, labels) => {
    // A step that has no edge is drawn too, to the place where its node would be.
    const breaksOff = path.length > 0 && path.length <= labels.length;
    const missing = breaksOff ? [pointOf(labels.slice(0, path.length).reduce(afterStep, AT_THE_START))] : [];
    trace.setAttribute("points", [...path.map((node) => points[node]), ...missing].join(" "));
    for (const [node, dot] of dots.entries()) dot.classList.toggle("passed", path.includes(node));
    cross.setAttribute("d", missing.map((point) => `M${point}m-5 -5l10 10m0 -10l-10 10`).join(""));
  };
  const attributes = {
    viewBox: "-8 0 416 114",
    role: "img",
    "aria-label": "The diagram of all solvable boards, with up to four nodes for each of the 16 cells",
  };
  return { picture: svgElement("svg", attributes, [...arrows, trace, ...dots, end, cross]), mark };
}

/**
 * A path can break only at the last tile but one, since no later step adds to the total.
 * @param {Position} position
 * @param {number[]} path
 */
function describeTrace(position, path) {
  const { tiles, names } = position;
  const { inversions, below, total } = totalOf(position);
  const sum = `${inversions} for the tiles + ${below} for the blank = ${total}, ${oddOrEven(total)}`;
  const goals = `${theGoal(position)}'s total is ${oddOrEven(goalTotal(position))}`;
  if (path.length > tiles.length) return `✓ The path runs to the end. The total is ${sum}, and ${goals} too.`;
  const cell = path.length - 1;
  return sentences(
    `✗ The path breaks off at tile ${names[tiles[cell]]}.`,
    `Its count of ${diagramLabels(tiles)[cell] - 1} makes the total ${sum}, and no later step can change that. But ${goals}.`,
  );
}

/**
 * @param {Game} game
 * @param {Setting} setting
 */
function startDiagram(game, setting) {
  /** @type {Nodes} */
  const nodes = dataOf(byId("diagram"));
  const { picture, mark } = diagramPicture(nodes);
  const [tileRow, countRow] = ["labels", "labels counts"].map((kind) => textElement("div", "", kind));
  byId("diagram").append(picture, tileRow, countRow);
  showGame(byId("diagram-board"), game);
  game.watch(() => {
    const { position } = game;
    const fits = position.tray.rows === DIAGRAM_SIDE && position.tray.columns === DIAGRAM_SIDE;
    const tiles = fits ? position.tiles : [];
    const path = fits ? pathThrough(nodes, tiles) : [];
    const names = shortNames(position);
    const labels = diagramLabels(tiles);
    const counts = labels.map((label, cell) => `${label === 0 ? "+" : ""}${addedBy(label, cell)}`);
    tileRow.replaceChildren(...tiles.map((tile) => textElement("span", names[tile])));
    countRow.replaceChildren(...counts.map((count) => textElement("span", count)));
    mark(path, labels);
    byId("evidence").classList.toggle("no-path", !fits);
    byId("trace").textContent = fits ? describeTrace(position, path) : "Only a 4 × 4 board has a path here.";
    byId("diagram-shuffle").textContent = fits ? "Shuffle" : "Deal a 4 × 4 board";
  });
  onPress(byId("diagram-shuffle"), () => {
    const { rows, columns } = game.position.tray;
    if (rows === DIAGRAM_SIDE && columns === DIAGRAM_SIDE) game.shuffle();
    else game.lend(shuffled(solvedPosition(setting, DIAGRAM_SIDE, DIAGRAM_SIDE)));
  });
}
