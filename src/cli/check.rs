//! `slidecheck check`.

use std::{collections::HashMap, ffi::OsString, io::Write};

use slidecheck::{
    Board, Goal, Rule, is_solvable,
    parity::{Cycles, Inversions, Line},
    proof::Reason,
    search::{Search, Survey},
};

use super::{
    Exit, Failure, Output,
    input::{Puzzle, ReadArgs},
};
use crate::wording::{counted, listed};

/// Say whether each board can reach the goal, and why
#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or a board in quotes [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Who decides. On a line, the line rule stands in for both parity rules
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Engine {
    /// The cycle rule, in O(n)
    #[default]
    Cycles,
    /// The inversion rule, in O(n log n)
    Inversions,
    /// An exhaustive search of the shape
    Search,
    /// Both rules and, up to 12 cells, the search. Exits 1 if they differ
    All,
}

const MOST_CELLS_SEARCHED_BY_ALL: usize = 12;

#[derive(serde::Serialize)]
struct Json<'a> {
    shape: String,
    solvable: bool,
    engines: Vec<&'a str>,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let (mut surveys, mut named_goals, mut differed) = (Surveys::default(), NamedGoals::default(), false);
        self.read.each(&self.inputs, out, |puzzle| {
            let verdicts = self.verdicts(&puzzle, &mut surveys)?;
            let solvable = verdicts[0].1;
            if verdicts.iter().any(|&(_, verdict)| verdict != solvable) {
                differed = true;
                let said = verdicts.iter().map(|&(name, verdict)| format!("{name} says {}", word(verdict)));
                Failure::new(format!("the engines differ on {}: {}", puzzle.setting(), listed(said))).report();
            }
            if out.json {
                let engines = verdicts.iter().map(|&(name, _)| name).collect();
                out.json_line(&Json { shape: puzzle.board.shape().to_string(), solvable, engines })?;
            } else if let Some(words) = self.read.format.verdict(solvable) {
                writeln!(out, "{words}")?;
            } else {
                headline(&puzzle, solvable, out)?;
                writeln!(out, "  {}", self.why(&puzzle, solvable, &mut surveys)?)?;
                if self.engine == Engine::All {
                    writeln!(out, "  Engines run: {}.", listed(verdicts.iter().map(|&(name, _)| name)))?;
                }
                named_goals.mention(&puzzle, solvable, out)?;
            }
            Ok(())
        })?;
        Ok(Exit::finding_if(differed))
    }

    fn verdicts(&self, puzzle: &Puzzle, surveys: &mut Surveys) -> Result<Vec<(&'static str, bool)>, Failure> {
        let shape = puzzle.board.shape();
        let rules: &[&'static dyn Rule] = match self.engine {
            Engine::Search => &[],
            _ if shape.is_line() => &[&Line],
            Engine::Cycles => &[&Cycles],
            Engine::Inversions => &[&Inversions],
            Engine::All => &[&Cycles, &Inversions],
        };
        let mut verdicts: Vec<_> =
            rules.iter().map(|&rule| (rule.name(), rule.is_solvable(puzzle.board, puzzle.goal))).collect();
        if self.engine == Engine::Search || (self.engine == Engine::All && shape.cells() <= MOST_CELLS_SEARCHED_BY_ALL)
        {
            verdicts.push(("search", surveys.of(puzzle.goal)?.contains(puzzle.board)));
        }
        Ok(verdicts)
    }

    fn why(&self, puzzle: &Puzzle, solvable: bool, surveys: &mut Surveys) -> Result<String, Failure> {
        let Puzzle { board, goal, labels, .. } = *puzzle;
        Ok(match self.engine {
            Engine::Cycles | Engine::All => Reason::by_cycles(board, goal, labels)?.to_string(),
            Engine::Inversions => Reason::by_inversions(board, goal, labels)?.to_string(),
            Engine::Search => {
                let boards = counted(surveys.of(goal)?.reachable(), "board");
                format!(
                    "An exhaustive search from the goal reaches {boards}, and this is {} of them.",
                    if solvable { "one" } else { "not one" }
                )
            }
        })
    }
}

fn word(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}

pub fn headline(puzzle: &Puzzle, solvable: bool, mut out: &Output) -> std::io::Result<()> {
    writeln!(out, "{}: {}", out.verdict(solvable, word(solvable)), puzzle.setting())
}

/// Searches already made, since a file's boards mostly share a few goals.
#[derive(Default)]
struct Surveys(HashMap<Board, Survey>);

impl Surveys {
    /// As many as four searches of 12 cells.
    const MOST_ARRANGEMENTS: u64 = 2_000_000_000;

    fn of(&mut self, goal: &Board) -> Result<&Survey, Failure> {
        if !self.0.contains_key(goal) {
            if self.0.len() > 64 || self.0.values().map(Survey::arrangements).sum::<u64>() > Self::MOST_ARRANGEMENTS {
                self.0.clear();
            }
            self.0.insert(goal.clone(), Search::new().run(goal)?);
        }
        Ok(&self.0[goal])
    }
}

/// The named goals on the latest shape.
#[derive(Default)]
pub struct NamedGoals(Vec<(&'static str, Board)>);

impl NamedGoals {
    /// After an unsolvable verdict, names the goals that the board can reach: one may be what was meant.
    pub fn mention(&mut self, puzzle: &Puzzle, solvable: bool, mut out: &Output) -> std::io::Result<()> {
        if solvable {
            return Ok(());
        }
        let shape = puzzle.board.shape();
        if self.0.first().is_none_or(|(_, goal)| goal.shape() != shape) {
            self.0 = Goal::NAMED.iter().filter_map(|goal| Some((goal.name()?, goal.board(shape).ok()?))).collect();
        }
        let reachable =
            self.0.iter().filter(|(name, goal)| Some(*name) != puzzle.goal_name && is_solvable(puzzle.board, goal));
        let flags: Vec<String> = reachable.map(|(name, _)| format!("--goal {name}")).collect();
        if flags.is_empty() { Ok(()) } else { writeln!(out, "  It can reach another goal: {}.", flags.join(" or ")) }
    }
}
