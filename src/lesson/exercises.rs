//! "Spot the bug": wrong rules that real programs use. The audit finds each one's counterexample and diagnosis.

use maud::{Markup, html};

use super::{LessonError, board_element};
use crate::{
    audit::{AuditError, Counterexample, Formula, Plan},
    notation::Labels,
    puzzle::Shape,
};

/// What each wrong rule requires to be even.
const SUMS: [&str; 6] = [
    "inversions",
    "inversions + (rows - 1) * (rows - 1 - blank_row)",
    "inversions + (cols - 1) * (blank_row + 1)",
    "inversions_with_blank + (cols - 1) * (rows - 1 - blank_row)",
    "inversions + (cols - 1) * (rows - blank_row)",
    "inversions + (cols - 1) * (cells - 1 - blank_index)",
];

pub(super) struct Exercise {
    sum: &'static str,
    example: Counterexample,
    diagnosis: String,
}

pub(super) fn work_out() -> Result<Vec<Exercise>, LessonError> {
    // These are all the shapes of up to six cells that are not lines, so a counterexample here is a smallest one.
    let plan =
        Plan { shapes: vec![Shape::new(&[2, 2])?, Shape::new(&[2, 3])?, Shape::new(&[3, 2])?], ..Plan::default() };
    let work_out = |sum| {
        let report = Formula::parse(&format!("({sum}) % 2 == 0"), None).map_err(AuditError::from)?.audit(&plan)?;
        let example = report.counterexample.expect("each exercise is wrong on six cells or fewer");
        Ok(Exercise { sum, example, diagnosis: report.diagnosis.unwrap_or_default() })
    };
    SUMS.into_iter().map(work_out).collect()
}

fn answer(Exercise { example, diagnosis, .. }: &Exercise) -> Markup {
    let [said, truth] = if example.expected { ["unsolvable", "solvable"] } else { ["solvable", "unsolvable"] };
    html! {
        (board_element("playable", &example.board, &example.goal, Labels::default()))
        p { "The rule calls this board " (said) ", but it is " strong { (truth) } ". " (diagnosis) }
    }
}

pub(super) fn questions(exercises: &[Exercise]) -> Markup {
    html! {
        @for exercise in exercises {
            li.card.exercise {
                p { "“A board is solvable when this is even.”" }
                code { (exercise.sum) }
                details { summary { "Show the smallest counterexample" } (answer(exercise)) }
            }
        }
    }
}

/// The same answers again, for a printed page of their own.
pub(super) fn answers(exercises: &[Exercise]) -> Markup {
    html! { @for exercise in exercises { li.card.exercise { (answer(exercise)) } } }
}
