//! The one tokenizer: numbers, blanks, words and punctuation. Spaces, separators and comments end here.

use std::io::Read;

use super::{
    error::Fault,
    labels::{Blank, Cell},
    make_room,
    text::{Offset, Text, is_line_end},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number or a blank.
    Cell,
    Word,
    Open,
    Close,
    /// A run of slashes. The label is its length.
    Slashes,
    /// `:` or `=`, which follow a name.
    Colon,
    /// A quotation mark that encloses more than one cell or word.
    Quote,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub label: u32,
    pub at: Offset,
    pub gap: Gap,
}

/// The separators before a token. Two or more enclose an empty cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub separators: u8,
    /// Some are not tabs, so they cannot be there only to line things up.
    pub visible: bool,
    pub semicolon: bool,
}

impl Token {
    pub fn cell(self) -> Option<Cell> {
        (self.kind == Kind::Cell).then_some(Cell { label: self.label, at: self.at })
    }

    pub fn number(self) -> Option<u32> {
        self.cell()?.number()
    }
}

pub(super) fn cells(tokens: &[Token]) -> impl Iterator<Item = Cell> + Clone {
    tokens.iter().filter_map(|token| token.cell())
}

pub(super) fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

const BLANKS: [&str; 8] = ["x", "X", "_", "__", ".", "-1", "null", "None"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    Separator(char),
    Comment,
    Quote,
    Punctuation(Kind),
    Letter,
}

/// What the character at the start of `bytes` is, and its length.
fn classify(bytes: &[u8]) -> (Class, usize) {
    let character = match bytes[0] {
        byte if byte.is_ascii() => Some(char::from(byte)),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()),
    };
    let Some(character) = character else { return (Class::Letter, 1) };
    let class = match character {
        '\n' | '\r' => Class::Punctuation(Kind::LineEnd),
        '\t' => Class::Separator('\t'),
        ',' | '，' | '、' | '|' | '│' => Class::Separator(','),
        ';' | '；' => Class::Separator(';'),
        '[' | '(' | '{' => Class::Punctuation(Kind::Open),
        ']' | ')' | '}' => Class::Punctuation(Kind::Close),
        '/' => Class::Punctuation(Kind::Slashes),
        ':' | '=' | '：' => Class::Punctuation(Kind::Colon),
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Class::Quote,
        '#' => Class::Comment,
        // A byte-order mark turns up mid-file when files are joined, and old editors end one with Ctrl-Z.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => Class::Space,
        _ if character.is_whitespace() => Class::Space,
        _ => Class::Letter,
    };
    (class, character.len_utf8())
}

/// The length of the word at the start of `bytes`, or of its first character if that is punctuation.
pub(super) fn word_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    while length < bytes.len() {
        match classify(&bytes[length..]) {
            (Class::Letter, step) => length += step,
            (_, step) if length == 0 && !is_line_end(bytes[0]) => return step,
            _ => break,
        }
    }
    length
}

