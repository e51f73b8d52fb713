//! What is written to a program.

use std::io::{self, Write};

use crate::{
    audit::{
        AuditError,
        plan::Needs,
        trials::{Face, Trials},
    },
    game::Instance,
    notation::Format,
    puzzle::Board,
};

/// How a board is written on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    /// `json`, `numbers` or `slash`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn write<W: Write>(self, out: &mut W, board: &Instance) -> io::Result<()> {
        let write_tile = |out: &mut W, tile| match Face::of(board.game(), tile) {
            Face::Blank => out.write_all(b"0"),
            Face::Number(number) => write!(out, "{number}"),
            Face::Word(word) if self == Self::Json => Ok(serde_json::to_writer(out, &word)?),
            Face::Word(word) => out.write_all(word.as_bytes()),
        };
        let sides = board.game().written_shape().sides();
        if self == Self::Numbers {
            for side in sides {
                write!(out, "{side} ")?;
            }
        }
        self.write_part(out, &board.layout(), sides, &write_tile)?;
        out.write_all(b"\n")
    }

    /// Writes a board, a layer, a row or a tile, according to how many sides are left.
    pub(in crate::audit) fn write_part<W: Write>(
        self,
        out: &mut W,
        tiles: &[u32],
        sides: &[usize],
        write_tile: &impl Fn(&mut W, u32) -> io::Result<()>,
    ) -> io::Result<()> {
        let Some((side, inner)) = sides.split_first() else { return write_tile(out, tiles[0]) };
        let [open, between, close] = match (self, inner.len()) {
            (Self::Json, _) => ["[", ",", "]"],
            (Self::Numbers, _) | (Self::Slash, 0) => ["", " ", ""],
            (Self::Slash, 1) => ["", "/", ""],
            (Self::Slash, _) => ["", "//", ""],
        };
        for (index, part) in tiles.chunks(tiles.len() / side).enumerate() {
            out.write_all(if index == 0 { open } else { between }.as_bytes())?;
            self.write_part(out, part, inner, write_tile)?;
        }
        out.write_all(close.as_bytes())
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::audit) enum Protocol {
    Lines(Encoding),
    Contest(Format),
}

impl Protocol {
    pub fn needs(self) -> Needs {
        match self {
            Self::Lines(_) => Needs::default(),
            Self::Contest(format) => Needs::of_contest(format),
        }
    }

    /// Contests know only numbered tiles and one blank.
    pub fn admits(self, trials: &Trials) -> Result<(), AuditError> {
        match self {
            Self::Contest(format) if in_numbers(&trials.get(0)).is_none() => {
                Err(AuditError::Plan(format!("the {format} format holds only boards of numbered tiles with one blank")))
            }
            _ => Ok(()),
        }
    }

    pub fn write(self, out: &mut impl Write, trials: &Trials) -> io::Result<()> {
        match self {
            Self::Lines(encoding) => trials.try_for_each(|trial| encoding.write(out, trial)),
            Self::Contest(format) => {
                format.write_start(out, trials.len())?;
                trials.try_for_each(|trial| match trial.boards() {
                    Some((board, goal)) => format.write_case(out, board, goal),
                    None => {
                        let [board, goal] =
                            [trial, &trial.game().solved()].map(|it| in_numbers(it).expect("it was admitted"));
                        format.write_case(out, &board, &goal)
                    }
                })?;
                format.write_end(out)
            }
        }
    }
}

/// The board that a contest's solution would read, if the labels make one. It is not told of a wrap or a graph.
fn in_numbers(trial: &Instance) -> Option<Board> {
    let number = |&tile: &u32| match Face::of(trial.game(), tile) {
        Face::Blank => Some(0),
        Face::Number(number) => u32::try_from(number).ok(),
        Face::Word(_) => None,
    };
    Board::new(trial.game().written_shape().clone(), trial.layout().iter().map(number).collect::<Option<_>>()?).ok()
}
