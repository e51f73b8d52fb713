//! Shortest solutions, by IDA* on taxicab distance.
//!
//! A move takes one tile one step, so the tiles' total distance from home never overstates the moves left.

use crate::puzzle::{BLANK, Board, Shape};

struct Descent<'a> {
    shape: &'a Shape,
    tiles: Vec<u32>,
    homes: Vec<u32>,
    path: Vec<u32>,
    budget: u64,
}

/// The cells that the blank visits in a shortest solution, if one has at most `limit` moves and turns up
/// within `budget` boards.
pub(super) fn within(board: &Board, goal: &Board, limit: usize, budget: u64) -> Option<Vec<u32>> {
    let (shape, homes) = (board.shape(), goal.cells_by_tile());
    let away = board
        .tiles()
        .iter()
        .enumerate()
        .filter(|&(cell, &tile)| tile != BLANK && homes[tile as usize] as usize != cell);
    let estimate = away.map(|(cell, &tile)| shape.distance(cell, homes[tile as usize] as usize)).sum();
    let mut descent = Descent { shape, tiles: board.tiles().to_vec(), homes, path: Vec::new(), budget };
    let blank = board.blank();
    // Each move changes the estimate by exactly one, so a solution's length differs from it by an even number.
    let found = (estimate..=limit).step_by(2).any(|moves| descent.reaches_goal(blank, blank, estimate, moves));
    found.then_some(descent.path)
}

impl Descent<'_> {
    fn reaches_goal(&mut self, blank: usize, previous: usize, estimate: usize, moves_left: usize) -> bool {
        if estimate == 0 {
            return true;
        }
        if self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let shape = self.shape;
        shape.neighbours(blank).filter(|&cell| cell != previous).any(|cell| {
            let home = self.homes[self.tiles[cell] as usize] as usize;
            let estimate = estimate + shape.distance(blank, home) - shape.distance(cell, home);
            if estimate >= moves_left {
                return false;
            }
            self.tiles.swap(blank, cell);
            self.path.push(cell as u32);
            let found = self.reaches_goal(cell, blank, estimate, moves_left - 1);
            if !found {
                self.path.pop();
                self.tiles.swap(blank, cell);
            }
            found
        })
    }
}
