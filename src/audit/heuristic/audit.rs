//! Asks for estimates, and judges them.

use hashbrown::HashMap;
use serde_json::Number;

use super::{
    cases::HeuristicCases,
    known::{HeuristicMistake, MISTAKES, UsualHeuristics},
    report::{Estimate, HeuristicFindings, HeuristicReport, HeuristicShape, Inconsistency},
    strength::{self, ROUNDING, mean_share},
};
use crate::{
    audit::{
        AuditError, Code, Coverage, Hint, OtherGoals, Plan, Report, Setting, Verdict,
        distances::{self, Measured, Stage},
        plan::Needs,
        report::ChangeReach,
        runner::{Replies, Runner},
        trials::Trials,
    },
    puzzle::{Board, Goal},
};

/// Each sample brings a few hundred boards with it.
const MOST_SAMPLES: usize = 10_000;
const MOST_CELLS: usize = 225;

/// An audit of an estimate of the moves that a board needs, as A* uses.
///
/// ```
/// use slidecheck::{Board, audit::{HeuristicAudit, Plan}};
///
/// let goal = Board::solved(&"3x3".parse()?);
/// let misplaced = |board: &Board| board.tiles().iter().zip(goal.tiles()).filter(|(tile, due)| tile != due).count() as f64;
/// let report = HeuristicAudit::new(Plan::default()).run_closure(misplaced)?;
/// assert_eq!((report.shapes[0].checked, report.shapes[0].overestimates), (181_440, 78));
/// assert!(report.diagnosis.unwrap().contains("Skip the blank"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HeuristicAudit {
    pub(in crate::audit) plan: Plan,
    demands_consistency: bool,
    min_strength: Option<f64>,
}

impl HeuristicAudit {
    /// The plan's shapes are 3x3 unless it names others. Up to 9 cells, every solvable board is tried.
    pub fn new(plan: Plan) -> Self {
        Self { plan, demands_consistency: false, min_strength: None }
    }

    /// Makes inconsistency a finding too.
    pub fn consistent(self, demands_consistency: bool) -> Self {
        Self { demands_consistency, ..self }
    }

    /// Makes it a finding too if the estimate's mean share of the true distance is below this, which is from 0 to 1.
    pub fn min_strength(self, min_strength: Option<f64>) -> Self {
        Self { min_strength, ..self }
    }

    /// Refuses a plan by which no code could be audited.
    #[doc(hidden)]
    pub fn admit(&self) -> Result<(), AuditError> {
        self.stages(Needs::default()).map(drop)
    }

    /// The same audit, by another plan.
    pub(in crate::audit) fn on(&self, plan: Plan) -> Self {
        Self { plan, ..*self }
    }

    pub(in crate::audit) fn run_as_called(&self, code: &Code) -> Result<HeuristicReport, AuditError> {
        let stages = self.stages(code.needs())?;
        self.judge(&stages, &mut Runner::start_on_all_cores(code)?)
    }

    /// Audits a closure. A panic is a breakdown, with its board.
    pub fn run_closure(&self, mut estimate: impl FnMut(&Board) -> f64) -> Result<HeuristicReport, AuditError> {
        let as_json = |number: f64| Number::from_f64(number).map_or_else(|| number.to_string().into(), Into::into);
        self.judge(&self.stages(Needs::default())?, &mut Runner::of_closure(|board| as_json(estimate(board))))
    }

    fn stages(&self, needs: Needs) -> Result<Vec<Stage>, AuditError> {
        if self.plan.samples.is_some_and(|samples| samples > MOST_SAMPLES) {
            return Err(AuditError::Plan(format!("a heuristic gets at most {MOST_SAMPLES} samples of a shape")));
        }
        if self.min_strength.is_some_and(|least| !(0.0..=1.0).contains(&least)) {
            return Err(AuditError::Plan("a strength is a share of the true distance, from 0 to 1".into()));
        }
        if self.plan.blank_home {
            return Err(AuditError::Plan("a search moves the blank, so a heuristic is judged with it anywhere".into()));
        }
        distances::stages(&self.plan, needs, MOST_CELLS)
    }

