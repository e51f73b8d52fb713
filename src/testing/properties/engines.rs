//! The engines against each other, and against answers that are known by construction.

use arbitrary::{Result, Unstructured};

use crate::{
    generate::Dealer,
    parity::{Cycles, Inversions, Rule, is_solvable, rules_for},
    proof::{
        Outcome, prove,
        replay::{Certificate, Moves, Notation},
        solve,
    },
    puzzle::{BLANK, Board},
    search::{Method, Search, lehmer},
    testing::arbitrary::{board, shape},
};

fn board_and_goal(bytes: &mut Unstructured, most_cells: usize) -> Result<(Board, Board)> {
    let shape = shape(bytes, most_cells)?;
    Ok((board(bytes, &shape)?, board(bytes, &shape)?))
}

fn assert_rules_say(solvable: bool, board: &Board, goal: &Board) {
    assert_eq!(is_solvable(board, goal), solvable, "{board} towards {goal}");
    for rule in rules_for(board.shape()).iter().filter(|rule| rule.applies(board.shape())) {
        assert_eq!(rule.is_solvable(board, goal), solvable, "{} on {board} towards {goal}", rule.name());
    }
}

/// For any board and goal, each rule that applies gives the search's answer.
pub fn rules_match_search(bytes: &mut Unstructured) -> Result<()> {
    let (board, goal) = board_and_goal(bytes, 9)?;
    assert_rules_say(Search::new().run(&goal).expect("nine cells fit").contains(&board), &board, &goal);
    Ok(())
}

/// The two parity rules agree on boards far too large to search.
pub fn rules_match_each_other(bytes: &mut Unstructured) -> Result<()> {
    let shape = shape(bytes, 5_000)?;
    let mut dealer = Dealer::new(bytes.arbitrary()?);
    let boards = [dealer.any(&shape), dealer.any(&shape), board(bytes, &shape)?];
    for [board, goal] in boards.array_windows() {
        assert_eq!(Inversions.is_solvable(board, goal), Cycles.is_solvable(board, goal), "{board} towards {goal}");
    }
    Ok(())
}

/// The three searches find the same layers and the same boards.
pub fn searches_agree(bytes: &mut Unstructured) -> Result<()> {
    let (board, goal) = board_and_goal(bytes, 8)?;
    let surveys: Vec<_> =
        Method::ALL.iter().map(|&method| Search::new().method(method).run(&goal).expect("eight cells fit")).collect();
    for [first, second] in surveys.array_windows() {
        assert_eq!(first.layers(), second.layers(), "from {goal}");
        assert_eq!(first.contains(&board), second.contains(&board), "{board} from {goal}");
        assert!(first.contains(second.farthest()) && second.contains(first.farthest()), "from {goal}");
    }
    Ok(())
}

/// Unranking gives a permutation, ranking undoes it, and ranks follow dictionary order.
pub fn ranks_round_trip(bytes: &mut Unstructured) -> Result<()> {
    let length = bytes.int_in_range(0..=20)?;
    let mut draw = || {
        let (rank, mut items) = (bytes.int_in_range(0..=lehmer::factorial(length) - 1)?, vec![0; length]);
        lehmer::unrank(rank, &mut items);
        assert!((0..length as u8).all(|item| items.contains(&item)), "rank {rank} gave {items:?}");
        assert_eq!(lehmer::rank(&items), rank);
        Ok((rank, items))
    };
    let (first, second) = (draw()?, draw()?);
    assert_eq!(first.0.cmp(&second.0), first.1.cmp(&second.1));
    Ok(())
}

/// Takes up to `most` legal moves.
fn walk(bytes: &mut Unstructured, mut board: Board, most: usize) -> Result<(Board, usize)> {
    let moves = bytes.int_in_range(0..=most)?;
    for _ in 0..moves {
        let blank = board.blank();
        let neighbours: Vec<usize> = board.shape().neighbours(blank).collect();
        board.swap(blank, bytes.choose(&neighbours).copied().unwrap_or(blank));
    }
    Ok((board, moves))
}

