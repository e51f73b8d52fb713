//! `slidecheck solve`.

use std::{ffi::OsString, io::Write};

use slidecheck::proof::{Outcome, Reason, Solution, replay::Notation, solve};

use super::{
    Exit, Failure, Output,
    check::{NamedGoals, headline},
    input::{Puzzle, ReadArgs},
    one_of,
};
use crate::wording::counted;

/// Give the moves that take each board to the goal
///
/// They are the fewest possible on up to 9 cells, and in 2-D within 20 moves of the goal. Every solution is
/// replayed before it is printed. Exits 1 if a board has none.
#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or a board in quotes [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    notation: NotationArg,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(clap::Args)]
pub struct NotationArg {
    /// tiles: the numbers slid. blank: UDLR, where the blank goes. slide: UDLR, where the tile goes
    #[arg(long, value_name = "NOTATION", default_value = "tiles", value_parser = one_of(Notation::ALL, Notation::name))]
    pub moves: Notation,
}

#[derive(serde::Serialize)]
struct Json {
    shape: String,
    solvable: bool,
    tiles: Option<Vec<u32>>,
    shortest: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let (mut named_goals, mut any_unsolvable) = (NamedGoals::default(), false);
        self.read.each(&self.inputs, out, |puzzle| {
            let outcome = solve(puzzle.board, puzzle.goal)?;
            let solution = if let Outcome::Solved(solution) = &outcome { Some(solution) } else { None };
            any_unsolvable |= solution.is_none();
            let letters = solution.map(|solution| self.letters(solution)).transpose()?.flatten();
            if out.json {
                return Ok(out.json_line(&Json {
                    shape: puzzle.board.shape().to_string(),
                    solvable: solution.is_some(),
                    tiles: solution
                        .map(|solution| solution.tiles().iter().map(|&tile| puzzle.labels.label(tile)).collect()),
                    shortest: solution.is_some_and(Solution::is_shortest),
                    moves: letters,
                })?);
            }
            headline(&puzzle, solution.is_some(), out)?;
            if let Some(solution) = solution {
                return Ok(self.render(&puzzle, solution, letters, out)?);
            }
            if let Outcome::Swapped(first, second) = outcome {
                let [first, second] = [first, second].map(|tile| puzzle.labels.name(tile));
                writeln!(out, "  Moves bring every tile home but {first} and {second}, which end up swapped.")?;
            }
            writeln!(out, "  {}", Reason::by_cycles(puzzle.board, puzzle.goal, puzzle.labels)?)?;
            Ok(named_goals.mention(&puzzle, false, out)?)
        })?;
        Ok(Exit::finding_if(any_unsolvable))
    }

    fn letters(&self, solution: &Solution) -> Result<Option<String>, Failure> {
        match solution.letters(self.notation.moves) {
            None if self.notation.moves != Notation::Tiles => {
                Err(Failure::new("UDLR has no letters for moves between layers").help("use --moves tiles"))
            }
            letters => Ok(letters),
        }
    }

    fn render(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        letters: Option<String>,
        mut out: &Output,
    ) -> std::io::Result<()> {
        let Some((first, rest)) = solution.tiles().split_first() else {
            return writeln!(out, "  0 moves, the shortest solution: it is the goal already.");
        };
        let quality = if solution.is_shortest() { "the shortest solution" } else { "not proved shortest" };
        let meaning = match self.notation.moves {
            Notation::Blank => "The blank goes",
            Notation::Slide => "The tiles go",
            _ => "Slide these tiles",
        };
        writeln!(out, "  {}, {quality}. {meaning}:", counted(solution.tiles().len(), "move"))?;
        match letters {
            Some(letters) => write!(out, "{letters}")?,
            None => {
                write!(out, "{}", puzzle.labels.label(*first))?;
                rest.iter().try_for_each(|&tile| write!(out, " {}", puzzle.labels.label(tile)))?;
            }
        }
        writeln!(out)
    }
}
