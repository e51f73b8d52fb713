//! `grade`. Most of these students hand in shell scripts, so that only the manual's own rubrics need a toolchain.

use std::{env, fs, path::Path, process};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{BINARY, Run, finished, grading::STUDENT};

/// On a line of two cells, the only tile is slid unless it is at home.
const RIGHT: &str = "while read -r board; do case $board in '[[1,0]]') echo;; *) echo 1;; esac; done";
const RUBRIC: &str =
    "[[task]]\nname = 'Solver'\npoints = 3\npartial = true\naudit = 'solver --shape 1x2 --timeout 2 -- sh solve.sh'\n";

struct Class(TempDir);

impl Class {
    fn of(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| class.write(name, text));
        class
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a shell's line in the class's folder.
    fn run(&self, line: &str) -> Run {
        let (ours, theirs) = (Path::new(BINARY).parent().unwrap(), env::var_os("PATH").unwrap());
        let search = env::join_paths([ours.into()].into_iter().chain(env::split_paths(&theirs))).unwrap();
        finished(Command::new("sh").args(["-c", line]).env("PATH", search).env("LC_ALL", "C").current_dir(&self.0))
    }

    /// Each submission's tasks, as their verdicts and scores.
    fn marks(&self, line: &str) -> Value {
        let grades = self.run(&format!("{line} --json")).exits(0).stdout;
        let marks = |grade: Value| {
            let tasks = grade["tasks"]
                .as_array()
                .unwrap()
                .iter()
                .map(|task| format!("{} {}", task["verdict"].as_str().unwrap(), task["score"]));
            (
                grade["submission"].as_str().unwrap().trim_start_matches("class/").to_owned(),
                tasks.collect::<Vec<_>>().join(", "),
            )
        };
        grades.lines().map(|line| marks(serde_json::from_str(line).unwrap())).collect()
    }
}

fn from_the_manual(language: &str, words: &str) -> &'static str {
    let blocks = include_str!("../../docs/grading.md").split("```").filter_map(|block| block.strip_prefix(language));
    blocks.map(str::trim_start).find(|block| block.contains(words)).unwrap()
}

#[test]
fn a_students_failure_costs_only_its_task_and_a_doubt_costs_nothing() {
    let class = Class::of(&[
        ("rubric.toml", RUBRIC),
        ("class/deep/hw 1/src/Solve.sh", RIGHT),
        ("class/deep/__MACOSX/solve.sh", "exit 1"),
        ("class/drafts/solve.sh", RIGHT),
        ("class/drafts/old/solve.sh", "exit 1"),
        ("class/half/solve.sh", "echo"),
        ("class/hangs/solve.sh", "sleep 99"),
        ("class/crashes/solve.sh", "echo; echo spoilt > data; exit 1"),
        ("class/lacks/solve.sh", "a-tool-of-the-teachers"),
        ("class/misnamed/solve-1.sh", RIGHT),
        ("class/nothing/notes.txt", RIGHT),
        ("class/stub/solve.sh", "echo"),
        ("class/stub/solve (1).sh", RIGHT),
        ("class/twice/a/solve.sh", RIGHT),
        ("class/twice/b/c/solve.sh", RIGHT),
        ("class/zipped/hw.zip", ""),
    ]);
    let expected = json!({
        "crashes": "incomplete 0.0", "deep": "agrees 3.0", "drafts": "agrees 3.0", "half": "wrong 1.5",
        "hangs": "incomplete 0.0", "lacks": "review null", "misnamed": "review null", "twice": "review null",
        "zipped": "review null", "nothing": "missing 0.0", "stub": "review null",
    });
    assert_eq!(class.marks("slidecheck grade rubric.toml class/*"), expected);
    assert!(!class.0.path().join("class/crashes/data").exists() && !class.0.path().join("data").exists());
    class.write("rubric.toml", &RUBRIC.replace("partial = true", ""));
    assert_eq!(class.marks("slidecheck grade rubric.toml class/half"), json!({ "half": "wrong 0.0" }));
}