    fn judge(&self, stages: &[Stage], runner: &mut Runner) -> Result<HeuristicReport, AuditError> {
        let mut judge = HeuristicJudge::new(runner);
        let mut goal_is_overestimated = false;
        for stage in stages {
            let cases = HeuristicCases::new(&self.plan, stage)?;
            let (mut summary, estimates) = judge.score(&cases)?;
            if summary.coverage != Coverage::Unfinished {
                let findings = &mut judge.report.findings;
                findings.warnings.extend(strength::warnings(&cases, &estimates));
                if findings.weakness.is_none() {
                    findings.weakness =
                        self.min_strength.and_then(|least| strength::weakness(&cases, &estimates, least));
                }
            }
            goal_is_overestimated |= judge.report.overestimate.as_ref().is_some_and(|it| it.board == stage.goal);
            for goal in &stage.other_goals {
                if judge.report.breakdowns.is_empty() {
                    let (other, _) = judge.score(&HeuristicCases::near(goal)?)?;
                    summary.other_goals.checked += other.checked;
                    summary.other_goals.wrong += other.overestimates;
                }
            }
            judge.report.shapes.push(summary);
            if !judge.report.breakdowns.is_empty() {
                break;
            }
        }
        let HeuristicJudge { mut report, matching_mistakes, varies, .. } = judge;
        let inconsistency = report.inconsistency.as_ref().filter(|_| self.demands_consistency);
        let weakest = report.weakness.as_ref().map(|it| &it.weakest);
        report.counterexample =
            report.overestimate.as_ref().or(inconsistency.map(|it| &it.before)).or(weakest).cloned();
        report.findings.demands_consistency = self.demands_consistency;
        // On a board or two, different mistakes give the same estimates.
        let is_flawed = report.overestimate.is_some() || report.inconsistency.is_some();
        if is_flawed && self.plan.board.is_none() && report.breakdowns.is_empty() {
            let explanation = matching_mistakes.first().map(|mistake| mistake.explanation);
            report.diagnosis = explanation
                .filter(|&explanation| matching_mistakes.iter().all(|it| it.explanation == explanation))
                .map(String::from);
            if goal_is_overestimated {
                report.hints.extend(self.other_goal(stages, runner)?);
            } else if report.overestimate.is_some() && report.shapes.iter().all(|summary| summary.overestimates == 0) {
                report.hints.push(Hint::right_towards_usual_goal());
            }
        }
        report.take_run_log(runner.run_log(), if varies { ChangeReach::Inputs } else { ChangeReach::Setup });
        if report.verdict() == Verdict::Agrees {
            // An estimate that has lost one of its terms is all the safer.
            report.withdraw_if_explained(ChangeReach::Everything);
        }
        Ok(report)
    }

    /// A named goal towards which the code never overestimates, on the same shapes.
    fn other_goal(&self, stages: &[Stage], runner: &mut Runner) -> Result<Option<Hint>, AuditError> {
        let mut suits = |goal: &Goal, stage: &Stage| {
            let Ok(goal) = goal.board(stage.goal.shape()) else { return Ok(false) };
            if goal == stage.goal || runner.ask::<f64>(&Trials::of_boards(&goal, [goal.clone()]))?.answers != [0.0] {
                return Ok(false);
            }
            let stage = Stage { goal, other_goals: Vec::new(), ..*stage };
            let (summary, _) = HeuristicJudge::new(runner).score(&HeuristicCases::new(&self.plan, &stage)?)?;
            Ok::<_, AuditError>(summary.overestimates == 0 && summary.coverage != Coverage::Unfinished)
        };
        for goal in Goal::NAMED {
            if stages.iter().try_fold(true, |all, stage| Ok::<_, AuditError>(all && suits(goal, stage)?))? {
                let sign = "It gives 0 for another goal, and is admissible towards that.";
                return Ok(Some(Hint::new(sign).advising("If that is the one meant", Setting::Goal(goal.clone()))));
            }
        }
        Ok(None)
    }
}

