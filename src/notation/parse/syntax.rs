//! Text that is neither JSON nor a table: cells, names, strings and brackets, as almost any language writes them.

use memchr::memmem;

use super::store::Store;
use crate::notation::{Cell, Fault, Offset, Text, Token, TokenKind};

/// Parses one line, or one string.
pub(super) struct TextParser<'s, 'a> {
    store: &'s mut Store<'a>,
    start: usize,
    /// The index and the byte of each bracket that is open, and the index of the last that has closed.
    open: Vec<(usize, u8)>,
    closed: usize,
    /// What has come since the last cell or bracket, which ends at `gap`.
    separators: u8,
    tabs: u8,
    gap: usize,
    /// Where the cells since the last separator start. A name reaches back no further.
    phrase: usize,
    /// The empty cells that lie between two tabs.
    between_tabs: Vec<usize>,
    /// The separators before the first cell.
    lead: u8,
}

impl<'s, 'a> TextParser<'s, 'a> {
    pub fn new(store: &'s mut Store<'a>) -> Self {
        let (start, (open, separators, tabs, between_tabs, lead)) = (store.cells.len(), Default::default());
        Self { store, start, open, closed: start, separators, tabs, gap: start, phrase: start, between_tabs, lead }
    }

    /// Returns the separators at either end of the line, and whether the text has ended.
    pub fn parse(mut self, is_string: bool) -> Result<([u8; 2], bool), Fault> {
        let has_ended = loop {
            let Some(Token { kind, at }) = self.store.tokens.next()? else { break true };
            match kind {
                TokenKind::Cell(mark) => self.value(at, |this| this.store.push(mark, at))?,
                TokenKind::String(length) => {
                    let text = self.store.tokens.text.from(at)[..length].to_vec();
                    self.value(at, |this| string(&text, at, length, this.store))?;
                }
                TokenKind::Separator('\t') => (self.tabs, self.phrase) = (self.tabs.saturating_add(1), self.len()),
                TokenKind::Separator(separator) => self.separate((separator == ';').then_some(Cell::SEMICOLON), at)?,
                TokenKind::Slashes(count) => self.separate(Some(Cell::BREAK + count.min(64)), at)?,
                TokenKind::Comment(length) => self.store.comments.push(at..at.wrapping_add(length as u32)),
                TokenKind::Open(bracket) => self.open(bracket, at)?,
                TokenKind::Close if !self.open.is_empty() => self.close(at)?,
                TokenKind::Close
                    if self.closed > self.start
                        || self.store.cells.get(self.start).is_some_and(|first| first.mark == Cell::OPEN) =>
                {
                    return Err(Fault::new(at, "this bracket closes nothing").fatal());
                }
                // A lone bracket ends a running number, as in `1)`.
                TokenKind::Colon | TokenKind::Close => self.key(at)?,
                TokenKind::LineEnd if self.is_cut_short()? => break false,
                TokenKind::LineEnd if !self.open.is_empty() => self.phrase = self.len(),
                TokenKind::LineEnd if !is_string => break false,
                TokenKind::LineEnd if self.store.cells.last().is_some_and(|last| last.is_punctuation()) => {}
                TokenKind::LineEnd => {
                    self.separators = 0;
                    self.separate(Some(Cell::BREAK + 1), at)?;
                }
            }
        };
        if let Some(&(open, _)) = self.open.last() {
            return Err(Fault::new(self.store.cells[open].at, "this bracket is never closed").fatal());
        }
        // Separators at the end are a margin, until the rows around show that one encloses a cell.
        while self.len() > self.gap && self.store.cells.pop_if(|last| last.level().is_none()).is_some() {}
        self.drop_aligning_tabs();
        self.settle_semicolons();
        Ok(([self.lead, self.gap_width()], has_ended))
    }

    fn len(&self) -> usize {
        self.store.cells.len()
    }

    /// Whether a flat list is open at the end of its line, and another starts the next. It is then ended as a spoilt
    /// row, so that one lost bracket does not cost the rest of the file.
    fn is_cut_short(&mut self) -> Result<bool, Fault> {
        let [(open, bracket)] = self.open[..] else { return Ok(false) };
        let is_flat = |cells: &[Cell]| !cells.is_empty() && cells.iter().rev().all(|cell| cell.is_bare());
        if open != self.start || self.store.tokens.peek()? != Some(bracket) || !is_flat(&self.store.cells[open + 1..]) {
            return Ok(false);
        }
        let at = self.store.cells.remove(open).at;
        self.store.cells.extend([Cell::STRANGER, Cell::BREAK + 1].map(|mark| Cell { mark, at }));
        (self.open, self.gap) = (Vec::new(), self.len());
        Ok(true)
    }

    /// Tabs count only where there is no other separator, since they also line things up.
    fn gap_width(&self) -> u8 {
        if self.separators > 0 { self.separators } else { self.tabs }
    }

