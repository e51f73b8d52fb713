//! What a source's text shows of its game: the sizes, and the solved board. It is read by its words, and never parsed.

use std::path::Path;

use crate::{
    audit::{
        fitting::{GOALS, mentions, parts, says},
        languages::words,
    },
    notation::{ReadOptions, read},
    puzzle::{Board, Shape},
};

const SIDES: &str = "size gridsize boardsize side dim dimension dimensions n rows cols columns";
const OF_THE_BOARD: &str = "grid board puzzle game field matrix num number of default m the width height";
/// With no spaces, code that puts the blank after the tiles.
const BLANK_GOES_LAST: [&str; 10] = [
    "push(0)",
    "push(null)",
    "push(\"\")",
    "push('')",
    "append(0)",
    "append(None)",
    "+[0]",
    "+[None]",
    "concat(0)",
    "concat(null)",
];

#[derive(Default)]
pub struct Clues {
    pub shapes: Vec<Shape>,
    /// Those of the puzzles that it or its folder names, as the 8-puzzle. A title says less than a definition.
    pub named_shapes: Vec<Shape>,
    /// The boards that it writes out under a goal's name, or compares with.
    pub goals: Vec<Board>,
    /// It builds a board in the usual order, under whatever name. A list from 0 up says less: it may only be shuffled.
    pub has_usual_goal: bool,
    /// The variables that have a goal's name, each with whether it is a field.
    pub goal_variables: Vec<(String, bool)>,
}

impl Clues {
    pub fn of(text: &str, path: &Path) -> Self {
        let mut clues = Self::default();
        let unspaced = text.replace(' ', "");
        clues.has_usual_goal = BLANK_GOES_LAST.iter().any(|code| unspaced.contains(code));
        let place = std::path::absolute(path).unwrap_or_default().display().to_string();
        let titles = format!("{place}{text}").to_lowercase().replace([' ', '-', '_'], "");
        for (side, names) in [(3, ["8puzzle", "eightpuzzle"]), (4, ["15puzzle", "fifteen"])] {
            if names.iter().any(|name| titles.contains(name)) {
                clues.named_shapes.extend(Shape::new(&[side, side]));
            }
        }
        for (at, name) in words(text) {
            let line = text[..at].rsplit('\n').next().unwrap_or_default().trim_start();
            let is_comment = line.starts_with(['#', '/', '*']) && !line.starts_with("#define");
            let after = text[at + name.len()..]
                .trim_start_matches(|it: char| " []0123456789".contains(it) && !line.starts_with("#define"));
            let value = after.strip_prefix(['=', ':', ' ']).filter(|_| !is_comment);
            let Some(value) = value.map(|value| &value[..value.floor_char_boundary(400)]) else { continue };
            if let Some(side) = side(name, value) {
                clues.shapes.extend(Shape::new(&[side, side]));
            }
            let board = written_board(value);
            if let Some(board) = board {
                clues.shapes.push(board.shape().clone());
                clues.has_usual_goal |= board == Board::solved(board.shape());
                if says(name, GOALS) || value.starts_with('=') {
                    clues.goals.push(board);
                }
            } else if says(name, GOALS)
                && after.starts_with('=')
                && !value.starts_with('=')
                && (value.contains('[') || mentions(value, "range"))
            {
                clues.goal_variables.push((name.into(), line.ends_with("self.") || line.ends_with("this.")));
            }
        }
        clues.goal_variables.dedup();
        clues
    }
}

/// Of a definition such as `GRID_SIZE = 4`.
fn side(name: &str, value: &str) -> Option<usize> {
    let is_in = |list: &str, part: &String| list.split(' ').any(|word| word == part);
    let parts = parts(name);
    let is_of_the_board = parts.iter().all(|part| is_in(SIDES, part) || is_in(OF_THE_BOARD, part));
    let is_side = parts.iter().any(|part| is_in(SIDES, part)) || (parts.len() > 1 && says(name, "width"));
    let number = value.trim_start().split([';', ',', ')', '\n', '\r', '\\', '/', '#', '}']).next()?.trim().parse().ok();
    number.filter(|side| is_of_the_board && is_side && (3..=7).contains(side))
}

/// The board that a value begins with, as in `np.array([[1, 2, 3], ...` or `"12345678_"`.
fn written_board(value: &str) -> Option<Board> {
    let first = value.find(|it: char| it.is_ascii_digit() || "\n;".contains(it)).unwrap_or(value.len());
    let start = value[..first].find(['[', '(', '{', '"', '\''])?;
    let text = ["None", "null", "''", "\"\"", "' '", "\" \"", "_", "-1"]
        .iter()
        .fold(value[start..].to_owned(), |text, blank| text.replace(blank, "0"));
    let text = text.replace("new int", "").replace("array", "").replace("\\n", "");
    let literal = text.split(|it: char| it.is_alphabetic() || ";=#/".contains(it)).next()?;
    let tiles: Vec<&str> = literal.split(|it: char| !it.is_ascii_digit()).filter(|tile| !tile.is_empty()).collect();
    let board = read(tiles.join(" ").as_bytes(), &ReadOptions::default()).next()?.ok()?.board;
    (board.shape().cells() >= 9).then_some(board)
}
