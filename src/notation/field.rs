//! The column or key that the user says holds the boards.

use std::{fmt, ops::Range, str::FromStr};

/// Where each record holds its board. It parses and prints as a name, a number from 1, or a range such as `2-17`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// A key, or a column's name in the header.
    Name(String),
    /// Columns, counted from 0.
    Columns(Range<usize>),
}

impl FromStr for Field {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse::<usize>(), last.trim().parse()) {
            (Ok(0), Ok(_)) => Err("columns are counted from 1".into()),
            (Ok(first), Ok(last)) if last < first => Err("a range gives its first column first, as in 2-17".into()),
            (Ok(first), Ok(last)) => Ok(Self::Columns(first - 1..last)),
            _ if text.trim().is_empty() => Err("give a name, a number from 1, or a range such as 2-17".into()),
            _ => Ok(Self::Name(text.trim().into())),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Columns(columns) if columns.len() == 1 => write!(f, "{}", columns.end),
            Self::Columns(columns) => write!(f, "{}-{}", columns.start + 1, columns.end),
        }
    }
}
