//! The values in a line's records and lists: the outermost that are boards, and all the others.

use super::unused::MOST_NAMED;
use crate::notation::{
    Cell, CellView, Field, LineKind, Lines, Role, Statement, describes_board, gives_positions, in_prose, item_length,
    keyed, printable, stem_and_numbers,
};
use crate::puzzle::Shape;

/// Only so many statements are kept for a board.
pub(super) const MOST_STATEMENTS: usize = 64;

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

/// Each list or run of cells, with the names before it.
fn items(mut tokens: &[Cell]) -> impl Iterator<Item = (&[Cell], &[Cell])> {
    std::iter::from_fn(move || {
        let count =
            tokens.iter().take_while(|token| matches!(token.mark, Cell::KEY | Cell::CALLEE | Cell::SEMICOLON)).count();
        let names = tokens.split_off(..count)?;
        Some((names, tokens.split_off(..item_length(tokens))?)).filter(|(names, item)| names.len() + item.len() > 0)
    })
}

/// The items of a list, or the words of a run, which may be packed boards.
fn parts(tokens: &[Cell]) -> Box<dyn Iterator<Item = (&[Cell], &[Cell])> + '_> {
    match tokens {
        [open, inside @ .., _] if open.mark == Cell::OPEN => Box::new(items(inside)),
        [_, _, ..] if tokens.iter().all(|cell| cell.level().is_none()) => {
            Box::new(tokens.chunks(1).map(|word| (&[][..], word)))
        }
        _ => Box::new(std::iter::empty()),
    }
}

fn holds_board(tokens: &[Cell], lines: &Lines) -> bool {
    lines.store.is_board(&lines.store.view(tokens)) || parts(tokens).take(16).any(|(_, part)| holds_board(part, lines))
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
    Record::of_line(lines, index).walk(&FieldValue::default(), visit, &mut gaps);
    gaps
}

/// What a line states outside all brackets.
pub(super) fn stated(lines: &Lines, index: usize) -> Vec<Statement> {
    Record::of_line(lines, index).statements().0
}

/// The items of a line, or of one list in it, each with the names before it.
struct Record<'r> {
    items: Vec<(&'r [Cell], &'r [Cell])>,
    /// The key or column of each, as far as the last that has one.
    keys: Vec<Option<String>>,
    /// How many lists lie around the items.
    depth: usize,
    lines: &'r Lines<'r>,
    index: usize,
}

impl<'r> Record<'r> {
    fn of_line(lines: &'r Lines, index: usize) -> Self {
        let mut record = Self::new(items(lines.tokens(index)).collect(), 0, lines, index);
        if lines.is_table(index) {
            let header = lines.header(record.items.len()).unwrap_or_default();
            let key = |column: usize| header.get(column).filter(|name| !name.is_empty()).cloned();
            let columns = 0..record.items.len();
            record.keys = columns.map(|column| key(column).or_else(|| Some((column + 1).to_string()))).collect();
        }
        record
    }

    fn inside(&self, list: &'r [Cell]) -> Self {
        Self::new(parts(list).collect(), self.depth + 1, self.lines, self.index)
    }

    fn new(items: Vec<(&'r [Cell], &'r [Cell])>, depth: usize, lines: &'r Lines, index: usize) -> Self {
        let key = |(names, _): &(&[Cell], _)| {
            let name = names.iter().find(|name| name.mark != Cell::SEMICOLON)?;
            Some(lines.name(*name)).filter(|name| name.contains(char::is_alphabetic))
        };
        let is_keyed = depth > 0 || !lines.is_table(index);
        let named = items.iter().rposition(|(names, _)| is_keyed && !names.is_empty()).map_or(0, |last| last + 1);
        Self { keys: items[..named].iter().map(key).collect(), items, depth, lines, index }
    }

    fn name_of(&self, column: usize) -> Option<&str> {
        self.keys.get(column)?.as_deref()
    }

    /// Whether this item is one record of a list.
    fn is_record(&self, column: usize) -> bool {
        matches!(self.items[column], ([], [open, key, ..]) if open.mark == Cell::OPEN && key.mark == Cell::KEY)
    }

    /// What the items state, and whether each states a side.
    fn statements(&self) -> (Vec<Statement>, Vec<bool>) {
        let (lines, text) = (self.lines, &self.lines.store.tokens.text);
        let is_text = lines.line(self.index).kind == LineKind::Text;
        let (mut stated, mut states_sides) = (Vec::new(), Vec::new());
        for (column, &(names, item)) in self.items.iter().enumerate() {
            let words = names.iter().chain(item.iter().take(100).filter(|cell| cell.is_stranger() && self.depth == 0));
            stated.extend(words.filter(|_| is_text).flat_map(|&word| in_prose(&lines.name(word))).take(16));
            let mut own = Vec::from_iter(self.name_of(column).filter(|_| item.len() <= 5).and_then(|name| {
                let cells = item.iter().filter(|cell| !cell.is_punctuation());
                keyed(name, &Vec::from_iter(cells.map(|cell| printable(text.raw_word(cell.at)))).join(" "))
            }));
            let is_object = item.first().is_some_and(|open| open.mark == Cell::OPEN && text.from(open.at)[0] == b'{');
            if is_object && (names.len() == 1 || self.depth == 0) && item.len() <= 16 && !holds_board(item, lines) {
                own = self.statements_of_object(column);
            }
            states_sides.push(own.iter().any(|said| matches!(said, Statement::Axis { .. })));
            stated.extend(own.into_iter().take(MOST_STATEMENTS.saturating_sub(stated.len())));
        }
        (stated, states_sides)
    }

