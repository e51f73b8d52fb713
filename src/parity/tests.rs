//! Each tuned routine against a naive twin, on every dispatch path that this machine has.

use super::{cycles, inversions};
use crate::{
    Dealer, dispatch_paths,
    puzzle::{Batch, Board, Shape},
};

fn naive_inversions(board: &Board) -> usize {
    let tiles: Vec<u32> = board.tile_order().collect();
    (0..tiles.len()).map(|index| tiles[index..].iter().filter(|&&later| later < tiles[index]).count()).sum()
}

fn naive_cycles(board: &Board, goal: &Board) -> usize {
    let homes = goal.cells_by_tile();
    let next = |cell: usize| homes[board.tiles()[cell] as usize] as usize;
    let leads_its_cycle = |&start: &usize| {
        std::iter::successors(Some(next(start)), |&cell| Some(next(cell))).find(|&cell| cell <= start) == Some(start)
    };
    (0..homes.len()).filter(leads_its_cycle).count()
}

#[test]
fn the_counts_match_their_naive_twins() {
    let mut dealer = Dealer::new(1);
    for cells in (1..140).chain([511, 512, 513, 1025, 5000]) {
        let shape = Shape::new(&[1, cells]).unwrap();
        let (board, goal) = (dealer.any(&shape), dealer.any(&shape));
        assert_eq!(inversions::count(board.tiles()), naive_inversions(&board) as u64);
        assert_eq!(cycles::count(&board, &goal), naive_cycles(&board, &goal));
        assert_eq!(cycles::count(&goal, &goal), cells);
    }
}

#[test]
fn the_kernels_match_the_general_rules_on_every_path() {
    let mut dealer = Dealer::new(2);
    for shape in ["1x1", "1x5", "2x2", "2x3", "3x2", "3x3", "3x4", "2x7", "5x3", "4x4", "2x2x3", "3x1x4", "2x2x2x2"] {
        let shape: Shape = shape.parse().unwrap();
        let goal = dealer.any(&shape);
        let mut boards: Vec<Board> = (1..Batch::LANES).map(|_| dealer.any(&shape)).collect();
        boards.push(Board::from_permutation(&shape, (0..shape.cells() as u32).rev().collect()));
        let mut batch = Batch { boards: Batch::LANES, ..Batch::empty() };
        for (lane, board) in boards.iter().enumerate() {
            batch.cells.iter_mut().zip(board.tiles()).for_each(|(cell, &tile)| cell[lane] = tile as u8);
        }
        for level in dispatch_paths() {
            let (by_pairs, by_swaps) = (inversions::Kernel::new(level, &goal), cycles::Kernel::new(level, &goal));
            for (lane, board) in boards.iter().enumerate() {
                assert_eq!(by_pairs.counts(&batch)[lane] as usize, naive_inversions(board));
                assert_eq!(shape.cells() - usize::from(by_swaps.swaps(&batch)[lane]), naive_cycles(board, &goal));
            }
            let same_invariant = |board: &Board| inversions::invariant(board) == inversions::invariant(&goal);
            assert_eq!(by_pairs.connects(&batch), batch.ask_each(&shape, same_invariant), "{shape} on {level:?}");
            let by_walking = batch.ask_each(&shape, |board| cycles::connects_at_any_size(board, &goal));
            assert_eq!(by_swaps.connects(&batch), by_walking, "{shape} on {level:?}");
        }
    }
}

#[test]
fn inversions_are_counted_past_32_bits() {
    let tiles: Vec<u32> = (0..100_001).rev().collect();
    assert_eq!(inversions::count(&tiles), 100_000 * 99_999 / 2);
}

#[test]
fn the_blank_counts_once_for_each_tile_that_it_has_passed() {
    // Cell 23 of 2x3x4 is in layer 1, row 2 and column 3, whose strides are 12, 4 and 1.
    assert_eq!(inversions::blank_term(&"2x3x4".parse().unwrap(), 23), 11 + 2 * 3);
}

#[test]
fn one_board_alone_gets_the_verdict_of_the_general_rules() {
    let mut dealer = Dealer::new(3);
    for shape in ["2x2", "3x3", "4x4", "3x6"].map(|text| text.parse::<Shape>().unwrap()) {
        for _ in 0..40 {
            let (board, goal) = (dealer.any(&shape), dealer.any(&shape));
            let expected = inversions::invariant(&board) == inversions::invariant(&goal);
            assert_eq!([inversions::connects(&board, &goal), cycles::connects(&board, &goal)], [expected; 2]);
        }
    }
}
