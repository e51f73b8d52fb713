//! Where no form makes boards of the whole run: the form under which its error is worded, unless the first line is
//! better skipped. Nothing here accepts a spoilt board, and a line that is skipped is still listed if it has numbers.

use super::choice::{is_board_at, is_words, slips, trimmed_offers, whole_offers};
use super::form::{Division, Form, is_record, is_title};
use super::grid::RowPart;
use crate::notation::{CellView, Lines};

/// The form that gives a board before a new run begins, or else the one with the fewest slips up to line `end`.
pub(super) fn form(lines: &mut Lines, kept: Option<&Form>, end: usize) -> Option<Form> {
    if is_words(lines) && !lines.is_table(0) || kept.is_none() && is_empty_record(lines) {
        return None;
    }
    if let Some(line @ Form::Line(..)) = kept
        && is_spoilt_line(line, lines)
    {
        return Some(line.clone());
    }
    let kept = kept.filter(|form| form.resembles(lines, 0));
    let (mut forms, mut has_board) = (Vec::new(), false);
    for form in [Vec::from_iter(kept.cloned()), whole_offers(lines, 0, true), trimmed_offers(lines)].concat() {
        let sequel = sequel(&form, lines);
        has_board |= sequel.is_some();
        match sequel {
            Some(Sequel::NewRun) => return Some(form),
            Some(Sequel::MoreTiles) => {}
            Some(Sequel::Other) | None => forms.push(form),
        }
    }
    let form = forms.into_iter().min_by_key(|form| slips(form, lines, end))?;
    let board = form.divide(lines, 0)?.boards.remove(0);
    if form == Form::Sized {
        return Some(form);
    }
    if kept.is_none() && is_title_of_board(&board, lines) {
        return None;
    }
    (has_board || is_meant_as_board(&form, kept, &board, lines)).then_some(form)
}

/// What follows a sound board.
enum Sequel {
    /// Another board, or a row that is set apart and of another width.
    NewRun,
    /// A row that goes on with its tiles, so that it is only part of a larger board.
    MoreTiles,
    Other,
}

/// `None` unless the form makes a sound board of the first lines, and a row follows within a few titles.
fn sequel(form: &Form, lines: &mut Lines) -> Option<Sequel> {
    let Division { boards, rows } =
        form.divide(lines, 0).filter(|first| first.slips() == 0 && form.columns().is_none())?;
    let next = (rows.end..rows.end + 8).find(|&next| lines.has(next) && !is_title(lines, next))?;
    let is_apart = next > rows.end || lines.line(next).is_apart;
    if is_apart && lines.row(next).len() != lines.row(rows.end - 1).len() || is_board_at(lines, next) {
        return Some(Sequel::NewRun);
    }
    let slips = lines.store.slips(&[&boards[0].cells, lines.row(next)].concat());
    Some(if 2 * slips <= lines.row(next).len() { Sequel::MoreTiles } else { Sequel::Other })
}

/// As in `1,` above `2,"[1, 2, 3, 0]"`.
fn is_empty_record(lines: &mut Lines) -> bool {
    lines.is_table(0) && !is_record(lines, 0) && lines.has(1) && is_record(lines, 1)
}

/// What a failed program prints in place of a board.
fn is_nothing(lines: &Lines) -> bool {
    matches!(&*lines.text(0), "undefined" | "NaN" | "nan" | "[]")
}

/// Among boards of one line each, a line is spoilt by itself.
fn is_spoilt_line(line: &Form, lines: &mut Lines) -> bool {
    let has_number = lines.row(0).iter().any(|cell| cell.number().is_some());
    let is_numbers = has_number && !is_title(lines, 0) && lines.label(0).is_none();
    (is_numbers || is_nothing(lines)) && (!lines.has(1) || line.resembles(lines, 1))
}

/// Whether the first line is a word or one cell, such as `v1.2`, that is far from being the first row of the sound
/// board below it. A plain number may be a count of cases.
fn is_title_of_board(with_it: &CellView, lines: &mut Lines) -> bool {
    let (row, cells) = (lines.row(0), with_it.cells.len());
    let is_word = row.len() == 1 || row.iter().any(|cell| cell.is_stranger());
    let is_far = if with_it.is_packed { cells < 6 } else { with_it.slips > row.len().min(2) && cells > row.len() + 3 };
    let is_count = lines.text(0).trim().parse::<u64>().is_ok();
    is_word && is_far && !is_count && lines.has(1) && is_board_at(lines, 1)
}

/// Whether the first line is too much like a board or a row to be skipped.
fn is_meant_as_board(form: &Form, kept: Option<&Form>, board: &CellView, lines: &Lines) -> bool {
    let is_packed_grid = |form: &Form| matches!(form, Form::Grid(_, RowPart::Packed)) && form.resembles(lines, 0);
    let is_packed = is_packed_grid(form) || kept.is_some_and(is_packed_grid);
    let row = if is_packed { RowPart::Packed.cells(lines, 0).into() } else { lines.store.view(lines.row(0)).cells };
    let numbers = row.iter().filter(|cell| cell.number().is_some()).count();
    // Numbers alone are never skipped, but for a date. Letters alone may be a banner.
    let is_date = row.len() == 3 && lines.row(0).len() == 5 && board.slips > 0;
    let is_bare = lines.label(0).is_none() && !row.iter().any(|cell| cell.is_stranger()) && !is_date;
    if is_bare && (numbers > 0 || kept.is_some() && !is_packed) {
        return true;
    }
    // The parser moves a bracket that is never closed to the end of its row.
    let is_unclosed = row.last().is_some_and(|last| last.is_stranger() && last.at == row[0].at.wrapping_sub(1));
    let is_near = (is_packed || !is_title(lines, 0)) && (lines.store.is_near(board) || numbers >= 8);
    is_near || is_unclosed || is_nothing(lines)
}
