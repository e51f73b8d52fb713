//! Sliding-tile puzzles: which boards can be solved, and how we know.

pub mod parity;
mod puzzle;
pub mod search;
mod verify;

pub use parity::{Rule, is_solvable};
pub use puzzle::{Board, Direction, Goal, PuzzleError, Shape};
pub use verify::{RuleReport, Verification, verify};
