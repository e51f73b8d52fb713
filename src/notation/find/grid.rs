//! The rows of a grid: where they end, and their cells, with an empty place filled by the blank.

use std::{borrow::Cow, ops::Range};

use bitvec::vec::BitVec;

use crate::notation::{Cell, Fault, Format, Lines, Offset, Severity, strict};
use crate::{
    puzzle::{PuzzleError, Shape},
    wording::counted,
};

/// Which part of each line holds tiles.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum RowPart {
    Whole,
    /// Its one word, with one character to a tile.
    Packed,
    Columns(Range<usize>),
}

pub(super) fn is_mostly_cells(cells: &[Cell]) -> bool {
    2 * cells.iter().filter(|cell| cell.is_stranger()).count()
        < cells.iter().filter(|cell| !cell.is_punctuation()).count()
}

impl RowPart {
    pub fn cells<'l>(&self, lines: &'l Lines, index: usize) -> Cow<'l, [Cell]> {
        match (self, lines.row(index)) {
            (Self::Columns(columns), row) => row[columns.start.min(row.len())..columns.end.min(row.len())].into(),
            (Self::Packed, word @ [_]) => lines.store.unpack(word).map_or(word.into(), Cow::Owned),
            (_, row) => row.into(),
        }
    }

    /// Whether a line is mostly cells, with no slashes, and is labelled only if the `top` row is.
    pub fn is_row(&self, lines: &Lines, index: usize, top: usize) -> bool {
        let cells = self.cells(lines, index);
        let is_like_top = lines.label(index).is_none() || lines.label(top).is_some();
        is_like_top && is_mostly_cells(&cells) && !cells.iter().any(|cell| cell.is_punctuation())
    }

    /// How many rows follow before labels start again, as they do in the next board, but for so many `repeats`.
    pub fn height(&self, lines: &mut Lines, start: usize, width: usize, mut repeats: usize) -> usize {
        let (mut seen, mut end): (BitVec, _) = (BitVec::new(), start);
        while lines.has(end) && self.is_row(lines, end, start) {
            let (row, lexicon) = (self.cells(lines, end), &lines.store.tokens.lexicon);
            // A row that is one short may have the empty place.
            let empty_place = (row.len() + 1 == width).then_some(Cell { mark: Cell::BLANK, at: 0 });
            let mut faults = usize::from(row.len() != width && empty_place.is_none());
            for cell in row.iter().copied().chain(empty_place).filter(|_| !lexicon.is_declaring) {
                let index = match (cell.number(), cell.letter()) {
                    _ if lexicon.is_blank(cell) && lexicon.has_many_blanks => continue,
                    (_, Some(letter)) => usize::from(letter),
                    _ if lexicon.is_blank(cell) => 0,
                    (Some(number), _) if number as usize <= Shape::MAX_CELLS => number as usize + 128,
                    _ => continue,
                };
                seen.resize(seen.len().max(index + 1), false);
                faults += usize::from(seen.replace(index, true));
            }
            let Some(left) = repeats.checked_sub(faults) else { break };
            (repeats, end) = (left, end + 1);
            if (end - start) * width > Shape::MAX_CELLS {
                lines.failure = Some(Fault::shape(lines.row(end - 1)[0].at, &PuzzleError::TooManyCells));
                return 0;
            }
        }
        end - start
    }

    /// The cells of these rows, and why they are no grid of this width, if they are none.
    pub fn assemble(&self, lines: &Lines, rows: Range<usize>, width: usize) -> (Vec<Cell>, Option<Fault>) {
        let (lexicon, row) = (&lines.store.tokens.lexicon, |index| self.cells(lines, index));
        let mut may_fill = lexicon.has_many_blanks || !rows.clone().any(|index| lexicon.has_blank(&row(index)));
        let full: Vec<usize> = rows.clone().filter(|&index| row(index).len() == width).take(8).collect();
        let (mut cells, mut fault) = (Vec::with_capacity(rows.len() * width), None);
        for index in rows.clone() {
            let (own, at) = (row(index), lines.tokens(index)[0].at);
            let is_one_short = may_fill && own.len() + 1 == width && *self == Self::Whole;
            if is_one_short && let Some(place) = empty_place(lines, index, &full) {
                cells.extend([&own[..place], &[Cell { mark: Cell::BLANK, at }], &own[place..]].concat());
                may_fill = lexicon.has_many_blanks;
                continue;
            } else if own.len() == width
                && (may_fill || own.iter().any(|cell| cell.mark == Cell::BLANK))
                && sticks_out(lines, index, &full)
            {
                fault.get_or_insert(Fault::new(at, "this row has an empty cell at one end, which the others lack"));
            } else if own.len() != width {
                let cause =
                    format!("row {} has {}, the others {width}", index - rows.start + 1, counted(own.len(), "tile"));
                let word = own
                    .iter()
                    .find(|cell| cell.is_stranger())
                    .map(|&word| strict::not_a_tile(word, &lines.store.options, &lines.store.tokens));
                let severity = if is_one_short { Severity::ShortRow } else { Severity::Unread };
                fault.get_or_insert(word.unwrap_or(Fault { severity, ..Fault::new(at, cause) }));
            }
            cells.extend(own.iter().copied().chain(std::iter::repeat(Cell { mark: Cell::STRANGER, at })).take(width));
        }
        (cells, fault)
    }
}

