//! Other ways to read the deals. If one makes them all solvable, the fault may lie in what the audit was told.

use super::{diagnosis::LEAST_DEALS, tally::DealTally};
use crate::{
    audit::{Hint, Setting},
    parity::is_solvable,
    puzzle::{Board, Goal, Shape},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DealReading {
    /// Towards a named goal.
    Towards(Goal, Board),
    RowsUpsideDown,
    ByColumns,
    /// The tiles count from 0, and the largest number is the blank.
    LargestIsBlank,
    /// The list gives each tile's cell. The blank's comes last if the largest number stands for it, and else first.
    Positions {
        is_blank_last: bool,
    },
    /// The shape was given width first. This is the goal on the true one.
    SidesSwapped(Board),
}

impl DealReading {
    pub fn all(goal: &Goal, shape: &Shape) -> Vec<Self> {
        let towards = |goal: &Goal| Some(Self::Towards(goal.clone(), goal.board(shape).ok()?));
        let mut readings: Vec<Self> = Goal::NAMED.iter().filter_map(towards).collect();
        readings.push(Self::LargestIsBlank);
        readings.extend([false, true].map(|is_blank_last| Self::Positions { is_blank_last }));
        if let [rows, columns] = *shape.sides()
            && !shape.is_line()
        {
            readings.extend([Self::RowsUpsideDown, Self::ByColumns]);
            let swapped = Shape::new(&[columns, rows]).and_then(|shape| goal.board(&shape));
            readings.extend(swapped.ok().filter(|_| rows != columns).map(Self::SidesSwapped));
        }
        readings
    }

    /// For a reading that makes every deal solvable, if that says anything. Deals that are all unsolvable are mended by
    /// whatever flips their parity, so there only a goal is worth asking about, and not if the blank is always at home.
    pub fn hint(&self, tally: &DealTally, unsolvable: u64) -> Option<Hint> {
        let is_telling = match self {
            Self::Towards(..) => unsolvable < tally.deals || !tally.is_blank_always_home,
            _ => unsolvable < tally.deals && tally.deals >= LEAST_DEALS,
        };
        (unsolvable > 0 && is_telling).then(|| match self {
            Self::Towards(goal, _) => Hint::new("Every deal can reach another goal.")
                .advising("If that is the game's", Setting::Goal(goal.clone())),
            Self::RowsUpsideDown => {
                Hint::new("The rows may be upside down: read from the bottom up, every deal is solvable.")
            }
            Self::ByColumns => {
                Hint::new("Rows and columns may be exchanged, in the board or in its parity test: read column by column, every deal is solvable.")
            }
            Self::LargestIsBlank => {
                let blank = tally.game.cells() as u32 - 1;
                Hint::new(format!("Every deal is solvable if 0 is a tile and {blank} is the blank."))
                    .advising("If so", Setting::Blank(blank))
            }
            Self::Positions { .. } => {
                Hint::new("Every deal is solvable if it is read as each tile's cell, and not as each cell's tile.")
                    .advising("If the game keeps its board so", Setting::Positions)
            }
            Self::SidesSwapped(goal) => {
                Hint::new(format!("Every deal is solvable on {}. Shapes are rows first.", goal.shape().spelt_out()))
                    .advising("If that is the game's", Setting::Shapes(vec![goal.shape().clone()]))
            }
        })
    }

    pub fn makes_solvable(&self, tiles: &[u32], goal: &Board) -> bool {
        let (cells, rows, columns) = (tiles.len(), goal.shape().rows(), goal.shape().columns());
        let (tiles, goal) = match self {
            Self::Towards(_, goal) | Self::SidesSwapped(goal) => (tiles.to_vec(), goal),
            Self::RowsUpsideDown => (tiles.rchunks(columns).flatten().copied().collect(), goal),
            Self::ByColumns => ((0..cells).map(|cell| tiles[cell % columns * rows + cell / columns]).collect(), goal),
            Self::LargestIsBlank => (tiles.iter().map(|&tile| (tile + 1) % cells as u32).collect(), goal),
            Self::Positions { is_blank_last } => {
                let (mut board, shift) = (vec![0; cells], usize::from(*is_blank_last));
                for (place, &cell) in tiles.iter().enumerate() {
                    board[(cell as usize + cells - shift) % cells] = ((place + shift) % cells) as u32;
                }
                (board, goal)
            }
        };
        is_solvable(&Board::from_permutation(goal.shape(), tiles), goal)
    }
}
