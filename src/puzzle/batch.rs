//! Up to 64 small boards side by side, so that one vector instruction touches one cell of each.

use super::{Board, Shape};

/// `cells[c][lane]` is the tile on cell `c` of the board in `lane`. Answers about a batch are words with
/// one bit a lane.
// Declared `pub` only so that a hidden method of `Rule` can name it; the crate does not export it.
#[repr(align(64))]
pub struct Batch {
    pub(crate) cells: [[u8; Self::LANES]; Self::MAX_CELLS],
    /// How many lanes, from the first, hold a board.
    pub(crate) boards: usize,
}

impl Batch {
    pub(crate) const LANES: usize = 64;
    pub(crate) const MAX_CELLS: usize = 16;

    pub(crate) fn empty() -> Self {
        Self { cells: [[0; Self::LANES]; Self::MAX_CELLS], boards: 0 }
    }

    /// The board alone in lane 0, if it is small enough.
    pub(crate) fn holding(board: &Board) -> Option<Self> {
        (board.tiles().len() <= Self::MAX_CELLS).then(|| {
            let mut batch = Self { boards: 1, ..Self::empty() };
            for (cell, &tile) in batch.cells.iter_mut().zip(board.tiles()) {
                cell[0] = tile as u8;
            }
            batch
        })
    }

    pub(crate) fn board(&self, shape: &Shape, lane: usize) -> Board {
        Board::from_permutation(shape, self.cells[..shape.cells()].iter().map(|cell| cell[lane].into()).collect())
    }

    /// The bits of the lanes that hold a board.
    pub(crate) fn occupied(&self) -> u64 {
        u64::MAX.unbounded_shr((Self::LANES - self.boards) as u32)
    }

    /// Asks about each board in turn.
    pub(crate) fn ask_each(&self, shape: &Shape, mut question: impl FnMut(&Board) -> bool) -> u64 {
        (0..self.boards).map(|lane| u64::from(question(&self.board(shape, lane))) << lane).sum()
    }
}
