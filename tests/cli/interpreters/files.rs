//! Code reads its files as usual, and changes none. [`Code`] checks its folder byte for byte when it is dropped.

use std::{fs, os::unix::fs::symlink, path::Path};

use assert_cmd::Command;

use super::{Code, files_under};
use crate::{BINARY, finished, folder};

#[test]
#[ignore = "needs every toolchain"]
fn code_that_writes_renames_and_deletes_changes_nothing_in_any_language() {
    let (temporary, _) = folder(&[("save.txt", "the user's")]);
    let before = files_under(temporary.path());
    let code = Code::of("writing").with("TMPDIR", temporary.path());
    for file in ["game.py", "game.js", "typed.ts", "Game.java", "Game.cs", "game.c", "game.cpp", "game.go"] {
        // Each is right only if it has read its data, and sees what it has renamed.
        code.audit(&format!("{file}:play --args flat --shape 2x2")).exits(0);
    }
    let after = files_under(temporary.path());
    assert_eq!(after[Path::new("save.txt")], before[Path::new("save.txt")]);
    assert!(after.keys().all(|path| !path.to_string_lossy().starts_with("slidecheck")), "{:?}", after.keys());
}

#[test]
#[ignore = "needs python3, node and a C++ compiler"]
fn saves_and_scores_survive_and_data_is_read() {
    let code = Code::of("files").with("PYTHONPATH", "pp");
    code.audit_in(".", "shuffle save_on_shuffle.py --call 'g = Game(); g.shuffle(); g.tiles' --count 200").exits(0);
    code.audit("skipped_load.py:Game.solvable --args flat --shape 2x3").exits(0);
    for file in ["log.js", "esm_open.mjs", "autosave.py", "pp/rules.py", "launch.py"] {
        code.audit(&format!("{file}:isSolvable --args flat --shape 2x3")).exits(0);
    }
    for file in ["h.cpp", "h.py"] {
        code.audit_in(".", &format!("heuristic {file}:h --args flat")).exits(1).says("Overestimates");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3, node, a C compiler and Landlock"]
fn a_write_by_an_absolute_path_is_refused_and_is_not_the_codes_fault() {
    let code = Code::of("writing");
    let path = code.folder.path().join("save.txt").display().to_string();
    for (file, function) in [("py", "save_to"), ("py", "try_to_save"), ("js", "save_to"), ("js", "try_to_save")] {
        let report = code.audit(&format!(r#"game.{file} --call '{function}("{path}", flat)' --shape 2x2 --json"#));
        assert!(report.exits(3).json()["unconfirmed"].as_str().unwrap().contains("refuses writes"));
    }
    let source = format!("#include <stdio.h>\nint ok(int *t) {{ return fopen(\"{path}\", \"w\") ? 1 : t[0] == 1; }}");
    let (_folder, other) = folder(&[("game.c", &source)]);
    code.audit(&format!("{other}/game.c:ok --args flat --shape 2x2")).exits(3).says("refuses writes");
}

#[test]
#[ignore = "needs python3"]
fn links_large_files_and_the_home_folder_are_read_and_never_written() {
    let game = "import os
def ok(t):
    assert open('link.txt').read() == open('../common/rules.txt').read() == 'even'
    assert open(os.path.expanduser('~/.gamerc')).read() in ('mine', 'changed') and os.path.getsize('film.bin') == 1 << 31
    open(os.path.expanduser('~/.gamerc'), 'w').write('changed')
    open('link.txt', 'w').write('even')
    assert os.path.realpath('film.bin') == REAL + '/game/film.bin' != os.path.abspath('film.bin')
    return (sum(0 < b < a for i, a in enumerate(t) for b in t[i:]) + 1 - t.index(0) // 2) % 2 == 0
def fails(t): raise KeyError(__file__)
REAL = os.environ['REAL']";
    let (root, path) = folder(&[]);
    for (name, text) in
        [("game/game.py", game), ("game/even.txt", "even"), ("common/rules.txt", "even"), (".gamerc", "mine")]
    {
        fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
        fs::write(root.path().join(name), text).unwrap();
    }
    symlink(format!("{path}/game/even.txt"), format!("{path}/game/link.txt")).unwrap();
    fs::File::create(format!("{path}/game/film.bin")).unwrap().set_len(1 << 31).unwrap();
    // A shim of a version manager would not find its own files in this home folder.
    let python = finished(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
    let audit = |name: &str| {
        let mut command = Command::new(BINARY);
        command.env("HOME", &path).env("REAL", &path).env("PATH", Path::new(python.trim()).parent().unwrap());
        finished(command.current_dir(format!("{path}/game")).args([
            "audit",
            "function",
            name,
            "--args=flat",
            "--shape=2x2",
        ]))
    };
    audit("game.py:ok").exits(0);
    assert_eq!(fs::read_to_string(format!("{path}/.gamerc")).unwrap(), "mine");
    let failed = audit("game.py:fails").exits(3).says(&format!("KeyError: '{path}/game/game.py'"));
    assert!(!failed.stdout.contains("slidecheck-"), "{failed:?}");
}

#[test]
#[ignore = "needs python3"]
fn an_interruption_leaves_no_scratch_folder() {
    let game = "import os, time\ndef ok(t):\n    os.kill(int(os.environ['SLIDECHECK_AUDIT'].split('.')[0]), 2)\n    time.sleep(600)";
    let ((_project, project), (temporary, _)) = (folder(&[("game.py", game)]), folder(&[]));
    let mut command = Command::new(BINARY);
    command.env("TMPDIR", temporary.path()).args(["audit", "function", &format!("{project}/game.py:ok")]);
    finished(&mut command).exits(3).says("it was interrupted");
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs python3"]
fn a_crowded_folder_is_thinned_and_no_crash_is_blamed_on_the_code_for_that() {
    let (root, path) =
        folder(&[("game.py", "def ok(t): return open('rules.txt') and open('1999.png')"), ("rules.txt", "")]);
    (0..2_000).for_each(|number| fs::write(root.path().join(format!("{number:04}.png")), "").unwrap());
    finished(Command::new(BINARY).current_dir(path).args(["audit", "function", "game.py:ok", "--shape=2x2"]))
        .exits(3)
        .says("Unconfirmed")
        .says("No such file or directory: '1999.png'");
}
