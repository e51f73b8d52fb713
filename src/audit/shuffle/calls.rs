//! Deals from the game's own function, or from a closure.

use std::time::{Duration, Instant};

use serde_json::Value;
use strum::VariantArray;

use super::{audit::ShuffleAudit, report::ShuffleReport};
use crate::{
    audit::{
        AuditError, Breakdown, CallArgument, Function, RunLog,
        excerpt::excerpt,
        plan::is_square,
        report::{BreakdownKind, ChangeReach},
        runner::FunctionCalls,
        trials::Trials,
    },
    game::Game,
    notation::{ReadOptions, Reader},
    proof::replay::Notation,
    puzzle::{Goal, PuzzleError, Shape},
};

const USUAL_DEALS: usize = 5_000;
/// Unless more deals are asked for, a large shape gets as many as hold this many cells.
const USUAL_CELLS: usize = 10_000_000;
/// Likewise, a slow shuffle gets as many as it deals in this time.
const USUAL_TIME: Duration = Duration::from_secs(20);

/// How a game's function is asked for deals.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Dealing {
    /// The shapes to ask for, unless one was described. By default they are 3x3 and 4x4 for a call that
    /// takes a size, and 4x4 for one that takes only a board.
    pub shapes: Vec<Shape>,
    /// How many deals of each: by default 5,000, and fewer past 2,000 cells or 20 seconds.
    pub count: Option<usize>,
    /// Its results are scrambles, written so.
    pub moves: Option<Notation>,
}

/// How the calls for one shape ended.
#[derive(Default)]
pub(super) struct DealingEnd {
    pub breakdown: Option<Breakdown>,
    /// What the game did instead, if it never dealt that shape.
    pub refusal: Option<String>,
}

impl ShuffleAudit {
    /// Takes in the deals of one shape. Where the function takes a board, it is passed the goal.
    pub(super) fn take_deals(
        &mut self,
        calls: &mut FunctionCalls,
        function: &Function,
        dealing: &Dealing,
    ) -> Result<DealingEnd, AuditError> {
        let mut options = self.options.clone();
        self.label_like_the_goal();
        let is_told = CallArgument::VARIANTS.iter().any(|&variable| function.uses(variable)) || dealing.moves.is_some();
        let known = self.known_shape(options.shape.as_ref());
        let shape = known.clone().unwrap_or(Shape::new(&[4, 4])?);
        if function.uses(CallArgument::Size) && !is_square(&shape) {
            return Err(AuditError::Plan(format!("`size` is the side of a square, and {shape} is not one")));
        }
        if is_told || known.is_some() {
            self.settle(&shape)?;
            options.shape = Some(shape.clone());
        }
        let goal = self.goal_to_pass(&shape)?;
        let (mut ending, mut first, started) = (DealingEnd::default(), None, Instant::now());
        let count = dealing.count.unwrap_or((USUAL_CELLS / shape.cells()).clamp(1, USUAL_DEALS));
        for deal in calls.deals(&goal, count) {
            let result = match deal? {
                Ok(result) => result,
                Err(breakdown) => {
                    ending.breakdown = Some(breakdown);
                    break;
                }
            };
            let text = result.as_str().map_or_else(|| result.to_string(), String::from);
            match dealing.moves {
                Some(notation) => self.add_scramble(("", self.deals + 1), &text, notation)?,
                None => self.add_result(&text, &options),
            }
            first.get_or_insert((result, text));
            options.shape = self.known_shape(options.shape.as_ref());
            if dealing.count.is_none() && started.elapsed() > USUAL_TIME {
                break;
            }
        }
        let Some((result, text)) = first else {
            let crash = ending.breakdown.as_ref().filter(|breakdown| breakdown.kind == BreakdownKind::Crashed);
            ending.refusal = crash.map(|breakdown| breakdown.cause.clone());
            return Ok(ending);
        };
        options.shape = None;
        let dealt = Reader::new(Box::new(text.as_bytes()), &options).next().and_then(Result::ok);
        let has_dealt = self.tally.iter().flatten().any(|tally| tally.deals > 0);
        if let Some(dealt) = dealt.filter(|dealt| !has_dealt && dealt.tiles.len() != shape.cells()) {
            ending.refusal = Some(format!("the call gave a deal of {}", dealt.shape));
        }
        match self.malformed_cause.as_ref().filter(|_| !self.is_understood) {
            Some(cause) => Err(no_deal(&calls.run_log(), &result, cause)),
            None => Ok(ending),
        }
    }

    /// Audits a closure that deals tiles in reading order, with 0 for the blank.
    ///
    /// ```
    /// use slidecheck::{Dealer, Goal, audit::ShuffleAudit};
    ///
    /// let (shape, mut dealer) = ("3x3".parse()?, Dealer::new(1));
    /// let report = ShuffleAudit::new(Goal::Last).run_closure(&shape, 1_000, || dealer.any(&shape).tiles().to_vec())?;
    /// assert!(report.is_faulty() && report.to_string().contains("no parity check"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_closure(
        mut self,
        shape: &Shape,
        count: usize,
        mut deal: impl FnMut() -> Vec<u32>,
    ) -> Result<ShuffleReport, PuzzleError> {
        self.settle(shape)?;
        for _ in 0..count {
            self.add(("", self.deals + 1), shape, deal());
        }
        let (deals, hints) = self.findings()?;
        Ok(ShuffleReport::of(vec![deals], hints, None, RunLog::default()))
    }

    /// The shape, as far as the puzzle, the caller or the goal tells it.
    pub(super) fn known_shape(&self, named: Option<&Shape>) -> Option<Shape> {
        match (&self.tally, &self.goal) {
            (Some(Ok(tally)), _) => Some(tally.game.written_shape().clone()),
            (_, Goal::Board(goal)) => Some(named.unwrap_or(goal.shape()).clone()),
            _ => named.cloned(),
        }
    }

    /// The goal as a trial, in the game's own labels.
    fn goal_to_pass(&self, shape: &Shape) -> Result<Trials, PuzzleError> {
        let game = match &self.tally {
            Some(Ok(tally)) => tally.game.clone(),
            _ => Game::of_goal(&self.goal.board(shape)?),
        };
        // The function's own blank already says whether numbers count from 0.
        let labels = self.options.goal.as_ref().map(|goal| goal.labels.clone()).filter(|labels| !labels.are_numbers());
        Ok(Trials::listed(vec![game.relabelled(labels.unwrap_or_default()).solved()]))
    }

    /// A result is read as the same text in a file would be.
    fn add_result(&mut self, text: &str, options: &ReadOptions) {
        let origin = ("", self.deals + 1);
        let mut layouts = Reader::new(Box::new(text.as_bytes()), options);
        match (layouts.next(), layouts.next()) {
            (Some(Ok(mut layout)), None) => {
                layout.notes.extend(layouts.unused());
                self.add_layout(origin, layout);
            }
            (Some(Err(error)), _) => self.add_unread(origin, error),
            _ => self.add_malformed(origin, "the result is not one board", false),
        }
    }
}

fn no_deal(run_log: &RunLog, result: &Value, cause: &str) -> AuditError {
    let called = run_log.called.as_deref().unwrap_or("the call");
    let message = match result {
        Value::Null => format!("{called} gave nothing, where a deal was due"),
        _ => format!("{called} gave {}, which cannot be read as a deal: {cause}", excerpt(result)),
    };
    let lines: Vec<String> = [message].into_iter().chain(run_log.explanation(ChangeReach::Setup)).collect();
    AuditError::NoDeal { message: lines.join("\n"), is_nothing: result.is_null() }
}
