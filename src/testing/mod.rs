//! Boards for your own tests and fuzz targets.
//!
//! | feature | gives |
//! | --- | --- |
//! | `testing` | [`assert_agrees`]: one call that audits a closure |
//! | `proptest` | [`strategy`]: boards that shrink to small, nearly solved ones |
//! | `arbitrary` | `Arbitrary` for [`Shape`](crate::Shape) and [`Board`], of up to 64 cells |

#[cfg(feature = "arbitrary")]
mod arbitrary;
#[cfg(feature = "arbitrary")]
mod case;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod properties;
#[cfg(feature = "proptest")]
pub mod strategy;

use crate::{
    audit::{Plan, Setting, Verdict, audit_closure},
    puzzle::Board,
};

/// Audits `is_solvable` by the plan, towards the plan's goal.
///
/// ```
/// use slidecheck::{Board, audit::Plan, testing::assert_agrees};
///
/// fn my_check(board: &Board) -> bool {
///     let tiles: Vec<u32> = board.tiles().iter().copied().filter(|&tile| tile != 0).collect();
///     let inversions: usize = (0..tiles.len()).map(|i| tiles[i..].iter().filter(|&&later| later < tiles[i]).count()).sum();
///     let (rows, columns) = (board.shape().rows(), board.shape().columns());
///     (inversions + (columns - 1) * (rows - 1 - board.blank() / columns)) % 2 == 0
/// }
///
/// assert_agrees(&Plan::default(), my_check);
/// ```
///
/// # Panics
/// With the whole report, smallest counterexample and diagnosis included, if any answer is wrong. With the board, if
/// the closure panics on it. And if the plan cannot be carried out.
#[track_caller]
pub fn assert_agrees(plan: &Plan, is_solvable: impl FnMut(&Board) -> bool) {
    match audit_closure(plan, is_solvable) {
        Ok(report) if report.verdict() == Verdict::Agrees => {}
        Ok(report) => panic!("{}\n\n{}", report.headline(), report.with_advice(advice)),
        Err(error) => panic!("the audit could not run: {error}"),
    }
}

fn advice(setting: &Setting) -> String {
    let field = match setting {
        Setting::Goal(_) => "goal",
        Setting::Square => "square",
        Setting::BlankHome => "blank_home",
        _ => "shapes",
    };
    format!("set the plan's `{field}`")
}
