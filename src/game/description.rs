//! From what the user said to the game that they mean.

use std::{
    io::Read,
    sync::{Arc, OnceLock},
};

use super::{Game, GameError, Instance};
use crate::{
    notation::{self, Labels, Layout, Map, Note, ReadOptions, Reader, Scenario},
    puzzle::{BLANK, Board, CellGraph, Goal, HOLE, Puzzle, PuzzleError, Shape, Wrap},
    structure::Structure,
};

/// What the user said of the puzzle. The boards that they give may settle the rest: the shape, the holes and the labels.
#[derive(Clone, Debug, Default)]
pub struct Description {
    options: ReadOptions,
    blanks: Option<usize>,
    wrap: Option<Wrap>,
    graph: Option<CellGraph>,
    /// The goal, unless `options` holds one.
    pattern: Goal,
    is_scenario: bool,
}

impl Description {
    /// A puzzle whose goal is [`Goal::Last`].
    pub fn new(mut options: ReadOptions, wrap: Option<Wrap>, graph: Option<CellGraph>) -> Result<Self, GameError> {
        let blanks = options.blanks;
        // To say that there is one blank must not change how boards are read.
        options.blanks = blanks.filter(|&blanks| blanks != 1);
        options.assumes_goal = true;
        let description = Self { options, blanks, wrap, ..Self::default() };
        match graph {
            None => Ok(description),
            Some(_) if description.options.shape.is_some() => Err(GameError::ShapeOfGraph),
            Some(graph) => description.on_graph(graph),
        }
    }

    /// The same on this graph, whose boards are read as one row.
    fn on_graph(mut self, graph: CellGraph) -> Result<Self, GameError> {
        self.options.shape = Some(Shape::new(&[1, graph.cells()])?);
        Ok(Self { graph: Some(graph), ..self })
    }

    /// Takes one of the [named goals](Goal::NAMED).
    pub fn name_goal(&mut self, pattern: Goal) {
        (self.pattern, self.options.assumes_goal) = (pattern, false);
    }

    /// Reads the goal, which also declares the labels. Returns the reader's notes.
    pub fn read_goal(&mut self, input: impl Read) -> Result<&[Note], GameError> {
        self.options.assumes_goal = false;
        let goal = notation::read_goal(input, &self.options)?;
        Ok(&self.options.goal.insert(goal).notes)
    }

    /// How boards are read, with the shape, the blank, the holes and the goal, as far as they were given.
    pub fn read_options(&self) -> &ReadOptions {
        &self.options
    }

    /// The edges that wrap round.
    pub fn wrap(&self) -> Option<Wrap> {
        self.wrap
    }

    /// The graph, if the puzzle is played on one.
    pub fn graph(&self) -> Option<&CellGraph> {
        self.graph.as_ref()
    }

    /// The shape, if it was given or the goal shows it.
    pub fn shape(&self) -> Option<&Shape> {
        self.options.shape.as_ref().or(self.options.goal.as_ref().map(|goal| &goal.shape))
    }

    /// Whether tiles move only as on the ordinary puzzle.
    fn is_bare_grid(&self) -> bool {
        self.graph.is_none() && self.wrap.is_none() && !self.options.turns && !self.is_scenario
    }

    /// Whether the puzzle was described by more than a shape and a goal, even if that changed nothing.
    pub(super) fn has_extras(&self) -> bool {
        self.blanks.is_some() || !self.is_bare_grid() || self.options.hole.is_some()
    }

    /// The goal, if the puzzle is the ordinary one on every shape that the goal fits.
    pub fn ordinary_goal(self: &Arc<Self>) -> Result<Goal, GameError> {
        let Some(shape) = self.shape() else {
            let is_plain = self.options.blanks.is_none() && self.is_bare_grid() && self.options.hole.is_none();
            return if is_plain { Ok(self.pattern.clone()) } else { Err(GameError::NotOrdinary) };
        };
        let game = self.game_on(shape)?;
        let goal = game.ordinary_goal()?;
        Ok(game.pattern.clone().unwrap_or_else(|| Goal::Board(goal.clone())))
    }

