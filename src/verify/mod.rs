//! The one place where rules and search meet: every arrangement goes through both, and the answers are
//! compared.

mod tally;

use rayon::prelude::*;
use tally::Tally;

use crate::{
    parity::Rule,
    puzzle::Board,
    search::{Arrangements, Progress, Search, SearchError, Survey},
};

/// What [`verify`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verification {
    /// The search that the rules were held against.
    pub survey: Survey,
    /// One report for each rule, in the order given.
    pub rules: Vec<RuleReport>,
}

impl Verification {
    /// Whether every rule that applies to the shape agreed with the search on every arrangement.
    pub fn confirmed(&self) -> bool {
        self.rules.iter().all(|rule| !rule.applies || rule.disagreements == 0)
    }
}

/// How one rule fared against an exhaustive search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleReport {
    /// The rule's name.
    pub name: String,
    /// Whether the rule claims to be exact on this shape.
    pub applies: bool,
    /// The arrangements put through the rule, counted as they went.
    pub checked: u64,
    /// Those on which it differed from the search.
    pub disagreements: u64,
    /// Those of the disagreements that the search reached and the rule called unsolvable.
    pub wrongly_rejected: u64,
    /// The boards on which it differed: all of them, or the 100 with the fewest tiles out of place. They
    /// come in that order.
    pub counterexamples: Vec<Board>,
}

/// Searches every board that can reach `goal`, then puts all n! arrangements through each rule.
///
/// ```
/// use slidecheck::{Board, Rule, search::Search, verify};
///
/// struct Optimist;
/// impl Rule for Optimist {
///     fn name(&self) -> &str { "optimist" }
///     fn is_solvable(&self, _board: &Board, _goal: &Board) -> bool { true }
/// }
///
/// let report = verify(&"1 2/3 0".parse()?, &[&Optimist], &Search::new())?;
/// assert_eq!((report.rules[0].checked, report.rules[0].disagreements), (24, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(goal: &Board, rules: &[&dyn Rule], search: &Search) -> Result<Verification, SearchError> {
    let survey = search.run(goal)?;
    let arrangements = Arrangements::of(search.level, goal.shape());
    let judges: Vec<_> = rules.iter().map(|rule| rule.judge(goal)).collect();
    let fresh = || rules.iter().map(|_| Tally::new(goal)).collect::<Vec<_>>();

    let compare_block = |mut tallies: Vec<_>, block| {
        let mut compared = 0;
        arrangements.deal(block, |batch, place| {
            let reached = survey.reached(batch, place);
            for (tally, judge) in tallies.iter_mut().zip(&judges) {
                Tally::record(tally, batch, reached, judge(batch));
            }
            compared += batch.boards as u64;
        });
        (search.progress)(Progress::Compared { arrangements: compared });
        tallies
    };
    let tallies = search.on_threads(|| {
        let parts = (0..arrangements.blocks()).into_par_iter().fold(fresh, compare_block);
        parts.reduce(fresh, |left, right| left.into_iter().zip(right).map(|(left, right)| left.merge(right)).collect())
    })?;

    let rules = rules.iter().zip(tallies).map(|(rule, tally)| tally.report(rule.name(), rule.applies(goal.shape())));
    Ok(Verification { rules: rules.collect(), survey })
}
