//! Boards whose shape is promised beforehand, by a size line or by the user.

use super::{
    counted,
    error::Fault,
    grid::{append, board_at},
    labels::Cell,
    layout::{Stretch, is_slip},
    rows::{Content, Row, Rows},
};
use crate::puzzle::Shape;

pub(super) struct Promise {
    pub shape: Shape,
    /// Who made it, for messages.
    pub by: &'static str,
    /// Line breaks mean nothing.
    pub wraps_freely: bool,
}

impl Promise {
    /// A line may hold one tile, one row, one layer and so on, or the whole board.
    fn allows(&self, width: usize) -> bool {
        width == self.shape.cells() || self.shape.axes().iter().any(|axis| axis.stride == width)
    }
}

/// The board under the size line that is `start` rows on, or `None` if that row is not a size line.
pub(super) fn after_size_line(rows: &mut Rows, start: usize) -> Option<Stretch> {
    let stretch = read_as_size(rows, start)?;
    // In stacked grids, `3 2` can be a row, and the rows after it can be complete by borrowing from the next grid.
    // Then the reading as a size leaves rows over.
    let leaves_rows = rows.get(stretch.end).is_some_and(|next| next.is_cells())
        && board_at(rows, start).is_some()
        && !read_as_size(rows, stretch.end).is_some_and(|next| next.is_board(rows));
    (!leaves_rows).then_some(stretch)
}

fn read_as_size(rows: &mut Rows, start: usize) -> Option<Stretch> {
    let line = rows.get(start).filter(|row| row.width() <= 3)?;
    let mut first = start + 1;
    let next = loop {
        match rows.get(first) {
            Some(Row { content: Content::Words(words), .. })
                if !words.mostly_numeric && rows.get(first + 1).is_some() =>
            {
                first += 1
            }
            next => break next,
        }
    };
    let width = next.as_ref().map_or(0, Row::width);
    let numbers: Vec<usize> = rows.cells(&line).iter().map(|cell| cell.label as usize).collect();
    const BLANK: usize = Cell::BLANK as usize;
    // A line is surely a size if it could not be the first row of a grid.
    let has_spare_separator = line.lead > 0 || line.trail > 0;
    let (mut sides, is_sure) = match (&line.content, &numbers[..]) {
        (Content::Size(shape), _) => (shape.sides().to_vec(), true),
        (Content::Cells, &[side]) if side != BLANK => (vec![side; 2], !(has_spare_separator && width == 2)),
        (Content::Cells, &[rows, BLANK, columns]) => (vec![rows, columns], rows == columns),
        (Content::Cells, &[rows, columns]) => (numbers.clone(), rows == columns || (width > 2 && !has_spare_separator)),
        (Content::Cells, [_, _, _]) => (numbers.clone(), false),
        _ => return None,
    };
    let is_explicit = line.width() <= 1;
    // Some tools give the width first. Rows that can be seen settle it.
    if sides.len() == 2 && sides[1] != width && sides[0] == width && width > 1 && sides[1] > 1 {
        sides.reverse();
    }
    let promise = match Shape::new(&sides) {
        Ok(shape) => Promise { shape, by: "the size line", wraps_freely: false },
        Err(error) => {
            return (is_explicit && is_sure).then(|| Stretch::failed(start + 1, Fault::shape(line.at, &error)));
        }
    };
    let fits = [width, width + 1].into_iter().any(|width| width > 1 && promise.allows(width));
    let is_surely_square = is_sure && sides[0] == sides[1] && width > 2;
    if !(is_explicit || fits || is_surely_square) {
        return None;
    }
    let stretch = match next {
        Some(next @ Row { content: Content::Board(_), .. }) => nested(rows, first, &next, &promise),
        Some(next)
            if next.is_cells() && width == 1 && promise.shape.cells() > 1 && next.lead == 0 && next.trail == 0 =>
        {
            let cause = "a lone number is a size, and another follows it. If these are rows, put spaces between the tiles. For a case count pass --format commedia; for one tile a line, --shape";
            Stretch::failed(first, Fault::new(next.at, cause))
        }
        None => Stretch::failed(first, Fault::new(line.at, "a lone number is a size, but no board follows it")),
        _ => take(rows, first, &promise),
    };
    (is_sure || stretch.is_board(rows)).then_some(stretch)
}