/// Whether a row has more separators at one end than any other of the `full` rows has.
fn sticks_out(lines: &Lines, index: usize, full: &[usize]) -> bool {
    let is_wider = |end: usize| {
        full.iter().all(|&other| other == index || lines.line(other).margins[end] < lines.line(index).margins[end])
    };
    full.len() > 1 && (is_wider(0) || is_wider(1))
}

/// The place of the row whose empty place no separator shows.
pub(super) fn row_with_gap(lines: &Lines, rows: Range<usize>) -> Option<Offset> {
    let full = rows.clone().max_by_key(|&index| lines.row(index).len())?;
    let is_short = |&index: &usize| {
        lines.row(index).len() + 1 == lines.row(full).len() && lines.line(index).margins == lines.line(full).margins
    };
    rows.clone()
        .find(is_short)
        .filter(|_| lines.store.options.format != Format::Pair)
        .map(|index| lines.tokens(index)[0].at)
}

/// Where a short row lacks a cell: beyond a separator that the `full` rows do not have, or in a gap.
fn empty_place(lines: &Lines, short: usize, full: &[usize]) -> Option<usize> {
    let [left, right] = lines.line(short).margins;
    let [lead, trail] = full.first().map_or([left.min(right); 2], |&full| lines.line(full).margins);
    match (left > lead, right > trail) {
        (true, true) => None,
        (true, false) => Some(0),
        (false, true) => Some(lines.row(short).len()),
        (false, false) => gap_in(lines, short, full),
    }
}

/// The column that a short row skips, if it lines up with the full rows at the left or the right of every cell.
fn gap_in(lines: &Lines, short: usize, full: &[usize]) -> Option<usize> {
    let text = &lines.store.tokens.text;
    // Between commas, an empty place would have commas of its own.
    if lines.row(short).len() > 1_000 || full.iter().chain([&short]).any(|&index| lines.text(index).contains(',')) {
        return None;
    }
    let edges =
        |index, side: usize| -> Vec<usize> { lines.row(index).iter().map(|cell| text.edges(cell.at)[side]).collect() };
    (0..2).find_map(|side| {
        let (mut columns, own) = (edges(*full.first()?, side), edges(short, side));
        let are_aligned = full.iter().all(|&index| edges(index, side) == columns);
        let gap = columns.iter().zip(&own).take_while(|(column, own)| column == own).count();
        columns.remove(gap);
        (are_aligned && columns == own).then_some(gap)
    })
}
