//! The functions that may be called, told by their names. No other is ever called but by them.

use std::path::{Path, PathBuf};

use crate::audit::{
    fitting::{CodeKind, parts, reach, says},
    languages::{Signature, words},
};

const CHECKS: &str = "solvab solvib solveab soluble resolub resoluv soluv losbar loesbar lösbar winnable cansolve \
    canbesolved canwin canfinish hassolution";
const SHUFFLES: &str =
    "shuffl shufl suffle scrambl mix deal jumble randomize randomise melang mezcla baraja embaralh mischen";
const HEURISTICS: &str = "manhat taxicab heuris hamming misplac mismatch euclid linearconflict outofplace hscore hcost";
const SOLVERS: &str =
    "solve astar ida idastar bfs dfs ucs iddfs ids breadthfirst depthfirst bestfirst uniformcost search slidingpuzzle";
/// A name of these words alone is a shuffle's if its code uses chance, as that of `newGame` or `createBoard` may.
const BEGINNINGS: &str = "random randomized rand generate gen new create make build init initial initialize initialise start restart \
    reset setup set up play fill populate get handle on click solvable valid a n game puzzle board grid tiles state \
    cells pieces blocks squares numbers array matrix list field positions order values level config configuration \
    permutation layout sliding slide fifteen eight instance";
/// A name of these words is a check's if its code counts inversions.
const QUESTIONS: &str = "is valid check possible can feasible verify parity";
const FOR_SHOW: &str =
    "test print draw render show display log button btn label listener sound text message report analyse analyze plot";
pub const CHANCE: &str = "random rand randint randrange shuffle rng sample";
const PARITY: &str = "inversion inversi invcount inv parity parit parid";

/// A function whose name suggests what it is for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// What it is taken for.
    pub kind: CodeKind,
    /// Its file, from where the walk began.
    pub file: PathBuf,
    /// The line of its name, from 1. In a notebook, that is counted through the code cells.
    pub line: usize,
    /// With its class, if it has one.
    pub name: String,
    pub(super) source: usize,
    pub(super) signature: usize,
}

/// Whether a file is worth the start of a parser.
pub fn may_matter(text: &str) -> bool {
    let lists = [CHECKS, SHUFFLES, HEURISTICS, SOLVERS, CHANCE, PARITY, "h"].join(" ");
    mentions(text, &lists)
}

/// Whether any name in the code has one of these words.
pub fn mentions(code: &str, list: &str) -> bool {
    let names: std::collections::HashSet<&str> = words(code).map(|(_, word)| word).collect();
    names.into_iter().any(|name| says(name, list))
}

/// Whether the function itself seems to work a board's parity out.
pub fn takes_parity(function: &Signature) -> bool {
    let halves = function.code.replace(' ', "").contains("%2") && says(&function.name, "valid check possible can fix");
    halves || says(&function.name, CHECKS) || mentions(&function.code, PARITY)
}

pub fn candidates(source: usize, file: &Path, signatures: &[Signature]) -> Vec<Candidate> {
    let candidate = |(index, signature): (usize, &Signature)| {
        let name = if signature.is_constructor() { signature.name.clone() } else { signature.full_name() };
        let line = signature.line?;
        Some(Candidate {
            kind: kind_of(signature, signatures)?,
            file: file.into(),
            line,
            name,
            source,
            signature: index,
        })
    };
    signatures.iter().enumerate().filter_map(candidate).collect()
}

fn kind_of(function: &Signature, signatures: &[Signature]) -> Option<CodeKind> {
    let name = &*function.name;
    let reaches = |list| reach(function, signatures).iter().any(|reached| mentions(&reached.code, list));
    let is_made_of = |list: &str| parts(name).iter().all(|part| list.split(' ').any(|word| word == part));
    let is_abstract = function.code.trim_matches(['{', '}', ' ', '\n', '.']).is_empty() || function.code == "pass";
    if says(name, FOR_SHOW) || is_abstract || parts(name).is_empty() {
        None
    } else if is_made_of(BEGINNINGS) && !["rand", "random"].contains(&name) && reaches(CHANCE) {
        Some(CodeKind::Shuffle)
    } else if function.is_constructor() {
        None
    } else if says(name, SHUFFLES) {
        Some(CodeKind::Shuffle)
    } else if says(name, CHECKS) {
        (!says(name, "unsolv insol not make ensure fix force set")).then_some(CodeKind::Check)
    } else if is_made_of(&format!("{QUESTIONS} puzzle board state game grid")) && reaches(PARITY) {
        Some(CodeKind::Check)
    } else if says(name, SOLVERS) && !says(name, "solved resolve binary helper util recursive handle on") {
        Some(CodeKind::Solver)
    } else {
        (says(name, HEURISTICS) || parts(name) == ["h"]).then_some(CodeKind::Heuristic)
    }
}
