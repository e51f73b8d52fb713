//! Which shapes an audit tries, and how thoroughly.

use std::sync::Arc;

use super::{
    AuditError,
    contests::{Batching, ContestLimits},
};
use crate::{
    game::{Description, Game, GameError},
    notation::Format,
    puzzle::{Board, Goal, Position, Shape},
    search::{Method, Search},
    wording::grouped,
};

/// Shapes of up to this many cells are tried on every board, unasked.
pub(super) const ALWAYS_EXHAUSTIVE: usize = 9;
/// A formula is judged on the diagram up to the first of these unasked, and up to the second if asked.
const ALWAYS_SYMBOLIC: usize = 16;
const MOST_SYMBOLIC: usize = 100;
/// Other puzzles are tried on every board up to 9! arrangements unasked, and up to 12! if asked.
const ALWAYS_ENUMERATED: u32 = 362_880;
const MOST_ENUMERATED: u32 = 479_001_600;

pub(super) const ONLY_ORDINARY: &str =
    "this audit takes only the ordinary puzzle: a full grid, one blank, and tiles that all differ";

/// What an audit tries. The default is every shape with sides from 2 to 7, since nearly every real mistake
/// passes on 3x3: all boards up to 9 cells, or 16 for a formula without `cycles`, and samples beyond.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The shapes to try instead. Lines and 3-D are tried only when named here.
    pub shapes: Vec<Shape>,
    /// Only shapes whose sides are all equal.
    pub square: bool,
    /// The goal. Without one it is `last`, and varies for code that is given the goal.
    pub goal: Option<Goal>,
    /// Only boards with the blank in its goal cell.
    pub blank_home: bool,
    /// Every board of the named shapes. With none named, of the usual ones up to 10 cells, or 12 for a formula, or all
    /// for one without `cycles`.
    pub exhaustive: bool,
    /// The random boards for each sampled shape: 200 if not given, or 40 for a program that takes one a run.
    pub samples: Option<usize>,
    /// Chooses the samples.
    pub seed: u64,
    /// Only this board, to reproduce a finding.
    pub board: Option<Board>,
    /// This one game, in place of any shapes and goal. Only the checks of programs, functions and closures take one.
    pub game: Option<Arc<Game>>,
    /// Only this position of that game, in place of a board.
    pub position: Option<Position>,
}

/// What the plan must know of the code under test.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub format: Format,
    pub is_given_goal: bool,
    pub only_squares: bool,
    /// It has no state, and can judge whole batches.
    pub is_formula: bool,
    /// It is a formula that uses the number of cycles, which a diagram cannot tell.
    pub counts_cycles: bool,
}

impl Needs {
    pub fn of_contest(format: Format) -> Self {
        Self { format, is_given_goal: ContestLimits::of(format).states_goal, ..Self::default() }
    }

    pub fn batching(self) -> Batching {
        ContestLimits::of(self.format).batching
    }

    pub fn one_case_a_run(self) -> bool {
        self.batching() == Batching::OneCase
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Exhaustive,
    /// Every board at once, as a diagram. Only for formulas.
    Symbolic,
    Sampled,
    /// A few boards at a contest's limits, which only code that is right so far need face.
    Stress,
}

impl Plan {
    /// The most samples of one shape.
    pub const MAX_SAMPLES: usize = 1_000_000;

    /// The ordinary puzzle on any shapes, if that is described and its tiles are numbered. Otherwise the one game that
    /// is described, on 3x3 if it has no shape.
    pub fn of(description: &Arc<Description>) -> Result<Self, GameError> {
        match description.ordinary_goal() {
            // Code that knows its tiles by other labels must be given those.
            Ok(goal) if !description.has_own_labels() => Ok(Self { goal: Some(goal), ..Self::default() }),
            Ok(_) | Err(GameError::NotOrdinary) => {
                Ok(Self { game: Some(description.game(&[3, 3])?), ..Self::default() })
            }
            Err(error) => Err(error),
        }
    }

    /// Reads the only board to try.
    pub fn read_board(&mut self, text: &str) -> Result<(), GameError> {
        match &self.game {
            Some(game) => self.position = Some(game.parse(text)?.position().into_owned()),
            None => self.board = Some(text.parse()?),
        }
        Ok(())
    }

    /// Whether only one board is tried.
    pub fn is_one_board(&self) -> bool {
        self.board.is_some() || self.position.is_some()
    }

    pub(super) fn goal_on(&self, shape: &Shape) -> Result<Board, AuditError> {
        if self.game.is_some() {
            return Err(AuditError::Plan(ONLY_ORDINARY.into()));
        }
        Ok(self.goal.as_ref().unwrap_or(&Goal::Last).board(shape)?)
    }

