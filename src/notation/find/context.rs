//! What the titles, comments and other lines around a board say of it.

use super::record::{self, MOST_STATEMENTS};
use super::{candidate::Candidate, form::is_title};
use crate::notation::{LineKind, Lines, Role, Statement, in_prose};

/// A board's record may go on for so many lines below it.
const MOST_LINES_BELOW: usize = 16;

#[derive(Default)]
pub(super) struct Context {
    /// What the lines above the next board state, the nearest first, and what the last calls it.
    stated: Vec<Statement>,
    pub title: Option<Role>,
    /// What so many of the next lines state has gone to the board above them.
    pub claimed: usize,
}

impl Context {
    pub fn add_comment(&mut self, comment: &str) {
        self.stated.extend(in_prose(comment));
        self.stated.truncate(MOST_STATEMENTS);
    }

    /// Takes the first line, which has this text. Returns whether it gives sides and little else.
    pub fn add_title(&mut self, lines: &Lines, text: &str) -> bool {
        let mut stated = record::stated(lines, 0);
        let gives_side = stated.iter().any(Statement::is_firm) && lines.tokens(0).len() < 8;
        self.title = Role::of(text).filter(|_| lines.tokens(0).len() < 12);
        if self.claimed > 0 {
            self.claimed -= 1;
            return gives_side;
        }
        if lines.line(0).kind != LineKind::Json {
            stated.extend(in_prose(text));
        }
        self.stated.splice(..0, stated);
        self.stated.truncate(MOST_STATEMENTS);
        gives_side
    }

    /// Hands it all to the boards that take the lines up to `end`.
    pub fn give(&mut self, boards: &mut [Candidate], lines: &mut Lines, end: usize, is_first: bool) {
        let is_text = lines.line(0).kind == LineKind::Text;
        let is_named = !boards[0].name.is_empty() || self.title.is_some();
        let is_flat = matches!(boards[0].view.shown, Ok(None));
        self.claimed = 0;
        let below = if is_text && is_named && is_flat { self.stated_below(lines, end, is_first) } else { Vec::new() };
        let is_record = !is_text || lines.header(0).is_some();
        let (above, title) = (std::mem::take(&mut self.stated), self.title.take());
        for board in boards {
            board.has_own_sides = is_record && !board.stated.is_empty() || !below.is_empty();
            board.stated.extend(below.iter().chain(&above).cloned());
            board.role = title.filter(|_| matches!(board.role, None | Some(Role::Board))).or(board.role);
        }
    }

    /// What the short lines from `end` on state of a flat list above them, as in YAML and TOML. They are its own if its
    /// record ends after them. If another board follows them at once, they are that one's; but where nothing has been
    /// stated above any board, they may be either's, and only raise a question.
    fn stated_below(&mut self, lines: &mut Lines, end: usize, is_first: bool) -> Vec<Statement> {
        let is_short = |&index: &usize| lines.has(index) && lines.tokens(index).len() < 6 && is_title(lines, index);
        let last = end + (end..end + MOST_LINES_BELOW).take_while(is_short).count();
        let record_end = if is_first && !lines.has(last) {
            Some(last)
        } else {
            (end..=last).find(|&index| !lines.has(index) || lines.starts_record(index))
        };
        let below = Vec::from_iter((end..record_end.unwrap_or(last)).flat_map(|index| record::stated(lines, index)));
        if let Some(record_end) = record_end {
            self.claimed = if below.is_empty() { 0 } else { record_end - end };
            below
        } else if is_first && self.stated.is_empty() {
            Statement::as_numbers(&below)
        } else {
            Vec::new()
        }
    }
}
