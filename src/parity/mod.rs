//! The rules that decide solvability without searching.
//!
//! [`Inversions`] and [`Cycles`] are two routes to the same parity, and share no code beyond the board
//! type. [`Line`] covers the shapes on which parity is not enough.

pub(crate) mod cycles;
pub(crate) mod inversions;
mod line;

use fearless_simd::Level;

use crate::puzzle::{Batch, Board, Shape};

/// Answers for a whole batch of boards, towards a goal that was fixed beforehand.
pub(crate) type Judge<'a> = Box<dyn Fn(&Batch) -> u64 + Sync + 'a>;

/// A claim about which boards can reach which. [`verify`](crate::verify()) tests any implementation.
pub trait Rule: Sync {
    /// What reports call the rule.
    fn name(&self) -> &str;

    /// Whether the rule claims to be exact on this shape.
    fn applies(&self, _shape: &Shape) -> bool {
        true
    }

    /// Whether, by this rule, `board` can reach `goal`.
    fn is_solvable(&self, board: &Board, goal: &Board) -> bool;

    #[doc(hidden)]
    fn judge<'a>(&'a self, goal: &'a Board) -> Judge<'a> {
        Box::new(move |batch| batch.ask_each(goal.shape(), |board| self.is_solvable(board, goal)))
    }
}

/// The inversion rule, in O(n log n): pairs of tiles out of order, corrected for where the blank is.
#[derive(Clone, Copy, Debug)]
pub struct Inversions;

/// The cycle rule, in O(n): the swaps that a board needs, against the steps that its blank needs.
#[derive(Clone, Copy, Debug)]
pub struct Cycles;

/// The rule for a single row or column: the tiles must be in the goal's order already.
#[derive(Clone, Copy, Debug)]
pub struct Line;

impl Rule for Inversions {
    fn name(&self) -> &str {
        "inversions"
    }

    fn applies(&self, shape: &Shape) -> bool {
        !shape.is_line()
    }

    fn is_solvable(&self, board: &Board, goal: &Board) -> bool {
        board.shape() == goal.shape() && inversions::connects(board, goal)
    }

    fn judge<'a>(&'a self, goal: &'a Board) -> Judge<'a> {
        let kernel = inversions::Kernel::new(Level::new(), goal);
        Box::new(move |batch| kernel.connects(batch))
    }
}

impl Rule for Cycles {
    fn name(&self) -> &str {
        "cycles"
    }

    fn applies(&self, shape: &Shape) -> bool {
        !shape.is_line()
    }

    fn is_solvable(&self, board: &Board, goal: &Board) -> bool {
        board.shape() == goal.shape() && cycles::connects(board, goal)
    }

    fn judge<'a>(&'a self, goal: &'a Board) -> Judge<'a> {
        let kernel = cycles::Kernel::new(Level::new(), goal);
        Box::new(move |batch| kernel.connects(batch))
    }
}

impl Rule for Line {
    fn name(&self) -> &str {
        "line"
    }

    fn applies(&self, shape: &Shape) -> bool {
        shape.is_line()
    }

    fn is_solvable(&self, board: &Board, goal: &Board) -> bool {
        board.shape() == goal.shape() && line::first_difference(board, goal).is_none()
    }
}

pub(crate) use line::first_difference;

/// The rules worth comparing with a search of this shape: both parity rules, and on a line the line rule.
pub fn rules_for(shape: &Shape) -> &'static [&'static dyn Rule] {
    if shape.is_line() { &[&Inversions, &Cycles, &Line] } else { &[&Inversions, &Cycles] }
}

/// Whether `board` can reach `goal`, in O(n). Right on every shape, lines included.
///
/// Boards of different shapes never reach each other.
pub fn is_solvable(board: &Board, goal: &Board) -> bool {
    if board.shape().is_line() { Line.is_solvable(board, goal) } else { Cycles.is_solvable(board, goal) }
}

#[cfg(test)]
mod tests;
