//! Audits of programs that misbehave. They are shell scripts, so they need nothing installed.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{BINARY, Run, folder, run};

/// A correct program that flushes as it goes.
fn correct() -> String {
    format!("'{BINARY}' check --json | sed 's/.*\"solvable\":\\([a-z]*\\).*/\\1/'")
}

fn audit(flags: &str, script: &str) -> Run {
    run(&format!("audit program --json {flags} -- sh -c {}", shlex::try_quote(script).unwrap()))
}

fn is_gone(pid_file: &str) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    // A zombie has been killed, and only waits for init to notice.
    let state = || {
        Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().map_or_else(
            |_| fs::read(format!("/proc/{}/cmdline", pid.trim())).unwrap_or_default(),
            |output| output.stdout,
        )
    };
    (0..500).any(|_| {
        matches!(state().trim_ascii().first(), None | Some(b'Z')) || {
            thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

#[test]
fn correct_programs_pass_even_if_they_answer_only_at_the_end() {
    audit("--shape 2x2 --shape 2x4 --shape 5x4 --shape 3x3x3", &correct()).exits(0);
    audit("--shape 2x4 --send slash", &format!("answers=$({}); printf '%s' \"$answers\" | tr a-z A-Z", correct()))
        .exits(0);
    for format in ["pair", "commedia", "poj2893", "sized", "counted --shape 4x4 --words Yes,No"] {
        let report =
            run(&format!("audit program --json --samples 6 --format {format} -- '{BINARY}' check --format {format}"))
                .exits(0);
        assert_eq!(report.json()["verdict"], "agrees");
    }
}

#[test]
fn numbers_are_sent_as_sides_then_tiles() {
    audit("--send numbers --board '1 2 3/4 5 0'", "read line; [ \"$line\" = '2 3 1 2 3 4 5 0' ] && echo yes").exits(0);
}

#[test]
fn a_program_that_breaks_down_claims_nothing() {
    for (script, cause) in [
        ("echo oh dear >&2; exit 7", "oh dear"),
        ("sleep 600", "neither read nor answered"),
        ("yes true", "flooded"),
        ("yes | tr -d '\\n'", "it printed"),
        ("while :; do echo; echo noise >&2; done", "neither read nor answered"),
        ("echo Enter a board:", "Enter a board:"),
        ("cat > /dev/null", "ended after answering 0 of 24"),
        // Every later answer is shifted by one, and must not be blamed.
        (&format!("{} | sed 1d", correct()), "ended after answering 23 of 24"),
        (&format!("{}; exit 1", correct()), "after answering 24 of 24"),
    ] {
        let timeout = if cause.starts_with("neither") { 1 } else { 60 };
        let report = audit(&format!("--shape 2x2 --timeout {timeout}"), script).exits(3).says(cause).json();
        assert_eq!((&report["verdict"], &report["counterexample"]), (&json!("incomplete"), &json!(null)), "{script}");
    }
    run("audit program -- no-such-program-anywhere").exits(2).says("no-such-program-anywhere");
}

#[test]
fn the_board_behind_a_crash_is_found_though_the_answers_were_lost() {
    let script = format!(
        "boards=$(cat); case \"$boards\" in *'5 4 3/2 1 0'*) kill -SEGV $$;; esac; echo \"$boards\" | {}",
        correct()
    );
    assert_eq!(audit("--shape 2x3 --send slash", &script).exits(3).json()["breakdown"]["board"], "5 4 3/2 1 0");
}

#[test]
fn a_wrong_answer_elsewhere_outweighs_a_crash() {
    let script = "while read rows columns tiles; do [ $columns = 2 ] && exit 1; echo yes; done";
    let report = audit("--shape 2x2 --shape 2x3 --send numbers", script).exits(1).json();
    assert_eq!((&report["counterexample"]["shape"], &report["shapes"][0]["finished"]), (&json!("2x3"), &json!(false)));
}

#[test]
fn state_that_is_kept_between_sizes_is_found_and_named() {
    let script = format!(
        "awk '{{ if (NR > 1 && length($0) != first) print \"2 1/3 0\"; else print; if (NR == 1) first = length($0) }}' | {}",
        correct()
    );
    audit("--shape 2x2 --shape 2x3 --send slash", &script).exits(1).says("state is kept");
}

#[test]
fn a_slow_reader_is_not_taken_for_a_hung_one() {
    let script =
        format!("boards=$(while read board; do sleep 0.2; echo \"$board\"; done); echo \"$boards\" | {}", correct());
    audit("--shape 2x2 --timeout 3", &script).exits(0);
}

#[test]
fn nothing_outlives_the_audit() {
    let (_folder, path) = folder(&[]);
    let detach = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!("sleep 600 & echo $! > {path}/child; {detach} sleep 600 & echo $! > {path}/detached; ");
    audit("--shape 2x2", &(script.clone() + &correct())).exits(0);
    assert!(is_gone(&format!("{path}/child")) && is_gone(&format!("{path}/detached")));

    for signal in ["INT", "QUIT", "TERM"] {
        let interrupting = format!("{script}kill -{signal} $PPID; wait");
        let status = Command::new(BINARY)
            .args(["audit", "program", "--timeout", "600", "--", "sh", "-c", &interrupting])
            .stdout(Stdio::null())
            .status();
        assert_eq!(status.unwrap().code(), Some(3), "{signal}");
        assert!(is_gone(&format!("{path}/child")) && is_gone(&format!("{path}/detached")), "{signal}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_interruption_ends_an_audit_that_is_busy_with_work_of_its_own() {
    // Each would take minutes to search, or to solve its samples, before it started the program.
    for audit in ["program --shape 3x4 --wrap both --exhaustive", "solver --shape 5x5 --samples 500 --shortest"] {
        let mut child = Command::new(BINARY);
        child.args(["--json", "audit"]).args(audit.split(' ')).args(["--", "sed", "s/.*/0/"]);
        let child = child.stdout(Stdio::piped()).spawn().unwrap();
        // The second thread is the one that waits for signals.
        while fs::read_dir(format!("/proc/{}/task", child.id())).is_ok_and(|threads| threads.count() < 2) {}
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert!(String::from_utf8_lossy(&output.stdout).contains("it was interrupted"), "{output:?}");
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let script = format!("kill -HUP $PPID; sleep 0.1; {}", correct());
    let audit = [BINARY, "audit", "program", "--shape", "2x2", "--", "sh", "-c", &script];
    assert_eq!(Command::new("nohup").args(audit).output().unwrap().status.code(), Some(0));
}

#[test]
fn a_script_that_cannot_start_is_not_called_missing() {
    let scripts = [("crlf", "#!/bin/sh\r\necho yes\r\n"), ("lost", "#!/no/such/shell\n")];
    let (_folder, path) = folder(&scripts);
    for (name, cause) in [("crlf", "LF line ends"), ("lost", "asks for `/no/such/shell`")] {
        fs::set_permissions(format!("{path}/{name}"), fs::Permissions::from_mode(0o755)).unwrap();
        run(&format!("audit program -- {path}/{name}")).exits(2).says(cause);
    }
}

#[test]
fn other_verdicts_are_named_and_kept_in_the_line_that_shows_a_finding_again() {
    let always = "read count; seq $count | sed s/.*/Yes/; cat > /dev/null";
    audit("--format counted --shape 2x2", always).exits(3).says(r#"where \"YES\" or \"NO\" was due"#);
    audit("--format counted --shape 2x2 --words Yes,No", always).exits(1).says("--words 'Yes,No'");
}
