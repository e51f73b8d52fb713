//! The ways in which boards lie in rows: which of them a line could start, and what each makes of the lines.

use std::ops::Range;

use super::grid::{RowPart, is_mostly_cells};
use crate::notation::{Cell, CellView, Fault, Field, Lines};
use crate::{puzzle::Shape, wording::counted};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Form {
    /// A board in one line of about so many cells.
    Line(usize, RowPart),
    /// So many rows of so many cells.
    Grid([usize; 2], RowPart),
    /// A size, and a board of that size below it.
    Sized,
    /// Boards of the given shape, whose line breaks fall anywhere.
    Stream,
}

/// The board that a form makes of some rows. A stream makes as many as it takes to end with a line.
pub(super) struct Division {
    pub boards: Vec<CellView>,
    pub rows: Range<usize>,
}

impl Division {
    pub fn slips(&self) -> usize {
        self.boards.iter().map(|board| board.slips).sum()
    }
}

/// The grids that could start at a line, the likeliest first, and then the line by itself. They use its whole width,
/// or these columns, or those that the user has named. Only a search that `is_wide` offers the heights of spoilt
/// boards, and waits for their rows.
pub(super) fn offers(
    lines: &mut Lines,
    start: usize,
    shape: Option<&Shape>,
    columns: Option<Range<usize>>,
    is_wide: bool,
) -> Vec<Form> {
    let (row, [lead, trail]) = (lines.row(start), lines.line(start).margins);
    let (mut parts, width) = match &columns.map(Field::Columns).or(lines.store.options.field.clone()) {
        Some(Field::Columns(columns)) if !row.is_empty() => (vec![RowPart::Columns(columns.clone())], row.len()),
        None if !row.is_empty() && !is_record(lines, start) => {
            (vec![RowPart::Whole], lines.store.view(row).cells.len())
        }
        _ => return Vec::new(),
    };
    let (line, cells) = (Form::Line(width, parts[0].clone()), shape.map(Shape::cells));
    let is_whole = row.iter().any(|cell| cell.is_punctuation()) || cells == Some(row.len());
    if is_whole || 2 * width > Shape::MAX_CELLS || !lines.has(start + 1) {
        return if width < 4 && !is_whole && lines.label(start).is_some() { Vec::new() } else { vec![line] };
    } else if lines.row(start).len() == 1 && lines.row(start + 1).len() == 1 && lines.label(start + 1).is_none() {
        parts.push(RowPart::Packed);
    }
    let mut forms = Vec::new();
    for part in parts {
        // The first row may have the empty place, or be the one that is spoilt.
        let (own, below) = (part.cells(lines, start).len(), part.cells(lines, start + 1).len());
        for width in [own, own + usize::from(lines.store.tokens.lexicon.has_many_blanks), below]
            .into_iter()
            .filter(|&width| width > 0)
        {
            let due = shape.filter(|shape| holds(shape, width)).map(|shape| shape.cells() / width);
            let sound = part.height(lines, start, width, 0);
            let spoilt = is_wide.then(|| [sound + 1, part.height(lines, start, width, 2), width]);
            for height in due.into_iter().chain([sound]).chain(spoilt.into_iter().flatten()) {
                let form = Form::Grid([height, width], part.clone());
                if height > 1 && !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
    }
    // Two or three cells are a row or a size.
    if width + usize::from(lead != trail) >= 4 || cells == Some(width) {
        forms.push(line);
    }
    forms
}

/// Whether a line of this width is one tile, one row, one layer and so on.
fn holds(shape: &Shape, width: usize) -> bool {
    shape.axes().iter().any(|axis| axis.stride == width)
}

/// Whether a line of a table has a word, a phrase or a list in it.
pub(super) fn is_record(lines: &Lines, index: usize) -> bool {
    lines.is_table(index) && lines.row(index).iter().any(|cell| cell.is_stranger())
}

/// Whether a line has as many words as cells, or is a name and too few cells for a board.
pub(super) fn is_title(lines: &Lines, index: usize) -> bool {
    let row = lines.row(index);
    let cells = lines.store.view(if row.is_empty() { lines.tokens(index) } else { row }).cells;
    !is_mostly_cells(&cells) || cells.len() < 4 && lines.label(index).is_some()
}

impl Form {
    pub fn columns(&self) -> Option<&Range<usize>> {
        match self {
            Self::Line(_, RowPart::Columns(columns)) | Self::Grid(_, RowPart::Columns(columns)) => Some(columns),
            _ => None,
        }
    }

    /// The same in the first line.
    pub fn columns_in(&self, lines: &Lines) -> Option<Range<usize>> {
        let columns = self.columns()?;
        let Self::Line(width, _) = *self else { return Some(columns.clone()) };
        resized(lines, 0, width, columns).or(Some(columns.clone()))
    }

    /// Whether a line is written as this form's first lines are, be it spoilt or not.
    pub fn resembles(&self, lines: &Lines, index: usize) -> bool {
        let is_like = |cells: &[Cell], width: usize| cells.len().abs_diff(width) <= 1 && is_mostly_cells(cells);
        match self {
            Self::Line(width, RowPart::Whole) => is_like(&lines.store.view(lines.row(index)).cells, *width),
            Self::Line(width, _) => is_like(lines.row(index), *width) || lines.is_table(index),
            Self::Grid([_, width], part) => part.is_row(lines, index, 0) && is_like(&part.cells(lines, index), *width),
            Self::Sized => size(lines, index).is_some(),
            Self::Stream => RowPart::Whole.is_row(lines, index, 0),
        }
    }

    /// `None` if the line at `start` has nothing of this form.
    pub fn divide(&self, lines: &mut Lines, start: usize) -> Option<Division> {
        let given = lines.store.options.given_shape().cloned();
        self.divide_into(lines, start, given.as_ref())
    }

    fn divide_into(&self, lines: &mut Lines, start: usize, shape: Option<&Shape>) -> Option<Division> {
        match self {
            _ if lines.row(start).is_empty() => None,
            Self::Line(width, part) => {
                Some(Division { boards: vec![line(lines, start, *width, part)], rows: start..start + 1 })
            }
            Self::Grid(sides, part) => Some(grid(lines, start, *sides, part, shape)),
            Self::Sized => sized(lines, start),
            Self::Stream => stream(lines, start, shape?.cells()),
        }
    }
}

fn line(lines: &Lines, index: usize, width: usize, part: &RowPart) -> CellView {
    let (row, store) = (lines.row(index), &lines.store);
    if let RowPart::Columns(columns) = part {
        if let Some(resized) = resized(lines, index, width, columns) {
            return store.view(&row[resized]);
        }
        // A line that has lost a cell may be a board without its last column, and so may the start of a larger one.
        let is_unlike = row.len() <= columns.len() || row.len() > width + 3 && !store.runs(row).contains(columns);
        if row.len() >= columns.end && (!is_unlike || store.options.field.is_some()) {
            return store.view(&row[columns.clone()]);
        }
        let cause = format!("this line has {}, and {} are due", counted(row.len(), "column"), width.max(columns.end));
        return store.judge(store.view(row).cells, Err(Fault::new(row[0].at, cause)));
    }
    // A separator at one end may enclose the blank.
    let (view, [lead, trail]) = (store.view(row), lines.line(index).margins);
    if lead != trail && !store.tokens.lexicon.has_blank(row) {
        let blank = [Cell { mark: Cell::BLANK, ..row[0] }];
        let filled = store.view(&if lead > trail { [&blank, row].concat() } else { [row, &blank].concat() });
        if filled.slips == 0 && (view.slips > 0 || Shape::square(filled.cells.len()).is_some()) {
            return filled;
        }
    }
    view
}

/// A benchmark's boards grow, with the same columns around them. These are the columns of such a board, if it is sound.
fn resized(lines: &Lines, index: usize, width: usize, columns: &Range<usize>) -> Option<Range<usize>> {
    let (row, store) = (lines.row(index), &lines.store);
    let resized = columns.start..(row.len() + columns.end).checked_sub(width)?;
    let is_other_square = row.len() != width && resized.len() >= 9 && Shape::square(resized.len()).is_some();
    (is_other_square && store.options.field.is_none() && store.slips(&row[resized.clone()]) == 0).then_some(resized)
}

/// So many rows, which are of this shape if they hold it. One tile to a line shows no shape.
fn grid(lines: &mut Lines, start: usize, [due, width]: [usize; 2], part: &RowPart, shape: Option<&Shape>) -> Division {
    let most = due.min(Shape::MAX_CELLS / width + 1);
    let height = 1 + (start + 1..start + most).take_while(|&row| lines.has(row) && !lines.row(row).is_empty()).count();
    let (cells, fault) = part.assemble(lines, start..start + height, width);
    let (at, shape) = (cells[0].at, shape.filter(|shape| shape.cells() == cells.len() && holds(shape, width)));
    let shown = match (fault, Shape::new(&[height, width])) {
        (_, Err(error)) => Err(Fault::shape(at, &error)),
        (Some(fault), _) => Err(fault),
        _ if height < due => Err(Fault::new(at, format!("this board ends after {} of {due}", counted(height, "row")))),
        (_, Ok(own)) => Ok(shape.cloned().or(Some(own).filter(|_| width > 1))),
    };
    let mut board = lines.store.judge(cells, shown);
    let excess: usize = (start..start + height).map(|row| part.cells(lines, row).len().saturating_sub(width)).sum();
    board.slips += (most - height) * width + excess;
    Division { boards: vec![board], rows: start..start + height }
}

/// The sides on a line such as `3`, `3 4`, `3 x 4` or `3x4`.
fn size(lines: &Lines, index: usize) -> Option<Vec<usize>> {
    let (row, text) = (lines.row(index), &lines.store.tokens.text);
    if row.len() != lines.tokens(index).len()
        || row.len() > 4
        || lines.line(index).margins[0] > 0
        || row.iter().any(|cell| cell.is_punctuation())
    {
        return None;
    }
    let words = Vec::from_iter(row.iter().map(|cell| text.word(cell.at)))
        .join(" ")
        .replace(['X', '×'], "x")
        .replace(" x ", "x");
    let sides: Vec<usize> =
        words.split([' ', 'x']).map(|side| side.trim_end_matches(".0").parse().ok()).collect::<Option<_>>()?;
    match sides[..] {
        [side] if row.len() == 1 && side != 1 => Some(vec![side; 2]),
        [_, _] => Some(sides),
        _ => Some(sides).filter(|sides| sides.len() > 2 && !sides.contains(&1)),
    }
}

fn sized(lines: &mut Lines, heading: usize) -> Option<Division> {
    let sides = size(lines, heading).filter(|_| lines.has(heading + 1))?;
    let has_title = is_title(lines, heading + 1) && lines.tokens(heading + 1).len() > 1
        || lines.label(heading + 1).is_some() && lines.row(heading + 1).is_empty();
    let start = heading + 1 + usize::from(has_title && !lines.line(heading + 1).is_apart && lines.has(heading + 2));
    let shape = Shape::new(&sides).map_err(|error| Fault::shape(lines.row(heading)[0].at, &error));
    let mut nearest: Option<Division> = None;
    for is_wide in [false, true] {
        let forms = offers(lines, start, shape.as_ref().ok(), None, is_wide);
        // With no row below, the board may be a list.
        let list = forms.is_empty().then_some(Form::Line(0, RowPart::Whole));
        for form in forms.into_iter().chain(list) {
            let whole = |lines: &Lines| Division {
                boards: vec![lines.store.view(lines.tokens(start))],
                rows: start..start + 1,
            };
            let Division { mut boards, rows } =
                form.divide_into(lines, start, shape.as_ref().ok()).unwrap_or_else(|| whole(lines));
            let CellView { cells, shown, slips, .. } = boards.pop()?;
            let shown = shape.clone().and_then(|shape| as_promised("the size line", shape, &cells, shown?).map(Some));
            let board = lines.store.judge(cells, shown);
            let division = Division { boards: vec![CellView { slips: slips.max(board.slips), ..board }], rows };
            if division.slips() == 0 {
                return Some(division);
            }
            nearest =
                nearest.into_iter().chain([division]).min_by_key(|own| (own.slips() << 32) / own.boards[0].cells.len());
        }
    }
    nearest
}

/// The shape of a board that a size or a game ID promises. If a grid shows the other order, the grid decides.
pub(super) fn as_promised(who: &str, promised: Shape, cells: &[Cell], shown: Option<Shape>) -> Result<Shape, Fault> {
    match shown {
        None if cells.len() == promised.cells() => Ok(promised),
        Some(own)
            if own == promised
                || own.sides() == [promised.columns(), promised.cells() / promised.columns()]
                    && promised.sides().len() == 2 =>
        {
            Ok(own)
        }
        own => {
            let own = own.map_or(counted(cells.len(), "tile"), |own| own.spelt_out());
            Err(Fault::new(cells[0].at, format!("{who} promises {}, but this board has {own}", promised.spelt_out())))
        }
    }
}

fn stream(lines: &mut Lines, start: usize, each: usize) -> Option<Division> {
    let (mut cells, mut end) = (Vec::<Cell>::new(), start);
    let is_due =
        |cells: &[Cell]| cells.is_empty() || !cells.len().is_multiple_of(each) && cells.len() <= Shape::MAX_CELLS;
    while is_due(&cells) && lines.has(end) && Form::Stream.resembles(lines, end) {
        cells.extend(lines.row(end));
        end += 1;
    }
    let board = |cells: &[Cell]| {
        let short = Fault::new(cells[0].at, format!("this board ends after {} of {each} tiles", cells.len()));
        lines.store.judge(cells.into(), if cells.len() < each { Err(short) } else { Ok(None) })
    };
    (end > start).then(|| Division { boards: cells.chunks(each).map(board).collect(), rows: start..end })
}