struct HeuristicJudge<'a, 'code> {
    runner: &'a mut Runner<'code>,
    report: HeuristicReport,
    /// The known mistakes that would have given every estimate so far.
    matching_mistakes: Vec<&'static HeuristicMistake>,
    /// Some two boards of one goal got different estimates.
    varies: bool,
}

impl<'a, 'code> HeuristicJudge<'a, 'code> {
    fn new(runner: &'a mut Runner<'code>) -> Self {
        Self {
            runner,
            report: Report::new(HeuristicFindings::default()),
            matching_mistakes: MISTAKES.iter().collect(),
            varies: false,
        }
    }

    fn score(&mut self, cases: &HeuristicCases) -> Result<(HeuristicShape, Vec<f64>), AuditError> {
        let Replies { answers, breakdown } =
            self.runner.ask::<f64>(&Trials::of_boards(&cases.goal, cases.boards().cloned()))?;
        let estimates = if breakdown.as_ref().is_none_or(|it| it.is_aligned) { answers } else { Vec::new() };
        let usual = UsualHeuristics::new(&cases.goal);
        self.matching_mistakes.retain(|mistake| {
            let is_given = |(board, estimate): (_, &f64)| (mistake.estimate)(&usual, board) as f64 == *estimate;
            cases.boards().zip(&estimates).all(is_given)
        });
        self.varies |= estimates.iter().any(|estimate| *estimate != estimates[0]);
        let mut summary = count_faults(cases, &estimates, &mut self.report.findings);
        if let Some(breakdown) = breakdown {
            summary.coverage = Coverage::Unfinished;
            self.report.breakdowns.push(breakdown);
        }
        Ok((summary, estimates))
    }
}

/// Counts the faults of one shape, and gives the findings the first of each kind.
fn count_faults(cases: &HeuristicCases, estimates: &[f64], findings: &mut HeuristicFindings) -> HeuristicShape {
    let goal = &cases.goal;
    let by_board: HashMap<&Board, f64> = cases.boards().zip(estimates.iter().copied()).collect();
    let judged = || cases.judged.iter().zip(estimates.iter().copied());
    let (mut overestimates, mut inconsistent, mut only_inconsistent) = (0, 0, 0);
    for (Measured { board, distance }, estimate) in judged() {
        let example = || Estimate { board: board.clone(), goal: goal.clone(), distance: *distance, estimate };
        let is_over = estimate > f64::from(*distance) + ROUNDING;
        if is_over {
            overestimates += 1;
            findings.overestimate.get_or_insert_with(example);
        }
        let mut estimated = board.neighbours().filter_map(|neighbour| Some((*by_board.get(&neighbour)?, neighbour)));
        if let Some((neighbour_estimate, neighbour)) = estimated.find(|(lower, _)| estimate > lower + 1.0 + ROUNDING) {
            inconsistent += 1;
            only_inconsistent += u64::from(!is_over);
            findings.inconsistency.get_or_insert_with(|| Inconsistency {
                before: example(),
                neighbour,
                neighbour_estimate,
            });
        }
    }
    let usual = UsualHeuristics::new(goal);
    HeuristicShape {
        goal: goal.clone(),
        coverage: cases.coverage,
        sample: cases.sample,
        checked: judged().count() as u64,
        overestimates,
        inconsistent,
        only_inconsistent,
        strength: mean_share(judged()),
        taxicab_strength: mean_share(judged().map(|(measured, _)| (measured, usual.taxicab(&measured.board) as f64))),
        other_goals: OtherGoals::default(),
    }
}
