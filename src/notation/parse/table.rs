//! Delimited tables, by `csv_core`. Almost any line is valid CSV, so a table starts only at a record with a board.

use std::{cmp::Reverse, ops::Range};

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{names::Role, store::Store, syntax};
use crate::notation::{Cell, CellView, Fault, Offset, Text, printable};
use crate::puzzle::Shape;

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// As many as a spreadsheet has. A longer line is a board.
const MOST_COLUMNS: usize = 16_384;

#[derive(Default)]
pub(super) struct Tables {
    /// One for each delimiter, since they are slow to build.
    parsers: [Option<Box<csv_core::Reader>>; 4],
    /// The delimiter of the table so far or of its header, and the fields of its last record.
    delimiter: Option<usize>,
    columns: usize,
    /// The names in the last line that could be a header.
    pub header: Vec<String>,
    /// One of them is a board's.
    names_board: bool,
}

/// The decoded fields, each with its bytes in the text.
type CsvRecord = Vec<(Vec<u8>, Range<usize>)>;

impl Tables {
    /// Parses a record, if one is next, as a key and a value for each column. Then it adds the record as a row, in
    /// which a list or a phrase is one stranger, and returns where that starts.
    pub fn parse(&mut self, store: &mut Store) -> Result<Option<usize>, Fault> {
        let (from, start) = (store.tokens.offset(), store.cells.len());
        let is_comment = matches!(store.tokens.ahead()?, [b'#', b' ', ..] | [b'/', b'/' | b'*', ..]);
        let mut records = self.split_all(from, &mut store.tokens.text)?;
        records.sort_by_key(|(delimiter, ..)| Some(*delimiter) != self.delimiter);
        for (delimiter, record, end) in records {
            let (row, largest) = add_fields(&record, store)?;
            let is_rule = record.iter().all(|(text, _)| text.iter().all(|byte| b" -:".contains(byte)));
            let is_same = Some(delimiter) == self.delimiter;
            // It goes on from the last record, and is not the header again.
            let is_due =
                is_same && self.columns == record.len() && names(&record).ne(self.header.iter().map(String::as_str));
            let is_named = is_same
                && self.header.len() == record.len()
                && (largest > 0 || self.is_below_header(&record, &row, DELIMITERS[delimiter], store));
            let is_record = is_named
                || is_due && largest > 0
                || !is_comment && (is_due || starts_table(&record, &row, largest, start, store));
            if is_record && !is_rule {
                (self.delimiter, self.columns) = (Some(delimiter), record.len());
                store.tokens.seek(end);
                store.cells.extend(&row);
                return Ok(Some(store.cells.len() - row.len()));
            }
            store.cells.truncate(start);
        }
        Ok(None)
    }

    /// Whether the line above is a header, though no field of this record holds a board: it names a column of boards,
    /// or the record quotes a delimiter, or has words beside a column for each tile.
    fn is_below_header(&self, record: &CsvRecord, row: &[Cell], delimiter: u8, store: &Store) -> bool {
        self.names_board
            || record.iter().any(|(text, _)| text.contains(&delimiter))
            || row.iter().any(|cell| cell.is_stranger()) && !store.runs(row).is_empty()
    }

    /// Whether tabs part the fields, which JSON would take for spaces.
    pub fn has_tabs(&self) -> bool {
        self.delimiter == Some(0)
    }

    /// Takes the line at `from` as the header, if it has a delimiter.
    pub fn take_header(&mut self, from: Offset, text: &mut Text) {
        if let Some((delimiter, record, _)) = self.split_all(from, text).unwrap_or_default().first() {
            (self.header, self.delimiter, self.columns) = (names(record).collect(), Some(*delimiter), 0);
            self.names_board =
                self.header.iter().any(|name| !name.contains(' ') && Role::of(name) == Some(Role::Board));
        }
    }

    /// The record at `from` under each delimiter that it has, and its end. The one with the most fields is first.
    fn split_all(&mut self, from: Offset, text: &mut Text) -> Result<Vec<(usize, CsvRecord, Offset)>, Fault> {
        let mut records = Vec::new();
        for delimiter in 0..DELIMITERS.len() {
            records.extend(self.split(delimiter, from, text)?.map(|(record, end)| (delimiter, record, end)));
        }
        records.sort_by_key(|(_, record, _)| Reverse(record.len()));
        Ok(records)
    }

