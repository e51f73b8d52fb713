//! Boards that expose mistakes, on shapes too large to try in full.

use hashbrown::HashSet;

use crate::{
    generate::Dealer,
    puzzle::{BLANK, Board, Goal},
};

/// The most boards of one crafted family.
const FAMILY: usize = 12;
/// The most cells in the boards of one family, so that a large shape gets fewer.
const FAMILY_CELLS: usize = 1_000_000;
const RANDOM_CELLS: usize = 16_000_000;

/// The crafted families, then `random` boards, about half of them solvable. No board comes twice.
pub(super) fn varied(goal: &Board, random: usize, blank_home: bool, dealer: &mut Dealer) -> Vec<Board> {
    let (shape, home) = (goal.shape(), goal.blank());
    let most = FAMILY.min(FAMILY_CELLS / shape.cells()).min(random / 3 + 1).max(1);
    let mut boards = vec![goal.clone()];
    boards.extend(shape.neighbours(home).take(most.max(3)).map(|cell| swapped(goal, home, cell)));
    // Spread from the last cell to the first, so that the families reach every row and layer.
    let spread = (0..most).map(|step| (shape.cells() - 1) * (most - 1 - step) / (most - 1).max(1));
    let tile_cells: Vec<usize> = (0..shape.cells()).filter(|&cell| cell != home).collect();
    if let [.., second_last, last] = tile_cells[..] {
        boards.push(swapped(goal, second_last, last));
        boards.extend((1..most).map(|_| {
            swapped(goal, tile_cells[dealer.below(tile_cells.len())], tile_cells[dealer.below(tile_cells.len())])
        }));
    }
    let above = home.checked_sub(shape.columns());
    boards.extend(spread.chain(above).map(|cell| with_blank_at(goal, goal.tile_order(), cell)));
    boards.extend([home, 0].map(|cell| reversed(goal, cell)));
    boards.push(long_cycle(goal));
    boards.retain(|board| !blank_home || board.blank() == home);

    boards.extend((0..random.min(RANDOM_CELLS / shape.cells())).map(|index| {
        // On a line hardly any random board is solvable.
        let board = if shape.is_line() && index % 2 == 0 { dealer.solvable(goal) } else { dealer.any(shape) };
        if blank_home { with_blank_at(goal, board.tile_order(), home) } else { board }
    }));
    let mut seen = HashSet::new();
    let is_first: Vec<bool> = boards.iter().map(|board| seen.insert(board)).collect();
    drop(seen);
    boards.into_iter().zip(is_first).filter_map(|(board, is_first)| is_first.then_some(board)).collect()
}

/// For a middling shape, the most inversions; for one at the limit, the longest cycle and a random board.
pub(super) fn stressful(goal: &Board, dealer: &mut Dealer) -> Vec<Board> {
    if goal.shape().cells() < 500_000 {
        vec![reversed(goal, goal.blank())]
    } else {
        vec![long_cycle(goal), dealer.solvable(goal)]
    }
}

/// A goal of the other parity, then the named ones, then random ones.
pub(super) fn other_goals(goal: &Board, count: usize, dealer: &mut Dealer) -> Vec<Board> {
    let shape = goal.shape();
    let of_other_parity = (shape.cells() > 2).then(|| swapped(goal, 0, 1));
    let (first, snail) = (Goal::First.board(shape), Goal::Snail.board(shape));
    let crafted = of_other_parity.into_iter().chain([dealer.any(shape)]).chain(first).chain(snail);
    crafted.chain(std::iter::repeat_with(|| dealer.any(shape))).take(count).collect()
}

pub(super) fn swapped(board: &Board, first: usize, second: usize) -> Board {
    let mut board = board.clone();
    board.swap(first, second);
    board
}

pub(super) fn with_blank_at(goal: &Board, order: impl Iterator<Item = u32>, cell: usize) -> Board {
    let mut tiles: Vec<u32> = order.collect();
    tiles.insert(cell, BLANK);
    Board::from_permutation(goal.shape(), tiles)
}

pub(super) fn reversed(goal: &Board, blank: usize) -> Board {
    with_blank_at(goal, goal.tiles().iter().rev().copied().filter(|&tile| tile != BLANK), blank)
}

/// Every tile one place on, which makes a single cycle of them all.
pub(super) fn long_cycle(goal: &Board) -> Board {
    with_blank_at(goal, goal.tile_order().skip(1).chain(goal.tile_order().take(1)), goal.blank())
}
