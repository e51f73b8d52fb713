//! The answers on one shape, and the smallest of the wrong ones.

use std::{ops::ControlFlow, sync::Arc};

use hashbrown::HashSet;

use super::{AuditError, Counterexample, trials::Trial};
use crate::{
    proof::{Outcome, solve},
    puzzle::{BLANK, Board},
    search::nearest_first,
};

/// How many of the wrongly rejected boards that look nearest are solved to see which is.
const SHORTLIST: usize = 8;
/// How many wrongly rejected boards are remembered, and how far from the goal they are looked for.
const MOST_BOARDS: usize = 2_000_000;

pub(super) struct Score {
    goal: Arc<Board>,
    is_exhaustive: bool,
    pub checked: u64,
    pub wrong: u64,
    pub wrong_with_blank_home: bool,
    pub wrong_towards_own_goal: bool,
    /// The wrongly rejected boards of an exhaustive round.
    rejected: HashSet<Board>,
    /// Wrongly rejected boards, by their taxicab distance.
    shortlist: Vec<(usize, Trial)>,
    /// The wrongly accepted board with the fewest tiles out of place.
    accepted: Option<(usize, Trial)>,
}

/// Less is smaller: fewest cells; then solvable and near the goal, or else with few tiles out of place.
pub(super) type Size = (usize, bool, usize);

impl Score {
    pub fn new(goal: Arc<Board>, is_exhaustive: bool) -> Self {
        Self {
            goal,
            is_exhaustive,
            checked: 0,
            wrong: 0,
            wrong_with_blank_home: false,
            wrong_towards_own_goal: false,
            rejected: HashSet::new(),
            shortlist: Vec::new(),
            accepted: None,
        }
    }

    pub fn record(&mut self, trial: Trial, truth: bool, answer: bool) {
        self.checked += 1;
        if answer == truth {
            return;
        }
        self.wrong += 1;
        let is_own_goal = trial.goal == self.goal;
        self.wrong_towards_own_goal |= is_own_goal;
        self.wrong_with_blank_home |= trial.board.blank() == trial.goal.blank();
        if !truth {
            let misplaced = trial.board.misplaced(&trial.goal);
            if self.accepted.as_ref().is_none_or(|&(fewest, _)| misplaced < fewest) {
                self.accepted = Some((misplaced, trial));
            }
        } else if self.is_exhaustive && is_own_goal && !self.shortlist.is_empty() && self.rejected.len() < MOST_BOARDS {
            self.rejected.insert(trial.board);
        } else {
            let distance = taxicab(&trial);
            let place = self.shortlist.partition_point(|&(other, _)| other <= distance);
            self.shortlist.insert(place, (distance, trial));
            self.shortlist.truncate(SHORTLIST);
        }
    }

    /// The smallest counterexample on this shape, if there is any.
    pub fn smallest(&self) -> Result<Option<(Size, Counterexample)>, AuditError> {
        let nearest =
            if self.rejected.is_empty() { None } else { nearest(&self.goal, |board| self.rejected.contains(board))? };
        let nearest = nearest.map(|board| Trial { board, goal: self.goal.clone() });
        let solvable = nearest
            .iter()
            .chain(self.shortlist.iter().map(|(_, trial)| trial))
            .map(|trial| ((false, moves_needed(trial)), trial));
        let unsolvable = self.accepted.iter().map(|(misplaced, trial)| ((true, *misplaced), trial));
        Ok(solvable.chain(unsolvable).min_by_key(|&(size, _)| size).map(|((is_unsolvable, measure), trial)| {
            let example = Counterexample {
                board: trial.board.clone(),
                goal: Board::clone(&trial.goal),
                expected: !is_unsolvable,
            };
            ((self.goal.shape().cells(), is_unsolvable, measure), example)
        }))
    }
}

/// The board nearest the goal that passes the test, among the nearest two million.
pub(super) fn nearest(goal: &Board, mut test: impl FnMut(&Board) -> bool) -> Result<Option<Board>, AuditError> {
    let (mut found, mut visited) = (None, 0);
    nearest_first(goal, |board, _| {
        visited += 1;
        found = Some(board).filter(&mut test);
        if found.is_some() || visited == MOST_BOARDS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(found)
}

fn taxicab(Trial { board, goal }: &Trial) -> usize {
    let homes = goal.cells_by_tile();
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK);
    tiles.map(|(cell, &tile)| board.shape().distance(cell, homes[tile as usize] as usize)).sum()
}

/// Exact near the goal, and otherwise an upper bound.
fn moves_needed(trial: &Trial) -> usize {
    let is_worth_solving = trial.board.shape().cells() <= 400 || taxicab(trial) <= 4;
    match is_worth_solving.then(|| solve(&trial.board, &trial.goal)) {
        Some(Ok(Outcome::Solved(solution))) => solution.tiles().len(),
        _ => usize::MAX,
    }
}
