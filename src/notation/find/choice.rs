//! Offers each form to the run of rows that starts with the first line, and takes the one that makes boards of it all.

use std::ops::Range;

use super::form::{Form, is_title, offers};
use super::grid::RowPart;
use crate::notation::{Cell, Fault, Field, Format, Lines, Remedy, stem_and_numbers};
use crate::wording::listed;

/// Two runs of columns that both give boards are followed over so many lines.
const LINES_FOLLOWED: usize = 64;
/// A second board of more cells is not waited for, since both would be held at once.
const MOST_CELLS_TWICE: usize = 4_000_000;

/// The forms that use whole lines, in the order in which they are preferred.
pub(super) fn whole_offers(lines: &mut Lines, start: usize, is_wide: bool) -> Vec<Form> {
    let options = &lines.store.options;
    let (given, is_free) = (options.given_shape().cloned(), options.field.is_none());
    let stream = Some(Form::Stream).filter(|_| options.format == Format::Pair && is_free);
    let mut forms =
        Vec::from_iter(offers(lines, start, given.as_ref(), None, is_wide).into_iter().chain(stream.clone()));
    // A first row may look like a size, but the pairs that we write have none, and a side of 1 is rare.
    let is_row = stream.is_some() && lines.has(start + 1) && lines.row(start).len() == lines.row(start + 1).len()
        || lines.row(start).iter().any(|side| side.mark == 1);
    if is_free && Form::Sized.resembles(lines, start) {
        forms.insert(if is_row { forms.len() } else { 0 }, Form::Sized);
    }
    forms
}

/// The runs of columns that come near to a board. A number beside one could be a tile, so something must show that it
/// is none: its size, a header, or a second line. A line that is a permutation is never trimmed.
pub(super) fn trimmed_offers(lines: &mut Lines) -> Vec<Form> {
    let has_second = !lines.row(0).is_empty() && lines.has(1) && !lines.row(1).is_empty() && !is_title(lines, 1);
    let (row, store) = (lines.row(0), &lines.store);
    let is_table = lines.is_table(0) || lines.header(0).is_some();
    let is_trimmable = |run: &Range<usize>| {
        let largest = if row.len() > run.len() + 1 { (run.len().isqrt() + 1).pow(2) } else { row.len() };
        let is_no_tile = |cell: &Cell| cell.is_stranger() || run.len() > 4 && cell.number() > Some(largest as u32);
        let is_shown = has_second || row[..run.start].iter().chain(&row[run.end..]).all(is_no_tile);
        run.len() < row.len() && (is_table || is_shown && !store.is_larger_board(row, run.len()))
    };
    let mut runs = if store.options.field.is_none() { store.runs(row) } else { Vec::new() };
    // A running number may happen to be each line's last tile too.
    if has_second && runs.iter().any(|run| run.start == 1) && row[0].mark + 1 == lines.row(1)[0].mark {
        runs.retain(|run| run.start > 0);
    }
    // Of `cols,c0,c1` and so on, only the columns that are numbered alike hold tiles.
    let stem = |name: &String| stem_and_numbers(name).0;
    let is_alike = |run: &Range<usize>| {
        lines.header(0).is_some_and(|names| names[run.clone()].iter().all(|name| stem(name) == stem(&names[run.start])))
    };
    if runs.iter().any(is_alike) {
        runs.retain(is_alike);
    }
    let mut forms =
        Vec::from_iter(runs.into_iter().filter(is_trimmable).map(|run| Form::Line(row.len(), RowPart::Columns(run))));
    // A data frame numbers the rows of a grid.
    let is_indexed = has_second && row.len() > 2 && row[0].mark <= 1 && lines.row(1)[0].mark == row[0].mark + 1;
    if is_indexed && (forms.is_empty() || row.len() < 9) && store.options.field.is_none() {
        let (given, columns) = (store.options.given_shape().cloned(), 1..row.len());
        let indexed = offers(lines, 0, given.as_ref(), Some(columns), true);
        forms.extend(indexed.into_iter().filter(|form| matches!(form, Form::Grid(..))));
    }
    forms
}

/// How many lines the forms are offered: enough for two boards, each of which ends where its tiles start again.
pub(super) fn horizon(lines: &mut Lines) -> usize {
    let width = lines.store.view(lines.row(0)).cells.len();
    let is_closed = lines.row(0).iter().any(|cell| cell.is_punctuation()) || lines.store.given_cells() == Some(width);
    let top = usize::from(Form::Sized.resembles(lines, 0) && lines.has(1));
    if is_closed || width > MOST_CELLS_TWICE {
        return 1;
    }
    let own = lines.row(top).len();
    let mut height = RowPart::Whole.height(lines, top, own, 0);
    // The top row may have the empty place, and be one short.
    if height > 0 && lines.has(top + 1) && lines.row(top + 1).len() == own + 1 {
        height = height.max(RowPart::Whole.height(lines, top, own + 1, 0));
    }
    match height.max(1) {
        height if height * width > MOST_CELLS_TWICE => 1,
        // Two rows of four may well be two 2x2 boards.
        height => 2 * (top + height) + usize::from(width < 9),
    }
}

