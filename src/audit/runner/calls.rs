//! Asking a function, wherever it lives.

use std::{collections::VecDeque, iter, time::Instant};

use serde_json::Value;

use super::{answer::Answer, client::ClientCalls, pool::Pool, worker::next_batch_size};
use crate::audit::{AuditError, Breakdown, Function, RunLog, function::FunctionHome, trials::Trials};

/// Answers are held until every earlier one is in, so long questions go in parts.
const MOST_AT_ONCE: usize = 1 << 20;

type Deal = Result<Value, Breakdown>;

pub struct FunctionCalls {
    /// Its blank may be changed between questions.
    pub function: Function,
    callee: Callee,
}

enum Callee {
    Pool(Box<Pool>),
    Client(Box<ClientCalls>),
}

impl FunctionCalls {
    pub fn start(function: &Function, processes: usize) -> Result<Self, AuditError> {
        let callee = match &function.home {
            FunctionHome::File(file) => Callee::Pool(Pool::start(function, file, processes)?.into()),
            FunctionHome::Client(client) => Callee::Client(ClientCalls::new(client, function).into()),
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
        if !self.function.takes_the_board() {
            return Err(AuditError::Plan("the function must be passed the board, as grid or flat".into()));
        }
        self.ask_anyhow(trials, answers)
    }

    /// The same, for a call that may take no board.
    pub fn ask_anyhow<A: Answer>(
        &mut self,
        trials: &Trials,
        answers: &mut impl Extend<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        let mut start = 0;
        while start < trials.len() {
            let rest = trials.slice(start..trials.len().min(start + MOST_AT_ONCE));
            let part = rest.slice(0..rest.sharing_a_goal());
            let breakdown = match &mut self.callee {
                Callee::Pool(pool) => pool.ask(&self.function, &part, answers)?,
                Callee::Client(client) => client.ask(&self.function, &part, answers)?,
            };
            if breakdown.is_some() {
                return Ok(breakdown);
            }
            start += part.len();
        }
        Ok(None)
    }

    /// Calls it up to `count` times, as the results are wanted. `goal` holds one trial, whose board is the goal.
    pub fn deals(&mut self, goal: &Trials, count: usize) -> impl Iterator<Item = Result<Deal, AuditError>> {
        let (mut waiting, mut left, mut size) = (VecDeque::new(), count, 1);
        iter::from_fn(move || {
            if waiting.is_empty() && left > 0 {
                let (mut results, started) = (Vec::new(), Instant::now());
                let ended = match &mut self.callee {
                    Callee::Pool(pool) => pool.ask_once(&self.function, goal, &mut results),
                    // There a trip to and fro costs many times what a deal does.
                    Callee::Client(client) => {
                        client.ask(&self.function, &Trials::listed(vec![goal.get(0); size.min(left)]), &mut results)
                    }
                };
                (left, size) = (left - results.len(), next_batch_size(size, goal, started.elapsed()));
                waiting.extend(results.into_iter().map(|result| Ok(Ok(result))));
                waiting.extend(ended.transpose().map(|ended| Ok(Err(Breakdown { board: None, ..ended? }))));
            }
            waiting.pop_front()
        })
    }
}
