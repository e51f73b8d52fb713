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
 * The arcs stretch to the page's width. Their labels are ordinary text, which keeps its size.
 * @param {Position} position
 * @param {Position} before
 */
function drawArcs(position, before) {
  const order = position.tiles.filter(Boolean);
  const names = shortNames(position);
  /** @type {(kind: string) => (pair: number[]) => SVGElement} */
  const arc = (kind) => (pair) => {
    const [left, right] = pair.map((tile) => order.indexOf(tile) + 0.5).sort((a, b) => a - b);
    const rise = 0.97 * Math.sqrt((right - left) / order.length);
    return svgElement("path", { class: kind, d: `M${left} 1A${(right - left) / 2} ${rise} 0 0 1 ${right} 1` });
  };
  const svg = svgElement("svg", { viewBox: `0 0 ${Math.max(1, order.length)} 1`, preserveAspectRatio: "none" }, [
    ...inversionsOf(position.tiles).map(arc("inversion")),
    ...inversionsOnlyIn(position, before).map(arc("gained")),
    ...inversionsOnlyIn(before, position).map(arc("lost")),
  ]);
  const labels = textElement("div", "", order.length > 15 ? "labels crowded" : "labels");
  for (const tile of order) {
    const hasMoved = position.tiles.indexOf(tile) !== before.tiles.indexOf(tile);
    labels.appendChild(textElement("div", "")).append(textElement("span", names[tile], hasMoved ? "moved" : ""));
  }
  byId("arcs").style.setProperty("--tiles", String(Math.max(1, order.length)));
  byId("arcs").setAttribute("aria-label", `In reading order: ${order.map((tile) => position.names[tile]).join(", ")}`);
  byId("arcs").replaceChildren(svg, labels);
}

/** @param {State} state */
function describeChange({ position, change }) {
  if (!change) return "Make a move to see which pairs change.";
  const { kind, before } = change;
  const names = shortNames(position);
  /** @type {(label: string, pairs: number[][]) => string} */
  const list = (label, pairs) => {
    if (pairs.length > 5) return `${label}: ${pairs.length} pairs.`;
    const shown = pairs.map((pair) => `(${pair.map((tile) => names[tile]).join(",\u00a0")})`);
    return pairs.length === 0 ? "" : `${label}: ${shown.join(" ")}.`;
  };
  const [gained, lost] = [inversionsOnlyIn(position, before), inversionsOnlyIn(before, position)];
  const [was, is] = [before, position].map(totalOf);
  const parity = (was.total - is.total) % 2 === 0 ? "still" : "the parity flipped to";
  return sentences(
    kind === "swap" && "You cheated.",
    sentences(list("New", gained), list("Removed", lost)) || "No pair changed.",
    countsRows(position.tray) &&
      was.below !== is.below &&
      `Rows below the blank: ${was.below}\u00a0→\u00a0${is.below}.`,
    `Total: ${was.total}\u00a0→\u00a0${is.total}, ${parity} ${oddOrEven(is.total)}.`,
  );
}

/** @param {Position} position */
function showTotal(position) {
  const { inversions, below, total } = totalOf(position);
  const rows = countsRows(position.tray) ? ` + ${counted(below, "row")} below the blank =` : ", so the total is";
  const result = textElement("strong", `${total},\u00a0${oddOrEven(total)}`);
  byId("total").replaceChildren(`${counted(inversions, "inversion")}${rows} `, result);

  const [canReach, goal, wanted] = [isSolvable(position), theGoal(position), goalTotal(position)];
  const reason = isLine(position.tray)
    ? `on a line the order decides, and it is ${canReach ? "" : "not "}that of ${goal}`
    : `${goal} has total ${wanted}, ${oddOrEven(wanted)}`;
  byId("verdict").textContent = `${canReach ? "✓ Solvable" : "✗ Unsolvable"}: ${reason}.`;
}

/**
 * Says which tiles count as larger, unless their names show it.
 * @param {string[]} names
 */
function describeOrder(names) {
  const areRising = names.every((name, place) => Number(name) > Number(names[place - 1] ?? -1));
  return areRising ? "" : `From smallest to largest: ${names.join(", ")}.`;
}

/** @param {Tray} tray */
function describeWidth({ columns }) {
  const flips = `This width is ${columns}, so ${counted(columns - 1, "pair")} will flip`;
  return columns % 2 === 0
    ? `${flips}, and the inversions change by an odd number. But the blank also changes row. Count its row too, and the total keeps its parity.`
    : `${flips}, and the inversions change by an even number. They keep their parity by themselves, so the blank's row is not counted.`;
}

/** @param {Position} position */
function showCycles(position) {
  const names = shortNames(position);
  const chips = cyclesOf(position).map((cycle) => textElement("span", cycle.map((tile) => names[tile]).join(" → ")));
  byId("cycles").replaceChildren(...chips);
  const swaps = swapsToSort(position);
  const steps = stepsBetween(position.tray, position.tiles.indexOf(0), position.goal.indexOf(0));
  const outcome =
    swaps % 2 === steps % 2 ? "They match, and always will." : "They differ, so they can never both be 0.";
  byId("cycle-sum").textContent = sentences(
    `For ${theGoal(position)}: ${counted(swaps, "swap")} to sort (${oddOrEven(swaps)}),`,
    `and ${counted(steps, "step")} to bring the blank home (${oddOrEven(steps)}).`,
    isLine(position.tray) ? "But on a line these counts do not decide: the tiles must already be in order." : outcome,
  );
}

/**
 * @param {Game} game
 * @param {Setting} setting
 */
function startInvariant(game, setting) {
  /** @type {number[] | null} The tiles lifted so far, while cheating. */
  let lifted = null;
  /** @param {number[] | null} tiles */
  const lift = (tiles) => {
    lifted = tiles;
    view.draw(game.position, lifted);
    byId("cheat").setAttribute("aria-pressed", String(lifted !== null));
    const wanted = lifted?.length === 0 ? "two tiles" : "one more tile";
    byId("change").textContent = lifted ? `Choose ${wanted} to lift out and swap.` : describeChange(game.state);
  };
  const view = new BoardView(byId("invariant-board"), game.position, {
    slide: (move) => game.slide(move),
    pick: (cell) => {
      const tile = game.position.tiles[cell];
      if (tile === 0) return;
      if (!lifted?.length) lift([tile]);
      else if (lifted[0] === tile) lift([]);
      else game.cheat([lifted[0], tile]);
    },
  });

  game.watch(() => {
    const { position, change } = game.state;
    const { tray, names } = position;
    lift(null);
    drawArcs(position, change?.before ?? position);
    showTotal(position);
    showCycles(position);
    setEnabled(byId("cheat"), position.tiles.length > 2);
    byId("tile-order").textContent = describeOrder(names.slice(1));
    byId("invariant-note").textContent = departures(setting, position);
    byId("other-width").textContent = `Try an ${oddOrEven(tray.columns + 1)} width`;
    byId("width").textContent = describeWidth(tray);
    byId("width-card").hidden = isLine(tray);
    byId("line-card").hidden = !isLine(tray);
  });
  onPress(byId("cheat"), () => lift(lifted ? null : []));
  onEscape(() => lift(null));
  onPress(byId("other-width"), () => {
    const side = game.position.tray.columns % 2 === 0 ? 3 : 4;
    game.lend(shuffled(solvedPosition(setting, side, side)));
  });
}