/// A walk from the goal is solvable, and one swap of two tiles more is not.
pub fn walks_and_swaps(bytes: &mut Unstructured) -> Result<()> {
    let shape = shape(bytes, 400)?;
    let goal = Dealer::new(bytes.arbitrary()?).any(&shape);
    let (mut board, _) = walk(bytes, goal.clone(), 300)?;
    assert_rules_say(true, &board, &goal);
    let mut cells: Vec<usize> = (0..shape.cells()).filter(|&cell| board.tiles()[cell] != BLANK).collect();
    if cells.len() >= 2 {
        let first = cells.swap_remove(bytes.choose_index(cells.len())?);
        board.swap(first, *bytes.choose(&cells)?);
        assert_rules_say(false, &board, &goal);
    }
    Ok(())
}

/// The solver, which only moves tiles, reaches the goal exactly when the rules say that it can.
pub fn solver_matches_rules(bytes: &mut Unstructured) -> Result<()> {
    let (board, goal) = board_and_goal(bytes, 100)?;
    let outcome = solve(&board, &goal).expect("a hundred cells are within the limit");
    assert_rules_say(matches!(outcome, Outcome::Solved(_)), &board, &goal);
    match outcome {
        Outcome::Solved(solution) => {
            assert_eq!(Moves::sliding(solution.tiles()).replay(&board, &goal), Ok(solution.tiles().len()));
            for notation in [Notation::Blank, Notation::Slide] {
                let moves = solution
                    .letters(notation)
                    .map(|letters| Moves::parse(&letters, notation).expect("letters are moves"));
                assert!(moves.is_none_or(|moves| moves.replay(&board, &goal).is_ok()), "{board} towards {goal}");
            }
        }
        Outcome::Swapped(first, second) => {
            let (cells, mut swapped) = (goal.cells_by_tile(), goal.clone());
            swapped.swap(cells[first as usize] as usize, cells[second as usize] as usize);
            assert_rules_say(true, &board, &swapped);
        }
        Outcome::OutOfOrder(first, second) => {
            let (here, there) = (board.cells_by_tile(), goal.cells_by_tile());
            assert!(here[first as usize] < here[second as usize] && there[first as usize] > there[second as usize]);
        }
    }
    if goal.shape().long_axes().count() <= 2 {
        let (near, moves) = walk(bytes, goal.clone(), 20)?;
        let outcome = solve(&near, &goal).expect("a hundred cells are within the limit");
        assert!(
            matches!(outcome, Outcome::Solved(found) if found.is_shortest() && found.tiles().len() <= moves),
            "{near} towards {goal}"
        );
    }
    Ok(())
}

/// A certificate survives its file and its check, and no longer passes once one of its numbers is changed.
pub fn certificates_resist_tampering(bytes: &mut Unstructured) -> Result<()> {
    let shape = shape(bytes, 100)?;
    let Ok(certificate) = prove(&shape) else {
        assert!(shape.is_line(), "{shape} has no certificate");
        return Ok(());
    };
    assert_eq!(Certificate::from_json(&certificate.to_json()).as_ref(), Ok(&certificate));
    let certified = certificate.check().expect("the prover's certificates are sound");

    let mut json: serde_json::Value = serde_json::from_str(&certificate.to_json()).expect("a certificate is JSON");
    let (index, change) = (bytes.choose_index(certified.loops)?, bytes.int_in_range(1..=200)?);
    let (colours_changed, ends) = (bytes.arbitrary()?, json["loops"][index].as_array().map_or(0, Vec::len) - 1);
    // A change in mid-loop can make another sound loop, so only a colour or an end is changed.
    let number = if colours_changed {
        &mut json["colours"][bytes.choose_index(shape.cells())?]
    } else {
        &mut json["loops"][index][*bytes.choose(&[0, ends])?]
    };
    *number = (number.as_i64().expect("a cell or a colour") - change).into();
    assert!(Certificate::from_json(&json.to_string()).expect("the keys are unchanged").check().is_err(), "{json}");
    Ok(())
}