    fn value(&mut self, at: Offset, push: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        if self.len() == self.start {
            self.lead = self.gap_width();
        } else if self.separators == 0 && self.open.is_empty() {
            for _ in 1..self.tabs {
                self.between_tabs.push(self.len());
                self.store.push(Cell::BLANK, at)?;
            }
        }
        push(self)?;
        (self.separators, self.tabs, self.gap) = (0, 0, self.len());
        Ok(())
    }

    /// Two separators enclose an empty cell.
    fn separate(&mut self, mark: Option<u32>, at: Offset) -> Result<(), Fault> {
        if self.len() > self.start {
            for mark in (self.separators > 0).then_some(Cell::BLANK).into_iter().chain(mark) {
                self.store.push(mark, at)?;
            }
        }
        (self.separators, self.phrase) = (self.separators.saturating_add(1), self.len());
        Ok(())
    }

    /// How many words end the phrase. Its last cell is one if it is a letter.
    fn words(&self) -> usize {
        let phrase = &self.store.cells[self.phrase.min(self.len())..];
        let is_word =
            |cell: &Cell| cell.is_stranger() || cell.mark >= Cell::WORD && self.store.tokens.lexicon.is_declaring;
        let letter = usize::from(phrase.last().is_some_and(|last| last.letter().is_some()));
        letter + phrase.iter().rev().skip(letter).take_while(|cell| is_word(cell)).count()
    }

    /// Makes one name of the last so many cells.
    fn name(&mut self, count: usize, mark: u32, at: Offset) -> Result<(), Fault> {
        let first = self.len() - count;
        let at = self.store.cells.get(first).map_or(at, |first| first.at);
        self.store.cells.truncate(first);
        self.store.push(mark, at)?;
        (self.separators, self.tabs, self.gap, self.phrase) = (0, 0, self.len(), self.len());
        Ok(())
    }

    /// A key is words, perhaps with a number after them, or one number that is too short to be a packed board.
    fn key(&mut self, at: Offset) -> Result<(), Fault> {
        let count = match (&self.store.cells[self.start..], &self.store.cells[self.phrase.min(self.len())..]) {
            ([.., last], _) if matches!(last.mark, Cell::KEY | Cell::CALLEE) => 1,
            (_, [.., last]) if last.is_punctuation() || self.store.tokens.text.digits(last.at) >= 8 => 0,
            (_, [.., word, last]) if word.is_stranger() && last.number().is_some() => 2,
            (_, [_]) => 1,
            _ => self.words(),
        };
        self.name(count, Cell::KEY, at)
    }

    fn open(&mut self, bracket: u8, at: Offset) -> Result<(), Fault> {
        let words = self.words();
        if words > 0 && bracket != b'<' {
            self.name(words, Cell::CALLEE, at)?;
        }
        // A cell of HTML adds nothing to its value, as round brackets do not.
        let is_cell = bracket == b'<' && !matches!(self.store.tokens.text.from(at), [_, _, b'r' | b'R', ..]);
        self.open.push((self.len(), if is_cell { b'(' } else { bracket }));
        self.store.push(Cell::OPEN, at)?;
        (self.separators, self.tabs, self.gap, self.phrase) = (1, 0, self.len(), self.len());
        Ok(())
    }

    fn close(&mut self, at: Offset) -> Result<(), Fault> {
        let (open, bracket) = self.open.pop().expect("one is open");
        if self.len() == open + 1 {
            self.store.push(Cell::BLANK, at)?;
        }
        self.settle_semicolons();
        self.store.push(Cell::CLOSE, at)?;
        let next = self.store.tokens.peek()?;
        let cells = &mut self.store.cells;
        let before = open.checked_sub(1).filter(|&before| before >= self.start).map(|before| cells[before].mark);
        let is_type = before == Some(Cell::KEY) && next.is_some_and(|next| next == b'[' || next.is_ascii_alphabetic());
        let is_single = cells.len() == open + 3;
        let wraps_list = cells[cells.len() - 2].mark == Cell::CLOSE
            && self.closed == open + 1 + usize::from(cells[open + 1].mark == Cell::CALLEE);
        if is_single && bracket == b'[' && (is_type || before == Some(Cell::CALLEE)) {
            // A subscript, as in `int a[3][3]` and `[][]int`.
            cells.truncate(open);
        } else if is_single && (bracket == b'(' || self.open.is_empty()) || wraps_list && bracket == b'(' {
            // As in `int64(1)`, `[1][2][3]` and `array([1, 2, 3, 0])`.
            cells.pop();
            cells.remove(open);
            self.closed -= usize::from(wraps_list);
        } else {
            self.closed = open;
        }
        (self.separators, self.tabs, self.gap, self.phrase) = (0, 0, self.len(), self.len());
        Ok(())
    }

