//! Audits each candidate by its fitted call, and withholds any verdict that a guess of ours could have caused.
//!
//! Answers can vouch for a call, but not for the game around it. Right code looks wrong on a size or towards a goal
//! that its game does not have, and so does a shuffle whose caller mends its deals. So a fault counts only where the
//! project shows that none of these explains it.

use std::time::Duration;

use rayon::prelude::*;

use super::{
    candidates::{CHANCE, Candidate},
    clues::{Clues, as_goal},
    judgement::{Fitted, Judgement},
    sources::{Project, Source},
};
use crate::{
    audit::{
        AuditError, Dealing, Function, HeuristicAudit, Plan, ShuffleAudit, SolverAudit, SolverFault, Verdict,
        fitting::{CodeKind, Evidence, Fit, FittedCall, Probe, fitting_calls, mentions, reach, readings, takes_parity},
        languages::Call,
        runner::FunctionCalls,
        trials::Trials,
    },
    notation::{ReadOptions, read},
    proof::replay::Notation,
    puzzle::{Board, Goal, Shape},
    wording::listed,
};

const TIME_FOR_DEALS: Duration = Duration::from_secs(2);
const MOST_GOAL_VARIABLES: usize = 2;

/// What a shuffle's deals showed of its game.
struct Dealt {
    source: usize,
    /// Its own, if it takes none.
    shapes: Vec<Shape>,
    is_blank_home: bool,
}

struct ProjectAudit<'a> {
    project: &'a Project,
    plan: &'a Plan,
    clues: Vec<Clues>,
    dealt: Vec<Dealt>,
}

impl Project {
    /// Audits every candidate. The worst come first.
    pub fn audit(&self, plan: &Plan) -> Result<Vec<Judgement>, AuditError> {
        plan.stages(Default::default())?;
        let clues = self.sources.par_iter().enumerate().map(|(index, source)| self.clues(index, source)).collect();
        let mut audit = ProjectAudit { project: self, plan, clues, dealt: Vec::new() };
        // The deals tell which boards the other functions will meet.
        let (shuffles, others): (Vec<_>, Vec<_>) = self.candidates.iter().partition(|it| it.kind == CodeKind::Shuffle);
        let (mut judgements, dealt): (Vec<_>, Vec<_>) =
            shuffles.par_iter().with_max_len(1).map(|it| audit.judge(it)).unzip();
        audit.dealt = dealt.into_iter().flatten().collect();
        self.excuse_helpers(&mut judgements);
        judgements.par_extend(others.par_iter().with_max_len(1).map(|it| audit.judge(it).0));
        let order = [Verdict::Wrong, Verdict::Incomplete, Verdict::Agrees];
        judgements.sort_by_key(|it| (order.iter().position(|&verdict| verdict == it.verdict), it.candidate.kind));
        Ok(judgements)
    }

    /// With the goals that the file works out as it loads.
    fn clues(&self, index: usize, source: &Source) -> Clues {
        let mut clues = Clues::of(&source.text, &source.path);
        let syntax = source.function.language.call_syntax;
        let candidates = || self.candidates.iter().filter(|it| it.source == index);
        if !clues.goals.is_empty() || syntax.untyped.is_none() || candidates().next().is_none() {
            return clues;
        }
        let class = candidates().find_map(|it| source.signatures[it.signature].owner.as_ref());
        let constructor = source.signatures.iter().find(|it| it.is_constructor() && it.owner.as_ref() == class);
        let built = constructor
            .and_then(|it| fitting_calls(CodeKind::Shuffle, it, &source.signatures, syntax, "").into_iter().next());
        clues.goal_variables.dedup();
        for (name, is_field) in clues.goal_variables.iter().take(MOST_GOAL_VARIABLES) {
            let call = if *is_field {
                built.as_ref().map(|built| format!("{}; it.{name}", built.work))
            } else {
                Some(name.clone())
            };
            // An object that is built from a goal of ours shows nothing.
            clues.goals.extend(
                call.filter(|call| !call.contains("goal_flat") && !call.contains("goal_grid"))
                    .and_then(|call| board_given_by(source, call)),
            );
        }
        clues
    }
}

