//! What may differ from one system to the next. `.ci/windows` and `.ci/aarch64` run these too.

use crate::{Run, piped, run};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn audit(line: &str) -> Run {
    run(&format!("audit {}", line.replace("CODE", "tests/code/systems")))
}

/// The files are those that the release printed.
#[test]
fn every_released_seed_gives_its_released_file() {
    let files = include_str!("../corpus/seeds.txt");
    let files: Vec<_> = files.split("$ slidecheck ").skip(1).map(|file| file.split_once('\n').unwrap()).collect();
    assert_eq!(files.len(), 14);
    for (line, file) in files {
        assert_eq!(run(line).exits(0).stdout, file, "{line}");
    }
}

#[test]
fn a_released_certificate_is_accepted() {
    piped("replay --certificate -", include_str!("../corpus/certificate.json")).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn python_is_audited() {
    audit("function CODE/game.py:can_win --args flat,cols --shape 2x3,3x2,6x6").exits(0);
    audit("function CODE/game.py --call 'can_win(flat, 3)' --shape 2x3,3x2").exits(1).says("1 2/3 0/5 4");
    audit("function CODE/game.py --call '1 / flat[0] and can_win(flat, cols)' --shape 2x3")
        .exits(3)
        .says("ZeroDivisionError");
    audit("shuffle CODE/game.py --call 'deal(size)' --count 200 --allow-bias").exits(0);
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_audited() {
    audit("function CODE/game.js:canWin --args flat,cols --shape 2x3,3x2,6x6").exits(0);
    audit("function CODE/game.js --call 'canWin(flat, 3)' --shape 2x3,3x2").exits(1).says("1 2/3 0/5 4");
    audit("function CODE/game.js --call 'while (flat); true' --shape 2x2 --timeout 1").exits(3).says("no answer in 1s");
}

/// Read as text on Windows, the tile 26 ends the input.
#[test]
#[ignore = "needs a C compiler"]
fn c_gets_every_tile() {
    audit("function CODE/game.c:can_win --args flat,rows,cols --shape 2x3,6x6").exits(0);
}

/// `exit` writes out half a reply on every system, and on Windows `_exit` does too.
#[test]
#[ignore = "needs a C compiler"]
fn half_a_reply_does_not_hide_why_the_process_ended() {
    audit("function CODE/game.c:two_wide --shape 2x3").exits(2).says("takes rows of 2 tiles");
    audit("function CODE/game.c:leaves --args flat --shape 2x2").exits(3).says("the call ended its process");
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_timed_out_only_once_it_has_stopped_reading() {
    audit(&format!("program --shape 2x2 --timeout 3 -- {PYTHON} CODE/slow_reader.py 24")).exits(0);
    audit(&format!("program --shape 2x2 --timeout 3 -- {PYTHON} CODE/slow_reader.py 2"))
        .exits(3)
        .says("neither read nor answered");
}
