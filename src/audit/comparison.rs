//! The one comparison: put the plan's boards to the code under test, and hold its answers against the truth.

use super::{
    AuditError, Breakdown, Counterexample, Coverage, Facts, Plan, Report, ShapeReport,
    mistakes::Suspects,
    plan::{Depth, Needs},
    score::{Score, Size},
    trials::{Trial, Trials},
};
use crate::{
    notation::Format,
    parity::is_solvable,
    puzzle::{Board, Shape},
    verify::RuleReport,
};

/// Code under test.
pub(super) trait Subject {
    fn needs(&self) -> Needs;

    /// Answers the trials in order, or as many as it can before it breaks down.
    fn answer(&mut self, trials: &Trials, record: &mut dyn FnMut(Trial, bool)) -> Result<Option<Failure>, AuditError>;

    /// Judges every board of a shape faster than one by one, if it can. Its counterexamples include the smallest.
    fn exhaust(&mut self, _goal: &Board) -> Result<Option<RuleReport>, AuditError> {
        Ok(None)
    }
}

/// A breakdown, and what it means for the rest of the audit.
pub(super) struct Failure {
    pub breakdown: Breakdown,
    /// The answers are known to belong to their boards. Otherwise a lost or extra line may have shifted them.
    pub is_aligned: bool,
    /// Trying more shapes would only waste the user's time.
    pub is_final: bool,
}

struct Comparison<'a> {
    plan: &'a Plan,
    subject: &'a mut dyn Subject,
    suspects: Suspects,
    shapes: Vec<(ShapeReport, Score)>,
    breakdown: Option<Breakdown>,
    /// A few boards of each shape, to be asked again in one run.
    medley: Vec<Trial>,
}

pub(super) fn compare(plan: &Plan, subject: &mut dyn Subject) -> Result<Report, AuditError> {
    let stages = plan.stages(subject.needs())?;
    let mut comparison = Comparison {
        plan,
        subject,
        suspects: Suspects::all(),
        shapes: Vec::new(),
        breakdown: None,
        medley: Vec::new(),
    };
    for (shape, depth) in stages {
        if depth == Depth::Stress {
            comparison.mix_shapes()?;
        }
        if (depth == Depth::Stress && !comparison.is_flawless()) || !comparison.try_shape(&shape, depth)? {
            break;
        }
    }
    comparison.mix_shapes()?;
    comparison.report()
}

