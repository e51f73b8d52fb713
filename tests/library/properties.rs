//! The properties that `fuzz/` also runs, here on seeded input.

use std::collections::BTreeSet;

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};
use slidecheck::{
    Dealer, Shape,
    proof::replay::Flaw,
    testing::properties::{self, Outline, Shuffle, TestCase},
};
use strum::VariantNames;

use crate::{imports::sources, shape};

fn runner(cases: u32) -> TestRunner {
    let seed = RngSeed::Fixed(15);
    TestRunner::new(Config {
        cases,
        rng_seed: seed,
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    })
}

fn cases() -> impl Strategy<Value = TestCase> {
    let outlines =
        any::<(u16, [u16; 4], u16, u16)>().prop_map(|(axes, sides, turn, flat)| Outline { axes, sides, turn, flat });
    let shuffles =
        || (any::<Option<u64>>(), vec(any::<[u16; 2]>(), 0..12)).prop_map(|(seed, swaps)| Shuffle { seed, swaps });
    // Parts shrink in this order. The shape is last, since it changes the meaning of the others.
    (vec(any::<u16>(), 0..200), shuffles(), shuffles(), outlines).prop_map(|(steps, goal, board, outline)| TestCase {
        outline,
        board,
        goal,
        steps,
    })
}

fn on_cases(property: fn(&TestCase), count: u32) {
    let test = |case| {
        property(&case);
        Ok(())
    };
    runner(count).run(&cases(), test).unwrap();
}

fn on_bytes(property: fn(&mut properties::Unstructured) -> properties::Result<()>, count: u32) {
    let test = |bytes: Vec<u8>| {
        properties::run(property, &bytes);
        Ok(())
    };
    runner(count).run(&vec(any::<u8>(), 0..300), test).unwrap();
}

macro_rules! properties {
    ($($feed:ident { $($property:ident: $count:expr,)* })*) => {
        const LISTED: &[&str] = &[$($(stringify!($property),)*)*];
        $($(
            #[test]
            fn $property() {
                $feed(properties::$property, $count);
            }
        )*)*
    };
}

/// Few, since the queue and the hashed search take a second on ten cells.
const SEARCHED_THRICE: u32 = 20;

properties! {
    on_cases {
        rules_match_search: 120,
        rules_match_each_other: 200,
        searches_agree: SEARCHED_THRICE,
        walks_and_swaps: 200,
        solver_matches_rules: 300,
    }
    on_bytes {
        structure_matches_search: 200,
        moves_keep_the_verdict: 200,
        solver_matches_structure: 500,
        sweep_matches_queue: 300,
        diagram_matches_sweep: 40,
        diagram_matches_queue: 400,
        ranks_round_trip: 500,
        certificates_resist_tampering: 200,
        reader_takes_any_bytes: 5000,
        layouts_round_trip: 5000,
        damage_is_never_silent: 5000,
        other_fields_change_nothing: 5000,
        graph_reader_takes_any_text: 5000,
        graphs_round_trip: 5000,
        formulas_take_any_text: 5000,
        rewriter_takes_any_text: 5000,
        rewriting_keeps_a_program_whole: 2000,
    }
}

#[test]
fn no_property_is_left_to_the_fuzzer_alone() {
    let sources = sources();
    let files = sources.iter().filter(|(path, _)| path.starts_with("testing/properties/"));
    let functions = files.flat_map(|(_, source)| source.lines()).filter_map(|line| line.strip_prefix("pub fn "));
    let is_property = |rest: &str| rest.ends_with(": &TestCase) {") || rest.ends_with("Unstructured) -> Result<()> {");
    let written = functions.filter_map(|line| line.split_once('(')).filter(|(_, rest)| is_property(rest));
    assert_eq!(BTreeSet::from_iter(written.map(|(name, _)| name)), BTreeSet::from_iter(LISTED.iter().copied()));
}

/// The shapes of the first so many cases, as a search meets them.
fn searched_shapes(count: u32) -> Vec<Shape> {
    let shapes = std::cell::RefCell::new(Vec::new());
    let note = |case: TestCase| {
        shapes.borrow_mut().push(case.outline.within(10));
        Ok(())
    };
    runner(count).run(&cases(), note).unwrap();
    shapes.into_inner()
}

#[test]
fn few_searched_shapes_are_lines_and_many_span_blocks_of_the_sweep() {
    let spans_blocks = |shape: &Shape| shape.cells() == 10 && !shape.is_line();
    let shapes = searched_shapes(1000);
    assert!((50..150).contains(&shapes.iter().filter(|shape| shape.is_line()).count()));
    assert!(shapes.iter().filter(|shape| spans_blocks(shape)).count() > 50);
    for wanted in ["2x2", "2x5", "5x2", "3x3", "2x2x2", "1x10", "10x1", "3x1x3"] {
        assert!(shapes.contains(&shape(wanted)), "{wanted}");
    }
    assert!(searched_shapes(SEARCHED_THRICE).iter().any(spans_blocks));
}

#[test]
fn a_failing_case_shrinks_to_one_swap_on_the_smallest_shape_that_fails() {
    let outcome = runner(100).run(&cases(), |case| {
        let (board, goal) = case.within(100);
        prop_assert!(board == goal || board.shape().is_line() || board.shape().columns() < 3);
        Ok(())
    });
    let Err(TestError::Fail(_, case)) = outcome else { panic!("many boards are wide") };
    let (board, goal) = case.within(100);
    let swaps = case.board.swaps.len() + case.goal.swaps.len();
    assert_eq!((board.shape(), swaps, case.steps.len()), (&shape("2x3"), 1, 0), "{board} towards {goal}");
}

#[test]
fn certificates_tampered_with_reach_every_flaw_and_sometimes_none() {
    let (mut dealer, mut kinds) = (Dealer::new(1), BTreeSet::new());
    for _ in 0..300 {
        let bytes: Vec<u8> = dealer.any(&shape("16x16")).tiles().iter().map(|&tile| tile as u8).collect();
        let flaw = properties::flaw_after_tampering(&mut properties::Unstructured::new(&bytes)).unwrap();
        kinds.insert(flaw.as_ref().map_or("none", <&str>::from));
    }
    // That flaw needs a board of one cell, which is seldom drawn. It is among the forgeries in `replay`.
    let expected = Flaw::VARIANTS.iter().copied().filter(|&flaw| flaw != <&str>::from(&Flaw::NoTiles));
    assert_eq!(expected.chain(["none"]).filter(|flaw| !kinds.contains(flaw)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_row_left_over_by_damage_to_the_next_board_is_noted() {
    // It makes the text `02,\n01,03\n,02`, whose note is tested with the others in `reading/notes.rs`.
    let input = b"\xa5\xa5\xa5sqe\xa5s\xa5\xa5\xa5\xa5\xa5\xaa\xa5\xa5\xa5\x0e\xff+!\x00\xc7?\xff";
    properties::run(properties::damage_is_never_silent, input);
}

#[test]
fn on_twelve_cells_the_diagram_is_the_sweeps_table() {
    for shape in ["3x4", "2x6", "2x3x2", "1x12"].map(shape) {
        properties::assert_diagram_is_sweep(&Dealer::new(4).any(&shape));
    }
}
