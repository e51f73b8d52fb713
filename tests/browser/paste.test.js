// The paste box loads the board that the command line reads, or names what is in the way.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { answers } from "./binary.js";
import { lesson, paste, reads, tiles } from "./chromium.js";

/** Each is the board 1 2 3/4 0 5/7 8 6, in a form that the manual promises. */
const FORMS = [
  "1 2 3/4 0 5/7 8 6",
  "1 2 3\r\n4 x 5\r\n7 8 6\r\n",
  "1\t2\t3\n4\t\t5\n7\t8\t6",
  "1;2;3\n4;9;5\n7;8;6",
  "\n01 02 03\n04 00 05\n07 08 06\n\n",
  "１，２，３\n４，０，５\n７，８，６",
  "My puzzle\n\n1 2 3\n4 0 5\n7 8 6",
  "Puzzle 1 (easy)\n1, 2, 3\n4, 0, 5\n7, 8, 6",
  "Start: 1 2 3/4 0 5/7 8 6",
  "Start:\n+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 5 |\n+---+---+---+\n| 7 | 8 | 6 |\n+---+---+---+",
  "```\n+-+-+-+\n|1|2|3|\n|4| |5|\n|7|8|6|\n+-+-+-+\n```",
  "1 2 3 4 _ 5 7 8 6",
  "[[1, 2, 3], [4, None, 5], [7, 8, 6]]",
  "[[1 2 3]\n [4 0 5]\n [7 8 6]]",
  '["1", "2", "3", "4", "", "5", "7", "8", "6"]',
  "board1 = [[1,2,3],[4,0,5],[7,8,6]]",
  "start = (1, 2, 3, 4, 0, 5, 7, 8, 6)",
  "const tiles: number[] = [1, 2, 3, 4, 0, 5, 7, 8, 6];",
  "b = np.array([[1, 2, 3],\n          [4, 0, 5],\n          [7, 8, 6]])",
  "int board[3][3] = {{1, 2, 3}, {4, 0, 5}, {7, 8, 6}};",
  "int board[] = {\n  1, 2, 3,\n  4, 0, 5,\n  7, 8, 6,\n};",
  "int[][] b = new int[][] {{1,2,3}, {4,0,5}, {7,8,6}};",
];

