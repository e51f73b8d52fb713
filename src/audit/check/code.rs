//! Closures, programs and functions as solvability checks.

use super::{
    comparison::compare,
    subject::{Answers, CheckSubject},
};
use crate::{
    audit::{
        AuditError, Breakdown, Code, Function, Plan, Program, Report, RunLog,
        plan::Needs,
        report::BreakdownKind,
        runner::{Runner, blank_is_a_tile},
        trials::Trials,
    },
    game::Instance,
};

#[cfg(feature = "testing")]
pub(crate) fn audit_closure(plan: &Plan, mut check: impl FnMut(&crate::Board) -> bool) -> Result<Report, AuditError> {
    if plan.game.as_ref().is_some_and(|game| game.ordinary_goal().is_err()) {
        return Err(AuditError::Plan(crate::audit::plan::ONLY_ORDINARY.into()));
    }
    plan.audit_closure(|trial| check(crate::audit::trials::ordinary(trial).0))
}

impl Plan {
    /// Compares a closure with the truth, on any puzzle. A panic is a breakdown, with its board.
    pub fn audit_closure(&self, mut check: impl FnMut(&Instance) -> bool) -> Result<Report, AuditError> {
        let runner = Runner::Closure(Box::new(|trial| check(trial).into()));
        compare(self, &mut Check { runner, needs: Needs::default(), hangs: 0 })
    }
}

impl Program {
    /// Compares the program with the truth.
    pub fn audit(&self, plan: &Plan) -> Result<Report, AuditError> {
        audit(&self.clone().into(), plan)
    }
}

impl Function {
    pub(in crate::audit) fn audit_as_called(&self, plan: &Plan) -> Result<Report, AuditError> {
        // The runner would refuse it too, but only after all the smaller shapes.
        let blank = self.blank_value().as_i64().unwrap_or(0);
        let stages = plan.stages(self.needs())?;
        let clash = stages.iter().find(|(shape, _)| (1..shape.cells() as i64 - 1).contains(&blank));
        match clash.filter(|_| stages.len() > 1) {
            Some((shape, _)) => Err(blank_is_a_tile(blank, &shape.to_string())),
            None => audit(&self.clone().into(), plan),
        }
    }
}

fn audit(code: &Code, plan: &Plan) -> Result<Report, AuditError> {
    // A plan that cannot be run is refused before anything is compiled.
    plan.stages(code.needs())?;
    compare(plan, &mut Check { runner: Runner::start_on_all_cores(code)?, needs: code.needs(), hangs: 0 })
}

struct Check<'a> {
    runner: Runner<'a>,
    needs: Needs,
    hangs: usize,
}

impl CheckSubject for Check<'_> {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn answer(&mut self, trials: &Trials) -> Result<Answers, AuditError> {
        let mut answers = Answers::default();
        answers.breakdown = self.runner.ask_into::<bool>(trials, &mut answers.said)?;
        Ok(answers)
    }

    /// After a second hang, more shapes would most likely only mean more waiting. Each panic is printed.
    fn goes_on_after(&mut self, breakdown: &Breakdown) -> bool {
        self.hangs += usize::from(breakdown.kind == BreakdownKind::Hung);
        self.hangs < 2 && !matches!(self.runner, Runner::Closure(_))
    }

    fn restart(&mut self) {
        self.runner.restart();
    }

    fn run_log(&self) -> RunLog {
        self.runner.run_log()
    }
}
