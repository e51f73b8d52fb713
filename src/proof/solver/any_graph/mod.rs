//! Moves on any graph, with any blanks, repeats and turns. It takes its plan from the proofs of Wilson (1974) and of
//! Kornhauser, Miller and Spirakis (1984), and asks no rule: it tries, and what it cannot do it gives up.
//!
//! Each connected part is solved alone. What counts there is its *freedom*: its blanks, and one more if cycles may turn.
//!
//! - A ring is only rotated (`track.rs`).
//! - With a freedom of 1, tiles stay in their blocks. A block is filled one ear at a time (`ears.rs`), until a cycle is
//!   left, which a commutator puts in order (`commutator.rs`).
//! - With more, tiles are pushed home, the farthest cells first (`pushing.rs`). A tile that cannot push another away
//!   trades places with it at a junction (`passing.rs`).
//!
//! The tests find that it gives up just where a search, or the rule, says that there is no solution. That is not
//! proved, so giving up is never reported as a verdict.

mod blocks;
mod commutator;
mod ears;
mod mover;
mod passing;
mod pushing;
mod router;

use std::time::Instant;

use mover::Mover;
use router::Router;

use super::undoing::without_undoing;

use super::track;
use crate::puzzle::{BLANK, Move, Position, Puzzle};

/// The most that the tiles times the edges may be, since each tile's way is found by a search of the graph. Where
/// the cells outnumber the edges, they count instead.
pub(super) const MOST_SIZE: u64 = 2_000_000_000;

pub(super) fn is_too_large(puzzle: &Puzzle) -> bool {
    (puzzle.cells() - puzzle.blanks()) as u64 * puzzle.graph().edge_count().max(puzzle.cells()) as u64 > MOST_SIZE
}

pub(super) fn solve(position: &Position, deadline: Option<Instant>) -> Option<Vec<Move>> {
    let (graph, goal) = (position.puzzle().graph(), position.puzzle().goal());
    let (mut mover, mut router) = (Mover::new(position, deadline), Router::new(graph));
    let mut is_done = vec![false; graph.cells()];
    // A part starts from one of the goal's blanks, if it has any.
    let blanks = (0..graph.cells()).rev().filter(|&cell| goal[cell] == BLANK);
    for root in blanks.chain(0..graph.cells()) {
        if is_done[root] {
            continue;
        }
        let part = router.reach(root, |_| true);
        part.iter().for_each(|&cell| is_done[cell] = true);
        // Slides alone are a solution under either convention, so they are tried first.
        let mut solved = mover.attempt(|mover| solve_part(mover, &part, goal, false));
        if solved.is_none() && position.puzzle().has_turns() {
            solved = solve_part(&mut mover, &part, goal, true);
        }
        solved?;
    }
    Some(without_undoing(mover.into_moves(), graph.cells()))
}

/// The part's cells are listed by their distance from the first.
fn solve_part(mover: &mut Mover, part: &[usize], goal: &[u32], may_turn: bool) -> Option<()> {
    let blanks = part.iter().filter(|&&cell| goal[cell] == BLANK).count();
    (mover.has_blank, mover.may_turn) = (blanks > 0, may_turn);
    mover.unlock(part);
    match blanks + usize::from(may_turn) {
        _ if mover.matches(part, goal) => {}
        0 => {}
        _ if part.iter().all(|&cell| mover.graph.neighbours(cell).len() == 2) => {
            mover.rotate_to(&track::follow(mover.graph, part[0]), goal)?;
        }
        1 => blocks::solve(mover, part, goal)?,
        _ => pushing::solve(mover, part, goal)?,
    }
    mover.matches(part, goal).then_some(())
}
