//! Cells that are taken for a board, with what the text around them says.

use std::ops::Range;

use super::{form::Form, record, values::FieldValue};
use crate::notation::{CellView, Lines, Role, Statement, gives_positions, in_prose, keyed};

pub(super) struct Candidate {
    pub view: CellView,
    pub name: String,
    pub role: Option<Role>,
    /// The nearest first.
    pub stated: Vec<Statement>,
    /// Its record states sides, which are then no other record's.
    pub has_own_sides: bool,
    /// Its lines. A size lies above them unless they start at 0.
    pub rows: Range<usize>,
    /// The part of each that holds its tiles, if they are rows.
    pub columns: Option<Range<usize>>,
}

impl Candidate {
    /// A value in the first line.
    pub fn of_value(view: CellView, value: &FieldValue) -> Self {
        let (name, stated) = (value.name.clone(), value.stated.clone());
        Self { view, name, role: value.role, stated, has_own_sides: false, rows: 0..1, columns: None }
    }

    /// What a form makes of these rows, with what their label, their other columns and any title among them say.
    pub fn of_rows(view: CellView, form: &Form, rows: Range<usize>, lines: &Lines) -> Self {
        let row = lines.row(rows.start);
        let name = lines.label(rows.start).map(|label| lines.name(label)).unwrap_or_default();
        let has_words = form.columns().is_some() && row.iter().any(|cell| cell.is_stranger());
        let role = if has_words { Role::of(&lines.text(0)) } else { Role::of(&name) };
        let mut stated = Vec::from_iter((1..rows.start).flat_map(|title| in_prose(&lines.text(title))));
        if lines.tokens(rows.start).len() != row.len() || has_words {
            stated.extend(record::stated(lines, rows.start));
        }
        let columns = form.columns_in(lines).unwrap_or(0..row.len());
        if let Some(names) = lines.header(rows.start) {
            if columns.len() > 1 && names.get(columns.start + 1).is_some_and(|name| gives_positions(name)) {
                stated.push(Statement::Positions);
            }
            let others = names.iter().zip(row).enumerate().filter(|(column, _)| !columns.contains(column));
            stated.extend(others.filter_map(|(_, (name, cell))| keyed(name, &cell.number()?.to_string())));
        } else {
            stated.extend(row.iter().take(columns.start.min(3)).map(|cell| Statement::Number(cell.mark as usize)));
        }
        Self { view, name, role, stated, has_own_sides: false, rows, columns: Some(columns) }
    }
}
