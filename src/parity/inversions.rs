//! The inversion rule.
//!
//! Read the tiles in order, skip the blank, and count the pairs that are out of order. A move along an axis
//! carries one tile past `stride - 1` others, and each of those pairs flips. The same move changes the
//! blank's coordinate on that axis by one. So no move changes the parity of
//!
//! ```text
//! inversions + the sum over all axes of (stride - 1) * blank coordinate
//! ```
//!
//! and the rule says that two boards are connected when that parity is equal.

use fearless_simd::{Level, dispatch, i8x64, prelude::*, u8x64};

use crate::puzzle::{BLANK, Batch, Board, Shape};

pub(super) fn connects(board: &Board, goal: &Board) -> bool {
    match Batch::holding(board) {
        Some(batch) => Kernel::new(Level::new(), goal).connects(&batch) & 1 == 1,
        None => invariant(board) == invariant(goal),
    }
}

/// The parity that no move changes.
pub(super) fn invariant(board: &Board) -> u64 {
    (count(board.tiles()) + blank_term(board.shape(), board.blank())) % 2
}

/// What the blank's position adds to the inversions. In 2-D that is `(columns - 1) * row`.
pub(crate) fn blank_term(shape: &Shape, blank: usize) -> u64 {
    shape.long_axes().map(|axis| ((axis.stride - 1) * axis.coordinate(blank)) as u64).sum()
}

/// The pairs of tiles that are out of order, in O(n log n).
pub(crate) fn count(tiles: &[u32]) -> u64 {
    // One bit for each tile seen, and a Fenwick tree of how many each word of those bits holds.
    let mut seen = vec![0u64; tiles.len().div_ceil(64)];
    let mut tree = vec![0u32; seen.len() + 1];
    let mut inversions = 0;
    for &tile in tiles.iter().rev().filter(|&&tile| tile != BLANK) {
        let (word, bit) = (tile as usize / 64, 1 << (tile % 64));
        let mut smaller_to_the_right = (seen[word] & (bit - 1)).count_ones();
        let mut node = word;
        while node > 0 {
            smaller_to_the_right += tree[node];
            node &= node - 1;
        }
        inversions += u64::from(smaller_to_the_right);
        seen[word] += bit;
        let mut node = word + 1;
        while let Some(total) = tree.get_mut(node) {
            *total += 1;
            node += node & node.wrapping_neg();
        }
    }
    inversions
}

/// The same rule for boards of up to 16 cells, 64 at a time. At that size comparing every pair is fastest.
pub(crate) struct Kernel {
    level: Level,
    cells: usize,
    /// For each cell of the blank, the parity that the inversions need to match the goal.
    needed: [i8; Batch::MAX_CELLS],
}

impl Kernel {
    pub fn new(level: Level, goal: &Board) -> Self {
        let (shape, target) = (goal.shape(), invariant(goal));
        let needed = std::array::from_fn(|blank| ((target + blank_term(shape, blank)) % 2) as i8);
        Self { level, cells: shape.cells(), needed }
    }

    pub fn connects(&self, batch: &Batch) -> u64 {
        dispatch!(self.level, simd => {
            let (inversions, needed) = self.measure(simd, batch);
            (inversions & 1).simd_eq(needed).to_bitmask()
        })
    }

    /// The inversions of each board.
    pub fn counts(&self, batch: &Batch) -> [i8; Batch::LANES] {
        dispatch!(self.level, simd => self.measure(simd, batch).0.to_array())
    }

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, batch: &Batch) -> (i8x64<S>, i8x64<S>) {
        let cells = &batch.cells[..self.cells];
        let zero = i8x64::splat(simd, 0);
        let (mut inversions, mut needed) = (zero, zero);
        for (cell, tiles) in cells.iter().enumerate() {
            let tile: i8x64<S> = u8x64::load_array_ref(simd, tiles).bitcast();
            let mut larger_before = zero;
            for earlier in &cells[..cell] {
                let earlier: i8x64<S> = u8x64::load_array_ref(simd, earlier).bitcast();
                // A lane that compares true is -1.
                larger_before -= earlier.simd_gt(tile).to_vector();
            }
            let is_blank = tile.simd_eq(zero).to_vector();
            inversions += larger_before & !is_blank;
            needed += is_blank & self.needed[cell];
        }
        (inversions, needed)
    }
}