fn nested(rows: &Rows, index: usize, row: &Row, promise: &Promise) -> Stretch {
    match &row.content {
        Content::Board(shape) if *shape != promise.shape => {
            let (wanted, found) = (promise.shape.spelt_out(), shape.spelt_out());
            Stretch::failed(
                index + 1,
                Fault::new(row.at, format!("the size line promises {wanted}, but this board has {found}")),
            )
        }
        _ => Stretch { end: index + 1, spill: 0, found: Ok((promise.shape.clone(), rows.cells(row).to_vec())) },
    }
}

/// The promised board, from `start` rows on.
pub(super) fn take(rows: &mut Rows, start: usize, promise: &Promise) -> Stretch {
    let Promise { shape, by, .. } = promise;
    let (first, second) = (rows.get(start), rows.get(start + 1).filter(Row::is_cells));
    // The width of a line: the first's, unless that is the one at fault or has an empty cell.
    let full = [&first, &second].into_iter().flatten().filter(|row| promise.allows(row.width()));
    let full = full.clone().find(|row| row.width() > 1).or(full.clone().next()).cloned();
    let first_width = first.as_ref().map_or(0, Row::width);
    let width = full.as_ref().map_or(
        if first_width > shape.columns() + 1 || first_width + 1 == shape.cells() {
            shape.cells()
        } else {
            shape.columns()
        },
        Row::width,
    );

    let (mut cells, mut end, mut fault) = (Vec::new(), start, None);
    while cells.len() < shape.cells() && (promise.wraps_freely || (end - start) * width < shape.cells()) {
        let row = match rows.get(end) {
            Some(row) if row.is_cells() => row,
            Some(Row { content: Content::Malformed(fault), .. }) => return Stretch::failed(end + 1, *fault),
            // Between layers, a heading is not inside a grid.
            Some(Row { content: Content::Words(words), .. }) if is_slip(words, width) || fault.is_none() => {
                let rest = shape.cells().saturating_sub(cells.len()).div_ceil(width);
                let rest =
                    (1..rest).take_while(|&ahead| rows.get(end + ahead).is_some_and(|row| !row.after_empty_line));
                return Stretch::failed(end + 1 + rest.count(), rows.not_a_tile(words.first_word));
            }
            _ => break,
        };
        let before = cells.len();
        if let Err(fault) = append(rows, &row, width, full.as_ref(), &mut cells) {
            return Stretch::failed(end + 1, fault);
        }
        if promise.wraps_freely && cells.len() > shape.cells() && cells.len() - before == row.width() {
            cells.truncate(shape.cells());
            return Stretch { end, spill: shape.cells() - before, found: Ok((shape.clone(), cells)) };
        }
        end += 1;
        if !promise.wraps_freely && cells.len() - before != width {
            let found = counted(row.width(), "tile");
            let cause = match full {
                Some(_) if width < shape.cells() => format!("row {} has {found}, the others {width}", end - start),
                _ => format!("{by} promises {}, but this line has {found}", shape.spelt_out()),
            };
            fault.get_or_insert(Fault::new(row.at, cause));
        }
    }
    let at = rows.get(end.saturating_sub(1)).map_or(0, |row| row.at);
    if fault.is_none() && cells.len() != shape.cells() {
        let cause = format!(
            "{by} promises {}, but the board ends after {} of {} tiles",
            shape.spelt_out(),
            cells.len(),
            shape.cells()
        );
        fault = Some(Fault::new(at, cause));
    }
    if let Some(extra) = rows.get(end).filter(|row| fault.is_none() && continues(rows, row, width, promise)) {
        fault = Some(Fault::new(extra.at, format!("{by} promises {}, but the board goes on", shape.spelt_out())));
    }
    Stretch { end, spill: 0, found: fault.map_or(Ok((shape.clone(), cells)), Err) }
}

/// Whether a row can only be more of the board above it: it is as wide, and all its labels are too large.
fn continues(rows: &Rows, row: &Row, width: usize, promise: &Promise) -> bool {
    let is_beyond = |&cell: &Cell| rows.blank().is(cell) || cell.label as usize >= promise.shape.cells();
    row.is_cells()
        && !row.after_empty_line
        && row.width() == width
        && width > 2 - usize::from(promise.shape.cells() > 2)
        && rows.cells(row).iter().all(is_beyond)
}
