//! What is wrong with the input, and where.

use std::{fmt, ops::Range};

use super::text::{Offset, Text};
use crate::puzzle::PuzzleError;

/// Input that cannot be read as boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong, in the input's own terms.
    pub cause: String,
    /// Where, if one place is to blame.
    pub place: Option<Place>,
    fatal: bool,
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
        Self { cause: cause.into(), place: None, fatal: false }
    }

    /// Whether the input as a whole cannot be read any further, rather than one board being malformed.
    pub(crate) fn is_fatal(&self) -> bool {
        self.fatal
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

/// An error whose place has not been looked up yet. Trial readings make many that are never shown.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    cause: Box<str>,
    at: Option<Offset>,
    pub fatal: bool,
}

impl Fault {
    pub fn new(at: Offset, cause: impl Into<Box<str>>) -> Self {
        Self { cause: cause.into(), at: Some(at), fatal: false }
    }

    pub fn unplaced(cause: impl Into<Box<str>>) -> Self {
        Self { cause: cause.into(), at: None, fatal: false }
    }

    /// A shape that cannot be. Past a limit nothing more is read.
    pub fn shape(at: Offset, error: &PuzzleError) -> Self {
        Self { fatal: *error != PuzzleError::EmptySide, ..Self::new(at, error.to_string()) }
    }

    pub fn fatal(self) -> Self {
        Self { fatal: true, ..self }
    }

    pub fn locate(self, text: &mut Text) -> ReadError {
        ReadError { cause: self.cause.into(), place: self.at.map(|at| text.place(at)), fatal: self.fatal }
    }
}
