//! Formulas pasted from C, JavaScript or Python.
//!
//! The spelling tells which of those languages a formula could be in. It is then parsed and evaluated as each
//! of them would, and if their verdicts ever differ the user must choose. So nothing is silently misread.

mod evaluate;
mod lexer;
mod parser;
mod table;

use std::ops::Range;

use parser::Expression;

use super::{
    AuditError, Facts, Plan, Report,
    comparison::{Failure, Subject, compare},
    plan::Needs,
    trials::{Trial, Trials},
};
use crate::{puzzle::Board, verify::RuleReport, wording::listed};

/// The language whose reading counts, for the few expressions that they read differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// `/` truncates, `%` takes the dividend's sign, and `==` binds tighter than `&`.
    C,
    /// `/` gives a fraction, `%` takes the divisor's sign, `&` binds tighter than `==`, and comparisons chain.
    Python,
    /// As C, but `/` gives a fraction, and `===` tells `true` from 1.
    JavaScript,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: &[Dialect] = &[Self::C, Self::Python, Self::JavaScript];

    /// `c`, `python` or `js`.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Python => "python",
            Self::JavaScript => "js",
        }
    }
}

/// A formula that cannot be parsed, or has no one value on some board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct FormulaError {
    /// What is wrong.
    pub cause: String,
    /// The bytes of the formula that are to blame, if any are.
    pub span: Option<Range<usize>>,
}

impl FormulaError {
    fn new(span: &Range<usize>, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), span: Some(span.clone()) }
    }
}

type Variable = fn(&Facts) -> i64;

const VARIABLES: &[(&str, Variable)] = &[
    ("rows", |facts| facts.rows()),
    ("height", |facts| facts.rows()),
    ("cols", |facts| facts.cols()),
    ("width", |facts| facts.cols()),
    ("layers", |facts| facts.layers()),
    ("cells", |facts| facts.cells()),
    ("inversions", |facts| facts.inversions()),
    ("inversions_with_blank", |facts| facts.inversions_with_blank()),
    ("cycles", |facts| facts.cycles()),
    ("blank_row", |facts| facts.blank_row()),
    ("blank_col", |facts| facts.blank_col()),
    ("blank_layer", |facts| facts.blank_layer()),
    ("blank_index", |facts| facts.blank_index()),
    ("blank_distance", |facts| facts.blank_distance()),
    ("goal_inversions", |facts| facts.of_goal().inversions()),
    ("goal_blank_row", |facts| facts.of_goal().blank_row()),
];

/// An expression over a board's numbers. Any value but zero means solvable.
#[derive(Clone, Debug)]
pub struct Formula {
    /// Never empty.
    readings: Vec<(Dialect, Expression)>,
    is_given_goal: bool,
}

impl Formula {
    /// The longest formula, in bytes.
    pub const MAX_LENGTH: usize = 2_000;

    /// Parses a formula. Without a dialect, every language that accepts its spelling must agree.
    pub fn parse(text: &str, dialect: Option<Dialect>) -> Result<Self, FormulaError> {
        if text.len() > Self::MAX_LENGTH {
            return Err(FormulaError {
                cause: format!("a formula may be at most {} bytes long", Self::MAX_LENGTH),
                span: None,
            });
        }
        let tokens = lexer::tokens(text)?;
        let spells = |dialect: &&Dialect| tokens.iter().all(|token| lexer::is_spelt_in(token.text, **dialect));
        let mut dialects: Vec<Dialect> =
            dialect.map_or_else(|| Dialect::ALL.iter().filter(spells).copied().collect(), |dialect| vec![dialect]);
        if dialects.is_empty() {
            // It mixes spellings, so none of the languages can be ruled out.
            dialects = Dialect::ALL.to_vec();
        }
        let readings = dialects.into_iter().map(|dialect| Ok((dialect, parser::parse(&tokens, dialect)?)));
        Ok(Self {
            readings: readings.collect::<Result<_, _>>()?,
            is_given_goal: tokens.iter().any(|token| token.text.starts_with("goal_")),
        })
    }

    /// Compares the formula with the truth.
    pub fn audit(&self, plan: &Plan) -> Result<Report, AuditError> {
        compare(plan, &mut &*self)
    }

    pub(crate) fn verdict(&self, facts: &Facts) -> Result<bool, FormulaError> {
        let mut verdicts =
            self.readings.iter().map(|(dialect, expression)| evaluate::truth(expression, *dialect, facts));
        let first = verdicts.next().expect("there is a reading");
        if verdicts.all(|verdict| verdict == first) {
            return first;
        }
        let says =
            self.readings.iter().map(|(dialect, expression)| match evaluate::truth(expression, *dialect, facts) {
                Ok(true) => format!("{dialect:?} says solvable"),
                Ok(false) => format!("{dialect:?} says unsolvable"),
                Err(error) => format!("{dialect:?} fails ({error})"),
            });
        let names: Vec<&str> = self.readings.iter().map(|(dialect, _)| dialect.name()).collect();
        let cause = format!(
            "the languages read this formula differently, so pass --dialect {}: {}",
            names.join("|"),
            listed(says)
        );
        Err(FormulaError { cause, span: None })
    }

    fn verdict_on(&self, board: &Board, goal: &Board) -> Result<bool, FormulaError> {
        self.verdict(&Facts::new(board, goal)).map_err(|error| {
            let board = if board.shape().cells() <= 64 {
                format!("the board {board}")
            } else {
                format!("a board of {}", board.shape())
            };
            FormulaError { cause: format!("{} on {board}", error.cause), ..error }
        })
    }
}

impl Subject for &Formula {
    fn needs(&self) -> Needs {
        Needs { is_given_goal: self.is_given_goal, is_formula: true, ..Needs::default() }
    }

    fn answer(&mut self, trials: &Trials, record: &mut dyn FnMut(Trial, bool)) -> Result<Option<Failure>, AuditError> {
        for trial in trials.iter() {
            let answer = self.verdict_on(&trial.board, &trial.goal)?;
            record(trial, answer);
        }
        Ok(None)
    }

    fn exhaust(&mut self, goal: &Board) -> Result<Option<RuleReport>, AuditError> {
        table::exhaust(self, goal).map(Some)
    }
}
