//! What the names and the types in other people's code suggest.

use std::collections::HashSet;

use crate::audit::languages::{Signature, words};

/// What a function is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CodeKind {
    /// It deals a board.
    Shuffle,
    /// It says whether a board is solvable.
    Check,
    /// It estimates the moves left.
    Heuristic,
    /// It finds them.
    Solver,
}

impl CodeKind {
    /// Whether it is part of a search, whose answers show its goal and which is slow on any shape but the smallest.
    pub(in crate::audit) fn is_search(self) -> bool {
        matches!(self, Self::Heuristic | Self::Solver)
    }
}

pub const BOARDS: &str = "board grid tile cell state puzzle matrix mat piece block square field layout start initial \
    config numbers nums values positions order arr array list sequence perm tab tablero estado";
pub const GOALS: &str = "goal target solved final solution winning win correct objective objetivo end";
pub const CHECKS: &str = "solvab solvib solveab soluble resolub resoluv soluv losbar loesbar lösbar winnable cansolve \
    canbesolved canwin canfinish hassolution";
pub const PARITY: &str = "inversi inverse invcount inv parit parid";
pub const BLANKS: &str = "blank empty zero hole gap space";
pub const PLACES: &str = "row col column x y i j index idx pos position";
pub const WINDOWS: &str =
    "master parent root window screen surface canvas container element el frame app ctx context props";
pub const COUNTS: &str = "moves steps times count iterations shuffles swaps depth difficulty amount num n k limit max";

/// The words of a name, in lower case: `isSolvable3x3` has `is`, `solvable` and `x`.
pub fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        if character.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
        previous = character;
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

/// Whether a name has one of these words. A short one must stand alone, or `mat` would be found in `format`.
pub fn says(name: &str, list: &str) -> bool {
    let parts = parts(name);
    let joined = parts.concat();
    list.split(' ').any(|word| match word.len() {
        ..5 => parts.iter().any(|part| part == word || part.strip_suffix('s') == Some(word)),
        _ => joined.contains(word),
    })
}

/// Whether any name in the code has one of these words.
pub fn mentions(code: &str, list: &str) -> bool {
    let names: HashSet<&str> = words(code).map(|(_, word)| word).collect();
    names.into_iter().any(|name| says(name, list))
}

/// Whether the function itself seems to work a board's parity out.
pub fn takes_parity(function: &Signature) -> bool {
    let may_ask = says(&function.name, "valid check possible feasible can fix shuffl");
    (may_ask && halves(&function.code)) || says(&function.name, CHECKS) || mentions(&function.code, PARITY)
}

pub fn halves(code: &str) -> bool {
    code.match_indices('%')
        .any(|(at, _)| code[at + 1..].trim_start().split(|it: char| !it.is_ascii_digit()).next() == Some("2"))
}

/// A number that a parameter may want.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Rows,
    Cols,
    /// The side of a square, or its cells, or its tiles.
    Size,
}

pub fn measure(name: &str) -> Option<Measure> {
    let is_of_something_else = says(name, BLANKS)
        || says(name, "screen window image img canvas font pixel px")
        || (says(name, "tile cell piece block") && says(name, "size width height"));
    if is_of_something_else {
        None
    } else if says(name, "col column width ncols w") {
        Some(Measure::Cols)
    } else if says(name, "row height nrows h") {
        Some(Measure::Rows)
    } else {
        let counts_tiles = says(name, "num number count total") && says(name, "tile cell piece");
        let is_size = says(name, "size gridsize boardsize side dim dimension len length taille tamanho sz");
        (counts_tiles || is_size || ["n", "k", "m"].contains(&&*parts(name).concat())).then_some(Measure::Size)
    }
}

pub fn has_word(code: &str, wanted: &str) -> bool {
    words(code).any(|(_, word)| word == wanted)
}

/// How deeply a declared type nests lists, where that can be told.
pub fn levels(kind: &str) -> Option<usize> {
    const PLAIN: &str =
        "int long short size_t unsigned uint byte int8 int16 int32 int64 uint8 uint8_t float double bool boolean";
    let lists = kind.matches(['[', '*', '<']).count();
    let is_told = !kind.contains("NDArray") && (lists > 0 || words(kind).any(|(_, word)| has_word(PLAIN, word)));
    is_told.then_some(lists + usize::from(kind.contains("[,]")))
}
