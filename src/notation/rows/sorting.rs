//! What each line is: cells, lists, a game ID, a size or a title.

use std::ops::Range;

use super::{Content, Rows, Words};
use crate::{
    notation::{
        error::Fault,
        labels::{Cell, is_whole},
        lines::Line,
        lists,
        text::Offset,
        tokens::{self, Gap, Kind, Token},
    },
    puzzle::{PuzzleError, Shape},
};

impl Rows<'_> {
    pub(super) fn add_line(&mut self, line: &Line) -> Result<(), Fault> {
        let (tokens, first_row) = (&line.tokens[..], self.rows.len());
        let is_bare = tokens.iter().all(|token| matches!(token.kind, Kind::Cell | Kind::Slashes));
        let mut lists = if is_bare { Vec::new() } else { lists::find(tokens, self.blank())? };
        if lists.iter().any(|list| self.holds_board(tokens, list)) {
            lists.retain(|list| self.holds_board(tokens, list));
        }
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

    /// Whether a word is one of these, in any case.
    fn is_one_of(&self, token: &Token, words: &[&str]) -> bool {
        token.kind == Kind::Word
            && words.iter().any(|word| self.text().raw_word(token.at).eq_ignore_ascii_case(word.as_bytes()))
    }

    /// Moves can look like a board, but their key tells. Nor is the goal beside a deal another deal.
    fn holds_board(&self, line: &[Token], list: &Range<usize>) -> bool {
        let mut before = line[..list.start].iter().rev().skip_while(|token| token.kind == Kind::Quote);
        let key = before.next().filter(|token| token.kind == Kind::Colon).and(before.next());
        key.is_none_or(|key| {
            !(self.is_one_of(key, &["solution", "moves", "path"])
                || self.lines.lenient && self.is_one_of(key, &["goal"]))
        })
    }

    /// Numbers beside a list are other columns or code. Refuses those that could change what the list means.
    fn check_surroundings(&self, line: &[Token], lists: &[Range<usize>]) -> Result<(), Fault> {
        let starts = [0].into_iter().chain(lists.iter().map(|list| list.end));
        let ends = lists.iter().map(|list| list.start).chain([line.len()]);
        let pieces: Vec<&[Token]> = starts.zip(ends).map(|(start, end)| &line[start..end]).collect();
        let count = |kind| pieces.iter().map(|piece| tokens::count(piece, kind)).sum::<usize>();
        if count(Kind::Cell) > 2 && count(Kind::Word) + count(Kind::Quote) == 0 {
            let first = pieces.iter().find_map(|piece| tokens::cells(piece).next()).expect("they were counted");
            return Err(Fault::new(first.at, "these numbers are outside the brackets"));
        }
        let list = &line[lists[0].clone()];
        let is_flat = tokens::count(list, Kind::Open) <= 1 && tokens::count(list, Kind::Slashes) == 0;
        if !is_flat || self.lines.cells.is_some() || !is_whole(tokens::cells(list), self.blank()) {
            return Ok(());
        }
        let cells = tokens::count(list, Kind::Cell);
        match pieces.iter().find_map(|piece| self.stated_side(piece, cells)) {
            None => Ok(()),
            Some((at, side)) => {
                let other = cells / side;
                let shapes = format!("--shape {side}x{other} or --shape {other}x{side}");
                Err(Fault::new(at, format!("the list is flat, and this may give its sides; pass {shapes}, rows first")))
            }
        }
    }

    /// A side that the text beside a flat list seems to give it, if that makes it other than a square.
    fn stated_side(&self, piece: &[Token], cells: usize) -> Option<(Offset, usize)> {
        let numbers: Vec<Cell> = tokens::cells(piece).collect();
        let factors =
            numbers.windows(2).filter(|pair| u64::from(pair[0].label) * u64::from(pair[1].label) == cells as u64);
        let keyed =
            piece.windows(3).filter(|three| self.is_one_of(&three[0], &["rows", "cols", "columns", "width", "height"]));
        let numeric = factors.map(|pair| pair[0]).chain(keyed.filter_map(|three| three[2].cell()));
        let spelt = piece.iter().filter(|token| token.kind == Kind::Word).filter_map(|token| {
            let shape: Shape = self.text().word(token.at).parse().ok()?;
            (shape.cells() == cells).then(|| (token.at, shape.sides()[0]))
        });
        let mut sides = numeric.map(|cell| (cell.at, cell.label as usize)).chain(spelt);
        sides.find(|&(_, side)| (2..cells).contains(&side) && cells.is_multiple_of(side) && side * side != cells)
    }

    fn add_list(&mut self, list: &[Token]) -> Result<(), Fault> {
        match list {
            [first, ..] if first.kind != Kind::Open && tokens::count(list, Kind::Colon) > 0 => {
                self.add_text(list, Gap::default())
            }
            _ if let Some(word) = list.iter().find(|token| matches!(token.kind, Kind::Word | Kind::Quote)) => {
                Err(self.not_a_tile(word.at))
            }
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
            Err(PuzzleError::NotAShape) => None,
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
        let has_rows = starts_with_digit && tokens::count(line, Kind::Slashes) > 0;
        if (words == 0 && cells > 0) || (cells >= if has_rows { 4 } else { 8 } && cells > 2 * words) {
            return Err(self.not_a_tile(first_word));
        }
        let joined = line.windows(2).filter(|pair| pair[0].kind == Kind::Slashes && pair[1].kind == Kind::Cell).count();
        let width = (cells + words - joined) as u32;
        let leading_cells = line.iter().take_while(|token| token.kind == Kind::Cell).count() as u8;
        let words =
            Words { first_word, width, leading_cells, mostly_numeric: cells - joined > words, starts_with_digit };
        self.push(self.row(Content::Words(words), at, start))
    }
}
