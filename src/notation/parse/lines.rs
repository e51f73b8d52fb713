//! The lines at hand, parsed as they are asked for.

use std::ops::Range;

use super::{
    json,
    store::Store,
    syntax::{TextParser, item_length},
    table::Tables,
};
use crate::notation::{Cell, Fault, Offset, ReadOptions, Text, Tokens, make_room, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation) enum LineKind {
    Text,
    Json,
    Table,
}

pub(in crate::notation) struct TextLine {
    /// Where its text starts, with the empty lines and comments above it.
    pub from: Offset,
    start: u32,
    /// Its cells and slashes, if it has nothing else but a label, or one pair of brackets.
    row: Range<u32>,
    /// The separators before and after the row. One of them may hide an empty cell.
    pub margins: [u8; 2],
    /// An empty line lies above it.
    pub is_apart: bool,
    pub kind: LineKind,
}

pub(in crate::notation) struct Lines<'a> {
    pub store: Store<'a>,
    /// Why nothing more can be read, unless the input has simply ended.
    pub failure: Option<Fault>,
    lines: Vec<TextLine>,
    /// Where the last of them ends, in the text and in the store.
    end: Offset,
    filled: u32,
    has_ended: bool,
    tables: Tables,
}

impl<'a> Lines<'a> {
    pub fn new(tokens: Tokens<'a>, options: ReadOptions) -> Self {
        let store = Store { tokens, options, cells: Vec::new(), comments: Vec::new(), counts: [0; 3] };
        Self { store, failure: None, lines: Vec::new(), end: 0, filled: 0, has_ended: false, tables: Tables::default() }
    }

    /// Whether there is a line at this index. It waits for one if it must.
    pub fn has(&mut self, index: usize) -> bool {
        while index >= self.lines.len() && !self.has_ended && self.failure.is_none() {
            self.failure = self.parse().err();
        }
        index < self.lines.len()
    }

    pub fn line(&self, index: usize) -> &TextLine {
        &self.lines[index]
    }

    pub fn tokens(&self, index: usize) -> &[Cell] {
        let TextLine { start, ref row, .. } = self.lines[index];
        let end = self.lines.get(index + 1).map_or(self.filled, |next| next.start);
        let end = if self.is_table(index) { row.start } else { end };
        &self.store.cells[start as usize..end as usize]
    }

    pub fn row(&self, index: usize) -> &[Cell] {
        let Range { start, end } = self.lines[index].row;
        &self.store.cells[start as usize..end as usize]
    }

    pub fn is_table(&self, index: usize) -> bool {
        self.lines[index].kind == LineKind::Table
    }

    /// Whether a line follows an empty one, or starts as a record does in YAML, TOML or a list of objects.
    pub fn starts_record(&self, index: usize) -> bool {
        let above = self.store.tokens.text.between(self.lines[index].from, self.tokens(index)[0].at.wrapping_add(1));
        let own = above.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        self.lines[index].is_apart || matches!(own.trim_ascii_start(), [b'-' | b'[' | b'{', ..])
    }

    /// The name or number before the row.
    pub fn label(&self, index: usize) -> Option<Cell> {
        let TextLine { start, row, kind, .. } = &self.lines[index];
        let before = (row.start > *start && *kind == LineKind::Text).then(|| self.store.cells[row.start as usize - 1]);
        before.filter(|before| before.mark == Cell::KEY)
    }

    /// The names of a row's columns, if the header has as many.
    pub fn header(&self, index: usize) -> Option<&[String]> {
        Some(&self.tables.header[..]).filter(|names| names.len() == self.row(index).len() && !names.is_empty())
    }

