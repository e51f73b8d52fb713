//! Right code is not blamed for how it was called.

use crate::{Run, folder, run};

const CODE: &str = r#"
def inversions(tiles):
    return sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1:])
def check(tiles, blank, n):
    row = tiles.index(blank) // n if blank in tiles else 0
    return (inversions([t for t in tiles if t and t != blank]) + (n - 1) * (n - 1 - row)) % 2 == 0
def ignores_the_row(tiles):
    return inversions([t for t in tiles if t]) % 2 == 0
def misplaced(state):
    return sum(1 for i, t in enumerate(state) if t != 0 and t != i + 1)
def twice(state):
    return 2 * sum(1 for t in range(1, 6) if t in state and state.index(t) != t - 1)
def solve(start, seen=set()):
    paths = [(tuple(start), "")]
    for board, path in paths:
        if board == (1, 2, 3, 0):
            return path
        at = board.index(0)
        for move, to in (("RL"[at % 2], at ^ 1), ("DU"[at // 2], at ^ 2)):
            after = tuple(0 if i == to else board[to] if i == at else t for i, t in enumerate(board))
            if after not in seen:
                seen.add(after)
                paths.append((after, path + move))
N = 3
N = int(input())
"#;

fn audit(line: &str) -> Run {
    let (_folder, path) = folder(&[("game.py", CODE)]);
    run(&format!("audit {}", line.replace("game.py", &format!("{path}/game.py"))))
}

#[test]
#[ignore = "needs python3"]
fn code_that_passes_with_another_blank_is_not_diagnosed() {
    for (blank, words) in [("None", "null"), ("size * size", "the number of cells")] {
        let report = audit(&format!("function game.py --call 'check(flat, {blank}, size)' --shape 4x4 --json"));
        assert!(report.exits(3).says(&format!("if {words} stands for the blank")).json()["diagnosis"].is_null());
    }
    audit("function game.py:ignores_the_row --args flat --shape 4x4").exits(1).says("row is ignored");
}

#[test]
#[ignore = "needs python3"]
fn a_heuristic_that_wants_a_flat_list_is_neither_passed_nor_blamed_in_silence() {
    audit("heuristic game.py:misplaced --shape 2x3").exits(0).says("Called: misplaced(flat)");
    audit("heuristic game.py:misplaced --args grid --shape 2x3").exits(1).says("if the call is `misplaced(flat)`");
    audit("heuristic game.py:twice --shape 2x3").exits(2).says("gives 0 for every board");
    audit("heuristic game.py:misplaced --goal 'A B C/D E _'").exits(2).says("cannot take the goal's labels");
}

#[test]
#[ignore = "needs python3"]
fn a_solver_that_keeps_state_is_told_so() {
    let report = audit("solver game.py:solve --args flat --shape 2x2 --moves blank --json").exits(1);
    assert!(report.says("when it is asked alone").json()["reproduce"].is_null());
}

#[test]
#[ignore = "needs python3"]
fn a_skipped_assignment_leaves_no_stale_value() {
    audit("function game.py --call 'check(flat, 0, N)' --shape 4x4").exits(2).says("`N` from line");
}
