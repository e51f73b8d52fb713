//! The usual heuristics, and the mistakes that have been shipped in textbooks, courses and solvers.

use crate::puzzle::{Axis, BLANK, Board};

/// A wrong heuristic, and what is wrong with it.
pub struct HeuristicMistake {
    pub explanation: &'static str,
    pub estimate: fn(&UsualHeuristics, &Board) -> usize,
}

const TAXICAB_WITH_BLANK: &str = "Every estimate is the taxicab distance with the blank counted as a tile. A move \
    shifts a tile and the blank together, so that counts it twice. Skip the blank.";
const MISPLACED_WITH_BLANK: &str = "Every estimate is the number of misplaced tiles with the blank counted as one. \
    The last move puts both a tile and the blank right. Skip the blank.";
const CONFLICT_PAIRS: &str = "Every estimate is the taxicab distance with linear conflict adding 2 for every pair of \
    tiles that are reversed in their own row or column. Three reversed tiles make three pairs, yet only two tiles \
    need step aside. Add 2 for each tile that must leave the line, as few as leave the rest in order.";

pub const MISTAKES: &[HeuristicMistake] = &[
    HeuristicMistake {
        explanation: TAXICAB_WITH_BLANK,
        estimate: |usual, board| usual.taxicab(board) + usual.blank_distance(board),
    },
    // The home of tile t is often worked out as (t - 1) / columns and (t - 1) % columns, which for 0 is off the
    // board: above the last column where division rounds down, and left of the first where it rounds to zero.
    HeuristicMistake {
        explanation: TAXICAB_WITH_BLANK,
        estimate: |usual, board| usual.taxicab(board) + blank_from(board, -1, board.shape().columns() as isize - 1),
    },
    HeuristicMistake {
        explanation: TAXICAB_WITH_BLANK,
        estimate: |usual, board| usual.taxicab(board) + blank_from(board, 0, -1),
    },
    HeuristicMistake {
        explanation: MISPLACED_WITH_BLANK,
        estimate: |usual, board| board.misplaced(usual.goal) + usual.blank_distance(board).min(1),
    },
    // Comparing cell i with i + 1 counts the blank even at home.
    HeuristicMistake { explanation: MISPLACED_WITH_BLANK, estimate: |usual, board| board.misplaced(usual.goal) + 1 },
    HeuristicMistake {
        explanation: CONFLICT_PAIRS,
        estimate: |usual, board| usual.taxicab(board) + 2 * usual.reversed_pairs(board),
    },
];

/// Whether these estimates are those of a known mistake, or the taxicab distance with a weight.
pub fn is_recognised<'a>(goal: &Board, estimates: impl Iterator<Item = (&'a Board, f64)> + Clone) -> bool {
    let usual = UsualHeuristics::new(goal);
    let gives_all = |estimate: &dyn Fn(&Board) -> f64| {
        estimates.clone().all(|(board, given)| (estimate(board) - given).abs() < 1e-6)
    };
    let weight = estimates.clone().find(|(board, _)| usual.taxicab(board) == 1).map_or(0.0, |(_, given)| given);
    (weight > 1.0 && gives_all(&|board| weight * usual.taxicab(board) as f64))
        || MISTAKES.iter().any(|mistake| gives_all(&|board| (mistake.estimate)(&usual, board) as f64))
}

/// The parts of the usual heuristics, towards one goal.
pub struct UsualHeuristics<'a> {
    goal: &'a Board,
    homes: Vec<u32>,
}

impl<'a> UsualHeuristics<'a> {
    pub fn new(goal: &'a Board) -> Self {
        Self { goal, homes: goal.cells_by_tile() }
    }

    /// The cell and the home of each tile.
    fn journeys(&self, board: &Board) -> impl Iterator<Item = (usize, usize)> + Clone {
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
        tiles.map(|(cell, &tile)| (cell, self.homes[tile as usize] as usize))
    }

    pub fn taxicab(&self, board: &Board) -> usize {
        self.journeys(board).map(|(cell, home)| board.shape().distance(cell, home)).sum()
    }

    fn blank_distance(&self, board: &Board) -> usize {
        board.shape().distance(board.blank(), self.homes[BLANK as usize] as usize)
    }

    /// Pairs of tiles that are both in the line that holds their homes, in the wrong order.
    fn reversed_pairs(&self, board: &Board) -> usize {
        let along = |axis: Axis| {
            let line = |cell: usize| cell - axis.coordinate(cell) * axis.stride;
            let settled: Vec<_> = self.journeys(board).filter(|&(cell, home)| line(cell) == line(home)).collect();
            let passed_by = |(index, &(cell, home)): (usize, &(usize, usize))| {
                settled[index..]
                    .iter()
                    .filter(|&&(later, its_home)| its_home < home && line(later) == line(cell))
                    .count()
            };
            settled.iter().enumerate().map(passed_by).sum::<usize>()
        };
        board.shape().long_axes().map(along).sum()
    }
}

fn blank_from(board: &Board, row: isize, column: isize) -> usize {
    let (blank, columns) = (board.blank(), board.shape().columns());
    row.abs_diff((blank / columns) as isize) + column.abs_diff((blank % columns) as isize)
}
