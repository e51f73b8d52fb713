//! Finds where each board lies.
//!
//! 1. Each `form` is offered to the first rows at hand: a grid, a size and a grid, a line, a run of columns. The
//!    `choice` takes the one that makes boards of them all, and asks if several do. If none does, the `nearest` words the
//!    error. Among the `values` of a `record`, the same test finds the `keys` that hold boards.
//! 2. The `finder` then keeps to that form. A line that has it and holds no board is an error, so a spoilt board is
//!    never a title. Text like the last board's goes by its `template`, without being parsed.
//! 3. Two guards see to the rest: the `sides` that a board's `context` states must match, and `unused` numbers are listed.
//!
//! Where a sound `board` has a second reading, it gets one of the `questions`, or one of the `notes`.
//!
//! It cannot see a grid that has lost the row with exactly its largest tiles, which leaves a sound smaller board.
//! A silent misreading is mended by tightening a guard.

mod board;
mod candidate;
mod choice;
mod context;
mod finder;
mod form;
mod grid;
mod keys;
mod nearest;
mod notes;
mod questions;
mod record;
mod refusal;
mod sides;
mod template;
mod unused;
mod values;

pub(super) use finder::BoardFinder;
