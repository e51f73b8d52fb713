//! Sharing a loaded function's boards among several processes.

use std::{path::Path, thread};

use super::{
    answer::{Answer, Replies},
    loaded::LoadedFunction,
    wire::Writer,
    worker::Worker,
};
use crate::audit::{AuditError, Breakdown, Function, trials::Trials};

/// Fewer boards than this are not worth a second process.
const LEAST_SHARE: usize = 32;

pub struct Pool {
    workers: Vec<Worker>,
    pub loaded: LoadedFunction,
}

impl Pool {
    pub fn start(function: &Function, file: &Path, processes: usize) -> Result<Self, AuditError> {
        let loaded = LoadedFunction::new(function, file)?;
        let mut workers: Vec<Worker> = (0..processes).map(|_| Worker::default()).collect();
        // Each makes a copy of the project.
        thread::scope(|scope| {
            let waking: Vec<_> = workers.iter_mut().map(|worker| scope.spawn(|| worker.wake(&loaded))).collect();
            waking.into_iter().try_for_each(|worker| worker.join().expect("a worker does not panic"))
        })?;
        Ok(Self { workers, loaded })
    }

    pub fn restart(&mut self) {
        self.workers.fill_with(Worker::default);
    }

    /// Asks about boards that share a goal.
    pub fn ask<A: Answer>(
        &mut self,
        function: &Function,
        trials: &Trials,
        answers: &mut impl Extend<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        let writer = Writer::new(function, trials.get(0).game())?;
        // Code that cannot take a shape fails on its first board, and need not take every process with it.
        for boards in [trials.slice(0..1), trials.slice(1..trials.len())] {
            for replies in self.share_out(&writer, &boards) {
                let Replies { answers: given, breakdown } = replies?;
                answers.extend(given);
                if breakdown.is_some() {
                    return Ok(breakdown);
                }
            }
        }
        Ok(None)
    }

    /// One call, always on the same process: a second would repeat the first one's deals if the seed is fixed.
    pub fn ask_once<A: Answer>(
        &mut self,
        function: &Function,
        trial: &Trials,
        answers: &mut Vec<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        let writer = Writer::new(function, trial.get(0).game())?;
        self.workers[0].ask_batch(&self.loaded, &writer, trial, answers)
    }

    /// Each process gets the same stretch of boards in every run, so that code which keeps state fails alike in each.
    fn share_out<A: Answer>(&mut self, writer: &Writer, trials: &Trials) -> Vec<Result<Replies<A>, AuditError>> {
        let (loaded, share) = (&self.loaded, trials.len().div_ceil(self.workers.len()).max(LEAST_SHARE));
        let shares = (0..trials.len()).step_by(share).map(|start| trials.slice(start..trials.len().min(start + share)));
        let mut jobs =
            self.workers.iter_mut().zip(shares).map(|(worker, share)| move || worker.ask(loaded, writer, &share));
        thread::scope(|scope| {
            let first = jobs.next();
            let others: Vec<_> = jobs.map(|job| scope.spawn(job)).collect();
            let first = first.map(|mut job| job());
            first
                .into_iter()
                .chain(others.into_iter().map(|other| other.join().expect("a worker does not panic")))
                .collect()
        })
    }
}
