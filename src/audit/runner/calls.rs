//! Asking a function, wherever it lives.

use serde_json::Value;

use super::{answer::Answer, client::ClientCalls, pool::Pool};
use crate::audit::{AuditError, Breakdown, CallArgument, Function, RunLog, function::FunctionHome, trials::Trials};

/// Answers are held until every earlier one is in, so long questions go in parts.
const MOST_AT_ONCE: usize = 1 << 20;

pub struct FunctionCalls {
    pub function: Function,
    callee: Callee,
}

enum Callee {
    Pool(Box<Pool>),
    Client(ClientCalls),
}

impl FunctionCalls {
    pub fn start(function: &Function, processes: usize) -> Result<Self, AuditError> {
        let callee = match &function.home {
            FunctionHome::File(file) => Callee::Pool(Pool::start(function, file, processes)?.into()),
            FunctionHome::Client(client) => Callee::Client(ClientCalls::new(client, function)),
        };
        Ok(Self { function: function.clone(), callee })
    }

    pub fn run_log(&self) -> RunLog {
        match &self.callee {
            Callee::Pool(pool) => pool.loaded.run_log(),
            Callee::Client(client) => client.run_log.clone(),
        }
    }

    /// A client's process is the user's own test, so it keeps whatever state it has.
    pub fn restart(&mut self) {
        if let Callee::Pool(pool) = &mut self.callee {
            pool.restart();
        }
    }

    pub fn ask<A: Answer>(
        &mut self,
        trials: &Trials,
        answers: &mut impl Extend<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        if !self.function.uses(CallArgument::Grid) && !self.function.uses(CallArgument::Flat) {
            return Err(AuditError::Plan("the function must be passed the board, as grid or flat".into()));
        }
        let mut start = 0;
        while start < trials.len() {
            let rest = trials.slice(start..trials.len().min(start + MOST_AT_ONCE));
            let part = rest.slice(0..rest.sharing_a_goal());
            let breakdown = match &mut self.callee {
                Callee::Pool(pool) => pool.ask(&part, answers)?,
                Callee::Client(client) => client.ask(&self.function, &part, answers)?,
            };
            if breakdown.is_some() {
                return Ok(breakdown);
            }
            start += part.len();
        }
        Ok(None)
    }

    /// One call. `goal` holds one trial, whose board is the goal.
    pub fn deal(&mut self, goal: &Trials) -> Result<Result<Value, Breakdown>, AuditError> {
        let mut answers = Vec::new();
        let breakdown = match &mut self.callee {
            Callee::Pool(pool) => pool.ask_once(goal, &mut answers)?,
            Callee::Client(client) => client.ask(&self.function, goal, &mut answers)?,
        };
        Ok(match breakdown {
            Some(breakdown) => Err(Breakdown { board: None, ..breakdown }),
            None => Ok(answers.remove(0)),
        })
    }
}
