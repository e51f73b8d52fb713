//! The cycle rule, tuned. A swap that puts a tile on its own cell splits one cycle in two, and the goal has n
//! cycles. So however such swaps are chosen, `n - w` of them sort the board: both routines sort it, and count.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{
    parity::cycles as textbook,
    puzzle::{Axis, Batch, Board},
};

/// Up to this many cells a board stays in the first-level cache, and there are no waits to overlap.
const CELLS_IN_CACHE: usize = 1024;
const MOST_HANDS: usize = 32;
/// A block of so many cells stays in the second-level cache.
const BLOCK_BITS: u32 = 16;

pub(in crate::parity) fn connects(board: &Board, goal: &Board) -> bool {
    match Batch::holding(board) {
        Some(batch) => CycleKernel::new(Level::new(), goal).connects(&batch) & 1 == 1,
        None if board.shape().cells() <= CELLS_IN_CACHE => textbook::connects(board, goal),
        None => connects_when_large(board, goal, BLOCK_BITS),
    }
}

/// Any swaps that sort a board have the parity of `n - w`. So each tile first goes to the block of `2^block_bits` cells
/// that holds its home, which writes memory in order, and then each block is sorted within the cache.
pub(in crate::parity) fn connects_when_large(board: &Board, goal: &Board, block_bits: u32) -> bool {
    let (mut bound_for, block, mut swaps) = (destinations(board, goal), 1 << block_bits, 0);
    // In each block, the cells before this one hold its own tiles.
    let mut unfilled = Vec::from_iter((0..bound_for.len()).step_by(block));
    for own in 0..unfilled.len() {
        let (start, end) = (own * block, bound_for.len().min((own + 1) * block));
        while unfilled[own] < end {
            for cell in unfilled[own]..end {
                let place = &mut unfilled[bound_for[cell] as usize >> block_bits];
                bound_for.swap(cell, *place);
                swaps += usize::from(*place != cell);
                *place += 1;
            }
        }
        bound_for[start..end].iter_mut().for_each(|home| *home -= start as u32);
        swaps += swaps_to_sort(&mut bound_for[start..end], MOST_HANDS);
    }
    swaps % 2 == board.shape().distance(board.blank(), goal.blank()) % 2
}

/// The cycles of the permutation from `board` to `goal`, in O(n).
pub(crate) fn count(board: &Board, goal: &Board) -> usize {
    let cells = board.shape().cells();
    cells - swaps_to_sort(&mut destinations(board, goal), cells.div_ceil(CELLS_IN_CACHE).min(MOST_HANDS))
}

/// Each cell goes by the name of the tile that belongs on it, so a tile is bound for the cell of its own name.
pub(in crate::parity) fn destinations(board: &Board, goal: &Board) -> Vec<u32> {
    let mut bound_for = vec![0; board.shape().cells()];
    goal.tiles().iter().zip(board.tiles()).for_each(|(&cell, &tile)| bound_for[cell as usize] = tile);
    bound_for
}

/// Sends every tile home. Several `hands` work on a cell each, by turns, so that their waits for memory overlap.
pub(in crate::parity) fn swaps_to_sort(bound_for: &mut [u32], hands: usize) -> usize {
    let (working, mut untouched, mut swaps) = (&mut [0; MOST_HANDS][..hands], 0..bound_for.len(), 0);
    while !untouched.is_empty() {
        for cell in working.iter_mut() {
            let home = bound_for[*cell] as usize;
            if home == *cell {
                *cell = untouched.find(|&next| bound_for[next] as usize != next).unwrap_or(*cell);
            } else {
                bound_for.swap(*cell, home);
                swaps += 1;
            }
        }
    }
    for &cell in working.iter() {
        while let home = bound_for[cell] as usize
            && home != cell
        {
            bound_for.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}

/// The rule for boards of up to 16 cells, 64 at a time.
///
/// Lanes cannot each send a tile to a cell of their own, so here each cell in turn, from the last, fetches the
/// tile that belongs on it.
pub(crate) struct CycleKernel {
    level: Level,
    cells: usize,
    goal: [u8; Batch::MAX_CELLS],
    /// One bit for each cell that is an odd number of steps from the blank's home.
    odd_cells: u16,
}

impl CycleKernel {
    pub fn new(level: Level, goal: &Board) -> Self {
        let (shape, home) = (goal.shape(), goal.blank());
        // A step along the last axis changes the colour of a cell. Each outer axis repeats the pattern so far, by turns
        // as it is and inverted.
        let mut odd_cells: u32 = 0;
        for &Axis { side, stride } in shape.axes().iter().rev() {
            let patterns = [odd_cells, !odd_cells & ((1 << stride) - 1)];
            odd_cells = (0..side).fold(0, |all, step| all | patterns[step % 2] << (step * stride));
        }
        if odd_cells >> home & 1 == 1 {
            odd_cells ^= (1 << shape.cells()) - 1;
        }
        let (mut tiles, odd_cells) = ([0; Batch::MAX_CELLS], odd_cells as u16);
        tiles.iter_mut().zip(goal.tiles()).for_each(|(own, &tile)| *own = tile as u8);
        Self { level, cells: shape.cells(), goal: tiles, odd_cells }
    }

    pub fn connects(&self, batch: &Batch) -> u64 {
        dispatch!(self.level, simd => {
            let mut is_even = 0;
            for lane in Batch::vectors(simd) {
                is_even += (self.sort(simd, batch, lane) & 1).simd_eq(0).to_bitmask() << lane;
            }
            is_even ^ batch.has_blank_among(simd, self.odd_cells)
        })
    }

    /// The swaps, `n - w`, that each board needs.
    pub fn swaps(&self, batch: &Batch) -> [u8; Batch::LANES] {
        let mut swaps = [0; Batch::LANES];
        dispatch!(self.level, simd => for lane in Batch::vectors(simd) {
            let vector = self.sort(simd, batch, lane);
            vector.store_slice(&mut swaps[lane..][..vector.as_slice().len()]);
        });
        swaps
    }

    /// The swaps that sort each board of the vector that starts at `lane`.
    #[inline(always)]
    fn sort<S: Simd>(&self, simd: S, batch: &Batch, lane: usize) -> S::u8s {
        let mut swaps = S::u8s::splat(simd, 0);
        let mut tiles = [swaps; Batch::MAX_CELLS];
        for (cell, tiles) in tiles.iter_mut().enumerate() {
            *tiles = S::u8s::from_slice(simd, &batch.cells[cell][lane..][..S::u8s::LEN]);
        }
        // Written out for each cell, because only constant indices let the boards stay in registers.
        macro_rules! fetch_to {
            ($($cell:literal)*) => {$(
                if $cell < self.cells {
                    let (held, wanted) = (tiles[$cell], S::u8s::splat(simd, self.goal[$cell]));
                    swaps = held.simd_eq(wanted).select(swaps, swaps + 1);
                    for other in &mut tiles[..$cell] {
                        *other = other.simd_eq(wanted).select(held, *other);
                    }
                }
            )*};
        }
        // Cell 0 is then left with its own tile.
        fetch_to!(15 14 13 12 11 10 9 8 7 6 5 4 3 2 1);
        swaps
    }
}
