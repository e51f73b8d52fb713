//! A crowded or very large grid without holes goes through the ordinary construction, whatever its wraps, repeats and blanks.
//!
//! Like tiles are told apart by giving each a home, and every blank but one is carried about as if it were a tile. If
//! that ends with two tiles swapped, one step that the ordinary puzzle does not allow is taken first, which mends it.
//! Only if there is no such step is the position unsolvable. The solutions are long, since they make no other use of
//! wraps or spare blanks.

use std::time::Instant;

use hashbrown::HashMap;

use super::{
    construct::{self, Shortfall},
    homes::homes,
    undoing::without_undoing,
};
use crate::{
    proof::within_limit,
    puzzle::{BLANK, Board, Move, Position, Shape},
};

pub(super) enum Construction {
    Solved(Vec<Move>),
    Unsolvable,
    /// The puzzle is no full grid, or is a line, or is too large; or it needs a turn; or the deadline has passed.
    Undecided,
}

pub(super) fn solve(position: &Position, deadline: Option<Instant>) -> Construction {
    let puzzle = position.puzzle();
    let Some(grid) = puzzle.grid() else { return Construction::Undecided };
    let shape = grid.shape();
    if grid.holes() > 0 || puzzle.blanks() == 0 || shape.is_line() || within_limit(shape, construct::LIMIT).is_err() {
        return Construction::Undecided;
    }
    let start = Relabelling::new(position, shape);
    let mut finished = start.finish(deadline);
    if let Err(Shortfall::Swapped(..)) = finished
        && let Some(other) = start.with_other_parity()
    {
        finished = other.finish(deadline);
    }
    match finished {
        Ok(slides) => Construction::Solved(without_undoing(slides, puzzle.cells())),
        Err(Shortfall::Swapped(..)) if !puzzle.has_turns() => Construction::Unsolvable,
        Err(_) => Construction::Undecided,
    }
}

/// The position as an ordinary board, with each tile and blank named by its own home.
#[derive(Clone)]
struct Relabelling<'a> {
    position: &'a Position,
    shape: &'a Shape,
    /// The home of what lies on each cell.
    homes: Vec<u32>,
    /// The home of the blank that does the moving.
    mover: u32,
    slides: Vec<Move>,
}

impl<'a> Relabelling<'a> {
    fn new(position: &'a Position, shape: &'a Shape) -> Self {
        let (tiles, goal) = (position.tiles(), position.puzzle().goal());
        let homes = homes(&Vec::from_iter(0..tiles.len()), tiles, goal).expect("the goal has the same tiles");
        let mover = goal.iter().rposition(|&tile| tile == BLANK).expect("there is a blank") as u32;
        Self { position, shape, homes, mover, slides: Vec::new() }
    }

    fn tile(&self, cell: usize) -> u32 {
        self.position.puzzle().goal()[self.homes[cell] as usize]
    }

    fn mover_cell(&self) -> usize {
        self.homes.iter().position(|&home| home == self.mover).expect("every home is taken")
    }

    /// Two blanks trade places without any move.
    fn slide(&mut self, from: usize, blank: usize) {
        if self.tile(from) != BLANK {
            self.slides.push(Move::slide(from, blank));
        }
        self.homes.swap(from, blank);
    }

    fn walk(&mut self, path: impl IntoIterator<Item = usize>) {
        let mut blank = self.mover_cell();
        for cell in path {
            self.slide(cell, blank);
            blank = cell;
        }
    }

    fn finish(&self, deadline: Option<Instant>) -> Result<Vec<Move>, Shortfall> {
        // The ordinary puzzle calls the blank 0, so the mover trades numbers with whatever belongs on cell 0.
        let number = |home| {
            if home == self.mover {
                0
            } else if home == 0 {
                self.mover
            } else {
                home
            }
        };
        let board = Board::from_permutation(self.shape, self.homes.iter().copied().map(number).collect());
        let goal = Board::from_permutation(self.shape, (0..self.homes.len() as u32).map(number).collect());
        let mut finished = self.clone();
        finished.walk(construct::solve(&board, &goal, deadline)?.into_iter().map(|cell| cell as usize));
        Ok(finished.slides)
    }

    fn with_other_parity(mut self) -> Option<Self> {
        let (graph, mover) = (self.position.puzzle().graph(), self.mover_cell());
        let mut others = (0..self.homes.len()).filter(|&cell| cell != mover);
        let mut seen = HashMap::new();
        if let Some((first, second)) = others.clone().find_map(|cell| Some((seen.insert(self.tile(cell), cell)?, cell)))
        {
            // Two like tiles, or two spare blanks, trade homes.
            self.homes.swap(first, second);
        } else if let Some(spare) = others.find(|&cell| self.tile(cell) == BLANK) {
            // The spare blank makes a move of its own.
            let cell = *graph.neighbours(spare).iter().find(|&&cell| cell != mover)?;
            self.slide(cell, spare);
        } else {
            // The blank goes once round a wrapped side of odd length.
            let axis = self
                .shape
                .long_axes()
                .find(|axis| axis.side % 2 == 1 && graph.neighbours(0).contains(&((axis.side - 1) * axis.stride)))?;
            let at = axis.coordinate(mover);
            self.walk((1..=axis.side).map(|step| mover - at * axis.stride + (at + step) % axis.side * axis.stride));
        }
        Some(self)
    }
}