/// The cells that would have to be changed for the lines up to `end` to be boards of this form, with titles between.
pub(super) fn slips(form: &Form, lines: &mut Lines, end: usize) -> usize {
    let (mut start, mut slips) = (0, 0);
    while start < end && lines.has(start) && !(start > 0 && lines.row(start).is_empty() && !is_title(lines, start)) {
        if start > 0 && is_title(lines, start) && !form.resembles(lines, start) && !is_lost_row(form, lines, start) {
            start += 1;
        } else if let Some(division) = form.divide(lines, start) {
            (start, slips) = (division.rows.end, slips + division.slips());
        } else {
            (start, slips) =
                if start == 0 { (end, usize::MAX) } else { (start + 1, slips + lines.tokens(start).len()) };
        }
    }
    slips
}

/// Whether words end the input in place of a last row, below a grid that is no square.
fn is_lost_row(form: &Form, lines: &mut Lines, index: usize) -> bool {
    let is_like =
        |width| lines.tokens(index).len() == width && lines.row(index).len() == width && !lines.line(index).is_apart;
    matches!(*form, Form::Grid([height, width], _) if height != width && is_like(width))
        && lines.store.given_cells().is_none()
        && !lines.has(index + 1)
}

/// The form of whole lines that makes boards of the run. There is only one, but for a size that could be a row.
pub(super) fn whole(lines: &mut Lines, end: usize) -> Option<Form> {
    if is_words(lines) {
        return None;
    }
    whole_offers(lines, 0, false)
        .into_iter()
        .find(|form| starts_with_board(form, lines, 0) && slips(form, lines, end) == 0)
}

/// Whether the first line is a title of several words. One word may be a packed row, or a size.
pub(super) fn is_words(lines: &Lines) -> bool {
    lines.tokens(0).len() > 1 && is_title(lines, 0) && (lines.label(0).is_none() || lines.row(0).len() < 2)
}

fn starts_with_board(form: &Form, lines: &mut Lines, start: usize) -> bool {
    form.divide(lines, start).is_some_and(|division| division.slips() == 0)
}

/// Whether any form of whole lines makes a sound board from this line on.
pub(super) fn is_board_at(lines: &mut Lines, start: usize) -> bool {
    whole_offers(lines, start, false).iter().any(|form| starts_with_board(form, lines, start))
}

/// The one run of columns that makes boards of the run. If there are several, the user is asked.
pub(super) fn trimmed(lines: &mut Lines) -> Result<Option<Form>, Fault> {
    let mut fits = trimmed_offers(lines);
    fits.retain(|form| slips(form, lines, 2) == 0);
    if fits.len() > 1 {
        let slips = Vec::from_iter(fits.iter().map(|form| slips(form, lines, LINES_FOLLOWED)));
        fits = fits.into_iter().zip(&slips).filter(|fit| Some(fit.1) == slips.iter().min()).map(|fit| fit.0).collect();
    }
    let fields = Vec::from_iter(fits.iter().take(4).filter_map(|form| Some(Field::Columns(form.columns()?.clone()))));
    if fields.len() < 2 {
        return Ok(fits.pop());
    }
    let fault = Fault::new(lines.row(0)[0].at, format!("there are boards in columns {}", listed(&fields))).fatal();
    Err(fields
        .into_iter()
        .fold(fault, |fault, field| fault.advising(&format!("to read columns {field}"), &[Remedy::Field(field)])))
}

/// Whether the first line names the columns below it by counting, as `0,1,2,3,cost` and `a,b,c` do.
pub(super) fn is_header(lines: &mut Lines) -> bool {
    let is_name = |cell: &&Cell| !cell.is_stranger() && cell.mark != Cell::BLANK;
    let number = |cell: &Cell| cell.letter().map_or(cell.mark, |letter| u32::from(letter.to_ascii_lowercase() - b'a'));
    let names = Vec::from_iter(lines.row(0).iter().filter(is_name).map(number));
    let counts = names.len() > 1 && names[0] <= 1 && names.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if !counts || !lines.has(1) {
        return false;
    }
    let (first, second) = (lines.row(0), lines.row(1));
    if first.len() != second.len() {
        // A data frame's index has no name.
        let indent = |index| (lines.line(index).margins[0], lines.store.tokens.text.edges(lines.row(index)[0].at)[0]);
        return first.len() + 1 == second.len() && indent(0) > indent(1) && names[0] == 0 && second[0].mark <= 1;
    }
    let has_word = first.iter().any(|name| name.is_stranger());
    let names_number = first.iter().zip(second).any(|(name, cell)| name.number().is_none() && cell.number().is_some());
    let has_number = second.iter().any(|cell| cell.number().is_some());
    if names_number && names.len() >= 4 && (has_word || is_board_at(lines, 1)) {
        return true;
    }
    // `0,1,2` alone is as much like a board as a header, unless a whole grid lies below it.
    let is_grid = |form: &Form| matches!(form, Form::Grid(..));
    names[0] == 0
        && has_number
        && whole_offers(lines, 1, false).iter().any(|form| is_grid(form) && starts_with_board(form, lines, 1))
}
