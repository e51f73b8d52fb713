//! What the reader tells a person beside its boards and its errors. It names options as values, and never as flags.

use std::fmt;

use super::{Field, Format};
use crate::puzzle::{Goal, Shape};

/// An assumption that the reader made, or numbers that it did not use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What a person should hear.
    pub text: String,
    /// The lines that it speaks of, from 1.
    pub lines: Vec<u64>,
    /// How to have the text read otherwise.
    pub advice: Option<Advice>,
}

impl Note {
    pub(super) fn new(text: impl Into<String>, lines: &[u64]) -> Self {
        Self { text: text.into(), lines: lines.into(), advice: None }
    }

    pub(super) fn advising(self, when: &str, remedies: &[Remedy]) -> Self {
        Self { advice: Some(Advice::new(when, remedies)), ..self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Options that would have the text read otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// When they are right, as in "if 999 is the blank".
    pub when: String,
    /// The options, to be given together.
    pub remedies: Vec<Remedy>,
}

impl Advice {
    pub(super) fn new(when: &str, remedies: &[Remedy]) -> Self {
        Self { when: when.into(), remedies: remedies.into() }
    }
}

/// One of the [`ReadOptions`](super::ReadOptions). In an error, a remedy that has a value has been tried on the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The shape: this one, or one that only the user knows.
    Shape(Option<Shape>),
    /// The blank's name, likewise.
    Blank(Option<String>),
    /// The number of blanks.
    Blanks(usize),
    /// The name of a hole.
    Hole(String),
    /// The solved board, which declares the labels.
    Goal,
    /// One of the [named goals](Goal::NAMED).
    NamedGoal(Goal),
    /// The column or key that holds the boards.
    Field(Field),
    /// The lists give each tile's cell.
    Positions,
    /// A contest's layout.
    Format(Format),
}