    fn split(&mut self, delimiter: usize, from: Offset, text: &mut Text) -> Result<Option<(CsvRecord, Offset)>, Fault> {
        let mut next = text.index(from);
        let near = text.bytes[next..].iter().take(4096).take_while(|byte| !b"\r\n".contains(byte));
        // A quoted field may hold a line break.
        if !near.clone().any(|&byte| byte == DELIMITERS[delimiter]) && near.clone().next() != Some(&b'"') {
            return Ok(None);
        }
        let parser = self.parsers[delimiter]
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(DELIMITERS[delimiter]).build().into());
        parser.reset();
        let (mut record, mut field, mut start, mut buffer) = (Vec::new(), Vec::new(), next, [0; 256]);
        while record.len() < MOST_COLUMNS {
            text.byte(next)?;
            let (result, read, written) = parser.read_field(&text.bytes[next..], &mut buffer);
            field.extend(&buffer[..written]);
            next += read;
            let ReadFieldResult::Field { record_end } = result else {
                if result == ReadFieldResult::End { break } else { continue }
            };
            record.push((std::mem::take(&mut field), start..next - usize::from(read > 0)));
            start = next;
            if record_end {
                next += usize::from(text.bytes[next - 1] == b'\r' && text.byte(next)? == Some(b'\n'));
                return Ok((record.len() > 1).then(|| (record, text.offset(next))));
            }
        }
        Ok(None)
    }
}

/// Adds a key and a value for each field. Returns one cell for each, and the cells of the largest board among them.
fn add_fields(record: &CsvRecord, store: &mut Store) -> Result<(Vec<Cell>, usize), Fault> {
    let (mut row, mut largest) = (Vec::new(), 0);
    for (text, raw) in record {
        let quote = usize::from(raw.len() >= text.len() + 2);
        let (at, key) = (store.tokens.text.offset(raw.start + quote), store.cells.len());
        store.push(Cell::KEY, at)?;
        syntax::string(text, at, raw.len() - 2 * quote, store)?;
        let value = &store.cells[key + 1..];
        row.push(if let &[only] = value { only } else { Cell { mark: Cell::STRANGER, at } });
        // Code such as `rows = 2; board = [1, 2, 3, 0]` is no record, and `1230` is no sign of one.
        if text.len() <= 4 || quote == 0 && text.contains(&b'=') {
            continue;
        }
        let view = store.view(value);
        if (value.len() > 5 || view.cells.len() > 4) && is_whole_board(&view, store) {
            largest = largest.max(view.cells.len());
        }
    }
    Ok((row, largest))
}

/// Whether it is a board, sound or with a slip, and not a piece of one that a delimiter has cut.
fn is_whole_board(view: &CellView, store: &Store) -> bool {
    let Ok(shown) = &view.shown else { return false };
    let is_shaped = shown.is_some() || view.slips == 0 || Shape::square(view.cells.len()).is_some();
    is_shaped && !view.cells.iter().any(|cell| cell.is_stranger()) && store.is_board(view)
}

fn names(record: &CsvRecord) -> impl Iterator<Item = String> {
    record.iter().map(|(text, _)| printable(text[..text.len().min(100)].trim_ascii()))
}

/// Whether a record holds a board, of `largest` cells if that is in a field, and something else; and is not a list in
/// code or the rows of one board. A record of cells alone reads the same as any text.
fn starts_table(record: &CsvRecord, row: &[Cell], largest: usize, start: usize, store: &Store) -> bool {
    // As in `a = [9` and `start: 9`. Nor has a valid field a quotation mark, unless it starts with one.
    let opens_list = |(text, raw): &(Vec<u8>, Range<usize>)| {
        let count = |marks: &[u8]| text.iter().filter(|byte| marks.contains(byte)).count();
        let is_open = count(b"[({") > count(b"])}");
        let last = text.rsplit(|byte| b"[({\"':= ".contains(byte)).next().unwrap_or_default();
        raw.len() == text.len()
            && (text.contains(&b'"') || is_open && store.tokens.lexicon.mark(&String::from_utf8_lossy(last)).is_some())
    };
    let has_word = row.iter().any(|cell| cell.is_stranger());
    let is_one_field = row.iter().filter(|cell| cell.mark != Cell::BLANK).count() < 2;
    let is_labelled = largest == 0 && record[0].0.iter().any(|byte| b":=".contains(byte));
    if !has_word || is_one_field || is_labelled || record.iter().any(opens_list) {
        return false;
    }
    let cells = store.cells[start..].iter().copied().filter(|cell| !cell.is_punctuation() && !cell.is_stranger());
    let all = Vec::from_iter(cells);
    if largest > 0 {
        // In `1 2 3 0;4 5 6 7` the first row is a board too.
        let is_rows = all.len() == largest * record.len() && store.slips(&all[largest..2 * largest]) > 0;
        return !is_rows && !store.is_larger_board(&all, largest);
    }
    // A column for each tile, unless the other numbers are more tiles.
    let is_tiles = |run: &Range<usize>| run.len() > 4 && !row[run.clone()].iter().any(|cell| cell.is_stranger());
    let Some(run) = store.runs(row).into_iter().find(is_tiles) else { return false };
    all.len() == run.len() || store.slips(&all) > usize::from(all.len() > run.len() + 3)
}
