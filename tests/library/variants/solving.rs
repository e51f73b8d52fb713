//! The construction, where no search could follow.

use std::collections::HashMap;

use slidecheck::{
    Dealer, Goal, Puzzle,
    proof::{Outcome, Solution, Solver, Step},
    structure::Structure,
};

use super::{at, graph, in_order};
use crate::shape;

fn solved(puzzle: &Puzzle) -> Solution {
    let position = Dealer::new(1).solvable_position(&Structure::of(puzzle));
    Solver::new().construct_position(&position).solution().unwrap_or_else(|| panic!("{puzzle:?}")).clone()
}

fn with_scattered_holes(blanks: usize) -> Puzzle {
    let (shape, random) = (shape("30x30"), Dealer::new(2).any(&shape("30x30")));
    let goal = Goal::Last.layout(&shape, |place| random.tiles()[place] % 10 == 1, blanks).unwrap();
    Puzzle::on_grid(&shape, None, &goal).unwrap()
}

#[test]
fn solutions_stay_within_a_few_times_the_tiles_distances() {
    for (blanks, most_times) in [(1, 6.0), (2, 6.0), (400, 3.0), (780, 1.3)] {
        let solution = solved(&with_scattered_holes(blanks));
        let times = solution.tiles().len() as f64 / solution.at_least() as f64;
        assert!(times < most_times, "{times} with {blanks} blanks");
    }
}

#[test]
fn no_move_undoes_the_last_that_touched_its_cells() {
    let comb =
        (0..30).map(|cell| format!("{cell}-{} ", if cell % 5 == 4 { cell - 2 } else { cell + 1 })).collect::<String>();
    let crowded = Goal::Last.layout(&shape("12x12"), |_| false, 3).unwrap();
    let crowded = Puzzle::on_grid(&shape("12x12"), None, &crowded).unwrap();
    for puzzle in
        [with_scattered_holes(1), with_scattered_holes(3), graph(&format!("{comb} 0-5-10-15-20-25"), 4), crowded]
    {
        let (solution, mut latest) = (solved(&puzzle), HashMap::new());
        assert!(solution.tiles().len() > 100);
        for (index, [from, to]) in solution.cells().enumerate() {
            let (at_from, at_to) = (latest.insert(from, (index, to)), latest.insert(to, (index, from)));
            assert!(at_from.zip(at_to).is_none_or(|(first, second)| first.0 != second.0), "move {index}");
        }
    }
}

#[test]
fn two_forks_with_long_arms_are_solved_with_one_blank_and_with_none() {
    for arms in [[0, 1, 20], [1, 1, 20], [1, 2, 3], [0, 12, 12], [7, 9, 11], [7, 8, 11]] {
        let (mut edges, mut next) = (String::new(), 2);
        for arm in arms {
            edges += &format!("0{}-1 ", (next..next + arm).map(|cell| format!("-{cell}")).collect::<String>());
            next += arm;
        }
        assert_eq!(solved(&graph(&edges, 1)).turns(), 0);
        let by_turns = solved(&in_order(edges.parse().unwrap(), 0).with_turns(true));
        assert!(by_turns.turns() > 0 && by_turns.steps().all(|step| matches!(step, Step::Turn(_))));
    }
}

#[test]
fn a_long_ring_with_one_siding_takes_moves_as_the_cube_of_its_cells() {
    let ring: String = (0..100).map(|cell| format!("{cell}-")).collect();
    for puzzle in [graph(&format!("{ring}0-100"), 2), graph(&format!("{ring}0-100"), 1).with_turns(true)] {
        let moves = solved(&puzzle).tiles().len();
        assert!(moves < 3 * 100usize.pow(3), "{moves}");
    }
}

#[test]
fn a_construction_that_gives_up_claims_nothing() {
    let position = at(&graph(super::TWO_TRIANGLES, 2), "4 2 3 1 0 0");
    assert!(matches!(Solver::new().construct_position(&position), Outcome::NotFound { .. }));
    assert_eq!(Solver::new().solve_position(&position), Outcome::Unreachable);
}

#[test]
fn with_turns_the_fewest_moves_are_the_searchs_distance() {
    for puzzle in
        [graph("0-1-2-0-3-4-0", 0), graph(super::TWO_TRIANGLES, 1), graph("0-1-2-3-4-0", 0), graph(super::THETA, 2)]
    {
        let puzzle = puzzle.with_turns(true);
        for distance in 0..super::confirmed(&puzzle).survey.layers().len() {
            let position = &slidecheck::search::Search::layer(&puzzle, distance as u32).unwrap()[0];
            let (fewest, any) = (Solver::new().shortest_position(position), Solver::new().construct_position(position));
            assert_eq!(fewest.solution().unwrap().tiles().len(), distance, "{position} in {puzzle:?}");
            assert!(any.solution().unwrap().at_least() <= distance, "{position} in {puzzle:?}");
        }
    }
}
