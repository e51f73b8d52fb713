//! What is wrong with the input, and where.

use std::{collections::TryReserveError, fmt, ops::Range};

use super::{Advice, Remedy};
use crate::puzzle::PuzzleError;

/// A position in the input, modulo 2^32. Only positions that are still kept are ever compared.
pub(super) type Offset = u32;

/// Input that cannot be read as boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong, in the input's own terms.
    pub cause: String,
    /// Where, if one place is to blame.
    pub place: Option<Place>,
    /// Ways on, the likeliest first.
    pub advice: Vec<Advice>,
    pub(super) severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Severity {
    /// A board of a known shape has the wrong tiles.
    WrongTiles,
    /// One row has a cell too few.
    ShortRow,
    /// Some other text is no board.
    Unread,
    /// Nothing more can be read.
    Fatal,
}

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
    /// A short piece of the line, safe to print.
    pub excerpt: String,
    /// The bytes of the excerpt that are to blame.
    pub span: Range<usize>,
}

impl ReadError {
    pub(super) fn unplaced(cause: &str) -> Self {
        Self { cause: cause.into(), place: None, advice: Vec::new(), severity: Severity::Unread }
    }

    /// Whether the input as a whole cannot be read any further, rather than one board being malformed.
    pub(crate) fn is_fatal(&self) -> bool {
        self.severity == Severity::Fatal
    }

    /// Whether this is surely a board, in known labels, and only its tiles are wrong.
    pub(crate) fn is_wrong_tiles(&self) -> bool {
        self.severity == Severity::WrongTiles
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

/// An error whose place has not been looked up yet.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub cause: String,
    pub at: Option<Offset>,
    /// Not yet tried.
    pub advice: Vec<Advice>,
    pub severity: Severity,
}

impl Fault {
    pub fn new(at: Offset, cause: impl Into<String>) -> Self {
        Self { at: Some(at), ..Self::unplaced(cause) }
    }

    pub fn unplaced(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), at: None, advice: Vec::new(), severity: Severity::Unread }
    }

    /// A shape that cannot be. Past a limit nothing more is read.
    pub fn shape(at: Offset, error: &PuzzleError) -> Self {
        let fault = Self::new(at, error.to_string());
        if *error == PuzzleError::EmptySide { fault } else { fault.fatal() }
    }

    pub fn fatal(self) -> Self {
        Self { severity: Severity::Fatal, ..self }
    }

    pub fn is_fatal(&self) -> bool {
        self.severity == Severity::Fatal
    }

    pub fn advising(mut self, when: &str, remedies: &[Remedy]) -> Self {
        self.advice.push(Advice::new(when, remedies));
        self
    }
}

/// Makes room for more items, growing by a quarter rather than doubling, so that the largest board fits a
/// small address space; and where it does not, says so instead of aborting.
pub(super) fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), Fault> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let extra = more.max(items.len() / 4).max(16);
    Ok(items.try_reserve_exact(extra)?)
}

impl From<TryReserveError> for Fault {
    fn from(_: TryReserveError) -> Self {
        Self::unplaced("there is not enough memory to read this board").fatal()
    }
}
