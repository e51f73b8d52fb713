//! Finds where each board lies, by one mechanism.
//!
//! 1. Each `form` is offered to the lines at hand: a key of a record, a line, a run of columns, a grid, a size and a
//!    grid. The `choice` takes the one form that gives boards, asks if several do, and else blames the nearest.
//! 2. The form is then kept. A line that has it and holds no board is an error, so a spoilt board is never a title.
//!    Text like the last board's goes by its `template`, without being parsed.
//! 3. Two guards see to the rest. The `sides` that the text states must match, and numbers that are `unused` are listed.
//!
//! It cannot see a grid that has lost the row with exactly its largest tiles, which leaves a sound smaller board.
//! A fault here is mended by tightening a guard. Nothing is weighed.

mod board;
mod choice;
mod finder;
mod form;
mod grid;
mod keys;
mod refusal;
mod sides;
mod template;
mod unused;
mod values;

pub(super) use finder::BoardFinder;
