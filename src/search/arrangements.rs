//! Every arrangement of a shape, dealt in batches that each match one word of the sweep's table.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{
    lehmer,
    sweep::{BLOCK_TILES, blocks_per_plane},
};
use crate::puzzle::{Batch, Shape};

/// Which word of the sweep's table speaks of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(super) plane: usize,
    pub(super) block: usize,
    pub(super) word: usize,
}

/// The boards of one block agree on their first tiles, the *head*, and hold the rest, the *tail*, in
/// every order.
pub(crate) struct Arrangements {
    level: Level,
    /// The cells in the sweep's order.
    order: Vec<usize>,
    head: usize,
    /// Every ordering of the numbers below the tail's length, by rank.
    tails: Vec<Tails>,
}

struct Tails {
    positions: [[u8; Batch::LANES]; BLOCK_TILES],
    count: usize,
}

impl Arrangements {
    pub fn of(level: Level, shape: &Shape) -> Self {
        let tiles = shape.cells() - 1;
        let mut tail = vec![0; tiles.min(BLOCK_TILES)];
        let ranks: Vec<u64> = (0..lehmer::factorial(tail.len())).collect();
        let tails = ranks.chunks(Batch::LANES).map(|ranks| {
            let mut positions = [[0; Batch::LANES]; BLOCK_TILES];
            for (lane, &rank) in ranks.iter().enumerate() {
                lehmer::unrank(rank, &mut tail);
                for (position, &item) in positions.iter_mut().zip(&tail) {
                    position[lane] = item;
                }
            }
            Tails { positions, count: ranks.len() }
        });
        let tails = tails.collect();
        Self { level, order: shape.cells_longest_axis_first(), head: tiles - tail.len(), tails }
    }

    pub fn blocks(&self) -> usize {
        blocks_per_plane(self.order.len())
    }

    /// Shows `visit` every arrangement of one block, with the blank on each cell in turn.
    pub fn deal(&self, block: usize, mut visit: impl FnMut(&Batch, Place)) {
        let mut first = vec![0; self.order.len() - 1];
        lehmer::unrank(block as u64 * lehmer::factorial(BLOCK_TILES), &mut first);
        // The block's first sequence has its tail in rising order, so this maps an ordering onto its tiles.
        let mut tail_tiles = [0; Batch::LANES];
        for lookup in tail_tiles.chunks_mut(16) {
            for (slot, item) in lookup.iter_mut().zip(&first[self.head..]) {
                *slot = item + 1;
            }
        }
        let (head_cells, tail_cells) = self.order[1..].split_at(self.head);
        let mut batch = Batch::empty();
        for (word, tails) in self.tails.iter().enumerate() {
            batch.boards = tails.count;
            for (&cell, item) in head_cells.iter().zip(&first) {
                batch.cells[cell] = [item + 1; Batch::LANES];
            }
            dispatch!(self.level, simd => {
                let lookup = u8x64::load_array_ref(simd, &tail_tiles);
                for (&cell, position) in tail_cells.iter().zip(&tails.positions) {
                    lookup.swizzle_dyn_within_blocks(u8x64::load_array_ref(simd, position)).store_array(&mut batch.cells[cell]);
                }
            });
            for (plane, &blank) in self.order.iter().enumerate() {
                // Whole vectors, since a vector load stalls on narrower stores that are still in flight.
                dispatch!(self.level, simd => {
                    if plane > 0 {
                        u8x64::load_array(simd, batch.cells[blank]).store_array(&mut batch.cells[self.order[plane - 1]]);
                    }
                    u8x64::splat(simd, 0).store_array(&mut batch.cells[blank]);
                });
                visit(&batch, Place { plane, block, word });
            }
        }
    }
}
