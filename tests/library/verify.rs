//! `verify` is tested by being lied to.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering},
};

use slidecheck::{
    Board, Dealer, Rule, is_solvable,
    parity::rules_for,
    search::{Method, Progress, Search},
    verify,
};

use crate::{board, every_board, solved};

/// The right rule, except where the closure says otherwise.
struct WrongOn<F>(F);

impl<F: Fn(&Board) -> bool + Sync> Rule for WrongOn<F> {
    fn name(&self) -> &str {
        "liar"
    }

    fn is_solvable(&self, board: &Board, goal: &Board) -> bool {
        is_solvable(board, goal) != self.0(board)
    }
}

#[test]
fn both_rules_hold_on_every_arrangement_towards_any_goal() {
    for (text, arrangements) in
        [("2x2", 24), ("3x2", 720), ("2x4", 40_320), ("2x2x2", 40_320), ("3x3", 362_880), ("5x2", 3_628_800)]
    {
        let goal = Dealer::new(1).any(solved(text).shape());
        let compared = AtomicU64::new(0);
        let count = |progress| {
            if let Progress::Compared { arrangements, .. } = progress {
                compared.fetch_add(arrangements, Ordering::Relaxed);
            }
        };
        let report = verify(&goal, rules_for(goal.shape()), &Search::new().on_progress(&count)).unwrap();
        let scores: Vec<_> =
            report.rules.iter().map(|rule| (&*rule.name, rule.applies, rule.checked, rule.disagreements)).collect();
        assert_eq!(scores, [("inversions", true, arrangements, 0), ("cycles", true, arrangements, 0)]);
        assert!(report.confirmed() && compared.into_inner() == arrangements);
    }
}

#[test]
fn twelve_cells_in_three_dimensions_confirm_both_rules() {
    let goal = solved("2x3x2");
    let report = verify(&goal, rules_for(goal.shape()), &Search::new()).unwrap();
    assert!(report.confirmed() && report.rules.iter().all(|rule| rule.checked == 479_001_600));
}

#[test]
fn on_a_line_parity_fails_and_the_line_rule_holds() {
    let goal = solved("1x4");
    let report = verify(&goal, rules_for(goal.shape()), &Search::new()).unwrap();
    let scores: Vec<_> = report
        .rules
        .iter()
        .map(|rule| (&*rule.name, rule.applies, rule.disagreements, rule.wrongly_rejected))
        .collect();
    assert_eq!(scores, [("inversions", false, 8, 0), ("cycles", false, 8, 0), ("line", true, 0, 0)]);
    assert!(report.confirmed() && report.rules[0].counterexamples.contains(&board("2 3 1 0/")));
    assert!(!slidecheck::parity::Line.applies(solved("2x2").shape()));
}

#[test]
fn a_rule_that_is_wrong_on_one_arrangement_is_caught_on_exactly_that_one() {
    let goal = solved("2x3");
    for (index, culprit) in every_board(goal.shape()).iter().enumerate().step_by(7) {
        let search = Search::new().method(Method::ALL[index % 3]);
        let report = verify(&goal, &[&WrongOn(|board: &Board| board == culprit)], &search).unwrap();
        let rule = &report.rules[0];
        assert_eq!((&rule.counterexamples[..], rule.disagreements), (std::slice::from_ref(culprit), 1));
        assert_eq!(rule.wrongly_rejected, u64::from(is_solvable(culprit, &goal)));
        assert!(!report.confirmed());
    }
}

#[test]
fn one_wrong_arrangement_is_found_among_several_blocks() {
    let culprits = [board("0 8 7 6 5/4 3 2 1 9"), board("9 8 7 6 5/4 3 2 1 0")];
    let report = verify(&solved("2x5"), &[&WrongOn(|board: &Board| culprits.contains(board))], &Search::new()).unwrap();
    assert_eq!(report.rules[0].counterexamples, culprits);
}

#[test]
fn of_many_wrong_boards_the_tidiest_are_kept_whatever_the_threads() {
    let goal = solved("2x4");
    let is_wrong = |board: &Board| board.tiles()[0] != 1 && board.blank() != 2;
    let mut wrong: Vec<Board> = every_board(goal.shape()).into_iter().filter(is_wrong).collect();
    let misplaced = |board: &Board| {
        board.tiles().iter().zip(goal.tiles()).filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count()
    };
    wrong.sort_by_key(|board| (misplaced(board), board.tiles().to_vec()));
    for threads in [1, 3] {
        let search = Search::new().threads(NonZeroUsize::new(threads).unwrap());
        let rule = verify(&goal, &[&WrongOn(is_wrong)], &search).unwrap().rules.remove(0);
        assert_eq!((rule.disagreements, &rule.counterexamples[..]), (wrong.len() as u64, &wrong[..100]));
        assert_eq!(rule.wrongly_rejected, wrong.iter().filter(|board| is_solvable(board, &goal)).count() as u64);
    }
}

#[test]
fn up_to_a_hundred_wrong_boards_are_all_reported() {
    let goal = solved("2x4");
    let mut culprits: Vec<Board> = every_board(goal.shape()).into_iter().step_by(500).collect();
    let mut rule =
        verify(&goal, &[&WrongOn(|board: &Board| culprits.contains(board))], &Search::new()).unwrap().rules.remove(0);
    for boards in [&mut culprits, &mut rule.counterexamples] {
        boards.sort_by_key(Board::to_string);
    }
    assert_eq!(rule.counterexamples, culprits);
}
