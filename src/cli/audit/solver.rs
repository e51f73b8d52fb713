//! `slidecheck audit solver`.

use serde::Serialize;
use slidecheck::{
    audit::{SolverAudit, SolverFinding, SolverShape},
    proof::replay::Notation,
};

use super::{
    code::{self, CodeArgs},
    plan::PlanArgs,
    report::{self, Extras, flags_for_one_board},
};
use crate::cli::{
    Exit, Failure, Output,
    game::{flag, hide_other_puzzles},
    one_of,
};

const EXAMPLES: &str = "\
The answer is a list or a string of moves, or the list of boards passed through; or else None, null or `unsolvable`.

Examples:
  slidecheck audit solver search.py:solve --moves blank --shortest
  slidecheck audit solver Solver.java --call 'new Solver(grid).path()'
  slidecheck audit solver --shape 4x4 -- ./solver";

/// Are this solver's answers legal, finished and shortest?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hide_other_puzzles))]
#[command(mut_arg("shapes", |flag| flag.help("A shape to try, rows first; repeat it for several [default: 3x3]")))]
#[command(mut_arg("samples", |flag| flag.help("Random solvable boards to add for each shape [default: 0]")))]
#[command(mut_arg("exhaustive", |flag| flag.help("Every solvable board, of shapes up to 10 cells")))]
pub struct SolverArgs {
    /// How it writes moves: the tiles slid, or UDLR for where the blank goes, or for where the tile goes
    #[arg(long, value_name = "NOTATION", default_value = "tiles", value_parser = one_of(&[Notation::Tiles, Notation::Blank, Notation::Slide], Notation::name))]
    moves: Notation,
    /// Demand the fewest moves
    #[arg(long)]
    shortest: bool,
    /// Give it no unsolvable board
    #[arg(long)]
    only_solvable: bool,
    /// Give it no board that needs more moves than this
    #[arg(long, value_name = "D", conflicts_with = "board")]
    max_distance: Option<u32>,
    #[command(flatten)]
    code: CodeArgs,
    #[command(flatten)]
    plan: PlanArgs,
}

impl SolverArgs {
    pub fn run(self, out: &Output) -> Result<Exit, Failure> {
        let (code, plan) = (self.code.code()?, self.plan.plan_of_numbers(out)?);
        let audit =
            SolverAudit::new(plan).notation(self.moves).shortest(self.shortest).only_solvable(self.only_solvable);
        let report = audit.max_distance(self.max_distance).run(&code).map_err(code::failure)?;
        let reproduce = report.counterexample.as_ref().filter(|_| report.reproduces_alone).and_then(|finding| {
            let mut own = flag("moves", (self.moves != Notation::Tiles).then(|| self.moves.name().into()));
            if self.shortest {
                own.push("--shortest".into());
            }
            self.code
                .command("solver", &report.run_log)
                .line(&[own, flags_for_one_board(&finding.board, &finding.goal)?].concat())
        });
        let extras = Extras { reproduce, code: Some(&code), ..Extras::default() };
        let json = SolverJson {
            shapes: &report.shapes,
            counterexample: &report.counterexample,
            findings: &report.findings,
            hints: report::hints(&report),
            hangs_on_unsolvable: report.hangs_on_unsolvable(),
        };
        report::show(&report, json, extras, out)
    }
}

#[derive(Serialize)]
struct SolverJson<'a> {
    shapes: &'a [SolverShape],
    counterexample: &'a Option<SolverFinding>,
    findings: &'a [SolverFinding],
    hints: Vec<String>,
    hangs_on_unsolvable: bool,
}