#[test]
fn a_command_runs_where_the_students_file_is_and_its_own_faults_are_not_the_students() {
    let class =
        Class::of(&[("class/a/hw/it's $mine.sh", RIGHT), ("class/b/hw/solve.sh", RIGHT), ("class/b/notes/.keep", "")]);
    for (command, student, mark) in [
        ("sh -c \"cp {} built.sh; sh built.sh\"", "a", "agrees 3.0"),
        ("sh -c \"cat solve.sh > built && sh built\"", "b", "agrees 3.0"),
        ("sh -c \"sh solve*\"", "b", "agrees 3.0"),
        ("sh teacher.sh solve.sh", "b", "review null"),
        ("sh --no-such-flag solve.sh", "b", "review null"),
    ] {
        class.write("rubric.toml", &RUBRIC.replace("sh solve.sh", command));
        assert_eq!(class.marks(&format!("slidecheck grade rubric.toml class/{student}"))[student], mark, "{command}");
    }
    class.run("slidecheck grade rubric.toml class/*").exits(0).says("no submission passed `Solver`");
}

#[test]
fn a_heuristic_has_the_share_that_was_right_unless_it_says_nothing() {
    let rubric = RUBRIC.replace("solver --shape 1x2", "heuristic --shape 1x4");
    let class = Class::of(&[
        ("rubric.toml", &rubric),
        ("class/constant/solve.sh", "sed 's/.*/1/'"),
        ("class/over/solve.sh", "sed 's/.*0]]/0/; s/.*\\[0.*/9/; s/.*].*/1/'"),
    ]);
    assert_eq!(
        class.marks("slidecheck grade rubric.toml class/*"),
        json!({ "constant": "wrong 0.0", "over": "wrong 2.25" })
    );
}

#[test]
fn a_task_that_passes_its_time_limit_leaves_nothing_running() {
    let rubric = RUBRIC.replace("--timeout 2", "--timeout 99").replace("partial = true", "time_limit = 2");
    let class = Class::of(&[("rubric.toml", &rubric), ("tmp/kept", "")]);
    class.write("class/slow/solve.sh", &format!("echo $$ > '{}/pid'; exec sleep 99", class.0.path().display()));
    assert_eq!(
        class.marks("TMPDIR=$PWD/tmp slidecheck grade rubric.toml class/slow"),
        json!({ "slow": "review null" })
    );
    assert_eq!(fs::read_dir(class.0.path().join("tmp")).unwrap().count(), 1);
    // A process that has been killed, and that nobody has waited for yet, has no command line.
    let command = fs::read(format!("/proc/{}/cmdline", class.read("pid").trim())).unwrap_or_default();
    assert_eq!(command, b"");
}

#[test]
fn names_stay_text_in_every_file() {
    let rubric = RUBRIC.replace("solve.sh", "{}").replace("Solver", "@<b>");
    let class = Class::of(&[("rubric.toml", &rubric)]);
    for name in ["-x.sh", "007", "=1+1.sh", "Ann \"Jo\", Lee.sh", "Zoë.sh"] {
        class.write(&format!("class/{name}"), RIGHT);
    }
    class
        .run("slidecheck grade rubric.toml class/* --csv out/grades.csv --reports out")
        .exits(0)
        .says("=1+1.sh: 3 of 3");
    let rows =
        ["'-x.sh", "'007", "'=1+1.sh", "Ann \"\"Jo\"\", Lee.sh", "Zoë.sh"].map(|name| format!("\"{name}\",3,3,3,0\n"));
    let header = "\u{feff}\"submission\",\"'@<b>\",\"score\",\"max_score\",\"to_review\"\n";
    assert_eq!(class.read("out/grades.csv"), format!("{header}{}", rows.concat()));
    assert!(class.read("out/=1+1.sh.txt").starts_with("=1+1.sh: 3 of 3\n\n== @<b>: 3 of 3 ==\n\nRight on 2 boards"));
}

