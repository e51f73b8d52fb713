//! `slidecheck audit`.

mod check;
mod client;
mod code;
mod formula;
mod function;
mod heuristic;
mod plan;
mod program;
mod report;
mod shuffle;
mod signals;
mod solver;

use super::{Exit, Failure, Output};

const EXAMPLES: &str = "\
Examples:
  slidecheck audit function puzzle.py:is_solvable
  slidecheck audit formula \"inversions % 2 == 0\"";

/// Test someone's check, shuffle, heuristic or solver against the truth
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct AuditArgs {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    Formula(formula::FormulaArgs),
    Program(program::ProgramArgs),
    Function(function::AuditFunctionArgs),
    Shuffle(shuffle::ShuffleArgs),
    Heuristic(heuristic::HeuristicArgs),
    Solver(solver::SolverArgs),
}

impl AuditArgs {
    pub fn run(self, out: &Output) -> Result<Exit, Failure> {
        signals::end_on_interruption(out.json)?;
        signals::clean_up_on_panic();
        match self.subject {
            Subject::Formula(args) => args.run(out),
            Subject::Program(args) => args.run(out),
            Subject::Function(args) => args.run(out),
            Subject::Shuffle(args) => args.run(out),
            Subject::Heuristic(args) => args.run(out),
            Subject::Solver(args) => args.run(out),
        }
    }
}
