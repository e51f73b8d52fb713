//! What an audit found.

use std::fmt::{self, Formatter};

use crate::{
    notation::{Drawing, Labels},
    proof::{Outcome, Reason, solve},
    puzzle::{Board, Shape},
    wording::{counted, grouped, wrapped},
};

/// The findings of one audit. It prints as the evidence for its [`headline`](Self::headline).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The shapes that were tried, smallest first.
    pub shapes: Vec<ShapeReport>,
    /// The smallest board with a wrong answer.
    pub counterexample: Option<Counterexample>,
    /// The known mistake that would give exactly these answers, and how to mend it.
    pub diagnosis: Option<String>,
    /// The first time that the code crashed, hung or talked nonsense.
    pub breakdown: Option<Breakdown>,
    /// False if the counterexample gets the right answer when it is the only board of a run.
    pub reproduces_alone: bool,
    pub(super) narrowing: Option<&'static str>,
}

/// An audit's conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The whole plan was run, and every answer was right.
    Agrees,
    /// Some answer was wrong.
    Wrong,
    /// No answer was wrong, but some were never given, so nothing is claimed.
    Incomplete,
}

/// How one shape went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeReport {
    /// The shape.
    pub shape: Shape,
    /// How much of it was tried.
    pub coverage: Coverage,
    /// The answers compared with the truth.
    pub checked: u64,
    /// Those that were wrong.
    pub wrong: u64,
    pub(super) truth: &'static str,
}

/// How much of a shape an audit speaks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coverage {
    /// Every board that the plan allows.
    Exhaustive,
    /// Crafted and random boards.
    Sampled,
    /// The code broke down part of the way.
    Unfinished,
}

/// A board with a wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// Its goal.
    pub goal: Board,
    /// Whether it is truly solvable.
    pub expected: bool,
}

/// How a program stopped answering.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakdown {
    /// What happened.
    pub cause: String,
    /// The board that did it, where that can be told.
    pub board: Option<Board>,
    /// The end of the program's standard error, safe to print.
    pub stderr: String,
}

impl Report {
    /// The conclusion. A wrong answer outweighs a breakdown.
    pub fn verdict(&self) -> Verdict {
        match (&self.counterexample, &self.breakdown) {
            (Some(_), _) => Verdict::Wrong,
            (None, Some(_)) => Verdict::Incomplete,
            (None, None) => Verdict::Agrees,
        }
    }

    /// The conclusion in a line.
    pub fn headline(&self) -> String {
        let (checked, shapes) = (
            counted(self.shapes.iter().map(|shape| shape.checked).sum::<u64>(), "board"),
            counted(self.shapes.len(), "shape"),
        );
        let failing = self.shapes.iter().filter(|shape| shape.wrong > 0);
        match self.verdict() {
            Verdict::Agrees => format!("Agrees with the truth on {checked} of {shapes}"),
            Verdict::Incomplete => "Did not finish, so nothing is claimed".into(),
            Verdict::Wrong => {
                let wrong = grouped(failing.clone().map(|shape| shape.wrong).sum::<u64>());
                format!("Wrong on {wrong} of {checked}, in {} of {shapes}", failing.count())
            }
        }
    }
}

impl Counterexample {
    /// What the code said.
    pub fn got(&self) -> bool {
        !self.expected
    }

    fn proof(&self) -> String {
        let outcome = (self.expected && self.board.shape().cells() <= 400).then(|| solve(&self.board, &self.goal));
        match outcome {
            Some(Ok(Outcome::Solved(solution))) if solution.tiles().is_empty() => "It is the goal itself.".into(),
            Some(Ok(Outcome::Solved(solution))) if solution.tiles().len() <= 100 => {
                let tiles: Vec<String> = solution.tiles().iter().map(u32::to_string).collect();
                format!("It is solved in {}: slide {}.", counted(tiles.len(), "move"), tiles.join(" "))
            }
            _ => Reason::by_cycles(&self.board, &self.goal, Labels::default())
                .map_or_else(|error| error.to_string(), |reason| reason.to_string()),
        }
    }
}

fn one_line(board: &Board) -> String {
    let shape = board.shape().spelt_out();
    if board.shape().cells() <= 64 {
        format!("{board}  ({shape})")
    } else {
        format!("a board of {shape}; --json gives it")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.shapes.iter().map(|line| line.shape.to_string().len()).fold(5, usize::max);
        writeln!(f, "  {:width$}  {:10} {:>11} {:>11}  against", "shape", "coverage", "checked", "wrong")?;
        for ShapeReport { shape, coverage, checked, wrong, truth } in &self.shapes {
            let coverage = format!("{coverage:?}").to_lowercase();
            writeln!(f, "  {shape:width$}  {coverage:10} {:>11} {:>11}  {truth}", grouped(checked), grouped(wrong))?;
        }
        writeln!(f, "  Shapes are rows x columns.")?;
        if let Some(example) = &self.counterexample {
            writeln!(f, "\nSmallest counterexample: {}", one_line(&example.board))?;
            write!(f, "{}", Drawing::new(&[("board", &example.board), ("goal", &example.goal)], Labels::default()))?;
            let [said, truth] = if example.expected { ["unsolvable", "solvable"] } else { ["solvable", "unsolvable"] };
            writeln!(f, "{}", wrapped(&format!("The code says {said}, but it is {truth}. {}", example.proof()), 2))?;
        }
        for advice in self.diagnosis.as_deref().into_iter().chain(self.narrowing) {
            writeln!(f, "\n{}", wrapped(advice, 0))?;
        }
        if let Some(Breakdown { cause, board, stderr }) = &self.breakdown {
            writeln!(f, "\n{}", wrapped(&format!("The run broke down: {cause}."), 0))?;
            board.iter().try_for_each(|board| writeln!(f, "  Board: {}", one_line(board)))?;
            if !stderr.is_empty() {
                writeln!(f, "  The end of its standard error:")?;
            }
            stderr.lines().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        Ok(())
    }
}