pub(super) struct Tokens<'a> {
    pub text: Text<'a>,
    pub blank: Blank,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(input: Box<dyn Read + 'a>, blank: Option<&str>) -> Self {
        Self { text: Text::new(input), blank: Blank::new(blank), next: 0 }
    }

    pub fn offset(&self) -> Offset {
        self.text.offset(self.next)
    }

    pub fn release(&mut self, offset: Offset) {
        self.next -= self.text.release(offset);
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Token>, Fault> {
        match plain_number(&self.text.bytes, self.next) {
            Some((label, start, end)) => {
                self.next = end;
                Ok(Some(Token { kind: Kind::Cell, label, at: self.text.offset(start), gap: Gap::default() }))
            }
            None => self.next_in_general(),
        }
    }

    /// Reads plain numbers, across lines, until there are `wanted` or something else comes.
    pub fn plain_numbers(&mut self, cells: &mut Vec<Cell>, wanted: usize) -> Result<(), Fault> {
        let (bytes, mut next) = (&self.text.bytes[..], self.next);
        make_room(cells, (wanted - cells.len()).min((bytes.len() - next) / 2))?;
        while cells.len() < wanted {
            if let Some((label, start, end)) = plain_number(bytes, next) {
                cells.push(Cell { label, at: self.text.offset(start) });
                next = end;
            } else if bytes.get(next).is_some_and(u8::is_ascii_whitespace) {
                next += 1;
            } else {
                break;
            }
        }
        self.next = next;
        Ok(())
    }

    /// The byte that is `ahead` bytes past the latest token.
    pub fn peek_byte(&mut self, ahead: usize) -> Result<Option<u8>, Fault> {
        self.text.byte(self.next + ahead)
    }

    /// Skips a `/* */` comment, if the slash just read opens one.
    fn skip_block_comment(&mut self) -> Result<bool, Fault> {
        if self.peek_byte(0)? != Some(b'*') || matches!(&self.blank, Blank::Text(name) if name.starts_with('*')) {
            return Ok(false);
        }
        let mut end = 1;
        while (self.peek_byte(end)?, self.peek_byte(end + 1)?) != (Some(b'*'), Some(b'/')) {
            if self.peek_byte(end)?.is_none() {
                let cause = "this opens a comment that is never closed; if `*` is the blank, name it with --blank";
                return Err(Fault::new(self.offset(), cause).fatal());
            }
            end += 1;
        }
        self.next += end + 2;
        Ok(true)
    }

    /// Skips to the end of the line.
    pub fn skip_comment(&mut self) -> Result<(), Fault> {
        while self.text.byte(self.next)?.is_some_and(|byte| !is_line_end(byte)) {
            self.next += 1;
        }
        Ok(())
    }

    fn class_at(&mut self, index: usize) -> Result<Option<(Class, usize)>, Fault> {
        match self.text.byte(index)? {
            None => return Ok(None),
            Some(0) => {
                let cause = "this is not text: it holds a NUL byte. If it is UTF-16, save it with a byte-order mark, or as UTF-8";
                return Err(Fault::new(self.text.offset(index), cause).fatal());
            }
            // The rest of the character may not have been read yet.
            Some(0x80..) => drop(self.text.byte(index + 3)?),
            Some(_) => {}
        }
        Ok(Some(classify(&self.text.bytes[index..])))
    }

    /// The first index from `index` on whose character is not of this class.
    fn skip(&mut self, mut index: usize, class: Class) -> Result<usize, Fault> {
        while let Some((_, length)) = self.class_at(index)?.filter(|&(found, _)| found == class) {
            index += length;
        }
        Ok(index)
    }

    fn next_in_general(&mut self) -> Result<Option<Token>, Fault> {
        let mut gap = Gap::default();
        while let Some((class, length)) = self.class_at(self.next)? {
            let mut start = self.next;
            self.next += length;
            let (kind, label) = match class {
                _ if self.take_named_blank(start)? => (Kind::Cell, Cell::BLANK),
                Class::Space => continue,
                Class::Comment => {
                    self.skip_comment()?;
                    continue;
                }
                Class::Separator(separator) => {
                    gap.separators = gap.separators.saturating_add(1);
                    gap.visible |= separator != '\t';
                    gap.semicolon |= separator == ';';
                    continue;
                }
                Class::Letter => {
                    self.next = self.skip(start, Class::Letter)?;
                    self.word(start, self.next)
                }
                Class::Quote => self.quoted(&mut start)?,
                Class::Punctuation(Kind::Slashes) if self.skip_block_comment()? => continue,
                Class::Punctuation(Kind::Slashes) => {
                    self.next = self.skip(start, class)?;
                    (Kind::Slashes, (self.next - start) as u32)
                }
                Class::Punctuation(kind) => {
                    if self.text.bytes[start] == b'\r' && self.text.byte(self.next)? == Some(b'\n') {
                        self.next += 1;
                    }
                    (kind, 0)
                }
            };
            return Ok(Some(Token { kind, label, at: self.text.offset(start), gap }));
        }
        // Separators at the very end may enclose an empty cell, so they need a token to carry them.
        Ok((gap.separators > 0).then(|| Token { kind: Kind::LineEnd, label: 0, at: self.offset(), gap }))
    }

    /// The user's own blank may be punctuation, such as `#` or `[]`, so it is looked for before anything else.
    fn take_named_blank(&mut self, start: usize) -> Result<bool, Fault> {
        let Blank::Text(name) = &self.blank else { return Ok(false) };
        let end = start + name.len();
        for (index, byte) in (start..).zip(name.bytes()) {
            if self.text.byte(index)? != Some(byte) {
                return Ok(false);
            }
        }
        let found = self.skip(end, Class::Letter)? == end;
        if found {
            self.next = end;
        }
        Ok(found)
    }

    /// Quotation marks round one word, or round nothing, make one token with it.
    fn quoted(&mut self, start: &mut usize) -> Result<(Kind, u32), Fault> {
        let word_start = self.skip(self.next, Class::Space)?;
        let word_end = self.skip(word_start, Class::Letter)?;
        let closing = self.skip(word_end, Class::Space)?;
        let Some((Class::Quote, length)) = self.class_at(closing)? else { return Ok((Kind::Quote, 0)) };
        self.next = closing + length;
        if word_start == word_end {
            return Ok((Kind::Cell, Cell::BLANK));
        }
        *start = word_start;
        Ok(self.word(word_start, word_end))
    }

    fn word(&self, start: usize, end: usize) -> (Kind, u32) {
        let word = str::from_utf8(&self.text.bytes[start..end]).unwrap_or_default();
        if BLANKS.contains(&word) || matches!(&self.blank, Blank::Text(name) if name == word) {
            return (Kind::Cell, Cell::BLANK);
        }
        let narrow = |wide: char| char::from_digit(u32::from(wide).wrapping_sub('０'.into()), 10).unwrap_or(wide);
        let word: String = word.chars().take(64).map(narrow).collect();
        // Spreadsheets and NumPy write whole numbers as `3.0`, `3.` or `3.0e+00`.
        match word.parse::<f64>() {
            Ok(number) if word.as_bytes()[0].is_ascii_digit() && number.fract() == 0.0 && word.len() < 64 => {
                (Kind::Cell, (number as u32).min(Cell::HUGE))
            }
            Ok(-1.0) => (Kind::Cell, Cell::BLANK),
            _ => (Kind::Word, 0),
        }
    }
}

/// The fast path: at most one space, then up to seven digits that white space or a comma ends. Returns the
/// number and where it starts and ends. All eight bytes are handled as one word, with no branch on the length.
#[inline(always)]
fn plain_number(bytes: &[u8], index: usize) -> Option<(u32, usize, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut start = index;
    if *bytes.get(index)? == b' ' {
        start += 1;
    }
    let word = u64::from_le_bytes(*bytes.get(start..)?.first_chunk()?);
    let digits = word ^ (EACH * u64::from(b'0'));
    // Adding 0x76 sets the top bit of a byte that is over 9.
    let not_digits = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let length = not_digits.trailing_zeros() / 8;
    if !(1..8).contains(&length) || !matches!((word >> (8 * length)) as u8, b' ' | b'\n' | b'\r' | b'\t' | b',') {
        return None;
    }
    // Join neighbouring digits, then pairs, then fours.
    let digits = digits << (64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let number = (fours & 0xFFFF) * 10_000 + (fours >> 32);
    Some((number as u32, start, start + length as usize))
}
