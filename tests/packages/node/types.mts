// Only type-checked, against the types that the package ships.
import fc from "fast-check";
import { assertCheck, assertShuffle } from "slidecheck";
import { boards } from "slidecheck/arbitraries";

declare function canWin(flat: number[], cols: number): boolean;

const report = await assertCheck(({ flat, cols }) => canWin(flat, cols), { shape: ["3x3"], blankHome: true });
report.verdict satisfies "agrees";
await assertCheck(({ flat }) => flat.indexOf(null) > 0, { blank: null });
await assertCheck(({ flat }) => flat.indexOf("x") > 0, { goal: "x y/z _", blank: "" });
fc.assert(fc.property(boards({ shape: "4x4" }), (board) => canWin(board.flat, board.cols) === board.solvable));

// @ts-expect-error There is no such variable.
await assertShuffle(({ width }) => width);
// @ts-expect-error A grid is no flat list.
await assertCheck(({ grid, cols }) => canWin(grid, cols));