    /// The shapes, smallest first. Whatever would stop the audit later is refused here.
    pub(super) fn stages(&self, needs: Needs) -> Result<Vec<(Shape, Depth)>, AuditError> {
        self.refuse_contradictions(needs).map_err(AuditError::Plan)?;
        if let Some(game) = &self.game {
            return Ok(vec![(game.written_shape().clone(), self.depth_on(game, needs).map_err(AuditError::Plan)?)]);
        }
        let named = self.named_shapes();
        let is_named = !named.is_empty();
        let contest = ContestLimits::of(needs.format);
        let (mut shapes, large) = if is_named { (named, Vec::new()) } else { (contest.usual, contest.large) };
        if shapes.is_empty() {
            let cause = format!("the {} format does not state its shape, so the shape must be named", needs.format);
            return Err(AuditError::Plan(cause));
        }
        shapes.sort_by_key(|shape| (shape.cells(), shape.sides().to_vec()));
        shapes.dedup();
        let usual = shapes.into_iter().map(|shape| (shape.clone(), self.depth(&shape, is_named, needs)));
        let mut stages: Vec<_> = usual.chain(large.into_iter().map(|shape| (shape, Depth::Stress))).collect();
        stages.retain(|(shape, _)| is_square(shape) || !(self.square || needs.only_squares));
        if stages.is_empty() {
            return Err(AuditError::Plan("only squares are wanted, and none of the shapes is one".into()));
        }
        for (shape, depth) in &stages {
            needs.format.admits(shape).map_err(AuditError::Plan)?;
            self.goal_on(shape)?;
            fits(shape, *depth, needs)?;
        }
        Ok(stages)
    }

    fn refuse_contradictions(&self, needs: Needs) -> Result<(), String> {
        let format = needs.format;
        if format.fixes_goal() && self.goal.as_ref().is_some_and(|goal| *goal != Goal::Last) {
            Err(format!("the {format} format always has the goal last"))
        } else if needs.one_case_a_run() && self.exhaustive {
            Err(format!("the {format} format takes one case a run, so it is sampled and cannot be exhaustive"))
        } else if self.samples.is_some_and(|samples| samples > Self::MAX_SAMPLES) {
            Err(format!("a shape gets at most {} samples", Self::MAX_SAMPLES))
        } else if self
            .position
            .as_ref()
            .is_some_and(|it| self.game.as_ref().is_none_or(|game| game.puzzle() != it.puzzle()))
        {
            Err("the position is not one of the plan's game".into())
        } else {
            Ok(())
        }
    }

    fn depth_on(&self, game: &Game, needs: Needs) -> Result<Depth, String> {
        let (shape, arrangements) = (game.written_shape(), game.puzzle().rough_arrangements());
        needs.format.admits(shape)?;
        match &self.position {
            _ if needs.is_formula => Err(ONLY_ORDINARY.into()),
            _ if self.shapes.len() > 1 => Err("such a puzzle is audited on one shape at a time".into()),
            _ if self.goal.is_some() || self.board.is_some() || self.shapes.iter().any(|named| named != shape) => {
                Err("the game has its own shape, goal and positions".into())
            }
            _ if (self.square || needs.only_squares) && !is_square(shape) => {
                Err(format!("only squares are wanted, and the puzzle is {shape}"))
            }
            Some(_) => Ok(Depth::Sampled),
            None if self.exhaustive && arrangements > MOST_ENUMERATED.into() => {
                Err(format!("the puzzle has over {} arrangements, too many to try them all", grouped(MOST_ENUMERATED)))
            }
            None if self.exhaustive || (arrangements <= ALWAYS_ENUMERATED.into() && !needs.one_case_a_run()) => {
                Ok(Depth::Exhaustive)
            }
            None => Ok(Depth::Sampled),
        }
    }

    pub(super) fn named_shapes(&self) -> Vec<Shape> {
        match (&self.board, &self.goal) {
            (Some(board), _) => vec![board.shape().clone()],
            (None, Some(Goal::Board(goal))) if self.shapes.is_empty() => vec![goal.shape().clone()],
            _ => self.shapes.clone(),
        }
    }

    fn depth(&self, shape: &Shape, is_named: bool, needs: Needs) -> Depth {
        let has_diagram = needs.is_formula && !needs.counts_cycles;
        let (most_enumerated, most_symbolic) = if needs.one_case_a_run() || self.board.is_some() {
            (0, 0)
        } else if !self.exhaustive {
            (ALWAYS_EXHAUSTIVE, ALWAYS_SYMBOLIC)
        } else if has_diagram {
            // One too large for the diagram is then refused, and not sampled in silence.
            (12, usize::MAX)
        } else if is_named {
            (usize::MAX, 0)
        } else if needs.is_formula {
            (12, 0)
        } else {
            (10, 0)
        };
        match shape.cells() {
            cells if cells <= most_enumerated => Depth::Exhaustive,
            cells if cells <= most_symbolic && has_diagram => Depth::Symbolic,
            _ => Depth::Sampled,
        }
    }
}

/// Refuses a stage whose search would be refused.
fn fits(shape: &Shape, depth: Depth, needs: Needs) -> Result<(), AuditError> {
    match depth {
        Depth::Exhaustive => Search::new().method(Method::Sweep).fits(shape).map_err(|error| {
            if needs.counts_cycles {
                AuditError::Plan(format!("{error}; only a formula without `cycles` can be judged on the diagram"))
            } else {
                error.into()
            }
        }),
        Depth::Symbolic if shape.cells() > MOST_SYMBOLIC => Err(AuditError::Plan(format!(
            "a formula is judged on every board only up to {MOST_SYMBOLIC} cells, and {shape} has more"
        ))),
        _ => Ok(()),
    }
}

/// Whether all the sides are equal.
pub(super) fn is_square(shape: &Shape) -> bool {
    shape.sides().iter().all(|&side| side == shape.columns())
}
