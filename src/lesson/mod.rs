//! The whole proof as one HTML page, which loads nothing.
//!
//! The prose, styles and scripts are the files in `page/`. Every figure in it is worked out here, by the library,
//! when the page is written.

mod evidence;
mod exercises;

use maud::{Markup, html};
use serde_json::json;

use crate::{
    audit::AuditError,
    notation::Labels,
    puzzle::{Board, PuzzleError, Shape},
    search::SearchError,
};

/// The longest side that the page shows. Past it the inversions are too dense to draw.
const MAX_SIDE: usize = 6;

const STYLES: [&str; 3] =
    [include_str!("page/page.css"), include_str!("page/figures.css"), include_str!("page/print.css")];
/// They share one scope, and the last starts the page.
const SCRIPTS: [&str; 8] = [
    include_str!("page/puzzle.js"),
    include_str!("page/parity.js"),
    include_str!("page/rotation.js"),
    include_str!("page/view.js"),
    include_str!("page/try-it.js"),
    include_str!("page/invariant.js"),
    include_str!("page/converse.js"),
    include_str!("page/main.js"),
];

/// Why no page was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LessonError {
    /// The board has layers, or a side longer than 6.
    #[error("the lesson shows flat boards of up to {MAX_SIDE} rows and {MAX_SIDE} columns, and this one has {}", .0.spelt_out())]
    CannotShow(Shape),
    /// The board and the goal differ in shape.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A search for the evidence could not run.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// An audit for the exercises could not run.
    #[error(transparent)]
    Audit(#[from] AuditError),
}

/// The page, starting from `board` and naming its tiles by `labels`.
pub fn page(board: &Board, goal: &Board, labels: Labels) -> Result<String, LessonError> {
    board.expect_shape_of(goal)?;
    let shape = board.shape();
    if shape.rows() * shape.columns() != shape.cells() || shape.rows().max(shape.columns()) > MAX_SIDE {
        return Err(LessonError::CannotShow(shape.clone()));
    }
    let exercises = exercises::work_out()?;
    let slots = [
        ("styles", format!("<style>\n{}</style>", STYLES.concat())),
        ("start", board_element("start", board, goal, labels).into_string()),
        ("sides", html! { @for side in 1..=MAX_SIDE { option { (side) } } }.into_string()),
        ("chart", evidence::chart(goal)?.into_string()),
        ("rings", evidence::rings()?.into_string()),
        ("checked", evidence::checked()?.into_string()),
        ("line", evidence::line()?.into_string()),
        ("exercises", exercises::questions(&exercises).into_string()),
        ("answers", exercises::answers(&exercises).into_string()),
        ("scripts", format!("<script>\n\"use strict\";\n{}</script>", SCRIPTS.concat())),
    ];
    Ok(slots.iter().fold(include_str!("page/page.html").to_owned(), |page, (slot, html)| {
        page.replace(&format!("<!--{slot}-->"), html)
    }))
}

/// An element that the scripts turn into a board.
fn board_element(class: &str, board: &Board, goal: &Board, labels: Labels) -> Markup {
    let names: Vec<String> = (0..board.shape().cells() as u32).map(|tile| labels.name(tile)).collect();
    let position =
        json!({ "columns": board.shape().columns(), "tiles": board.tiles(), "goal": goal.tiles(), "names": names });
    html! { div class=(class) data-position=(position.to_string()) {} }
}
