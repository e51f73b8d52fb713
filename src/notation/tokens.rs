//! The one tokenizer: cells, words, strings, comments and punctuation. Spaces, decoration and markup end here.

use std::io::Read;

use memchr::memchr2;

use super::characters::{Class, classify, is_line_end, markup};
use super::{Cell, Fault, Lexicon, Offset, Remedy, Text, make_room, plain_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// With its mark. A word is a stranger.
    Cell(u32),
    Separator(char),
    /// With the bracket's first byte.
    Open(u8),
    Close,
    /// So many in a row.
    Slashes(u32),
    /// `:` or `=`, which follow a name.
    Colon,
    /// So many bytes between quotation marks.
    String(usize),
    /// So many bytes, after what opens it.
    Comment(usize),
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub at: Offset,
}

/// The most bytes that a tag or a name may take.
const LOOKAHEAD: usize = 200;

pub(super) struct Tokens<'a> {
    pub text: Text<'a>,
    pub lexicon: Lexicon,
    trusts_digits: bool,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(input: Box<dyn Read + 'a>, lexicon: Lexicon) -> Self {
        Self { text: Text::new(input), trusts_digits: lexicon.trusts_digits(), lexicon, next: 0 }
    }

    pub fn offset(&self) -> Offset {
        self.text.offset(self.next)
    }

    pub fn release(&mut self, offset: Offset) {
        self.next -= self.text.release(offset);
    }

    pub fn peek(&mut self) -> Result<Option<u8>, Fault> {
        self.text.byte(self.next)
    }

    /// Goes back or on to a place that is still kept.
    pub fn seek(&mut self, offset: Offset) {
        self.next = self.text.index(offset);
    }

    /// Goes on in another text, and returns the one that it leaves, with its place there.
    pub fn switch(&mut self, text: Text<'a>, at: Offset) -> (Text<'a>, Offset) {
        let left = self.offset();
        let text = std::mem::replace(&mut self.text, text);
        self.seek(at);
        (text, left)
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Token>, Fault> {
        let Some((mark, start, end)) = plain_number(&self.text.bytes, self.next).filter(|_| self.trusts_digits) else {
            return self.next_in_general();
        };
        self.next = end;
        Ok(Some(Token { kind: TokenKind::Cell(mark), at: self.text.offset(start) }))
    }

    /// Reads plain numbers, across lines, until there are `wanted` or something else comes.
    pub fn plain_numbers(&mut self, cells: &mut Vec<Cell>, wanted: usize) -> Result<(), Fault> {
        let (bytes, mut next) = (&self.text.bytes[..], self.next);
        make_room(cells, (wanted - cells.len()).min((bytes.len() - next) / 2))?;
        while cells.len() < wanted && self.trusts_digits {
            if let Some((mark, start, end)) = plain_number(bytes, next) {
                cells.push(Cell { mark, at: self.text.offset(start) });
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

    /// What is left of the line, or enough of it to tell what comes next.
    pub fn ahead(&mut self) -> Result<&[u8], Fault> {
        let (mut end, limit) = (self.next, self.next + LOOKAHEAD);
        while end < limit && self.text.byte(end)?.is_some_and(|byte| !is_line_end(byte)) {
            let buffered = &self.text.bytes[end..limit.min(self.text.bytes.len())];
            end += memchr2(b'\n', b'\r', buffered).unwrap_or(buffered.len());
        }
        Ok(&self.text.bytes[self.next..end])
    }

    /// Skips a comment, up to `*/` or else the end of the line.
    fn comment(&mut self, is_block: bool) -> Result<Token, Fault> {
        let start = self.next + usize::from(is_block);
        let mut end = start;
        loop {
            match self.text.byte(end)? {
                None if is_block => {
                    let fault = Fault::new(self.offset(), "this opens a comment that is never closed").fatal();
                    return Err(fault.advising("if `*` is the blank", &[Remedy::Blank(Some("*".into()))]));
                }
                Some(b'*') if is_block && self.text.byte(end + 1)? == Some(b'/') => break,
                Some(byte) if is_block || !is_line_end(byte) => end += 1,
                _ => break,
            }
        }
        self.next = end + 2 * usize::from(is_block);
        Ok(Token { kind: TokenKind::Comment(end - start), at: self.text.offset(start) })
    }

    /// The bytes of the line that come just before `index`, without the spaces at their end.
    fn behind(&self, index: usize) -> &[u8] {
        let near = &self.text.bytes[index.saturating_sub(LOOKAHEAD)..index];
        near.rsplit(|&byte| is_line_end(byte)).next().unwrap_or_default().trim_ascii_end()
    }

    /// Two slashes end a layer if they follow a cell, unless a word that is no label comes after them.
    fn slashes(&mut self, start: usize) -> Result<Token, Fault> {
        self.next = self.skip(self.next, Class::Slash, 0)?;
        let (count, at) = (self.next - start, self.text.offset(start));
        let is_star_blank = self.lexicon.names().any(|(name, _)| name.starts_with('*'));
        if count == 1 {
            let is_comment = self.text.byte(self.next)? == Some(b'*') && !is_star_blank;
            return if is_comment { self.comment(true) } else { Ok(Token { kind: TokenKind::Slashes(1), at }) };
        }
        let ahead = String::from_utf8_lossy(self.ahead()?).into_owned();
        let is_prose =
            |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic) && self.lexicon.mark(word).is_none();
        let has_prose = ahead.split([' ', ',', '/', '.']).any(is_prose)
            && (self.lexicon.declared.is_none() || ahead.starts_with(' '));
        let behind = self.behind(start);
        if behind.ends_with(b":") && !self.text.bytes[start - 1].is_ascii_whitespace() {
            // A web address is one word.
            while self.text.byte(self.next)?.is_some_and(|byte| !b" \t\r\n)]>,;|\"'".contains(&byte)) {
                self.next += 1;
            }
            return Ok(Token { kind: TokenKind::Cell(Cell::STRANGER), at });
        }
        let is_name = |name: &str| behind.ends_with(name.as_bytes());
        let follows_cell = behind.last().is_some_and(|byte| !b",;()[]{}=:".contains(byte));
        if (follows_cell || self.lexicon.names().any(|(name, _)| is_name(name))) && !has_prose {
            return Ok(Token { kind: TokenKind::Slashes(count as u32), at });
        }
        self.comment(false)
    }

    fn class_at(&mut self, index: usize) -> Result<Option<(Class, usize)>, Fault> {
        let rest_of_character = match self.text.byte(index)? {
            None => return Ok(None),
            Some(0) => {
                let cause = if self.text.bytes.starts_with(b"PK\x03\x04") {
                    "this is a zip file, such as a spreadsheet's workbook, and not text; save the sheet as CSV"
                } else {
                    "this is not text: it holds a NUL byte. If it is UTF-16, save it with a byte-order mark, or as UTF-8"
                };
                return Err(Fault::new(self.text.offset(index), cause).fatal());
            }
            Some(first) => first.leading_ones().saturating_sub(1).min(3),
        };
        self.text.byte(index + rest_of_character as usize)?;
        Ok(Some(classify(&self.text.bytes[index..])))
    }

    /// The first index from `index` on whose character is not of this class, or is the byte `stop`.
    fn skip(&mut self, mut index: usize, class: Class, stop: u8) -> Result<usize, Fault> {
        while let Some((found, length)) = self.class_at(index)?
            && found == class
            && self.text.bytes[index] != stop
        {
            index += length;
        }
        Ok(index)
    }

    fn next_in_general(&mut self) -> Result<Option<Token>, Fault> {
        while let Some(plain) = self.class_at(self.next)? {
            let (start, first) = (self.next, self.text.bytes[self.next]);
            let at = self.text.offset(start);
            if let Some(mark) = self.named_cell()? {
                return Ok(Some(Token { kind: TokenKind::Cell(mark), at }));
            }
            let marked = if matches!(first, 0x1b | b'<' | b'\\' | b'&') { markup(self.ahead()?) } else { None };
            let (class, length) = marked.unwrap_or(plain);
            self.next += length;
            let kind = match class {
                Class::Space => continue,
                Class::Separator(separator) => TokenKind::Separator(separator),
                Class::Letter | Class::Symbol => match self.word(start, class)? {
                    Some(mark) => TokenKind::Cell(mark),
                    None => continue,
                },
                Class::Quote => match self.quoted(start)? {
                    Some(token) => return Ok(Some(token)),
                    None => continue,
                },
                Class::Slash => return self.slashes(start).map(Some),
                // As in `Case #1`.
                Class::Hash
                    if matches!(self.behind(start), [.., one, two] if one.is_ascii_alphabetic() && two.is_ascii_alphabetic())
                        && self.text.byte(self.next)?.is_some_and(|byte| byte.is_ascii_digit()) =>
                {
                    continue;
                }
                Class::Hash => return self.comment(false).map(Some),
                Class::LineEnd => {
                    self.next += usize::from(first == b'\r' && self.text.byte(self.next)? == Some(b'\n'));
                    TokenKind::LineEnd
                }
                Class::Open => TokenKind::Open(first),
                Class::Close => TokenKind::Close,
                Class::Colon => TokenKind::Colon,
            };
            return Ok(Some(Token { kind, at }));
        }
        Ok(None)
    }

    /// Takes the user's own name for a blank or a hole, if it stands here as a whole word.
    fn named_cell(&mut self) -> Result<Option<u32>, Fault> {
        let first = self.text.bytes[self.next];
        if !self.lexicon.names().any(|(name, _)| name.as_bytes()[0] == first) {
            return Ok(None);
        }
        self.ahead()?;
        let rest = &self.text.bytes[self.next..];
        let is_whole = |name: &str| {
            let after = rest.strip_prefix(name.as_bytes());
            after.is_some_and(|after| after.is_empty() || classify(after).0 != Class::Letter)
        };
        let found = self.lexicon.names().find(|(name, _)| is_whole(name));
        self.next += found.map_or(0, |(name, _)| name.len());
        Ok(found.map(|(_, mark)| mark))
    }

    /// The mark of the run of letters or symbols at `start`, unless it is decoration.
    fn word(&mut self, start: usize, class: Class) -> Result<Option<u32>, Fault> {
        let first = self.text.bytes[start];
        let follows_cell =
            start > 0 && matches!(self.text.bytes[start - 1], b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.');
        if first == b'-' && follows_cell || class == Class::Symbol && first.is_ascii() {
            return Ok(None);
        }
        // A hyphen between two short cells separates them. Any other joins a word, such as a date.
        self.next = self.skip(self.next, class, b'-')?;
        if self.text.byte(self.next)? == Some(b'-') {
            let second = self.next + 1..self.skip(self.next + 1, class, b'-')?;
            let is_short_cell =
                |word: &[u8]| word.len() <= 3 && self.lexicon.mark(&String::from_utf8_lossy(word)).is_some();
            if !(is_short_cell(&self.text.bytes[start..self.next]) && is_short_cell(&self.text.bytes[second])) {
                self.next = self.skip(self.next, class, 0)?;
            }
        }
        self.refuse_map(start)?;
        let word = String::from_utf8_lossy(&self.text.bytes[start..self.next]);
        let is_text = word.contains(|c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER);
        let is_picture = class == Class::Symbol && word.contains(|c| c > '\u{259f}');
        let mark = self.lexicon.mark(&word).or_else(|| (is_text || is_picture).then(|| self.lexicon.declare(&word))?);
        Ok(mark.or(is_text.then_some(Cell::STRANGER)))
    }

    /// Refuses the word at `start` if it is dots between holes or the ends of its line, as in `..@...`. They would pass
    /// for decoration, and the holes that are left for a smaller board.
    fn refuse_map(&mut self, start: usize) -> Result<(), Fault> {
        if self.lexicon.hole.is_none() || !self.text.bytes[start..self.next].starts_with(b"..") {
            return Ok(());
        }
        self.ahead()?;
        let (bytes, hole) = (&self.text.bytes, self.lexicon.hole.as_deref().unwrap_or_default());
        let (before, after) = (&bytes[..start], &bytes[self.next..]);
        let word = String::from_utf8_lossy(&bytes[start..self.next]);
        let is_map = self.lexicon.known(&word).is_none()
            && word.split(hole).all(|dots| dots.bytes().all(|byte| byte == b'.'))
            && (before.ends_with(hole.as_bytes()) || before.last().is_none_or(|&byte| is_line_end(byte)))
            && (after.starts_with(hole.as_bytes()) || after.first().is_none_or(|&byte| is_line_end(byte)));
        if is_map {
            let cause = "this looks like a path-finding map, which has no tiles; write a board's cells with spaces \
                         between them";
            return Err(Fault::new(self.text.offset(start), cause).fatal());
        }
        Ok(())
    }

    /// The string that the mark at `start` opens. An apostrophe, a mark with no partner on its line, three marks
    /// together and Markdown's two backticks are decoration.
    fn quoted(&mut self, start: usize) -> Result<Option<Token>, Fault> {
        let (opening, inside) = (self.text.bytes[start], self.next);
        let more = self.ahead()?.iter().take(2).take_while(|&&byte| byte == opening && byte.is_ascii()).count();
        if more == 2 || more == 1 && opening == b'`' {
            self.next += more;
            return Ok(None);
        }
        if start > 0 && self.text.bytes[start - 1].is_ascii_alphanumeric() {
            return Ok(None);
        }
        let mut end = inside;
        loop {
            match self.class_at(end)? {
                None | Some((Class::LineEnd, _)) => return Ok(None),
                Some((Class::Quote, length))
                    if self.text.bytes[end] == opening && self.text.bytes[end - 1] != b'\\' =>
                {
                    self.next = end + length;
                    break;
                }
                Some((_, length)) => end += length,
            }
        }
        Ok(Some(Token { kind: TokenKind::String(end - inside), at: self.text.offset(inside) }))
    }
}
