use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};
use slidecheck::{Board, is_solvable, testing::strategy};

fn runner() -> TestRunner {
    TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 100_000,
        ..Config::default()
    })
}

#[test]
fn strategies_give_the_verdict_that_they_promise() {
    let shapes = || strategy::shapes(1..=6, 1..=6);
    let outcome = runner().run(
        &(strategy::solvable_boards(shapes()), strategy::unsolvable_boards(shapes())),
        |(solvable, unsolvable)| {
            prop_assert!(is_solvable(&solvable, &Board::solved(solvable.shape())));
            prop_assert!(!is_solvable(&unsolvable, &Board::solved(unsolvable.shape())));
            Ok(())
        },
    );
    assert_eq!(outcome, Ok(()));
}

#[test]
fn a_failure_shrinks_to_a_small_board() {
    let outcome = runner().run(&strategy::boards(strategy::shapes(2..=9, 2..=9)), |board| {
        prop_assert!(is_solvable(&board, &Board::solved(board.shape())));
        Ok(())
    });
    let Err(TestError::Fail(_, board)) = outcome else { panic!("half of all boards are unsolvable") };
    assert!(board.shape().cells() <= 6, "{board}");
}
