//! A project's functions are found and called unasked, and a guessed call is never what a verdict rests on.

use std::fs;

use serde_json::Value;

use super::{Code, files_under};
use crate::{folder, run};

/// What `audit` says of each function under these paths.
#[track_caller]
fn found(code: &Code, folder: &str, paths: &str, exit: i32) -> Vec<Value> {
    let run = code.audit_in(folder, &format!("{paths} --json")).exits(exit);
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each function as `file:line kind verdict`, and its call.
fn calls(found: &[Value]) -> Vec<(String, &str)> {
    let text = |it: &Value, key| it[key].as_str().unwrap_or_default().to_owned();
    let title =
        |it: &Value| format!("{}:{} {} {}", text(it, "file"), it["line"], text(it, "kind"), text(it, "verdict"));
    found.iter().map(|it| (title(it), it["called"].as_str().unwrap_or_default())).collect()
}

#[track_caller]
fn assert_calls(found: &[Value], expected: &[(&str, &str)]) {
    assert_eq!(calls(found), expected.iter().map(|&(title, call)| (title.to_owned(), call)).collect::<Vec<_>>());
}

#[track_caller]
fn assert_each_repeats(code: &Code, folder: &str, found: &[Value]) {
    for function in found.iter().filter(|function| function["verdict"] != "incomplete") {
        let line = function["reproduce"].as_str().unwrap().strip_prefix("slidecheck audit ").unwrap();
        let again = code.audit_in(folder, &format!("{line} --json")).json();
        assert_eq!((&again["verdict"], &again["called"]), (&function["verdict"], &function["called"]), "{line}");
    }
}

#[test]
#[ignore = "needs python3, node, esbuild and a JDK"]
fn a_deal_is_found_wherever_a_game_leaves_it() {
    let mut code = Code::of("finding/places");
    // Under its own name it would hide a file from this repository.
    fs::rename(code.folder.path().join("gitignore"), code.folder.path().join(".gitignore")).unwrap();
    code.files = files_under(code.folder.path());
    let found = found(&code, ".", ".", 1);
    assert_calls(
        &found,
        &[
            (
                "Board.java:9 shuffle wrong",
                r#"var it = new Board(size); it.shuffle(); slidecheck.Tiles.field(it.tiles, "number")"#,
            ),
            ("Options.vue:6 shuffle wrong", "component.shuffle(); component.tiles"),
            ("Setter.jsx:5 shuffle wrong", "handleShuffle(); setCells.latest"),
            ("Typed.svelte:3 shuffle wrong", "scramble(); tiles"),
            ("changed.py:4 shuffle wrong", "shuffle(flat); flat"),
            ("global.js:3 shuffle wrong", r#"try { mix() } catch {}; eval("grid")"#),
            ("field.py:12 shuffle agrees", r#"it = Game(__import__("tkinter").Tk(), size); it.scramble(); it.board"#),
        ],
    );
    assert_each_repeats(&code, ".", &found[4..]);
    let listed = code.audit_in(".", "field.py ignored --list").exits(0).stdout;
    assert_eq!(listed.replace('\\', "/"), "field.py:12: shuffle Game.scramble\nignored/old.py:1: shuffle shuffle\n");
}

#[test]
#[ignore = "needs python3 and node"]
fn pages_objects_and_positions_are_read_as_they_come() {
    let code = Code::of("finding/samples");
    let found = found(&code, ".", "Inline.vue inline.html tags objects.js places.js", 1);
    assert_calls(
        &found,
        &[
            ("Inline.vue:3 shuffle wrong", "deal()"),
            ("inline.html:3 shuffle wrong", "deal()"),
            ("tags/board.js:1 shuffle wrong", "deal().map(tile => tile.n)"),
            ("objects.js:2 shuffle agrees", "deal().map(tile => tile.value)"),
            ("places.js:2 shuffle agrees", "deal()"),
        ],
    );
    assert!(found[4]["summary"].as_str().unwrap().contains("each tile's cell"));
    assert_each_repeats(&code, ".", &found[4..]);
    let audit = |line: &str| code.audit_in(".", line);
    audit("shuffle objects.js --call 'deal()' --shape 3x3 --count 500").exits(0).says("tile => tile.value");
    audit("shuffle places.js --call 'deal()' --blank 8 --shape 3x3 --count 500").exits(3).says("pass --positions");
    audit("function flat.js:winnable --shape 4x4,5x5").exits(0).says("Called: winnable(flat, size)");
    audit("function two_classes.py:AnySize.winnable --args flat --shape 4x4")
        .says("--call 'AnySize(size).winnable(flat)'");
}

#[test]
#[ignore = "needs python3 and node"]
fn right_code_is_held_to_its_own_goal_size_and_deals() {
    let code = Code::of("finding/right");
    let all = ["mended.js", "eight.py", "first.py", "search.ipynb"].map(|file| found(&code, ".", file, 0)).concat();
    assert_calls(
        &all,
        &[
            ("mended.js:1 shuffle incomplete", "shuffle(flat)"),
            ("mended.js:16 shuffle agrees", "newGame()"),
            ("mended.js:10 check agrees", "isSolvable(flat)"),
            ("eight.py:4 check agrees", "is_solvable(grid)"),
            ("first.py:5 check agrees", "is_solvable(flat)"),
            (
                "search.ipynb:6 heuristic agrees",
                r#"misplaced(__import__("types").SimpleNamespace(state="".join(map(str, flat))))"#,
            ),
            ("search.ipynb:8 solver agrees", r#"bfs(tuple(flat))["path"]"#),
        ],
    );
    assert_each_repeats(&code, ".", &[&all[2..3], &all[4..5], &all[6..]].concat());
    code.audit_in(".", "from_zero.py").exits(0).says("--blank 15");
}

#[test]
#[ignore = "needs python3, node, a JDK and a C compiler"]
fn a_games_size_and_goal_are_read_as_it_writes_them() {
    let code = Code::of("finding/sizes");
    let files = [("oblong.py", 0), ("array.c", 0), ("State.java", 0), ("count.js", 1), ("fifteen.py", 1)];
    let all = files.map(|(file, exit)| found(&code, ".", file, exit)).concat();
    assert_calls(
        &all,
        &[
            ("oblong.py:12 shuffle agrees", "shuffle()"),
            ("oblong.py:6 check agrees", "is_solvable(flat)"),
            ("array.c:14 shuffle agrees", "shuffle(); board"),
            ("array.c:5 check agrees", "__builtin_memcpy(board, flat, sizeof board); is_solvable()"),
            ("State.java:6 heuristic agrees", "new State(flat).misplaced()"),
            ("count.js:6 shuffle wrong", "shuffle(size)"),
            ("fifteen.py:2 check wrong", "is_solvable(flat)"),
        ],
    );
    let repeats = |index: usize| all[index]["reproduce"].as_str().unwrap();
    assert!(repeats(0).contains("--shape 3x4") && repeats(6).contains("--goal first"), "{all:?}");
    assert!(repeats(3).ends_with("is_solvable()' --shape 4x4"), "{all:?}");
    assert_each_repeats(&code, ".", &all[..4]);
    // Its nodes take a number, which is not a side.
    code.audit_in(".", "Eight.java").exits(0).says("of 3x3");
}

#[test]
#[ignore = "needs python3, node and mcs"]
fn what_a_guess_could_explain_gets_no_verdict() {
    let code = Code::of("finding/doubtful");
    for (file, reason) in [
        ("sudoku.py", "nothing shows that a sliding puzzle"),
        ("directions.js", "nothing shows that a sliding puzzle"),
        ("cards.js", "nothing shows that a sliding puzzle"),
        ("swaps.js", "nothing shows that a sliding puzzle"),
        ("retry.py", "may check or mend them with `begin`"),
        ("limit.py", "gives up on others"),
        ("stale.py", "it reads `blank_row`"),
        ("any_size.py", "right on 3x3 and wrong on 4x4"),
        ("buttons.py", "does not show which size is meant"),
        ("any_goal.py", "if the goal is `first`"),
        ("Mixer.cs", "needs the type `Transform`"),
    ] {
        code.audit_in(".", file).exits(3).says(reason).says("Calls to start from").says("| slidecheck audit shuffle");
    }
    code.audit_in(".", "function sudoku.py:is_solvable --shape 4x4")
        .exits(3)
        .says("do not show that the code understood");
    // What the user says of the game removes the doubt.
    code.audit_in(".", "any_size.py --shape 4x4").exits(1).says("row is ignored");
    code.audit_in(".", "any_goal.py --shape 4x4 --goal last").exits(1);
    code.audit_in(".", "any_goal.py --shape 4x4 --goal first").exits(0);
}

#[test]
#[ignore = "needs python3 and node"]
fn no_other_blank_or_form_lets_wrong_code_pass() {
    let code = Code::of("finding/wrong");
    let run = code.audit_in(".", ".").exits(1).says("Smallest counterexample");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[0].starts_with("counts_blank.js:4: check isSolvable: Wrong on"), "{run:?}");
    assert!(lines[1].starts_with("search.py:4: heuristic hamming: Overestimates on 78 of"), "{run:?}");
    // Its shortest way round the end of a row is longer than the near boards need.
    assert!(lines[2].starts_with("wraps.py:6: solver solve: Wrong on"), "{run:?}");
    assert_each_repeats(&code, ".", &found(&code, ".", "wraps.py", 1));
    let named = code.audit_in(".", "heuristic search.py:hamming --json").exits(1).json();
    assert!(named["reproduce"].as_str().unwrap().contains("search.py --call 'hamming(flat)'"), "{named}");
}

#[test]
#[ignore = "needs python3, a JDK and a C++ compiler"]
fn a_solution_to_leetcode_gets_the_sites_imports() {
    let code = Code::of("finding/leetcode");
    for file in ["solution.py", "Solution.java", "solution.cpp"] {
        code.audit(&format!("{file}:Solution.ok --shape 2x3")).exits(0);
    }
}

#[test]
fn a_project_with_nothing_to_call_is_told_the_way_on() {
    let (_folder, path) = folder(&[("Game.kt", "fun shuffle() {}")]);
    run(&format!("audit {path}")).exits(2).says("Kotlin cannot be loaded").says("| slidecheck audit shuffle");
    run(&format!("audit {path}/missing")).exits(2).says("no file or folder");
    // A flag before a command would be lost, but for the one that all commands have.
    run("audit --shape 2x2 formula 1").exits(2);
    assert_eq!(run("audit --json formula 1 --shape 2x2").exits(1).json()["verdict"], "wrong");
}
