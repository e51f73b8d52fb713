//! Moves as compass directions.

use super::Shape;

/// A step within one layer. Whether it is the blank or the tile that takes it depends on the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The cell one step from `cell`, unless that leaves the board.
    pub(crate) fn step(self, shape: &Shape, cell: usize) -> Option<usize> {
        let width = shape.columns();
        let (row, column) = (cell / width % shape.rows(), cell % width);
        match self {
            Self::Up => (row > 0).then(|| cell - width),
            Self::Down => (row + 1 < shape.rows()).then_some(cell + width),
            Self::Left => (column > 0).then(|| cell - 1),
            Self::Right => (column + 1 < width).then_some(cell + 1),
        }
    }

    pub(crate) fn between(shape: &Shape, from: usize, to: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step(shape, from) == Some(to))
    }
}
