//! The boards put to the code under test.

use std::sync::Arc;

use crate::{
    puzzle::{BLANK, Board},
    search::lehmer,
};

#[derive(Clone)]
pub(super) struct Trial {
    pub board: Board,
    pub goal: Arc<Board>,
}

/// A sequence that can be gone through again. So the thread that feeds a program and the one that reads its
/// answers need not keep the boards between them, however long the program holds its output back.
#[derive(Clone)]
pub(super) struct Trials {
    /// First, every board towards this goal; or, if the flag is set, every board with the blank at home.
    every: Option<(Arc<Board>, bool)>,
    listed: Arc<[Trial]>,
}

impl Trials {
    pub fn listed(listed: Vec<Trial>) -> Self {
        Self { every: None, listed: listed.into() }
    }

    pub fn every_board(goal: Arc<Board>, blank_home: bool, then: Vec<Trial>) -> Self {
        Self { every: Some((goal, blank_home)), listed: then.into() }
    }

    fn enumerated(&self) -> usize {
        self.every
            .as_ref()
            .map_or(0, |(goal, blank_home)| lehmer::factorial(goal.shape().cells() - usize::from(*blank_home)) as usize)
    }

    pub fn len(&self) -> usize {
        self.enumerated() + self.listed.len()
    }

    pub fn get(&self, index: usize) -> Trial {
        let Some((goal, blank_home)) = self.every.as_ref().filter(|_| index < self.enumerated()) else {
            return self.listed[index - self.enumerated()].clone();
        };
        let mut items = [0; 20];
        let items = &mut items[..goal.shape().cells() - usize::from(*blank_home)];
        lehmer::unrank(index as u64, items);
        // Rank 0 is the goal, so the first board that a program sees is the plainest.
        let mut tiles: Vec<u32> = if *blank_home {
            let order: Vec<u32> = goal.tile_order().collect();
            items.iter().map(|&item| order[usize::from(item)]).collect()
        } else {
            items.iter().map(|&item| goal.tiles()[usize::from(item)]).collect()
        };
        if *blank_home {
            tiles.insert(goal.blank(), BLANK);
        }
        Trial { board: Board::from_permutation(goal.shape(), tiles), goal: goal.clone() }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Trial> {
        (0..self.len()).map(|index| self.get(index))
    }
}
