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
/// With these, a name is a shuffle's if its code uses chance, as that of `newGame` or `createBoard` may.
const BEGINNINGS: &str = "random rand generate gen new create make build init start restart reset setup fill populate";
const GAMES: &str = "game puzzle board grid tiles state cells pieces blocks squares numbers array matrix list field \
    positions config permutation layout fifteen taquin tablero tabuleiro plateau model";
const OTHER_THINGS: &str = "move color colour image score timer save file int number item element";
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
    let lists = [CHECKS, SHUFFLES, HEURISTICS, SOLVERS, CHANCE, PARITY, "h class"].join(" ");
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
    let name = &*function.name;
    let reaches = |list| reach(function, signatures).iter().any(|reached| mentions(&reached.code, list));
    let is_made_of = |list: &str| parts(name).iter().all(|part| list.split(' ').any(|word| word == part));
    let is_abstract = function.code.trim_matches(['{', '}', ' ', '\n', '.']).is_empty() || function.code == "pass";
    if says(name, FOR_SHOW) || is_abstract || parts(name).is_empty() {
        None
    } else if says(name, SHUFFLES) && !function.is_constructor() {
        (!says(name, "count is can")).then_some(CodeKind::Shuffle)
    } else if may_deal(function, signatures) {
        Some(CodeKind::Shuffle)
    } else if function.is_constructor() {
        None
    } else if says(name, CHECKS) {
        (!says(name, "unsolv insol not make ensure fix force set")).then_some(CodeKind::Check)
    } else if is_made_of(&format!("{QUESTIONS} puzzle board state game grid")) && reaches(PARITY) {
        Some(CodeKind::Check)
    } else if says(name, SOLVERS)
        && !says(name, "solved resolve binary helper util recursive handle on is reset by value ui comparison")
    {
        Some(CodeKind::Solver)
    } else {
        ((says(name, HEURISTICS) && !says(name, "dict table factory vs")) || parts(name) == ["h"])
            .then_some(CodeKind::Heuristic)
    }
}
