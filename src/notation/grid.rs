//! Grids whose size nobody has stated: a board ends where its rows have become a complete set.

use bitvec::vec::BitVec;

use super::{
    error::Fault,
    labels::{Cell, is_whole},
    layout::{Stretch, is_slip},
    make_room,
    nesting::{Break, shape_of},
    rows::{Content, Row, Rows},
    sized,
};
use crate::puzzle::{PuzzleError, Shape};

/// Appends a row's cells. A row that is one short of `width`, and has a separator to spare at one end, has an
/// empty cell there. `full` is a row that shows how many separators are mere margin.
pub(super) fn append(
    rows: &Rows,
    row: &Row,
    width: usize,
    full: Option<&Row>,
    cells: &mut Vec<Cell>,
) -> Result<(), Fault> {
    let margin = row.lead.min(row.trail);
    let (lead, trail) = full.map_or((margin, margin), |full| (full.lead, full.trail));
    let written = rows.cells(row);
    let is_short = row.width() + 1 == width && !written.iter().any(|&cell| rows.blank().is(cell));
    let empty = Cell { label: Cell::BLANK, at: row.at };
    make_room(cells, written.len() + 1)?;
    cells.extend((is_short && row.lead > lead).then_some(empty));
    cells.extend_from_slice(written);
    cells.extend((is_short && row.lead <= lead && row.trail > trail).then_some(empty));
    Ok(())
}

/// The rows from some start, for as long as each brings a label that is new.
#[derive(Default)]
struct Scan {
    cells: Vec<Cell>,
    breaks: Vec<Break>,
    seen: BitVec,
    /// The most rows from the start that can be a complete set, and their width.
    complete: Option<(usize, usize)>,
    /// The rows that follow an empty line.
    groups: Vec<usize>,
}

impl Scan {
    fn run(rows: &mut Rows, start: usize) -> Result<Self, Fault> {
        let mut scan = Self::default();
        let (first, second) = (rows.get(start), rows.get(start + 1).filter(Row::is_cells));
        let Some(first) = first.filter(Row::is_cells) else { return Ok(scan) };
        let full = second.filter(|second| second.width() == first.width() + 1).unwrap_or(first);
        let (width, mut largest, mut is_clean) = (full.width(), 0, true);
        while let Some(row) = rows.get(start + scan.breaks.len()).filter(Row::is_cells) {
            let (height, before) = (scan.breaks.len(), scan.cells.len());
            append(rows, &row, width, Some(&full), &mut scan.cells)?;
            if scan.cells.len() > Shape::MAX_CELLS + width {
                return Err(Fault::shape(row.at, &PuzzleError::TooManyCells));
            }
            let mut new = 0;
            for &cell in &scan.cells[before..] {
                let label = if rows.blank().is(cell) { 0 } else { (cell.label as usize).min(Shape::MAX_CELLS + 1) + 1 };
                largest = largest.max(label);
                if largest >= scan.seen.len() {
                    scan.seen.resize(2 * largest + 1, false);
                }
                new += usize::from(!scan.seen.replace(label, true));
            }
            is_clean &= new == width && scan.cells.len() - before == width;
            // Past a fault, the rows that follow serve only to make its message right.
            let is_apart = row.width() == 1 || (row.after_empty_line && scan.groups.len() + 1 < height);
            if height >= 2
                && (new == 0 || (!is_clean && is_apart && scan.complete.is_none_or(|(rows, _)| rows < height)))
            {
                scan.cells.truncate(before);
                break;
            }
            make_room(&mut scan.breaks, 1)?;
            scan.breaks.push(Break { cells: scan.cells.len() as u32, level: 1 });
            scan.groups.extend((row.after_empty_line && height > 0).then_some(height));
            if is_clean && height > 0 && largest <= scan.cells.len() + 1 {
                scan.complete = Some((height + 1, width));
            }
        }
        scan.complete
            .take_if(|&mut (height, width)| !is_whole(scan.cells[..height * width].iter().copied(), rows.blank()));
        Ok(scan)
    }
}

/// The shape of the valid grid that starts `start` rows on, if one does.
pub(super) fn board_at(rows: &mut Rows, start: usize) -> Option<Shape> {
    let (height, width) = Scan::run(rows, start).ok()?.complete?;
    Shape::new(&[height, width]).ok()
}

