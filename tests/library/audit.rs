//! Each known mistake is written afresh here, and the audit must catch it, with a true counterexample.

use std::panic::catch_unwind;

use slidecheck::{
    Board, Goal,
    audit::{AuditError, Coverage, Formula, Plan, Report, Verdict},
    proof::{Outcome, solve},
    testing::assert_agrees,
};

use crate::{board, shape};

pub fn plan(shapes: &[&str]) -> Plan {
    let mut plan = Plan::default();
    plan.shapes = shapes.iter().map(|text| shape(text)).collect();
    plan
}

fn audit(formula: &str, plan: &Plan) -> Report {
    Formula::parse(formula, None).unwrap().audit(plan).unwrap()
}

const RIGHT: &str = "(inversions + (cols - 1) * (rows - 1 - blank_row)) % 2 == 0";

fn assert_caught(formula: &str, plan: &Plan, smallest: Option<&str>, symptom: &str) {
    let report = audit(formula, plan);
    let example = report.counterexample.as_ref().unwrap_or_else(|| panic!("{formula} passed"));
    // The solver asks no rule, so it is a fair judge of the audit's claim.
    assert_eq!(matches!(solve(&example.board, &example.goal), Ok(Outcome::Solved(_))), example.expected, "{formula}");
    assert!(smallest.is_none_or(|smallest| example.board == board(smallest)), "{formula}: {}", example.board);
    assert!(report.diagnosis.as_ref().is_some_and(|text| text.contains(symptom)), "{formula}: {:?}", report.diagnosis);

    let mut alone = Plan::default();
    (alone.board, alone.goal) = (Some(example.board.clone()), Some(Goal::Board(example.goal.clone())));
    assert_eq!(audit(formula, &alone).counterexample.as_ref(), Some(example));
}

#[test]
fn the_usual_plan_catches_and_names_each_mistake_of_two_dimensions() {
    for (sum, smallest, symptom) in [
        ("inversions", "1 0/3 2", "row is ignored"),
        ("inversions_with_blank + (cols - 1) * (rows - 1 - blank_row)", "1 2/3 0", "counted as a tile"),
        ("inversions + (rows - 1) * (rows - 1 - blank_row)", "1 2 0/4 5 3", "the height is used for the width"),
        ("inversions + (cols - 1) * (blank_row + 1)", "1 2/3 4/5 0", "from 1 at the top"),
        ("inversions + (cols - 1) * (rows - blank_row)", "1 2/3 0", "is reversed"),
        ("inversions + (cols - 1) * (cells - 1 - blank_index)", "1 0/3 2", "index is used for its row"),
    ] {
        assert_caught(&format!("({sum}) % 2 == 0"), &Plan::default(), Some(smallest), symptom);
    }
}

#[test]
fn other_goals_lines_and_cubes_are_caught_when_named() {
    for (goal, text) in [(Goal::Snail, "3x3"), (Goal::First, "4x4")] {
        let mut plan = plan(&[text]);
        let smallest = goal.board(&shape(text)).unwrap().to_string();
        plan.goal = Some(goal);
        assert_caught(RIGHT, &plan, Some(&smallest), "It looks as if the usual goal");
    }
    assert_caught(RIGHT, &plan(&["1x4", "3x3"]), None, "single row or column");
    let cubes = plan(&["2x2x2", "3x3x3", "4x4x4"]);
    assert_caught("(cells - blank_distance + blank_distance) % 2 == 0", &cubes, None, "cancels out");
    assert_caught(
        "(inversions + (cols - 1) * (layers - 1 - blank_layer)) % 2 == 0",
        &cubes,
        None,
        "left out of the inversion rule",
    );
    assert_caught(
        "(cycles + blank_distance) % 2 == 0",
        &cubes,
        Some(&Board::solved(&shape("3x3x3")).to_string()),
        "stands for the number of swaps",
    );
}

fn out_of_order<T: PartialOrd>(board: &Board, key: fn(u32) -> T) -> usize {
    let keys: Vec<T> = board.tiles().iter().filter(|&&tile| tile != 0).map(|&tile| key(tile)).collect();
    (0..keys.len()).map(|index| keys[index..].iter().filter(|&later| *later < keys[index]).count()).sum()
}

fn below(board: &Board) -> usize {
    board.shape().rows() - 1 - board.blank() / board.shape().columns()
}

