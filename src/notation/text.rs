//! The input as UTF-8, kept from the start of the current board so that an error can quote it.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr_iter, memrchr2};

use super::characters::{is_line_end, width, word_length};
use super::{Fault, Offset, Place, ReadError, make_room};

const CHUNK: usize = 64 << 10;
/// The most text that one board, with its titles and comments, may take.
pub(super) const MAX_KEPT: usize = 384 << 20;
/// The most bytes quoted on either side of an error.
const CONTEXT: usize = 48;

pub(super) struct Text<'a> {
    source: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    pub bytes: Vec<u8>,
    /// The offset of `bytes[0]`.
    base: Offset,
    /// The first position that may be asked about, and a later one. Counting on from them keeps the cost linear.
    cursor: Cursor,
    counted: Cursor,
    ended: bool,
}

#[derive(Clone, Copy)]
struct Cursor {
    index: usize,
    line: u64,
    column: u64,
}

impl<'a> Text<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        let source = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input));
        Self { source, chunk: vec![0; CHUNK], ended: false, ..Self::piece(Vec::new(), 0) }
    }

    /// A piece of text whose first byte is at `base` in the input.
    pub fn piece(bytes: Vec<u8>, base: Offset) -> Self {
        let cursor = Cursor { index: 0, line: 1, column: 1 };
        Self { source: Box::new(io::empty()), chunk: Vec::new(), bytes, base, cursor, counted: cursor, ended: true }
    }

    /// All that has been read, if none of it has been dropped yet, and whether that is all that was at hand.
    pub fn so_far(&self) -> Option<(&[u8], bool)> {
        (self.base == 0).then_some((&self.bytes, self.ended || self.bytes.len() < CHUNK / 2))
    }

    pub fn offset(&self, index: usize) -> Offset {
        self.base.wrapping_add(index as Offset)
    }

    pub fn index(&self, offset: Offset) -> usize {
        offset.wrapping_sub(self.base) as usize
    }

    /// The byte at `index`, reading on if need be.
    #[inline]
    pub fn byte(&mut self, index: usize) -> Result<Option<u8>, Fault> {
        while index >= self.bytes.len() && !self.ended {
            self.read_more()?;
        }
        Ok(self.bytes.get(index).copied())
    }

    fn read_more(&mut self) -> Result<(), Fault> {
        if self.bytes.len() - self.cursor.index > MAX_KEPT {
            return Err(Fault::unplaced(format!("one board may take at most {} MiB of text", MAX_KEPT >> 20)).fatal());
        }
        match self.source.read(&mut self.chunk) {
            Ok(count) => {
                make_room(&mut self.bytes, count)?;
                self.bytes.extend_from_slice(&self.chunk[..count]);
                self.ended = count == 0;
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(Fault::unplaced(format!("cannot read the input: {error}")).fatal()),
        }
    }

    /// Promises that nothing before `offset` will be asked about again, and returns how many bytes went.
    pub fn release(&mut self, offset: Offset) -> usize {
        self.cursor = self.advanced(self.index(offset));
        self.counted = self.cursor;
        let dropped = self.cursor.index.saturating_sub(CONTEXT);
        // Moving the rest down must cost no more than reading what goes.
        if dropped < CHUNK.max(self.bytes.len() / 2) {
            return 0;
        }
        self.bytes.drain(..dropped);
        self.bytes.shrink_to(16 << 20);
        self.base = self.offset(dropped);
        self.cursor.index -= dropped;
        self.counted = self.cursor;
        dropped
    }

    /// Makes the lines of later places quicker to find. Earlier ones can still be asked about.
    pub fn count_lines_to(&mut self, offset: Offset) {
        self.counted = self.advanced(self.index(offset));
    }

    fn advanced(&self, index: usize) -> Cursor {
        let Cursor { index: start, mut line, mut column } =
            if index < self.counted.index { self.cursor } else { self.counted };
        let mut passed = &self.bytes[start..index];
        if let Some(last_end) = memrchr2(b'\n', b'\r', passed) {
            // A CR ends a line unless an LF follows.
            let lone_returns = memchr_iter(b'\r', passed).filter(|&at| passed.get(at + 1) != Some(&b'\n')).count();
            line += (bytecount::count(passed, b'\n') + lone_returns) as u64;
            (passed, column) = (&passed[last_end + 1..], 1);
        }
        Cursor { index, line, column: column + bytecount::num_chars(passed) as u64 }
    }

    /// The kept text from `offset` on.
    pub fn from(&self, offset: Offset) -> &[u8] {
        &self.bytes[self.index(offset)..]
    }

    /// Where the word at `offset` starts and ends across the screen.
    pub fn edges(&self, offset: Offset) -> [usize; 2] {
        let before = &self.bytes[..self.index(offset)];
        let left = width(&before[memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1)..]);
        [left, left + width(self.raw_word(offset))]
    }

    pub fn between(&self, start: Offset, end: Offset) -> &[u8] {
        self.bytes.get(self.index(start)..self.index(end)).unwrap_or_default()
    }

    pub fn line(&self, offset: Offset) -> u64 {
        self.advanced(self.index(offset)).line
    }

    /// The word or number at `offset`, whole.
    pub fn raw_word(&self, offset: Offset) -> &[u8] {
        let rest = self.from(offset);
        &rest[..word_length(rest)]
    }

    pub fn digits(&self, offset: Offset) -> usize {
        self.raw_word(offset).iter().filter(|byte| byte.is_ascii_digit()).count()
    }

    /// The word at `offset`, cut short and safe to print.
    pub fn word(&self, offset: Offset) -> String {
        let word = self.raw_word(offset);
        printable(&word[..word.len().min(24)]) + if word.len() > 24 { "..." } else { "" }
    }

    pub fn locate(&self, fault: Fault) -> ReadError {
        let Fault { cause, at, advice, severity } = fault;
        ReadError { cause, place: at.map(|at| self.place(at)), advice, severity }
    }

    fn place(&self, offset: Offset) -> Place {
        let index = self.index(offset);
        let Cursor { line, column, .. } = self.advanced(index);
        let word_end = index + self.raw_word(offset).len().min(CONTEXT);
        let before = self.bytes[index.saturating_sub(CONTEXT)..index].rsplit(|&byte| is_line_end(byte)).next();
        let after = self.bytes[word_end..].iter().take(CONTEXT).take_while(|&&byte| !is_line_end(byte));
        let (before, after): (_, Vec<u8>) = (before.unwrap_or_default(), after.copied().collect());
        let dots = |piece: &[u8]| if piece.len() == CONTEXT { "..." } else { "" };

        let mut excerpt = dots(before).to_owned() + &printable(before);
        let start = excerpt.len();
        excerpt += &printable(&self.bytes[index..word_end]);
        let span = start..excerpt.len();
        Place { line, column, excerpt: excerpt + &printable(&after) + dots(&after), span }
    }
}

/// Control characters could drive the terminal that shows the message.
pub(super) fn printable(bytes: &[u8]) -> String {
    let replace = |character: char| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    String::from_utf8_lossy(bytes).chars().map(replace).collect()
}
