//! The cells at hand, and how near any of them come to being a board.

use std::ops::Range;

use super::array::{Shown, array, unpack};
use crate::notation::{Cell, Fault, Offset, ReadOptions, Tokens, make_room, strict};
use crate::puzzle::{PuzzleError, Shape};

/// The smallest board worth telling apart from a size, a coordinate or a subscript.
const LEAST_CELLS: usize = 4;
/// Digits and letters make no larger board, unless tiles repeat.
const MOST_PACKED: usize = 36;
/// The largest board may have a slash after each cell, or brackets round each two.
const MOST_TOKENS: usize = 2 * Shape::MAX_CELLS + 1_000;
const MAX_DEPTH: usize = 64;

pub(in crate::notation) struct Store<'a> {
    pub tokens: Tokens<'a>,
    pub options: ReadOptions,
    pub cells: Vec<Cell>,
    pub comments: Vec<Range<Offset>>,
    /// Of the line that is being parsed: its cells, its tokens and its open brackets.
    pub(super) counts: [usize; 3],
}

/// Cells that may be a board.
pub(in crate::notation) struct CellView {
    pub cells: Vec<Cell>,
    pub shown: Shown,
    /// How many would have to be changed. It is at least 1 if they are spoilt in any way.
    pub slips: usize,
    /// One character is a tile.
    pub is_packed: bool,
    /// They lie in a list of lists.
    pub is_nested: bool,
}

impl Store<'_> {
    pub(super) fn push(&mut self, mark: u32, at: Offset) -> Result<(), Fault> {
        let ([cells, tokens, depth], cell) = (&mut self.counts, Cell { mark, at });
        (*cells, *tokens) = (*cells + usize::from(!cell.is_punctuation()), *tokens + 1);
        *depth = (*depth + usize::from(mark == Cell::OPEN)).saturating_sub(usize::from(mark == Cell::CLOSE));
        if *depth > MAX_DEPTH {
            return Err(Fault::new(at, format!("brackets may nest at most {MAX_DEPTH} deep")).fatal());
        } else if *cells > Shape::MAX_CELLS + 1_000 || *tokens > MOST_TOKENS {
            return Err(Fault::shape(at, &PuzzleError::TooManyCells));
        }
        make_room(&mut self.cells, 1)?;
        self.cells.push(cell);
        Ok(())
    }

    pub fn slips(&self, cells: &[Cell]) -> usize {
        strict::slips(cells, &self.options, &self.tokens.lexicon)
    }

    pub fn given_cells(&self) -> Option<usize> {
        self.options.given_shape().map(Shape::cells)
    }

    pub fn judge(&self, cells: Vec<Cell>, shown: Shown) -> CellView {
        let is_shapely = match (&shown, self.options.given_shape()) {
            (Ok(Some(shape)), Some(given)) => shape == given,
            (Ok(None), Some(given)) => cells.len() == given.cells(),
            (shown, _) => shown.is_ok(),
        };
        let slips = self.slips(&cells).max(usize::from(!is_shapely));
        CellView { slips, cells, shown, is_packed: false, is_nested: false }
    }

    /// Whether it is a board, spoilt or not, rather than any other numbers.
    pub fn is_near(&self, CellView { cells, slips, .. }: &CellView) -> bool {
        (cells.len() >= LEAST_CELLS || self.given_cells() == Some(cells.len())) && 4 * slips <= cells.len()
    }

    /// The same for a value among others. A year may well be a packed 2x2, and two prices a spoilt 3x3.
    pub fn is_board(&self, view: &CellView) -> bool {
        let cells = view.cells.len();
        let is_whole = cells >= 9 && Shape::square(cells).is_some() || self.given_cells() == Some(cells);
        self.is_near(view) && (!view.is_packed || view.shown.as_ref().is_ok_and(|shape| shape.is_some() || is_whole))
    }

    pub fn unpack(&self, words: &[Cell]) -> Option<Vec<Cell>> {
        unpack(words, self.given_cells().unwrap_or(0).max(MOST_PACKED), &self.tokens)
    }

    /// A row or a list as it stands, or with one character to a tile if only that brings it near to a board.
    pub fn view(&self, tokens: &[Cell]) -> CellView {
        let (cells, shown) = array(tokens);
        let is_nested = matches!(tokens, [.., inner, _] if inner.mark == Cell::CLOSE);
        let plain = CellView { is_nested, ..self.judge(cells, shown) };
        if plain.slips == 0 || self.is_near(&plain) {
            return plain;
        }
        let Some(spread) = self.unpack(tokens) else { return plain };
        let (cells, shown) = array(&spread);
        let packed = CellView { is_packed: true, ..self.judge(cells, shown) };
        // Words of uneven length, such as `ID 123456`, must come to a whole 3x3.
        let is_near = self.is_near(&packed)
            && (packed.cells.len() >= 9 || packed.shown.is_ok() || packed.cells.len() == 8 && packed.slips == 1);
        let is_long_number = packed.cells.len() >= 8 && matches!(plain.cells[..], [only] if only.number().is_some());
        if is_near || is_long_number { packed } else { plain }
    }

    /// Whether cells are a board but for one slip, and too many more than `part` to be that and its figures.
    pub fn is_larger_board(&self, cells: &[Cell], part: usize) -> bool {
        cells.len() >= part + 3 && self.slips(cells) <= 1
    }

    /// The runs of columns that are a square board, or one of the given shape, but for two slips. Only those of the
    /// largest size count, since a spoilt 4x4 near its goal holds a sound 3x3.
    pub fn runs(&self, row: &[Cell]) -> Vec<Range<usize>> {
        let is_slash = |cell: &Cell| cell.is_punctuation();
        if let Some((first, last)) = row.iter().position(is_slash).zip(row.iter().rposition(is_slash)) {
            let runs = (0..first.min(4))
                .flat_map(|start| ((last + 2).min(row.len())..=row.len()).rev().take(4).map(move |end| start..end));
            return runs.filter(|run| run.len() > 4 && self.view(&row[run.clone()]).slips == 0).take(1).collect();
        } else if self.tokens.lexicon.is_declaring {
            return Vec::new();
        }
        let least = if row.iter().filter(|cell| !cell.is_stranger()).count() < 9 { 2 } else { 3 };
        let mut sizes = Vec::from_iter((least..=row.len().isqrt()).map(|side| side * side).chain(self.given_cells()));
        // The work grows as the square of the row, so a very long one may have only a few other columns.
        sizes.retain(|&size| size <= row.len() && (row.len() <= 1_000 || row.len() - size <= 8));
        sizes.sort_unstable();
        for size in sizes.into_iter().rev() {
            let runs = (0..=row.len() - size).map(|start| start..start + size);
            let near: Vec<_> = runs.filter(|run| self.slips(&row[run.clone()]) <= (size / 4).min(2)).collect();
            if !near.is_empty() {
                return if self.given_cells().is_none_or(|given| given == size) { near } else { Vec::new() };
            }
        }
        Vec::new()
    }
}
