//! Asking a [`Client`], which calls the function inside the user's own test.
//!
//! The function is loaded there already, so nothing is cut or stood in for. A request and its reply are each a line of
//! JSON. The two ends ship in one package, so the keys may change in any release.
//!
//! | line | key | holds |
//! | --- | --- | --- |
//! | request | `calls` | For each board, an object of the variables that the function takes |
//! | | `seconds` | How long one call may take. Only the client can stop it. |
//! | reply | `answers` | The result of each call, up to the first that raised or was stopped |
//! | | `raised` | That call's trace, if it raised. The report repeats it exactly, and the client knows its exception by that. |
//!
//! The process cannot be restarted, so state that the function keeps is never cleared.

use std::{
    io::{self, Write},
    time::Duration,
};

use serde_json::Value;

use super::{
    answer::{Answer, UNREADABLE, no_answer_in, read_results},
    wire::{entry, tile_values},
};
use crate::audit::{
    AuditError, Breakdown, CallArgument, Client, Encoding, Function, RunLog,
    report::{BreakdownKind, Change, ChangeReach},
    trials::Trials,
};

/// The client times each call itself, so a batch need not be fitted to their speed, as a worker's is.
const BATCH_TILES: usize = 4_000;
/// Node's timers take no more than 24 days.
const LONGEST_CALL: Duration = Duration::from_secs(1_000_000);

#[derive(serde::Deserialize)]
struct ClientReply {
    answers: Vec<Value>,
    raised: Option<String>,
}

pub struct ClientCalls {
    client: Client,
    has_stopped_a_call: bool,
    pub run_log: RunLog,
}

impl ClientCalls {
    pub fn new(client: &Client, function: &Function) -> Self {
        let run_log = RunLog { language: Some(function.language.name), ..RunLog::default() };
        Self { client: client.clone(), has_stopped_a_call: false, run_log }
    }

    /// Asks about boards that share a goal.
    pub fn ask<A: Answer>(
        &mut self,
        function: &Function,
        trials: &Trials,
        answers: &mut impl Extend<A>,
    ) -> Result<Option<Breakdown>, AuditError> {
        let first = trials.get(0);
        let tiles: Vec<String> = tile_values(function, first.game())?.iter().map(Value::to_string).collect();
        let size = BATCH_TILES.div_ceil(first.layout().len());
        for start in (0..trials.len()).step_by(size) {
            let batch = trials.slice(start..trials.len().min(start + size));
            let reply = request(function, &tiles, &batch)
                .and_then(|request| self.client.exchange(&request))
                .map_err(|error| AuditError::Launch(format!("the client cannot be reached: {error}")))?;
            if let Some(breakdown) = self.take_reply(function, &batch, &reply, answers) {
                return Ok(Some(breakdown));
            }
        }
        Ok(None)
    }

    fn take_reply<A: Answer>(
        &mut self,
        function: &Function,
        batch: &Trials,
        reply: &str,
        answers: &mut impl Extend<A>,
    ) -> Option<Breakdown> {
        let is_whole = |reply: &ClientReply| reply.answers.len() + usize::from(reply.raised.is_some()) <= batch.len();
        let Some(reply) = serde_json::from_str(reply).ok().filter(is_whole) else {
            return Some(Breakdown::new(BreakdownKind::Nonsense, UNREADABLE.into(), None, String::new()));
        };
        let answered = reply.answers.len();
        if self.has_stopped_a_call && answered > 0 {
            self.run_log.change(Change {
                reach: ChangeReach::Inputs,
                what: "a call was stopped part of the way, and later calls met whatever it left behind".into(),
                remedy: "Leave out the boards that it hangs on, or give it a longer timeout.".into(),
            });
        }
        let breakdown = read_results(function, batch, &reply.answers, reply.raised, answers);
        if breakdown.is_some() || answered == batch.len() {
            return breakdown;
        }
        self.has_stopped_a_call = true;
        Some(Breakdown::new(
            BreakdownKind::Hung,
            no_answer_in(function.timeout),
            Some(batch.get(answered)),
            String::new(),
        ))
    }
}

/// `tiles` holds the JSON of each tile.
fn request(function: &Function, tiles: &[String], batch: &Trials) -> io::Result<Vec<u8>> {
    let (goal, variables) = (batch.get(0).game().solved(), function.call.variables());
    let shape = goal.game().written_shape();
    let write_tile = |out: &mut Vec<u8>, tile| out.write_all(entry(tiles, tile).as_bytes());
    let (mut out, mut before) = (Vec::new(), "");
    write!(out, r#"{{"seconds":{},"calls":["#, function.timeout.min(LONGEST_CALL).as_secs_f64())?;
    batch.try_for_each(|trial| {
        write!(out, "{}{{", std::mem::replace(&mut before, ","))?;
        for (index, variable) in variables.iter().enumerate() {
            write!(out, r#"{}"{}":"#, if index == 0 { "" } else { "," }, variable.name())?;
            let mut write_board = |tiles: &[u32], sides| Encoding::Json.write_part(&mut out, tiles, sides, &write_tile);
            match variable {
                CallArgument::Grid => write_board(&trial.layout(), shape.sides())?,
                CallArgument::Flat => write_board(&trial.layout(), &[shape.cells()])?,
                CallArgument::GoalGrid => write_board(&goal.layout(), shape.sides())?,
                CallArgument::GoalFlat => write_board(&goal.layout(), &[shape.cells()])?,
                CallArgument::Rows => write!(out, "{}", shape.rows())?,
                CallArgument::Cols | CallArgument::Size => write!(out, "{}", shape.columns())?,
            }
        }
        out.write_all(b"}")
    })?;
    out.write_all(b"]}\n")?;
    Ok(out)
}
