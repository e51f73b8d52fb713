//! Tokens gathered into lines, without their running numbers. A line goes on while a bracket is open.

use super::{
    error::Fault,
    labels::{Blank, Cell, is_whole},
    make_room,
    text::Offset,
    tokens::{self, Gap, Kind, Token, Tokens},
};
use crate::puzzle::{PuzzleError, Shape};

/// The deepest that brackets may nest: every axis, and some code around them.
const MAX_DEPTH: usize = 64;
/// The most tokens on one line: the largest board as a nested list of short rows.
const MAX_TOKENS: usize = 2 * Shape::MAX_CELLS + MAX_DEPTH;

pub(super) struct Line {
    /// Never empty.
    pub tokens: Vec<Token>,
    /// The separators after the last token.
    pub end: Gap,
    pub after_empty_line: bool,
}

enum Numbering {
    Undecided,
    Absent,
    Expects(u32),
}

pub(super) struct Lines<'a> {
    pub tokens: Tokens<'a>,
    ahead: Option<Result<Option<Line>, Fault>>,
    /// Where the line ahead starts.
    ahead_at: Offset,
    numbering: Numbering,
    /// The cells of a board, if the user gave the shape.
    pub cells: Option<usize>,
    pub lenient: bool,
    /// Whether the latest list ended on the line where it began.
    lists_are_lines: bool,
}

impl<'a> Lines<'a> {
    pub fn new(tokens: Tokens<'a>, cells: Option<usize>, lenient: bool) -> Self {
        Self {
            tokens,
            ahead: None,
            ahead_at: 0,
            numbering: Numbering::Undecided,
            cells,
            lenient,
            lists_are_lines: false,
        }
    }

    /// Where the text that has not been handed out begins.
    pub fn offset(&self) -> Offset {
        if self.ahead.is_some() { self.ahead_at } else { self.tokens.offset() }
    }

    pub fn next(&mut self) -> Result<Option<Line>, Fault> {
        let Some(mut line) = self.ahead.take().unwrap_or_else(|| self.read())? else { return Ok(None) };
        self.strip_running_number(&mut line)?;
        if line.tokens.len() <= 4 || line.tokens.len() <= 9 && line.tokens[1].kind == Kind::Slashes {
            self.unpack(&mut line);
        }
        Ok(Some(line))
    }

    fn peek(&mut self) -> Option<&[Token]> {
        if self.ahead.is_none() {
            self.ahead_at = self.tokens.offset();
            self.ahead = Some(self.read());
        }
        Some(&self.ahead.as_ref()?.as_ref().ok()?.as_ref()?.tokens)
    }

    fn read(&mut self) -> Result<Option<Line>, Fault> {
        let mut line = Line { tokens: Vec::with_capacity(32), end: Gap::default(), after_empty_line: false };
        let (mut open, mut cells, mut wraps) = (Vec::new(), 0, false);
        while let Some(token) = self.tokens.next()? {
            match token.kind {
                Kind::Cell => cells += 1,
                Kind::Open => open.push(token.at),
                Kind::Close if open.pop().is_some() && open.is_empty() => self.lists_are_lines = !wraps && cells >= 4,
                // Among many one-line lists, one that was cut short must not swallow the rest.
                Kind::LineEnd if !open.is_empty() && self.lenient && self.is_cut_short(&line.tokens)? => break,
                Kind::LineEnd if !open.is_empty() => {
                    wraps = true;
                    continue;
                }
                Kind::LineEnd if self.is_decoration(&line.tokens) => {
                    line.after_empty_line |= line.tokens.is_empty();
                    line.tokens.clear();
                    continue;
                }
                Kind::LineEnd => return Ok(Some(Line { end: token.gap, ..line })),
                Kind::Slashes if token.label == 2 && self.starts_comment(&line.tokens, token, !open.is_empty())? => {
                    self.tokens.skip_comment()?;
                    continue;
                }
                _ => {}
            }
            if cells > Shape::MAX_CELLS || line.tokens.len() > MAX_TOKENS {
                return Err(Fault::shape(token.at, &PuzzleError::TooManyCells));
            }
            if open.len() > MAX_DEPTH {
                return Err(Fault::new(token.at, format!("brackets may nest at most {MAX_DEPTH} deep")).fatal());
            }
            make_room(&mut line.tokens, 1)?;
            line.tokens.push(token);
            if token.kind == Kind::Close {
                self.unwrap_numpy_scalar(&mut line.tokens);
            }
        }
        match open.last() {
            Some(&at) => Err(Fault::new(at, "this bracket is never closed")),
            None => Ok((!self.is_decoration(&line.tokens)).then_some(line)),
        }
    }

    /// Whether the line is empty, or only a table's rule or a code fence.
    fn is_decoration(&self, tokens: &[Token]) -> bool {
        let is_rule = |word: &[u8]| {
            String::from_utf8_lossy(word).chars().all(|c| matches!(c, '-' | '+' | '\u{2500}'..='\u{257f}'))
        };
        let is_fence = || {
            tokens
                .first()
                .is_some_and(|first| self.tokens.text.bytes[self.tokens.text.index(first.at)..].starts_with(b"```"))
        };
        let decorates = |token: &Token| {
            token.kind == Kind::Colon || token.kind == Kind::Word && is_rule(self.tokens.text.raw_word(token.at))
        };
        tokens.iter().all(decorates) || tokens.len() <= 3 && is_fence()
    }