fn board_given_by(source: &Source, call: String) -> Option<Board> {
    let function = Function { call: Call::Expression(call), ..source.function.clone() }.timeout(TIME_FOR_DEALS);
    let solved = Board::solved(&Shape::new(&[4, 4]).ok()?);
    let value = FunctionCalls::start(&function, 1)
        .ok()?
        .deals(&Trials::of_boards(&solved, [solved.clone()]), 1)
        .next()?
        .ok()?
        .ok()?;
    let parts = readings(&value, function.language.call_syntax).into_iter().filter_map(|reading| reading.of(&value));
    let mut boards =
        parts.filter_map(|part| Some(read(part.to_string().as_bytes(), &ReadOptions::default()).next()?.ok()?.board));
    // One that has no name may be a board that was dealt, or may hold only for the size that it was given.
    boards.find(|board| board.shape().cells() >= 9 && as_goal(board).name().is_some())
}

impl ProjectAudit<'_> {
    /// What this source shows, or else what all do.
    fn nearest<T: PartialEq>(&self, source: usize, shown: impl Fn(usize) -> Vec<T>) -> Vec<T> {
        let own = shown(source);
        let mut found = Vec::new();
        for clue in if own.is_empty() { (0..self.clues.len()).flat_map(shown).collect() } else { own } {
            if !found.contains(&clue) {
                found.push(clue);
            }
        }
        found
    }

    fn dealt_in(&self, source: usize) -> impl Iterator<Item = &Dealt> {
        self.dealt.iter().filter(move |dealt| dealt.source == source)
    }

    /// The sizes that the game is known to have.
    fn shapes(&self, source: usize) -> Vec<Shape> {
        let sources = [
            self.plan.named_shapes(),
            self.dealt_in(source).flat_map(|dealt| dealt.shapes.clone()).collect(),
            self.nearest(source, |it| {
                self.dealt_in(it).flat_map(|it| it.shapes.clone()).chain(self.clues[it].shapes.clone()).collect()
            }),
            self.nearest(source, |it| self.clues[it].named_shapes.clone()),
        ];
        let mut shapes = sources.into_iter().find(|shapes| !shapes.is_empty()).unwrap_or_default();
        shapes.sort_by_key(Shape::cells);
        shapes.dedup();
        shapes
    }

    /// The goals that it is known to have.
    fn goals(&self, source: usize) -> Vec<Goal> {
        if let Some(goal) = &self.plan.goal {
            return vec![goal.clone()];
        }
        let mut goals = self.nearest(source, |it| self.clues[it].goals.iter().map(as_goal).collect());
        if goals.is_empty() && self.clues.iter().any(|clues| clues.has_usual_goal) {
            goals.push(Goal::Last);
        }
        goals
    }

    fn judge(&self, candidate: &Candidate) -> (Judgement, Option<Dealt>) {
        let mut judgement = Judgement {
            candidate: candidate.clone(),
            verdict: Verdict::Incomplete,
            summary: String::new(),
            fitted: None,
            report: None,
        };
        let mut dealt = None;
        if let Err(reason) = self.try_to_judge(candidate, &mut judgement, &mut dealt) {
            judgement.withhold(reason);
        }
        (judgement, dealt)
    }

    fn try_to_judge(
        &self,
        candidate: &Candidate,
        judgement: &mut Judgement,
        dealt: &mut Option<Dealt>,
    ) -> Result<(), String> {
        let (kind, source) = (candidate.kind, &self.project.sources[candidate.source]);
        let signature = &source.signatures[candidate.signature];
        let (known_shapes, known_goals) = (self.shapes(candidate.source), self.goals(candidate.source));
        let blank_homes = self.nearest(candidate.source, |it| self.dealt_in(it).map(|it| it.is_blank_home).collect());
        let blank_home = kind == CodeKind::Check && (self.plan.blank_home || blank_homes == [true]);
        let probe = self.probe(kind, source, &known_shapes, &known_goals, blank_home);
        let fit = probe.best(&source.calls(candidate)).ok_or("no parameter or variable of it seems to take a board")?;

        let shapes = self.shapes_to_audit(kind, &fit, &known_shapes);
        let (function, shapes_of_blank) = fit.on(shapes.as_ref().unwrap_or(&probe.shapes));
        let goal = fit.convention.goal.clone();
        let plan = Plan { shapes: shapes_of_blank, goal: Some(goal.clone()), blank_home, ..self.plan.clone() };
        let deals = TIME_FOR_DEALS.div_duration_f64(fit.sample.as_ref().map_or(Duration::ZERO, |it| it.pace)) as usize;
        let fitted = judgement
            .fitted
            .insert(Fitted {
                call: fit.called.clone(),
                blank: function.blank.clone(),
                plan: if plan.board.is_some() && kind != CodeKind::Shuffle {
                    Plan { shapes: Vec::new(), ..plan }
                } else {
                    plan
                },
                are_positions: fit.convention.are_positions,
                count: [1_000, 200].into_iter().find(|&count| count <= deals).or(Some(60)).filter(|_| deals < 5_000),
                notation: fit.convention.notation,
            })
            .clone();
        shapes?;
        let has_parity = reach(signature, &source.signatures).into_iter().any(takes_parity);
        // Legal moves end where they began, but a parity test that is off by one looks just like another goal.
        if goal != Goal::Last
            && !known_goals.contains(&goal)
            && (kind == CodeKind::Check || (kind == CodeKind::Shuffle && has_parity))
        {
            return Err(format!(
                "it is right if the goal is `{}`, and wrong if it is `last`; the source shows neither",
                goal.name().unwrap_or_default()
            ));
        }
        let code = function.clone().into();
        let failed = |error: AuditError| error.to_string();
        match kind {
            CodeKind::Shuffle => {
                let options = fit.convention.blank.options(fitted.plan.shapes[0].cells(), fitted.are_positions);
                let audit = ShuffleAudit::new(goal).allow_bias(true).allow_repeats(true).reading(options);
                let dealing = Dealing { shapes: fitted.plan.shapes.clone(), count: fitted.count, moves: None };
                let report = audit.call_as_given(&function, &dealing).map_err(failed)?;
                let (is_malformed, is_blank_home) = (
                    report.malformed.deals > 0,
                    report.blank_always_home && !fit.convention.reading.adds_a_blank_to_objects(),
                );
                judgement.take(report)?;
                if is_malformed {
                    return Err("some of its deals cannot be read as boards".into());
                }
                if judgement.verdict == Verdict::Wrong && has_parity && fit.convention.reading.adds_a_blank() {
                    return Err("its deals leave out the blank, and are unsolvable if that comes last".into());
                }
                if fitted.are_positions && !fit.is_all_right() {
                    return Err("its deals of one size are sound only if each is read as each tile's cell".into());
                }
                if judgement.verdict == Verdict::Wrong && !has_parity {
                    self.project.suspect_helper(candidate, &function)?;
                }
                let is_told = !function.call.variables().is_empty();
                *dealt = Some(Dealt {
                    source: candidate.source,
                    shapes: if is_told { Vec::new() } else { fitted.plan.shapes },
                    is_blank_home,
                });
                if fitted.are_positions {
                    judgement.summary += ", if each is read as each tile's cell";
                }
            }
            CodeKind::Check => {
                judgement.take(function.audit_as_called(&fitted.plan).map_err(failed)?)?;
                let may_deal =
                    blank_homes.is_empty() && self.project.sources.iter().any(|it| mentions(&it.text, CHANCE));
                if judgement.verdict == Verdict::Wrong && may_deal && !blank_home {
                    let at_home = Probe { blank_home: true, shapes: fitted.plan.shapes, goals: vec![goal], ..probe };
                    let call = FittedCall { text: Some(fit.called.clone()), ..FittedCall::default() };
                    if at_home.best(&[call]).is_some_and(|fit| fit.shapes_with(|it| it != Evidence::Right).is_empty()) {
                        return Err("it is right only with the blank at home, and no shuffle showed whether the game deals it elsewhere".into());
                    }
                }
            }
            CodeKind::Heuristic => {
                judgement.take(HeuristicAudit::new(fitted.plan).run_as_called(&code).map_err(failed)?)?;
            }
            CodeKind::Solver => {
                let audit = SolverAudit::new(fitted.plan).notation(fitted.notation).only_solvable(true);
                let report = audit.max_distance(Some(Fitted::MAX_DISTANCE)).run_as_called(&code).map_err(failed)?;
                let is_by_design =
                    report.findings.iter().all(|it| it.fault == SolverFault::GaveUp || it.distance == Some(0));
                let keeps_state = !report.reproduces_alone;
                judgement.take(report)?;
                if judgement.verdict == Verdict::Wrong && (is_by_design || keeps_state) {
                    return Err("it solves some boards and gives up on others, as it may be meant to".into());
                }
            }
        }
        fit.doubt
            .filter(|_| judgement.verdict == Verdict::Wrong)
            .map_or(Ok(()), |doubt| Err(format!("its answers are wrong, but {doubt}")))
    }

    fn probe<'a>(
        &self,
        kind: CodeKind,
        source: &'a Source,
        known: &[Shape],
        goals: &[Goal],
        blank_home: bool,
    ) -> Probe<'a> {
        let is_search = matches!(kind, CodeKind::Heuristic | CodeKind::Solver);
        let mut shapes = known.to_vec();
        if self.plan.named_shapes().is_empty()
            && (!is_search || known.is_empty() || known.iter().all(|it| it.cells() > 16))
        {
            shapes
                .extend([3, 4].into_iter().flat_map(|side| Shape::new(&[side, side])).filter(|it| !known.contains(it)));
            shapes.sort_by_key(Shape::cells);
        }
        let mut goals = goals.to_vec();
        // A search shows its own goal.
        if goals.is_empty() || (is_search && self.plan.goal.is_none()) {
            goals.extend(Goal::NAMED.iter().filter(|it| !goals.contains(it)).cloned().collect::<Vec<_>>());
        }
        let notations = if kind == CodeKind::Solver {
            vec![Notation::Blank, Notation::Slide, Notation::Tiles]
        } else {
            vec![Notation::Tiles]
        };
        Probe {
            kind,
            function: &source.function,
            text: &source.text,
            shapes,
            sure_shapes: known.to_vec(),
            goals,
            notations,
            blank_home,
        }
    }

    /// Those with wrong answers come first. Code that is not told the size is held only to the game's own.
    fn shapes_to_audit(&self, kind: CodeKind, fit: &Fit, known: &[Shape]) -> Result<Vec<Shape>, String> {
        let mut right = fit.shapes_with(|evidence| evidence == Evidence::Right);
        let mut wrong = fit.shapes_with(|evidence| (Evidence::Understood..Evidence::Right).contains(&evidence));
        right.sort_by_key(|shape| !known.contains(shape));
        if right.is_empty() && wrong.is_empty() {
            return Err(match (fit.best(), kind) {
                (Evidence::Nothing, _) => fit.failure.clone(),
                (Evidence::Constant, CodeKind::Shuffle) => "the boards that were found hardly vary".into(),
                (Evidence::Constant, _) => "it gives the same answer for every board".into(),
                (_, CodeKind::Shuffle) => "its deals are sound only under a reading that cannot be confirmed".into(),
                _ => "its answers are wrong, but do not show that it understood the boards".into(),
            });
        }
        let is_named = !self.plan.named_shapes().is_empty();
        let is_told = fit.function.takes_a_side() || fit.function.call.variables().is_empty();
        let is_search = matches!(kind, CodeKind::Heuristic | CodeKind::Solver);
        // A pass on one size must not hide the game's own.
        let is_meant =
            |shape: &Shape| known.contains(shape) || (is_told && (known.is_empty() || kind == CodeKind::Shuffle));
        let unclear = fit.shapes_with(|evidence| evidence == Evidence::Varied).into_iter().find(is_meant);
        let missed = known.first().filter(|_| !is_told && !right.iter().any(is_meant)).cloned();
        if let Some(shape) = unclear.or(missed).filter(|shape| wrong.is_empty() && !is_search && shape.cells() > 4) {
            return Err(format!("it is right on {}, but its answers on {shape} show nothing", listed(&right)));
        }
        if !is_named && (!is_told || is_search) {
            let is_own = |shape: &Shape| known.is_empty() || known.contains(shape);
            let fails_elsewhere = wrong.first().filter(|_| !right.iter().any(is_own)).cloned();
            wrong.retain(is_own);
            if let Some(shape) = wrong
                .first()
                .filter(|_| right.iter().any(is_own))
                .or(fails_elsewhere.as_ref().filter(|_| wrong.is_empty()))
            {
                let contrast =
                    if right.is_empty() { String::new() } else { format!("right on {} and ", listed(&right)) };
                return Err(format!(
                    "it is {contrast}wrong on {shape}, and the source does not show whether the game has that size"
                ));
            }
        }
        let mut shapes = [wrong, right].concat();
        shapes.truncate(if is_search && !is_named { 1 } else { usize::MAX });
        Ok(shapes)
    }
}
