//! Are a solver's answers legal, finished and shortest?
//!
//! The `ladder` is a few boards from easy to hard, which are asked until `patience` runs out. Each `answer` is read as
//! moves, and replayed by the checker that `replay` uses. Other `conventions` may make it right.

mod answer;
mod audit;
mod conventions;
mod judge;
mod ladder;
mod patience;
mod rendering;
mod report;

pub use audit::SolverAudit;
pub use report::{SolverFault, SolverFinding, SolverReport, SolverShape};
