//! The input formats, and the words that each contest expects in answer.

use std::{fmt, io};

use crate::puzzle::{Board, Shape};

/// How an input is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Whatever people hold: grids, lists and one-line boards.
    #[default]
    Auto,
    /// Two boards, start then goal; 3x3 unless a shape is given.
    Pair,
    /// A case count; then for each case M, and M x M x M tiles.
    Commedia,
    /// For each case its rows, columns and tiles; then `0 0`.
    Poj2893,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[Self::Auto, Self::Pair, Self::Commedia, Self::Poj2893];

    /// `auto`, `pair`, `commedia` or `poj2893`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Pair => "pair",
            Self::Commedia => "commedia",
            Self::Poj2893 => "poj2893",
        }
    }

    /// The contest's own words for a verdict. [`Auto`](Self::Auto) is no contest, and has none.
    pub fn verdict(self, solvable: bool) -> Option<&'static str> {
        let [no, yes] = match self {
            Self::Auto => return None,
            Self::Pair => ["impossible", "possible"],
            Self::Commedia => ["Puzzle is unsolvable.", "Puzzle can be solved."],
            Self::Poj2893 => ["NO", "YES"],
        };
        Some(if solvable { yes } else { no })
    }

    /// Whether the format always means the goal with the blank last.
    pub fn fixes_goal(self) -> bool {
        matches!(self, Self::Commedia | Self::Poj2893)
    }

    /// Refuses, with the reason, a shape that the format cannot write down.
    pub fn admits(self, shape: &Shape) -> Result<(), String> {
        match (self, shape.sides()) {
            (Self::Auto | Self::Pair, _) | (Self::Poj2893, [_, _]) => Ok(()),
            (Self::Commedia, [layers, rows, columns]) if layers == rows && rows == columns => Ok(()),
            (Self::Commedia, _) => {
                Err(format!("the commedia format holds only cubes, such as 3x3x3, and {shape} is not one"))
            }
            (Self::Poj2893, _) => Err(format!("the poj2893 format holds only 2-D boards, and {shape} is not one")),
        }
    }

    /// Writes boards, each with its goal, as one input. Only [`Pair`](Self::Pair) writes the goals.
    pub fn write<B: std::borrow::Borrow<Board>, G: std::borrow::Borrow<Board>>(
        self,
        out: &mut impl io::Write,
        cases: impl ExactSizeIterator<Item = (B, G)>,
    ) -> io::Result<()> {
        if self == Self::Commedia {
            writeln!(out, "{}", cases.len())?;
        }
        for (board, goal) in cases {
            let (board, shape) = (board.borrow(), board.borrow().shape());
            self.admits(shape).map_err(io::Error::other)?;
            match self {
                Self::Auto => writeln!(out, "{board}")?,
                Self::Pair => write!(out, "{}{}", Grid(board), Grid(goal.borrow()))?,
                Self::Commedia => write!(out, "{}\n{}", shape.columns(), Grid(board))?,
                Self::Poj2893 => write!(out, "{} {}\n{}", shape.rows(), shape.columns(), Grid(board))?,
            }
        }
        if self == Self::Poj2893 {
            writeln!(out, "0 0")?;
        }
        Ok(())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One row a line.
struct Grid<'a>(&'a Board);

impl fmt::Display for Grid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.tiles().chunks(self.0.shape().columns()) {
            write!(f, "{}", row[0])?;
            row[1..].iter().try_for_each(|tile| write!(f, " {tile}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
