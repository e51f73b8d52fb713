//! Text to lines of cells and punctuation. A line is one JSON value, one record of a table, or else text up to a line
//! end outside all brackets.

mod array;
mod json;
mod lines;
mod names;
mod statements;
mod store;
mod syntax;
mod table;

pub(super) use lines::{LineKind, Lines};
pub(super) use names::{Role, stem_and_numbers};
pub(super) use statements::{Statement, describes_board, gives_positions, in_prose, keyed};
pub(super) use store::CellView;
pub(super) use syntax::item_length;
