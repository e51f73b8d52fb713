//! What the caller tells the reader, and what it gets back.

use super::{Field, Format, Labels, Note};
use crate::puzzle::{Board, Shape};

/// What the text itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The layout of the input.
    pub format: Format,
    /// The shape that every board must have. Flat lists that are not square need it.
    pub shape: Option<Shape>,
    /// How the blank is written, if not in one of the usual ways. The other labels keep their order.
    pub blank: Option<String>,
    /// How a cell that does not exist is written.
    pub hole: Option<String>,
    /// How many blanks a board has, if not one.
    pub blanks: Option<usize>,
    /// Full cycles may turn, so a board needs no blank.
    #[doc(hidden)]
    pub turns: bool,
    /// The column or key that holds each board.
    pub field: Option<Field>,
    /// Each list gives the cell of one tile after another, and not the tile on one cell after another. Cells and tiles
    /// both count from 0, or both from 1.
    pub positions: bool,
    /// Every board must have this goal's shape, its holes and its labels.
    #[doc(hidden)]
    pub goal: Option<Layout>,
    /// The boards will be judged by the usual goal, and nobody has asked for that.
    pub(crate) assumes_goal: bool,
}

impl ReadOptions {
    /// The shape that every board must have, if there is one.
    pub(super) fn given_shape(&self) -> Option<&Shape> {
        self.goal.as_ref().map(|goal| &goal.shape).or(self.shape.as_ref())
    }

    /// Whether a board with no blank may be just that, and no slip.
    pub(super) fn may_be_full(&self) -> bool {
        self.turns || self.blanks == Some(0)
    }

    /// Whether the reader can give nothing but ordinary boards.
    pub(crate) fn is_plain(&self) -> bool {
        self.hole.is_none() && self.blanks.is_none() && self.goal.is_none()
    }
}

/// One board of the input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The board, with tiles 1 to n - 1 and 0 for the blank.
    pub board: Board,
    /// The goal, where the input gives one, as [`Format::Pair`] does.
    pub goal: Option<Board>,
    /// What the input calls the tiles.
    pub labels: Labels,
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// Assumptions that the reader made, and that a person should hear of.
    pub notes: Vec<Note>,
}

/// A [`Case`] that may have holes, several blanks or repeated tiles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The grid, holes included.
    pub shape: Shape,
    /// What lies on each of its cells in reading order: a tile from 1, 0 for a blank, or [`HOLE`](Self::HOLE).
    pub tiles: Vec<u32>,
    /// The same for the goal, where the input gives one.
    pub goal: Option<Vec<u32>>,
    /// What the input calls the tiles.
    pub labels: Labels,
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// Assumptions that the reader made, and that a person should hear of.
    pub notes: Vec<Note>,
}

impl Layout {
    /// A cell that does not exist.
    pub const HOLE: u32 = u32::MAX;

    /// The board, if it has one blank, no hole and no repeated tile.
    pub fn board(&self) -> Option<Board> {
        Board::new(self.shape.clone(), self.tiles.clone()).ok()
    }
}
