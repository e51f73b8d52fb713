//! Files as people hold them, from `tests/corpus/files`: each gets the right verdicts, or its true cause.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{BINARY, Run, piped, run};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus/files");

/// Runs a command on a file of the corpus. Flags may follow the file's name.
fn on(command: &str, file: &str) -> Run {
    run(&format!("{command} {}/{file}", shlex::try_quote(FILES).unwrap()))
}

fn verdicts(run: Run) -> String {
    let verdict = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        format!("{}{}", if case["solvable"] == true { "+" } else { "-" }, case["shape"].as_str().unwrap())
    };
    run.exits(0).stdout.lines().map(verdict).collect::<Vec<_>>().join(" ")
}

#[test]
fn files_get_the_verdicts_of_the_boards_that_they_show() {
    let files = [
        ("bracket_cells.txt", "+3x3"),
        ("sides_above.txt", "+2x8"),
        ("other_keys.json", "+2x8"),
        ("wrapped_rows.txt --shape 2x8", "+2x8"),
        ("seed_and_level.jsonl", "+4x4 +4x4"),
        ("hash_blank.txt --blank '#'", "-3x3"),
        ("hex_rows.txt", "-4x4"),
        ("other_list.json", "+3x3"),
        ("pandas_header.csv", "+4x4"),
        ("space_blank.txt", "+3x3"),
        ("space_blank_first.txt", "+3x3"),
        ("space_blank_last.txt", "+3x3"),
        ("pipes_and_tabs.txt", "+3x3"),
        ("em_dash_rule.txt", "+3x3"),
        ("markdown_bold.txt", "+3x3"),
        ("latex.txt", "+3x3"),
        ("nested_new.cs", "+2x2 -2x2"),
        ("hyphens.txt", "+3x3"),
        ("image_names.txt --blank 9.png", "+3x3"),
        ("solution_below.txt", "+3x3"),
        ("counted.in --format counted --shape 4x4", "+4x4 -4x4"),
        ("sized.in --format sized", "-3x3"),
        ("json-ids-digits-4.json", "+3x3 -3x3 +3x3 +3x3"),
        ("json-ids-digits-5.json", "+3x3 -3x3 +3x3 +3x3 +3x3"),
        ("json-map-digits.json", "+3x3 -3x3 +3x3 +3x3"),
        ("json-row-strings.json", "+3x3 -3x3 +3x3 +3x3"),
        ("json-url.json", "+3x3 -3x3"),
        ("json-bracket-in-name.json", "+3x3"),
        ("json-numbers-in-title.json", "+3x3"),
        ("csv-slash-date.csv", "+3x3 -3x3"),
        ("csv-two-line-cell.csv", "+3x3 -3x3"),
        ("csv-url.csv", "+3x3 -3x3"),
        ("csv-cols-moves.csv", "+3x3 +3x3"),
        ("numbered-header-extra-columns.csv", "+3x3 +3x3"),
        ("id-header-one-row.csv", "+3x3"),
        ("length-first.txt", "+3x3 +3x3 +3x3"),
        ("py-board-and-length.py", "+3x3 +3x3"),
        ("ids-with-gaps.txt", "+4x4 -4x4 +4x4"),
        ("korf-table.txt", "+4x4 -4x4"),
        ("title-1of2.txt", "+3x3 -3x3"),
        ("title-equals.txt", "+3x3 -3x3 +3x3"),
        ("title-dot.txt", "+3x3 -3x3 +3x3"),
        ("markdown-link.md", "+3x3"),
        ("banner.txt", "+3x3"),
        ("log-with-move-list.txt", "+4x4 -4x4"),
        ("csharp-four-arrays.cs", "+3x3 -3x3 +3x3 -4x4"),
        ("lookup-table-after-boards.cpp", "+4x4 -4x4"),
        ("size-start-goal.txt --field 2-10", "+3x3 -3x3"),
        ("positions-of-tiles.tile --positions --format pair", "+3x3"),
    ];
    for (file, expected) in files {
        assert_eq!(verdicts(on("check --json", file)), expected, "{file}");
    }
}