/** @type {[string, RegExp][]} */
const REFUSALS = [
  ["np.array([[1,2,3],[4,0,5],[7,8,6]]).T", /“\.T” is neither.*may change the board/],
  ["a) [1,2,3,4,0,5,7,8,6]", /“a\)” is neither/],
  ["list(zip(*[[1,2,3],[4,0,5],[7,8,6]]))", /“list” is neither/],
  ["tile_positions = [1,2,3,4,0,5,7,8,6]", /“tile_positions” is neither/],
  ["cols = 8\nboard = [1,2,3,4,5,6,0,8,9,10,11,12,13,14,7,15]", /“cols” is neither/],
  ["Blank is 8\n0 1\n2 3\n4 5\n6 7", /“Blank is 8” is neither/],
  ["[1,2,3,4,0,5]", /6 cells makes no square/],
  ["[1,2,3,4,5,6,7,8]", /8 cells makes no square/],
  ["[[1,2,3,0]]", /nor a list of several rows/],
  ["[[1,2,3],[4,0,5]", /brackets do not match/],
  ["int board[] = {\n1, 2, 3,\n4, 0, 5,\n7, 8, 6,", /brackets do not match/],
  ["int board[2][8] = {1,2,3,4,5,6,0,8,9,10,11,12,13,14,7,15};", /size as 2 × 8, but its tiles make 4 × 4/],
  ["[1,2,3,\n4,0,5]", /lines of that list make no square/],
  ["[1,2,,3]", /an empty place/],
  ["1 2 3\n4 5 6\n# 7 8", /“#” is not one of this page's tiles/],
  ["1 <i>2/3 0", /“<i>2” is not one of this page's tiles/],
  ["1 2 3/5 5 6/7 8 0", /Tile 5 appears twice; tile 4 is missing/],
  ["1 2 3/4 5 6/7 8 12", /“12” is not among this page's tiles 1 to 8; the blank is missing/],
  ["1 2 3\n4   5\n7 8 6", /Row 2 has 2 cells, but row 1 has 3/],
  ["1\n2\n3\n0", /does not show the shape/],
  ["123405786", /one cell/],
  ["1 2/3 4//5 6/7 0", /layers/],
  ["1 2\n3 0\n\n2 1\n3 0", /An empty line/],
  ["1 2 3 4 5 6 0/", /at most 6 rows and 6 columns/],
  ["", /empty/],
];

const CORPUS = fileURLToPath(new URL("../corpus/files", import.meta.url));

/** @param {string} name */
const corpusFile = (name) => readFileSync(join(CORPUS, name), "utf8");

/**
 * What the page says and shows after each text is pasted over its opening board.
 * @param {import("./chromium.js").Page} page
 * @param {string[]} texts
 */
function outcomes(page, texts) {
  return page.evaluate((all) => {
    return all.map((text) => {
      sharedGame.deal(openingPosition(pageSetting));
      /** @type {HTMLTextAreaElement} */ (byId("pasted")).value = text;
      /** @type {HTMLFormElement} */ (byId("paste")).requestSubmit();
      return { text, message: byId("paste-message").textContent, board: byClass(byId("try"), "board").dataset.tiles };
    });
  }, texts);
}

lesson("grids, lists and the code around them are loaded", {}, async (page) => {
  assert.deepEqual(
    await outcomes(page, FORMS),
    FORMS.map((text) => ({ text, message: "", board: "1 2 3 4 0 5 7 8 6" })),
  );
  await paste(page, "1 2 3\n4 5 6");
  await reads(page, "#try-note", /no blank, so 6 is taken as the blank/);
});

lesson("a refusal names the true obstacle, and leaves the board alone", {}, async (page) => {
  const start = await tiles(page);
  const obstacles = new Map(REFUSALS);
  for (const { text, message, board } of await outcomes(page, [...obstacles.keys()])) {
    assert.ok(obstacles.get(text)?.test(message), `${text}\n${message}`);
    assert.equal(board, start, text);
  }
});

for (const flags of [
  [],
  ["--blank", "8"],
  ["0 1 2/3 4 5/6 8 7", "--blank", "8"],
  ["--goal", "ant bee/x _"],
  ["--goal", "30 10 20/50 40 0"],
  ["--shape", "2x3", "--goal", "snail"],
  ["--shape", "1x4"],
  ["--shape", "4x1"],
]) {
  lesson(
    `each refusal's advice works, as does the box's example: ${flags.join(" ")}`,
    { args: flags },
    async (page) => {
      const start = await tiles(page);
      const advised = (
        await outcomes(
          page,
          REFUSALS.map(([text]) => text),
        )
      ).map(({ message }) => {
        return message.match(/with _ for the blank and \/ between its rows, like this: (.*)$/)?.[1] ?? message;
      });
      const example = (await page.getAttribute("#pasted", "placeholder"))?.split("\n")[1] ?? "";
      assert.deepEqual([...new Set(advised)], [example]);
      await page.click("#shuffle");
      await paste(page, example);
      assert.deepEqual([await page.innerText("#paste-message"), await tiles(page)], ["", start]);
    },
  );
}

lesson("a refused list is loaded once it is written as advised", {}, async (page) => {
  await paste(page, "[1,2,3,4,0,5]");
  await paste(page, "1 2 3/4 _ 5");
  assert.equal(await tiles(page), "1 2 3 4 0 5");
});

lesson("a page with its own labels says which it wants", { args: ["--goal", "ant bee/cat _"] }, async (page) => {
  await paste(page, "A B/C _");
  await reads(page, "#paste-message", /“A” is not one of this page's tiles, which are ant, bee and cat/);
});

/**
 * The text with one line or one character left out, or a separator put in anywhere but inside a word.
 * @param {string} text
 */
function damaged(text) {
  const lines = text.split("\n");
  const places = [...Array(text.length).keys()];
  const gaps = places.filter((place) => !/[a-z]/i.test(text[place - 1] ?? ""));
  return [
    ...lines.map((_, line) => lines.toSpliced(line, 1).join("\n")),
    ...places.map((place) => text.slice(0, place) + text.slice(place + 1)),
    ...gaps.map((place) => text.slice(0, place) + ",\n/;"[place % 4] + text.slice(place)),
  ];
}

/** @type {[flags: string[], rewrite: (form: string) => string | string[]][]} */
const TEACHERS = [
  [[], (form) => [form, ...damaged(form)]],
  [["--blank", "9"], (form) => form.replace(/\b0+\b/, "9")],
  [["--blank", "#"], (form) => form.replace(/\b0+\b/, "#")],
  [["--goal", "1 2 3/8 0 4/7 5 6"], (form) => form],
  [["--goal", "a b c/d e f/g h _"], (form) => form.replace(/\b[1-8]\b/g, (digit) => " abcdefgh"[Number(digit)])],
];

for (const [flags, rewrite] of TEACHERS) {
  lesson(`whatever is loaded is what \`check ${flags.join(" ")}\` reads`, { args: flags }, async (page) => {
    const texts = [...new Set([...readdirSync(CORPUS).map(corpusFile), ...FORMS.flatMap(rewrite)])];
    const loaded = await page.evaluate((all) => {
      return all.flatMap((text) => {
        try {
          const { position } = readPosition(text, pageSetting);
          // `check` refuses a board that a given goal does not fit. The page says so, and takes the usual goal.
          if (position.goalName !== pageSetting.goalName) return [];
          return { text, ...position, isSolvable: isSolvable(position) };
        } catch (error) {
          if (error instanceof Obstacle) return [];
          throw error;
        }
      });
    }, texts);
    assert.ok(loaded.length >= FORMS.length / 2);

    const differences = loaded.flatMap(({ text, tray, tiles, names, isSolvable }) => {
      const { objects, error } = answers(["check", ...flags], text);
      const read = error ?? objects.map(({ shape, solvable }) => `${shape} ${solvable}`).join();
      if (read !== `${tray.rows}x${tray.columns} ${isSolvable}`) return { text, read };
      // Only an explanation shows the tiles that were read. It opens with the board, beside its goal.
      const [{ explanation }] = answers(["explain", ...flags], text).objects;
      const rows = /** @type {string} */ (explanation).split("\n").slice(1, tray.rows + 1);
      const drawn = rows.flatMap((row) => row.trim().split(/ +/).slice(0, tray.columns));
      return String(drawn) === String(tiles.map((tile) => names[tile])) ? [] : { text, read: drawn.join(" ") };
    });
    assert.deepEqual(differences, []);
  });
}
