//! The cycle rule.
//!
//! The permutation that takes a board to its goal, blank included, has some number `w` of cycles and needs
//! `n - w` swaps. A move is one swap, and takes the blank one step. So the rule says that a board reaches
//! its goal when `n - w` and the blank's taxicab distance from its goal cell have the same parity.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::puzzle::{Batch, Board};

pub(super) fn connects(board: &Board, goal: &Board) -> bool {
    match Batch::holding(board) {
        Some(batch) => Kernel::new(Level::new(), goal).connects(&batch) & 1 == 1,
        None => connects_at_any_size(board, goal),
    }
}

pub(super) fn connects_at_any_size(board: &Board, goal: &Board) -> bool {
    let swaps = board.shape().cells() - count(board, goal);
    swaps % 2 == board.shape().distance(board.blank(), goal.blank()) % 2
}

/// The cycles of the permutation from `board` to `goal`, in O(n). A tile at home is a cycle of its own.
///
/// Sending a tile home is one swap, and splits one cycle in two. So after as many such swaps as can be made, in
/// any order, there are n cycles, and at the start there were that many fewer.
pub(crate) fn count(board: &Board, goal: &Board) -> usize {
    // Each cell goes by the name of the tile that belongs on it, so a tile is bound for the cell of its own name.
    let cells = board.shape().cells();
    let mut bound_for = vec![0; cells];
    goal.tiles().iter().zip(board.tiles()).for_each(|(&cell, &tile)| bound_for[cell as usize] = tile);
    let mut cycles = cells;
    let mut send_home = |cell: usize| {
        let home = bound_for[cell] as usize;
        bound_for.swap(cell, home);
        cycles -= usize::from(home != cell);
        home != cell
    };
    // Working on several cells by turns lets their waits for memory overlap.
    let working = &mut [0; 32][..cells.div_ceil(1024).min(32)];
    let mut untouched = 0..cells;
    while !untouched.is_empty() {
        for cell in working.iter_mut() {
            if !send_home(*cell) {
                *cell = untouched.next().unwrap_or(*cell);
            }
        }
    }
    for &cell in working.iter() {
        while send_home(cell) {}
    }
    cycles
}

/// The same rule for boards of up to 16 cells, 64 at a time.
///
/// Lanes cannot each send a tile to a cell of their own, so here each cell in turn fetches the tile that
/// belongs on it. That too is a swap that splits a cycle.
pub(crate) struct Kernel {
    level: Level,
    cells: usize,
    goal: [u8; Batch::MAX_CELLS],
    /// The blank's distance from home, for each cell that it may be on.
    steps: [u8; Batch::MAX_CELLS],
}

impl Kernel {
    pub fn new(level: Level, goal: &Board) -> Self {
        let (shape, home) = (goal.shape(), goal.blank());
        let mut kernel = Self { level, cells: shape.cells(), goal: Default::default(), steps: Default::default() };
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            kernel.goal[cell] = tile as u8;
        }
        for axis in shape.long_axes() {
            let home = axis.coordinate(home);
            for (steps, at) in kernel.steps.iter_mut().zip(axis.coordinates()) {
                *steps += at.abs_diff(home) as u8;
            }
        }
        kernel
    }

    pub fn connects(&self, batch: &Batch) -> u64 {
        dispatch!(self.level, simd => {
            let (swaps, steps) = self.measure(simd, batch);
            (swaps & 1).simd_eq(steps & 1).to_bitmask()
        })
    }

    /// The swaps, `n - w`, that each board needs.
    pub fn swaps(&self, batch: &Batch) -> [u8; Batch::LANES] {
        dispatch!(self.level, simd => self.measure(simd, batch).0.to_array())
    }

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, batch: &Batch) -> (u8x64<S>, u8x64<S>) {
        let zero = u8x64::splat(simd, 0);
        let (mut swaps, mut steps) = (zero, zero);
        let mut later = batch.cells;
        let later = &mut later[..self.cells];
        for cell in 0..later.len() {
            let is_blank = u8x64::load_array_ref(simd, &batch.cells[cell]).simd_eq(zero);
            steps += is_blank.to_vector().bitcast::<u8x64<S>>() & self.steps[cell];

            let (held, wanted) = (u8x64::load_array_ref(simd, &later[cell]), u8x64::splat(simd, self.goal[cell]));
            swaps += !held.simd_eq(wanted).to_vector().bitcast::<u8x64<S>>() & 1;
            for other in &mut later[cell + 1..] {
                let tile = u8x64::load_array_ref(simd, other);
                tile.simd_eq(wanted).select(held, tile).store_array(other);
            }
        }
        (swaps, steps)
    }
}
