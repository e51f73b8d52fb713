//! From flags to a plan, and from a finding back to the flags that show it again.

use slidecheck::{
    Board, Goal, Shape,
    audit::{Plan, Report},
};

use crate::cli::{Failure, Output, input::GoalArg};

#[derive(clap::Args)]
#[command(next_help_heading = "Boards to try")]
pub struct PlanArgs {
    /// A shape to try, rows first; repeat it for several [default: all with sides from 2 to 7]
    #[arg(long = "shape", value_name = "SHAPE", value_delimiter = ',')]
    shapes: Vec<Shape>,
    /// Only squares
    #[arg(long)]
    square: bool,
    #[command(flatten)]
    goal: GoalArg,
    /// Only boards with the blank in its goal cell
    #[arg(long)]
    blank_home: bool,
    /// Every board of the named shapes, not only of those up to 9 cells
    #[arg(long)]
    exhaustive: bool,
    /// Random boards for each sampled shape [default: 200, or 40 for a pair]
    #[arg(long, value_name = "N")]
    samples: Option<usize>,
    /// Chooses the samples
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// Only this board, to reproduce a finding
    #[arg(long, conflicts_with_all = ["shapes", "exhaustive"])]
    board: Option<Board>,
}

impl PlanArgs {
    pub fn plan(&self, out: &Output) -> Result<Plan, Failure> {
        let mut plan = Plan::default();
        let only_shape = self.shapes.first().filter(|_| self.shapes.len() == 1);
        plan.goal = self.goal.is_given().then(|| self.goal.read(only_shape, None, out)).transpose()?;
        (plan.shapes, plan.board) = (self.shapes.clone(), self.board.clone());
        (plan.square, plan.blank_home, plan.exhaustive) = (self.square, self.blank_home, self.exhaustive);
        (plan.samples, plan.seed) = (self.samples, self.seed);
        Ok(plan)
    }
}

/// The flags of the narrowest plan that shows the counterexample again.
pub fn reproduction(report: &Report, plan: &Plan) -> Option<Vec<String>> {
    let example = report.counterexample.as_ref()?;
    let shape = example.board.shape();
    let is_typable = report.reproduces_alone && shape.cells() <= 400;
    let mut flags: Vec<(&str, Option<String>)> = Vec::new();
    if is_typable {
        flags.push(("board", Some(example.board.to_string())));
    } else {
        let shapes = if report.reproduces_alone { std::slice::from_ref(shape) } else { &plan.shapes };
        flags.extend(shapes.iter().map(|shape| ("shape", Some(shape.to_string()))));
        flags.extend(
            [("square", plan.square), ("blank-home", plan.blank_home), ("exhaustive", plan.exhaustive)]
                .into_iter()
                .filter(|&(_, is_set)| is_set)
                .map(|(name, _)| (name, None)),
        );
        flags.extend(plan.samples.map(|samples| ("samples", Some(samples.to_string()))));
        flags.extend((plan.seed != 0).then(|| ("seed", Some(plan.seed.to_string()))));
    }
    let goal = match &plan.goal {
        Some(Goal::Board(goal)) => Some(goal.to_string()),
        Some(named) => named.name().map(String::from),
        None => (is_typable && example.goal != Board::solved(shape)).then(|| example.goal.to_string()),
    };
    flags.extend(goal.map(|goal| ("goal", Some(goal))));
    Some(flags.into_iter().flat_map(|(name, value)| [format!("--{name}")].into_iter().chain(value)).collect())
}
