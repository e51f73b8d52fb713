//! The rows that the layouts choose among, with lookahead.

mod cells;
mod sorting;

use super::{
    error::Fault,
    labels::{Blank, Cell},
    lines::Lines,
    make_room,
    text::{Offset, Text},
};
use crate::puzzle::Shape;

#[derive(Clone)]
pub(super) enum Content {
    /// Cells in a row: part of a grid, a flat board or a size, as the layout will decide.
    Cells,
    /// Cells with a shape of their own, from slashes, nesting or a game ID.
    Board(Shape),
    /// A line such as `3x4`.
    Size(Shape),
    /// A line with a word: a title, or a row with a slip in it.
    Words(Words),
    Malformed(Box<Fault>),
}

#[derive(Clone, Copy)]
pub(super) struct Words {
    pub first_word: Offset,
    /// The numbers and words on the line, with a date or a time counted once.
    pub width: u32,
    /// The cells before the first word.
    pub leading_cells: u8,
    pub mostly_numeric: bool,
    pub starts_with_digit: bool,
}

#[derive(Clone)]
pub(super) struct Row {
    pub content: Content,
    pub at: Offset,
    start: u32,
    end: u32,
    /// The separators before and after the cells. One of them may hide an empty cell.
    pub lead: u8,
    pub trail: u8,
    pub after_empty_line: bool,
}

impl Row {
    pub fn width(&self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn is_cells(&self) -> bool {
        matches!(self.content, Content::Cells)
    }
}

pub(super) struct Rows<'a> {
    lines: Lines<'a>,
    rows: Vec<Row>,
    cells: Vec<Cell>,
    /// The first row that has not been consumed. Callers count from here.
    first: usize,
    ended: bool,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, rows: Vec::new(), cells: Vec::new(), first: 0, ended: false }
    }

    pub fn text(&self) -> &Text<'a> {
        &self.lines.tokens.text
    }

    pub fn text_mut(&mut self) -> &mut Text<'a> {
        &mut self.lines.tokens.text
    }

    pub fn blank(&self) -> &Blank {
        &self.lines.tokens.blank
    }

    pub fn cells(&self, row: &Row) -> &[Cell] {
        &self.cells[row.start as usize..row.end as usize]
    }

    /// The row `ahead` rows on.
    pub fn get(&mut self, ahead: usize) -> Option<Row> {
        while self.first + ahead >= self.rows.len() && !self.ended {
            let (at, known) = (self.lines.offset(), self.rows.len());
            match self.lines.next().and_then(|line| line.map(|line| self.add_line(&line)).transpose()) {
                Ok(added) => self.ended = added.is_none(),
                // Kept as a row, so that looking ahead does not cost the boards before it their verdicts.
                Err(fault) => {
                    self.ended = fault.fatal;
                    // Text is released up to a row's place, so it must not lie before any cell of the same line.
                    let end_of = |row: &Row| self.cells(row).last().map_or(row.at, |cell| cell.at);
                    let at = self.rows[known..].last().map_or(at, end_of);
                    self.rows.push(self.row(Content::Malformed(Box::new(fault)), at, self.cells.len()));
                }
            }
        }
        self.rows.get(self.first + ahead).cloned()
    }

    pub fn consume(&mut self, rows: usize) {
        self.first += rows;
    }

    /// Consumes the first cells of the next row.
    pub fn consume_cells(&mut self, cells: usize) {
        let row = &mut self.rows[self.first];
        row.start += cells as u32;
        row.at = self.cells[row.start as usize].at;
    }

    /// Lets go of what has been consumed.
    pub fn release(&mut self) {
        let next = self.rows.get(self.first).map(|row| (row.at, row.start));
        let (offset, cells) = next.unwrap_or((self.lines.offset(), self.cells.len() as u32));
        self.lines.tokens.release(offset);
        // Moving the rest down must cost no more than reading what goes.
        if 2 * cells as usize >= self.cells.len() && 2 * self.first >= self.rows.len() {
            self.rows.drain(..std::mem::take(&mut self.first));
            self.cells.drain(..cells as usize);
            self.rows.iter_mut().for_each(|row| (row.start, row.end) = (row.start - cells, row.end - cells));
            self.rows.shrink_to(1 << 16);
            self.cells.shrink_to(1 << 20);
        }
    }

    fn row(&self, content: Content, at: Offset, start: usize) -> Row {
        Row {
            content,
            at,
            start: start as u32,
            end: self.cells.len() as u32,
            lead: 0,
            trail: 0,
            after_empty_line: false,
        }
    }

    fn push(&mut self, row: Row) -> Result<(), Fault> {
        make_room(&mut self.rows, 2)?;
        self.rows.push(row);
        Ok(())
    }
}
