//! Python, JavaScript and TypeScript, as they stand in real projects.

use std::{os::unix::fs::symlink, path::PathBuf};

use assert_cmd::Command;

use super::{Code, finished};
use crate::{BINARY, folder, run};

#[test]
#[ignore = "needs python3"]
fn python_is_imported_as_python_would() {
    let code = Code::of("python");
    code.audit("pkg/rel.py:solvable").exits(0).says("Called: solvable(grid)");
    code.audit_in("pkg", "function rel.py --call 'ok(grid)' --shape 3x2").exits(0);
    code.audit_in("shadow", "function puzzle.py:ok --shape 3x2").exits(0);
    code.audit_in("game", "function game.py:can_win --shape 3x2").exits(0);
    let stray = code.folder.path().join("__init__.py");
    std::fs::write(&stray, "").unwrap();
    code.audit("game/game.py:can_win").exits(0);
    std::fs::remove_file(stray).unwrap();
    let (_links, links) = folder(&[]);
    symlink(code.folder.path().join("pkg/rel.py"), format!("{links}/link.py")).unwrap();
    code.audit(&format!("{links}/link.py:solvable")).exits(0);
}

#[test]
#[ignore = "needs python3"]
fn python_that_works_at_its_top_level_is_audited_with_a_note() {
    let code = Code::of("python");
    code.audit("inp.py:ok").exits(0).says("Skipped line 4 of inp.py, since it needs standard input");
    code.audit("script_no_guard.py:can_finish --args flat --shape 2x3").exits(0).says("Skipped line 9");
    code.audit("endless.py:ok --timeout 1").exits(0).says("Skipped line 3 of endless.py, since it was still running");
    code.audit("window.py --call 'Game(flat, cols).can_win()'")
        .exits(0)
        .says("Stood in for tkinter")
        .says("Stood in for not_installed, which is not installed")
        .says("Skipped line 2 of settings.py");
    code.audit("window.py --call 'board = flat; SIDE = cols; on_global()'").exits(0);
}

