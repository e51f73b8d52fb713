//! Lines sorted into rows of cells, boards that show their own shape, sizes and text, with lookahead.

use std::ops::Range;

use super::{
    error::Fault,
    labels::{Blank, Cell, is_whole},
    lines::{Line, Lines},
    lists, make_room,
    nesting::{Break, shape_of},
    text::{Offset, Text},
    tokens::{self, Gap, Kind, Token},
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
    shape_is_given: bool,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>, shape_is_given: bool) -> Self {
        Self { lines, rows: Vec::new(), cells: Vec::new(), first: 0, ended: false, shape_is_given }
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
                    let at = self.rows[known..].last().map_or(at, |row| row.at);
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

    fn add_line(&mut self, line: &Line) -> Result<(), Fault> {
        let (tokens, first_row) = (&line.tokens[..], self.rows.len());
        let is_bare = tokens.iter().all(|token| matches!(token.kind, Kind::Cell | Kind::Slashes));
        let lists = if is_bare { Vec::new() } else { lists::find(tokens, self.blank())? };
        if is_bare {
            self.add_cells(tokens, line.end, None)?;
        } else if lists.is_empty() {
            self.add_text(tokens, line.end)?;
        } else {
            self.check_surroundings(tokens, &lists)?;
            lists.into_iter().try_for_each(|list| self.add_list(&tokens[list]))?;
        }
        self.rows[first_row].after_empty_line = line.after_empty_line;
        Ok(())
    }

    /// Numbers beside a list are other columns or code. Refuses those that could change what the list means.
    fn check_surroundings(&self, line: &[Token], lists: &[Range<usize>]) -> Result<(), Fault> {
        let starts = [0].into_iter().chain(lists.iter().map(|list| list.end));
        let ends = lists.iter().map(|list| list.start).chain([line.len()]);
        let outside: Vec<Token> = starts.zip(ends).flat_map(|(start, end)| &line[start..end]).copied().collect();
        let numbers: Vec<Cell> = tokens::cells(&outside).collect();
        let has = |kind| tokens::count(&outside, kind) > 0;
        if numbers.len() > 2 && !has(Kind::Word) && !has(Kind::Quote) {
            return Err(Fault::new(numbers[0].at, "these numbers are outside the brackets"));
        }
        let list = &line[lists[0].clone()];
        if !self.shape_is_given
            && has(Kind::Open)
            && tokens::count(list, Kind::Open) <= 1
            && tokens::count(list, Kind::Slashes) == 0
        {
            let cells = tokens::count(list, Kind::Cell) as u64;
            let sides = |pair: &[Cell]| (u64::from(pair[0].label), u64::from(pair[1].label));
            if let Some(pair) = numbers
                .windows(2)
                .find(|pair| matches!(sides(pair), (a, b) if a != b && a.min(b) > 1 && a * b == cells))
            {
                let (a, b) = sides(pair);
                let cause = format!(
                    "the list is flat, and these numbers may be its sides; pass --shape {a}x{b} or --shape {b}x{a}, rows first"
                );
                return Err(Fault::new(pair[0].at, cause));
            }
        }
        Ok(())
    }

    fn add_list(&mut self, list: &[Token]) -> Result<(), Fault> {
        match list {
            [first, ..] if first.kind != Kind::Open && tokens::count(list, Kind::Colon) > 0 => {
                self.add_text(list, Gap::default())
            }
            _ if let Some(word) = list.iter().find(|token| token.kind == Kind::Word) => Err(self.not_a_tile(word.at)),
            [first, ..] if first.kind != Kind::Open => self.add_cells(list, Gap::default(), None),
            [_, inside @ .., close] if tokens::count(inside, Kind::Open) == 0 => {
                self.add_cells(inside, close.gap, None)
            }
            _ => self.add_nested(list),
        }
    }

    pub fn not_a_tile(&self, at: Offset) -> Fault {
        let word = self.text().word(at);
        let hint = match self.text().raw_word(at) {
            word if str::from_utf8(word).is_err() => "; the file is not UTF-8, so save it as that",
            word if word.len() <= 9 && !word.iter().any(u8::is_ascii_digit) => {
                "; if it is the blank, name it with --blank"
            }
            _ => "",
        };
        Fault::new(at, format!("`{word}` is not a tile{hint}"))
    }

    /// A line with no list, and something on it besides cells: a game ID, a named board, a size or a title.
    fn add_text(&mut self, line: &[Token], end: Gap) -> Result<(), Fault> {
        let (at, start) = (line[0].at, self.cells.len());
        let first_word = String::from_utf8_lossy(self.text().raw_word(at));
        let starts_with_digit = first_word.starts_with(|c: char| c.is_ascii_digit());
        let size = match first_word.parse::<Shape>() {
            Err(crate::PuzzleError::NotAShape) => None,
            size => Some(size.map_err(|error| Fault::shape(at, &error))),
        };
        let name_end = line.iter().rposition(|token| token.kind == Kind::Colon).map_or(0, |colon| colon + 1);
        let rest = &line[name_end..];
        let is_bare = rest.iter().all(|token| matches!(token.kind, Kind::Cell | Kind::Slashes));
        match size {
            Some(size) if line.len() == 1 => return self.push(self.row(Content::Size(size?), at, start)),
            Some(size) if name_end == 2 && rest.first().is_some_and(|token| token.kind == Kind::Cell) => {
                if let Some(word) = rest.iter().find(|token| token.kind != Kind::Cell) {
                    return Err(self.not_a_tile(word.at));
                }
                // A game ID gives the width first.
                let sides: Vec<usize> = size?.sides().iter().rev().copied().collect();
                return self.add_cells(rest, end, Shape::new(&sides).ok());
            }
            _ if is_bare && rest.len() >= 4 && is_whole(tokens::cells(rest), self.blank()) => {
                return self.add_cells(rest, end, None);
            }
            _ => {}
        }
        let odd = line.iter().find(|token| token.kind == Kind::Word);
        let odd = odd.or(line.iter().find(|token| !matches!(token.kind, Kind::Cell | Kind::Slashes)));
        let (cells, words) = (tokens::count(line, Kind::Cell), tokens::count(line, Kind::Word));
        let first_word = odd.map_or(at, |token| token.at);
        // So many numbers are a board with a slip in it, whatever its neighbours are like.
        if (words == 0 && cells > 0) || (cells >= 8 && cells > 2 * words) {
            return Err(self.not_a_tile(first_word));
        }
        let joined = line.windows(2).filter(|pair| pair[0].kind == Kind::Slashes && pair[1].kind == Kind::Cell).count();
        let width = (cells + words - joined) as u32;
        let words = Words { first_word, width, mostly_numeric: cells - joined > words, starts_with_digit };
        self.push(self.row(Content::Words(words), at, start))
    }

    /// Adds a token's cell, after the empty cells that its gap encloses.
    fn add_cell(&mut self, token: Token, empty_before: u8) -> Result<(), Fault> {
        make_room(&mut self.cells, 1 + usize::from(empty_before))?;
        self.cells.extend((0..empty_before).map(|_| Cell { label: Cell::BLANK, at: token.at }));
        self.cells.extend(token.cell());
        Ok(())
    }

    /// Cells, perhaps with slashes or semicolons between their rows.
    fn add_cells(&mut self, line: &[Token], end: Gap, shape: Option<Shape>) -> Result<(), Fault> {
        let (at, start) = (line[0].at, self.cells.len());
        let has_blank = tokens::cells(line).any(|cell| self.blank().is(cell));
        // Where every gap is a semicolon, they separate cells.
        let semicolons_end_rows = line[1..].iter().any(|token| !token.gap.semicolon);
        let tabs_align = has_blank || line[1..].iter().filter(|token| token.gap.separators > 1).count() > 1;
        let mut breaks: Vec<Break> = Vec::new();
        make_room(&mut self.cells, line.len())?;
        for (index, &token) in line.iter().enumerate() {
            let starts_row = index == 0 || line[index - 1].kind == Kind::Slashes;
            let (gap, is_slash) = (token.gap, token.kind == Kind::Slashes);
            if is_slash && starts_row {
                return Err(Fault::new(token.at, "there is no row before this slash"));
            }
            let level =
                if is_slash { token.label } else { (gap.semicolon && semicolons_end_rows && !starts_row).into() };
            let empty = match (index, is_slash || starts_row) {
                (0, _) => 0,
                (_, true) => u8::from(gap.visible && !gap.semicolon && !has_blank),
                _ if level > 0 && gap.separators > 1 && !has_blank => {
                    return Err(Fault::new(
                        token.at,
                        "an empty cell here could end one row or start the next; write the blank as 0",
                    ));
                }
                _ if level > 0 || (tabs_align && !gap.visible) => 0,
                _ => gap.separators.saturating_sub(1),
            };
            if is_slash {
                self.add_cell(token, empty)?;
            }
            if level > 0 {
                make_room(&mut breaks, 2)?;
                breaks.push(Break { cells: (self.cells.len() - start) as u32, level });
            }
            if !is_slash {
                self.add_cell(token, empty)?;
            }
        }
        let (lead, trail) = (line[0].gap.separators, end.separators);
        if let Some(axes) = breaks.iter().map(|end| end.level + 1).max() {
            // With no other blank, a comma at either end may enclose one.
            let first_width = breaks[0].cells as usize;
            let count = self.cells.len() - start;
            let last_width = count - breaks[breaks.len() - 1].cells as usize;
            if !has_blank && lead > 0 && first_width < last_width {
                self.cells.insert(start, Cell { label: Cell::BLANK, at });
                breaks.iter_mut().for_each(|end| end.cells += 1);
            } else if !has_blank && trail > 0 && (1..first_width).contains(&last_width) {
                self.cells.push(Cell { label: Cell::BLANK, at: line[line.len() - 1].at });
            }
            breaks.pop_if(|_| last_width == 0);
            breaks.push(Break { cells: (self.cells.len() - start) as u32, level: axes });
            let shape = shape_of(&self.cells[start..], &breaks, axes as usize)?;
            return self.push(self.row(Content::Board(shape), at, start));
        }
        let row = self.row(shape.clone().map_or(Content::Cells, Content::Board), at, start);
        if let Some(shape) = shape.filter(|shape| shape.cells() != row.width()) {
            return Err(Fault::new(
                at,
                format!("the game ID promises {} cells and holds {}", shape.cells(), row.width()),
            ));
        }
        self.push(Row { lead, trail, ..row })
    }

    /// Lists within lists. Each level of brackets is an axis.
    fn add_nested(&mut self, list: &[Token]) -> Result<(), Fault> {
        let start = self.cells.len();
        let axes = list.iter().take_while(|token| token.kind == Kind::Open).count();
        let (mut depth, mut breaks) = (0, Vec::<Break>::new());
        make_room(&mut self.cells, tokens::count(list, Kind::Cell))?;
        for (index, &token) in list.iter().enumerate() {
            let previous = index.checked_sub(1).map(|previous| list[previous].kind);
            match (token.kind, previous) {
                (Kind::Open, _) if depth < axes => depth += 1,
                (Kind::Cell, _) if depth == axes => {
                    let gap = token.gap;
                    let empty = gap.separators.saturating_sub((previous == Some(Kind::Cell)).into());
                    self.add_cell(token, if gap.visible { empty } else { 0 })?;
                }
                (Kind::Close, Some(Kind::Cell)) => {
                    depth -= 1;
                    make_room(&mut breaks, 1)?;
                    breaks.push(Break { cells: (self.cells.len() - start) as u32, level: 1 });
                }
                (Kind::Close, Some(Kind::Close)) => {
                    depth -= 1;
                    breaks.last_mut().expect("an inner list has closed").level += 1;
                }
                (Kind::Close, _) => return Err(Fault::new(token.at, "this list is empty")),
                (Kind::Open | Kind::Cell, _) => {
                    return Err(Fault::new(token.at, "this is not nested as deeply as the first tile"));
                }
                _ => return Err(self.not_a_tile(token.at)),
            }
        }
        let shape = shape_of(&self.cells[start..], &breaks, axes)?;
        self.push(self.row(Content::Board(shape), list[0].at, start))
    }
}