#[test]
fn only_its_own_unedited_files_are_replaced() {
    let class = Class::of(&[("rubric.toml", RUBRIC), ("class/a/solve.sh", RIGHT), ("class/b/solve.sh", RIGHT)]);
    let line = "slidecheck grade rubric.toml class/a --csv grades.csv --reports reports --gradescope results.json";
    class.run(line).exits(0);
    class.run(line).exits(0);
    for name in ["grades.csv", "reports/a.txt", "results.json"] {
        let edited = class.read(name).replace('3', "2");
        class.write(name, &edited);
        assert_eq!(class.run(line).exits(2).says("pass --force").stdout, "");
        assert_eq!(class.read(name), edited);
        class.run(&format!("{line} --force")).exits(0);
        assert_ne!(class.read(name), edited);
    }
    for (flags, message) in [
        ("class/* --gradescope new.json", "exactly one submission"),
        ("class/a class/a/ --reports new", "would be written twice"),
        ("class/a --csv reports --force", "is a folder"),
        ("class/a --csv rubric.toml/grades.csv", "cannot write"),
        ("class/a class/c", "no file or folder named `class/c`"),
    ] {
        assert_eq!(class.run(&format!("slidecheck grade rubric.toml {flags}")).exits(2).says(message).stdout, "");
    }
}

#[test]
fn a_bad_rubric_is_refused_with_its_line_before_anything_runs() {
    let class = Class::of(&[("class/a/solve.sh", RIGHT), ("goal.txt", "1 2/3 0")]);
    let second = RUBRIC.replace("Solver", "Second");
    let audit = "solver --shape 1x2 --timeout 2 -- sh solve.sh";
    for (good, bad, line, message) in [
        ("'Second'", "“Second”", 7, "string values must be quoted"),
        ("Second", "Solver", 7, "a name of its own"),
        ("points = 3\n", "", 6, "missing field `points`"),
        ("3", "-3", 8, "from 0 to a million"),
        ("3", "nan", 8, "from 0 to a million"),
        ("partial", "partail", 9, "unknown field `partail`"),
        ("partial = true", "time_limit = 0", 9, "seconds above 0"),
        (audit, "shuffle game.py:deal", 9, "judged as a whole"),
        ("--timeout", "--timeuot", 10, "a similar argument exists"),
        ("1x2", "100x100", 10, "100x100 has more"),
        ("--shape 1x2", "--goal goal.txt", 10, "absolute path"),
        ("sh solve", "sh \"solve", 10, "not closed"),
        (audit, "", 10, "the words of an audit"),
        (audit, ".", 10, "unrecognized subcommand"),
        (audit, "formula 1", 10, "no part of a submission"),
        (audit, "solver search.py", 10, "say what to call"),
        (audit, "solver search.py:", 10, "say what to call"),
        (audit, "solver search.rb:solve", 10, "cannot be called"),
        (audit, "solver /search.py:solve", 10, "names no file of the submission"),
        (audit, "heuristic search.py:h --min-strength 50", 10, "from 0 to 1"),
    ] {
        class.write("rubric.toml", &format!("{RUBRIC}{}", second.replace(good, bad)));
        let run = class.run("slidecheck grade rubric.toml class/a --csv grades.csv").exits(2);
        assert_eq!(run.says(message).says(&format!("rubric.toml:{line}:")).stdout, "");
    }
    class.write("rubric.toml", "");
    class.run("slidecheck grade rubric.toml class/a").exits(2).says("no [[task]]");
    class.write("rubric.toml", &format!("\u{feff}{}", RUBRIC.replace('\n', "\r\n")));
    class.run("slidecheck grade rubric.toml class/a").exits(0).says("a: 3 of 3");
    assert!(!class.0.path().join("grades.csv").exists());
}

