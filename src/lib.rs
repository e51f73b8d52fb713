//! Sliding-tile puzzles: which boards can be solved, and how we know.

pub mod notation;
pub mod parity;
pub mod proof;
mod puzzle;
pub mod search;
mod verify;
mod wording;

pub use parity::{Rule, is_solvable};
pub use puzzle::{Board, Direction, Goal, PuzzleError, Shape};
pub use verify::{RuleReport, Verification, verify};
