//! Puts the probe's questions to a function, with as few processes and as little waiting as can be.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::names::CodeKind;
use crate::{
    audit::{
        AuditError, Function,
        distances::Measured,
        languages::Call,
        report::BreakdownKind,
        runner::{FunctionCalls, RAISED},
        trials::Trials,
    },
    puzzle::Board,
};

/// Code that is called wrongly may never return.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(1);
/// After so long a wait for answers, or so many hangs, no more questions are put to one function. Builds do not count,
/// or a slow compiler would decide which calls are tried.
const TIME_FOR_ALL: Duration = Duration::from_secs(20);
const MOST_HANGS: usize = 3;

pub struct Replies {
    pub cases: Vec<Measured>,
    /// One for each case, or fewer from a slow shuffle.
    pub results: Vec<Value>,
    /// How long each deal took.
    pub pace: Duration,
}

pub struct Questioner {
    kind: CodeKind,
    /// With the calls that can share a process.
    function: Function,
    loaded: Option<Result<FunctionCalls, String>>,
    /// The goals and blanks that the present call has been asked about, and what came of each.
    asked: Vec<(Board, Value, Result<Rc<Replies>, String>)>,
    waited: Duration,
    hangs: usize,
    has_crashed: bool,
}

impl Questioner {
    pub fn new(kind: CodeKind, function: &Function, mut tried: Vec<Call>) -> Self {
        if function.is_typed() {
            tried.clear();
        }
        let function = Function { tried, timeout: function.timeout.min(TIME_FOR_A_CALL), ..function.clone() };
        Self { kind, function, loaded: None, asked: Vec::new(), waited: Duration::ZERO, hangs: 0, has_crashed: false }
    }

    /// Also true once the file has failed to load, as it would for any call.
    pub fn is_over(&self) -> bool {
        let is_broken = matches!(&self.loaded, Some(Err(cause)) if !cause.starts_with("the call"));
        is_broken || self.hangs >= MOST_HANGS || self.waited > TIME_FOR_ALL
    }

    /// Whether the present call has ended a process, and not merely failed to compile or raised an exception there.
    pub fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    pub fn turn_to(&mut self, call: &Call) {
        self.asked.clear();
        self.has_crashed = false;
        let is_shared = self.function.tried.contains(call);
        match &mut self.loaded {
            Some(Ok(calls)) if is_shared && !calls.function.tried.is_empty() => calls.function.call = call.clone(),
            loaded => {
                let tried = if is_shared { self.function.tried.clone() } else { Vec::new() };
                let function = Function { call: call.clone(), tried, ..self.function.clone() };
                *loaded = Some(FunctionCalls::start(&function, 1).map_err(|error| error.to_string()));
            }
        }
    }

    /// How the loader spelt a name out.
    pub fn called(&self) -> Option<String> {
        self.loaded.as_ref()?.as_ref().ok()?.run_log().called
    }

    /// The replies, or why there are none. No question is put twice.
    pub fn ask(
        &mut self,
        goal: Board,
        blank: Value,
        cases: impl FnOnce(&Board) -> Result<Vec<Measured>, AuditError>,
    ) -> Result<Rc<Replies>, String> {
        if let Some((.., replies)) = self.asked.iter().find(|it| (&it.0, &it.1) == (&goal, &blank)) {
            return replies.clone();
        }
        let (cases, start) = (cases(&goal).map_err(|error| error.to_string())?, Instant::now());
        let replies = self.ask_anew(&goal, &blank, cases).map(Rc::new);
        self.waited += start.elapsed();
        self.asked.push_mut((goal, blank, replies)).2.clone()
    }

    fn ask_anew(&mut self, goal: &Board, blank: &Value, cases: Vec<Measured>) -> Result<Replies, String> {
        let is_over = self.is_over();
        let calls = self.loaded.as_mut().expect("a call is turned to first").as_mut().map_err(|cause| cause.clone())?;
        if is_over {
            return Err("there was no time left to try it".into());
        }
        calls.function.blank = Some(blank.clone());
        let trials = Trials::of_boards(goal, cases.iter().map(|case| case.board.clone()));
        let (mut results, mut pace, mut started) = (Vec::<Value>::new(), Duration::ZERO, None);
        // Most calls fail on their first board. A shuffle may be slow, so it is timed deal by deal.
        while results.len() < cases.len() {
            let end =
                if self.kind == CodeKind::Shuffle || results.is_empty() { results.len() + 1 } else { cases.len() };
            let asked = calls.ask_anyhow(&trials.slice(results.len()..end), &mut results);
            self.has_crashed |= !matches!(asked, Ok(None));
            if let Some(breakdown) = asked.map_err(|error| error.to_string())? {
                self.hangs += usize::from(breakdown.kind == BreakdownKind::Hung);
                let error = breakdown.stderr.lines().rfind(|line| !line.starts_with(' '));
                return Err(error.map_or(breakdown.cause.clone(), |error| format!("{}: {error}", breakdown.cause)));
            }
            if let Some(raised) = results.iter().rev().find_map(|result| result[RAISED].as_str()) {
                return Err(raised.into());
            }
            // The first answer waits for the file to load.
            let time = started.get_or_insert_with(Instant::now).elapsed();
            pace = time / results.len() as u32;
            let is_stuck =
                self.kind == CodeKind::Shuffle && results.len() == 4 && results.iter().all(|it| *it == results[0]);
            if is_stuck || (time > TIME_FOR_A_CALL && results.len() >= cases.len() / 2) {
                break;
            }
        }
        Ok(Replies { cases, results, pace })
    }
}
