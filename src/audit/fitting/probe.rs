//! Tries calls on a few boards each, under every usual convention, and keeps the one that the answers vouch for most.

use std::rc::Rc;

use serde_json::Value;

use super::{
    calls::FittedCall,
    evidence::{self, Evidence},
    names::CodeKind,
    readings::{Reading, readings},
    session::{Replies, Session},
};
use crate::{
    audit::{
        CallArgument, Function,
        excerpt::excerpt,
        languages::{Call, Values},
        plan::is_square,
    },
    notation::ReadOptions,
    proof::replay::Notation,
    puzzle::{Board, Goal, Shape},
};

/// Each call of compiled code costs a build.
const MOST_BUILDS: usize = 6;
/// These are tried as the blank if the file has them in quotes, and all of them before any fault is found.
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
#[derive(Clone)]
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
    pub failure: String,
    pub sample: Option<Rc<Replies>>,
}

impl Fit {
    pub fn is_all_right(&self) -> bool {
        self.evidence.iter().map(|&(_, evidence)| evidence).min() == Some(Evidence::Right)
    }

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

impl Probe<'_> {
    /// None only if there is no call to try.
    pub fn best(&self, calls: &[FittedCall]) -> Option<Fit> {
        let texts = calls.iter().filter_map(|call| call.text.clone());
        let mut session = Session::new(self.kind, self.function, texts.map(Call::Expression).collect());
        let most = if self.function.language.values == Values::Any { usize::MAX } else { MOST_BUILDS };
        let (mut best, mut tried, mut failed): (Option<Fit>, _, _) = (None, 0, Vec::new());
        for (index, call) in calls.iter().enumerate() {
            if failed.contains(&&call.work) {
                continue;
            }
            let fit = self.try_call(call, &mut session);
            // A call that does not compile, or that raises in an untyped language, may only look in the wrong place.
            if fit.failure.starts_with("the call") && !fit.failure.starts_with("the call does not compile") {
                failed.push(&call.work);
            }
            if best.as_ref().is_none_or(|best| self.score(&fit) > self.score(best)) {
                best = Some(fit);
            }
            tried += 1;
            let has_other_places = calls.get(index + 1).is_some_and(|next| next.work == call.work);
            let is_settled = best.as_ref().is_some_and(|best| self.is_settled(best, has_other_places));
            if is_settled || session.is_over() || tried == most {
                break;
            }
        }
        best
    }

    /// Untyped code may understand a board and still not know its blank, and a call of the user's may lack a side.
    fn is_settled(&self, fit: &Fit, has_other_places: bool) -> bool {
        let may_be_misread =
            (self.kind != CodeKind::Shuffle || has_other_places) && self.function.language.values == Values::Any;
        match fit.best() {
            Evidence::Right => {
                fit.is_all_right() || !(fit.is_given || (has_other_places && self.kind == CodeKind::Shuffle))
            }
            evidence => evidence >= Evidence::Understood && !may_be_misread && fit.doubt.is_none(),
        }
    }

    fn score(&self, fit: &Fit) -> [usize; 9] {
        let count = |least| fit.shapes_with(|evidence| evidence >= least).len();
        let right = fit.shapes_with(|evidence| evidence == Evidence::Right);
        let sure = right.iter().filter(|shape| self.sure_shapes.contains(shape)).count();
        let is_proof = fit.doubt.is_none() && fit.best() >= Evidence::Understood;
        [
            fit.is_all_right().into(),
            sure,
            right.len(),
            count(Evidence::Mostly),
            is_proof.into(),
            count(Evidence::Understood),
            count(Evidence::Varied).min(1),
            count(Evidence::Constant).min(1),
            fit.sample.is_some().into(),
        ]
    }

    /// Each with whether it is likely.
    fn blanks(&self) -> Vec<(Blank, bool)> {
        if let Some(blank) = &self.function.blank {
            return vec![(Blank::Value(blank.clone()), true)];
        }
        let is_quoted =
            |blank: &str| ['"', '\''].iter().any(|quote| self.text.contains(&format!("{quote}{blank}{quote}")));
        let mut blanks = vec![
            (Blank::Value(0.into()), true),
            (Blank::Value(Value::Null), true),
            (Blank::Cells, true),
            (Blank::LastFromZero, true),
            (Blank::Value((-1).into()), self.text.contains("= -1")),
        ];
        blanks.extend(TEXTS_FOR_BLANKS.map(|text| (Blank::Value(text.into()), is_quoted(text))));
        blanks.retain(|(blank, _)| blank.on(1).is_number() || self.function.language.values == Values::Any);
        blanks.sort_by_key(|(_, is_likely)| !is_likely);
        blanks
    }

