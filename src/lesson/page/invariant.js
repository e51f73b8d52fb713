// Part 2: the inversions and cycles beside the board, and what the last move did to them.

/**
 * The inversions that `position` has and `other` lacks.
 * @param {Position} position
 * @param {Position} other
 */
function inversionsOnlyIn(position, other) {
  const others = new Set(inversionsOf(other.tiles).map(String));
  return inversionsOf(position.tiles).filter((pair) => !others.has(String(pair)));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svgElement(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {Position} position
 * @param {Position} before
 */
function drawArcs(position, before) {
  const [SPACING, BASE] = [28, 104];
  const order = position.tiles.filter(Boolean);
  /** @param {number} tile */
  const x = (tile) => (order.indexOf(tile) + 0.5) * SPACING;
  /** @type {(kind: string) => (pair: number[]) => SVGElement} */
  const arc = (kind) => (pair) => {
    const [left, right] = pair.map(x).sort((a, b) => a - b);
    const rise = Math.min(right - left, (BASE - 4) * Math.sqrt((right - left) / (order.length * SPACING)));
    return svgElement("path", {
      class: kind,
      d: `M${left} ${BASE}A${(right - left) / 2} ${rise} 0 0 1 ${right} ${BASE}`,
    });
  };
  const svg = svgElement("svg", { viewBox: `0 0 ${Math.max(1, order.length) * SPACING} ${BASE + 28}` });
  svg.append(
    ...inversionsOf(position.tiles).map(arc("inversion")),
    ...inversionsOnlyIn(position, before).map(arc("gained")),
    ...inversionsOnlyIn(before, position).map(arc("lost")),
    ...order.flatMap((tile) => {
      const kind = position.tiles.indexOf(tile) === before.tiles.indexOf(tile) ? "still" : "moved";
      const box = svgElement("rect", { class: kind, x: x(tile) - 12.5, y: BASE, width: 25, height: 26, rx: 4 });
      return [box, svgElement("text", { x: x(tile), y: BASE + 18 }, position.names[tile])];
    }),
  );
  byId("arcs").style.setProperty("--tiles", String(order.length));
  byId("arcs").setAttribute("aria-label", `In reading order: ${order.map((tile) => position.names[tile]).join(", ")}`);
  byId("arcs").replaceChildren(svg);
}

/**
 * @param {Position} position
 * @param {Change} change
 */
function describeChange(position, { kind, before }) {
  /** @type {(label: string, pairs: number[][]) => string} */
  const list = (label, pairs) => {
    const shown = pairs.slice(0, 6).map((pair) => `(${pair.map((tile) => position.names[tile]).join(", ")})`);
    return pairs.length === 0
      ? ""
      : `${label}: ${shown.join(" ")}${pairs.length > 6 ? ` and ${pairs.length - 6} more` : ""}. `;
  };
  const pairs = list("New", inversionsOnlyIn(position, before)) + list("Removed", inversionsOnlyIn(before, position));
  const [was, is] = [before, position].map(totalOf);
  const row =
    was.below !== is.below && position.columns % 2 === 0 ? `Rows below the blank: ${was.below} → ${is.below}. ` : "";
  const parity =
    was.total % 2 === is.total % 2 ? `still ${oddOrEven(is.total)}` : `the parity flipped to ${oddOrEven(is.total)}`;
  return `${kind === "swap" ? "You cheated. " : ""}${pairs || "No pair changed. "}${row}Total: ${was.total} → ${is.total}, ${parity}.`;
}

/** @param {Position} position */
function showTotal(position) {
  const { inversions, below, total } = totalOf(position);
  const isEvenWidth = position.columns % 2 === 0;
  const sum = counted(inversions, "inversion") + (isEvenWidth ? ` + ${counted(below, "row")} below the blank` : "");
  byId("total").replaceChildren(`${sum} = `, textElement("strong", `${total}, ${oddOrEven(total)}`));

  const goalTotal = totalOf({ ...position, tiles: position.goal }).total;
  const reason = isLine(position)
    ? "on a single line the order of the tiles decides, not parity (see part 5)"
    : `the goal's total is ${goalTotal}, ${oddOrEven(goalTotal)}`;
  byId("verdict").textContent = `${isSolvable(position) ? "✓ Solvable" : "✗ Unsolvable"}: ${reason}.`;

  const passes = `This width is ${position.columns}, so ${counted(position.columns - 1, "pair")} will flip`;
  byId("width").textContent = isEvenWidth
    ? `${passes}, and the inversions change by an odd number. But the blank also changes row. Count its row too, and the total keeps its parity.`
    : `${passes}, and the inversions change by an even number. They keep their parity by themselves, so the blank's row is not counted.`;
}

/** @param {Position} position */
function showCycles(position) {
  const cycles = cyclesOf(position);
  const chips = cycles.map((cycle) => textElement("span", cycle.map((tile) => position.names[tile]).join(" → ")));
  byId("cycles").replaceChildren(...chips);
  const swaps = position.tiles.length - cycles.length;
  const steps = stepsBetween(position, position.tiles.indexOf(0), position.goal.indexOf(0));
  byId("cycle-sum").textContent =
    `${counted(swaps, "swap")} to sort (${oddOrEven(swaps)}), and ${counted(steps, "step")} for the blank (${oddOrEven(steps)}). ` +
    (swaps % 2 === steps % 2 ? "They match, and always will." : "They differ, so they can never both be 0.");
}

/** @param {Game} game */
function startInvariant(game) {
  const cheat = byId("cheat");
  /** @type {number[] | null} The tile lifted so far, while cheating. */
  let lifted = null;
  /** @param {number[] | null} tiles */
  const lift = (tiles) => {
    lifted = tiles;
    view.mark(tiles ?? []);
    cheat.setAttribute("aria-pressed", String(tiles !== null));
  };
  const view = new BoardView(byId("invariant-board"), game, (cell) => {
    const { position } = game;
    if (!lifted) game.slide(cell);
    else if (lifted.length === 0) lift([position.tiles[cell]]);
    else if (lifted[0] === position.tiles[cell]) lift([]);
    else game.set(exchanged(position, position.tiles.indexOf(lifted[0]), cell), "swap");
  });

  game.watch((change) => {
    lift(null);
    drawArcs(game.position, change?.before ?? game.position);
    showTotal(game.position);
    showCycles(game.position);
    byId("change").textContent = change
      ? describeChange(game.position, change)
      : "Make a move to see which pairs change.";
  });
  cheat.addEventListener("click", () => {
    lift(lifted ? null : []);
    byId("change").textContent = lifted ? "Choose two tiles to lift out and swap." : "";
  });
  byId("odd-width").addEventListener("click", () => game.set(solvedPosition(3, 3)));
  byId("even-width").addEventListener("click", () => game.set(solvedPosition(4, 4)));
}
