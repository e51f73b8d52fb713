//! The sides of a board, and the geometry of its cells.

use std::{
    cmp::Reverse,
    fmt::{self, Write},
    str::FromStr,
    sync::Arc,
};

use super::PuzzleError;

/// The sides of a board, slowest axis first: `[rows, columns]`, `[layers, rows, columns]` and so on.
///
/// ```
/// let shape: slidecheck::Shape = "3x4".parse()?;
/// assert_eq!((shape.rows(), shape.columns(), shape.cells()), (3, 4, 12));
/// # Ok::<(), slidecheck::PuzzleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shape(Arc<Sides>);

#[derive(PartialEq, Eq, Hash)]
struct Sides {
    sides: Vec<usize>,
    axes: Vec<Axis>,
    cells: usize,
}

/// One direction of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Axis {
    pub side: usize,
    /// How far apart two neighbours along this axis are in reading order.
    pub stride: usize,
}

impl Axis {
    pub fn coordinate(self, cell: usize) -> usize {
        cell / self.stride % self.side
    }
}

impl Shape {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 25_000_000;
    /// The most axes that a board may have.
    pub const MAX_AXES: usize = 32;

    /// Makes a shape of two or more sides.
    pub fn new(sides: &[usize]) -> Result<Self, PuzzleError> {
        if sides.len() < 2 {
            return Err(PuzzleError::NotAShape);
        }
        if sides.len() > Self::MAX_AXES {
            return Err(PuzzleError::TooManyAxes);
        }
        if sides.contains(&0) {
            return Err(PuzzleError::EmptySide);
        }
        let cells = sides.iter().fold(1usize, |cells, &side| cells.saturating_mul(side));
        if cells > Self::MAX_CELLS {
            return Err(PuzzleError::TooManyCells);
        }
        let mut stride = cells;
        let axes = sides.iter().map(|&side| {
            stride /= side;
            Axis { side, stride }
        });
        Ok(Self(Arc::new(Sides { sides: sides.to_vec(), axes: axes.collect(), cells })))
    }

    /// The square of so many cells, if there is one larger than 1x1.
    pub(crate) fn square(cells: usize) -> Option<Self> {
        Self::new(&[cells.isqrt(); 2]).ok().filter(|square| square.cells() == cells && cells > 1)
    }

    /// The length of each axis, slowest first.
    pub fn sides(&self) -> &[usize] {
        &self.0.sides
    }

    /// The number of cells, the blank's included.
    pub fn cells(&self) -> usize {
        self.0.cells
    }

    /// The rows of one layer.
    pub fn rows(&self) -> usize {
        self.sides()[self.sides().len() - 2]
    }

    /// The cells of one row.
    pub fn columns(&self) -> usize {
        self.sides()[self.sides().len() - 1]
    }

    /// Whether at most one side is longer than 1, so that tiles can never pass each other.
    pub fn is_line(&self) -> bool {
        self.long_axes().count() <= 1
    }

    /// Where a cell lies along each axis, from 0.
    pub fn coordinates(&self, cell: usize) -> Vec<usize> {
        self.axes().iter().map(|axis| axis.coordinate(cell)).collect()
    }

    /// The shape in words, such as "3 rows x 4 columns", since other tools put the width first.
    pub fn spelt_out(&self) -> String {
        let words = self.sides().iter().rev().enumerate().rev().map(|(level, &side)| {
            let unit = ["column", "row", "layer"].get(level).unwrap_or(&"block");
            format!("{side} {unit}{}", if side == 1 { "" } else { "s" })
        });
        words.collect::<Vec<_>>().join(" x ")
    }

    pub(crate) fn axes(&self) -> &[Axis] {
        &self.0.axes
    }

    /// The axes along which a tile can move.
    #[inline]
    pub(crate) fn long_axes(&self) -> impl Iterator<Item = Axis> + Clone {
        self.axes().iter().copied().filter(|axis| axis.side > 1)
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.long_axes().flat_map(move |axis| {
            let at = axis.coordinate(cell);
            let before = (at > 0).then(|| cell - axis.stride);
            before.into_iter().chain((at + 1 < axis.side).then_some(cell + axis.stride))
        })
    }

    /// The taxicab distance between two cells.
    pub(crate) fn distance(&self, from: usize, to: usize) -> usize {
        self.long_axes().map(|axis| axis.coordinate(from).abs_diff(axis.coordinate(to))).sum()
    }

    /// Every cell, ordered so that the longest axis varies slowest and neighbours stay close together.
    pub(crate) fn cells_longest_axis_first(&self) -> Vec<usize> {
        let mut axes = self.axes().to_vec();
        axes.sort_by_key(|axis| Reverse(axis.side));
        let mut cells: Vec<usize> = (0..self.cells()).collect();
        cells.sort_by_cached_key(|&cell| axes.iter().map(|axis| axis.coordinate(cell)).collect::<Vec<_>>());
        cells
    }
}

impl FromStr for Shape {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let side = |text: &str| match text.trim() {
            digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                digits.parse().map_err(|_| PuzzleError::TooManyCells)
            }
            _ => Err(PuzzleError::NotAShape),
        };
        Self::new(&text.split(['x', 'X', '×']).map(side).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(16);
        self.sides().iter().try_for_each(|side| write!(text, "x{side}"))?;
        f.pad(&text[1..])
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
