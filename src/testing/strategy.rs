//! Strategies for `proptest`. A board is a list of swaps applied to a solved one, so a failure shrinks to the
//! smallest shape and the fewest tiles out of place.
//!
//! ```
//! use proptest::prelude::*;
//! use slidecheck::{Board, is_solvable, testing::strategy};
//!
//! proptest!(|(board in strategy::solvable_boards(strategy::shapes(2..=5, 2..=5)))| {
//!     prop_assert!(is_solvable(&board, &Board::solved(board.shape())));
//! });
//! ```

use std::ops::RangeInclusive;

use proptest::{collection::vec, prelude::*};

use crate::{
    parity::is_solvable,
    puzzle::{BLANK, Board, Shape},
};

/// 2-D shapes with sides in these ranges.
///
/// # Panics
/// When it draws a side of 0, or a shape past [`Shape::MAX_CELLS`].
pub fn shapes(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> impl Strategy<Value = Shape> {
    (rows, columns).prop_map(|(rows, columns)| Shape::new(&[rows, columns]).expect("the ranges give valid shapes"))
}

/// Any boards of these shapes, up to 256 swaps from solved.
pub fn boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    // Places count back from the end and wrap, and a swap is never of a tile with itself. So the few swaps that are
    // left after shrinking keep their meaning, and their parity, as the shape shrinks too.
    (vec(any::<(usize, usize)>(), 0..=256), any::<usize>(), shapes).prop_map(|(swaps, blank, shape)| {
        let count = shape.cells() - 1;
        let mut tiles: Vec<u32> = (1..=count as u32).rev().collect();
        for (first, gap) in swaps.into_iter().filter(|_| count > 1) {
            tiles.swap(first % count, (first % count + 1 + gap % (count - 1)) % count);
        }
        tiles.insert(blank % shape.cells(), BLANK);
        tiles.reverse();
        Board::from_permutation(&shape, tiles)
    })
}

/// Boards that can reach the goal with the blank last.
pub fn solvable_boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    boards(shapes).prop_map(|board| with_verdict(board, true))
}

/// Boards that cannot reach the goal with the blank last. Shapes of under three cells have none, and are skipped.
pub fn unsolvable_boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    let shapes = shapes.prop_filter("every board of under three cells is solvable", |shape| shape.cells() > 2);
    boards(shapes).prop_map(|board| with_verdict(board, false))
}

fn with_verdict(mut board: Board, solvable: bool) -> Board {
    let goal = Board::solved(board.shape());
    if is_solvable(&board, &goal) == solvable {
        return board;
    }
    if solvable && board.shape().is_line() {
        let mut tiles: Vec<u32> = goal.tile_order().collect();
        tiles.insert(board.blank(), BLANK);
        return Board::from_permutation(board.shape(), tiles);
    }
    let last_tiles: Vec<usize> =
        (0..board.shape().cells()).rev().filter(|&cell| cell != board.blank()).take(2).collect();
    board.swap(last_tiles[0], last_tiles[1]);
    board
}
