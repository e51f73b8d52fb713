//! Replays each of a solver's answers, and keeps the first of each kind of fault.

use serde_json::Value;

use super::{
    answer::Dialect,
    conventions::Conventions,
    ladder::Rung,
    patience::Patience,
    report::{SolverFault, SolverFinding, SolverReport, SolverShape},
};
use crate::{
    audit::{AuditError, Breakdown, OtherGoals, Report, excerpt::excerpt, report::Stop, ruler, runner::Runner},
    proof::replay::{Moves, Violation},
    puzzle::Board,
    wording::counted,
};

pub struct Judge<'a> {
    pub report: SolverReport,
    dialect: Dialect<'a>,
    demands_shortest: bool,
    patience: Patience,
    /// On an unsolvable board, and on a solvable one.
    has_broken_down: [bool; 2],
}

impl<'a> Judge<'a> {
    pub fn new(dialect: Dialect<'a>, demands_shortest: bool) -> Self {
        Self {
            report: Report::new(Vec::new()),
            dialect,
            demands_shortest,
            patience: Patience::default(),
            has_broken_down: [false; 2],
        }
    }

    pub fn score(
        &mut self,
        runner: &mut Runner,
        rungs: &[Rung],
        goal: &Board,
        conventions: &mut Conventions,
    ) -> Result<SolverShape, AuditError> {
        let mut line = SolverShape::new(goal.clone(), rungs.len() as u64, self.demands_shortest);
        let mut patience = std::mem::take(&mut self.patience);
        let ask = |rungs: &[Rung]| runner.ask(&ruler::trials(goal, rungs.iter().map(|rung| &rung.board)));
        patience.climb(rungs, ask, |rung, answer| {
            let answer = match answer {
                Ok(answer) => answer,
                Err(breakdown) => return self.break_down(breakdown, rung, &mut line),
            };
            conventions.hear(&answer, rung, goal);
            match self.dialect.read(&answer, &rung.board).map(|moves| self.fault(moves, rung, &mut line)) {
                Ok(None) => {}
                Ok(Some(fault)) => self.blame(fault, rung, goal, &answer),
                Err(cause) => self.break_down(nonsense(&answer, &cause, rung), rung, &mut line),
            }
        })?;
        self.patience = patience;
        Ok(line)
    }

    /// Counts one answer, and says what is wrong with it.
    fn fault(&self, moves: Option<Moves>, rung: &Rung, line: &mut SolverShape) -> Option<(SolverFault, String)> {
        line.checked += 1;
        line.unsolvable += u64::from(!rung.is_solvable);
        line.farthest = line.farthest.max(rung.distance.unwrap_or(0));
        let fault = match (moves, rung.is_solvable) {
            (None, false) => None,
            (None, true) => Some((SolverFault::GaveUp, "it says that there is no solution".into())),
            (Some(_), false) => Some((SolverFault::SolvedUnsolvable, "it gives a solution, and there is none".into())),
            (Some(moves), true) => match moves.replay(&rung.board, &line.goal) {
                Ok(length) => self.fault_of_length(length, rung, line),
                Err(rejection) if rejection.violation == Violation::NotAtGoal => {
                    Some((SolverFault::Unfinished, unfinished(rejection.moves_made, &rejection.reached)))
                }
                Err(rejection) => Some((SolverFault::Illegal, rejection.to_string())),
            },
        };
        line.wrong += u64::from(fault.is_some());
        fault
    }

    fn fault_of_length(&self, length: usize, rung: &Rung, line: &mut SolverShape) -> Option<(SolverFault, String)> {
        line.solved += 1;
        let is_longer = length > rung.distance? as usize;
        *(if is_longer { &mut line.longer } else { &mut line.shortest }) += 1;
        (is_longer && self.demands_shortest)
            .then(|| (SolverFault::NotShortest, format!("it takes {}", counted(length, "move"))))
    }

    /// Boards come nearest first, so the first of each kind is kept.
    fn blame(&mut self, (fault, cause): (SolverFault, String), rung: &Rung, goal: &Board, answer: &Value) {
        let findings = &mut self.report.findings;
        if let Some(earlier) = findings.iter_mut().find(|finding| finding.fault == fault) {
            earlier.count += 1;
            return;
        }
        let (board, goal, answer) = (rung.board.clone(), goal.clone(), excerpt(answer));
        findings.push(SolverFinding { fault, board, goal, distance: rung.distance, answer, cause, count: 1 });
    }

    fn break_down(&mut self, mut breakdown: Breakdown, rung: &Rung, line: &mut SolverShape) {
        // The runner's own remark says that the board is not to blame.
        let is_on_unsolvable = !rung.is_solvable && breakdown.remark.is_none();
        if std::mem::replace(&mut self.has_broken_down[usize::from(!is_on_unsolvable)], true) {
            return;
        }
        if is_on_unsolvable {
            line.stop_on_unsolvable = Some(breakdown.kind);
        }
        breakdown.remark.get_or_insert_with(|| remark(rung, breakdown.kind == Stop::Hung));
        self.report.breakdowns.push(breakdown);
    }
}

impl SolverShape {
    fn new(goal: Board, planned: u64, demands_shortest: bool) -> Self {
        Self {
            goal,
            planned,
            checked: 0,
            wrong: 0,
            unsolvable: 0,
            farthest: 0,
            solved: 0,
            shortest: 0,
            longer: 0,
            other_goals: OtherGoals::default(),
            demands_shortest,
            stop_on_unsolvable: None,
        }
    }
}

fn remark(rung: &Rung, is_hang: bool) -> String {
    match (rung.is_solvable, is_hang, rung.distance) {
        (false, true, _) => "That board is unsolvable, and a search that waits for the goal never ends. Check the \
                             parity first. No more unsolvable boards were tried."
            .into(),
        (false, false, _) => "That board is unsolvable. The answer for it is None, null or `unsolvable`.".into(),
        (true, true, Some(distance)) => {
            format!("That board needs {}. No harder one was tried.", counted(distance, "move"))
        }
        (true, false, Some(distance)) => format!("That board needs {}.", counted(distance, "move")),
        (true, _, None) => "That board is solvable.".into(),
    }
}

fn unfinished(moves: usize, reached: &Board) -> String {
    let end = ruler::on_one_line(reached).map(|reached| format!(" at {reached}")).unwrap_or_default();
    match moves {
        0 => "it makes no move, and the board is not the goal".into(),
        _ => format!("after {} it stops{end}, which is not the goal", counted(moves, "legal move")),
    }
}

fn nonsense(answer: &Value, cause: &str, rung: &Rung) -> Breakdown {
    let cause = format!("its answer, {}, cannot be read: {cause}", excerpt(answer));
    Breakdown::new(Stop::Nonsense, cause, Some(rung.board.clone()), String::new())
}
