//! The audit of a whole project, with no call to write.
//!
//! The `sources` are walked as git would. The names of their functions give the `candidates`, and `fitting` finds a
//! call for each. `judging` then runs the usual audit. It keeps the verdict only if it holds for the game's own `sizes`
//! and goal, as far as there is `knowledge` of those, and the function is not one of the `helpers` of a shuffle.

mod candidates;
mod clues;
mod helpers;
mod judgement;
mod judging;
mod knowledge;
mod sizes;
mod sources;

pub use candidates::Candidate;
pub use judgement::{AnyReport, Fitted, Judgement};
pub use sources::Project;