    /// In the last run of cells, semicolons end rows if something else separates cells, and otherwise only separate.
    fn settle_semicolons(&mut self) {
        let cells = &mut self.store.cells;
        let start = cells.len() - cells[self.start..].iter().rev().take_while(|cell| cell.is_bare()).count();
        if cells[start..].iter().any(|cell| cell.mark == Cell::SEMICOLON) {
            let mut run = cells.split_off(start);
            run.pop_if(|last| last.mark == Cell::SEMICOLON);
            let end_rows = run.windows(2).any(|pair| !pair[0].is_punctuation() && !pair[1].is_punctuation());
            run.retain(|cell| end_rows || cell.mark != Cell::SEMICOLON);
            cells.extend(
                run.into_iter().map(|cell| {
                    if cell.mark == Cell::SEMICOLON { Cell { mark: Cell::BREAK + 1, ..cell } } else { cell }
                }),
            );
        }
    }

    /// Two tabs enclose the blank, unless the line has another, or more such gaps.
    fn drop_aligning_tabs(&mut self) {
        let Store { cells, tokens, .. } = self.store;
        let blanks = || cells[self.start..].iter().filter(|&&cell| tokens.lexicon.is_blank(cell)).count();
        if !self.between_tabs.is_empty() && !tokens.lexicon.has_many_blanks && blanks() > 1 {
            let line = (self.start..).zip(cells.split_off(self.start));
            let is_aligning =
                |index, cell: Cell| cell.mark == Cell::BLANK && self.between_tabs.binary_search(&index).is_ok();
            cells.extend(line.filter(|&(index, cell)| !is_aligning(index, cell)).map(|(_, cell)| cell));
        }
    }
}

/// Adds a string, which is `length` bytes at `at` before its escapes are decoded, as one cell or in brackets.
/// Whatever it holds, it spoils nothing outside it.
pub(super) fn string(decoded: &[u8], at: Offset, length: usize, store: &mut Store) -> Result<(), Fault> {
    let (text, first) =
        (decoded.trim_ascii(), at.wrapping_add((decoded.len() - decoded.trim_ascii_start().len()) as u32));
    let (word, lexicon) = (String::from_utf8_lossy(text), &mut store.tokens.lexicon);
    let mark = if text.is_empty() { Some(Cell::BLANK) } else { lexicon.mark(&word) };
    if let Some(mark) =
        mark.or_else(|| lexicon.declare(Some(&word).filter(|word| !word.contains([' ', ',', ';', '/']))?))
    {
        return store.push(mark, first);
    }
    let (start, comments, depth) = (store.cells.len(), store.comments.len(), store.counts[2]);
    store.push(Cell::OPEN, at)?;
    let (whole, left) = store.tokens.switch(Text::piece(text.into(), first), first);
    let is_parsed = TextParser::new(store).parse(true).is_ok();
    let (piece, _) = store.tokens.switch(whole, left);
    store.comments.truncate(comments);
    store.counts[2] = depth + 1;
    if !is_parsed || store.cells[start + 1..].iter().all(|cell| cell.is_punctuation()) {
        store.cells.truncate(start + 1);
        store.push(Cell::STRANGER, first)?;
        // A lost quotation mark can put a board in a string. A number stands for it, to be listed as unused.
        if let Some(digit) = store.tokens.text.from(at)[..length].iter().position(u8::is_ascii_digit) {
            store.push(Cell::HUGE, at.wrapping_add(digit as u32))?;
        }
    } else if decoded.len() != length {
        // Escapes have moved the words, so each is looked for again.
        let (raw, mut index) = (&store.tokens.text.from(at)[..length], 0);
        for cell in store.cells[start..].iter_mut().filter(|cell| !cell.is_punctuation() && cell.mark != Cell::BLANK) {
            let word = piece.raw_word(cell.at);
            let found = memmem::find(&raw[index..(index + word.len() + 64).min(length)], word);
            cell.at = at.wrapping_add((index + found.unwrap_or(0)) as u32);
            index += found.map_or(0, |found| found + word.len());
        }
    }
    store.push(Cell::CLOSE, at)?;
    // The quotation marks add nothing to one word or one list.
    let inside = &store.cells[start + 1..store.cells.len() - 1];
    let list = &inside[usize::from(inside[0].mark == Cell::CALLEE)..];
    if inside.len() == 1 || list[0].mark == Cell::OPEN && item_length(list) == list.len() {
        store.cells.pop();
        store.cells.remove(start);
    }
    Ok(())
}

/// The length of the list or the run of cells that these tokens start with.
pub(in crate::notation) fn item_length(tokens: &[Cell]) -> usize {
    if tokens.first().is_none_or(|first| first.mark != Cell::OPEN) {
        return tokens.iter().take_while(|token| token.is_bare() && token.mark != Cell::SEMICOLON).count();
    }
    let mut depth = 0;
    let is_last = |token: &Cell| {
        depth += i32::from(token.mark == Cell::OPEN) - i32::from(token.mark == Cell::CLOSE);
        depth == 0
    };
    tokens.iter().position(is_last).map_or(tokens.len(), |last| last + 1)
}
