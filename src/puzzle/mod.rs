//! Shapes, boards, goals and moves. Nothing here knows any theorem.
//!
//! A *cell* is a place, counted from 0 in reading order. A *tile* is what lies on it: 1 to n - 1, or 0
//! for the blank.

mod batch;
mod board;
mod goal;
mod graph;
mod moves;
mod shape;

pub(crate) use batch::Batch;
pub(crate) use board::BLANK;
pub use board::Board;
pub use goal::Goal;
pub(crate) use graph::CellGraph;
pub use moves::Direction;
pub(crate) use shape::Axis;
pub use shape::Shape;

/// Why a shape, a board or a goal could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is not sides joined by `x`.
    #[error("a shape is written ROWSxCOLS or LAYERSxROWSxCOLS, such as 3x4 or 2x2x3")]
    NotAShape,
    /// A side is 0.
    #[error("every side of a shape must be at least 1")]
    EmptySide,
    /// The shape is past [`Shape::MAX_CELLS`].
    #[error("a board may have at most {} cells", Shape::MAX_CELLS)]
    TooManyCells,
    /// The shape is past [`Shape::MAX_AXES`].
    #[error("a board may have at most {} axes", Shape::MAX_AXES)]
    TooManyAxes,
    /// The tiles do not fill the shape.
    #[error("the shape has {cells} cells, but there are {tiles} tiles")]
    WrongCount {
        /// The cells of the shape.
        cells: usize,
        /// The tiles given, blank included.
        tiles: usize,
    },
    /// The tile appears more than once.
    #[error("tile {0} appears twice")]
    Repeated(u32),
    /// The tile is too large for the shape.
    #[error("tile {0} is out of range")]
    OutOfRange(u32),
    /// The snail goal was asked of a shape that has layers.
    #[error("the snail goal exists only in 2-D, and the shape is {0}")]
    SnailNeedsPlane(Shape),
    /// The board and the goal differ in shape.
    #[error("the board is {board}, but the goal is {goal}")]
    ShapeMismatch {
        /// The board's shape.
        board: Shape,
        /// The goal's shape.
        goal: Shape,
    },
}
