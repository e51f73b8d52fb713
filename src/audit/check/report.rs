//! What the audit of a check found.

use num_bigint::BigUint;

use crate::{
    audit::{Coverage, OtherGoals},
    puzzle::{Board, Shape},
};

/// How one shape went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeReport {
    /// The shape.
    pub shape: Shape,
    /// How much of it was tried.
    pub coverage: Coverage,
    /// The boards judged towards the main goal. It stops at `u64::MAX`; see [`exact_counts`](Self::exact_counts).
    pub checked: u64,
    /// Those that got a wrong answer, likewise.
    pub wrong: u64,
    /// The samples towards other goals, for code that is given the goal.
    pub other_goals: OtherGoals,
    pub(super) truth: &'static str,
    /// The checked and the wrong, if they were counted all at once.
    whole: Option<(BigUint, BigUint)>,
}

/// A board with a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// Its goal.
    pub goal: Board,
    /// Whether it is truly solvable.
    pub expected: bool,
}

impl ShapeReport {
    pub(super) fn new(shape: Shape) -> Self {
        let other_goals = OtherGoals::default();
        Self { shape, coverage: Coverage::Unfinished, checked: 0, wrong: 0, other_goals, truth: "", whole: None }
    }

    /// [`checked`](Self::checked) and [`wrong`](Self::wrong) in full. From 21 cells a symbolic count passes 64 bits.
    pub fn exact_counts(&self) -> (BigUint, BigUint) {
        self.whole.clone().unwrap_or_else(|| (self.checked.into(), self.wrong.into()))
    }

    /// Whether any answer was wrong, towards any goal.
    pub(super) fn has_wrong_answers(&self) -> bool {
        self.wrong > 0 || self.other_goals.wrong > 0
    }

    pub(super) fn count(&mut self, is_main_goal: bool, is_wrong: bool) {
        *(if is_main_goal { &mut self.checked } else { &mut self.other_goals.checked }) += 1;
        if is_wrong {
            self.count_wrong(is_main_goal);
        }
    }

    pub(super) fn count_wrong(&mut self, is_main_goal: bool) {
        *(if is_main_goal { &mut self.wrong } else { &mut self.other_goals.wrong }) += 1;
    }

    pub(super) fn set_counts(&mut self, checked: BigUint, wrong: BigUint) {
        [self.checked, self.wrong] = [&checked, &wrong].map(|count| count.try_into().unwrap_or(u64::MAX));
        self.whole = Some((checked, wrong));
    }
}

impl Counterexample {
    /// What the code said.
    pub fn got(&self) -> bool {
        !self.expected
    }
}
