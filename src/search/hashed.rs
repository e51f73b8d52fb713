//! Breadth-first search over a hash set of whole boards.
//!
//! It uses no ranking, so it checks the Lehmer code too, and its memory follows the boards reached.

use std::ops::ControlFlow;

use hashbrown::HashSet;

use super::{Layers, OutOfMemory};
use crate::puzzle::CellGraph;

/// A whole board at four bits a cell. It is exact, unlike a hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Packed(u64);

impl Packed {
    fn new(tiles: &[u8]) -> Self {
        Self(tiles.iter().rev().fold(0, |packed, &tile| packed * 16 + u64::from(tile)))
    }

    fn tile(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    pub fn tiles(self, cells: usize) -> Vec<u8> {
        (0..cells).map(|cell| self.tile(cell)).collect()
    }

    fn slide(self, from: usize, blank: usize) -> Self {
        let tile = u64::from(self.tile(from));
        Self(self.0 - (tile << (4 * from)) + (tile << (4 * blank)))
    }
}

pub(super) struct Visited(HashSet<Packed>);

impl Visited {
    pub fn contains(&self, tiles: &[u8]) -> bool {
        self.0.contains(&Packed::new(tiles))
    }
}

/// The table is a power of two of 9-byte buckets, at most 7/8 full, and holds its old half while it grows.
pub(super) fn bytes_needed(boards: f64) -> f64 {
    (boards * 8.0 / 7.0).log2().ceil().exp2() * 9.0 * 1.5
}

pub(super) fn search(graph: &CellGraph, start: &[u8], layers: &mut Layers) -> Result<Visited, OutOfMemory> {
    explore(graph, start, |layer| {
        layers.push(layer.len() as u64, &layer[0].tiles(graph.cells()));
        ControlFlow::Continue(())
    })
}

/// Shows `visit` each layer in turn, until it breaks or no board is left.
pub(super) fn explore(
    graph: &CellGraph,
    start: &[u8],
    mut visit: impl FnMut(&[Packed]) -> ControlFlow<()>,
) -> Result<Visited, OutOfMemory> {
    let mut layer = vec![Packed::new(start)];
    let mut visited: HashSet<Packed> = layer.iter().copied().collect();
    while !layer.is_empty() && visit(&layer).is_continue() {
        let mut next = Vec::new();
        for board in layer {
            let blank = (0..graph.cells()).find(|&cell| board.tile(cell) == 0).expect("a board has a blank");
            for &cell in graph.neighbours(blank) {
                let moved = board.slide(cell, blank);
                visited.try_reserve(1).map_err(|_| OutOfMemory)?;
                if visited.insert(moved) {
                    next.try_reserve(1)?;
                    next.push(moved);
                }
            }
        }
        layer = next;
    }
    Ok(Visited(visited))
}