    /// Takes the first line as the names of the columns below it.
    pub fn take_header(&mut self) {
        let text = &mut self.store.tokens.text;
        let above = text.between(self.lines[0].from, self.store.cells[0].at);
        let start = above.iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |end| end + 1);
        self.tables.take_header(self.lines[0].from.wrapping_add(start as u32), text);
    }

    /// The text of a key or a callee.
    pub fn name(&self, name: Cell) -> String {
        let (text, index) = (&self.store.tokens.text, self.store.tokens.text.index(name.at));
        if index > 0 && text.bytes[index - 1] == b'"' {
            let quoted = serde_json::Deserializer::from_slice(&text.bytes[index - 1..]).into_iter::<String>().next();
            if let Some(Ok(key)) = quoted {
                return printable(key.as_bytes());
            }
        }
        let rest = text.from(name.at);
        printable(rest[..rest.iter().take(100).take_while(|byte| !b":=({\"'\r\n".contains(byte)).count()].trim_ascii())
    }

    /// The start of a line's own text.
    pub fn text(&self, index: usize) -> String {
        let text = self.store.tokens.text.between(self.tokens(index)[0].at, self.end(index + 1));
        printable(text[..text.len().min(400)].trim_ascii())
    }

    pub fn has_digit(&self, cell: Cell) -> bool {
        cell.mark != Cell::BLANK && self.store.tokens.text.from(cell.at).first().is_some_and(u8::is_ascii_digit)
    }

    /// The place and the start of each comment in so many lines.
    pub fn comments(&self, count: usize) -> impl Iterator<Item = (Offset, String)> {
        let (text, end) = (
            &self.store.tokens.text,
            if count > self.lines.len() { self.store.tokens.offset() } else { self.end(count) },
        );
        let near = self.store.comments.iter().take_while(move |comment| text.index(comment.start) <= text.index(end));
        near.map(|comment| {
            (comment.start.wrapping_sub(1), printable(&text.from(comment.start)[..comment.len().min(1_000)]))
        })
    }

    /// Where the text of so many lines ends.
    pub fn end(&self, count: usize) -> Offset {
        self.lines.get(count).map_or(self.end, |next| next.from)
    }

    /// Takes so many lines. Those after them are parsed again when they are next asked for.
    pub fn advance(&mut self, count: usize) {
        self.end = self.end(count);
        self.store.tokens.seek(self.end);
        (self.has_ended, self.failure) = (false, None);
        self.lines.clear();
        self.lines.shrink_to(1 << 16);
        self.store.comments.clear();
        self.store.cells.clear();
        self.store.cells.shrink_to(1 << 20);
    }

    /// Adds the next line that has a letter or a digit, or is a lone blank.
    fn parse(&mut self) -> Result<(), Fault> {
        let (from, start, mut is_apart) = (self.store.tokens.offset(), self.store.cells.len(), false);
        while !self.has_ended {
            let own = self.store.tokens.offset();
            let (kind, row, margins) = self.parse_one(start)?;
            let Store { cells, tokens, .. } = &mut self.store;
            let line = &cells[start..];
            let says = |cell: &Cell| {
                cell.mark != Cell::BLANK
                    && (!cell.is_punctuation()
                        || cell.mark == Cell::KEY
                            && tokens.text.from(cell.at).first().is_some_and(u8::is_ascii_alphanumeric))
            };
            let blanks = || line.iter().filter(|cell| cell.mark == Cell::BLANK).count();
            if line.iter().any(says) || blanks() == 1 || blanks() > 1 && tokens.lexicon.has_many_blanks {
                (self.end, self.filled) = (tokens.offset(), cells.len() as u32);
                let (start, row) = (start as u32, row.start as u32..row.end as u32);
                make_room(&mut self.lines, 1)?;
                self.lines.push(TextLine { from, start, row, margins, is_apart, kind });
                break;
            }
            is_apart |= tokens.text.between(own, tokens.offset()).iter().all(|byte| b" \t,;\r\n".contains(byte));
            cells.truncate(start);
        }
        Ok(())
    }

    /// Parses one line as JSON, as a record of a table, or else as any text.
    fn parse_one(&mut self, start: usize) -> Result<(LineKind, Range<usize>, [u8; 2]), Fault> {
        let (from, store) = (self.store.tokens.offset(), &mut self.store);
        store.counts = [0; 3];
        // What follows JSON on its line may be the rest of a record, or of `[1][2][3]`.
        let is_json = !self.tables.has_tabs()
            && matches!(store.tokens.ahead()?.trim_ascii_start(), [b'[' | b'{', ..])
            && json::parse(store)?
            && store.tokens.ahead()?.iter().all(|byte| b" \t,".contains(byte));
        if !is_json {
            store.counts = [0; 3];
            store.cells.truncate(start);
            store.tokens.seek(from);
            if let Some(row) = self.tables.parse(store)? {
                return Ok((LineKind::Table, row..store.cells.len(), [0; 2]));
            }
        }
        let (margins, has_ended) = TextParser::new(store).parse(false)?;
        self.has_ended = has_ended;
        mark_running_number(&mut store.cells[start..], &store.tokens.text);
        enclose_lists(&mut store.cells, start);
        let row = row_of(&store.cells[start..], &store.tokens.text);
        Ok((if is_json { LineKind::Json } else { LineKind::Text }, start + row.start..start + row.end, margins))
    }
}

/// A first number with a full stop is a label, unless the next has one too, as in NumPy's `1. 2. 3.`.
fn mark_running_number(line: &mut [Cell], text: &Text) {
    let has_stop = |cell: &Cell| cell.number().is_some() && text.raw_word(cell.at).ends_with(b".");
    if let [first, rest @ ..] = line
        && has_stop(first)
        && !rest.iter().take(2).any(has_stop)
    {
        first.mark = Cell::KEY;
    }
}

/// Lists side by side may be the rows of one, as in `[1, 2], [3, 0]` and a table of HTML.
fn enclose_lists(cells: &mut Vec<Cell>, start: usize) {
    let mut rest = &cells[start..];
    while rest.first().is_some_and(|open| open.mark == Cell::OPEN) && item_length(rest) < cells.len() - start {
        rest = &rest[item_length(rest)..];
    }
    if rest.is_empty()
        && let Some(&open) = cells.get(start)
    {
        cells.insert(start, open);
        cells.push(Cell { mark: Cell::CLOSE, ..open });
    }
}

/// The part of a line that is a row: all of it, what follows a label with few digits, or what one pair of brackets holds.
fn row_of(line: &[Cell], text: &Text) -> Range<usize> {
    let digits = |cell: &Cell| if cell.is_punctuation() { 0 } else { text.digits(cell.at).div_ceil(2) };
    let bare = line.len() - line.iter().rev().take_while(|cell| cell.is_bare()).count();
    match &line[..bare] {
        [] => 0..line.len(),
        [before @ .., last] if last.mark == Cell::KEY && before.iter().map(digits).sum::<usize>() < 4 => {
            bare..line.len()
        }
        [open, inside @ .., _]
            if open.mark == Cell::OPEN && bare == line.len() && inside.iter().all(|cell| cell.is_bare()) =>
        {
            1..bare - 1
        }
        _ => 0..0,
    }
}
