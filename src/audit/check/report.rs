//! What the audit of a check found.

use num_bigint::BigUint;

use crate::{
    audit::{Coverage, OtherGoals, Plan, Report, report::json},
    game::Instance,
    puzzle::{Board, Goal, Shape},
};

/// How one shape went.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct ShapeReport {
    /// The shape.
    #[serde(serialize_with = "json::as_text")]
    pub shape: Shape,
    /// How much of it was tried.
    #[serde(flatten)]
    pub coverage: Coverage,
    /// The boards judged towards the main goal. From 21 cells a symbolic count passes 64 bits.
    #[serde(serialize_with = "json::as_count")]
    pub checked: BigUint,
    /// Those that got a wrong answer.
    #[serde(serialize_with = "json::as_count")]
    pub wrong: BigUint,
    /// The samples towards other goals, for code that is given the goal.
    pub other_goals: OtherGoals,
    #[serde(skip)]
    pub(super) truth: &'static str,
}

/// A board with a wrong answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The board, whose game has the goal.
    pub board: Instance,
    /// Whether it is truly solvable.
    pub expected: bool,
}

impl ShapeReport {
    pub(super) fn new(shape: Shape) -> Self {
        let other_goals = OtherGoals::default();
        Self {
            shape,
            coverage: Coverage::Unfinished,
            checked: BigUint::ZERO,
            wrong: BigUint::ZERO,
            other_goals,
            truth: "",
        }
    }

    /// Whether any answer towards the main goal was wrong.
    pub(super) fn is_wrong_towards_main_goal(&self) -> bool {
        self.wrong != BigUint::ZERO
    }

    /// Whether any answer was wrong, towards any goal.
    pub(in crate::audit) fn has_wrong_answers(&self) -> bool {
        self.is_wrong_towards_main_goal() || self.other_goals.wrong > 0
    }

    pub(super) fn count(&mut self, is_main_goal: bool, is_wrong: bool) {
        if is_main_goal {
            self.checked += 1u32;
        } else {
            self.other_goals.checked += 1;
        }
        if is_wrong {
            self.count_wrong(is_main_goal);
        }
    }

    pub(super) fn count_wrong(&mut self, is_main_goal: bool) {
        if is_main_goal {
            self.wrong += 1u32;
        } else {
            self.other_goals.wrong += 1;
        }
    }
}

impl Counterexample {
    /// What the code said.
    pub fn got(&self) -> bool {
        !self.expected
    }

    /// The board's shape. That of a graph is one row.
    pub fn shape(&self) -> &Shape {
        self.board.game().written_shape()
    }

    /// The board and its goal, each on a line, as they can be typed again.
    pub fn written(&self) -> (String, String) {
        (self.board.to_string(), self.board.game().written_goal())
    }
}

impl Report {
    /// The narrowest plan that shows the counterexample again, and that can be typed.
    pub fn reproduction(&self, plan: &Plan) -> Option<Plan> {
        let example = self.counterexample.as_ref()?;
        if !self.reproduces_alone || example.shape().cells() > 400 {
            let shapes = if self.reproduces_alone { vec![example.shape().clone()] } else { plan.shapes.clone() };
            return Some(Plan { shapes, board: None, position: None, ..plan.clone() });
        }
        let mut alone = Plan { goal: plan.goal.clone(), game: plan.game.clone(), ..Plan::default() };
        if let (None, Some((board, goal))) = (&plan.game, example.board.boards()) {
            alone.board = Some(board.clone());
            if *goal != Board::solved(goal.shape()) {
                alone.goal.get_or_insert_with(|| Goal::Board(goal.clone()));
            }
        } else {
            alone.position = Some(example.board.position().into_owned());
        }
        Some(alone)
    }
}
