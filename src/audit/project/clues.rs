//! What a source's text shows of its game: the sizes, and the solved board. It is read by its words, and never parsed.

use std::path::Path;

use crate::{
    audit::{
        fitting::{BOARDS, GOALS, Measure, measure, mentions, parts, says},
        languages::{is_name, words},
    },
    notation::{ReadOptions, read},
    puzzle::{Board, Goal, Shape},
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
/// Likewise, code that looks for the blank, or measures how far a tile is from it.
const SEEKS_THE_BLANK: [&str; 9] =
    [",0]", ",0}", ",null]", ",None]", ",\"\"]", "index(0)", "indexOf(0)", "indexOf(null)", "abs("];
/// Likewise, code that compares a board with the numbers from 0 up.
const COUNTS_FROM_ZERO: [&str; 2] = ["==list(range(", "==tuple(range("];
const TITLES: [(Option<usize>, &str); 3] = [
    (Some(3), "8puzzle eightpuzzle"),
    (Some(4), "15puzzle puzzle15 fifteen"),
    (None, "sliding slidepuzzle slidetile npuzzle taquin"),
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
    /// It or its folder is named for a sliding puzzle.
    pub has_title: bool,
    /// One of its cells is empty, as none is in a puzzle of swaps.
    pub has_blank: bool,
    /// The variables that have a goal's name, each with whether it is a field.
    pub goal_variables: Vec<(String, bool)>,
}

impl Clues {
    pub fn of(text: &str, path: &Path) -> Self {
        let mut clues = Self::default();
        let unspaced = text.replace(' ', "");
        clues.has_usual_goal = BLANK_GOES_LAST.iter().any(|code| unspaced.contains(code));
        clues.has_blank = clues.has_usual_goal
            || SEEKS_THE_BLANK.iter().any(|code| unspaced.contains(code))
            || mentions(text, "blank empty zero hole adjacent neighbo");
        if is_won_from_zero(&unspaced) {
            clues.goals.extend(Shape::new(&[3, 3]).ok().and_then(|shape| Goal::First.board(&shape).ok()));
        }
        let place = std::path::absolute(path).unwrap_or_default().display().to_string();
        let titles = format!("{place}{text}").to_lowercase().replace([' ', '-', '_'], "");
        for (side, _) in TITLES.iter().filter(|(_, names)| names.split(' ').any(|name| titles.contains(name))) {
            clues.has_title = true;
            clues.named_shapes.extend(side.and_then(|side| Shape::new(&[side, side]).ok()));
        }
        let (text, mut sides) = (&text.lines().map(one_name_a_line).collect::<Vec<_>>().join("\n"), Vec::new());
        for (at, name) in words(text) {
            let line = text[..at].rsplit('\n').next().unwrap_or_default().trim_start();
            let is_comment = line.starts_with(['#', '/', '*']) && !line.starts_with("#define");
            if line.ends_with("int ") && !is_comment && says(name, BOARDS) {
                clues.shapes.extend(array_shape(&text[at + name.len()..]));
            }
            let after = text[at + name.len()..]
                .trim_start_matches(|it: char| " []0123456789".contains(it) && !line.starts_with("#define"));
            let value = after.strip_prefix(['=', ':', ' ']).filter(|_| !is_comment);
            let Some(value) = value.map(|value| &value[..value.floor_char_boundary(400)]) else { continue };
            sides.extend(side(name, value).map(|side| (measure(name), side)));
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
        clues.shapes.extend(shapes_of(&sides));
        clues.goal_variables.dedup();
        clues
    }
}

/// Whether a board is compared with the numbers from 0 up, as it lies and with nothing after them.
fn is_won_from_zero(unspaced: &str) -> bool {
    COUNTS_FROM_ZERO.iter().flat_map(|code| unspaced.match_indices(code)).any(|(at, code)| {
        let (bounds, rest) = unspaced[at + code.len()..].split_once("))").unwrap_or_default();
        let is_sorted = unspaced[..at].rsplit('\n').next().is_some_and(|line| line.contains("sorted("));
        !bounds.contains(',') && !rest.starts_with('+') && !is_sorted
    })
}

/// Takes a line such as `ROWS, COLS = 3, 4` apart.
fn one_name_a_line(line: &str) -> String {
    let (names, values) = line.split_once('=').unwrap_or_default();
    if !names.contains(',') || !names.split(',').all(|name| is_name(name.trim().trim_start_matches("self."))) {
        return line.into();
    }
    names.split(',').zip(values.split(',')).map(|(name, value)| format!("{name}={value}\n")).collect()
}

/// Rows and columns that are defined in pairs make oblongs. Any other side is that of a square.
fn shapes_of(sides: &[(Option<Measure>, usize)]) -> Vec<Shape> {
    let all = |wanted| sides.iter().filter(|it| it.0 == Some(wanted)).map(|it| it.1).collect::<Vec<_>>();
    let (rows, cols) = (all(Measure::Rows), all(Measure::Cols));
    let are_paired = rows.len() == cols.len();
    let mut found = Vec::new();
    if are_paired {
        found.extend(rows.into_iter().zip(cols).map(|(rows, cols)| [rows, cols]));
    }
    let is_of_a_square = |measure| !are_paired || !matches!(measure, Some(Measure::Rows | Measure::Cols));
    found.extend(sides.iter().filter(|it| is_of_a_square(it.0)).map(|&(_, side)| [side, side]));
    found.iter().filter(|[rows, cols]| rows * cols > 4).flat_map(|sides| Shape::new(sides)).collect()
}

/// From what follows the name in `int board[4][4]`. A larger one is most likely room for any size.
fn array_shape(after: &str) -> Option<Shape> {
    let (rows, rest) = after.strip_prefix('[')?.split_once("][")?;
    let sides = [rows.parse().ok()?, rest.split_once(']')?.0.parse().ok()?];
    Shape::new(&sides).ok().filter(|_| sides.iter().all(|side| (3..=4).contains(side)))
}

/// Of a definition such as `GRID_SIZE = 4`.
fn side(name: &str, value: &str) -> Option<usize> {
    let is_in = |list: &str, part: &String| list.split(' ').any(|word| word == part);
    let parts = parts(name);
    let is_of_the_board = parts.iter().all(|part| is_in(SIDES, part) || is_in(OF_THE_BOARD, part));
    let is_side = parts.iter().any(|part| is_in(SIDES, part)) || (parts.len() > 1 && says(name, "width height"));
    let number = value.trim_start().split([';', ',', ')', '\n', '\r', '\\', '/', '#', '}']).next()?.trim().parse().ok();
    number.filter(|side| is_of_the_board && is_side && (2..=7).contains(side))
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
