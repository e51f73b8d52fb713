//! The result of a finished search.

use std::fmt;

use super::{arrangements::Place, hashed, lehmer, narrow, queue, sweep};
use crate::puzzle::{Batch, Board};

pub(super) enum Visited {
    Sweep(sweep::Table),
    Queue(queue::Visited),
    Hashed(hashed::Visited),
}

/// Every board that can reach one goal. Only a search that ran to its end makes one.
pub struct Survey {
    pub(super) goal: Board,
    pub(super) layers: Vec<u64>,
    pub(super) farthest: Board,
    pub(super) visited: Visited,
}

impl Survey {
    /// The board that the search started from.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// How many boards lie at each distance from the goal, from distance 0.
    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// One of the boards of the last layer.
    pub fn farthest(&self) -> &Board {
        &self.farthest
    }

    /// The ways to lay the tiles on the shape: n!.
    pub fn arrangements(&self) -> u64 {
        lehmer::factorial(self.goal.shape().cells())
    }

    /// The boards that can reach the goal.
    pub fn reachable(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The classes of mutually reachable boards. Renaming tiles maps one onto another, so all have one size.
    pub fn classes(&self) -> u64 {
        self.arrangements() / self.reachable()
    }

    /// Whether the search reached this board.
    pub fn contains(&self, board: &Board) -> bool {
        board.shape() == self.goal.shape()
            && match &self.visited {
                Visited::Sweep(table) => table.contains(&narrow(board)),
                Visited::Queue(visited) => visited.contains(&narrow(board)),
                Visited::Hashed(visited) => visited.contains(&narrow(board)),
            }
    }

    /// Which boards the search reached, of a batch that [`Arrangements`](super::Arrangements) dealt.
    pub(crate) fn reached(&self, batch: &Batch, place: Place) -> u64 {
        match &self.visited {
            Visited::Sweep(table) => table.word(place),
            _ => batch.ask_each(self.goal.shape(), |board| self.contains(board)),
        }
    }
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("goal", &self.goal).field("layers", &self.layers).finish_non_exhaustive()
    }
}
