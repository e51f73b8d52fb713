//! Each faulty shuffle that games ship is written afresh here, and must be caught; fair ones must not be.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use slidecheck::{
    Board, Dealer, Goal,
    audit::{ShuffleAudit, ShuffleReport},
    is_solvable,
    notation::ReadOptions,
};

use crate::{shape, solved};

fn audit_text(text: &str) -> ShuffleReport {
    let mut audit = ShuffleAudit::new(Goal::Last);
    audit.read("deals", text.as_bytes(), &ReadOptions::default()).unwrap();
    audit.report().unwrap().unwrap()
}

fn audit(deals: usize, mut deal: impl FnMut() -> Board) -> ShuffleReport {
    audit_text(&(0..deals).map(|_| format!("{}\n", deal())).collect::<String>())
}

fn is_biased(report: &ShuffleReport) -> bool {
    report.bias.as_ref().unwrap().is_biased
}

/// Swaps two tiles if that is needed to make the board solvable.
fn mended(mut board: Board) -> Board {
    if !is_solvable(&board, &Board::solved(board.shape())) {
        let first = if board.blank() < 2 { 2 } else { 0 };
        board.swap(first, first + 1);
    }
    board
}

fn with_blank_home(mut board: Board) -> Board {
    board.swap(board.blank(), board.shape().cells() - 1);
    mended(board)
}

#[test]
fn fair_shuffles_raise_the_alarm_at_most_about_once_in_a_thousand() {
    let mut dealer = Dealer::new(1);
    // Each has just enough deals to be tested, which is where the approximation is worst.
    for (text, deals, blank_home) in
        [("3x3", 45, false), ("3x3", 40, true), ("2x3", 40, false), ("2x2", 100, false), ("4x4", 80, false)]
    {
        let goal = solved(text);
        let mut deal = || if blank_home { with_blank_home(dealer.any(goal.shape())) } else { dealer.solvable(&goal) };
        let alarms = (0..4_000).filter(|_| is_biased(&audit(deals, &mut deal))).count();
        assert!(alarms <= 6, "{alarms} alarms in 4,000 audits of {text}");
    }
}

#[test]
fn faulty_parity_shows_as_unsolvable_deals() {
    let (mut dealer, mut random) = (Dealer::new(2), ChaCha8Rng::seed_from_u64(2));
    let share = |report: ShuffleReport| {
        assert!(report.is_faulty());
        report.unsolvable.deals as f64 / report.deals as f64
    };
    let goal = solved("4x4");
    assert!((0.45..0.55).contains(&share(audit(2_000, || dealer.any(goal.shape())))), "no parity check");
    let swap_first_cells = || {
        let mut board = dealer.any(goal.shape());
        if !is_solvable(&board, &goal) {
            board.swap(0, 1);
        }
        board
    };
    assert!((0.02..0.12).contains(&share(audit(2_000, swap_first_cells))), "mended blindly");
    let odd_goal = Goal::First.board(goal.shape()).unwrap();
    assert_eq!(share(audit(100, || dealer.solvable(&odd_goal))), 1.0, "a test for another size or goal");
    let wrapping_walk = || {
        let mut board = goal.clone();
        for _ in 0..500 + random.next_u32() % 2 {
            let next = board.blank().wrapping_add_signed([1, -1, 4, -4][random.next_u32() as usize % 4]);
            board.swap(board.blank(), if next < 16 { next } else { board.blank() });
        }
        board
    };
    assert!((0.4..0.6).contains(&share(audit(500, wrapping_walk))), "moves that wrap");
}

#[test]
fn uneven_shuffles_show_as_bias() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut walk = |moves| {
        let mut board = solved("3x3");
        for _ in 0..moves {
            let blank = board.blank();
            let near: Vec<usize> = (0..9usize)
                .filter(|cell| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1)
                .collect();
            board.swap(blank, near[below(near.len())]);
        }
        board
    };
    let (long, short) = (audit(100, || walk(1_000)), audit(2_000, || walk(20)));
    assert!(is_biased(&long) && long.bias.unwrap().blank_keeps_colour);
    assert!(is_biased(&short) && short.already_solved.deals > 10 && short.unsolvable.deals == 0);

    let range_too_small = || {
        let mut board = solved("4x4");
        (1..16).rev().for_each(|last| board.swap(last, below(last)));
        mended(board)
    };
    assert!(is_biased(&audit(1_000, range_too_small)));
    let sorted_by_coin = || {
        let mut board = solved("4x4");
        for end in 1..16 {
            (1..=end).rev().take_while(|_| below(2) == 0).for_each(|cell| board.swap(cell, cell - 1));
        }
        mended(board)
    };
    assert!(is_biased(&audit(200, sorted_by_coin)));
}

#[test]
fn a_blank_at_home_is_reported_and_too_few_deals_claim_nothing() {
    let mut dealer = Dealer::new(4);
    let report = audit(3_000, || with_blank_home(dealer.any(&shape("4x4"))));
    assert!(report.blank_always_home && !report.is_faulty());
    let report = audit(20, || dealer.solvable(&solved("4x4")));
    assert!(report.bias.is_none() && report.deals_needed == 80 && !report.is_faulty());
}

#[test]
fn malformed_deals_are_counted_and_do_not_spoil_their_neighbours() {
    for (text, first_line) in [
        ("1 1 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 0 7 8\n1 2 3 4 5 6 7 8 0\n", 1),
        ("[1,2,3,0]\n[1,2,0,3]\n[1,2,\n[1,0,3,2]\n[1,2,3,4,5,6,7,8,0]\n", 3),
        (
            "1 2 3\n4 4 6\n7 8 0\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n0 7 8\n1 2 3\n4 5 6\n7 8 8\n1 2 3\n4 5 6\n7 8 0\n",
            2,
        ),
        ("1 2 3 0\n17\n1 2 0 3\n1 0 3 2\n99999999\n", 2),
        ("[1,2\n[1,2,3,0]\n[]\n[1,2,0,3]\n[1,0,3,2]\n", 1),
        ("deals\n1 2 3 0\nundefined\n1 2 0 3\n1 2 3 4\n1 0 3 2\n", 3),
        ("1 2/3 0\n1 2/0 3\n1 2/undefined 3\n1 0/3 2\n1 2 3/4 5 0\n", 3),
    ] {
        let report = audit_text(text);
        let counts = (report.deals, report.malformed.deals, report.unsolvable.deals, report.already_solved.deals);
        assert_eq!((counts, report.malformed.first), ((5, 2, 0, 1), Some(("deals".into(), first_line))), "{text}");
    }
}
