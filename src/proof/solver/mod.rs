//! Solves a board by moving its tiles. It never asks a parity rule, so its verdict is independent of theirs.
//!
//! A construction gives the verdict and some solution. A search then looks for a shortest one, for as long as it may.

mod any_graph;
mod boards;
mod budget;
mod construct;
mod full_grid;
mod homes;
mod partial;
mod positions;
mod solution;
mod track;
mod undoing;

use std::time::Instant;

use budget::{Budget, Optimality};
pub use solution::{Outcome, Solution, Step};

use crate::puzzle::{Board, Position, Puzzle, PuzzleError};

/// Finds moves from `board` to `goal`, on any shape. For many boards, or for the fewest moves, use a [`Solver`].
///
/// They are the fewest possible on a line, on up to 9 cells, and in 2-D within 20 moves of the goal. For other
/// boards, the cells times the sum of the sides may be at most 20,000,000: 215x215, or 50x50x50.
pub fn solve(board: &Board, goal: &Board) -> Result<Outcome, PuzzleError> {
    boards::solve(board, goal, Optimality::IfTrivial, &mut Budget::default())
}

/// Solves one board after another. The tables that it builds for one serve the rest, so it gets faster as it goes.
///
/// ```
/// use slidecheck::{Board, proof::Solver};
///
/// let board: Board = "0 3 2 1/8 7 6 5/4 11 10 9".parse()?;
/// let outcome = Solver::new().shortest(&board, &Board::solved(board.shape()))?;
/// let solution = outcome.solution().expect("the board is solvable");
/// assert_eq!((solution.tiles().len(), solution.is_shortest()), (53, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver<'a> {
    budget: Budget<'a>,
}

impl<'a> Solver<'a> {
    /// A solver with no limit of time.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends every search for a shortest solution at this time, if one is given. A board still gets some solution,
    /// unless it is of another puzzle than the ordinary one and takes over about a million moves.
    pub fn deadline(mut self, deadline: Option<Instant>) -> Self {
        self.budget.deadline = deadline;
        self
    }

    /// Limits each search for a shortest solution to about this many boards, with the building of tables counted in.
    /// Unlike a deadline this ends every run alike, at the price of using one thread.
    pub fn most_work(mut self, boards: u64) -> Self {
        self.budget.most_work = boards;
        self
    }

    /// Tells `progress` each number of moves as the search starts on it. No solution is shorter.
    pub fn on_progress(mut self, progress: &'a dyn Fn(usize)) -> Self {
        self.budget.progress = progress;
        self
    }

    /// Like [`solve`], and as good as instant, but gives the fewest moves wherever that is cheap: always on up to 12
    /// cells, and in 2-D on up to 16 cells within 45 moves of the goal.
    pub fn solve(&mut self, board: &Board, goal: &Board) -> Result<Outcome, PuzzleError> {
        boards::solve(board, goal, Optimality::IfCheap, &mut self.budget)
    }

    /// Finds the fewest moves, however long that takes. The search stops at a limit that was set, or once it is plain
    /// that over 2,000 moves are needed. The solution is then not [the shortest](Solution::is_shortest), and tells
    /// [what was proved](Solution::at_least).
    pub fn shortest(&mut self, board: &Board, goal: &Board) -> Result<Outcome, PuzzleError> {
        boards::solve(board, goal, Optimality::Required, &mut self.budget)
    }

    /// The most that a puzzle's tiles times its edges may be, for moves to be built on a graph or round holes.
    pub const MAX_GRAPH_SIZE: u64 = any_graph::MOST_SIZE;

    /// The most moves that are built there. A turn counts once for each of its tiles.
    pub const MAX_GRAPH_MOVES: usize = budget::MOST_MOVES;

    /// Whether a puzzle is past that size.
    pub fn is_too_large(puzzle: &Puzzle) -> bool {
        any_graph::is_too_large(puzzle)
    }

    /// Builds some solution on any puzzle, and does not search for a shorter one. It has turns only where slides alone
    /// fail. Where there is no solution, the outcome may be [`Outcome::NotFound`].
    pub fn construct_position(&mut self, position: &Position) -> Outcome {
        positions::solve(position, Optimality::IfTrivial, &mut self.budget)
    }

    /// Like [`solve`](Self::solve), on any puzzle: the same, and then a brief search for the fewest moves.
    pub fn solve_position(&mut self, position: &Position) -> Outcome {
        positions::solve(position, Optimality::IfCheap, &mut self.budget)
    }

    /// Like [`shortest`](Self::shortest), on any puzzle. With repeated tiles or several blanks, memory limits it too.
    /// With holes or on a graph, ask [`structure`](crate::structure) first: a search may never see that there is no
    /// solution.
    pub fn shortest_position(&mut self, position: &Position) -> Outcome {
        positions::solve(position, Optimality::Required, &mut self.budget)
    }
}
