//! The one way to put boards to other people's code.

use std::{num::NonZero, thread};

use serde_json::Value;

use super::{
    answer::{Answer, Replies},
    calls::FunctionCalls,
    closure::{self, Closure},
    runs::ProgramRuns,
};
use crate::{
    audit::{
        AuditError, Breakdown, Function, Program, RunLog,
        plan::Needs,
        trials::{Trials, ordinary},
    },
    puzzle::Board,
};

/// Each process loads the file anew, so past a few they cost more than they save.
const MOST_PROCESSES: usize = 8;

/// Someone's code, to be asked about boards.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Code {
    /// It reads boards and prints answers.
    Program(Program),
    /// It is called for each board.
    Function(Function),
}

impl From<Program> for Code {
    fn from(program: Program) -> Self {
        Self::Program(program)
    }
}

impl From<Function> for Code {
    fn from(function: Function) -> Self {
        Self::Function(function)
    }
}

impl Code {
    /// Whether it is a function that a client holds.
    #[doc(hidden)]
    pub fn has_client(&self) -> bool {
        matches!(self, Self::Function(function) if function.has_client())
    }

    pub(in crate::audit) fn needs(&self) -> Needs {
        match self {
            Self::Program(program) => program.protocol.needs(),
            Self::Function(function) => function.needs(),
        }
    }
}

/// After any [`Breakdown`] it can be asked again, and starts a new process if it needs one.
pub(in crate::audit) enum Runner<'a> {
    Closure(Closure<'a>),
    Program(ProgramRuns),
    Function(Box<FunctionCalls>),
}

impl<'a> Runner<'a> {
    /// For the ordinary puzzle. The closure is told the board, and not the goal.
    pub fn of_closure(mut closure: impl FnMut(&Board) -> Value + 'a) -> Self {
        Self::Closure(Box::new(move |trial| closure(ordinary(trial).0)))
    }

    /// Compiles a function if need be. It then runs in one process.
    pub fn start(code: &Code) -> Result<Self, AuditError> {
        Self::start_on(code, 1)
    }

    /// Shares a function's boards among the cores. A program may use files of its own, so it always runs alone.
    pub fn start_on_all_cores(code: &Code) -> Result<Self, AuditError> {
        Self::start_on(code, thread::available_parallelism().map_or(1, NonZero::get).min(MOST_PROCESSES))
    }

    fn start_on(code: &Code, processes: usize) -> Result<Self, AuditError> {
        Ok(match code {
            Code::Program(program) => Self::Program(ProgramRuns::new(program)),
            Code::Function(function) => Self::Function(FunctionCalls::start(function, processes)?.into()),
        })
    }

    /// Asks about the boards in order, until the code stops answering.
    pub fn ask<A: Answer>(&mut self, trials: &Trials) -> Result<Replies<A>, AuditError> {
        let mut answers = Vec::new();
        let breakdown = self.ask_into(trials, &mut answers)?;
        Ok(Replies { answers, breakdown })
    }

    /// The same, for answers that are too many for a `Vec`.
    pub fn ask_into<A: Answer>(
        &mut self,
        trials: &Trials,
        answers: &mut impl Extend<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        match self {
            _ if trials.len() == 0 => Ok(None),
            Self::Closure(closure) => Ok(closure::ask(closure, trials, answers)),
            Self::Program(runs) => runs.ask(trials, answers),
            Self::Function(calls) => calls.ask(trials, answers),
        }
    }

    /// Forgets whatever earlier boards have left behind.
    pub fn restart(&mut self) {
        if let Self::Function(calls) = self {
            calls.restart();
        }
    }

    /// How the code has been called so far, and what was left out.
    pub fn run_log(&self) -> RunLog {
        match self {
            Self::Closure(_) => RunLog { language: Some("rust"), ..RunLog::default() },
            Self::Program(_) => RunLog::default(),
            Self::Function(calls) => calls.run_log(),
        }
    }

    /// What the code is given for the blank.
    pub fn blank(&self) -> Value {
        if let Self::Function(calls) = self { calls.function.blank_value() } else { 0.into() }
    }
}
