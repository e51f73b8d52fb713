//! Tries calls on a few boards each, under every usual convention, and keeps the one that the answers vouch for most.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::{
    calls::FittedCall,
    evidence::{self, Evidence},
    names::CodeKind,
    readings::{Reading, readings},
};
use crate::{
    audit::{
        AuditError, CallArgument, Function,
        distances::Measured,
        languages::{Call, Values},
        plan::is_square,
        report::BreakdownKind,
        runner::FunctionCalls,
        trials::Trials,
    },
    notation::ReadOptions,
    proof::replay::Notation,
    puzzle::{Board, Goal, Shape},
};

/// Code that is called wrongly may never return.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(2);
/// After this long, no more questions are put to one function.
const TIME_FOR_ALL: Duration = Duration::from_secs(20);
const MOST_HANGS: usize = 3;
/// These are tried as the blank if the file has them in quotes.
const TEXTS_FOR_BLANKS: [&str; 14] = ["0", "", " ", "_", "x", "X", "b", "B", "*", "-", "#", "e", "empty", "blank"];

#[derive(Clone, PartialEq, Eq)]
pub enum Blank {
    Value(Value),
    /// The number of cells, as 16 on 4x4.
    Cells,
    /// The last of tiles that count from 0, as 15 on 4x4.
    LastFromZero,
}

impl Blank {
    pub fn on(&self, cells: usize) -> Value {
        match self {
            Self::Value(value) => value.clone(),
            Self::Cells => cells.into(),
            Self::LastFromZero => cells.saturating_sub(1).into(),
        }
    }

    /// How deals with this blank are read. The usual blanks need no option.
    pub fn options(&self, cells: usize, are_positions: bool) -> ReadOptions {
        let value = Some(self.on(cells)).filter(|value| *value != 0);
        let blank = value.map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
        ReadOptions { blank, positions: are_positions, ..ReadOptions::default() }
    }
}

/// What the code and the audit must agree on, beside the call.
#[derive(Clone)]
pub struct Convention {
    pub blank: Blank,
    pub goal: Goal,
    pub notation: Notation,
    /// A deal lists the cell of each tile.
    pub are_positions: bool,
    pub reading: Reading,
}

/// A call, and what its answers showed.
pub struct Fit {
    /// With its reading spelt out, and no blank.
    pub function: Function,
    /// It is the user's own call, but perhaps for the reading.
    pub is_given: bool,
    pub called: String,
    pub convention: Convention,
    pub evidence: Vec<(Shape, Evidence)>,
    pub doubt: Option<String>,
    /// Why it gave no answers, or what it gave instead.
    pub failure: Option<String>,
    /// How long the slowest answers took, each.
    pub pace: Duration,
}

impl Fit {
    pub fn best(&self) -> Evidence {
        self.evidence.iter().map(|&(_, evidence)| evidence).max().unwrap_or(Evidence::Nothing)
    }

    pub fn shapes_with(&self, is_wanted: impl Fn(Evidence) -> bool) -> Vec<Shape> {
        self.evidence.iter().filter(|(_, evidence)| is_wanted(*evidence)).map(|(shape, _)| shape.clone()).collect()
    }

    /// The function with its blank, and those of the shapes that have the same blank as the first.
    pub fn on(&self, shapes: &[Shape]) -> (Function, Vec<Shape>) {
        let blank = &self.convention.blank;
        let value = blank.on(shapes[0].cells());
        let shapes = shapes.iter().filter(|shape| blank.on(shape.cells()) == value).cloned().collect();
        (Function { blank: Some(value).filter(|value| *value != 0), ..self.function.clone() }, shapes)
    }
}

pub struct Probe<'a> {
    pub kind: CodeKind,
    pub function: &'a Function,
    /// That of the function's file.
    pub text: &'a str,
    pub shapes: Vec<Shape>,
    /// Those of them that the code is known to be meant for.
    pub sure_shapes: Vec<Shape>,
    /// Of conventions that do equally well, the earlier is kept.
    pub goals: Vec<Goal>,
    pub notations: Vec<Notation>,
    pub blank_home: bool,
}

/// The answers to one question, or why there are none.
type Replies = Result<(Vec<Measured>, Vec<Value>), String>;

