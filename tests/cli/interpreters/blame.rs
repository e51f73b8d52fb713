//! A finding stands only if nothing that the audit did could have caused it, and stands whenever that is so.

use std::fs;

use assert_cmd::Command;

use super::Code;
use crate::{Run, folder, run};

/// Asserts that the audit claims nothing, and that its reason has these words.
#[track_caller]
fn assert_unconfirmed(code: &Code, line: &str, words: &str) {
    let json = code.audit_in(".", &format!("{line} --json")).exits(3).json();
    assert!(json["unconfirmed"].as_str().is_some_and(|reason| reason.contains(words)), "{line}: {json}");
    assert_eq!(json["verdict"], "incomplete");
    assert!(json["diagnosis"].as_array().map_or(json["diagnosis"].is_null(), Vec::is_empty), "{json}");
    assert!(json["behaves_as"].is_null() && json["hint"].is_null() && json["hangs_on_unsolvable"] != true, "{json}");
}

#[test]
#[ignore = "needs every compiler"]
fn compiled_code_is_not_blamed_for_what_was_cut() {
    let code = Code::of("blame");
    for (line, words) in [
        ("function static_block/Game.java --call 'Game.ok(flat, cols)' --shape 3x2", "line 5 of Game.java was cut"),
        (
            "function constructor/Game.java --call 'new Game(flat, cols).ok()' --shape 3x2",
            "org.missing.Base on CLASSPATH",
        ),
        ("function header/game.c --call 'ok(flat, rows, cols)' --shape 3x2", "the macro `ANY_WIDTH`"),
        ("solver cut/Solver.java --call 'new Solver(flat).path()' --shortest", "algs4.Queue on CLASSPATH"),
        ("solver spin/Solver.java --call 'new Solver(flat).path()' --timeout 1", "algs4.Queue on CLASSPATH"),
        ("function Started.cs --call 'new Started().Ok(flat)' --shape 3x2", "`Awake` was not run"),
        ("shuffle seeded.c --call 'deal(flat); flat' --shape 3x3 --count 200", "`main` was not run"),
        ("function set_in_main.c --call 'ok(flat)' --shape 3x2", "the call reads `cols`"),
    ] {
        assert_unconfirmed(&code, line, words);
    }
    code.audit("set_in_main.c --call 'cols = 2; ok(flat)'").exits(0);
    let (_classes, classes) = folder(&[]);
    Command::new("javac").args(["-d", &classes, "course-lib/Queue.java"]).current_dir(&code.folder).assert().success();
    let supplied = code.with("CLASSPATH", classes);
    supplied.audit_in(".", "solver cut/Solver.java --call 'new Solver(flat).path()' --shortest").exits(0);
}

#[test]
#[ignore = "needs python3, node and esbuild"]
fn scripts_are_not_blamed_for_what_was_skipped_hidden_or_left_waiting() {
    let code = Code::of("blame");
    for (line, words) in [
        ("shuffle own_grid.js --call 'deal(); grid'", "own `grid` hides the game's"),
        ("function own_size.js --call 'cells = flat; size = size; winnable()' --shape 4x4,5x5", "own `size` hides"),
        ("function factory.js --call 'winnable(flat)' --shape 4x4,5x5", "with defaults"),
        ("shuffle Hooks.jsx --call 'mix(); cells' --shape 3x3", "a setter"),
        ("shuffle animated.js --call 'mix(); cells' --shape 3x3", "a timer"),
        ("shuffle page.js --call 'mendLater(); cells' --count 200", "a timer"),
        ("shuffle page.js --call 'asTheBoxSays()' --count 200", "for `checked`"),
        ("function page.js --call 'winnable(flat)' --shape 4x4", "`GAP` stands in"),
        ("heuristic started.js:off --args flat --shape 2x3", "as it loaded"),
        ("function started.js:ok --args flat --shape 2x3", "`each` never ran"),
        ("shuffle window.py --call 'g = Game(); g.mend_later(); g.tiles' --count 200", "`after`"),
        ("function table.py --call 'ok(flat, cols)' --shape 3x2", "line 3 of table.py was skipped"),
        ("function alias.py --call 'ok(flat)' --shape 3x2", "line 3 of alias.py was skipped"),
        ("heuristic table.py --call 'estimate(flat)' --shape 2x2", "line 3 of table.py was skipped"),
        ("shuffle window.py --call 'g = Game(); g.animate(50); g.tiles' --count 200", "`after`"),
    ] {
        assert_unconfirmed(&code, line, words);
    }
    // Each remedy works.
    code.audit_in(".", "shuffle own_grid.js --call 'deal(); eval(\"grid\")' --count 200").exits(0);
    code.audit("own_size.js --call 'cells = flat; size = cols; winnable()' --shape 4x4,5x5").exits(0);
    code.audit("args.js:winnable --shape 4x4").exits(2).says("too few arguments");
}