#[test]
fn typed_boards_may_be_packed_or_lettered() {
    for board in ["'203 156 478'", "'2b3 156 478' --blank b", "'B _ C/A E F/D G H'"] {
        assert_eq!(verdicts(run(&format!("check --json {board}"))), "+3x3", "{board}");
    }
    assert_eq!(verdicts(run("check --json 123456789abc0def")), "+4x4");
    for text in ["123\n456\n780\n", "\x1b[31m2\x1b[0m 0 3\n1 5 6\n4 7 \x1b[1;32m8\x1b[0m\n"] {
        assert_eq!(verdicts(piped("check --json", text)), "+3x3", "{text:?}");
    }
}

#[test]
fn a_file_in_doubt_gets_its_true_cause() {
    let files = [
        ("wrapped_rows.txt", "pass --shape 2x8"),
        ("row_missing.json", "promises 4 rows x 4 columns, but this board has 3 rows"),
        ("hash_blank.txt", "--blank '#'"),
        ("bad_row.csv", "tile 8 appears twice"),
        ("counted.in --shape 4x4", "--format counted"),
        ("counted.in", "--format counted --shape 4x4"),
        ("sized.in", "--format sized"),
        ("blank_left_out.txt", "For a 4x4 board, the blank may have been left out"),
        ("blank-omitted-last.txt", "write 0 in its place"),
        ("one-tile-missing.txt", "5 is missing"),
        ("blank-999.txt", "pass --blank 999"),
        ("board.xlsx", "save the sheet as CSV"),
        ("csv-digits-excel.csv", "dropped a leading 0"),
        ("positions-of-tiles.tile", "pass --positions --format pair"),
        ("positions-of-tiles.tile --shape 3x3", "pass --positions"),
        ("php-print_r.txt --shape 3x3", "holds no board"),
        ("facts.pddl", "holds no board"),
        ("hash-numbered.txt", "starts a comment"),
        ("size-start-goal.txt", "pass --field 11-19"),
        ("side-by-side-arrow.txt", "side by side are not read"),
        ("side-by-side-boxes.txt", "side by side are not read"),
        ("side_by_side.txt", "side by side are not read"),
    ];
    for (file, cause) in files {
        on("check", file).exits(2).says(cause);
    }
    run("check '1 2 3/4 5 6/7 8 0' --blanks 2").exits(2).says("a blank is missing");
    run("check 3x3n2:2,1,3,4,5,6,7,8,9").exits(2).says("another kind of puzzle");
}

#[test]
fn every_command_that_reads_boards_takes_a_field_and_positions() {
    let text = "other,cells\n0 1 2 3,2 0 1 3\n";
    for command in ["check", "explain", "solve", "replay - --solution 3", "audit shuffle"] {
        let json = piped(&format!("{command} --field cells --positions --json"), text).exits(0).json();
        let plain = piped(&format!("{command} --json"), "1 2/0 3").exits(0).json();
        assert_eq!(json, plain, "{command}");
        piped(command, text).exits(2).says("--field cells");
    }
}

#[test]
fn what_generate_writes_as_json_is_read() {
    let text = run("generate 2x3 --count 3 --only unsolvable --seed 1 --json").exits(0).stdout;
    assert_eq!(verdicts(piped("check --json --field board", text.as_str())), "-2x3 -2x3 -2x3");
    assert_eq!(verdicts(piped("check --json --format pair --shape 2x3", text.as_str())), "-2x3 -2x3 -2x3");
    for command in ["check", "audit shuffle"] {
        assert_eq!(piped(command, text.as_str()).exits(2).says("--field board").stdout, "");
    }
}