/// One call that has been loaded. No question is put to it twice.
struct Session {
    calls: FunctionCalls,
    asked: Vec<((Shape, Value, Option<Board>), Rc<Replies>)>,
    deadline: Instant,
    hangs: usize,
    pace: Duration,
}

impl Probe<'_> {
    /// None only if there is no call to try.
    pub fn best(&self, calls: impl IntoIterator<Item = FittedCall>) -> Option<Fit> {
        let (deadline, mut hangs) = (Instant::now() + TIME_FOR_ALL, 0);
        let (mut best, mut crashed): (Option<Fit>, _) = (None, Vec::new());
        for call in calls {
            if crashed.contains(&call.work) {
                continue;
            }
            let (fit, has_answered) = self.try_call(&call, deadline, &mut hangs);
            if !has_answered
                && !call.work.is_empty()
                && fit.failure.as_ref().is_some_and(|it| {
                    it.starts_with("the call raised")
                        || it.contains("cannot be judged")
                        || it.starts_with("the call gave no")
                })
            {
                crashed.push(call.work);
            }
            let is_settled = self.is_settled(&fit);
            if best.as_ref().is_none_or(|best| self.score(&fit) > self.score(best)) {
                best = Some(fit);
            }
            if is_settled || hangs >= MOST_HANGS || Instant::now() > deadline {
                break;
            }
        }
        best
    }

    /// Untyped code may understand a board and still not know its blank, and a call of the user's may lack a side.
    fn is_settled(&self, fit: &Fit) -> bool {
        let may_be_misread = self.kind != CodeKind::Shuffle && self.function.language.values == Values::Any;
        match fit.best() {
            Evidence::Right => !fit.is_given || fit.evidence.iter().all(|(_, evidence)| *evidence == Evidence::Right),
            evidence => evidence >= Evidence::Understood && !may_be_misread && fit.doubt.is_none(),
        }
    }

    fn score(&self, fit: &Fit) -> [usize; 8] {
        let count = |least| fit.shapes_with(|evidence| evidence >= least).len();
        let right = fit.shapes_with(|evidence| evidence == Evidence::Right);
        let sure = right.iter().filter(|shape| self.sure_shapes.contains(shape)).count();
        let is_proof = fit.doubt.is_none() && fit.best() >= Evidence::Understood;
        [
            usize::from(!right.is_empty() && right.len() == fit.evidence.len()),
            sure,
            right.len(),
            count(Evidence::Mostly),
            is_proof.into(),
            count(Evidence::Understood),
            count(Evidence::Varied).min(1),
            count(Evidence::Constant).min(1),
        ]
    }

    fn blanks(&self) -> Vec<Blank> {
        if let Some(blank) = &self.function.blank {
            return vec![Blank::Value(blank.clone())];
        }
        let mut blanks = vec![Blank::Value(0.into())];
        let is_untyped = self.function.language.values == Values::Any;
        if is_untyped {
            blanks.push(Blank::Value(Value::Null));
        }
        blanks.extend([Blank::Cells, Blank::LastFromZero]);
        if self.text.replace(' ', "").contains("=-1") {
            blanks.push(Blank::Value((-1).into()));
        }
        let is_quoted =
            |blank: &&str| ['"', '\''].iter().any(|quote| self.text.contains(&format!("{quote}{blank}{quote}")));
        blanks.extend(
            TEXTS_FOR_BLANKS.into_iter().filter(|it| is_untyped && is_quoted(it)).map(|it| Blank::Value(it.into())),
        );
        blanks
    }

    /// The convention under which the call does best, and whether it gave any answer.
    fn try_call(&self, call: &FittedCall, deadline: Instant, hangs: &mut usize) -> (Fit, bool) {
        let mut function = self.function.clone();
        function.call = call.text.clone().map_or(function.call, Call::Expression);
        let blanks = self.blanks();
        let usual = Convention {
            blank: blanks[0].clone(),
            goal: self.goals[0].clone(),
            notation: self.notations[0],
            are_positions: false,
            reading: Reading::default(),
        };
        let fit = |convention, evidence| Fit {
            function: function.clone(),
            is_given: call.text.is_none(),
            called: call.text.clone().unwrap_or_default(),
            convention,
            evidence,
            doubt: call.doubt.clone(),
            failure: None,
            pace: Duration::ZERO,
        };
        let mut best = fit(usual.clone(), Vec::new());
        let mut session =
            match FunctionCalls::start(&function.clone().timeout(function.timeout.min(TIME_FOR_A_CALL)), 1) {
                Ok(calls) => Session { calls, asked: Vec::new(), deadline, hangs: *hangs, pace: Duration::ZERO },
                Err(error) => return (Fit { failure: Some(error.to_string()), ..best }, false),
            };
        let mut shapes = self.shapes.clone();
        shapes.retain(|shape| is_square(shape) || !function.uses(CallArgument::Size));
        if function.call.variables().is_empty() {
            shapes.truncate(1);
        }
        let mut sample = None;
        'search: for (blank, goal) in blanks.iter().flat_map(|blank| self.goals.iter().map(move |goal| (blank, goal))) {
            // A list from 0 up is the usual goal, if its last number is the blank.
            let goal = if (blank, goal) == (&Blank::LastFromZero, &Goal::First) { &Goal::Last } else { goal };
            let usual = Convention { blank: blank.clone(), goal: goal.clone(), ..usual.clone() };
            let replies: Vec<_> = shapes.iter().map(|shape| (shape, self.ask(&mut session, shape, &usual))).collect();
            let Some(first) = replies.iter().find_map(|(_, replies)| replies.as_ref().as_ref().ok()?.1.first()) else {
                continue;
            };
            for convention in self.conventions(&usual, first) {
                let weighed = replies.iter().map(|(shape, replies)| {
                    self.weigh(&function, shape, replies, &convention).unwrap_or(((*shape).clone(), Evidence::Nothing))
                });
                let tried = fit(convention.clone(), weighed.collect());
                if sample.is_none() || self.score(&tried) > self.score(&best) {
                    (best, sample) = (tried, Some(first.clone()));
                }
                let is_right_on = |shape| best.evidence.contains(&(Shape::clone(shape), Evidence::Right));
                let is_enough =
                    matches!(self.kind, CodeKind::Heuristic | CodeKind::Solver) && best.best() == Evidence::Right;
                if is_enough || best.evidence.iter().all(|(shape, _)| is_right_on(shape)) {
                    break 'search;
                }
            }
        }
        (*hangs, best.pace) = (session.hangs, session.pace);
        best.called = session.calls.run_log().called.unwrap_or(best.called);
        best.failure = match &sample {
            Some(sample) => Some(format!("the call gave {}", crate::audit::excerpt::excerpt(sample))),
            None => session.asked.iter().find_map(|(_, replies)| replies.as_ref().as_ref().err().cloned()),
        };
        if let Some(sample) = sample.as_ref().filter(|_| !best.convention.reading.is_plain()) {
            best.called = best.convention.reading.spelt_out(&best.called, sample, function.language.call_syntax);
            best.function.call = Call::Expression(best.called.clone());
        }
        (best, sample.is_some())
    }

    /// The ways to understand answers like this one.
    fn conventions(&self, usual: &Convention, answer: &Value) -> Vec<Convention> {
        let mut readings = readings(answer, self.function.language.call_syntax);
        if self.function.has_client() {
            readings.truncate(1);
        }
        let mut conventions = Vec::new();
        for are_positions in [false, true].into_iter().filter(|&it| !it || self.kind == CodeKind::Shuffle) {
            for &notation in &self.notations {
                let read = |reading: &Reading| Convention {
                    reading: reading.clone(),
                    notation,
                    are_positions,
                    ..usual.clone()
                };
                conventions.extend(readings.iter().map(read));
            }
        }
        conventions
    }

    fn ask(&self, session: &mut Session, shape: &Shape, convention: &Convention) -> Rc<Replies> {
        let function = &session.calls.function;
        let Ok(goal) = convention.goal.board(shape) else { return Err("the goal has another shape".into()).into() };
        let is_given_goal = function.needs().is_given_goal;
        let is_given_board = is_given_goal || function.uses(CallArgument::Flat) || function.uses(CallArgument::Grid);
        let blank = if is_given_board { convention.blank.on(shape.cells()) } else { 0.into() };
        let minds_goal = if self.kind == CodeKind::Check { is_given_goal || self.blank_home } else { is_given_board };
        let goal = if minds_goal { goal } else { Board::solved(shape) };
        let question = (shape.clone(), blank.clone(), minds_goal.then(|| goal.clone()));
        if let Some((_, replies)) = session.asked.iter().find(|(asked, _)| *asked == question) {
            return replies.clone();
        }
        let replies = Rc::new(if session.hangs >= MOST_HANGS || Instant::now() > session.deadline {
            Err("there was no time left to try it".into())
        } else {
            session.calls.function.blank = Some(blank);
            self.ask_anew(session, &goal).unwrap_or_else(|error| Err(error.to_string()))
        });
        session.asked.push((question, replies.clone()));
        replies
    }

    fn ask_anew(&self, session: &mut Session, goal: &Board) -> Result<Replies, AuditError> {
        let cases = evidence::cases(self.kind, goal, self.blank_home)?;
        let trials = Trials::of_boards(goal, cases.iter().map(|case| case.board.clone()));
        let (mut answers, mut breakdown) = (Vec::new(), None);
        if self.kind == CodeKind::Shuffle {
            let mut started = None;
            for deal in session.calls.deals(&trials.slice(0..1), cases.len()) {
                match deal? {
                    Ok(deal) => answers.push(deal),
                    Err(ended) => {
                        breakdown = Some(ended);
                        break;
                    }
                }
                // The first deal waits for the file to load.
                let time = started.get_or_insert_with(Instant::now).elapsed();
                session.pace = time / answers.len() as u32;
                if time > TIME_FOR_A_CALL && answers.len() >= cases.len() / 2 {
                    break;
                }
            }
        } else {
            breakdown = session.calls.ask::<Value>(&trials, &mut answers)?;
        }
        let Some(breakdown) = breakdown else { return Ok(Ok((cases, answers))) };
        session.hangs += usize::from(breakdown.kind == BreakdownKind::Hung);
        let lines = || breakdown.stderr.lines().filter(|line| !line.starts_with(' '));
        Ok(Err(lines().next_back().map_or(breakdown.cause.clone(), |error| format!("{}: {error}", breakdown.cause))))
    }

    /// The shape that the answers are of, and what they show.
    fn weigh(
        &self,
        function: &Function,
        shape: &Shape,
        replies: &Replies,
        convention: &Convention,
    ) -> Option<(Shape, Evidence)> {
        let (cases, results) = replies.as_ref().ok()?;
        let read = || results.iter().map(|result| convention.reading.of(result));
        if self.kind == CodeKind::Shuffle {
            let is_told = !function.call.variables().is_empty();
            let first = read().next()??;
            let cells = match &first {
                Value::Array(rows) => rows.iter().map(|row| row.as_array().map_or(1, Vec::len)).sum(),
                _ => shape.cells(),
            };
            let mut options = convention.blank.options(cells, convention.are_positions);
            options.shape = (is_told || self.shapes.len() == 1).then(|| shape.clone());
            let deals = evidence::deals(read(), &options).filter(|deals| is_told || deals[0].shape().cells() > 4)?;
            let goal = convention.goal.board(deals[0].shape()).ok()?;
            // A game that keeps its blank in the last cell has its goal's there too.
            let is_pinned = deals.iter().all(|deal| deal.blank() == goal.shape().cells() - 1);
            if is_pinned && deals[0].blank() != goal.blank() && convention.goal != self.goals[0] {
                return None;
            }
            return Some((goal.shape().clone(), evidence::of_deals(&deals, &goal, first[0].is_array())));
        }
        let (goal, answers) = (convention.goal.board(shape).ok()?, read().collect::<Option<Vec<_>>>()?);
        let evidence = match self.kind {
            CodeKind::Heuristic => evidence::of_heuristic(cases, &answers, &goal),
            CodeKind::Solver => {
                evidence::of_solver(cases, &answers, &goal, &convention.blank.on(shape.cells()), convention.notation)
            }
            _ => {
                evidence::of_check(cases, &answers, &goal, self.sure_shapes.contains(shape) || function.takes_a_side())
            }
        };
        Some((shape.clone(), evidence?))
    }
}