#[test]
#[ignore = "needs python3, node and a JDK"]
fn a_game_that_only_draws_through_what_was_left_out_is_still_at_fault() {
    let code = Code::of("blame");
    for target in [
        "page.js --call 'careless(); cells'",
        "window.py --call 'g = Game(); g.careless(); g.tiles'",
        "Drawn.java --call 'new Drawn().tiles'",
    ] {
        code.audit_in(".", &format!("shuffle {target} --count 200")).exits(1).says("About half are unsolvable");
    }
    code.audit("Drawn.java --call 'new Drawn().ok(flat)'").exits(1).says("leaves out the blank's row");
    code.audit("window.py --call 'Game().ok(flat)'").exits(1).says("leaves out the blank's row");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_cause_is_named_only_if_the_boards_tell_it_and_advice_is_tried() {
    let code = Code::of("blame");
    let audit = |line: &str| code.audit_in(".", line);
    let never_says = |run: Run, words: &str| assert!(!run.stdout.contains(words), "{run:?}");
    let leak = audit("solver leak_crash.py:solve --args flat --moves blank --shortest --only-solvable --json");
    assert!(leak.exits(3).says("state is kept between calls").json()["breakdown"]["board"].is_null());
    let goal_row = "function goal_row.js --call 'winnable(flat, goal_flat, size)' --goal snail --shape 4x4,5x5,6x6";
    never_says(audit(goal_row).exits(1).says("it leaves out the row of the goal's blank"), "looks as if");
    never_says(audit("shuffle height.js --call 'deal(rows, cols)' --shape 3x4 --count 500").exits(1), "--shape 4x3");
    let odd_only = audit("shuffle odd_only.js --call 'deal(size)' --blank null --count 500 --json").exits(1).json();
    assert_eq!((&odd_only["shape"], &odd_only["shapes"][1]["unsolvable"]), (&"3x3".into(), &0.into()));
    assert_eq!(odd_only["diagnosis"].as_array().unwrap().len(), 1, "{odd_only}");
    audit("heuristic heur.py:ignores_goal --args flat,goal_flat").exits(1).says("towards other goals");
    audit("solver solvers.py:ignores_goal --args flat,goal_flat --moves blank").exits(1).says("towards other goals");
    audit("solver solvers.py:ignores_goal --args flat,goal_flat --moves blank --goal last").exits(0);
    never_says(audit("solver count_right.py:capped --args flat --shortest"), "right number of moves");
}

#[test]
fn floats_are_divided_as_python_does() {
    run("audit formula '(1 // 0.1 == 9) == (inversions % 2 == 0)' --dialect python --shape 2x3").exits(0);
    let negative = "-1 // 0.1 == -10 and 0.09 < 1 % 0.1 < 0.1 and -7.5 % 2 == 0.5 and 7.5 // -2 == -4";
    run(&format!("audit formula '({negative}) == (inversions % 2 == 0)' --dialect python --shape 2x3")).exits(0);
}

/// Each fixture is right, and needs the library at this path in its own way.
const WITH_LIBRARIES: &[(&str, &str)] = &[
    ("lib", "function Rules.java --call 'new Rules(flat, cols).filled()'"),
    ("lib", "function Rules.java --call 'new Rules(flat, cols).stepped()'"),
    ("lib", "function Rules.java --call 'new Rules(flat, cols).left()'"),
    ("lib", "shuffle Rules.java --call 'new Rules(flat, cols).dealt'"),
    ("lib.h", "function rules.c --call 'ok(flat, rows, cols)'"),
    ("lib.h", "function rules.cpp --call 'Rules(cols).ok(flat)'"),
    ("Lib.cs", "function Rules.cs --call 'new Rules(cols).Ok(flat)'"),
    ("lib", "function rules.go --call 'ok(flat, cols)'"),
    ("lib.py", "function rules.py --call 'by_table(flat, cols)'"),
    ("lib.py", "function rules.py --call 'decorated(flat, cols)'"),
    ("lib.py", "function rules.py --call 'by_default(flat, cols)'"),
    ("node_modules", "function rules.js --call 'byFlag(flat, cols)'"),
    ("node_modules", "function rules.js --call 'byTable(flat, cols)'"),
];

#[test]
#[ignore = "needs every toolchain"]
fn right_code_is_never_at_fault_once_its_library_is_taken_away() {
    for (library, line) in WITH_LIBRARIES {
        let line = format!("{line} --shape 3x2");
        let mut code = Code::of("libraries");
        // Git would not keep a folder of that name.
        fs::rename(code.folder.path().join("packages"), code.folder.path().join("node_modules")).unwrap();
        code.files = super::files_under(code.folder.path());
        code.audit_in(".", &line).exits(0);
        let library = code.folder.path().join(library);
        fs::remove_file(&library).or_else(|_| fs::remove_dir_all(&library)).unwrap();
        code.files = super::files_under(code.folder.path());
        let without = code.audit_in(".", &line);
        assert!([2, 3].contains(&without.code), "{line}: {without:?}");
    }
}
