//! The values in a line's records and lists: the outermost that are boards, and all the others.

use super::record::{Record, holds_board, parts};
use crate::notation::{Cell, CellView, Field, Lines, Role, Statement, gives_positions};
use crate::puzzle::Shape;

/// The note on what was not read names so many of each kind.
pub(super) const MOST_NAMED: usize = 6;

#[derive(Clone, Default)]
pub(super) struct FieldValue<'v> {
    pub tokens: &'v [Cell],
    /// Its key or column, or else that of the nearest list around it.
    pub name: String,
    pub has_own_name: bool,
    pub depth: usize,
    pub role: Option<Role>,
    /// Its place in its record, from 0.
    pub column: usize,
    /// It is the whole of a row, which is for the forms to read.
    pub is_row: bool,
    /// It is the run of columns that the user has named, in a list that is a record.
    pub is_trimmed: bool,
    /// It lies in a record under the key that the user has named.
    pub is_in_field: bool,
    /// What its record states, and then those around that.
    pub stated: Vec<Statement>,
}

/// As in `["1 2 3 0"]` and `{new int[,] {{1, 2}, {3, 0}}}`, where the outer brackets add no axis.
fn is_list_of_one_board(tokens: &[Cell], view: &CellView, lines: &Lines) -> bool {
    let sides = view.shown.as_ref().ok().and_then(Option::as_ref).map_or(&[][..], Shape::sides);
    if !view.is_nested || sides.first() != Some(&1) {
        return false;
    }
    let (names, item) = parts(tokens).next().unwrap_or_default();
    let is_string = item.first().is_some_and(|open| !b"[({<".contains(&lines.store.tokens.text.from(open.at)[0]));
    is_string || !names.is_empty() && sides.len() > 2
}

/// Whether it is a record or a list of boards, rather than one board or no board at all.
fn is_divided(tokens: &[Cell], view: &CellView, lines: &Lines) -> bool {
    if tokens.iter().any(|token| token.mark == Cell::KEY) {
        return true;
    }
    if view.slips == 0 {
        return is_list_of_one_board(tokens, view, lines);
    }
    let store = &lines.store;
    // A flat list that is near to a board holds nothing else.
    if store.is_near(view) && matches!(view.shown, Ok(None)) && tokens[0].mark == Cell::OPEN && !view.is_packed {
        return false;
    }
    let first = Vec::from_iter(
        parts(tokens).take(16).map(|(_, part)| holds_board(part, lines).then(|| store.view(part).cells.len())),
    );
    let Some(&Some(largest)) = first.iter().max() else { return false };
    // One row of a spoilt board may be a sound smaller board, and so may one piece of a packed board that has been
    // torn.
    let is_torn = tokens.len() == 2
        && store.unpack(tokens).is_some_and(|spread| spread.iter().filter(|cell| cell.level().is_some()).count() == 1);
    let has_figures =
        view.shown.is_err() && 2 * largest > view.cells.len() && !store.is_larger_board(&view.cells, largest);
    let boards = first.iter().flatten().count();
    !is_torn && (!store.is_near(view) || 2 * boards > first.len() || largest > view.cells.len() || has_figures)
}

/// Is shown a value, and says whether it takes it as a board.
type Visitor<'v> = dyn FnMut(&FieldValue, CellView) -> bool + 'v;

/// Shows `visit` each value of a line. Returns the names of the gaps among those that it took, such as a record with no
/// board or a `null` among boards.
pub(super) fn each(lines: &Lines, index: usize, visit: &mut Visitor) -> Vec<String> {
    let mut gaps = Vec::new();
    walk(&Record::of_line(lines, index), &FieldValue::default(), visit, &mut gaps);
    gaps
}

/// Returns whether `visit` took any value.
fn walk(record: &Record, outer: &FieldValue, visit: &mut Visitor, gaps: &mut Vec<String>) -> bool {
    let (lines, index) = (record.lines, record.index);
    let (own, states_sides) = record.statements();
    let mut value = FieldValue { depth: record.depth + 1, stated: with_outer(own, &outer.stated), ..outer.clone() };
    if let Some(Field::Name(field)) = &lines.store.options.field {
        value.is_in_field |= field.eq_ignore_ascii_case(&outer.name);
    }
    let (stated, mut boards, mut next, mut empty) = (value.stated.len(), 0, 0, Vec::new());
    for (column, &(_, tokens)) in record.items.iter().enumerate() {
        if states_sides[column] || tokens.is_empty() || column < next {
            continue;
        }
        let (name, run) = (record.name_of(column), named_run(tokens, lines));
        // The boards in a `history` or a `goal` are that, but not every key of a `puzzle` is a board.
        let inherited = outer.role.filter(|&role| role != Role::Board || name.is_none());
        value.role = inherited.or_else(|| Role::of(name?));
        value.stated.truncate(stated);
        if name.is_some_and(gives_positions) {
            value.stated.push(Statement::Positions);
        }
        (value.has_own_name, value.name) = (name.is_some(), name.unwrap_or(&outer.name).into());
        (value.tokens, value.column, value.is_trimmed) = (tokens, column, run.is_some());
        value.is_row = !lines.is_table(index) && (1..=tokens.len()).contains(&lines.row(index).len());

        let view = lines.store.view(run.unwrap_or(tokens));
        let is_taken = if let Some((view, count)) = record.numbered_keys(column) {
            next = column + count;
            visit(&value, view)
        } else if run.is_some() || !is_divided(tokens, &view, lines) {
            visit(&value, view)
        } else {
            drop(view);
            walk(&record.inside(tokens), &value, visit, gaps)
        };
        // As `null`, `""` and `[]` are.
        let is_blank = tokens.iter().all(|token| token.is_punctuation() || token.mark == Cell::BLANK);
        if is_taken {
            boards += 1;
        } else if record.depth > 0 && empty.len() <= MOST_NAMED && (is_blank || record.is_record(column)) {
            empty.push(column);
        }
    }
    for column in empty {
        // Beside one board, a blank value is only some other field.
        if gaps.len() <= MOST_NAMED && (boards > 1 || boards == 1 && record.is_record(column)) {
            gaps.push(match record.name_of(column) {
                Some(name) => format!("`{name:.40}`"),
                None if outer.name.is_empty() => format!("record {}", column + 1),
                None => format!("record {} of `{:.40}`", column + 1, outer.name),
            });
        }
    }
    boards > 0
}

/// What a record states, and then those around it. There, `"rowCount": 2` with no columns may count the records.
fn with_outer(mut stated: Vec<Statement>, outer: &[Statement]) -> Vec<Statement> {
    let has_columns = stated.iter().chain(outer).any(|said| matches!(said, Statement::Axis { axis: 1, .. }));
    stated.extend(outer.iter().map(|said| match *said {
        Statement::Axis { axis, side, .. } if !has_columns => Statement::Axis { axis, side, is_firm: false },
        _ => said.clone(),
    }));
    stated
}

/// The run of columns that the user has named, in a flat list.
fn named_run<'t>(tokens: &'t [Cell], lines: &Lines) -> Option<&'t [Cell]> {
    match (&lines.store.options.field, tokens) {
        (Some(Field::Columns(run)), [open, items @ .., _]) if open.mark == Cell::OPEN && run.len() > 1 => {
            items.get(run.clone()).filter(|_| items.iter().all(|item| item.is_bare()))
        }
        _ => None,
    }
}
