//! The second guard: the columns, keys and lines that held numbers and were not used are listed, in one note.

use std::ops::Range;

use super::values::{FieldValue, MOST_NAMED};
use super::{form::Form, grid::RowPart};
use crate::notation::{Cell, LineKind, Lines, Note, Offset, Role};
use crate::wording::listed;

#[derive(Clone, Default)]
pub(in crate::notation) struct Unused {
    fields: Vec<UnusedField>,
    lines: Vec<u64>,
    lines_listed: usize,
    has_more: bool,
    /// How often something has been listed.
    pub(super) count: usize,
}

#[derive(Clone)]
struct UnusedField {
    name: String,
    last: Option<u32>,
    /// Its numbers have gone up by one, so they count the boards. One number alone does not show that.
    is_running: Option<bool>,
}

impl Unused {
    pub fn note(&self) -> Option<Note> {
        let fields = self.fields.iter().filter(|field| field.is_running != Some(true)).map(|field| field.name.clone());
        let lines = self.lines.iter().map(|line| format!("line {line}"));
        let places: Vec<String> = fields.chain(lines).chain(self.has_more.then(|| "more".into())).collect();
        (!places.is_empty()).then(|| Note::new(format!("not read as tiles: {}", listed(&places)), &self.lines))
    }

    /// A key or a column, and its number if that is all that it holds.
    fn field(&mut self, name: &str, column: usize, number: Option<u32>) {
        let is_named = !name.is_empty() && name != (column + 1).to_string();
        self.add(if is_named { format!("`{name:.40}`") } else { format!("column {}", column + 1) }, number);
    }

    pub(super) fn add(&mut self, name: String, number: Option<u32>) {
        self.count += 1;
        if let Some(field) = self.fields.iter_mut().find(|field| field.name == name) {
            let goes_up = number.is_some() && field.last.map(|last| last + 1) == number;
            (field.last, field.is_running) = (number, Some(goes_up && field.is_running != Some(false)));
        } else if self.fields.len() < MOST_NAMED {
            self.fields.push(UnusedField { name, last: number, is_running: None });
        } else {
            self.has_more = true;
        }
    }

    pub(super) fn line(&mut self, at: Offset, lines: &Lines) {
        (self.count, self.lines_listed) = (self.count + 1, self.lines_listed + 1);
        // To find a line takes time, and one line may hold a million lists.
        if self.lines_listed > MOST_NAMED {
            self.has_more = true;
        } else if let line = lines.store.tokens.text.line(at)
            && !self.lines.contains(&line)
        {
            self.lines.push(line);
        }
    }

    /// A value beside a board. In code a list goes by its line, since it may have been meant as a board.
    pub(super) fn value(&mut self, value: &FieldValue, cells: &[Cell], lines: &Lines) {
        let Some(first) = cells.iter().take(100).find(|&&cell| lines.has_digit(cell)) else { return };
        let (kind, number) = (lines.line(0).kind, first.number().filter(|_| cells.len() == 1));
        if cells.len() >= 4 && (kind == LineKind::Text || !value.has_own_name) {
            self.line(first.at, lines);
        } else {
            self.field(if value.has_own_name { &value.name } else { "" }, value.column, number);
        }
    }

    /// What a form leaves out of its rows: other columns, and a size that could be a row.
    pub(super) fn rows(&mut self, lines: &mut Lines, form: &Form, rows: Range<usize>, is_new: bool) {
        // Of two first lines that differ in length, either may be the one that has gained a tile.
        let has_second = is_new && form.columns().is_some() && lines.has(1);
        let (first, text) = (lines.row(0), &lines.store.tokens.text);
        let is_set_out = || lines.line(0).margins != [0; 2] || text.edges(first[0].at)[0] > 0;
        let is_odd = match *form {
            Form::Line(width, RowPart::Columns(_)) => {
                first.len() != if has_second { lines.row(1).len() } else { width } && !lines.is_table(0)
            }
            Form::Sized => {
                let width = lines.row(rows.start).len();
                (width == first.len() || first.iter().any(|side| side.mark == 1))
                    && first[0].mark != first[first.len() - 1].mark
                    || width <= first.len() + 1 && is_set_out()
            }
            _ => false,
        };
        if rows.start > 1 {
            self.title(lines, 1, 0);
        }
        if is_odd {
            self.line(first[0].at, lines);
        }
        let Some(used) = form.columns_in(lines) else { return };
        for row in rows {
            let names = lines.header(row);
            for (column, &cell) in lines.row(row).iter().enumerate() {
                if !used.contains(&column) && lines.has_digit(cell) {
                    self.field(names.map_or("", |names| &names[column]), column, cell.number());
                }
            }
        }
    }

    /// A line that has been skipped above the board of this number. Words are plainly a title, with that
    /// number or without; but one word, or capitals alone, may be packed tiles.
    pub(super) fn title(&mut self, lines: &Lines, index: usize, board: usize) {
        let (tokens, text) = (lines.tokens(index), lines.text(index));
        let is_word = Role::of(&text).is_none()
            && !text.ends_with([':', '.', ']', '='])
            && !(text.contains(' ') && text.contains(char::is_lowercase));
        let cells = Vec::from_iter(tokens.iter().filter(|cell| !cell.is_punctuation() && !cell.is_stranger()));
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
        let is_plain = if digits.is_empty() {
            2 * cells.len() < tokens.len()
        } else {
            digits.parse() == Ok(board) && cells.len() < 2
        };
        let is_header = text.contains([',', ';', '\t', '|'])
            && text.contains(char::is_lowercase)
            && lines.row(index).len() > 1
            && lines.label(index).is_none()
            && cells.iter().all(|cell| cell.letter().is_some() && !cell.is_cross());
        if (is_word || !is_plain) && !is_header {
            self.line(tokens[0].at, lines);
        }
    }
}
