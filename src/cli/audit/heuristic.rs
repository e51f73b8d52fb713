//! `slidecheck audit heuristic`.

use serde::Serialize;
use slidecheck::audit::{Estimate, HeuristicAudit, HeuristicShape};

use super::{
    code::{self, CodeArgs},
    plan::PlanArgs,
    report::{self, Extras, flags_for_one_board},
};
use crate::cli::{Exit, Failure, Output, game::hide_other_puzzles};

const EXAMPLES: &str = "\
The shape is 3x3 unless you name others, and all its 181,440 solvable boards are tried.

Examples:
  slidecheck audit heuristic search.py:manhattan --args flat
  slidecheck audit heuristic Board.java --call 'new Board(grid).manhattan()' --consistent
  slidecheck audit heuristic --shape 4x4 -- ./estimate";

/// Does this estimate of the moves left ever pass the true distance?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hide_other_puzzles))]
#[command(mut_arg("shapes", |flag| flag.help("A shape to try, rows first; repeat it for several [default: 3x3]")))]
#[command(mut_arg("samples", |flag| flag.help("Boards to solve, on a shape of over 9 cells [default: 200]")))]
#[command(mut_arg("exhaustive", |flag| flag.help("Every board, on 10 cells too")))]
#[command(mut_arg("blank_home", |flag| flag.hide(true)))]
pub struct HeuristicArgs {
    /// Make it a finding too if one move lowers the estimate by more than 1
    #[arg(long)]
    consistent: bool,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    plan: PlanArgs,
}

impl HeuristicArgs {
    pub fn run(self, out: &Output) -> Result<Exit, Failure> {
        let (code, plan) = (self.code.code()?, self.plan.plan_of_numbers(out)?);
        let audit = HeuristicAudit::new(plan).consistent(self.consistent);
        let report = audit.run(&code).map_err(code::failure)?;
        let reproduce = report.counterexample.as_ref().and_then(|Estimate { board, goal, .. }| {
            let own = if self.consistent { vec!["--consistent".into()] } else { Vec::new() };
            self.code.command("heuristic", &report.run_log).line(&[own, flags_for_one_board(board, goal)?].concat())
        });
        let json = HeuristicJson {
            shapes: &report.shapes,
            counterexample: &report.counterexample,
            diagnosis: &report.diagnosis,
            hint: report::hints(&report).pop(),
        };
        report::show(&report, json, Extras { reproduce, code: Some(&code), ..Extras::default() }, out)
    }
}

#[derive(Serialize)]
struct HeuristicJson<'a> {
    shapes: &'a [HeuristicShape],
    counterexample: &'a Option<Estimate>,
    diagnosis: &'a Option<String>,
    hint: Option<String>,
}
