//! From what the input calls the tiles to a complete set of them, or to the reason why they are not one.

use bitvec::bitvec;

use super::{
    error::Fault,
    text::{Offset, Text},
};
use crate::puzzle::{BLANK, Board, Shape};

/// One cell as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub label: u32,
    pub at: Offset,
}

impl Cell {
    /// The label of any blank that is not a number.
    pub const BLANK: u32 = u32::MAX;
    /// The label of any number too large to be a tile.
    pub const HUGE: u32 = u32::MAX - 1;

    pub fn number(self) -> Option<u32> {
        (self.label != Self::BLANK).then_some(self.label)
    }
}

/// How the user says that the blank is written.
pub(super) enum Blank {
    Usual,
    Number(u32),
    Text(String),
}

impl Blank {
    pub fn new(name: Option<&str>) -> Self {
        match name.map(|name| name.trim().trim_matches(['"', '\''])) {
            None | Some("") => Self::Usual,
            Some(name) => name.parse().map_or_else(|_| Self::Text(name.into()), Self::Number),
        }
    }

    pub fn is(&self, cell: Cell) -> bool {
        match *self {
            _ if cell.label == Cell::BLANK => true,
            Self::Usual => cell.label == 0,
            Self::Number(number) => cell.label == number,
            Self::Text(_) => false,
        }
    }
}

/// What an input calls the tiles, where that is not 1 to n - 1: they may start at 0, and skip the blank's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    from_zero: bool,
    blank: Option<u32>,
}

impl Labels {
    /// The input's name for a tile other than the blank.
    pub fn label(self, tile: u32) -> u32 {
        let label = tile.saturating_sub(self.from_zero.into());
        label.saturating_add(self.skipped().is_some_and(|blank| label >= blank).into())
    }

    /// The tile that the input calls `label`, with 0 for the blank. It may be too large for the board.
    pub fn tile(self, label: u32) -> u32 {
        if self.blank == Some(label) {
            return BLANK;
        }
        (label - u32::from(self.skipped().is_some_and(|blank| label > blank))).saturating_add(self.from_zero.into())
    }

    fn skipped(self) -> Option<u32> {
        self.blank.filter(|&blank| blank != 0)
    }

    fn of(cells: impl Iterator<Item = Cell> + Clone, count: usize, blank: &Blank) -> Self {
        let has = |label| cells.clone().any(|cell| cell.label == label);
        match *blank {
            Blank::Usual if cells.clone().any(|cell| blank.is(cell)) => Self::default(),
            Blank::Usual => Self { from_zero: false, blank: has(count as u32).then_some(count as u32) },
            Blank::Number(0) => Self::default(),
            Blank::Number(number) => Self { from_zero: has(0), blank: Some(number) },
            Blank::Text(_) => Self { from_zero: has(0), blank: None },
        }
    }

    fn read(self, cell: Cell) -> u32 {
        cell.number().map_or(BLANK, |label| self.tile(label))
    }
}

/// Whether the cells are a complete set of tiles.
pub(super) fn is_whole(cells: impl Iterator<Item = Cell> + Clone, blank: &Blank) -> bool {
    let count = cells.clone().count();
    let labels = Labels::of(cells.clone(), count, blank);
    let mut seen = bitvec![0; count];
    cells.map(|cell| labels.read(cell) as usize).all(|tile| tile < count && !seen.replace(tile, true))
}

/// A board, what its tiles were called, and a note if its blank had to be inferred.
pub(super) struct Decoded {
    pub board: Board,
    pub labels: Labels,
    pub note: Option<String>,
}

/// Makes a board of as many cells as the shape has.
pub(super) fn decode(cells: &[Cell], shape: Shape, blank: &Blank, text: &Text) -> Result<Decoded, Fault> {
    let labels = Labels::of(cells.iter().copied(), cells.len(), blank);
    let tiles = cells.iter().map(|&cell| labels.read(cell)).collect();
    let board = Board::new(shape, tiles).map_err(|_| diagnose(cells, labels, blank, text))?;
    let inferred = labels.blank.filter(|_| matches!(blank, Blank::Usual));
    let note = inferred
        .map(|largest| format!("the tiles run from 1 to {largest} with no blank, so {largest} is taken as the blank"));
    Ok(Decoded { board, labels, note })
}

fn diagnose(cells: &[Cell], labels: Labels, blank: &Blank, text: &Text) -> Fault {
    let mut seen = bitvec![0; cells.len()];
    let mut culprit = None;
    for &cell in cells {
        let tile = labels.read(cell) as usize;
        if tile >= cells.len() || seen.replace(tile, true) {
            culprit.get_or_insert(cell);
        }
    }
    let culprit = culprit.expect("a board of the right length fails only by a repeated or unknown tile");
    let tile = labels.read(culprit);
    let times = match cells.iter().filter(|&&cell| labels.read(cell) == tile).count() {
        2 => "twice".into(),
        times => format!("{times} times"),
    };
    let name = |tile: usize| match (tile, blank) {
        (0, Blank::Usual) => "the blank".into(),
        (0, Blank::Number(name)) => format!("the blank, {name},"),
        (0, Blank::Text(name)) => format!("the blank, {name},"),
        _ => labels.label(tile as u32).to_string(),
    };
    let wrong = match tile as usize {
        0 => format!("{} appears {times}", name(0)),
        tile if tile < cells.len() => format!("tile {} appears {times}", name(tile)),
        _ => format!(
            "tile {} is out of range for a board of {}",
            text.word(culprit.at),
            super::counted(cells.len(), "cell")
        ),
    };
    let named: Vec<String> = seen.iter_zeros().take(3).map(name).collect();
    let missing = match (&named[..], seen.count_zeros()) {
        ([only], _) => format!("{only} is missing"),
        ([first @ .., last], ..=3) => format!("{} and {last} are missing", first.join(", ")),
        (first, all) => format!("{} and {} more are missing", first.join(", "), all - first.len()),
    };
    let has = |label| cells.iter().any(|cell| cell.label == label);
    let hint = match (tile, seen.count_zeros(), seen.first_zero()) {
        _ if !matches!(blank, Blank::Usual) => String::new(),
        (BLANK, 1, Some(last)) if last + 1 == cells.len() && has(0) && has(Cell::BLANK) => {
            ". If 0 is a tile, name the blank with --blank".into()
        }
        (_, 1, Some(0)) if tile as usize > cells.len() => {
            format!(". If it is the blank, pass --blank {}", text.word(culprit.at))
        }
        _ => String::new(),
    };
    Fault::new(culprit.at, format!("{wrong}; {missing}{hint}"))
}
