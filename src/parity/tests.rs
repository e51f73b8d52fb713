//! Every routine against a search, and each tuned one against its textbook twin, on every instruction set that this
//! machine has.

use super::{Rule, cycles, fast, inversions, line, rules_for};
use crate::{
    Dealer, dispatch_paths,
    puzzle::{Batch, Board, Shape},
    search::Search,
    verify,
};

/// One routine as a rule, whatever size of board it usually gets.
struct Routine(&'static str, fn(&Board, &Board) -> bool);

impl Rule for Routine {
    fn name(&self) -> &str {
        self.0
    }

    fn is_solvable(&self, board: &Board, goal: &Board) -> bool {
        self.1(board, goal)
    }
}

fn assert_verified(routines: &[Routine], shapes: &[&str]) {
    let rules: Vec<&dyn Rule> = routines.iter().map(|routine| routine as _).collect();
    for shape in shapes {
        let goal = Dealer::new(7).any(&shape.parse().unwrap());
        let arrangements = (1..=goal.shape().cells() as u64).product();
        let reports = verify(&goal, &rules, &Search::new()).unwrap().rules;
        assert_eq!(reports.len(), routines.len());
        for report in reports {
            assert_eq!((report.checked, report.disagreements), (arrangements, 0), "{} towards {goal}", report.name);
        }
    }
}

const GRIDS: &[&str] = &["2x2", "2x3", "3x2", "2x4", "4x2", "2x2x2", "3x3"];

#[test]
fn the_textbook_rules_agree_with_a_search_on_every_arrangement() {
    assert_verified(&[Routine("inversions", inversions::connects), Routine("cycles", cycles::connects)], GRIDS);
    assert_verified(&[Routine("line", line::connects)], &["1x1", "1x2", "6x1", "1x1x7"]);
}

#[test]
fn the_routines_for_large_boards_agree_with_a_search_on_every_arrangement() {
    let routines = [
        Routine("inversions", fast::inversions::connects_when_large),
        Routine("cycles", |board, goal| fast::cycles::connects_when_large(board, goal, 16)),
        // A small board fills one word of the tree or one block, so these two make it act large.
        Routine("inversions over several words", |board, goal| {
            let invariant = |board: &Board| {
                let mut spread: Vec<u32> = board.tiles().iter().map(|tile| tile * 40).collect();
                spread.resize(40 * spread.len(), 0);
                (fast::inversions::count(&spread) + inversions::blank_term(board.shape(), board.blank())) % 2
            };
            invariant(board) == invariant(goal)
        }),
        Routine("cycles in several blocks", |board, goal| fast::cycles::connects_when_large(board, goal, 2)),
    ];
    assert_verified(&routines, GRIDS);
}

#[test]
fn the_counts_for_large_boards_match_the_textbook() {
    let mut dealer = Dealer::new(1);
    for cells in (1..140).chain([511, 512, 513, 1025, 5000]) {
        let shape = Shape::new(&[1, cells]).unwrap();
        let (board, goal) = (dealer.any(&shape), dealer.any(&shape));
        assert_eq!(fast::inversions::count(board.tiles()), inversions::count(&board));
        assert_eq!(fast::cycles::count(&board, &goal), cycles::count(&board, &goal));
        let swaps = fast::cycles::swaps_to_sort(&mut fast::cycles::destinations(&board, &goal), 32);
        assert_eq!(swaps, cells - cycles::count(&board, &goal));
        assert_eq!(fast::cycles::connects_when_large(&board, &goal, 5), cycles::connects(&board, &goal));
        assert_eq!(cycles::count(&goal, &goal), cells);
    }
}

/// Random boards, the one with most inversions, and the goal with its blank on each cell or two neighbours swapped.
fn assorted_boards(goal: &Board, dealer: &mut Dealer) -> Vec<Board> {
    let (shape, cells) = (goal.shape(), goal.shape().cells());
    let mut boards = vec![Board::from_permutation(shape, (0..cells as u32).rev().collect())];
    for cell in 0..cells {
        let mut tiles: Vec<u32> = goal.tile_order().collect();
        tiles.insert(cell, 0);
        let mut swapped = goal.clone();
        swapped.swap(cell, (cell + 1) % cells);
        boards.extend([Board::from_permutation(shape, tiles), swapped]);
    }
    boards.resize_with(Batch::LANES, || dealer.any(shape));
    boards
}

#[test]
fn the_kernels_match_the_textbook_on_every_instruction_set() {
    let mut dealer = Dealer::new(2);
    let lines = (1..=Batch::MAX_CELLS).map(|cells| format!("1x{cells}"));
    let grids = ["2x2", "2x3", "3x2", "3x3", "3x4", "2x7", "5x3", "4x4", "2x2x3", "3x1x4", "2x2x2x2"];
    for shape in lines.chain(grids.map(String::from)) {
        let shape: Shape = shape.parse().unwrap();
        let goal = dealer.any(&shape);
        let boards = assorted_boards(&goal, &mut dealer);
        let mut batch = Batch { boards: Batch::LANES, ..Batch::empty() };
        for (lane, board) in boards.iter().enumerate() {
            batch.cells.iter_mut().zip(board.tiles()).for_each(|(cell, &tile)| cell[lane] = tile as u8);
        }
        let expected = [inversions::connects, cycles::connects, line::connects]
            .map(|connects| batch.ask_each(&shape, |board| connects(board, &goal)));
        for level in dispatch_paths() {
            let by_pairs = fast::inversions::InversionKernel::new(level, &goal);
            let by_swaps = fast::cycles::CycleKernel::new(level, &goal);
            let by_order = fast::line::LineKernel::new(level, &goal);
            let verdicts = [by_pairs.connects(&batch), by_swaps.connects(&batch), by_order.connects(&batch)];
            assert_eq!(verdicts, expected, "{shape} on {level:?}");
            for (lane, board) in boards.iter().enumerate() {
                assert_eq!(by_pairs.counts(&batch)[lane] as u64, inversions::count(board));
                assert_eq!(shape.cells() - usize::from(by_swaps.swaps(&batch)[lane]), cycles::count(board, &goal));
            }
        }
    }
}

#[test]
fn a_single_board_of_any_size_gets_the_verdict_of_the_textbook() {
    let mut dealer = Dealer::new(3);
    for shape in ["2x2", "3x3", "4x4", "3x6", "9x8", "2x17x32"].map(|text| text.parse::<Shape>().unwrap()) {
        for _ in 0..20 {
            let (board, goal) = (dealer.any(&shape), dealer.any(&shape));
            let verdicts: Vec<bool> = rules_for(&shape).iter().map(|rule| rule.is_solvable(&board, &goal)).collect();
            assert_eq!(verdicts, [cycles::connects(&board, &goal), inversions::connects(&board, &goal)]);
        }
    }
    for shape in ["1x5", "16x1", "1x17"].map(|text| text.parse::<Shape>().unwrap()) {
        let goal = dealer.any(&shape);
        for board in assorted_boards(&goal, &mut dealer) {
            assert_eq!(super::is_solvable(&board, &goal), line::connects(&board, &goal));
        }
    }
}

#[test]
fn inversions_are_counted_past_32_bits() {
    let tiles: Vec<u32> = (0..100_001).rev().collect();
    assert_eq!(fast::inversions::count(&tiles), 100_000 * 99_999 / 2);
}

#[test]
fn the_blank_counts_once_for_each_tile_that_it_has_passed() {
    // Cell 23 of 2x3x4 is in layer 1, row 2 and column 3, whose strides are 12, 4 and 1.
    assert_eq!(inversions::blank_term(&"2x3x4".parse().unwrap(), 23), 11 + 2 * 3);
}
