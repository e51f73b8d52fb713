//! Solves a board by moving its tiles. It never asks a parity rule, so its verdict is independent of theirs.

mod construct;
mod shortest;
mod workbench;

use super::{
    ProofError,
    replay::{Moves, Notation},
    within_limit,
};
use crate::puzzle::{Board, Direction};

const LIMIT: usize = 20_000_000;
/// Boards of up to this many cells get a shortest solution, however long.
const SMALL: usize = 9;
/// Other boards get one if they are this near their goal.
const NEAR: usize = 20;
/// Past two axes, the look for a short solution gives up after this many boards.
const BUDGET_PAST_2D: u64 = 3_000_000;

/// Where the solver ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// At the goal.
    Solved(Solution),
    /// At the goal with these two tiles swapped, which no moves can mend.
    Swapped(u32, u32),
    /// On a line, with the first tile before the second. The goal has them the other way round.
    OutOfOrder(u32, u32),
}

/// Moves that have been replayed from a board to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    tiles: Vec<u32>,
    /// Where the blank goes, unless it ever changes layer.
    directions: Option<Vec<Direction>>,
    shortest: bool,
}

impl Solution {
    /// The tiles to slide, in turn.
    pub fn tiles(&self) -> &[u32] {
        &self.tiles
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }

    /// The moves as `UDLR`. `None` for [`Notation::Tiles`], and where a move changes layer, which has no letter.
    pub fn letters(&self, notation: Notation) -> Option<String> {
        let directions = self.directions.as_ref()?.iter();
        match notation {
            Notation::Tiles => None,
            Notation::Blank => Some(directions.map(|way| way.letter()).collect()),
            Notation::Slide => Some(directions.map(|way| way.opposite().letter()).collect()),
        }
    }
}

/// Finds moves from `board` to `goal`, on any shape.
///
/// They are the fewest possible on a line, on up to 9 cells, and in 2-D within 20 moves of the goal. For other
/// boards, the cells times the sum of the sides may be at most 20,000,000: 215x215, or 50x50x50.
pub fn solve(board: &Board, goal: &Board) -> Result<Outcome, ProofError> {
    board.expect_shape_of(goal)?;
    let shape = board.shape();
    if shape.is_line() {
        return Ok(walk_line(board, goal));
    }
    let budget = if shape.long_axes().count() == 2 { u64::MAX } else { BUDGET_PAST_2D };
    if shape.cells() > SMALL
        && let Some(path) = shortest::within(board, goal, NEAR, budget)
    {
        return Ok(replayed(board, goal, &path, true));
    }
    within_limit(shape, LIMIT)?;
    let path = construct::path(board, goal);
    let (_, end) = slide_along(board, &path);
    let strays: Vec<u32> = end
        .tiles()
        .iter()
        .zip(goal.tiles())
        .filter(|(tile, wanted)| tile != wanted)
        .map(|(_, &wanted)| wanted)
        .collect();
    Ok(match strays[..] {
        [] if shape.cells() <= SMALL => {
            let path = shortest::within(board, goal, path.len(), u64::MAX).expect("a path of that length exists");
            replayed(board, goal, &path, true)
        }
        [] => replayed(board, goal, &path, false),
        [first, second] => Outcome::Swapped(first, second),
        _ => unreachable!("the construction leaves at most two tiles out of place"),
    })
}

/// On a line the blank has one way home, and taking it is all that can be done.
fn walk_line(board: &Board, goal: &Board) -> Outcome {
    let (from, to) = (board.blank() as u32, goal.blank() as u32);
    let path: Vec<u32> = (from + 1..=to).chain((to..from).rev()).collect();
    let (_, end) = slide_along(board, &path);
    match end.tiles().iter().zip(goal.tiles()).find(|(tile, wanted)| tile != wanted) {
        Some((&first, &second)) => Outcome::OutOfOrder(first, second),
        None => replayed(board, goal, &path, true),
    }
}

/// The tiles slid as the blank visits these cells, and the board afterwards.
fn slide_along(board: &Board, path: &[u32]) -> (Vec<u32>, Board) {
    let (mut end, mut blank) = (board.clone(), board.blank());
    let tiles = path.iter().map(|&cell| {
        let tile = end.tiles()[cell as usize];
        end.swap(std::mem::replace(&mut blank, cell as usize), cell as usize);
        tile
    });
    (tiles.collect(), end)
}

fn replayed(board: &Board, goal: &Board, path: &[u32], shortest: bool) -> Outcome {
    let (tiles, _) = slide_along(board, path);
    if let Err(rejection) = Moves::sliding(&tiles).replay(board, goal) {
        unreachable!("the solver's own solution was refused: {rejection}");
    }
    let starts = [board.blank()].into_iter().chain(path.iter().map(|&cell| cell as usize));
    let directions = starts.zip(path).map(|(from, &to)| Direction::between(board.shape(), from, to as usize)).collect();
    Outcome::Solved(Solution { tiles, directions, shortest })
}
