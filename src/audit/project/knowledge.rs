//! What is known of the game around a function: from the user's plan, from its deals, and from the `clues` in its
//! sources. A file's own evidence comes first, since a folder may hold several games.

use std::time::Duration;

use rayon::prelude::*;

use super::{
    clues::Clues,
    sources::{Project, Source},
};
use crate::{
    audit::{
        Function, Plan,
        fitting::{CodeKind, board_in, fitting_calls, readings},
        languages::Call,
        runner::FunctionCalls,
        trials::Trials,
    },
    notation::ReadOptions,
    puzzle::{Board, Goal, Shape},
};

const TIME_TO_READ_A_GOAL: Duration = Duration::from_secs(1);
const MOST_GOAL_VARIABLES: usize = 2;

/// What a shuffle's deals showed of its game.
pub struct Dealt {
    pub source: usize,
    /// Its own, if it takes none.
    pub shapes: Vec<Shape>,
    pub is_blank_home: bool,
}

pub struct Knowledge<'a> {
    plan: &'a Plan,
    /// For each source.
    pub clues: Vec<Clues>,
    pub dealt: Vec<Dealt>,
}

impl<'a> Knowledge<'a> {
    pub fn of(project: &Project, plan: &'a Plan) -> Self {
        let clues = project.sources.par_iter().enumerate().map(|(index, source)| {
            let mut clues = Clues::of(&source.text, &source.path);
            let is_called = project.candidates.iter().any(|candidate| candidate.source == index);
            if is_called && clues.goals.is_empty() && plan.goal.is_none() && !source.function.is_typed() {
                let variables = clues.goal_variables.iter().take(MOST_GOAL_VARIABLES);
                clues.goals = variables.filter_map(|(name, is_field)| goal_in(source, name, *is_field)).collect();
            }
            clues
        });
        Self { plan, clues: clues.collect(), dealt: Vec::new() }
    }

    /// The sizes that the game has, smallest first.
    pub fn shapes(&self, source: usize) -> Vec<Shape> {
        let dealt = |source| self.dealt_in(source).flat_map(|dealt| dealt.shapes.clone()).collect::<Vec<_>>();
        let surest_first = [
            self.plan.named_shapes(),
            dealt(source),
            self.nearest(source, |it| [dealt(it), self.clues[it].shapes.clone()].concat()),
            self.nearest(source, |it| self.clues[it].named_shapes.clone()),
        ];
        let mut shapes = surest_first.into_iter().find(|shapes| !shapes.is_empty()).unwrap_or_default();
        shapes.sort_by_key(Shape::cells);
        shapes.dedup();
        shapes
    }

    pub fn goals(&self, source: usize) -> Vec<Goal> {
        if let Some(goal) = &self.plan.goal {
            return vec![goal.clone()];
        }
        let mut goals = self.nearest(source, |it| self.clues[it].goals.iter().map(as_goal).collect());
        if goals.is_empty() && self.clues.iter().any(|clues| clues.has_usual_goal) {
            goals.push(Goal::Last);
        }
        goals
    }

    /// Whether the game deals its blank only at home, if that is known.
    pub fn is_blank_home(&self, source: usize) -> Option<bool> {
        let dealt = self.nearest(source, |it| self.dealt_in(it).map(|dealt| dealt.is_blank_home).collect());
        (self.plan.blank_home || !dealt.is_empty()).then_some(self.plan.blank_home || dealt == [true])
    }

    fn dealt_in(&self, source: usize) -> impl Iterator<Item = &Dealt> {
        self.dealt.iter().filter(move |dealt| dealt.source == source)
    }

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
}

/// By its name if it has one, so that it holds on other shapes too.
fn as_goal(board: &Board) -> Goal {
    let named = Goal::NAMED.iter().find(|goal| goal.board(board.shape()).as_ref() == Ok(board));
    named.cloned().unwrap_or_else(|| Goal::Board(board.clone()))
}

/// The goal that a variable holds once its file is loaded, or a field once its constructor has run.
fn goal_in(source: &Source, name: &str, is_field: bool) -> Option<Board> {
    let syntax = source.function.language.call_syntax;
    let mut call = name.to_owned();
    if is_field {
        let mut constructors = source.signatures.iter().filter(|it| it.is_constructor() && it.line.is_some());
        let constructor = constructors.find(|it| it.variables.iter().any(|field| field.name == name))?;
        let built = fitting_calls(CodeKind::Shuffle, constructor, &source.signatures, syntax, "").into_iter().next()?;
        call = format!("{}; it.{name}", built.work);
    }
    let function = Function { call: Call::Expression(call), ..source.function.clone() }.timeout(TIME_TO_READ_A_GOAL);
    // An object that is built from a goal of ours shows nothing.
    let mut calls = FunctionCalls::start(&function, 1).ok().filter(|_| !function.needs().is_given_goal)?;
    let solved = Board::solved(&Shape::new(&[4, 4]).ok()?);
    let value = calls.deals(&Trials::of_boards(&solved, [solved.clone()]), 1).next()?.ok()?.ok()?;
    let parts = readings(&value, syntax).into_iter().filter_map(|reading| reading.of(&value));
    let mut boards = parts.filter_map(|part| board_in(&part, &ReadOptions::default()));
    // One that has no name may be a board that was dealt, or may hold only for the size that it was given.
    boards.find(|board| board.shape().cells() >= 9 && as_goal(board).name().is_some())
}
