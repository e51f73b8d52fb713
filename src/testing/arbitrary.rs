//! Shapes and boards from a fuzzer's bytes. Fewer bytes give smaller and tidier boards.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::puzzle::{Board, Shape};

const MOST_CELLS: usize = 64;

/// Two to four axes, lines among them.
pub(super) fn shape(bytes: &mut Unstructured, most_cells: usize) -> Result<Shape> {
    let mut room = most_cells;
    let mut sides = Vec::new();
    for _ in 0..*bytes.choose(&[2, 2, 2, 3, 3, 4])? {
        // The lesser of two draws leaves room for the later axes more often than one draw would.
        let longest = *bytes.choose(&[room.isqrt() + 1, room])?;
        let side = bytes.int_in_range(1..=longest.min(room))?;
        room /= side;
        sides.push(side);
    }
    Ok(Shape::new(&sides).expect("the sides are within the limits"))
}

pub(super) fn board(bytes: &mut Unstructured, shape: &Shape) -> Result<Board> {
    let mut board = Board::solved(shape);
    for cell in 0..shape.cells() {
        board.swap(cell, bytes.int_in_range(cell..=shape.cells() - 1)?);
    }
    Ok(board)
}

impl Arbitrary<'_> for Shape {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        shape(bytes, MOST_CELLS)
    }
}

impl Arbitrary<'_> for Board {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let shape = Shape::arbitrary(bytes)?;
        board(bytes, &shape)
    }
}
