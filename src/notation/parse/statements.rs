//! What the text states beside a board: mostly its sides.

use super::names::{Role, says, words};
use crate::puzzle::{Goal, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Statement {
    /// The rows (axis 0) or the columns (axis 1). A width may be in pixels and a title may be about anything, so
    /// those are not firm.
    Axis { axis: usize, side: usize, is_firm: bool },
    /// Sides in either order, as in `2x8`, or the one side of a square.
    Sides(Vec<usize>),
    /// A number with no name, or one such as `n`. Two together may be sides.
    Number(usize),
    /// The blank's label. In `blank = 8` it may be its place instead, and in `BLANK = 8` or `blankTile: 8` it may not.
    Blank { label: usize, may_be_place: bool },
    /// A goal by its name, other than the usual one.
    Goal(Goal),
    /// The list may run down the columns.
    ByColumns,
    /// The list gives each tile's cell.
    Positions,
}

impl Statement {
    /// The numbers in it that may be sides.
    pub fn numbers(&self) -> Vec<usize> {
        match *self {
            Self::Axis { side, .. } | Self::Number(side) => vec![side],
            Self::Sides(ref sides) => sides.iter().copied().cycle().take(sides.len().max(2)).collect(),
            _ => Vec::new(),
        }
    }

    /// Sides that may be another thing's, as numbers that only raise a question.
    pub fn as_numbers(stated: &[Self]) -> Vec<Self> {
        let sides = stated.iter().filter(|said| matches!(said, Self::Axis { .. } | Self::Sides(_)));
        sides.flat_map(Self::numbers).map(Self::Number).collect()
    }

    pub fn is_firm(&self) -> bool {
        matches!(self, Self::Axis { is_firm: true, .. })
    }
}

/// What a key says of the numbers that go with it.
fn named(name: &str, numbers: &[usize]) -> Option<Statement> {
    const FILLERS: &str = "n k num number of count board grid puzzle game tiles cells this self my int const let var";
    let (all, &side) = (words(name), numbers.first()?);
    // As in `n`, `int w`, `nx` and `sizeX`. In a search's log, `f` and `g` are costs.
    let is_letter = |word: &String| word.len() == 1 || matches!(&**word, "int" | "nx" | "ny");
    if (all.iter().all(is_letter) || says(&all, "size") && says(&all, "x y")) && !says(&all, "f g") {
        return Some(Statement::Number(side));
    }
    let rest =
        all.iter().map(String::as_str).filter(|word| !FILLERS.split_ascii_whitespace().any(|filler| filler == *word));
    let (axis, is_firm) = match rest.collect::<Vec<_>>()[..] {
        ["rows" | "nrows" | "nrow" | "numrows" | "rowcount"] => (0, true),
        ["cols" | "columns" | "ncols" | "ncol" | "numcols" | "colcount"] | ["per", "row"] => (1, true),
        [one @ ("row" | "col" | "column")] if says(&all, "n num count") => (usize::from(one != "row"), true),
        ["chunk" | "chunks" | "chunked"] | ["each", "slice"] | ["width"] => (1, false),
        ["height"] => (0, false),
        ["blank" | "empty"] | ["blank" | "empty", "tile" | "value" | "label"] => {
            let may_be_place = name.contains(char::is_lowercase) && !says(&all, "tile value label");
            return Some(Statement::Blank { label: side, may_be_place });
        }
        ["size" | "side" | "sides" | "shape" | "reshape" | "dim" | "dims" | "dimension" | "dimensions"] => {
            return (!says(&all, "tiles cells")).then(|| Statement::Sides(numbers.into()));
        }
        _ => return None,
    };
    Some(if numbers.len() == 1 { Statement::Axis { axis, side, is_firm } } else { Statement::Sides(numbers.into()) })
}

/// What a key says of the text that goes with it, as in `"shape": "2x8"` and `goal: snail`.
pub(in crate::notation) fn keyed(name: &str, text: &str) -> Option<Statement> {
    if text.contains(char::is_alphabetic) {
        let (key, value) = (words(name).join(" "), words(text).join(" "));
        match (&*key, &*value) {
            ("goal", "snail" | "spiral") => return Some(Statement::Goal(Goal::Snail)),
            ("goal", "first" | "blank first") => return Some(Statement::Goal(Goal::First)),
            ("order" | "layout", "f" | "column major") => return Some(Statement::ByColumns),
            _ => {}
        }
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|digits| digits.parse().ok());
    let is_numeric = !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X') || c == '.');
    named(name, &numbers.collect::<Vec<_>>()).filter(|_| is_numeric)
}

/// Whether the sides in an object of this name are the board's.
pub(in crate::notation) fn describes_board(name: &str) -> bool {
    let is_size = matches!(named(name, &[1]), Some(Statement::Sides(_)));
    is_size || Role::of(name).is_some() || says(&words(name), "config settings options meta metadata layout level game")
}

/// Whether a key or a column may give each tile's cell, as `tileLocations`, `tile1_pos` and `tile_to_cell` do.
pub(in crate::notation) fn gives_positions(name: &str) -> bool {
    let words = words(name);
    let is_of_tiles = says(&words, "tile tiles piece pieces");
    words == ["positions"]
        || is_of_tiles && says(&words, "positions locations")
        || is_of_tiles && says(&words[words.len() - 1..], "pos position location")
        || says_positions(&words)
}

/// The same for any words. `Initial position of the tiles` is the title of a board.
fn says_positions(words: &[String]) -> bool {
    let is_mapped = |three: &[String]| {
        matches!(
            [&*three[0], &*three[1], &*three[2]],
            ["tile", "to", _] | ["pos" | "position" | "cell", "of", "each" | "tile"]
        )
    };
    says(words, "positions") && says(words, "tile tiles") || words.windows(3).any(is_mapped)
}

/// What a title, a comment or a piece of code says, as in `2x8`, `a[2][8]`, `2 rows` and `#define ROWS 2`.
pub(in crate::notation) fn in_prose(text: &str) -> Vec<Statement> {
    let joined =
        ["][", " x ", " X ", " × ", " by "].iter().fold(text.to_owned(), |text, times| text.replace(times, "x"));
    let all: Vec<&str> =
        joined.split(|c: char| !c.is_alphanumeric() && !"_×".contains(c)).filter(|word| !word.is_empty()).collect();
    let (mut found, mut rest) = (Vec::new(), &all[..]);
    while let [word, after @ ..] = rest {
        let next = after.first().copied().unwrap_or_default();
        let pair = match (word.parse(), next.parse()) {
            (Ok(side), _) if next.ends_with('s') && next != "sides" => named(next, &[side]),
            (Err(_), Ok(side)) => named(word, &[side]),
            _ => None,
        };
        rest = &after[usize::from(pair.is_some())..];
        found.extend(match pair {
            Some(Statement::Axis { axis, side, .. }) => Some(Statement::Axis { axis, side, is_firm: false }),
            _ => pair.or_else(|| Some(Statement::Sides(word.parse::<Shape>().ok()?.sides().into()))),
        });
    }
    let words = words(text);
    if says_positions(&words) {
        found.push(Statement::Positions);
    }
    // Python transposes with `zip(*rows)`, and R fills a matrix down its columns.
    let is_transposed = text.starts_with(".T") || says(&words, "transpose swapaxes") || text.trim() == "zip";
    if is_transposed || matches!(text.trim(), "nrow" | "ncol") {
        found.push(Statement::ByColumns);
    }
    found
}
