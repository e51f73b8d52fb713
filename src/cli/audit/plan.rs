//! From flags to a plan, and from a finding back to the flags that show it again.

use std::sync::Arc;

use slidecheck::{Goal, Shape, audit::Plan, game::Description};

use crate::cli::{
    Failure, Output,
    game::{self, GameArgs, flag, options_for},
    verdict,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Boards to try")]
pub struct PlanArgs {
    /// A shape to try, rows first; repeat it for several [default: all with sides from 2 to 7]
    #[arg(long = "shape", value_name = "SHAPE", value_delimiter = ',')]
    shapes: Vec<Shape>,
    /// Only squares
    #[arg(long)]
    square: bool,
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
    #[arg(long, conflicts_with = "exhaustive", allow_hyphen_values = true)]
    board: Option<String>,
    #[command(flatten)]
    game: GameArgs,
}

impl PlanArgs {
    /// For an audit that takes only the ordinary puzzle.
    pub fn plan(&self, out: &Output) -> Result<Plan, Failure> {
        self.towards(self.describe(out)?.ordinary_goal()?)
    }

    /// For an audit that also sends its code only the tiles 1, 2, 3 and so on.
    pub fn plan_of_numbers(&self, out: &Output) -> Result<Plan, Failure> {
        let description = self.describe(out)?;
        let goal = description.ordinary_goal()?;
        if description.has_own_labels() {
            return Err(Failure::new("this audit sends tiles numbered from 1, so it cannot take the goal's labels")
                .help("number the goal's tiles, and turn them into your labels in --call"));
        }
        self.towards(goal)
    }

    /// For an audit that takes any puzzle.
    pub fn plan_on_any_puzzle(&self, out: &Output) -> Result<Plan, Failure> {
        self.with_flags(Plan::of(&self.describe(out)?)?)
    }

    fn describe(&self, out: &Output) -> Result<Arc<Description>, Failure> {
        self.game.describe(options_for(self.shapes.first().filter(|_| self.shapes.len() == 1)), out)
    }

    fn towards(&self, goal: Goal) -> Result<Plan, Failure> {
        let mut plan = Plan::default();
        plan.goal = Some(goal);
        self.with_flags(plan)
    }

    fn with_flags(&self, mut plan: Plan) -> Result<Plan, Failure> {
        if self.board.is_some() && !self.shapes.is_empty() && plan.game.is_none() {
            return Err(Failure::new("--shape does not go with --board, which has its own"));
        }
        plan.goal = plan.goal.filter(|_| self.game.goal.is_some());
        (plan.square, plan.blank_home, plan.exhaustive) = (self.square, self.blank_home, self.exhaustive);
        (plan.shapes, plan.samples, plan.seed) = (self.shapes.clone(), self.samples, self.seed);
        if let Some(text) = &self.board {
            plan.read_board(text).map_err(|error| Failure::reading("<board>", error))?;
        }
        Ok(plan)
    }
}

/// The flags of a plan. `board` is its only one, as it can be typed.
pub fn flags(plan: &Plan, board: Option<String>) -> Vec<String> {
    let mut flags = match &plan.game {
        Some(game) => [flag("shape", game.pattern().and(verdict::shape(game))), game::flags(game)].concat(),
        None => plan.shapes.iter().flat_map(|shape| flag("shape", Some(shape.to_string()))).collect(),
    };
    flags.extend(flag("board", board));
    for (name, is_set) in
        [("--square", plan.square), ("--blank-home", plan.blank_home), ("--exhaustive", plan.exhaustive)]
    {
        if is_set {
            flags.push(name.into());
        }
    }
    flags.extend(flag("samples", plan.samples.map(|samples| samples.to_string())));
    flags.extend(flag("seed", (plan.seed != 0).then(|| plan.seed.to_string())));
    flags.extend(match &plan.goal {
        Some(Goal::Board(goal)) => flag("goal", Some(goal.to_string())),
        named => flag("goal", named.as_ref().and_then(Goal::name).map(String::from)),
    });
    flags
}
