//! Are a game's deals well formed, solvable and fair?

mod bias;

use std::io::Read;

pub use bias::Bias;
use bias::Tallies;

use crate::{
    notation::{ReadError, ReadOptions, read_leniently},
    parity::is_solvable,
    puzzle::{Board, Goal, PuzzleError},
};

/// Takes in deals, from any number of inputs, and then reports on them.
///
/// ```
/// use slidecheck::{Goal, audit::ShuffleAudit, notation::ReadOptions};
///
/// let mut audit = ShuffleAudit::new(Goal::Last);
/// audit.read("deals", "1 2 0 3\n2 1 3 0\n1 1 2 0\n".as_bytes(), &ReadOptions::default())?;
/// let report = audit.report()?.expect("two deals were read");
/// assert_eq!((report.deals, report.unsolvable.deals, report.malformed.deals), (3, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ShuffleAudit {
    goal: Goal,
    /// Set by the first valid deal.
    tallies: Option<Result<Tallies, PuzzleError>>,
    deals: u64,
    malformed: Count,
    unsolvable: Count,
    already_solved: Count,
    first_fault: Option<ReadError>,
    /// The named goals that every deal so far can reach.
    reachable_goals: Vec<(&'static str, Board)>,
}

/// The deals of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many.
    pub deals: u64,
    /// The input and line of the first.
    pub first: Option<(String, u64)>,
}

impl Count {
    fn add(&mut self, source: &str, line: u64) {
        self.deals += 1;
        self.first.get_or_insert_with(|| (source.into(), line));
    }
}

/// What a set of deals showed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShuffleReport {
    /// The goal, on the shape of the deals.
    pub goal: Board,
    /// All deals, malformed ones included.
    pub deals: u64,
    /// Those that are not a complete set of tiles on that shape.
    pub malformed: Count,
    /// Those that cannot reach the goal.
    pub unsolvable: Count,
    /// Those that are the goal.
    pub already_solved: Count,
    /// Every deal has the blank in its goal cell. That is a choice, not a fault.
    pub blank_always_home: bool,
    /// The test of tile against cell, unless there are too few deals to tell.
    pub bias: Option<Bias>,
    /// How many deals that test needs.
    pub deals_needed: u64,
    /// The named goals that every well-formed deal can reach.
    pub reachable_goals: Vec<&'static str>,
}

impl ShuffleReport {
    /// Whether any deal is malformed or unsolvable, or the deals are biased.
    pub fn is_faulty(&self) -> bool {
        self.malformed.deals + self.unsolvable.deals > 0 || self.bias.as_ref().is_some_and(|bias| bias.is_biased)
    }
}

impl ShuffleAudit {
    /// An audit of deals that are meant to reach `goal`.
    pub fn new(goal: Goal) -> Self {
        let [malformed, unsolvable, already_solved] = Default::default();
        Self {
            goal,
            tallies: None,
            deals: 0,
            malformed,
            unsolvable,
            already_solved,
            first_fault: None,
            reachable_goals: Vec::new(),
        }
    }

    /// Reads one input. A malformed deal is counted; only input that cannot be read on is an error.
    pub fn read(&mut self, source: &str, input: impl Read, options: &ReadOptions) -> Result<(), ReadError> {
        for case in read_leniently(input, options) {
            match case {
                Ok(case) => self.add(source, case.line, &case.board),
                Err(error) => match &error.place {
                    Some(place) if !error.is_fatal() => {
                        self.malformed.add(source, place.line);
                        self.first_fault.get_or_insert(error);
                    }
                    _ => return Err(error),
                },
            }
            self.deals += 1;
        }
        Ok(())
    }

    fn add(&mut self, source: &str, line: u64, board: &Board) {
        let tallies = self.tallies.get_or_insert_with(|| {
            self.reachable_goals =
                Goal::NAMED.iter().filter_map(|goal| Some((goal.name()?, goal.board(board.shape()).ok()?))).collect();
            self.goal.board(board.shape()).map(Tallies::new)
        });
        let Ok(tallies) = tallies else { return };
        if board.shape() != tallies.goal.shape() {
            return self.malformed.add(source, line);
        }
        let solvable = is_solvable(board, &tallies.goal);
        if !solvable {
            self.unsolvable.add(source, line);
        }
        if *board == tallies.goal {
            self.already_solved.add(source, line);
        }
        self.reachable_goals.retain(|(_, goal)| is_solvable(board, goal));
        tallies.add(board, solvable);
    }

    /// What was wrong with the first deal that could not be read.
    pub fn first_fault(&self) -> Option<&ReadError> {
        self.first_fault.as_ref()
    }

    /// The findings, or `None` if no deal was well formed.
    pub fn report(&self) -> Result<Option<ShuffleReport>, PuzzleError> {
        let Some(tallies) = self.tallies.as_ref().map(Result::as_ref).transpose().map_err(Clone::clone)? else {
            return Ok(None);
        };
        Ok(Some(ShuffleReport {
            goal: tallies.goal.clone(),
            deals: self.deals,
            malformed: self.malformed.clone(),
            unsolvable: self.unsolvable.clone(),
            already_solved: self.already_solved.clone(),
            blank_always_home: tallies.is_blank_always_home(),
            bias: tallies.test(),
            deals_needed: tallies.deals_needed(),
            reachable_goals: self.reachable_goals.iter().map(|&(name, _)| name).collect(),
        }))
    }
}
