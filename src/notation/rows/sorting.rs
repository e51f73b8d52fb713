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
        if (words == 0 && cells > 0) || (cells >= 8 && cells > 2 * words) {
            return Err(self.not_a_tile(first_word));
        }
        let joined = line.windows(2).filter(|pair| pair[0].kind == Kind::Slashes && pair[1].kind == Kind::Cell).count();
        let width = (cells + words - joined) as u32;
        let words = Words { first_word, width, mostly_numeric: cells - joined > words, starts_with_digit };
        self.push(self.row(Content::Words(words), at, start))
    }
}
