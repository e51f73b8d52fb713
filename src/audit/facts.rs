//! The numbers that formulas, right and wrong, are made of.

use std::cell::OnceCell;

use crate::{
    parity::{cycles, inversions},
    puzzle::Board,
};

/// The costly ones are worked out when first asked for.
pub(crate) struct Facts<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub blank: usize,
    inversions: OnceCell<i64>,
    cycles: OnceCell<i64>,
}

impl<'a> Facts<'a> {
    pub fn new(board: &'a Board, goal: &'a Board) -> Self {
        Self { board, goal, blank: board.blank(), inversions: OnceCell::new(), cycles: OnceCell::new() }
    }

    /// The facts that any board would have with this blank and these counts. Its tiles must not be asked for.
    pub fn supposing(goal: &'a Board, blank: usize, inversions: i64, cycles: i64) -> Self {
        Self { board: goal, goal, blank, inversions: inversions.into(), cycles: cycles.into() }
    }

    pub fn rows(&self) -> i64 {
        self.goal.shape().rows() as i64
    }

    pub fn cols(&self) -> i64 {
        self.goal.shape().columns() as i64
    }

    pub fn cells(&self) -> i64 {
        self.goal.shape().cells() as i64
    }

    pub fn layers(&self) -> i64 {
        self.cells() / (self.rows() * self.cols())
    }

    pub fn inversions(&self) -> i64 {
        *self.inversions.get_or_init(|| inversions::count(self.board.tiles()) as i64)
    }

    /// Counted as 0, the blank is out of order with every tile before it.
    pub fn inversions_with_blank(&self) -> i64 {
        self.inversions() + self.blank_index()
    }

    pub fn cycles(&self) -> i64 {
        *self.cycles.get_or_init(|| cycles::count(self.board, self.goal) as i64)
    }

    pub fn blank_index(&self) -> i64 {
        self.blank as i64
    }

    pub fn blank_col(&self) -> i64 {
        self.blank_index() % self.cols()
    }

    pub fn blank_row(&self) -> i64 {
        self.blank_index() / self.cols() % self.rows()
    }

    pub fn blank_layer(&self) -> i64 {
        self.blank_index() / (self.rows() * self.cols())
    }

    /// The rows below the blank.
    pub fn below(&self) -> i64 {
        self.rows() - 1 - self.blank_row()
    }

    pub fn blank_distance(&self) -> i64 {
        self.goal.shape().distance(self.blank, self.goal.blank()) as i64
    }

    pub fn of_goal(&self) -> Self {
        Self::new(self.goal, self.goal)
    }
}
