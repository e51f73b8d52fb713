//! `slidecheck explain`.

use std::{ffi::OsString, io::Write};

use serde_json::json;
use slidecheck::proof::explain;

use super::{
    Exit, Failure, Output,
    check::{NamedGoals, headline},
    input::ReadArgs,
};

/// Work the argument on each board, step by step
#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or a board in quotes [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let (mut named_goals, mut separator) = (NamedGoals::default(), "");
        self.read.each(&self.inputs, out, |puzzle| {
            let explanation = explain(puzzle.board, puzzle.goal, puzzle.labels)?;
            let solvable = explanation.solvable();
            if out.json {
                let shape = puzzle.board.shape().to_string();
                return Ok(out.json_line(
                    &json!({ "shape": shape, "solvable": solvable, "explanation": explanation.to_string() }),
                )?);
            }
            write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
            headline(&puzzle, solvable, out)?;
            named_goals.mention(&puzzle, solvable, out)?;
            Ok(write!(out, "\n{explanation}")?)
        })?;
        Ok(Exit::Answered)
    }
}