    /// Whether the goal calls its tiles by letters or words, or by numbers with gaps.
    pub fn has_own_labels(&self) -> bool {
        self.options.goal.as_ref().is_some_and(|goal| !goal.labels.are_numbers())
    }

    /// The game on this graph, in place of the one that was given.
    pub fn game_on_graph(&self, graph: CellGraph) -> Result<Arc<Game>, GameError> {
        let shape = Shape::new(&[1, graph.cells()])?;
        Arc::new(self.clone().on_graph(graph)?).game_on(&shape)
    }

    /// The game on the shape that was given, or else on `usual`.
    pub fn game(self: &Arc<Self>, usual: &[usize]) -> Result<Arc<Game>, GameError> {
        self.game_on(self.shape().unwrap_or(&Shape::new(usual)?))
    }

    /// The game on this shape, where there is no board to show its holes.
    pub fn game_on(self: &Arc<Self>, shape: &Shape) -> Result<Arc<Game>, GameError> {
        match &self.options.goal {
            Some(goal) => self.towards_given_goal(shape, goal, goal.labels.clone()),
            None if self.options.hole.is_some() => Err(GameError::HolesNotShown),
            None => self.towards_pattern(shape, &[], Labels::default()),
        }
    }

    /// Reads boards one by one, each as soon as its text has come.
    pub fn read<'a>(self: &Arc<Self>, input: impl Read + 'a) -> Instances<'a> {
        Instances {
            reader: Reader::new(Box::new(input), &self.options),
            description: self.clone(),
            latest: None,
            has_failed: false,
        }
    }

    fn instance(self: &Arc<Self>, mut board: Layout, latest: &mut Option<Arc<Game>>) -> Result<Instance, GameError> {
        let game = match (board.goal.take(), latest.take(), &self.options.goal) {
            (Some(own_goal), ..) => self.towards(&board.shape, own_goal, None, board.labels.clone())?,
            (None, Some(game), _) if game.fits(&board) => game,
            (None, _, Some(goal)) => self.towards_given_goal(&board.shape, goal, board.labels.clone())?,
            (None, _, None) => self.towards_pattern(&board.shape, &board.tiles, board.labels.clone())?,
        };
        Instance::read(latest.insert(game).clone(), board)
    }

    fn towards_given_goal(
        self: &Arc<Self>,
        shape: &Shape,
        goal: &Layout,
        labels: Labels,
    ) -> Result<Arc<Game>, GameError> {
        if self.graph.is_none() && *shape != goal.shape {
            return Err(PuzzleError::ShapeMismatch { board: shape.clone(), goal: goal.shape.clone() }.into());
        }
        let game = self.towards(&goal.shape, goal.tiles.clone(), None, labels)?;
        match self.blanks {
            Some(asked) if asked != game.blanks() => Err(GameError::BlanksDiffer { asked, goal: game.blanks() }),
            _ => Ok(game),
        }
    }

    /// The holes are those of `board`, if there is one.
    fn towards_pattern(self: &Arc<Self>, shape: &Shape, board: &[u32], labels: Labels) -> Result<Arc<Game>, GameError> {
        if self.graph.is_some() && self.pattern == Goal::Snail {
            return Err(GameError::SnailOnGraph);
        }
        let goal = match (self.options.blanks, &self.options.hole) {
            (None, None) => self.pattern.board(shape)?.into_tiles(),
            (blanks, _) => self.pattern.layout(shape, |place| board.get(place) == Some(&HOLE), blanks.unwrap_or(1))?,
        };
        self.towards(shape, goal, Some(self.pattern.clone()), labels)
    }

    /// Every game is made here.
    pub(super) fn towards(
        self: &Arc<Self>,
        shape: &Shape,
        goal: Vec<u32>,
        pattern: Option<Goal>,
        labels: Labels,
    ) -> Result<Arc<Game>, GameError> {
        // A board needs no graph of its cells, so it is far cheaper than a puzzle, and may be larger.
        let (ordinary, structure) = if self.is_bare_grid() && Board::check(shape, &goal).is_ok() {
            (Some(Board::from_permutation(shape, goal)), OnceLock::new())
        } else {
            let puzzle = match &self.graph {
                Some(graph) => Puzzle::on_graph(graph.clone(), goal)?,
                None => Puzzle::on_grid(shape, self.wrap, &goal)?,
            };
            let puzzle = puzzle.with_turns(self.options.turns);
            let puzzle = if self.is_scenario { puzzle.into_map() } else { puzzle };
            (puzzle.as_board(), Structure::of(&puzzle).into())
        };
        let (description, other_goals) = (self.clone(), OnceLock::new());
        Ok(Arc::new(Game { description, pattern, labels, ordinary, structure, other_goals }))
    }
}

