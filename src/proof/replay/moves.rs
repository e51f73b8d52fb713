//! Checks a solution by making its moves.

use std::fmt;

use crate::puzzle::{BLANK, Board, Direction};

/// How moves are written. Sources disagree on what `U` means, so there are two notations with letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The numbers of the tiles slid.
    #[default]
    Tiles,
    /// `UDLR`: where the blank goes.
    Blank,
    /// `UDLR`: where the tile goes.
    Slide,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = &[Self::Tiles, Self::Blank, Self::Slide];

    /// `tiles`, `blank` or `slide`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Blank => "blank",
            Self::Slide => "slide",
        }
    }
}

/// A claimed solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    steps: Vec<Step>,
    /// The letters say where the tile goes.
    tile_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Tile { written: u32, tile: u32 },
    Letter { written: Direction, times: u32 },
}

/// Text that is not moves in the notation asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {position} of the solution, {found:?}, is not {expected}")]
#[non_exhaustive]
pub struct UnreadableMoves {
    /// From 1.
    pub position: usize,
    /// What stands there.
    pub found: char,
    expected: &'static str,
}

/// Why a solution was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// What went wrong first.
    pub violation: Violation,
    /// The legal moves made before that.
    pub moves_made: usize,
    /// The board after them.
    pub reached: Board,
    /// The solution would have worked with the opposite meaning of `UDLR`.
    pub opposite_works: bool,
}

/// What is wrong with a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// The move names a tile that the board does not have.
    NoSuchTile(u32),
    /// The move names a tile that does not touch the blank.
    NotBesideBlank(u32),
    /// The letter asks for a move across the board's edge.
    OffTheBoard(Direction),
    /// Every move is legal, but they do not end at the goal.
    NotAtGoal,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.moves_made + 1;
        match self.violation {
            Violation::NoSuchTile(tile) => write!(f, "move {number} slides tile {tile}, and there is no such tile"),
            Violation::NotBesideBlank(tile) => {
                write!(f, "move {number} slides tile {tile}, which is not beside the blank")
            }
            Violation::OffTheBoard(way) => {
                write!(f, "move {number}, {}, would cross the edge of the board", way.letter())
            }
            Violation::NotAtGoal => f.write_str("every move is legal, but they do not end at the goal"),
        }
    }
}

impl std::error::Error for Rejection {}

impl Moves {
    /// The moves that slide these tiles in turn.
    pub fn sliding(tiles: &[u32]) -> Self {
        Self { steps: tiles.iter().map(|&tile| Step::Tile { written: tile, tile }).collect(), tile_moves: false }
    }

    /// Reads numbers, or letters in either case with counts, as in `R2U`. `up`, `down`, `left` and `right` may
    /// be spelt out. Spaces, commas, brackets and quotation marks only separate.
    pub fn parse(text: &str, notation: Notation) -> Result<Self, UnreadableMoves> {
        let (mut steps, mut rest) = (Vec::new(), text);
        while let Some(found) = rest.chars().next() {
            let unreadable = |expected| UnreadableMoves {
                position: text[..text.len() - rest.len()].chars().count() + 1,
                found,
                expected,
            };
            if found.is_whitespace() || ",;，[](){}\"'".contains(found) {
                rest = &rest[found.len_utf8()..];
            } else if notation == Notation::Tiles {
                let (Some(tile), after) = leading_number(rest) else { return Err(unreadable("a tile's number")) };
                steps.push(Step::Tile { written: tile, tile });
                rest = after;
            } else {
                let written = Direction::from_letter(found).ok_or_else(|| unreadable("U, D, L or R"))?;
                let is_spelt =
                    |word: &&str| rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
                let length = ["up", "down", "left", "right"].into_iter().find(is_spelt).map_or(1, str::len);
                let (times, after) = leading_number(&rest[length..]);
                steps.push(Step::Letter { written, times: times.unwrap_or(1) });
                rest = after;
            }
        }
        Ok(Self { steps, tile_moves: notation == Notation::Slide })
    }

    /// For a board whose tiles go by other numbers: `tile` turns each written number into the board's.
    pub fn relabelled(mut self, tile: impl Fn(u32) -> u32) -> Self {
        for step in &mut self.steps {
            if let Step::Tile { written, .. } = *step {
                *step = Step::Tile { written, tile: tile(written) };
            }
        }
        self
    }

    /// Makes the moves. If each is legal and they end at `goal`, returns how many there were.
    pub fn replay(&self, board: &Board, goal: &Board) -> Result<usize, Rejection> {
        self.follow(board, goal, self.tile_moves).map_err(|rejection| Rejection {
            opposite_works: self.follow(board, goal, !self.tile_moves).is_ok(),
            ..rejection
        })
    }

    fn follow(&self, board: &Board, goal: &Board, tile_moves: bool) -> Result<usize, Rejection> {
        let shape = board.shape();
        let (mut reached, mut blank, mut moves_made) = (board.clone(), board.blank(), 0);
        let outcome = self.steps.iter().try_for_each(|&step| {
            let times = if let Step::Letter { times, .. } = step { times } else { 1 };
            for _ in 0..times {
                let cell = match step {
                    Step::Tile { written, tile } if tile == BLANK || tile as usize >= shape.cells() => {
                        Err(Violation::NoSuchTile(written))
                    }
                    Step::Tile { written, tile } => shape
                        .neighbours(blank)
                        .find(|&cell| reached.tiles()[cell] == tile)
                        .ok_or(Violation::NotBesideBlank(written)),
                    Step::Letter { written, .. } => {
                        let way = if tile_moves { written.opposite() } else { written };
                        way.step(shape, blank).ok_or(Violation::OffTheBoard(written))
                    }
                }?;
                reached.swap(blank, cell);
                blank = cell;
                moves_made += 1;
            }
            Ok(())
        });
        let violation = match outcome {
            Ok(()) if reached == *goal => return Ok(moves_made),
            Ok(()) => Violation::NotAtGoal,
            Err(violation) => violation,
        };
        Err(Rejection { violation, moves_made, reached, opposite_works: false })
    }
}

/// The number that `text` starts with, and the rest. One that is too large is left unread.
fn leading_number(text: &str) -> (Option<u32>, &str) {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    text[..text.len() - rest.len()].parse().map_or((None, text), |number| (Some(number), rest))
}
