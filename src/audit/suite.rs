//! Crafted contest tests, each aimed at a mistake that survives random ones.

use std::io;

use super::samples::{long_cycle, reversed, swapped, with_blank_at};
use crate::{
    generate::Dealer,
    notation::Format,
    parity::is_solvable,
    puzzle::{Board, Shape},
};

/// One test of a contest format: an input, its answers, and what it is for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SuiteFile {
    /// A name for its files.
    pub name: String,
    /// The mistake that it exposes.
    pub purpose: &'static str,
    format: Format,
    cases: Vec<(Board, Board)>,
}

impl SuiteFile {
    /// Writes what a solution reads.
    pub fn write_input(&self, out: &mut impl io::Write) -> io::Result<()> {
        self.format.write(out, self.cases.iter().map(|(board, goal)| (board, goal)))
    }

    /// Writes what it should print.
    pub fn write_answers(&self, out: &mut impl io::Write) -> io::Result<()> {
        let mut answers = self.cases.iter().filter_map(|(board, goal)| self.format.verdict(is_solvable(board, goal)));
        answers.try_for_each(|answer| writeln!(out, "{answer}"))
    }
}

/// The crafted tests of a contest format. [`Format::Auto`] is no contest, and has none.
pub fn suite(format: Format) -> Vec<SuiteFile> {
    let tests = match format {
        Format::Auto => Vec::new(),
        Format::Pair => pairs(),
        Format::Commedia => {
            sized(&[&[1; 3], &[2; 3], &[1; 3], &[3; 3], &[4; 3], &[5; 3], &[6; 3], &[2; 3]], &[42; 3], &[100; 3])
        }
        Format::Poj2893 => sized(
            &[&[2, 2], &[2, 3], &[3, 2], &[3, 3], &[3, 4], &[4, 3], &[4, 4], &[5, 5], &[2, 2]],
            &[300; 2],
            &[999; 2],
        ),
    };
    let numbered = tests.into_iter().zip(1..);
    numbered
        .map(|((name, purpose, cases), number)| SuiteFile {
            name: format!("{format}-{number}-{name}"),
            purpose,
            format,
            cases,
        })
        .collect()
}

type Test = (&'static str, &'static str, Vec<(Board, Board)>);

fn pairs() -> Vec<Test> {
    const USUAL: &str = "1 2 3/4 5 6/7 8 0";
    const ODD: &str = "1 2 3/8 0 4/7 6 5";
    let board = |text: &str| text.parse::<Board>().expect("the suite's own boards are valid");
    [
        ("start-is-goal", "A search that tests for the goal only after a move.", USUAL, USUAL),
        ("one-move", "The blank counted as a tile.", "1 2 3/4 5 6/7 0 8", USUAL),
        ("one-swap", "Any impossible case; a search must exhaust all 181,440 boards.", "1 2 3/4 5 6/8 7 0", USUAL),
        ("odd-goal-possible", "Ignoring the second board: both have odd parity.", "1 2 3/8 4 0/7 6 5", ODD),
        ("odd-goal-impossible", "Ignoring the second board, or taking no inversions to mean possible.", USUAL, ODD),
        ("31-moves", "A search that is capped at depth 30.", "8 6 7/2 5 4/3 0 1", USUAL),
    ]
    .map(|(name, purpose, start, goal)| (name, purpose, vec![(board(start), board(goal))]))
    .into()
}

/// The tests of a format whose cases state their size. `overflowing` has over 2^31 pairs of tiles, an odd number.
fn sized(small: &[&[usize]], overflowing: &[usize], largest: &[usize]) -> Vec<Test> {
    let solved = |sides: &[usize]| Board::solved(&Shape::new(sides).expect("the suite's own shapes are valid"));
    let each = |shapes: &[&[usize]], boards: &mut dyn FnMut(&Board) -> Vec<Board>| {
        shapes
            .iter()
            .map(|sides| solved(sides))
            .flat_map(|goal| boards(&goal).into_iter().map(move |board| (board, goal.clone())))
            .collect()
    };
    let displaced = |goal: &Board| {
        goal.shape()
            .neighbours(goal.blank())
            .chain([0])
            .map(|cell| with_blank_at(goal, goal.tile_order(), cell))
            .collect()
    };
    let near = |goal: &Board| {
        goal.shape()
            .neighbours(goal.blank())
            .map(|cell| swapped(goal, goal.blank(), cell))
            .chain([goal.clone()])
            .collect()
    };
    let and_swapped = |board: Board| vec![swapped(&board, 0, 1), board];
    let mut dealer = Dealer::new(0);
    let mut both_kinds =
        |goal: &Board| dealer.unsolvable(goal).into_iter().chain([dealer.solvable(goal)]).collect::<Vec<_>>();
    vec![
        (
            "near-the-goal",
            "The goal and its neighbours on odd and even sides, where most wrong formulas fail.",
            each(small, &mut { near }),
        ),
        (
            "no-inversions",
            "Sorted tiles with the blank elsewhere, which on an even side can be unsolvable.",
            each(small, &mut { displaced }),
        ),
        (
            "mixed-sizes",
            "State kept between cases, and a smallest case whose tiles are left unread.",
            each(small, &mut both_kinds),
        ),
        (
            "overflow",
            "A 32-bit inversion count, which turns negative here.",
            each(&[overflowing], &mut |goal| and_swapped(reversed(goal, goal.blank()))),
        ),
        (
            "long-cycle",
            "A recursive walk of one long cycle, and a quadratic count.",
            each(&[largest], &mut |goal| vec![long_cycle(goal)]),
        ),
        (
            "largest-input",
            "A fixed input buffer of 40 MB: eight cases of the largest size.",
            each(&[largest; 4], &mut both_kinds),
        ),
    ]
}
