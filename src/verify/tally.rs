//! The running score of one rule.

use std::collections::BTreeSet;

use super::RuleReport;
use crate::puzzle::{Batch, Board};

const EXAMPLES_KEPT: usize = 100;

pub(super) struct Tally<'a> {
    goal: &'a Board,
    checked: u64,
    disagreements: u64,
    wrongly_rejected: u64,
    /// The least by tiles out of place and then by tiles, so the order of the work cannot change them.
    examples: BTreeSet<(u8, Vec<u32>)>,
}

impl<'a> Tally<'a> {
    pub fn new(goal: &'a Board) -> Self {
        Self { goal, checked: 0, disagreements: 0, wrongly_rejected: 0, examples: BTreeSet::new() }
    }

    #[inline]
    pub fn record(&mut self, batch: &Batch, reached: u64, accepted: u64) {
        self.checked += batch.boards as u64;
        let wrong = (reached ^ accepted) & batch.occupied();
        if wrong != 0 {
            self.disagreements += u64::from(wrong.count_ones());
            self.wrongly_rejected += u64::from((wrong & reached).count_ones());
            self.keep_examples(batch, wrong);
        }
    }

    fn keep_examples(&mut self, batch: &Batch, wrong: u64) {
        let mut misplaced = [0u8; Batch::LANES];
        for (tiles, &wanted) in batch.cells.iter().zip(self.goal.tiles()) {
            for (misplaced, &tile) in misplaced.iter_mut().zip(tiles) {
                *misplaced += u8::from(tile != 0) & u8::from(tile != wanted as u8);
            }
        }
        // A rule can be wrong a billion times, so most boards must be dismissed without being built.
        let worst_kept = self.examples.last().filter(|_| self.examples.len() == EXAMPLES_KEPT);
        let bar = worst_kept.map_or(u8::MAX, |&(misplaced, _)| misplaced);
        if misplaced.iter().copied().fold(u8::MAX, u8::min) <= bar {
            for lane in (0..Batch::LANES).filter(|&lane| wrong >> lane & 1 == 1 && misplaced[lane] <= bar) {
                self.keep((misplaced[lane], batch.board(self.goal.shape(), lane).tiles().to_vec()));
            }
        }
    }

    fn keep(&mut self, example: (u8, Vec<u32>)) {
        self.examples.insert(example);
        if self.examples.len() > EXAMPLES_KEPT {
            self.examples.pop_last();
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.checked += other.checked;
        self.disagreements += other.disagreements;
        self.wrongly_rejected += other.wrongly_rejected;
        other.examples.into_iter().for_each(|example| self.keep(example));
        self
    }

    pub fn report(self, name: &str, applies: bool) -> RuleReport {
        let boards = self.examples.into_iter().map(|(_, tiles)| Board::from_permutation(self.goal.shape(), tiles));
        RuleReport {
            name: name.into(),
            applies,
            checked: self.checked,
            disagreements: self.disagreements,
            wrongly_rejected: self.wrongly_rejected,
            counterexamples: boards.collect(),
        }
    }
}