/// The grid that starts at the next row.
pub(super) fn take(rows: &mut Rows, previous: Option<&Shape>) -> Stretch {
    let mut scan = match Scan::run(rows, 0) {
        Ok(scan) => scan,
        Err(fault) => return Stretch::failed(1, fault),
    };
    let at = scan.cells[0].at;
    if let Some((height, width)) = scan.complete {
        if ends_here(rows, &scan, height, width, previous) {
            scan.cells.truncate(height * width);
            scan.groups.retain(|&row| row < height);
            let shape = Shape::new(&[height, width]).map_err(|error| Fault::shape(at, &error));
            let found = maybe_layers(&scan, height, width).map_or(shape, Err).map(|shape| (shape, scan.cells));
            return Stretch { end: height, spill: 0, found };
        }
        // The next row belongs to this board and spoils it, so the message must speak of it.
        if let Some(spoiler) = rows.get(height).filter(|row| row.is_cells() && scan.breaks.len() == height) {
            scan.cells.extend_from_slice(rows.cells(&spoiler));
            scan.breaks.push(Break { cells: scan.cells.len() as u32, level: 1 });
        }
    }
    let end = scan.breaks.len();
    let is_cut_short = scan.complete.is_some() || scan.seen.count_ones() == scan.cells.len();
    match rows.get(end).map(|row| row.content) {
        Some(Content::Words(words)) if is_cut_short || end == 1 => {
            Stretch::failed(end + 1, rows.not_a_tile(words.first_word))
        }
        Some(Content::Malformed(fault)) if is_cut_short || end == 1 => Stretch::failed(end + 1, *fault),
        _ if end == 1 => {
            Stretch::failed(end, Fault::new(at, "this row is read as the top of a grid, and no other row follows it"))
        }
        _ => Stretch { end, spill: 0, found: shape_of(&scan.cells, &scan.breaks, 2).map(|shape| (shape, scan.cells)) },
    }
}

/// Whether the row after a complete set starts something else. If it may be this board's own last row, with
/// a slip in it, a verdict on the rows above would be a verdict on the wrong board.
fn ends_here(rows: &mut Rows, scan: &Scan, height: usize, width: usize, previous: Option<&Shape>) -> bool {
    let Some(next) = rows.get(height) else { return true };
    let is_set_apart = next.after_empty_line && scan.groups.first().is_none_or(|&row| row >= height);
    let is_like_previous = previous.is_some_and(|previous| previous.sides() == [height, width]);
    match next.content {
        Content::Board(_) | Content::Size(_) => true,
        Content::Malformed(_) => is_like_previous,
        Content::Words(words) => {
            !is_slip(words, width)
                && (is_like_previous
                    || is_set_apart
                    || rows.get(height + 1).is_some_and(|after| {
                        // Rows that go on to fill the same board show that the word is inside it.
                        !after.is_cells()
                            || after.width() != width
                            || starts_board(rows, height + 1)
                            || !has_new_label(rows, &after, height * width)
                    }))
        }
        Content::Cells => {
            let has_more = rows.get(height + 1).is_some();
            is_set_apart && has_more
                || !has_new_label(rows, &next, height * width)
                    && (is_like_previous || has_more && next.width() == width)
                || starts_board(rows, height)
        }
    }
}

fn has_new_label(rows: &Rows, row: &Row, cells: usize) -> bool {
    rows.cells(row).iter().any(|&cell| !rows.blank().is(cell) && cell.label as usize >= cells)
}

fn starts_board(rows: &mut Rows, start: usize) -> bool {
    sized::after_size_line(rows, start).is_some_and(|stretch| stretch.is_board(rows)) || board_at(rows, start).is_some()
}

/// Equal groups of rows that complete each other are how people type layers. Unless they make a square, the
/// two readings are too close to choose between.
fn maybe_layers(scan: &Scan, height: usize, width: usize) -> Option<Fault> {
    let rows = *scan.groups.first()?;
    let are_equal = height.is_multiple_of(rows) && scan.groups.iter().copied().eq((rows..height).step_by(rows));
    (rows > 1 && are_equal && height != width).then(|| {
        let layers = height / rows;
        let cause = format!("the empty lines may separate layers; pass --shape {layers}x{rows}x{width}, or --shape {height}x{width} if the board is flat");
        Fault::new(scan.cells[rows * width].at, cause)
    })
}
