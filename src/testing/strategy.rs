//! Strategies for `proptest`. A board is a list of swaps or moves applied to its goal, so a failure shrinks to the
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
    generate::{scrambled, with_verdict},
    puzzle::{Board, Goal, Shape},
};

const LONGEST_WALK: usize = 10_000;

/// 2-D shapes with sides in these ranges.
///
/// # Panics
/// When it draws a side of 0, or a shape past [`Shape::MAX_CELLS`].
pub fn shapes(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> impl Strategy<Value = Shape> {
    (rows, columns).prop_map(|(rows, columns)| Shape::new(&[rows, columns]).expect("the ranges give valid shapes"))
}

/// Any boards of these shapes, up to 256 swaps from solved.
pub fn boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    scrambles(goals(Goal::Last, shapes)).prop_map(|(board, _)| board)
}

/// Boards that can reach the goal with the blank last.
pub fn solvable_boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    boards_towards(Goal::Last, true, shapes)
}

/// Boards that cannot reach the goal with the blank last. Shapes of under three cells have none, and are skipped.
pub fn unsolvable_boards(shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    boards_towards(Goal::Last, false, shapes)
}

/// Boards that can reach `goal` if `solvable`, and otherwise boards that cannot.
///
/// A shape that has no such board is skipped, as is one that the goal does not fit. So for a [`Goal::Board`], give
/// `Just` its shape.
pub fn boards_towards(
    goal: Goal,
    solvable: bool,
    shapes: impl Strategy<Value = Shape>,
) -> impl Strategy<Value = Board> {
    let has_boards = move |shape: &Shape| solvable || shape.cells() > 2;
    let shapes = shapes.prop_filter("every board of under three cells is solvable", has_boards);
    scrambles(goals(goal, shapes))
        .prop_map(move |(board, goal)| with_verdict(board, &goal, solvable).expect("the shape has such boards"))
}

/// Boards that are at most so many moves from `goal`. A shape that the goal does not fit is skipped.
///
/// Each ends a walk from the goal, of up to 10,000 moves, which turns back only at the end of a line. So they are not
/// uniform, and may be nearer than their walk is long.
///
/// ```
/// use proptest::prelude::*;
/// use slidecheck::{Goal, proof::solve, testing::strategy};
///
/// proptest!(|(board in strategy::boards_within(8, Goal::Snail, strategy::shapes(2..=5, 2..=5)))| {
///     let outcome = solve(&board, &Goal::Snail.board(board.shape())?)?;
///     prop_assert!(outcome.solution().is_some_and(|found| found.tiles().len() <= 8));
/// });
/// ```
pub fn boards_within(moves: usize, goal: Goal, shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    (vec(any::<u8>(), 0..=moves.min(LONGEST_WALK)), goals(goal, shapes)).prop_map(|(choices, mut board)| {
        let (mut previous, mut blank) = (board.blank(), board.blank());
        for choice in choices {
            let onward: Vec<usize> = board.shape().neighbours(blank).filter(|&cell| cell != previous).collect();
            let next = if onward.is_empty() { previous } else { onward[usize::from(choice) % onward.len()] };
            board.swap(blank, next);
            (previous, blank) = (blank, next);
        }
        board
    })
}

fn goals(goal: Goal, shapes: impl Strategy<Value = Shape>) -> impl Strategy<Value = Board> {
    shapes.prop_filter_map("the goal does not fit the shape", move |shape| goal.board(&shape).ok())
}

/// Any boards, each with the goal that it shrinks towards.
fn scrambles(goals: impl Strategy<Value = Board>) -> impl Strategy<Value = (Board, Board)> {
    (vec(any::<(usize, usize)>(), 0..=256), any::<usize>(), goals)
        .prop_map(|(swaps, blank_shift, goal)| (scrambled(&goal, &swaps, blank_shift), goal))
}
