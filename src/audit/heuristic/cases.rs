//! The boards put to a heuristic.

use hashbrown::HashSet;

use crate::{
    audit::{
        AuditError, Coverage, Plan,
        distances::{self, DistanceFinder, Measured, Stage},
    },
    generate::Dealer,
    puzzle::Board,
};

/// Of a shape that is sampled, about this many boards nearest the goal are all tried.
const NEAR_BOARDS: usize = 20_000;
const NEAR_ANOTHER_GOAL: usize = 1_000;
const USUAL_SAMPLES: usize = 200;
/// Samples lie from half this far to this far. Farther ones take far longer to solve.
const FARTHEST_SAMPLE: usize = 44;

pub struct HeuristicCases {
    pub goal: Board,
    pub coverage: Coverage,
    pub sample: Option<(u32, usize)>,
    /// Nearest first.
    pub judged: Vec<Measured>,
    /// Their other neighbours, which are asked only for the sake of consistency.
    pub outer_neighbours: Vec<Board>,
}

impl HeuristicCases {
    pub fn new(plan: &Plan, stage: &Stage) -> Result<Self, AuditError> {
        let goal = &stage.goal;
        match &plan.board {
            Some(board) => Ok(Self::of(goal, Coverage::Sampled, vec![only(board, goal)?])),
            None if stage.is_exhaustive => {
                Ok(Self::of(goal, Coverage::Exhaustive, distances::nearest(goal, usize::MAX)?))
            }
            None => sampled(plan, stage),
        }
    }

    pub fn near(goal: &Board) -> Result<Self, AuditError> {
        Ok(Self::of(goal, Coverage::Sampled, distances::nearest(goal, NEAR_ANOTHER_GOAL)?))
    }

    fn of(goal: &Board, coverage: Coverage, judged: Vec<Measured>) -> Self {
        let outer_neighbours = if coverage == Coverage::Exhaustive { Vec::new() } else { outer_neighbours_of(&judged) };
        Self { goal: goal.clone(), coverage, sample: None, judged, outer_neighbours }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.judged.iter().map(|measured| &measured.board).chain(&self.outer_neighbours)
    }
}

fn only(board: &Board, goal: &Board) -> Result<Measured, AuditError> {
    let cause = "a heuristic is judged on boards whose distance is known, and this one is unsolvable or too far";
    let path = DistanceFinder::new(goal).path(board).ok_or_else(|| AuditError::Plan(cause.into()))?;
    Ok(path.into_iter().next().expect("a path starts at its board"))
}

/// The boards nearest the goal, and every board on a shortest solution of each sample.
fn sampled(plan: &Plan, stage: &Stage) -> Result<HeuristicCases, AuditError> {
    let mut judged = distances::nearest(&stage.goal, NEAR_BOARDS)?;
    let radius = judged.last().map_or(0, |farthest| farthest.distance);
    let (mut finder, mut dealer) = (DistanceFinder::new(&stage.goal), Dealer::new(plan.seed));
    let (mut seen, mut solved) = (HashSet::new(), 0);
    for _ in 0..plan.samples.unwrap_or(USUAL_SAMPLES) {
        let distance = FARTHEST_SAMPLE - dealer.below(FARTHEST_SAMPLE / 2);
        let Some(path) = finder.deal(distance as u32, &mut dealer).and_then(|board| finder.path(&board)) else {
            continue;
        };
        solved += 1;
        judged.extend(path.into_iter().filter(|step| step.distance > radius && seen.insert(step.board.clone())));
    }
    judged.sort_by_key(|measured| measured.distance);
    Ok(HeuristicCases { sample: Some((radius, solved)), ..HeuristicCases::of(&stage.goal, Coverage::Sampled, judged) })
}

fn outer_neighbours_of(judged: &[Measured]) -> Vec<Board> {
    let mut seen: HashSet<Board> = judged.iter().map(|measured| measured.board.clone()).collect();
    judged.iter().flat_map(|measured| measured.board.neighbours()).filter(|board| seen.insert(board.clone())).collect()
}
