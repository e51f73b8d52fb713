//! What is written to a program, and what its answers look like.

use std::io::{self, Write};

use crate::{
    audit::{function::Calls, plan::Needs, trials::Trials},
    notation::Format,
};

/// What starts an answer from a function's harness. Other lines are the function's own prints.
const TAG: &str = "slidecheck-answer:";
/// The harness's exit code when there is no function to call.
pub(super) const CANNOT_LOAD: i32 = 66;

/// How a board is written on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// `[[1,2,3],[4,0,5]]`
    #[default]
    Json,
    /// `2 3 1 2 3 4 0 5`: the sides, then the tiles.
    Numbers,
    /// `1 2 3/4 0 5`
    Slash,
}

impl Encoding {
    /// Every encoding.
    pub const ALL: &[Encoding] = &[Self::Json, Self::Numbers, Self::Slash];

    /// `json`, `numbers` or `slash`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Numbers => "numbers",
            Self::Slash => "slash",
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::audit) enum Protocol {
    Lines(Encoding),
    Contest(Format),
    Calls(Calls),
}

pub(super) enum Reply {
    Answer(bool),
    Ignored,
    Nonsense,
}

impl Protocol {
    pub(super) fn needs(&self) -> Needs {
        match self {
            Self::Lines(_) => Needs::default(),
            Self::Contest(format) => {
                Needs { format: *format, is_given_goal: *format == Format::Pair, ..Needs::default() }
            }
            Self::Calls(calls) => calls.needs(),
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, trials: &Trials) -> io::Result<()> {
        if let Self::Contest(format) = self {
            return format.write(out, trials.iter().map(|trial| (trial.board, trial.goal)));
        }
        for trial in trials.iter() {
            let (board, sides) = (&trial.board, trial.board.shape().sides());
            match self {
                Self::Lines(Encoding::Json) => {
                    write_nested(out, board.tiles(), sides, &|out, tile| write!(out, "{tile}"))?
                }
                Self::Lines(Encoding::Numbers) => {
                    write!(out, "{}", sides[0])?;
                    sides[1..]
                        .iter()
                        .copied()
                        .chain(board.tiles().iter().map(|&tile| tile as usize))
                        .try_for_each(|number| write!(out, " {number}"))?;
                }
                Self::Calls(calls) => calls.write(out, &trial)?,
                _ => write!(out, "{board}")?,
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    pub(super) fn read(&self, line: &[u8]) -> Reply {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        let means = |answer: bool| match self {
            Self::Lines(_) => {
                let words = if answer { ["true", "1", "yes"] } else { ["false", "0", "no"] };
                words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(line))
            }
            Self::Contest(format) => format.verdict(answer).map(str::as_bytes) == Some(line),
            Self::Calls(_) => line.strip_prefix(TAG.as_bytes()) == Some(if answer { b"1" } else { b"0" }),
        };
        match [true, false].into_iter().find(|&answer| means(answer)) {
            Some(answer) => Reply::Answer(answer),
            None if line.is_empty() || matches!(self, Self::Calls(_)) => Reply::Ignored,
            None => Reply::Nonsense,
        }
    }

    /// The answers that are understood, for a message.
    pub(super) fn answers(&self) -> String {
        match self {
            Self::Contest(format) => {
                [true, false].map(|answer| format!("{:?}", format.verdict(answer).unwrap_or_default())).join(" or ")
            }
            _ => "true or false, 1 or 0, or yes or no".into(),
        }
    }
}

/// JSON lists within lists, one level for each side.
pub(in crate::audit) fn write_nested<W: Write>(
    out: &mut W,
    tiles: &[u32],
    sides: &[usize],
    write_tile: &impl Fn(&mut W, u32) -> io::Result<()>,
) -> io::Result<()> {
    let Some((side, inner)) = sides.split_first() else { return write_tile(out, tiles[0]) };
    for (index, part) in tiles.chunks(tiles.len() / side).enumerate() {
        out.write_all(if index == 0 { b"[" } else { b"," })?;
        write_nested(out, part, inner, write_tile)?;
    }
    out.write_all(b"]")
}
