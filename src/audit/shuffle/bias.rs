//! Do some tiles favour some cells?
//!
//! Count how often each tile lands on each cell. Every deal adds one to each row and each column of that table,
//! so Pearson's sum over it runs high by k / (k - 1) for k tiles. Scaled back, it follows the chi-squared law
//! with (k - 1)^2 degrees of freedom. That needs only pairs of tiles to be placed uniformly, which holds for
//! solvable deals too once there are two more tiles to absorb the parity.
//!
//! On 2x2 and on lines it does not hold, so there the few solvable boards are counted directly.

use std::collections::BTreeMap;

use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::puzzle::{BLANK, Board};

/// The bar for each of the two tests, which leaves room under 1 in 1,000 for the law being approximate.
const ALARM: f64 = 3e-4;
/// The usual condition for the chi-squared law: at least this many expected in every entry.
const LEAST_EXPECTED: u64 = 5;
const MAP_SIDE: usize = 16;

/// The outcome of the test for bias. Fair deals raise the alarm less than 1 time in 1,000.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bias {
    /// The alarm.
    pub is_biased: bool,
    /// The chance that fair deals would look at least this skewed.
    pub p_value: f64,
    /// The blank only ever lands on cells of one chessboard colour, as after a fixed number of moves.
    pub blank_keeps_colour: bool,
    /// How many standard deviations too often each tile (a row, the blank first) lands on each cell (a column).
    /// Past 16 cells, neighbouring tiles and cells are pooled. Empty on a line.
    pub skew: Vec<Vec<f64>>,
    /// How many tiles or cells share a row or a column of `skew`.
    pub pooled: usize,
}

pub(super) struct Tallies {
    pub goal: Board,
    deals: u64,
    /// How often the blank is on each cell.
    blanks: Vec<u64>,
    /// How often each tile is on each cell, by tile. It is not made until the deals have earned its size.
    table: Vec<u64>,
    waiting: Vec<Board>,
    /// Where the solvable boards are few: how often each has come, by the blank's cell and the first tile.
    boards: Option<BTreeMap<(usize, Option<u32>), u64>>,
}

impl Tallies {
    pub fn new(goal: Board) -> Self {
        let cells = goal.shape().cells();
        let boards = (goal.shape().is_line() || cells == 4).then(BTreeMap::new);
        Self { goal, deals: 0, blanks: vec![0; cells], table: Vec::new(), waiting: Vec::new(), boards }
    }

    fn cells(&self) -> usize {
        self.blanks.len()
    }

    pub fn add(&mut self, board: &Board, solvable: bool) {
        let cells = self.cells();
        self.deals += 1;
        self.blanks[board.blank()] += 1;
        if let Some(boards) = self.boards.as_mut().filter(|_| solvable) {
            *boards.entry((board.blank(), board.tile_order().next())).or_default() += 1;
        }
        if board.shape().is_line() {
            return;
        }
        self.waiting.push(board.clone());
        if self.deals >= cells as u64 {
            self.table.resize(cells * cells, 0);
            for board in self.waiting.drain(..) {
                board
                    .tiles()
                    .iter()
                    .enumerate()
                    .for_each(|(cell, &tile)| self.table[tile as usize * cells + cell] += 1);
            }
        }
    }

    pub fn is_blank_always_home(&self) -> bool {
        self.blanks[self.goal.blank()] == self.deals
    }

    /// Among how many equally likely outcomes the deals are shared.
    fn outcomes(&self) -> usize {
        let blank_cells = if self.is_blank_always_home() { 1 } else { self.cells() };
        match self.boards {
            Some(_) if self.goal.shape().is_line() => blank_cells,
            Some(_) => 3 * blank_cells,
            None => self.cells() - usize::from(self.is_blank_always_home()),
        }
    }

    pub fn deals_needed(&self) -> u64 {
        // The law is at its worst in the tail when there are few outcomes.
        (LEAST_EXPECTED * self.outcomes() as u64).max(if self.boards.is_some() { 100 } else { 40 })
    }

    pub fn test(&self) -> Option<Bias> {
        let (outcomes, is_pinned) = (self.outcomes(), self.is_blank_always_home());
        let usable = self.boards.as_ref().map_or(self.deals, |boards| boards.values().sum());
        if usable < self.deals_needed() {
            return None;
        }
        let expected = usable as f64 / outcomes as f64;
        let pearson = |counts: &mut dyn Iterator<Item = u64>| {
            counts.map(|count| (count as f64 - expected).powi(2) / expected).sum::<f64>()
        };
        let tail = |statistic, freedom: usize| ChiSquared::new(freedom as f64).map_or(1.0, |law| law.sf(statistic));
        let least = match &self.boards {
            Some(boards) => {
                tail(pearson(&mut boards.values().copied().chain([0].into_iter().cycle()).take(outcomes)), outcomes - 1)
            }
            None => {
                let all =
                    pearson(&mut self.entries().map(|(_, _, count)| count)) * (outcomes - 1) as f64 / outcomes as f64;
                // The blank's own row, which the whole table would dilute, is where random walks show.
                let blank = if is_pinned { 1.0 } else { tail(pearson(&mut self.blanks.iter().copied()), outcomes - 1) };
                tail(all, (outcomes - 1).pow(2)).min(blank)
            }
        };
        let shape = self.goal.shape();
        let mut colours =
            (0..self.cells()).filter(|&cell| self.blanks[cell] > 0).map(|cell| shape.distance(cell, 0) % 2);
        let blank_keeps_colour =
            !is_pinned && colours.next().is_some_and(|first| colours.all(|colour| colour == first));
        let pooled = self.cells().div_ceil(MAP_SIDE);
        Some(Bias {
            is_biased: least < ALARM,
            p_value: (2.0 * least).min(1.0),
            blank_keeps_colour,
            skew: self.skew(pooled),
            pooled,
        })
    }

    /// Each tile, cell and count, but for the blank and its cell if it never leaves it.
    fn entries(&self) -> impl Iterator<Item = (usize, usize, u64)> {
        let (cells, pinned) = (self.cells(), self.is_blank_always_home().then(|| self.goal.blank()));
        let entries = self.table.iter().enumerate().map(move |(index, &count)| (index / cells, index % cells, count));
        entries.filter(move |&(tile, cell, _)| pinned.is_none_or(|home| tile != BLANK as usize && cell != home))
    }

    fn skew(&self, pooled: usize) -> Vec<Vec<f64>> {
        let side = if self.table.is_empty() { 0 } else { self.cells().div_ceil(pooled) };
        let expected = self.deals as f64 / (self.cells() - usize::from(self.is_blank_always_home())) as f64;
        let mut pools = vec![vec![(0.0, 0.0); side]; side];
        for (tile, cell, count) in self.entries() {
            let (seen, due) = &mut pools[tile / pooled][cell / pooled];
            (*seen, *due) = (*seen + count as f64, *due + expected);
        }
        let deviations = |(seen, due): (f64, f64)| if due > 0.0 { (seen - due) / due.sqrt() } else { 0.0 };
        pools.into_iter().map(|row| row.into_iter().map(deviations).collect()).collect()
    }
}
