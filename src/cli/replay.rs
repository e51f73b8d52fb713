//! `slidecheck replay`.

use std::{
    ffi::{OsStr, OsString},
    io::Write,
};

use serde_json::json;
use slidecheck::{
    notation::Drawing,
    proof::replay::{Certificate, Certified, Moves, Notation},
};

use super::{
    Exit, Failure, Output,
    input::{Puzzle, ReadArgs},
    solve::NotationArg,
    source::Source,
};
use crate::wording::{counted, grouped, wrapped};

/// Check anyone's solution, or a certificate
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("claim").required(true))]
pub struct Args {
    /// The board that the solution is for: a file, - for standard input, or a board in quotes
    #[arg(conflicts_with = "certificate")]
    input: Option<OsString>,
    /// The moves, or @FILE. Letters may be in either case and carry counts, as in R2U
    #[arg(long, value_name = "TEXT", group = "claim")]
    solution: Option<String>,
    /// A certificate from `slidecheck prove`, or - for standard input. With --shape, it must be for that shape
    #[arg(long, value_name = "FILE", group = "claim", conflicts_with_all = ["goal", "blank", "format", "moves"])]
    certificate: Option<OsString>,
    #[command(flatten)]
    notation: NotationArg,
    #[command(flatten)]
    read: ReadArgs,
}

const MOST_SOLUTION_MIB: u64 = 256;
const MOST_CERTIFICATE_MIB: u64 = 128;

impl Args {
    pub fn run(self, out: &Output) -> Result<Exit, Failure> {
        if let Some(path) = &self.certificate {
            return self.check_certificate(path, out);
        }
        let solution = self.solution.clone().expect("clap requires one claim");
        let text = match solution.strip_prefix('@') {
            Some(path) => Source::file(path.as_ref())?.into_text(MOST_SOLUTION_MIB)?,
            None => solution,
        };
        self.read.only(self.input.clone(), out, |puzzle| self.check_solution(&puzzle, &text, out))
    }

    fn check_solution(&self, puzzle: &Puzzle, text: &str, mut out: &Output) -> Result<Exit, Failure> {
        let moves =
            Moves::parse(text, self.notation.moves).map_err(|error| unreadable(puzzle, text, Failure::new(error)))?;
        let outcome = moves.relabelled(|label| puzzle.labels.tile(label)).replay(puzzle.board, puzzle.goal);
        let other = if self.notation.moves == Notation::Blank { Notation::Slide } else { Notation::Blank };
        match &outcome {
            _ if out.json => out.json_line(&json!({
                "shape": puzzle.board.shape().to_string(),
                "accepted": outcome.is_ok(),
                "moves": outcome.as_ref().map_or_else(|rejection| rejection.moves_made, |&moves| moves),
                "reason": outcome.as_ref().err().map(ToString::to_string),
                "opposite_works": outcome.as_ref().is_err_and(|rejection| rejection.opposite_works),
            }))?,
            Ok(moves) => {
                writeln!(out, "{}: {}", out.verdict(true, "accepted"), puzzle.setting())?;
                writeln!(out, "  The board is at the goal after {}.", counted(moves, "legal move"))?;
            }
            Err(rejection) => {
                writeln!(out, "{}: {rejection}\n  {}", out.verdict(false, "rejected"), puzzle.setting())?;
                let caption = format!("after {}", counted(rejection.moves_made, "move"));
                write!(
                    out,
                    "{}",
                    Drawing::new(&[(&caption, &rejection.reached), ("goal", puzzle.goal)], puzzle.labels)
                )?;
                if rejection.opposite_works {
                    writeln!(out, "  It works with the opposite meaning of UDLR: pass --moves {}.", other.name())?;
                }
            }
        }
        Ok(Exit::finding_if(outcome.is_err()))
    }

    fn check_certificate(&self, path: &OsStr, mut out: &Output) -> Result<Exit, Failure> {
        let certificate =
            Certificate::from_json(&Source::file(path)?.into_text(MOST_CERTIFICATE_MIB)?).map_err(Failure::new)?;
        let shape = certificate.shape();
        let outcome = match self.read.shape.as_ref().filter(|&wanted| wanted != shape) {
            Some(wanted) => Err(format!("it is for another shape: {shape}, not {wanted}")),
            None => certificate.check().map_err(|flaw| flaw.to_string()),
        };
        match &outcome {
            _ if out.json => out.json_line(
                &json!({ "shape": shape.to_string(), "accepted": outcome.is_ok(), "reason": outcome.as_ref().err() }),
            )?,
            Ok(certified) => established(certified, out)?,
            Err(flaw) => writeln!(
                out,
                "{}: {flaw}\n  It establishes nothing about {}.",
                out.verdict(false, "rejected"),
                shape.spelt_out()
            )?,
        }
        Ok(Exit::finding_if(outcome.is_err()))
    }
}

/// Letters mean two things, so they are never read unasked; but the message can say which meaning works.
fn unreadable(puzzle: &Puzzle, text: &str, failure: Failure) -> Failure {
    let works = |notation| Moves::parse(text, notation).map(|moves| moves.replay(puzzle.board, puzzle.goal).is_ok());
    match [Notation::Blank, Notation::Slide, Notation::Tiles].map(works) {
        [Ok(true), ..] => {
            failure.help("these letters solve the board with --moves blank, where they say where the blank goes")
        }
        [_, Ok(true), _] => {
            failure.help("these letters solve the board with --moves slide, where they say where the tile goes")
        }
        [Ok(false), ..] => failure
            .help("for letters, pass --moves blank (where the blank goes) or --moves slide (where the tile goes)"),
        [.., Ok(_)] => failure.help("for the numbers of tiles, pass --moves tiles"),
        _ => failure,
    }
}

fn established(certified: &Certified, mut out: &Output) -> std::io::Result<()> {
    let shape = certified.shape.spelt_out();
    writeln!(
        out,
        "{}: on {shape}, two boards are connected exactly when their parities match\n",
        out.verdict(true, "certified")
    )?;
    let necessary = format!(
        "Parity is necessary. All {} pairs of neighbouring cells differ in colour, so every move changes both the blank's colour and the \
         parity of the permutation.",
        grouped(certified.edges),
    );
    let sufficient = format!(
        "Parity is sufficient. {} of the blank, {} in all, were replayed. Each rotates three tiles, and together they link every tile, so \
         they can make any even permutation.",
        counted(certified.loops, "loop"),
        counted(certified.moves, "legal move"),
    );
    let scope = "That holds for every board and every goal of this shape. It rests on two lemmas that are argued on paper, in docs/theorem.md.";
    writeln!(out, "{}", [&necessary, &sufficient, scope].map(|text| wrapped(text, 2)).join("\n\n"))
}
