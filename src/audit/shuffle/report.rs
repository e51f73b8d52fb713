//! What a set of deals showed.

use std::sync::Arc;

use super::{
    bias::Bias,
    chance::Excess,
    diagnosis::{LEAST_FOR_SHARES, ShuffleCause},
};
use crate::{
    audit::{Breakdown, Hint, Report, RunLog, Setting, Verdict, report::ChangeReach},
    game::Game,
    notation::{Labels, Note},
    puzzle::Shape,
};

/// The report on a shuffle. Its findings are the deals of the first shape that has a fault, or else of the last. Its
/// counterexample is that shape's place in the list.
pub type ShuffleReport = Report<ShuffleFindings>;

/// The deals of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many.
    pub deals: u64,
    /// The input and line of the first. A deal that came from a call has no input, and its number for a line.
    pub first: Option<(String, u64)>,
}

impl Count {
    /// Where the first came from: "on line 3 of deals.txt", or "from call 3". Empty if there is none.
    pub fn place(&self) -> String {
        match &self.first {
            None => String::new(),
            Some((source, number)) if source.is_empty() => format!("from call {number}"),
            Some((source, line)) => format!("on line {line} of {source}"),
        }
    }

    pub(super) fn add(&mut self, source: &str, line: u64) {
        self.deals += 1;
        self.first.get_or_insert_with(|| (source.into(), line));
    }
}

/// What the deals of one shape showed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShuffleFindings {
    /// The puzzle and its goal, unless no deal was well formed and nothing else gave the shape.
    pub game: Option<Arc<Game>>,
    /// What the first deal calls the tiles.
    pub labels: Labels,
    /// All deals, malformed ones included.
    pub deals: u64,
    /// Those that are not a complete set of tiles on that shape.
    pub malformed: Count,
    /// What is wrong with the first of them.
    pub malformed_cause: Option<String>,
    /// Those that cannot reach the goal.
    pub unsolvable: Count,
    /// The first of them, on one line, if it is small.
    pub first_unsolvable: Option<String>,
    /// Those that are the goal.
    pub already_solved: Count,
    /// The same, against chance.
    pub solved: Excess,
    /// The deals that had come before, among the first million, against chance.
    pub repeats: Excess,
    /// Every deal has the blank in its goal cell. That is a choice, not a fault.
    pub blank_always_home: bool,
    /// The test of tile against cell, unless there are too few deals to tell.
    pub bias: Option<Bias>,
    /// How many deals that test needs.
    pub deals_needed: u64,
    /// Bias is reported, and is no fault.
    pub allows_bias: bool,
    /// So are deals that repeat or are solved, unless all are alike.
    pub allows_repeats: bool,
    /// The likely causes of what was found.
    pub causes: Vec<ShuffleCause>,
    /// Assumptions that the reader made, and that a person should hear of.
    pub reading_notes: Vec<Note>,
}

impl ShuffleReport {
    /// Whether the game is known to deal malformed or unsolvable boards, too many that are solved or repeat, or a bias.
    pub fn is_faulty(&self) -> bool {
        self.verdict() == Verdict::Wrong
    }

    /// There is at least one shape.
    pub(super) fn of(
        mut shapes: Vec<ShuffleFindings>,
        hints: Vec<Hint>,
        breakdown: Option<Breakdown>,
        run_log: RunLog,
    ) -> Self {
        // A reading that mends many deals and spoils none of the others is no coincidence, so no slip is guessed at.
        for deals in shapes.iter_mut().filter(|deals| !hints.is_empty() && deals.deals >= LEAST_FOR_SHARES) {
            if (1..deals.deals).contains(&deals.unsolvable.deals) {
                deals.causes.retain(|cause| !cause.is_slip_of_parity());
            }
        }
        let first_faulty = shapes.iter().position(ShuffleFindings::has_fault);
        let mut report = Self::new(shapes[first_faulty.unwrap_or(shapes.len() - 1)].clone());
        let causes: Vec<String> = report.causes.iter().map(ShuffleCause::to_string).collect();
        report.diagnosis = (!causes.is_empty()).then(|| causes.join("\n"));
        (report.counterexample, report.hints) = (first_faulty, hints);
        report.breakdowns.extend(breakdown);
        if first_faulty.is_some()
            && shapes.iter().filter(|deals| deals.has_fault()).all(ShuffleFindings::is_only_biased)
        {
            let hint = Hint::new("Every deal can be played.");
            report.hints.push(hint.advising("If the bias is meant, or does no harm", Setting::AllowBias));
        }
        let mut flawed = shapes.iter().filter(|deals| deals.has_fault() || first_faulty.is_none());
        let reach = if flawed.all(ShuffleFindings::hardly_vary) { ChangeReach::Setup } else { ChangeReach::Everything };
        report.shapes = shapes;
        report.take_run_log(run_log, reach);
        if let Some(hint) = report.hints.iter().find(|hint| hint.setting() == Some(&Setting::Positions)).cloned() {
            report.withdraw("Deals are not sound under such a reading by chance, so no mistake is named.".into());
            report.hints.push(hint);
        }
        report
    }
}

impl ShuffleFindings {
    /// The shape, unless the puzzle is a graph or nothing gave one.
    pub fn shape(&self) -> Option<&Shape> {
        self.game.as_ref()?.shape()
    }

    /// Whether any deal is malformed or unsolvable, too many are solved or repeat, or they are biased.
    pub fn has_fault(&self) -> bool {
        self.malformed.deals + self.unsolvable.deals > 0
            || self.is_fault(&self.solved)
            || self.is_fault(&self.repeats)
            || (self.is_biased() && !self.allows_bias)
    }

    /// Whether every deal is a game: well formed, solvable, and not always won already.
    pub fn are_playable(&self) -> bool {
        self.malformed.deals + self.unsolvable.deals == 0 && self.solved.seen < self.deals
    }

    /// As when a shuffle has not run, or has only begun.
    fn hardly_vary(&self) -> bool {
        let sound = self.deals - self.malformed.deals;
        let are_few = self.solved.is_gross || self.repeats.is_gross;
        self.repeats.seen + 1 >= sound || (are_few && self.malformed.deals + self.unsolvable.deals == 0)
    }

    /// Whether the test for bias was run, and raised its alarm.
    pub fn is_biased(&self) -> bool {
        self.bias.as_ref().is_some_and(|bias| bias.is_biased)
    }

    /// Whether the deals are faulty, and would not be if bias were allowed.
    pub fn is_only_biased(&self) -> bool {
        self.has_fault() && !Self { allows_bias: true, ..self.clone() }.has_fault()
    }

    /// Any bias makes some boards come more often, so allowing it allows a mild excess too.
    pub(super) fn is_fault(&self, excess: &Excess) -> bool {
        if self.allows_repeats && self.repeats.seen + 1 < self.deals - self.malformed.deals {
            return false;
        }
        if self.allows_bias { excess.is_gross } else { excess.is_too_often() }
    }
}
