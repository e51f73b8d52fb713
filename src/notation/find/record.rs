//! The items of a line or a list: their keys, and what they state of the boards among them.

use crate::notation::{
    Cell, CellView, LineKind, Lines, Statement, describes_board, in_prose, item_length, keyed, printable,
    stem_and_numbers,
};

/// Only so many statements are kept for a board.
pub(super) const MOST_STATEMENTS: usize = 64;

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
pub(super) fn parts(tokens: &[Cell]) -> Box<dyn Iterator<Item = (&[Cell], &[Cell])> + '_> {
    match tokens {
        [open, inside @ .., _] if open.mark == Cell::OPEN => Box::new(items(inside)),
        [_, _, ..] if tokens.iter().all(|cell| cell.level().is_none()) => {
            Box::new(tokens.chunks(1).map(|word| (&[][..], word)))
        }
        _ => Box::new(std::iter::empty()),
    }
}

pub(super) fn holds_board(tokens: &[Cell], lines: &Lines) -> bool {
    lines.store.is_board(&lines.store.view(tokens)) || parts(tokens).take(16).any(|(_, part)| holds_board(part, lines))
}

/// What a line states outside all brackets.
pub(super) fn stated(lines: &Lines, index: usize) -> Vec<Statement> {
    Record::of_line(lines, index).statements().0
}

/// The items of a line, or of one list in it, each with the names before it.
pub(super) struct Record<'r> {
    pub items: Vec<(&'r [Cell], &'r [Cell])>,
    /// The key or column of each, as far as the last that has one.
    keys: Vec<Option<String>>,
    /// How many lists lie around the items.
    pub depth: usize,
    pub lines: &'r Lines<'r>,
    pub index: usize,
}

impl<'r> Record<'r> {
    pub fn of_line(lines: &'r Lines, index: usize) -> Self {
        let mut record = Self::new(items(lines.tokens(index)).collect(), 0, lines, index);
        if lines.is_table(index) {
            let header = lines.header(index).unwrap_or_default();
            let key = |column: usize| header.get(column).filter(|name| !name.is_empty()).cloned();
            let columns = 0..record.items.len();
            record.keys = columns.map(|column| key(column).or_else(|| Some((column + 1).to_string()))).collect();
        }
        record
    }

    pub fn inside(&self, list: &'r [Cell]) -> Self {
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

    pub fn name_of(&self, column: usize) -> Option<&str> {
        self.keys.get(column)?.as_deref()
    }

    /// Whether this item is one record of a list.
    pub fn is_record(&self, column: usize) -> bool {
        matches!(self.items[column], ([], [open, key, ..]) if open.mark == Cell::OPEN && key.mark == Cell::KEY)
    }

    /// What the items state, and whether each states a side.
    pub fn statements(&self) -> (Vec<Statement>, Vec<bool>) {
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
            // As in `{"rows": 2}` and `reshape(3, 3, order="F")`.
            let opener = item.first().filter(|open| open.mark == Cell::OPEN).map(|open| text.from(open.at)[0]);
            let has_keywords = is_text && opener == Some(b'(') && item.iter().any(|cell| cell.mark == Cell::KEY);
            let is_object = opener == Some(b'{') || has_keywords;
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
    pub fn numbered_keys(&self, first: usize) -> Option<(CellView, usize)> {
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
}