#[test]
fn a_text_that_names_another_goal_or_blank_gets_a_question_whose_answers_work() {
    let snail = "[2, 8, 3, 1, 6, 4, 7, 0, 5]";
    for (text, as_it_says, as_usual) in [
        (format!(r#"{{"board": {snail}, "goal": "snail"}}"#), "--goal snail", "--goal last"),
        (format!("goal: spiral\ntiles: {snail}"), "--goal snail", "--goal last"),
        (format!("board,goal\n\"{snail}\",snail"), "--goal snail", "--goal last"),
        (r#"{"goal": "first", "tiles": [1, 0, 2, 3]}"#.into(), "--goal first", "--goal last"),
        ("BLANK = 8\nboard = [1, 8, 2, 3, 4, 5, 7, 6, 0]".into(), "--blank 8", "--blank 0"),
        (r#"{"tiles": [0, 1, 2, 3, 4, 5, 6, 8, 7], "blank": 8}"#.into(), "--blank 8", "--blank 0"),
    ] {
        assert_eq!(piped("check", text.as_str()).exits(2).says(as_it_says).says(as_usual).stdout, "", "{text}");
        let is_solvable =
            |flag| piped(&format!("check --json {flag}"), text.as_str()).exits(0).json()["solvable"] == true;
        assert_ne!(is_solvable(as_it_says), is_solvable(as_usual), "{text}");
    }
    for text in [r#"{"tiles": [1, 2, 0, 3], "goal": "last"}"#, r#"{"tiles": [1, 2, 0, 3], "blank": 2}"#] {
        assert_eq!(verdicts(piped("check --json", text)), "+2x2");
    }
}

#[test]
fn contests_are_answered_in_the_words_asked_for() {
    assert_eq!(on("check --format counted --shape 4x4", "counted.in").stdout, "YES\nNO\n");
    assert_eq!(on("check --format sized --words Yes,No", "sized.in").stdout, "No\n");
    on("check --words Yes,No", "sized.in").exits(2).says("needs --format");
}

#[test]
fn a_pair_goes_the_way_that_its_titles_say() {
    let solution = on("solve --format pair --json", "goal_first.txt").exits(0).says("goal first").json();
    assert_eq!(solution["tiles"], serde_json::json!([6, 8, 2, 1, 8]));
}

#[test]
fn a_goal_declares_its_labels() {
    let goal = "--goal 'cat dog/owl _'";
    run(&format!("solve 'cat dog/_ owl' {goal}")).exits(0).says("tiles: owl");
    run(&format!("check 'cat fox/_ owl' {goal}")).exits(2).says("the goal has no such label");
    assert!(!run(&format!("check 'dog cat/owl _' {goal}")).says("unsolvable").stdout.contains("another goal"));
    run("explain '1 2 3/4 6 0' --goal '1 2 3/6 4 0'").says("the one that comes later in the goal");
    let from_zero = "check '1 0 2/3 4 5/6 7 _' --goal '0 1 2/3 4 5/6 7 _'";
    run(from_zero).exits(2).says("if 0 is a tile, pass --blank _");
    run(&format!("{from_zero} --blank _")).says("unsolvable");
}

#[test]
fn a_shuffle_audit_reads_every_file_as_check_does() {
    let mut compared = 0;
    for entry in fs::read_dir(FILES).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        let (check, audit) = (on("check --json", &file), on("audit shuffle --json", &file));
        if audit.stderr.contains("is a program, not a list of deals") {
            assert!(audit.code == 2 && !file.ends_with(".txt"), "{file}: {audit:?}");
            continue;
        }
        // One game deals one shape.
        if check.code != 0 || check.stdout.contains("3x3") && check.stdout.contains("4x4") {
            assert!(audit.code == 2 || audit.json()["malformed"] != 0, "{file}: {audit:?}");
            continue;
        }
        let report = audit.json();
        let counts = [check.stdout.lines().count(), check.stdout.matches("false").count(), 0];
        assert_eq!(["deals", "unsolvable", "malformed"].map(|key| report[key].clone()), counts, "{file}");
        for note in check.stderr.lines().filter(|note| !note.contains("--format pair")) {
            assert!(audit.stderr.contains(note), "{file}: no {note:?} in {audit:?}");
        }
        compared += 1;
    }
    assert!(compared > 15, "only {compared} files were read");
    assert_eq!(on("audit shuffle --json", "all_malformed.txt").exits(1).json()["malformed"], 3);
}

#[test]
fn a_closed_pipe_never_hides_a_finding() {
    for arguments in [&["audit", "formula", "1", "--shape", "2x2"][..], &["replay", "1 2/0 3", "--solution", "1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY).args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]), "{arguments:?}");
    }
}
