//! The engines are worth comparing only while they are independent, so what each may name is fixed here.

use std::{fs, path::Path};

/// Every module of the crate, at any depth, that one engine could reach another through.
const GUARDED: &[&str] = &[
    "audit",
    "generate",
    "lesson",
    "notation",
    "parity",
    "proof",
    "search",
    "testing",
    "verify", // modules
    "Rule",
    "is_solvable",
    "Dealer",
    "Verification",
    "RuleReport",
    "Judge", // what the root and `parity` export
    "Inversions",
    "Cycles",
    "Line",
    "first_difference",
    "solve",
    "prove",
    "Reason",
    "explain",
];

/// The guarded names, and `extra`, in code that is not a comment, a string or a definition of its own.
fn forbidden_names(source: &str, allowed: &[&str], extra: &[&str]) -> Vec<String> {
    let code = source.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
    let code: String = code.replace("\\\"", "").split('"').step_by(2).collect();
    // `notation` is also what a variable of type `Notation` is called.
    let code = code.replace("notation: Notation", "").replace("notation ==", "").replace("match notation", "");
    let words = code.split(|character: char| !character.is_alphanumeric() && character != '_');
    let is_forbidden = |word: &&str| (GUARDED.contains(word) && !allowed.contains(word)) || extra.contains(word);
    // A glob would bring names in unseen. The one allowed is a library's prelude.
    let globs = code.replace("prelude::*", "").matches("::*").map(String::from).collect::<Vec<_>>();
    words.filter(is_forbidden).map(String::from).chain(globs).collect()
}

fn assert_independent(path: &str, allowed: &[&str], extra: &[&str]) {
    let mut pending = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("tests.rs") {
            let found = forbidden_names(&fs::read_to_string(&path).unwrap(), allowed, extra);
            assert!(found.is_empty(), "{} must not use {found:?}", path.display());
        }
    }
}

#[test]
fn boards_and_moves_know_no_engine() {
    assert_independent("puzzle", &[], &[]);
}

#[test]
fn the_searches_never_see_parity() {
    assert_independent("search", &["search"], &[]);
}

#[test]
fn the_searches_see_a_graph_and_the_hashed_one_no_ranks() {
    assert_independent("search/queue.rs", &["search"], &["Shape", "sweep", "hashed"]);
    assert_independent("search/hashed.rs", &["search"], &["Shape", "sweep", "queue", "lehmer"]);
}

#[test]
fn the_rules_never_search_and_share_only_the_board() {
    let own = ["Rule", "is_solvable", "Judge", "Inversions", "Cycles", "Line", "first_difference", "verify"];
    assert_independent("parity", &own[..7], &["CellGraph", "neighbours"]);
    assert_independent("parity/inversions.rs", &[], &["cycles", "distance"]);
    assert_independent("parity/cycles.rs", &[], &["inversions", "blank_term"]);
    assert_independent("parity/line.rs", &["first_difference"], &["inversions", "cycles"]);
}

#[test]
fn the_solver_and_the_prover_ask_no_rule_and_no_search() {
    assert_independent("proof/solver", &["solve"], &[]);
    assert_independent("proof/prover.rs", &["prove", "Line"], &[]);
}

#[test]
fn the_checker_imports_only_the_board_and_its_moves() {
    assert_independent("proof/replay", &[], &["super", "solver", "prover", "wording"]);
}

#[test]
fn a_broken_import_rule_is_noticed() {
    assert_eq!(forbidden_names("use crate::{puzzle::Board, parity::cycles};", &[], &[]), ["parity"]);
    assert_eq!(forbidden_names("let yes = crate::is_solvable(a, b);", &[], &[]), ["is_solvable"]);
    assert_eq!(forbidden_names("use crate::*;", &[], &[]), ["::*"]);
    assert!(forbidden_names("// parity\nlet text = \"parity\";", &[], &[]).is_empty());
}
