//! Finding the call that a function wants, so that nobody has to write it.
//!
//! Its signature and the `names` in it give a list of `calls`, likeliest first. The `probe` puts a few boards to each,
//! with each usual blank, and tries each of the `readings` of its results. All that is guesswork, so only the
//! `evidence` of the answers counts: right answers cannot come by chance, and wrong ones count only if they show that
//! the code understood the board. `named` applies this to a function that the user has named.
//!
//! It cannot know which call the game makes. A call that works shows only what the function does when it is called so.

mod arguments;
mod blanks;
mod callee;
mod calls;
mod evidence;
mod fit;
mod named;
mod names;
mod probe;
mod questioner;
mod readings;

pub(super) use callee::reach;
pub(super) use calls::{FittedCall, fitting_calls};
pub(super) use evidence::board_in;
pub(super) use fit::{Convention, Evidence, Fit};
pub use names::CodeKind;
pub(super) use names::{
    BOARDS, CHECKS, GOALS, Measure, PARITY, halves, has_word, measure, mentions, parts, says, takes_parity,
};
pub(super) use probe::Probe;
pub(super) use readings::readings;
