//! Which shapes an audit tries, and how thoroughly.

use std::sync::Arc;

use super::{
    AuditError, samples,
    trials::{Trial, Trials},
};
use crate::{
    generate::Dealer,
    notation::Format,
    parity::is_solvable,
    proof::prove,
    puzzle::{Board, Goal, Shape},
    search::{Search, Survey},
};

/// Shapes of up to this many cells are tried on every board, unasked.
const ALWAYS_EXHAUSTIVE: usize = 9;

/// What an audit tries. The default is every shape with sides from 2 to 7, since nearly every real mistake
/// passes on 3x3: all boards up to 9 cells, and samples beyond.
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
    /// Every board of the named shapes. With none named, of the usual ones up to 10 cells, or 12 for a formula.
    pub exhaustive: bool,
    /// The random boards for each sampled shape: 200 if not given, or 40 for a program that takes one a run.
    pub samples: Option<usize>,
    /// Chooses the samples.
    pub seed: u64,
    /// Only this board, to reproduce a finding.
    pub board: Option<Board>,
}

/// What the plan must know of the code under test.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub format: Format,
    pub is_given_goal: bool,
    pub only_squares: bool,
    /// It has no state, and can judge whole batches.
    pub is_formula: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Exhaustive,
    Sampled,
    /// A board or two at a contest's limits, which only code that is right so far need face.
    Stress,
}

/// The work on one shape.
pub(super) struct Round {
    pub goal: Arc<Board>,
    pub trials: Trials,
    pub survey: Option<Survey>,
    /// A certificate that the rule is exact here has just been written and checked.
    pub is_certified: bool,
}

impl Round {
    pub fn truth(&self, trial: &Trial) -> bool {
        match &self.survey {
            Some(survey) if Arc::ptr_eq(&trial.goal, &self.goal) => survey.contains(&trial.board),
            _ => is_solvable(&trial.board, &trial.goal),
        }
    }
}

impl Plan {
    /// The most samples of one shape.
    pub const MAX_SAMPLES: usize = 1_000_000;

    pub(super) fn goal_on(&self, shape: &Shape) -> Result<Board, AuditError> {
        Ok(self.goal.as_ref().unwrap_or(&Goal::Last).board(shape)?)
    }

    /// The shapes, smallest first. Whatever would stop the audit later is refused here.
    pub(super) fn stages(&self, needs: Needs) -> Result<Vec<(Shape, Depth)>, AuditError> {
        let refuse = |cause: String| Err(AuditError::Plan(cause));
        if needs.format.fixes_goal() && self.goal.as_ref().is_some_and(|goal| *goal != Goal::Last) {
            return refuse(format!("the {} format always has the goal last", needs.format));
        }
        if needs.format == Format::Pair && self.exhaustive {
            return refuse("the pair format takes one case a run, so it is sampled and cannot be exhaustive".into());
        }
        if self.samples.is_some_and(|samples| samples > Self::MAX_SAMPLES) {
            return refuse(format!("a shape gets at most {} samples", Self::MAX_SAMPLES));
        }
        let named = match (&self.board, &self.goal) {
            (Some(board), _) => vec![board.shape().clone()],
            (None, Some(Goal::Board(goal))) if self.shapes.is_empty() => vec![goal.shape().clone()],
            _ => self.shapes.clone(),
        };
        let most_exhaustive = match (self.exhaustive, named.is_empty()) {
            _ if needs.format == Format::Pair || self.board.is_some() => 0,
            (false, _) => ALWAYS_EXHAUSTIVE,
            (true, true) => {
                if needs.is_formula {
                    12
                } else {
                    10
                }
            }
            (true, false) => usize::MAX,
        };
        let (mut shapes, stress) = if named.is_empty() { usual_shapes(needs.format) } else { (named, Vec::new()) };
        shapes.sort_by_key(|shape| (shape.cells(), shape.sides().to_vec()));
        shapes.dedup();
        let depth = |shape: &Shape| if shape.cells() <= most_exhaustive { Depth::Exhaustive } else { Depth::Sampled };
        let stages = shapes
            .into_iter()
            .map(|shape| (shape.clone(), depth(&shape)))
            .chain(stress.into_iter().map(|shape| (shape, Depth::Stress)));
        let is_square = |shape: &Shape| shape.sides().iter().all(|&side| side == shape.columns());
        let stages: Vec<_> =
            stages.filter(|(shape, _)| is_square(shape) || !(self.square || needs.only_squares)).collect();
        if stages.is_empty() {
            return refuse("only squares are wanted, and none of the shapes is one".into());
        }
        for (shape, depth) in &stages {
            needs.format.admits(shape).map_err(AuditError::Plan)?;
            self.goal_on(shape)?;
            if *depth == Depth::Exhaustive {
                Search::new().fits(shape)?;
            }
        }
        Ok(stages)
    }