    /// The convention under which the call does best.
    fn try_call(&self, call: &FittedCall, session: &mut Session) -> Fit {
        let mut function = self.function.clone();
        function.call = call.text.clone().map_or(function.call, Call::Expression);
        session.turn_to(&function.call);
        let mut shapes = self.shapes.clone();
        shapes.retain(|shape| is_square(shape) || !function.uses(CallArgument::Size));
        shapes.truncate(if function.call.variables().is_empty() { 1 } else { usize::MAX });
        let blanks = self.blanks();
        let mut best = Fit {
            function: function.clone(),
            is_given: call.text.is_none(),
            called: String::new(),
            convention: Convention {
                blank: blanks[0].0.clone(),
                goal: self.goals[0].clone(),
                notation: self.notations[0],
                are_positions: false,
                reading: Reading::default(),
            },
            evidence: Vec::new(),
            doubt: call.doubt.clone(),
            failure: String::new(),
            sample: None,
        };
        let (plain, pairs) =
            (best.clone(), blanks.iter().flat_map(|blank| self.goals.iter().map(move |goal| (blank, goal))));
        'search: for ((blank, is_likely), goal) in pairs {
            if !is_likely && (best.best() < Evidence::Understood || self.kind == CodeKind::Shuffle) {
                break;
            }
            // A list from 0 up is the usual goal, if its last number is the blank.
            let goal = if (blank, goal) == (&Blank::LastFromZero, &Goal::First) { &Goal::Last } else { goal };
            let usual = Convention { blank: blank.clone(), goal: goal.clone(), ..plain.convention.clone() };
            let replies: Vec<_> =
                shapes.iter().map(|shape| (shape, self.ask(session, &function, shape, &usual))).collect();
            let Some(sample) = replies.iter().find_map(|(_, replies)| replies.as_ref().ok()) else {
                if let Some((_, Err(failure))) = replies.first().filter(|_| best.failure.is_empty()) {
                    best.failure.clone_from(failure);
                }
                continue;
            };
            let failure = format!("it gave {}", excerpt(&sample.results[0]));
            for convention in self.conventions(&usual, &sample.results[0]) {
                let weigh = |(shape, replies): &(&Shape, Result<Rc<Replies>, _>)| {
                    let weighed = replies.as_ref().ok().and_then(|it| self.weigh(&function, shape, it, &convention));
                    weighed.unwrap_or(((*shape).clone(), Evidence::Nothing))
                };
                let evidence = replies.iter().map(weigh).collect();
                let tried = Fit {
                    convention,
                    evidence,
                    failure: failure.clone(),
                    sample: Some(sample.clone()),
                    ..plain.clone()
                };
                if self.score(&tried) > self.score(&best) {
                    best = tried;
                }
                let is_search = matches!(self.kind, CodeKind::Heuristic | CodeKind::Solver);
                if best.is_all_right() || (is_search && best.best() == Evidence::Right) {
                    break 'search;
                }
            }
        }
        best.called = call.text.clone().or_else(|| session.called()).unwrap_or_default();
        if let Some(sample) = best.sample.as_ref().filter(|_| !best.convention.reading.is_plain()) {
            best.called =
                best.convention.reading.spelt_out(&best.called, &sample.results[0], function.language.call_syntax);
            best.function.call = Call::Expression(best.called.clone());
        }
        best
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

    fn ask(
        &self,
        session: &mut Session,
        function: &Function,
        shape: &Shape,
        convention: &Convention,
    ) -> Result<Rc<Replies>, String> {
        let goal = convention.goal.board(shape).map_err(|error| error.to_string())?;
        let is_given_goal = function.needs().is_given_goal;
        let is_given_board = is_given_goal || function.uses(CallArgument::Flat) || function.uses(CallArgument::Grid);
        // What the code is not given cannot change its answers, so those that it has given already will do.
        let blank = if is_given_board { convention.blank.on(shape.cells()) } else { 0.into() };
        let minds_goal = if self.kind == CodeKind::Check { is_given_goal || self.blank_home } else { is_given_board };
        let goal = if minds_goal { goal } else { Board::solved(shape) };
        session.ask(goal, blank, |goal| evidence::cases(self.kind, goal, self.blank_home))
    }

    /// The shape that the answers are of, and what they show.
    fn weigh(
        &self,
        function: &Function,
        shape: &Shape,
        replies: &Replies,
        convention: &Convention,
    ) -> Option<(Shape, Evidence)> {
        let Replies { cases, results, .. } = replies;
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
            let is_constant = read().take(4).all(|part| part.as_ref() == Some(&first));
            let deals = evidence::deals(read().take(if is_constant { 1 } else { usize::MAX }), &options)
                .filter(|deals| is_told || deals[0].shape().cells() > 4)?;
            let goal = convention.goal.board(deals[0].shape()).ok()?;
            // A game that keeps its blank in the last cell has its goal's there too.
            let is_pinned = deals.iter().all(|deal| deal.blank() == goal.shape().cells() - 1);
            if is_pinned && deals[0].blank() != goal.blank() && convention.goal != self.goals[0] {
                return None;
            }
            let evidence = evidence::of_deals(&deals, &goal, first[0].is_array());
            let is_unproven = evidence < Evidence::Right && convention.reading.adds_a_blank_to_objects();
            return Some((goal.shape().clone(), if is_unproven { evidence.min(Evidence::Varied) } else { evidence }));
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
