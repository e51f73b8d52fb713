//! A default audit of a naive function, against what that function alone needs for the same boards on two cores.
//!
//! The baseline is strict: its two processes are warm and hold their boards ready, so only the calls are timed.
//! The next row adds what no audit can avoid: starting the interpreter on each core.

use std::{
    cell::RefCell,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use slidecheck::{Board, audit::Plan, is_solvable, testing::assert_agrees};

use crate::compare;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("boards.json");
    fs::write(&boards, serde_json::to_vec(&grids_of_a_default_audit()).unwrap()).unwrap();
    for (interpreter, flag, file, name) in
        [("python3", "-c", "naive.py", "is_solvable"), ("node", "-e", "naive.cjs", "isSolvable")]
    {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/functions").join(file);
        let mut halves = ["0", "1"].map(|half| {
            let mut command = Command::new(interpreter);
            command.arg(&script).arg(&boards).arg(half).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
        });
        call_on_every_board(&mut halves);
        let halves = RefCell::new(halves);
        let start_and_call = || {
            let started = [(); 2].map(|()| Command::new(interpreter).args([flag, "0"]).spawn().unwrap());
            assert!(started.map(|mut process| process.wait().unwrap().success()) == [true; 2]);
            call_on_every_board(&mut *halves.borrow_mut())
        };
        let mut audit = Command::new(env!("CARGO_BIN_EXE_slidecheck"));
        audit.args(["audit", "function", &format!("{}:{name}", script.display())]).stdout(Stdio::null());
        compare(
            7,
            &mut [
                (&format!("{file}, the calls alone"), &mut || call_on_every_board(&mut *halves.borrow_mut())),
                (&format!("{file}, after starting {interpreter}"), &mut { start_and_call }),
                (&format!("audit function {file}"), &mut || {
                    assert!(audit.status().unwrap().success());
                    "agrees".into()
                }),
            ],
        );
        for mut half in halves.into_inner() {
            assert!(half.wait().unwrap().success());
        }
    }
    in_a_large_project();
}

/// What the scratch copy costs: the same short audit of a file on its own, and among 2 GiB in 20,000 files.
fn in_a_large_project() {
    let [alone, large] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let bytes = vec![1; 50 << 20];
    for index in 0..20_000 {
        let (folder, size) = match index {
            ..40 => ("assets".into(), bytes.len()),
            _ => (format!("{}/{}", if index % 2 == 0 { "src" } else { "node_modules" }, index % 200), 8_000),
        };
        fs::create_dir_all(large.path().join(&folder)).unwrap();
        fs::write(large.path().join(folder).join(index.to_string()), &bytes[..size]).unwrap();
    }
    let audit_in = |folder: &Path| {
        fs::write(folder.join("naive.py"), include_str!("../functions/naive.py")).unwrap();
        let mut audit = Command::new(env!("CARGO_BIN_EXE_slidecheck"));
        audit.args(["audit", "function", "naive.py:is_solvable", "--shape", "2x3"]).current_dir(folder);
        assert!(audit.stdout(Stdio::null()).status().unwrap().success());
        "agrees".into()
    };
    compare(
        7,
        &mut [
            ("audit of 2x3, the file alone", &mut || audit_in(alone.path())),
            ("audit of 2x3, in a project of 2 GiB", &mut || audit_in(large.path())),
        ],
    );
}

fn grids_of_a_default_audit() -> Vec<Vec<Vec<u32>>> {
    let mut grids = Vec::new();
    assert_agrees(&Plan::default(), |board| {
        grids.push(board.tiles().chunks(board.shape().sides()[1]).map(Vec::from).collect());
        is_solvable(board, &Board::solved(board.shape()))
    });
    grids
}

fn call_on_every_board(halves: &mut [Child]) -> String {
    halves.iter_mut().for_each(|half| writeln!(half.stdin.as_mut().unwrap()).unwrap());
    let reply = |half: &mut Child| BufReader::new(half.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    format!("{} solvable", halves.iter_mut().map(|half| reply(half).parse::<usize>().unwrap()).sum::<usize>())
}
