//! The audit of a whole project, with no call to write.
//!
//! The `sources` are walked as git would. The names of their functions give the `candidates`, and `fitting` finds a
//! call for each. The `clues` in the text tell the game's sizes and its goal. `judging` then runs the usual audit, and
//! keeps its verdict only if no guess of ours could have caused it.

mod candidates;
mod clues;
mod helpers;
mod judgement;
mod judging;
mod sources;

pub use candidates::Candidate;
pub use judgement::{AnyReport, Fitted, Judgement};
pub use sources::Project;