/// The boards of an input. The first error ends the sequence, and input without a board is an error.
pub struct Instances<'a> {
    reader: Reader<'a>,
    description: Arc<Description>,
    /// A file's boards mostly share one game, which is then worked out once.
    latest: Option<Arc<Game>>,
    has_failed: bool,
}

impl Instances<'_> {
    /// The one note on all the numbers so far that were not used.
    pub fn unused(&self) -> Option<Note> {
        self.reader.unused()
    }
}

impl Iterator for Instances<'_> {
    type Item = Result<Instance, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let instance = self.reader.next()?.map_err(GameError::from).and_then(|layout| {
            let line = layout.line;
            self.description
                .instance(layout, &mut self.latest)
                .map_err(|cause| GameError::OnLine { line, cause: cause.into() })
        });
        self.has_failed = instance.is_err();
        Some(instance)
    }
}

impl Instance {
    /// A path-finding scenario on its map. Agent i is tile i, and may step to any of the four cells beside it.
    pub fn of_scenario(scenario: &Scenario, map: &Map, turns: bool) -> Result<Self, GameError> {
        let [start, goal] = scenario.layouts(map)?;
        let blanks = Some(goal.iter().filter(|&&tile| tile == BLANK).count());
        let options = ReadOptions { hole: Some("#".into()), blanks, turns, ..ReadOptions::default() };
        let description = Arc::new(Description { options, is_scenario: true, ..Description::default() });
        description.towards(map.shape(), goal, None, Labels::default())?.instance(start)
    }
}

impl Game {
    /// Whether it came from a path-finding scenario, and so speaks of agents on a map.
    pub fn is_scenario(&self) -> bool {
        self.description.is_scenario
    }

    /// The ordinary puzzle with this goal, and numbered tiles.
    pub(crate) fn of_goal(goal: &Board) -> Arc<Self> {
        let game = Arc::new(Description::default()).towards(goal.shape(), goal.tiles().into(), None, Labels::default());
        game.expect("a board is a goal")
    }

    /// The same game, with its tiles called otherwise.
    pub(crate) fn relabelled(&self, labels: Labels) -> Arc<Self> {
        let game = self.description.towards(self.written_shape(), self.goal_layout(), self.pattern.clone(), labels);
        game.expect("labels change no puzzle")
    }

    /// The same game, with its blank written so unless the user has said how.
    pub(super) fn with_usual_blank(&self, blank: &str) -> Arc<Self> {
        let mut description = Description::clone(&self.description);
        description.options.blank.get_or_insert(blank.into());
        let game = Arc::new(description).towards(self.written_shape(), self.goal_layout(), None, self.labels.clone());
        game.expect("a blank's name changes no puzzle")
    }

    /// Whether a board has this game's shape, labels and holes.
    fn fits(&self, board: &Layout) -> bool {
        let has_same_holes = || match self.ordinary {
            Some(_) => self.description.options.hole.is_none() || !board.tiles.contains(&HOLE),
            None => self.puzzle().has_holes_of(&board.tiles),
        };
        self.shape().is_none_or(|shape| *shape == board.shape) && self.labels == board.labels && has_same_holes()
    }
}
