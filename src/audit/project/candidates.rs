//! The functions that may be called, told by their names. No other is ever called but by them.

use std::path::{Path, PathBuf};

use crate::audit::{
    fitting::{CHECKS, CodeKind, PARITY, halves, mentions, parts, reach, says},
    languages::Signature,
};

const SHUFFLES: &str =
    "shuffl shufl suffle scrambl mix deal jumble randomize randomise melang mezcla baraja embaralh mischen";
const HEURISTICS: &str = "manhat taxicab heuris hamming misplac mismatch euclid linearconflict outofplace";
const NOT_SOLVERS: &str =
    "solved resolve binary helper util recursive handle on is set reset create by ui comparison max";
const SOLVERS: &str =
    "solve astar ida idastar bfs dfs ucs iddfs ids breadthfirst depthfirst bestfirst uniformcost search slidingpuzzle";
/// With these, a name is a shuffle's if its code uses chance, as that of `newGame` or `createBoard` may.
const BEGINNINGS: &str =
    "random rand generate gen new create make build init initial start restart reset setup fill populate";
const GAMES: &str = "game puzzle board grid tiles state cells pieces blocks squares numbers array matrix list field \
    positions config permutation layout fifteen taquin tablero tabuleiro plateau model";
const OTHER_THINGS: &str = "move color colour image score timer save file int number item element";
/// With these, a name is a check's if its code takes a parity.
const QUESTIONS: &str = "valid check possible feasible verify parity";
const FOR_SHOW: &str =
    "test print draw render show display log button btn label listener sound text message report analyse analyze plot";
pub const CHANCE: &str = "random rand randint randrange shuffle rng sample";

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
    let lists = [CHECKS, SHUFFLES, HEURISTICS, SOLVERS, CHANCE, PARITY, "h class"].join(" ");
    mentions(text, &lists)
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

/// Whether a function that is not named for it deals a board. One that only starts another such function adds nothing.
fn may_deal(function: &Signature, signatures: &[Signature]) -> bool {
    let (name, reached) = (&*function.name, reach(function, signatures));
    let is_of_game = says(name, GAMES) && !says(name, OTHER_THINGS) || says(name, "numbers");
    let is_beginning = says(name, BEGINNINGS) && (is_of_game || (parts(name).len() == 1 && !says(name, "rand random")));
    let has_chance = |it: &Signature| mentions(&it.code, CHANCE) || mentions(&it.code, SHUFFLES);
    if function.is_constructor() {
        let has_own_shuffle =
            reached.iter().any(|it| it.owner == function.owner && says(&it.name, SHUFFLES) && it.parameters.is_empty());
        is_of_game && !has_own_shuffle && reached.iter().any(|it| it.owner == function.owner && has_chance(it))
    } else if is_beginning || (says(name, CHECKS) && is_of_game) {
        let deals_through = |it: &&Signature| has_chance(it) && !(says(&it.name, BEGINNINGS) && says(&it.name, GAMES));
        has_chance(function) || reached[1..].iter().any(deals_through)
    } else {
        is_of_game && parts(name).len() == 1 && mentions(&function.code, CHANCE)
    }
}

fn kind_of(function: &Signature, signatures: &[Signature]) -> Option<CodeKind> {
    let (name, code) = (&*function.name, &*function.code);
    let is_abstract = code.trim_matches(['{', '}', ' ', '\n', '.']).is_empty() || code == "pass";
    let is_estimate =
        says(name, HEURISTICS) || (says(name, "h") && (parts(name).len() == 1 || says(name, "score cost calc")));
    let is_question = says(name, QUESTIONS) && !says(name, "move win") && (halves(code) || mentions(code, PARITY));
    let kind = if says(name, FOR_SHOW) || is_abstract {
        return None;
    } else if may_deal(function, signatures) || (is_question && mentions(code, "random")) {
        CodeKind::Shuffle
    } else if function.is_constructor() {
        return None;
    } else if says(name, SHUFFLES) && !says(name, "count steps is can") {
        CodeKind::Shuffle
    } else if (says(name, CHECKS) || is_question) && !says(name, "unsolv insol not make ensure fix force set") {
        CodeKind::Check
    } else if says(name, SOLVERS) && !says(name, NOT_SOLVERS) {
        CodeKind::Solver
    } else if is_estimate && !says(name, "dict table factory vs") {
        CodeKind::Heuristic
    } else {
        return None;
    };
    // Only a shuffle can be judged by what it leaves behind.
    (kind == CodeKind::Shuffle || !function.is_void).then_some(kind)
}