/// The student's A*, called as the manual's rubric calls it.
fn search_py() -> String {
    let grid = "[flat[:3], flat[3:6], flat[6:]]";
    format!(
        "{STUDENT}\non_a_grid = solve\ndef solve(flat): return on_a_grid({grid})\ndef manhattan(flat): return heuristic({grid})\n"
    )
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_python_rubric_grades_a_class() {
    let marks_when_queued = search_py().replace("if board in seen:", "if False:").replace(
        "                heapq.heappush",
        "                if tuple(after) in seen: continue\n                seen.add(tuple(after))\n                heapq.heappush",
    );
    let class = Class::of(&[
        ("rubric.toml", from_the_manual("toml", "search.py")),
        ("submissions/sound/search.py", &format!("from starter import *\n{}", search_py().replace("import heapq", ""))),
        ("course/starter.py", "import heapq"),
        ("submissions/slips/search.py", &format!("{marks_when_queued}def manhattan(flat): return 0")),
        ("submissions/syntax/search.py", "def solve(:"),
        (
            "submissions/library/search.py",
            "import absent\ndef solve(flat): return absent.solve(flat)\ndef manhattan(flat):\n import lazy",
        ),
    ]);
    class
        .run(&format!("export PYTHONPATH=course\n{}", from_the_manual("sh", "--csv")))
        .exits(0)
        .says("left for review in 1 submission");
    let table = class.read("grades.csv");
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(
        [rows[0], rows[2], rows[3]],
        ["\"library\",\"review\",\"review\",0,30,30", "\"sound\",10,20,30,30,0", "\"syntax\",0,0,0,30,0"]
    );
    assert!(rows[1].starts_with("\"slips\",0,1"), "{table}");
    let report = class.read("reports/slips.txt");
    assert!(report.contains("Too weak") && report.contains("A long solution"), "{report}");
    assert!(class.read("reports/syntax.txt").contains("File \"search.py\", line 1"));
}

#[test]
#[ignore = "needs python3"]
fn code_under_another_name_or_for_a_newer_python_is_left_for_review() {
    let (right, stub) = ("def h(flat): return 0", "def h(flat): return 9");
    let class = Class::of(&[
        (
            "rubric.toml",
            &RUBRIC.replace(
                "solver --shape 1x2 --timeout 2 -- sh solve.sh",
                "heuristic search.py:h --args flat --shape 2x2",
            ),
        ),
        ("class/renamed/hw1.py", right),
        ("class/final/search.py", stub),
        ("class/final/search_final.py", right),
        ("class/newer/search.py", "import itertools\ndef h(flat): return itertools.of_a_later_release(flat)"),
        ("class/absent/other.py", "def g(flat): return h(flat)"),
    ]);
    let expected =
        json!({ "renamed": "review null", "final": "review null", "newer": "review null", "absent": "missing 0.0" });
    assert_eq!(class.marks("slidecheck grade rubric.toml class/*"), expected);
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_autograder_writes_what_gradescope_specifies() {
    let class = Class::of(&[
        ("source/rubric.toml", from_the_manual("toml", "search.py")),
        ("run_autograder", from_the_manual("sh", "#!")),
        (
            "submission/hw/search.py",
            &format!("{}import absent\ndef manhattan(flat): return absent.of(flat)", search_py()),
        ),
    ]);
    class.run("mkdir results; chmod +x run_autograder; ./run_autograder").exits(0);
    let results: Value = serde_json::from_str(&class.read("results/results.json")).unwrap();
    assert_eq!(json!([results["score"], results["output_format"]]), json!([20.0, "text"]));
    let [open, passed] = [0, 1].map(|index| &results["tests"][index]);
    assert_eq!(
        json!([passed["name"], passed["score"], passed["max_score"], passed["status"]]),
        json!(["A*", 20.0, 20.0, "passed"])
    );
    assert!(open.get("score").is_none() && open["output"].as_str().unwrap().contains("A teacher must review it"));
}

#[test]
#[ignore = "needs a JDK"]
fn the_manuals_princeton_rubric_grades_with_the_courses_library_and_waits_without_it() {
    let class = Class::of(&[
        ("rubric.toml", from_the_manual("toml", "Board.java")),
        ("class/a/8puzzle/Board.java", include_str!("../code/princeton/Board.java")),
        ("class/a/8puzzle/Solver.java", include_str!("../code/princeton/Solver.java")),
        ("MinPQ.java", include_str!("../code/princeton/MinPQ.java")),
    ]);
    assert!(
        process::Command::new("javac")
            .args(["-d", "algs4", "MinPQ.java"])
            .current_dir(&class.0)
            .status()
            .unwrap()
            .success()
    );
    let with = class.marks("CLASSPATH=algs4 slidecheck grade rubric.toml class/a");
    assert_eq!(with["a"], "agrees 10.0, agrees 10.0, agrees 40.0, agrees 40.0");
    class.write("rubric.toml", &format!("[[task]]{}", class.read("rubric.toml").split("[[task]]").nth(3).unwrap()));
    assert_eq!(class.marks("slidecheck grade rubric.toml class/a")["a"], "review null");
}
