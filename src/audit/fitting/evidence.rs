//! What a few answers show: whether they are right and, if not, whether the code at least understood the boards.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::names::CodeKind;
use crate::{
    audit::{
        AuditError, distances,
        distances::Measured,
        heuristic::is_recognised,
        runner::Answer,
        samples::{swapped, varied},
        solver::AnswerFormat,
    },
    generate::Dealer,
    notation::{ReadOptions, read},
    parity::is_solvable,
    proof::replay::Notation,
    puzzle::{Board, Shape},
};

const DEALS: usize = 60;
/// Fewer different deals than this may come from a shuffle that has only begun.
const LEAST_VARIETY: usize = 10;
const BOARDS: usize = 120;
const SOLUTIONS: usize = 6;

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The call failed, or gave answers of another kind.
    Nothing,
    Constant,
    /// They vary, and might just as well if the call were wrong.
    Varied,
    /// They are wrong, in a way that only code which reads the board can be.
    Understood,
    /// Four in five are right, which chance gives about once in a million.
    Mostly,
    Right,
}

/// The boards to put to code of this kind, each with its distance or a bound on that. A shuffle is passed the goal.
pub fn cases(kind: CodeKind, goal: &Board, blank_home: bool) -> Result<Vec<Measured>, AuditError> {
    let mut dealer = Dealer::new(0);
    let far = |board| Measured { board, distance: u32::MAX };
    Ok(match kind {
        CodeKind::Shuffle => (0..DEALS).map(|_| far(goal.clone())).collect(),
        CodeKind::Check => varied(goal, BOARDS, blank_home, &mut dealer).into_iter().map(far).collect(),
        CodeKind::Heuristic => {
            let near = distances::nearest(goal, BOARDS)?;
            near.into_iter().chain((0..BOARDS / 2).map(|_| far(dealer.solvable(goal)))).collect()
        }
        CodeKind::Solver => distances::nearest(goal, 20)?.into_iter().rev().step_by(3).take(SOLUTIONS).collect(),
    })
}

/// `is_width_sure` says that the code is known to be meant for this shape.
pub fn of_check(cases: &[Measured], answers: &[Value], goal: &Board, is_width_sure: bool) -> Option<Evidence> {
    let said: Vec<bool> = answers.iter().map(bool::read).collect::<Option<_>>()?;
    let are_right: Vec<bool> =
        cases.iter().zip(&said).map(|(it, &said)| said == is_solvable(&it.board, goal)).collect();
    // A parity sum differs from the true one only by the blank's row and column. Code that miscounts those in any other
    // way is still right or wrong by the blank's cell, but so is right code that was written for another width.
    let columns = goal.shape().columns();
    let class = |cell: usize| if is_width_sure { cell } else { cell / columns % 2 * 2 + cell % columns % 2 };
    let mut seen = HashMap::new();
    let is_sum =
        cases.iter().zip(&are_right).all(|(it, right)| *seen.entry(class(it.board.blank())).or_insert(right) == right);
    let unexplained = if is_constant(answers) {
        Evidence::Constant
    } else if is_sum {
        Evidence::Understood
    } else {
        Evidence::Varied
    };
    Some(if unexplained == Evidence::Constant { unexplained } else { by_share(&are_right).unwrap_or(unexplained) })
}

pub fn of_heuristic(cases: &[Measured], answers: &[Value], goal: &Board) -> Option<Evidence> {
    let estimates: Vec<f64> = answers.iter().map(f64::read).collect::<Option<_>>()?;
    let judged = || cases.iter().zip(estimates.iter().copied());
    // Small numbers are admissible by chance, so it must also tell the goal from every other board.
    let is_telling = judged().all(|(case, estimate)| (estimate > 0.0) == (case.board != *goal));
    Some(if is_constant(answers) {
        Evidence::Constant
    } else if is_telling && judged().all(|(case, estimate)| estimate <= f64::from(case.distance) + 1e-5) {
        Evidence::Right
    } else if is_recognised(goal, judged().map(|(case, estimate)| (&case.board, estimate))) {
        Evidence::Understood
    } else {
        Evidence::Varied
    })
}

pub fn of_solver(
    cases: &[Measured],
    answers: &[Value],
    goal: &Board,
    blank: &Value,
    notation: Notation,
) -> Option<Evidence> {
    let format = AnswerFormat { notation, blank, prints: false };
    let mut solves = Vec::new();
    for (Measured { board, .. }, answer) in cases.iter().zip(answers) {
        solves.push(format.read(answer, board).ok()?.is_some_and(|moves| moves.replay(board, goal).is_ok()));
    }
    let unexplained = if is_constant(answers) { Evidence::Constant } else { Evidence::Varied };
    Some(by_share(&solves).unwrap_or(unexplained))
}

/// The deals as boards of one shape, if they all are.
pub fn deals(answers: impl Iterator<Item = Option<Value>>, options: &ReadOptions) -> Option<Vec<Board>> {
    let mut boards: Vec<Board> = Vec::new();
    for answer in answers {
        let text = match answer? {
            Value::String(text) => text,
            list @ Value::Array(_) => Some(list.to_string()).filter(|text| !text.contains('{'))?,
            _ => return None,
        };
        let mut found = read(text.as_bytes(), options);
        let board = found.next()?.ok().filter(|_| found.next().is_none())?.board;
        if board.shape().is_line() || boards.first().is_some_and(|first| first.shape() != board.shape()) {
            return None;
        }
        boards.push(board);
    }
    Some(boards)
}

/// `are_nested` says that the deals came as lists of lists, which may be columns.
pub fn of_deals(deals: &[Board], goal: &Board, are_nested: bool) -> Evidence {
    if deals.iter().collect::<HashSet<_>>().len() < LEAST_VARIETY {
        return Evidence::Constant;
    }
    let are_solvable: Vec<bool> = deals.iter().map(|deal| is_solvable(deal, goal)).collect();
    let as_blank = |deal: &Board, tile| swapped(deal, deal.blank(), deal.cells_by_tile()[tile] as usize);
    let has_other_blank = (1..goal.shape().cells()).any(|tile| {
        is_constant(&deals.iter().map(|deal| is_solvable(&as_blank(deal, tile), goal)).collect::<Vec<_>>())
    });
    let are_columns =
        are_nested && deals.iter().all(|deal| transposed(deal).is_some_and(|deal| is_solvable(&deal, goal)));
    match by_share(&are_solvable) {
        Some(Evidence::Right) => Evidence::Right,
        _ if has_other_blank || are_columns => Evidence::Varied,
        share => share.unwrap_or(Evidence::Understood),
    }
}

fn transposed(board: &Board) -> Option<Board> {
    let (side, tiles) = (board.shape().columns(), board.tiles());
    let tiles =
        (0..side * side).map(|cell| tiles.get(cell % side * side + cell / side).copied()).collect::<Option<_>>()?;
    Board::new(Shape::new(&[side, side]).ok()?, tiles).ok().filter(|it| it.shape() == board.shape())
}

fn by_share(are_right: &[bool]) -> Option<Evidence> {
    let wrong = are_right.iter().filter(|&&is_right| !is_right).count();
    match wrong {
        0 => Some(Evidence::Right),
        _ => (5 * wrong <= are_right.len()).then_some(Evidence::Mostly),
    }
}

fn is_constant<T: PartialEq>(answers: &[T]) -> bool {
    answers.iter().all(|answer| *answer == answers[0])
}
