//! `slidecheck draw`, by which the Python and JavaScript libraries turn a property tester's choices into a board.

use serde_json::{Value, json};
use slidecheck::{Shape, is_solvable, scrambled, with_verdict};

use super::{
    Exit, Failure, Output,
    game::{GameArgs, options_for},
    source,
};

type Swaps = Vec<(usize, usize)>;

#[derive(clap::Args)]
pub struct DrawArgs {
    #[arg(long)]
    shape: Shape,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long)]
    blank_shift: usize,
    /// Pairs of numbers, as JSON
    #[arg(long, value_parser = |json: &str| serde_json::from_str::<Swaps>(json))]
    swaps: Swaps,
    #[command(flatten)]
    game: GameArgs,
}

impl DrawArgs {
    pub fn run(self, out: &Output) -> Result<Exit, Failure> {
        source::reserve_stdin();
        let (shape, description) = (&self.shape, self.game.describe(options_for(Some(&self.shape)), out)?);
        let goal = description.ordinary_goal()?.board(shape)?;
        if description.has_own_labels() {
            return Err(Failure::new("these boards have tiles numbered from 1, so the goal must have too"));
        }
        let board = with_verdict(scrambled(&goal, &self.swaps, self.blank_shift), &goal, !self.unsolvable)
            .ok_or_else(|| Failure::new(format!("every board of {shape} is solvable")))?;
        let mut grid: Vec<Value> = board.tiles().iter().map(|&tile| tile.into()).collect();
        for &side in shape.sides()[1..].iter().rev() {
            grid = grid.chunks(side).map(Value::from).collect();
        }
        let (rows, cols, solvable) = (shape.rows(), shape.columns(), is_solvable(&board, &goal));
        out.json_line(
            &json!({ "grid": grid, "flat": board.tiles(), "rows": rows, "cols": cols, "solvable": solvable }),
        )?;
        Ok(Exit::Answered)
    }
}