impl Comparison<'_> {
    fn is_flawless(&self) -> bool {
        self.breakdown.is_none() && self.shapes.iter().all(|(_, score)| score.wrong == 0)
    }

    /// Returns whether to go on.
    fn try_shape(&mut self, shape: &Shape, depth: Depth) -> Result<bool, AuditError> {
        let (goal, is_exhaustive) = (self.plan.goal_on(shape)?, depth == Depth::Exhaustive);
        let is_bulk = is_exhaustive && shape.cells() > 9 && !self.plan.blank_home;
        let bulk = if is_bulk { self.subject.exhaust(&goal)? } else { None };
        // After a bulk run, samples still serve the diagnosis and any other goals.
        let round =
            self.plan.round(shape, if bulk.is_some() { Depth::Sampled } else { depth }, self.subject.needs())?;
        let (mut score, mut suspects) = (Score::new(round.goal.clone(), is_exhaustive), self.suspects.clone());
        let mut other_goals = (0, 0);
        let mut record = |trial: Trial, answer| {
            let truth = round.truth(&trial);
            if *trial.goal != goal {
                other_goals = (other_goals.0 + 1, other_goals.1 + u64::from(truth != answer));
            }
            suspects.observe(&Facts::new(&trial.board, &trial.goal), truth, answer);
            score.record(trial, truth, answer);
        };
        let failure = self.subject.answer(&round.trials, &mut record)?;
        if let Some(bulk) = bulk {
            let boards = bulk.counterexamples.into_iter().map(|board| Trial { board, goal: round.goal.clone() });
            self.subject.answer(&Trials::listed(boards.collect()), &mut record)?;
            (score.checked, score.wrong) = (bulk.checked + other_goals.0, bulk.disagreements + other_goals.1);
        }

        // Wrong answers from a run that fell apart are believed only if one can be had again.
        let is_doubtful = failure.as_ref().is_some_and(|failure| !failure.is_aligned);
        let example = if is_doubtful { score.smallest()? } else { None };
        if let Some((_, example)) = example
            && self.answer_alone(&example)? != Some(example.got())
        {
            score = Score::new(round.goal.clone(), false);
        } else {
            self.suspects = suspects;
        }
        let coverage = match (&failure, is_exhaustive) {
            (Some(_), _) => Coverage::Unfinished,
            (None, true) => Coverage::Exhaustive,
            (None, false) => Coverage::Sampled,
        };
        let truth = match (is_exhaustive || round.survey.is_some(), round.is_certified) {
            (true, _) => "the search",
            (false, true) => "the certified rule",
            (false, false) => "the rule",
        };
        self.shapes.push((
            ShapeReport { shape: shape.clone(), coverage, checked: score.checked, wrong: score.wrong, truth },
            score,
        ));
        if depth != Depth::Stress && shape.cells() <= 10_000 {
            let last = round.trials.len() - 1;
            self.medley.extend([last / 2, last, 0].map(|index| round.trials.get(index)));
        }
        let goes_on = failure.as_ref().is_none_or(|failure| !failure.is_final);
        self.breakdown = self.breakdown.take().or(failure.map(|failure| failure.breakdown));
        Ok(goes_on)
    }

    /// Each shape has had a run of its own, which hides state that is carried from one size to the next.
    fn mix_shapes(&mut self) -> Result<(), AuditError> {
        let (medley, needs) = (std::mem::take(&mut self.medley), self.subject.needs());
        if medley.is_empty()
            || self.shapes.len() < 2
            || !self.is_flawless()
            || needs.is_formula
            || needs.format == Format::Pair
        {
            return Ok(());
        }
        let mut wrong = Vec::new();
        let trials = Trials::listed(medley.iter().chain(medley.iter().rev()).cloned().collect());
        let failure = self.subject.answer(&trials, &mut |trial, answer| {
            wrong.extend((is_solvable(&trial.board, &trial.goal) != answer).then_some((trial, answer)));
        })?;
        if failure.as_ref().is_none_or(|failure| failure.is_aligned) {
            for (trial, answer) in wrong {
                let (report, score) = self
                    .shapes
                    .iter_mut()
                    .find(|(report, _)| report.shape == *trial.board.shape())
                    .expect("its shape was tried");
                score.record(trial, !answer, answer);
                (report.checked, report.wrong) = (score.checked, score.wrong);
            }
        }
        self.breakdown = failure.map(|failure| Breakdown {
            cause: format!("given boards of several shapes in one run, {}", failure.breakdown.cause),
            ..failure.breakdown
        });
        Ok(())
    }

    fn answer_alone(&mut self, example: &Counterexample) -> Result<Option<bool>, AuditError> {
        let mut answer = None;
        let trials = Trials::listed(vec![Trial { board: example.board.clone(), goal: example.goal.clone().into() }]);
        let failure = self.subject.answer(&trials, &mut |_, said| answer = Some(said))?;
        Ok(answer.filter(|_| failure.is_none_or(|failure| failure.is_aligned)))
    }

    fn report(mut self) -> Result<Report, AuditError> {
        let failing = || self.shapes.iter().filter(|(report, _)| report.wrong > 0);
        let fewest_cells = failing().map(|(report, _)| report.shape.cells()).min();
        let smallest_shapes = failing().filter(|(report, _)| Some(report.shape.cells()) == fewest_cells);
        let examples = smallest_shapes.filter_map(|(_, score)| score.smallest().transpose());
        let examples: Vec<(Size, Counterexample)> = examples.collect::<Result<_, _>>()?;
        let counterexample = examples.into_iter().min_by_key(|&(size, _)| size).map(|(_, example)| example);

        let wrong_on: Vec<&Shape> = failing().map(|(report, _)| &report.shape).collect();
        let mut diagnosis = counterexample.as_ref().and_then(|_| self.suspects.clone().diagnosis(&wrong_on));
        let narrowing = self.narrowing();
        let mut reproduces_alone = true;
        if let Some(example) = &counterexample
            && self.answer_alone(example)? == Some(example.expected)
        {
            reproduces_alone = false;
            let text = "Asked about this board alone, it answers rightly. So it looks as if state is kept from one case to the next, or part of a case is left unread. Start each case afresh.";
            diagnosis = Some(text.into());
        }
        let shapes = self.shapes.into_iter().map(|(report, _)| report).collect();
        Ok(Report { shapes, counterexample, diagnosis, breakdown: self.breakdown, reproduces_alone, narrowing })
    }

    /// If every wrong answer is on a board that the code may never get, says how to leave those out.
    fn narrowing(&self) -> Option<&'static str> {
        let failing: Vec<_> = self.shapes.iter().filter(|(report, _)| report.wrong > 0).collect();
        let is_square = |report: &ShapeReport| report.shape.sides().iter().all(|&side| side == report.shape.columns());
        if failing.is_empty() || self.breakdown.is_some() || self.plan.board.is_some() {
            None
        } else if failing.iter().all(|(_, score)| !score.wrong_towards_own_goal) {
            Some("It is right towards the usual goal. If it is never given another, pass --goal last.")
        } else if failing.iter().all(|(report, _)| !is_square(report))
            && self.shapes.iter().any(|(report, _)| is_square(report))
        {
            Some("It is right on every square. If it is never given anything else, pass --square.")
        } else if failing.iter().all(|(_, score)| !score.wrong_with_blank_home) {
            Some("It is right whenever the blank is at home. If it is never given other boards, pass --blank-home.")
        } else {
            None
        }
    }
}

/// Audits a Rust closure, which is told the board and not the goal.
#[cfg(feature = "testing")]
pub(crate) fn audit_closure(plan: &Plan, is_solvable: impl FnMut(&Board) -> bool) -> Result<Report, AuditError> {
    struct Closure<F>(F);

    impl<F: FnMut(&Board) -> bool> Subject for Closure<F> {
        fn needs(&self) -> Needs {
            Needs::default()
        }

        fn answer(
            &mut self,
            trials: &Trials,
            record: &mut dyn FnMut(Trial, bool),
        ) -> Result<Option<Failure>, AuditError> {
            for trial in trials.iter() {
                let answer = self.0(&trial.board);
                record(trial, answer);
            }
            Ok(None)
        }
    }
    compare(plan, &mut Closure(is_solvable))
}