    pub(super) fn round(&self, shape: &Shape, depth: Depth, needs: Needs) -> Result<Round, AuditError> {
        let goal = Arc::new(self.goal_on(shape)?);
        let is_searched = depth == Depth::Exhaustive || shape.cells() <= ALWAYS_EXHAUSTIVE;
        let survey = is_searched.then(|| Search::new().run(&goal)).transpose()?;
        // Each shape has its own stream, so naming it alone reproduces its samples.
        let mut dealer = Dealer::new(
            shape.sides().iter().fold(self.seed, |seed, &side| seed.wrapping_mul(1_000_003).wrapping_add(side as u64)),
        );
        let (usual, other_goals) = if needs.format == Format::Pair { (40, 2) } else { (200, 5) };
        let random = self.samples.unwrap_or(usual);

        let mut boards = match (&self.board, depth) {
            (Some(board), _) => vec![board.clone()],
            (None, Depth::Exhaustive) => Vec::new(),
            (None, Depth::Stress) => samples::stressful(&goal, &mut dealer),
            (None, Depth::Sampled) => {
                let farthest = survey.as_ref().map(|survey| survey.farthest().clone());
                samples::varied(&goal, random, self.blank_home, &mut dealer).into_iter().chain(farthest).collect()
            }
        };
        boards.retain(|board| !self.blank_home || self.board.is_some() || board.blank() == goal.blank());
        let mut listed: Vec<Trial> = boards.into_iter().map(|board| Trial { board, goal: goal.clone() }).collect();
        if needs.is_given_goal && self.goal.is_none() && self.board.is_none() {
            for goal in samples::other_goals(&goal, other_goals, &mut dealer).into_iter().map(Arc::new) {
                let boards = samples::varied(&goal, random / 10, self.blank_home, &mut dealer);
                listed.extend(boards.into_iter().map(|board| Trial { board, goal: goal.clone() }));
            }
        }
        let trials = match depth {
            Depth::Exhaustive => Trials::every_board(goal.clone(), self.blank_home, listed),
            _ => Trials::listed(listed),
        };
        let is_certified = prove(shape).is_ok_and(|certificate| certificate.check().is_ok());
        Ok(Round { goal, trials, survey, is_certified })
    }
}

/// The ordinary shapes of a format, and the large ones.
fn usual_shapes(format: Format) -> (Vec<Shape>, Vec<Shape>) {
    let shape = |sides: &[usize]| Shape::new(sides).expect("the plan's own shapes are valid");
    let rectangles = || (2..=7).flat_map(|rows| (2..=7).map(move |columns| shape(&[rows, columns]))).collect();
    match format {
        Format::Auto => (rectangles(), Vec::new()),
        Format::Pair => (vec![shape(&[3, 3])], Vec::new()),
        Format::Commedia => ((1..=6).map(|side| shape(&[side; 3])).collect(), vec![shape(&[42; 3]), shape(&[100; 3])]),
        Format::Poj2893 => (rectangles(), vec![shape(&[300; 2]), shape(&[999; 2])]),
    }
}