#[test]
#[ignore = "needs python3 and node"]
fn no_answer_rests_on_a_stand_in() {
    let python = Code::of("python");
    python.audit("window.py --call 'Game(flat).asks_the_window()'").exits(2).says("it needs tkinter");
    python.audit("window.py:leans_on_a_library").exits(2).says("it needs not_installed");
    Code::of("javascript").audit("hidden.js --call 'board = flat; needsWidth()'").exits(2).says("needs line 3");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_refusal_cannot_be_swallowed() {
    let python = Code::of("python");
    let refused = python.audit("game/game.py --call 'forgiving(can_win(grid) and grid)'");
    assert!(!refused.exits(2).says("it needs not_installed").stderr.contains("--call 'can_win"));
    python.audit_in(".", "shuffle game/game.py --call 'in_a_thread(flat)'").exits(2).says("it needs not_installed");
    let game = "const rules = require('not-installed');
        function forgiving(grid) { try { return rules.canWin(grid); } catch { return false; } }";
    let (_folder, path) = folder(&[("game.js", game)]);
    run(&format!("audit function {path}/game.js:forgiving")).exits(2).says("it needs `not-installed`");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_bare_name_gets_a_call_that_fits() {
    let python = Code::of("python");
    for (file, name, call) in [
        ("needs_ctor_arg.py", "Task.can_finish", "Task(flat).can_finish(flat)"),
        ("takes_object.py", "can_finish", "can_finish(Tray(grid))"),
    ] {
        python.audit_as_fitted(file, name, call, "--shape 2x3").exits(0);
    }
    python.audit("many_names.py:can_finish").exits(2).says("`Tray.can_finish`").says("'Tray().can_finish(flat)'");
    let javascript = Code::of("javascript");
    javascript
        .audit_as_fitted("board_in_ctor.js", "Tray.canFinish", "new Tray(flat).canFinish()", "--shape 2x3")
        .exits(0);
}

#[test]
#[ignore = "needs python3 with NumPy"]
fn numpy_needs_only_a_call() {
    // What is on the PATH may be a shim, which needs the rest of the PATH.
    let with_numpy = |python| Command::new(python).args(["-c", "import numpy, sys; print(sys.executable)"]).ok().ok();
    let found = which::which_all("python3").unwrap().find_map(with_numpy).expect("some python3 has NumPy");
    let python = PathBuf::from(String::from_utf8(found.stdout).unwrap().trim());
    let code = Code::of("python").with("PATH", python.parent().unwrap());
    code.audit_as_fitted("takes_numpy.py", "can_finish", "can_finish(np.array(flat))", "--shape 2x3").exits(0);
}

#[test]
#[ignore = "needs python3"]
fn an_object_built_with_its_defaults_is_not_diagnosed() {
    let code = Code::of("python");
    let target = "default_size.py:Tray.can_finish --args flat --shape 4x4";
    code.audit(target).says("`Tray()` was built with its defaults").says("--call 'Tray(size).can_finish(flat)'");
    let report = code.audit(&format!("{target} --json")).json();
    assert!(report["diagnosis"].is_null() && report["called"] == "Tray().can_finish(flat)", "{report}");
    code.audit("default_size.py --call 'Tray(size).can_finish(flat)' --shape 4x4,5x5").exits(0);
}

#[test]
#[ignore = "needs python3"]
fn the_one_board_of_a_batch_that_hangs_or_kills_is_found() {
    let code = Code::of("python");
    for (name, cause) in [("hangs", "gave no answer"), ("dies", "ended its process")] {
        let report = code.audit(&format!("misbehaves.py:{name} --shape 2x3 --timeout 1 --json")).exits(3).says(cause);
        assert_eq!(report.json()["breakdown"]["board"], "5 4 3/2 1 0");
    }
    code.audit("misbehaves.py:keeps_a_width --shape 2x2,2x3").exits(1).says("state is kept");
}

#[test]
#[ignore = "needs python3"]
fn the_line_that_shows_a_finding_again_runs() {
    let (_folder, path) = folder(&[("-f.py", "def f(tiles): return True")]);
    let audit = |words: &[String]| finished(Command::new(BINARY).args(words).current_dir(&path));
    let words =
        ["audit", "function", "--json", "--shape", "2x2", "--blank", "-1", "--call", "--f(flat)", "--", "-f.py"];
    let again = audit(&words.map(String::from)).exits(1).json()["reproduce"].as_str().and_then(shlex::split).unwrap();
    audit(&again[1..]).exits(1).says("Called: --f(flat)");
}

#[test]
#[ignore = "needs node"]
fn javascript_is_loaded_as_node_or_a_browser_would() {
    let code = Code::of("javascript");
    code.audit("dom.js:ok").exits(0).says("Stood in for `document`");
    code.audit("stdin.js:ok").exits(0).says("Skipped line 6 of stdin.js, since it needs standard input");
    for target in ["dyn.js:a", "field.js:Rules.canWin", "field.js:unnamed"] {
        code.audit(target).exits(0);
    }
    code.audit("hidden.js --call 'board = flat; cols = grid[0].length; solvable()'")
        .exits(0)
        .says("Ran the function at line 1 of hidden.js");
    let own_names = code.audit("hidden.js --call 'flat.some((board) => ({ cols: board }).cols)' --json").json();
    assert!(!own_names["notes"].to_string().contains("Ran the function"), "{own_names}");
    code.audit("dom.js --call 'ok(grid'").exits(2).says("the call does not load");
    code.audit("dom.js --call 'okay(grid)'").exits(2).says("okay is not defined");
}

#[test]
#[ignore = "needs node and esbuild"]
fn typescript_and_jsx_are_loaded_as_a_bundler_would() {
    let code = Code::of("javascript");
    for file in ["typed.ts", "component.js"] {
        code.audit(&format!("{file}:canFinish --args flat --shape 2x3")).exits(0);
    }
    code.audit("app/src/ui/Board.tsx --call 'setWidth(cols); canWin(flat as number[])'").exits(0).says("`react`");
    code.audit("app/src/ui/Board.tsx:fails").exits(3).says("at line 16 of Board.tsx");
    code.audit("app/src/aliased.js --call '(rules.inversions(flat) + (flat.indexOf(0) >> 1)) % 2 === 0'")
        .exits(0)
        .says("Took `@Lib` to mean app/src/lib/index.ts")
        .says("Stood in for `ui`");
    let (_folder, path) = folder(&[("broken.ts", "function f(: number) {}")]);
    run(&format!("audit function {path}/broken.ts:f")).exits(2).says("broken.ts does not compile");
}

#[test]
#[ignore = "needs python3 and a C compiler"]
fn right_contest_solutions_agree() {
    let code = Code::of("contests");
    let (_built, built) = folder(&[]);
    for (compiler, source) in [("cc", "poj_odd.c"), ("c++", "counted.cpp")] {
        let program = format!("{built}/{source}.out");
        Command::new(compiler).args(["-O1", source, "-o", &program]).current_dir(&code.folder).assert().success();
    }
    for line in [
        "--format commedia --shape 2x2x2,3x3x3 -- python3 commedia_lines.py".into(),
        format!("--format poj2893 -- {built}/poj_odd.c.out"),
        format!("--format counted --shape 4x4 --words Yes,No -- {built}/counted.cpp.out"),
    ] {
        code.audit_in(".", &format!("program {line}")).exits(0);
    }
}

#[test]
#[ignore = "needs ruby"]
fn the_driver_in_the_manual_works() {
    let manual = include_str!("../../../docs/calling.md");
    let (driver, _) = manual.split_once("```ruby\n").unwrap().1.split_once("```").unwrap();
    let game = "def solvable?(grid)
      puts 'false'
      tiles = grid.flatten - [0]
      (tiles.combination(2).count { |a, b| a > b } + grid.size - 1 - grid.index { |row| row.include?(0) }).even?
    end";
    let (_folder, path) = folder(&[("driver.rb", driver), ("game.rb", game)]);
    run(&format!("audit program --shape 3x2 -- ruby {path}/driver.rb")).exits(0);
    run(&format!("audit program --shape 2x3 -- ruby {path}/driver.rb")).exits(1);
}
