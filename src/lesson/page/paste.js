// From pasted text to a position, in the teacher's labels and with the teacher's goal.

const USUAL_BLANK = /^(|x|X|_|\.|-1|null|None)$/;
const LONGEST_PASTE = 5000;

/**
 * A goal that was given as a board also gives the labels, and a flat list its shape.
 * @param {string[]} cells
 * @param {Setting} setting
 */
function fitsGivenGoal(cells, { goalName, tiles }) {
  return goalName === "given" && cells.length === tiles.length;
}

/**
 * The board that the page opens with, as one would paste it.
 * @param {Setting} setting
 */
function pasteExample(setting) {
  const [{ tiles, names }, { columns }] = [openingPosition(setting), setting];
  const rows = range(tiles.length / columns).map((row) => tiles.slice(row * columns, (row + 1) * columns));
  return rows.map((row) => row.map((tile) => names[tile]).join(" ")).join("/") + (rows.length === 1 ? "/" : "");
}

/**
 * The one piece of advice, which is to use the plainest form. It suits every obstacle.
 * @param {Setting} setting
 */
function pasteAdvice(setting) {
  return `Paste one board alone, with _ for the blank and / between its rows, like this: ${pasteExample(setting)}`;
}

/**
 * @param {string[]} cells
 * @param {Setting} setting
 */
function rowsOfFlat(cells, setting) {
  const columns = fitsGivenGoal(cells, setting) ? setting.columns : Math.sqrt(cells.length);
  if (!Number.isInteger(columns)) throw new Obstacle(`A list of ${counted(cells.length, "cell")} makes no square.`);
  return range(cells.length / columns).map((row) => cells.slice(row * columns, (row + 1) * columns));
}

/**
 * The cells of the one board in `text`, row by row.
 * @param {string} text
 * @param {Setting} setting
 */
function pastedRows(text, setting) {
  /** @param {string} cell */
  const isCell = (cell) =>
    /^\d+$/.test(cell) || USUAL_BLANK.test(cell) || [setting.blank, ...setting.names].includes(cell);
  const plain = text.replace(/[\u3000！-～\u00a0]/g, (wide) => wide.normalize("NFKC")).replace(/\r\n?/g, "\n");
  const layout = layoutOf(plain, isCell);
  const cells = layout.rows.flat();
  const stranger = cells.find((cell) => !isCell(cell));
  if (stranger !== undefined) {
    const own = setting.hasWords ? `, which are ${listed(setting.names.slice(1))}` : "";
    throw new Obstacle(`${quoted(stranger)} is not one of this page's tiles${own}.`);
  }
  if (cells.length < 2) throw new Obstacle("That is one cell, and no board.");

  const rows = layout.isFlat ? rowsOfFlat(cells, setting) : layout.rows;
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0) {
    throw new Obstacle(`Row ${ragged + 1} has ${counted(rows[ragged].length, "cell")}, but row 1 has ${columns}.`);
  }
  if (columns === 1 && !text.includes("/")) throw new Obstacle("One tile on each line does not show the shape.");
  const found = layout.sides.length === 1 ? [cells.length] : [rows.length, columns];
  if (layout.sides.length > 0 && String(layout.sides) !== String(found)) {
    throw new Obstacle(
      `The code gives the size as ${layout.sides.join(" × ")}, but its tiles make ${found.join(" × ")}.`,
    );
  }
  return rows;
}

/**
 * Says what keeps these labels from being each of `names` once, or nothing if they are.
 * @param {string[]} labels
 * @param {string[]} names
 */
function flawsIn(labels, names) {
  /** @param {string} name */
  const times = (name) => labels.filter((label) => label === name).length;
  /** @param {string} name */
  const called = (name) => (name === "_" ? "the blank" : `tile ${name}`);
  const repeated = names.filter((name) => times(name) > 1);
  const strangers = [...new Set(labels)].filter((label) => !names.includes(label));
  const missing = names.filter((name) => times(name) === 0);
  /** @type {(name: string) => string} */
  const appears = (name) => `${called(name)} appears ${times(name) === 2 ? "twice" : `${times(name)} times`}`;
  const flaws = [
    listed(repeated.slice(0, 3).map(appears)),
    strangers.length > 0 && `${quoted(strangers[0])} is not among this page's tiles ${names[1]} to ${names.at(-1)}`,
    missing.length > 0 && `${called(missing[0])} is missing${missing.length > 1 ? ", among others" : ""}`,
  ];
  return flaws
    .filter(Boolean)
    .join("; ")
    .replace(/^./, (initial) => initial.toUpperCase());
}

/**
 * Reads the labels as the command line would, given the flags that the page was written with.
 * @param {string[]} cells
 * @param {Setting} setting
 * @returns {{labels: string[], names: string[], note?: string}} In `labels` the blank is "_".
 */
function labelsOf(cells, setting) {
  const words = setting.hasWords ? setting.names.slice(1) : [];
  const hasWords = cells.some((cell) => words.includes(cell) && !/^\d+$/.test(cell));
  const blank = setting.blank ?? "0";
  const labels = cells.map((cell) => {
    if (hasWords && words.includes(cell)) return cell;
    const label = cell.replace(/^0+(?=\d+$)/, "");
    return label === blank || cell === blank || USUAL_BLANK.test(label) ? "_" : label;
  });
  const names =
    hasWords || fitsGivenGoal(cells, setting)
      ? namesFor(setting, cells.length)
      : numberNames(cells.length, labels.includes("0") ? 0 : 1, setting.blank);
  const largest = String(cells.length);
  const hasSpare = !hasWords && labels.includes(largest) && !names.includes(largest);
  if (setting.blank !== null || labels.includes("_") || !hasSpare) return { labels, names };
  const note = `The tiles run from 1 to ${largest} with no blank, so ${largest} is taken as the blank.`;
  return { labels: labels.map((label) => (label === largest ? "_" : label)), names, note };
}

/**
 * @param {string} text
 * @param {Setting} setting
 * @returns {{position: Position, note?: string}}
 * @throws {Obstacle}
 */
function readPosition(text, setting) {
  const tooLarge = `This page shows one board, of at most ${setting.longestSide} rows and ${setting.longestSide} columns.`;
  if (text.length > LONGEST_PASTE) throw new Obstacle(`That text is too long. ${tooLarge}`);
  if (!text.trim()) throw new Obstacle("The box is empty.");
  const rows = pastedRows(text, setting);
  const cells = rows.flat();
  if (Math.max(rows.length, rows[0].length) > setting.longestSide) {
    throw new Obstacle(`That makes ${counted(rows.length, "row")} of ${counted(rows[0].length, "cell")}. ${tooLarge}`);
  }
  const { labels, names, note } = labelsOf(cells, setting);
  const flaws = flawsIn(labels, names);
  if (flaws) throw new Obstacle(`${flaws}.`);
  const tiles = labels.map((label) => names.indexOf(label));
  return { position: { ...solvedPosition(setting, rows.length, rows[0].length), tiles, names }, note };
}
