//! One board of a game, and its verdict.

use std::{borrow::Cow, fmt, sync::Arc};

use super::{Game, GameError};
use crate::{
    notation::{self, Layout, Note},
    parity::is_solvable,
    proof::{Reason, explain, explain_position},
    puzzle::{Board, Goal, HOLE, Position, PuzzleError},
};

/// One board of a [`Game`]. It prints on one line, in the user's labels.
#[derive(Clone, Debug)]
pub struct Instance {
    game: Arc<Game>,
    start: Start,
    /// The line on which the board starts, from 1, if it was read.
    pub line: Option<u64>,
    /// Assumptions that the reader made, and that a person should hear of.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
enum Start {
    Board(Board),
    Position(Position),
}

impl Game {
    /// The board with these tiles on its places, holes included.
    pub fn instance(self: &Arc<Self>, layout: Vec<u32>) -> Result<Instance, GameError> {
        let start = match &self.ordinary {
            Some(_) if layout.contains(&HOLE) => return Err(PuzzleError::HolesDiffer.into()),
            Some(goal) => Start::Board(Board::new(goal.shape().clone(), layout)?),
            None => Start::Position(self.puzzle().position_from_layout(&layout)?),
        };
        Ok(Instance::new(self.clone(), start))
    }

    /// For a tile on each cell, where they are the goal's by construction.
    pub(crate) fn instance_unchecked(self: &Arc<Self>, tiles: Vec<u32>) -> Instance {
        let start = match &self.ordinary {
            Some(goal) => Start::Board(Board::from_permutation(goal.shape(), tiles)),
            None => Start::Position(self.puzzle().position_unchecked(tiles)),
        };
        Instance::new(self.clone(), start)
    }

    /// The goal, as one of the game's boards.
    pub fn solved(self: &Arc<Self>) -> Instance {
        self.instance_unchecked(self.goal_tiles().to_vec())
    }

    /// The verdict on a position of this game and why, in one sentence.
    pub fn reason_for(&self, position: &Position) -> Result<Reason, GameError> {
        Ok(match self.ordinary.as_ref().zip(position.as_board()) {
            Some((goal, board)) => Reason::by_cycles(&board, goal, &self.labels)?,
            None => Reason::by_structure(self.structure(), position, &self.labels)?,
        })
    }

    /// Reads text that holds one board of this game.
    pub fn parse(self: &Arc<Self>, text: &str) -> Result<Instance, GameError> {
        let mut boards: Vec<Layout> =
            notation::read_layouts(text.as_bytes(), &self.written_options()).collect::<Result<_, _>>()?;
        match boards.pop() {
            Some(board) if boards.is_empty() => self.instance(board.tiles),
            _ => Err(GameError::SeveralBoards),
        }
    }
}

impl Instance {
    fn new(game: Arc<Game>, start: Start) -> Self {
        Self { game, start, line: None, notes: Vec::new() }
    }

    /// For a board of the ordinary game's shape.
    pub(super) fn of_board(game: Arc<Game>, board: Board) -> Self {
        Self::new(game, Start::Board(board))
    }

    /// For a board that the reader gave, under the game's own description.
    pub(super) fn read(game: Arc<Game>, board: Layout) -> Result<Self, GameError> {
        // The reader has then made sure of a complete set of tiles, and to look again would slow a large file.
        let instance = if game.ordinary.is_some() && game.description.read_options().is_plain() {
            Self::of_board(game, Board::from_permutation(&board.shape, board.tiles))
        } else {
            game.instance(board.tiles)?
        };
        Ok(Self { line: Some(board.line), notes: board.notes, ..instance })
    }

    /// The game that this is a board of.
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// The board and its goal, if the puzzle is the ordinary one.
    pub fn boards(&self) -> Option<(&Board, &Board)> {
        match (&self.start, &self.game.ordinary) {
            (Start::Board(board), Some(goal)) => Some((board, goal)),
            _ => None,
        }
    }

    /// The board, in the form that serves any puzzle.
    pub fn position(&self) -> Cow<'_, Position> {
        match &self.start {
            Start::Board(board) => Cow::Owned(self.game.puzzle().position_unchecked(board.tiles().to_vec())),
            Start::Position(position) => Cow::Borrowed(position),
        }
    }

    /// The tile on each cell, with 0 for a blank.
    pub fn tiles(&self) -> &[u32] {
        match &self.start {
            Start::Board(board) => board.tiles(),
            Start::Position(position) => position.tiles(),
        }
    }

    /// What lies on each place, holes included.
    pub(crate) fn layout(&self) -> Cow<'_, [u32]> {
        match &self.start {
            Start::Board(board) => board.tiles().into(),
            Start::Position(position) => position.layout().into(),
        }
    }

    /// Exchanges what lies on two cells, whether or not that is a legal move.
    pub(crate) fn swap(&mut self, first_cell: usize, second_cell: usize) {
        match &mut self.start {
            Start::Board(board) => board.swap(first_cell, second_cell),
            Start::Position(position) => position.swap(first_cell, second_cell),
        }
    }

    /// Whether moves can reach the goal.
    pub fn is_solvable(&self) -> bool {
        match self.boards() {
            Some((board, goal)) => is_solvable(board, goal),
            None => self.game.structure().is_solvable(&self.position()),
        }
    }

    /// The verdict and why, in one sentence.
    pub fn reason(&self) -> Result<Reason, GameError> {
        match self.boards() {
            Some((board, goal)) => Ok(Reason::by_cycles(board, goal, &self.game.labels)?),
            None => self.game.reason_for(&self.position()),
        }
    }

    /// The whole argument, worked on this board.
    pub fn explanation(&self) -> Result<Reason, GameError> {
        let (game, labels) = (&self.game, &self.game.labels);
        Ok(match &self.start {
            Start::Board(board) => explain(board, game.ordinary_goal()?, labels)?,
            Start::Position(position) => explain_position(game.structure(), position, labels),
        })
    }

    /// The other named goals that this board can reach. If it is unsolvable, one of them may be what was meant.
    pub fn other_goals_reached(&self) -> Vec<&'static str> {
        let game = &self.game;
        // A named goal knows nothing of the labels that a goal board has declared.
        let has_own_labels = game.pattern.is_none() && !game.labels.are_numbers();
        let Some((board, _)) = self.boards().filter(|_| !has_own_labels) else { return Vec::new() };
        let goals = game.other_goals.get_or_init(|| {
            let others = Goal::NAMED.iter().filter(|&goal| Some(goal) != game.pattern.as_ref());
            others.filter_map(|goal| Some((goal.name()?, goal.board(board.shape()).ok()?))).collect()
        });
        goals.iter().filter(|(_, goal)| is_solvable(board, goal)).map(|&(name, _)| name).collect()
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.start {
            Start::Board(board) => self.game.write(f, board.tiles()),
            Start::Position(position) => self.game.write(f, &position.layout()),
        }
    }
}
