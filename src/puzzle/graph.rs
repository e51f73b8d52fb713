//! Which cells touch. This is all that a search is told about a shape.

use super::Shape;

pub(crate) struct CellGraph {
    neighbours: Vec<Vec<usize>>,
}

impl CellGraph {
    pub fn of(shape: &Shape) -> Self {
        Self { neighbours: (0..shape.cells()).map(|cell| shape.neighbours(cell).collect()).collect() }
    }

    /// The same graph, in which `order[k]` has become cell `k`.
    pub fn renumbered(&self, order: &[usize]) -> Self {
        let renumber = |cell| order.iter().position(|other| other == cell).expect("the order lists every cell");
        Self { neighbours: order.iter().map(|&cell| self.neighbours[cell].iter().map(renumber).collect()).collect() }
    }

    pub fn cells(&self) -> usize {
        self.neighbours.len()
    }

    pub fn neighbours(&self, cell: usize) -> &[usize] {
        &self.neighbours[cell]
    }

    /// A colour, 0 or 1, for each cell, such that neighbours differ and `origin` has colour 0.
    pub fn two_colouring(&self, origin: usize) -> Vec<usize> {
        let mut colours = vec![None; self.cells()];
        let mut pending = vec![(origin, 0)];
        while let Some((cell, colour)) = pending.pop() {
            match colours[cell].replace(colour) {
                None => pending.extend(self.neighbours[cell].iter().map(|&next| (next, 1 - colour))),
                Some(earlier) => assert_eq!(earlier, colour, "a grid has no cycle of odd length"),
            }
        }
        colours.into_iter().map(|colour| colour.expect("a grid is connected")).collect()
    }
}
