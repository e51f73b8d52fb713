//! The whole proof as one HTML page, which loads nothing.
//!
//! The prose, styles and scripts are the files in `page/`. Every figure in it is worked out here, by the library,
//! when the page is written.

mod changes;
mod counterexample;
mod diagram;
mod evidence;
mod exercises;
mod setting;

use maud::html;

use crate::{
    game::{GameError, Instance},
    puzzle::{Board, Goal},
};
use setting::{MAX_SIDE, Opening};

const STYLES: &[&str] = &[
    include_str!("page/page.css"),
    include_str!("page/boards.css"),
    include_str!("page/figures.css"),
    include_str!("page/print.css"),
];
/// They share one scope. Each uses only those before it, and the last starts the page.
const SCRIPTS: &[&str] = &[
    include_str!("page/tray.js"),
    include_str!("page/game.js"),
    include_str!("page/words.js"),
    include_str!("page/setting.js"),
    include_str!("page/parity.js"),
    include_str!("page/rotation.js"),
    include_str!("page/reach.js"),
    include_str!("page/findings.js"),
    include_str!("page/paste-rows.js"),
    include_str!("page/paste.js"),
    include_str!("page/dom.js"),
    include_str!("page/view.js"),
    include_str!("page/put-aside.js"),
    include_str!("page/try-it.js"),
    include_str!("page/invariant.js"),
    include_str!("page/converse.js"),
    include_str!("page/diagram.js"),
    include_str!("page/experiment.js"),
    include_str!("page/change.js"),
    include_str!("page/exercises.js"),
    include_str!("page/main.js"),
];

/// Every version of the page has had this, so it tells a lesson from any other file.
const FOOTER: &str = "<footer>Written by slidecheck. This page loads nothing, and works offline.</footer>";

/// The page, starting from this board of the ordinary puzzle.
///
/// If the goal is one of the [named goals](Goal::NAMED), the page keeps to that pattern on every other shape too.
///
/// ```
/// use slidecheck::{game::Description, lesson};
///
/// let game = std::sync::Arc::new(Description::default()).game(&[2, 2])?;
/// assert!(lesson::page(&game.parse("2 1/3 0")?)?.starts_with("<!doctype html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn page(instance: &Instance) -> Result<String, GameError> {
    let (game, (board, goal)) = (instance.game(), instance.boards().ok_or(GameError::NotOrdinary)?);
    let setting = &Opening {
        board,
        goal: game.pattern().cloned().unwrap_or_else(|| Goal::Board(goal.clone())),
        labels: game.labels(),
        blank: game.description().read_options().blank.as_deref(),
    };
    let shape = board.shape();
    if shape.rows() * shape.columns() != shape.cells() || shape.rows().max(shape.columns()) > MAX_SIDE {
        return Err(GameError::CannotShow(format!(
            "the lesson shows flat boards of up to {MAX_SIDE} rows and {MAX_SIDE} columns, and this one has {}",
            shape.spelt_out()
        )));
    }
    if shape.cells() == 1 {
        return Err(GameError::CannotShow("the lesson needs a board with a tile on it".into()));
    }
    let exercises = exercises::work_out()?;
    let diagram = diagram::fifteen_puzzle(setting)?;
    let slots = [
        ("styles", format!("<style>\n{}</style>", STYLES.concat())),
        ("setting", html! { div #setting data-json=(setting.to_json().to_string()) {} }.into_string()),
        ("sides", html! { @for side in 1..=MAX_SIDE { option { (side) } } }.into_string()),
        ("chart", evidence::chart(setting, goal)?.into_string()),
        ("rings", evidence::rings()?.into_string()),
        ("checked", evidence::checked()?.into_string()),
        ("diagram-size", diagram::size(&diagram).into_string()),
        ("diagram", diagram::nodes(&diagram).into_string()),
        ("line", evidence::line()?.into_string()),
        ("rulings", changes::rulings()?.into_string()),
        ("exercises", exercises::questions(&exercises).into_string()),
        ("answers", exercises::answers(&exercises).into_string()),
        ("footer", FOOTER.into()),
        ("scripts", format!("<script>\n\"use strict\";\n{}</script>", SCRIPTS.concat())),
    ];
    // The teacher's labels are escaped, so none can be taken for a slot.
    Ok(slots.iter().fold(include_str!("page/page.html").to_owned(), |page, (slot, html)| {
        page.replace(&format!("<!--{slot}-->"), html)
    }))
}

/// Whether `text` is a page that this or an earlier version wrote.
#[doc(hidden)]
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.contains(FOOTER)
}

/// The 14-15 puzzle, or its like for another goal: solved, but for the last two tiles.
#[doc(hidden)]
pub fn opening_board(goal: &Board) -> Board {
    let mut board = goal.clone();
    let mut filled = (0..goal.shape().cells()).rev().filter(|&cell| cell != goal.blank());
    if let (Some(last), Some(before)) = (filled.next(), filled.next()) {
        board.swap(last, before);
    }
    board
}