#[test]
fn mistakes_that_need_the_tiles_are_caught_in_a_closure() {
    let as_strings = |board: &Board| {
        (out_of_order(board, |tile| tile.to_string()) + (board.shape().columns() - 1) * below(board)).is_multiple_of(2)
    };
    let root_width = |board: &Board| {
        let width = (board.tiles().len() as f64).sqrt();
        (out_of_order(board, |tile| tile) as f64 + (width - 1.0) * below(board) as f64) % 2.0 == 0.0
    };
    let mirrored = |board: &Board| {
        let grid: Vec<&[u32]> = board.tiles().chunks(board.shape().columns()).collect();
        let side = grid.len().min(grid[0].len());
        (0..side).flat_map(|i| (i + 1..side).map(move |j| (i, j))).filter(|&(i, j)| grid[j][i] > grid[i][j]).count() % 2
            == 0
    };
    type Check = fn(&Board) -> bool;
    for (check, symptom) in
        [(as_strings as Check, "compared as strings"), (root_width, "square root"), (mirrored, "widely copied")]
    {
        let message =
            *catch_unwind(|| assert_agrees(&Plan::default(), check)).unwrap_err().downcast::<String>().unwrap();
        assert!(message.replace('\n', " ").contains(symptom), "{message}");
        let (_, rest) = message.split_once("Smallest counterexample: ").unwrap();
        let example = board(rest.split_once("  (").unwrap().0);
        assert_ne!(check(&example), matches!(solve(&example, &Board::solved(example.shape())), Ok(Outcome::Solved(_))));
    }
}

#[test]
fn correct_versions_pass_however_they_are_written() {
    for formula in [
        RIGHT,
        "width % 2 === 1 ? inversions % 2 === 0 : (inversions + height - blank_row) % 2 === 1",
        "not inversions % 2 if cols % 2 else (inversions % 2 == 0) == ((rows - blank_index // cols) % 2 == 1)",
        "return !(((cells - cycles) ^ blank_distance) & 1);",
        "(inversions + goal_inversions + (cols - 1) * abs(blank_row - goal_blank_row)) % 2 == 0",
    ] {
        let report = audit(formula, &Plan::default());
        assert_eq!((report.verdict(), report.shapes.len(), report.diagnosis), (Verdict::Agrees, 36, None), "{formula}");
        let exhaustive = report
            .shapes
            .iter()
            .filter(|line| line.coverage == Coverage::Exhaustive)
            .map(|line| line.shape.to_string());
        assert_eq!(exhaustive.collect::<Vec<_>>(), ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"]);
    }
}

#[test]
fn a_narrowed_plan_does_not_blame_boards_that_the_code_never_gets() {
    let mut narrow = Plan::default();
    narrow.blank_home = true;
    let report = audit("inversions % 2 == 0", &narrow);
    assert_eq!((report.verdict(), report.shapes[0].checked), (Verdict::Agrees, 6));
    (narrow.blank_home, narrow.square) = (false, true);
    let report = audit("(inversions + (rows - 1) * (rows - 1 - blank_row)) % 2 == 0", &narrow);
    assert_eq!((report.verdict(), report.shapes.len()), (Verdict::Agrees, 6));
}

#[test]
fn goals_vary_only_for_code_that_is_given_one() {
    let ignores_goal_order = "(inversions + (cols - 1) * abs(goal_blank_row - blank_row)) % 2 == 0";
    let mut plan = plan(&["2x3"]);
    assert_ne!(audit(ignores_goal_order, &plan).counterexample.unwrap().goal, board("1 2 3/4 5 0"));
    plan.goal = Some(Goal::Last);
    assert_eq!(audit(ignores_goal_order, &plan).verdict(), Verdict::Agrees);
}

#[test]
fn an_unknown_mistake_gets_no_diagnosis_and_its_nearest_board() {
    let report = audit(&format!("{RIGHT} && inversions != 8"), &plan(&["2x3"]));
    let (example, diagnosis) = (report.counterexample.unwrap(), report.diagnosis);
    let moves = |board: &Board| {
        if let Ok(Outcome::Solved(found)) = solve(board, &example.goal) { Some(found.tiles().len()) } else { None }
    };
    let rejected = crate::every_board(&shape("2x3")).into_iter().filter(|board| out_of_order(board, |tile| tile) == 8);
    assert_eq!((moves(&example.board), diagnosis), (rejected.filter_map(|board| moves(&board)).min(), None));
}

#[test]
fn a_large_shape_is_exhausted_in_bulk_with_the_same_counts() {
    let mut plan = plan(&["5x2"]);
    plan.exhaustive = true;
    let report = audit("inversions % 2 == 0", &plan);
    // The blank's row matters when it is the second or the fourth: on 4 cells of 10.
    assert_eq!(
        (report.shapes[0].coverage, report.shapes[0].checked, report.shapes[0].wrong),
        (Coverage::Exhaustive, 3_628_800, 1_451_520)
    );
    assert_eq!(report.counterexample.unwrap().board, board("1 2/3 4/5 6/7 0/9 8"));
    assert_eq!(audit("(cells - cycles + blank_distance) % 2 == 0", &plan).verdict(), Verdict::Agrees);
    // One board alone has the most inversions with the blank there, and it is not among the samples.
    let error = Formula::parse("1 // (inversions * 10 + blank_index - 364)", None).unwrap().audit(&plan);
    assert!(
        matches!(&error, Err(AuditError::Formula(error)) if error.cause.ends_with("9 8/7 6/0 5/4 3/2 1")),
        "{error:?}"
    );
}
