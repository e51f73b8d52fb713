import type { Arbitrary } from "fast-check";

/** A board, with 0 for the blank, and whether it can reach the goal. */
export interface Board {
  grid: number[][];
  flat: number[];
  rows: number;
  cols: number;
  solvable: boolean;
}

export interface BoardOptions {
  /** Rows first, as in "3x4". By default the sides are from 2 to 7. */
  shape?: string | readonly string[];
  /** Leaves out the boards of the other kind. */
  solvable?: boolean;
  /** "last", "first", "snail" or a board. */
  goal?: string | readonly unknown[];
}

/** Boards that shrink to small ones, near the goal. */
export function boards(options?: BoardOptions): Arbitrary<Board>;