    /// `"size": {"rows": 2, "cols": 8}` gives the board's sides. Under `"sprite"` they only raise a question.
    fn statements_of_object(&self, column: usize) -> Vec<Statement> {
        let stated = self.inside(self.items[column].1).statements().0;
        if self.name_of(column).is_none_or(describes_board) { stated } else { Statement::as_numbers(&stated) }
    }

    /// The board that keys such as `t0` to `t8`, or `row1` to `row3`, hold between them from this item on, and how many
    /// they are. A table's columns of one cell each are left to the forms.
    fn numbered_keys(&self, first: usize) -> Option<(CellView, usize)> {
        let key = |column| self.name_of(column).filter(|name| name.contains(char::is_numeric)).map(stem_and_numbers);
        let (stem, numbers) = key(first).filter(|(stem, _)| !stem.is_empty())?;
        let &[start @ (0 | 1)] = &numbers[..] else { return None };
        let is_next = |step: &usize| key(first + step) == Some((stem.clone(), vec![start + *step as u64]));
        let items = &self.items[first..first + (0..).take_while(is_next).count()];
        if items.len() < 2 || self.lines.is_table(self.index) && items[0].1.len() == 1 {
            return None;
        }
        let view = self.lines.store.view(&Vec::from_iter(items.iter().flat_map(|(_, item)| item.iter().copied())));
        (self.lines.store.is_board(&view) && view.slips <= 2).then_some((view, items.len()))
    }

    /// Returns whether `visit` took any value.
    fn walk(&self, outer: &FieldValue, visit: &mut Visitor, gaps: &mut Vec<String>) -> bool {
        let (lines, index) = (self.lines, self.index);
        let (stated, states_sides) = self.statements();
        let own = stated.len();
        let mut stated = [&stated[..], &outer.stated].concat();
        // Around a list of records, `"rowCount": 2` with no columns may well count them.
        if !stated.iter().any(|said| matches!(said, Statement::Axis { axis: 1, .. })) {
            for said in &mut stated[own..] {
                if let Statement::Axis { is_firm, .. } = said {
                    *is_firm = false;
                }
            }
        }
        let mut value = FieldValue { depth: self.depth + 1, stated: stated.clone(), ..outer.clone() };
        value.is_in_field |=
            matches!(&lines.store.options.field, Some(Field::Name(name)) if name.eq_ignore_ascii_case(&outer.name));
        let (mut boards, mut next, mut own_gaps) = (0, 0, Vec::new());
        for (column, &(_, tokens)) in self.items.iter().enumerate() {
            if states_sides[column] || tokens.is_empty() || column < next {
                continue;
            }
            let name = self.name_of(column);
            // The boards in a `history` or a `goal` are that, but not every key of a `puzzle` is a board.
            let inherited = outer.role.filter(|&role| role != Role::Board || name.is_none());
            value.role = inherited.or_else(|| Role::of(name?));
            value.stated.truncate(stated.len());
            if name.is_some_and(gives_positions) {
                value.stated.push(Statement::Positions);
            }
            (value.has_own_name, value.name) = (name.is_some(), name.unwrap_or(&outer.name).into());
            (value.tokens, value.column) = (tokens, column);
            value.is_row = !lines.is_table(index) && (1..=tokens.len()).contains(&lines.row(index).len());
            let run = match (&lines.store.options.field, tokens) {
                (Some(Field::Columns(run)), [open, items @ .., _]) if open.mark == Cell::OPEN && run.len() > 1 => {
                    items.get(run.clone()).filter(|_| items.iter().all(|item| item.is_bare()))
                }
                _ => None,
            };
            value.is_trimmed = run.is_some();
            let view = lines.store.view(run.unwrap_or(tokens));
            let is_taken = if let Some((view, count)) = self.numbered_keys(column) {
                next = column + count;
                visit(&value, view)
            } else if run.is_some() || !is_divided(tokens, &view, lines) {
                visit(&value, view)
            } else {
                drop(view);
                self.inside(tokens).walk(&value, visit, gaps)
            };
            boards += usize::from(is_taken);
            if !is_taken
                && self.depth > 0
                && own_gaps.len() <= MOST_NAMED
                && (self.is_record(column) || is_empty(tokens))
            {
                own_gaps.push(column);
            }
        }
        // Beside one board, an empty value is only some other field.
        let is_gap = |&column: &usize| boards > 1 || boards == 1 && self.is_record(column);
        let list = if outer.name.is_empty() { String::new() } else { format!(" of `{:.40}`", outer.name) };
        for column in own_gaps.into_iter().filter(is_gap).take((MOST_NAMED + 1).saturating_sub(gaps.len())) {
            gaps.push(
                self.name_of(column).map_or(format!("record {}{list}", column + 1), |name| format!("`{name:.40}`")),
            );
        }
        boards > 0
    }
}

/// As `null`, `""` and `[]` are.
fn is_empty(tokens: &[Cell]) -> bool {
    tokens.iter().all(|token| token.is_punctuation() || token.mark == Cell::BLANK)
}