    /// NumPy prints the items of a list as `np.int64(3)`.
    fn unwrap_numpy_scalar(&self, tokens: &mut Vec<Token>) {
        if let [.., name, open, value, _] = tokens[..]
            && (name.kind, open.kind, value.kind) == (Kind::Word, Kind::Open, Kind::Cell)
            && self.tokens.text.raw_word(name.at).starts_with(b"np.")
        {
            tokens.truncate(tokens.len() - 4);
            tokens.push(Token { gap: name.gap, ..value });
        }
    }

    fn strip_running_number(&mut self, line: &mut Line) -> Result<(), Fault> {
        let (first, has_words) = (line.tokens[0], || tokens::count(&line.tokens, Kind::Word) > 0);
        let is_undecided = matches!(self.numbering, Numbering::Undecided);
        let Some(number) = first.number().filter(|_| line.tokens.len() > 2) else {
            // A row that starts with its blank has no number, so neither have the rest.
            let is_row = || line.tokens.len() > 1 && line.tokens.iter().all(|token| token.kind == Kind::Cell);
            if is_undecided && first.number().is_none() && is_row() {
                self.numbering = Numbering::Absent;
            }
            return Ok(());
        };
        if is_undecided && !has_words() {
            self.numbering = Numbering::Absent;
            // Two bare tiles are a board only if the user says so.
            let least = if self.cells == Some(2) { 3 } else { 4 };
            let leads_board =
                |tokens: &[Token], blank: &Blank| tokens.len() >= least && is_whole(tokens::cells(&tokens[1..]), blank);
            if leads_board(&line.tokens, &self.tokens.blank)
                && self.peek().is_some_and(|next| next[0].number() == Some(number + 1))
                && matches!(&self.ahead, Some(Ok(Some(next))) if leads_board(&next.tokens, &self.tokens.blank))
            {
                self.numbering = Numbering::Expects(number);
            }
        }
        if let Numbering::Expects(expected) = self.numbering {
            self.numbering = Numbering::Expects(number.saturating_add(1));
            if number != expected {
                let cause = format!("the lines are numbered, so this one should start with {expected}");
                return Err(Fault::new(first.at, cause));
            }
            let punctuation = matches!(line.tokens[1].kind, Kind::Colon | Kind::Close);
            line.tokens.drain(..=usize::from(punctuation));
            line.tokens[0].gap.separators = line.tokens[0].gap.separators.saturating_sub(1);
        }
        Ok(())
    }

    /// Whether a list that is open at the end of its line will never be closed.
    fn is_cut_short(&mut self, line: &[Token]) -> Result<bool, Fault> {
        let ends_in_cell = line.last().is_some_and(|last| last.kind == Kind::Cell);
        Ok(self.lists_are_lines || ends_in_cell && matches!(self.tokens.peek_byte(0)?, Some(b'[' | b'(' | b'{')))
    }

    /// Whether `//` starts a comment, as in C, rather than a layer.
    fn starts_comment(&mut self, line: &[Token], slashes: Token, in_brackets: bool) -> Result<bool, Fault> {
        let Some(previous) = line.last() else { return Ok(true) };
        let is_word_next = self.tokens.peek_byte(0)? == Some(b' ')
            && self.tokens.peek_byte(1)?.is_some_and(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(&byte));
        Ok(previous.kind == Kind::Close
            || in_brackets && (previous.kind != Kind::Cell || slashes.gap.visible)
            || is_word_next && line.iter().rev().take(1 << 16).all(|token| token.kind != Kind::Slashes))
    }

    /// A word's characters as one tile each, if they can be.
    fn spread(&self, token: Token) -> Option<Vec<Token>> {
        let is_blank = |byte: u8| {
            b"xX_.".contains(&byte) || matches!(&self.tokens.blank, Blank::Text(name) if name.as_bytes() == [byte])
        };
        let word = Some(self.tokens.text.raw_word(token.at))
            .filter(|word| word.len() <= 10 && matches!(token.kind, Kind::Cell | Kind::Word))?;
        let tiles = (0..).zip(word).map(|(step, &byte)| {
            let label = char::from(byte).to_digit(10).or(is_blank(byte).then_some(Cell::BLANK))?;
            Some(Token { kind: Kind::Cell, label, at: token.at.wrapping_add(step), gap: Gap::default() })
        });
        tiles.collect()
    }

    /// Spreads out a board of one character a tile: `12345678x` or `123/456/780`. Beside other columns it must be 3x3.
    fn unpack(&mut self, line: &mut Line) {
        let is_alone = line.tokens.len() == 1;
        let has_rows =
            line.tokens.len() > 2 && line.tokens.iter().skip(1).step_by(2).all(|token| token.kind == Kind::Slashes);
        let spread = if has_rows {
            let rows = line
                .tokens
                .iter()
                .map(|&token| if token.kind == Kind::Slashes { Some(vec![token]) } else { self.spread(token) });
            rows.collect::<Option<Vec<_>>>().map(|rows| rows.concat())
        } else {
            let has_length = |tiles: &Vec<Token>| {
                (tiles.len() == 9 || is_alone && tiles.len() >= 4)
                    && self.cells.is_none_or(|cells| cells == tiles.len())
            };
            line.tokens.iter().filter_map(|&token| self.spread(token)).find(has_length)
        };
        let Some(spread) = spread else { return };
        // Nine digits are too many for a size. Four could be one, and then a row of that width follows.
        let is_board = (is_alone && spread.len() == 9) || is_whole(tokens::cells(&spread), &self.tokens.blank);
        if is_board && !(is_alone && spread.len() == 4 && self.peek().is_some_and(|next| next.len() > 1000)) {
            (line.tokens, line.end) = (spread, Gap::default());
        }
    }
}
