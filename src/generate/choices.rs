//! Boards from a property tester's choices. Any numbers will do, and fewer or smaller ones give a tidier board, so
//! proptest, Hypothesis and fast-check can each shrink it without knowing what it is.

use crate::{
    parity::is_solvable,
    puzzle::{BLANK, Board},
};

/// The goal with pairs of tiles swapped, and its blank moved back by so many cells.
pub fn scrambled(goal: &Board, swaps: &[(usize, usize)], blank_shift: usize) -> Board {
    // Places count back from the end and wrap, and a swap is never of a tile with itself. So the few swaps that are
    // left after shrinking keep their meaning, and their parity, as the shape shrinks too.
    let (cells, count) = (goal.shape().cells(), goal.shape().cells() - 1);
    let mut tiles: Vec<u32> = goal.tile_order().collect();
    tiles.reverse();
    for &(first, gap) in swaps.iter().filter(|_| count > 1) {
        tiles.swap(first % count, (first % count + 1 + gap % (count - 1)) % count);
    }
    tiles.insert((count - goal.blank() + blank_shift % cells) % cells, BLANK);
    tiles.reverse();
    Board::from_permutation(goal.shape(), tiles)
}

/// The board, or else one like it, that can or cannot reach `goal`. With under three cells, every board can.
pub fn with_verdict(mut board: Board, goal: &Board, solvable: bool) -> Option<Board> {
    if is_solvable(&board, goal) == solvable {
        return Some(board);
    }
    if solvable && board.shape().is_line() {
        let mut tiles: Vec<u32> = goal.tile_order().collect();
        tiles.insert(board.blank(), BLANK);
        return Some(Board::from_permutation(board.shape(), tiles));
    }
    let mut tile_cells = (0..board.shape().cells()).rev().filter(|&cell| cell != board.blank());
    let (last, next) = (tile_cells.next()?, tile_cells.next()?);
    board.swap(last, next);
    Some(board)
}
