//! Exactly uniform random boards.
//!
//! A seed gives the same boards in every release. So the stream is ChaCha8, whose output is specified, and the
//! steps from it to a board are spelt out here rather than left to a library that may change them.

mod choices;
mod distance;

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub use self::choices::{scrambled, with_verdict};
use crate::{
    parity::is_solvable,
    puzzle::{BLANK, Board, Position, Puzzle, Shape},
    structure::Structure,
};

/// A seeded source of boards.
///
/// ```
/// use slidecheck::{Board, Dealer, is_solvable};
///
/// let goal = Board::solved(&"4x4".parse()?);
/// assert!(is_solvable(&Dealer::new(7).solvable(&goal), &goal));
/// # Ok::<(), slidecheck::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Dealer(ChaCha8Rng);

impl Clone for Dealer {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Dealer {
    /// The same seed deals the same boards.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`. Draws from the incomplete last stretch of the range are thrown away.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let draws = std::iter::repeat_with(|| self.0.next_u64());
        (draws.into_iter().find(|&draw| draw < u64::MAX - u64::MAX % bound).expect("the draws never end") % bound)
            as usize
    }

    /// Fisher and Yates's shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Any arrangement, each as likely as any other.
    pub fn any(&mut self, shape: &Shape) -> Board {
        let mut tiles: Vec<u32> = (0..shape.cells() as u32).collect();
        self.shuffle(&mut tiles);
        Board::from_permutation(shape, tiles)
    }

    /// A board that can reach `goal`, each as likely as any other.
    pub fn solvable(&mut self, goal: &Board) -> Board {
        let shape = goal.shape();
        if shape.is_line() {
            let mut tiles: Vec<u32> = goal.tile_order().collect();
            tiles.insert(self.below(shape.cells()), BLANK);
            return Board::from_permutation(shape, tiles);
        }
        self.until(goal, true)
    }

    /// A board that cannot reach `goal`, each as likely as any other. With under three cells there is none.
    pub fn unsolvable(&mut self, goal: &Board) -> Option<Board> {
        (goal.shape().cells() > 2).then(|| self.until(goal, false))
    }

    /// Any arrangement of a puzzle, each as likely as any other.
    pub fn any_position(&mut self, puzzle: &Puzzle) -> Position {
        let mut tiles = puzzle.goal().to_vec();
        self.shuffle(&mut tiles);
        puzzle.position_unchecked(tiles)
    }

    /// A position that can reach its goal, each as likely as any other.
    pub fn solvable_position(&mut self, structure: &Structure) -> Position {
        structure.puzzle().position_unchecked(structure.deal(&mut |bound| self.below(bound)))
    }

    /// A position that cannot reach its goal, each as likely as any other, unless there is none.
    pub fn unsolvable_position(&mut self, structure: &Structure) -> Option<Position> {
        if structure.all_solvable() {
            return None;
        }
        let mut judge = structure.judge();
        let mut draws = std::iter::repeat_with(|| self.any_position(structure.puzzle()));
        draws.find(|position| !judge.accepts(position.tiles()))
    }

    /// At least half of all draws qualify.
    fn until(&mut self, goal: &Board, solvable: bool) -> Board {
        let mut draws = std::iter::repeat_with(|| self.any(goal.shape()));
        draws.find(|board| is_solvable(board, goal) == solvable).expect("the draws never end")
    }
}
