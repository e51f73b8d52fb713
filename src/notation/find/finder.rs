//! Goes through the lines: it chooses and keeps a form, skips titles, and accounts for what it does not use.

use std::collections::VecDeque;

use super::board::{CellReader, Earlier};
use super::candidate::Candidate;
use super::form::{Division, Form, is_title};
use super::keys::{self, BoardKeys};
use super::{choice, context::Context, nearest, refusal, template::Template, unused::Unused, values};
use crate::notation::{Cell, Fault, Format, Layout, LineKind, Lines, ReadOptions, Role, Tokens, strict};
use crate::puzzle::Shape;

pub(in crate::notation) struct BoardFinder<'a> {
    pub lines: Lines<'a>,
    pub earlier: Earlier,
    pub unused: Unused,
    form: Option<Form>,
    keys: BoardKeys,
    template: Option<Template>,
    /// The boards of the lines at hand that are still to be read, and how many lines those are.
    waiting: VecDeque<Candidate>,
    end: usize,
    context: Context,
    /// Until a board comes, why the skipped line with the most digits was none, and how many it had.
    nearest_skipped: Option<(usize, Fault)>,
}

impl<'a> BoardFinder<'a> {
    pub fn new(tokens: Tokens<'a>, options: ReadOptions) -> Self {
        Self {
            lines: Lines::new(tokens, options),
            earlier: Earlier::default(),
            unused: Unused::default(),
            form: None,
            keys: BoardKeys::new(),
            template: None,
            waiting: VecDeque::new(),
            end: 0,
            context: Context::default(),
            nearest_skipped: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Layout>, Fault> {
        let store = &mut self.lines.store;
        let Some(board) = self.template.as_mut().and_then(|template| template.read(&store.options, &mut store.tokens))
        else {
            return self.next_with(strict::read);
        };
        self.earlier.count += 1;
        if let Some((_, line)) = &mut self.earlier.last {
            *line = board.line;
        }
        Ok(Some(board))
    }

    /// The next board, read the long way.
    pub fn next_with(&mut self, read: CellReader) -> Result<Option<Layout>, Fault> {
        self.template = None;
        loop {
            let (listed, is_first) = (self.unused.count, self.waiting.is_empty());
            let from = self.lines.store.tokens.offset();
            if is_first && !self.find()? {
                let skipped = self.nearest_skipped.take().filter(|_| self.earlier.count == 0);
                return skipped.map_or(Ok(None), |(_, fault)| Err(fault));
            }
            let board = self.waiting.pop_front().expect("one has been found");
            let result = self.read(&board, read);
            if self.waiting.is_empty() {
                let end = self.lines.end(self.end);
                self.lines.advance(self.end);
                if let Ok(Some(layout)) = &result {
                    let tokens = &mut self.lines.store.tokens;
                    if is_first && self.unused.count == listed && self.context.claimed == 0 {
                        self.template = Template::of(&board.view.cells, layout, [from, end], tokens);
                    }
                    // The text of a large board would otherwise stay in memory while the board is worked on.
                    tokens.release(end);
                }
            }
            if !matches!(result, Ok(None)) {
                return result;
            }
        }
    }

    /// `None` is for a list in code that has no shape, and another name than the `boards` above. It is some other table.
    fn read(&mut self, board: &Candidate, read: CellReader) -> Result<Option<Layout>, Fault> {
        let (at, is_code) = (board.view.cells[0].at, self.lines.line(0).kind == LineKind::Text);
        let has_other_name = self.earlier.role.is_some() && board.role.is_none() && !board.name.is_empty();
        self.lines.store.tokens.text.count_lines_to(at);
        match self.earlier.read(board, &self.lines, read) {
            Ok(layout) => Ok(Some(layout)),
            Err(_) if is_code && has_other_name && board.view.slips == 0 => {
                self.unused.line(at, &self.lines);
                self.earlier.role = Some(Role::Board);
                Ok(None)
            }
            Err(fault) => Err(refusal::advise(fault, board, &mut self.lines)),
        }
    }

    /// Skips titles, and finds the next boards. Returns whether there are any.
    fn find(&mut self) -> Result<bool, Fault> {
        while self.lines.has(0) {
            let is_found = self.choose();
            // What could not be parsed may be the rest of a grid. Below a title it gets another try, as a record.
            let is_open = |board: &Candidate| {
                board.rows.end > 1
                    || board.view.slips > 0
                    || matches!(board.view.shown, Ok(None)) && board.view.cells.len() < 9
            };
            let is_open = self.waiting.front().is_some_and(is_open);
            if self.lines.failure.is_some() && (is_found.is_err() || is_open) {
                break;
            } else if is_found.inspect_err(|_| self.lines.advance(1))? {
                return Ok(true);
            }
            self.skip();
        }
        self.heed_comments(usize::MAX);
        self.lines.failure.clone().map_or(Ok(false), Err)
    }

    /// Takes the boards that start at the first line, if any do: under the kept form or keys if it has them, or else
    /// under those that fit, or else under the nearest form.
    fn choose(&mut self) -> Result<bool, Fault> {
        let lines = &mut self.lines;
        let label = lines.label(0).filter(|_| !lines.row(0).is_empty()).map(|label| lines.name(label));
        let may_be_moves =
            self.context.title == Some(Role::Moves) && lines.tokens(0)[0].mark == Cell::OPEN && self.earlier.count > 0;
        if label.is_some_and(|label| Role::of(&label) == Some(Role::Moves)) {
            return Ok(false);
        }
        if let Some(form) = self.form.clone().filter(|form| form.resembles(lines, 0))
            && let Some(division) = form.divide(lines, 0)
        {
            let is_due = match &form {
                Form::Line(..) => division.slips() == 0 || !may_be_moves && lines.store.options.format != Format::Pair,
                // Rows that go on without repeating a tile make a taller board.
                Form::Grid([height, width], part) => {
                    division.slips() == 0 && part.height(lines, 0, *width, 0) <= *height
                }
                _ => division.slips() == 0,
            };
            if is_due {
                return Ok(self.take_rows(form, division));
            }
        }
        if self.take_values() {
            return Ok(true);
        }
        let is_words = choice::is_words(&self.lines) && !self.lines.is_table(0);
        let horizon = if is_words { 1 } else { choice::horizon(&mut self.lines) };
        // Past a limit, nothing more is tried.
        if let Some(fault) = self.lines.failure.as_ref().filter(|_| self.lines.store.cells.len() > Shape::MAX_CELLS) {
            return Err(fault.clone());
        }
        let mut form = choice::whole(&mut self.lines, horizon);
        if form.is_none() && !(self.earlier.count == 0 && choice::is_header(&mut self.lines)) {
            let keys = keys::choose(&mut self.lines)?;
            if !keys.is_empty() {
                self.keys = keys;
                return Ok(self.take_values());
            }
            form = choice::trimmed(&mut self.lines)?;
            if form.is_none() && !may_be_moves {
                form = nearest::form(&mut self.lines, self.form.as_ref(), horizon);
            }
        }
        let division = form.as_ref().and_then(|form| form.divide(&mut self.lines, 0));
        Ok(form.zip(division).is_some_and(|(form, division)| self.take_rows(form, division)))
    }

    /// Takes the values of the first line that are under the kept keys, and lists the others. Returns whether it has
    /// any.
    fn take_values(&mut self) -> bool {
        if self.keys.is_empty() {
            return false;
        }
        let (lines, mut unused) = (&self.lines, self.unused.clone());
        let gaps = values::each(lines, 0, &mut |value, view| {
            let is_due = keys::is_due(&self.keys, value, &view, lines);
            if is_due {
                self.waiting.push_back(Candidate::of_value(view, value));
            } else {
                unused.value(value, &view.cells, lines);
            }
            is_due
        });
        if self.waiting.is_empty() {
            return false;
        }
        self.unused = unused;
        for gap in gaps {
            self.unused.add(gap, None);
        }
        self.take_lines(1)
    }

    fn take_rows(&mut self, form: Form, Division { boards, rows }: Division) -> bool {
        let is_new = self.form.as_ref() != Some(&form);
        self.unused.rows(&mut self.lines, &form, rows.clone(), is_new);
        for view in boards {
            if view.slips == 0 || self.form.is_none() {
                self.form = Some(form.clone());
            }
            self.waiting.push_back(Candidate::of_rows(view, &form, rows.clone(), &self.lines));
        }
        self.take_lines(rows.end)
    }

    /// Gives the waiting boards, which take so many lines, what the text around them says.
    fn take_lines(&mut self, end: usize) -> bool {
        self.end = end;
        self.heed_comments(end);
        self.context.give(self.waiting.make_contiguous(), &mut self.lines, end, self.earlier.count == 0);
        true
    }

    /// Takes what the comments in so many lines state, and lists those that have a board's worth of numbers.
    fn heed_comments(&mut self, count: usize) {
        for (at, comment) in self.lines.comments(count) {
            if comment.bytes().filter(u8::is_ascii_digit).count() < 9 {
                self.context.add_comment(&comment);
            } else {
                self.unused.line(at, &self.lines);
                let cause = "the input holds no board: this starts a comment; remove it to have the numbers read";
                self.nearest_skipped = Some((8, Fault::new(at, cause).fatal()));
            }
        }
    }

    /// Takes what the first line says, and lists it unless it is plainly a title or gives only a side.
    fn skip(&mut self) {
        self.heed_comments(1);
        let (lines, text) = (&self.lines, self.lines.text(0));
        // A second header may parse as a record of the first.
        let is_below_header = lines.is_table(0) && lines.header(0).is_some() && Role::of(&text).is_none();
        let is_record = is_below_header || lines.line(0).kind == LineKind::Json;
        let gives_side = !is_below_header && self.context.add_title(lines, &text);
        if is_record && !gives_side {
            self.unused.line(lines.tokens(0)[0].at, lines);
        } else if !gives_side {
            self.unused.title(lines, 0, self.earlier.count + 1);
        }
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if self.earlier.count == 0 && self.nearest_skipped.as_ref().is_none_or(|(most, _)| digits > *most) {
            self.nearest_skipped = refusal::no_board(lines).map(|fault| (digits, fault));
        }
        if !is_record && (!lines.row(0).is_empty() || is_title(lines, 0)) {
            self.lines.take_header();
        }
        self.lines.advance(1);
    }
}
