//! What `verify` prints of one puzzle, whichever search it ran.

use std::io::{self, Write};

use num_bigint::BigUint;
use serde::Serialize;
use serde_json::Value;
use slidecheck::{Claim, Family, Part, Score, Trial, Verification, Verifier, game::Game, search::Search};

use crate::{
    cli::{
        Failure, Output,
        survey::{self, SurveyJson, count, count_of},
    },
    wording::{count_to_json, counted, listed, wrapped},
};

/// The chart groups distances so that it stays within this many bars.
const MOST_BARS: usize = 16;

pub fn show(report: &Verification<BigUint>, game: &Game, part: Option<Part>, mut out: &Output) -> Result<(), Failure> {
    let survey = &report.survey;
    let part = part.filter(|_| has_claim(report, Claim::Partial));
    writeln!(out, "{}\n", out.verdict(report.confirmed(), conclusion(report, game, part)))?;
    writeln!(out, "  {:11} {game}", "puzzle")?;
    let how = match survey.diagram() {
        None => format!(" (exhaustive, by {})", survey.method()),
        Some(diagram) => format!("\n{:14}(symbolic, by a diagram of {})", "", counted(diagram.nodes(), "node")),
    };
    writeln!(out, "  {:11} {}{how}", "search", survey::counts(survey))?;
    for score in &report.rules {
        let (checked, wrong) = (count(&score.checked), count_of(&score.disagreements, "disagreement", "disagreements"));
        let scope = if score.applies { "" } else { "; it makes no claim here" };
        writeln!(out, "  {:11} {checked} checked, {wrong} ({}{scope})", score.name, score.claim)?;
    }
    match &report.predicted {
        Some(predicted) if *predicted != survey.reachable() => {
            writeln!(out, "  {:11} the rule counts {} that can reach the goal", "count", count(predicted))?;
        }
        Some(_) if !has_claim(report, Claim::Exhaustive) => {
            writeln!(out, "  {:11} the rule's count of solvable arrangements is the search's", "count")?;
        }
        _ => {}
    }
    counterexample(report, game, out)?;
    survey::distances(survey, game, survey.layers().len().div_ceil(MOST_BARS), out)?;
    Ok(claims(report, game, part, out)?)
}

pub fn is_empty(report: &Verification<BigUint>) -> bool {
    report.rules.iter().all(|score| score.checked == BigUint::ZERO)
}

fn has_claim(report: &Verification<BigUint>, claim: Claim) -> bool {
    report.rules.iter().any(|score| score.claim == claim)
}

fn conclusion(report: &Verification<BigUint>, game: &Game, part: Option<Part>) -> String {
    let mut names: Vec<&str> = report.rules.iter().filter(|score| score.applies).map(|score| &*score.name).collect();
    names.dedup();
    let agree =
        if names.len() == 2 { "both rules agree".into() } else { format!("the {} rule agrees", listed(&names)) };
    let is_exact = has_claim(report, Claim::Exhaustive) || has_claim(report, Claim::Symbolic);
    let parity_fails = report.rules.iter().any(|score| !score.applies && !score.counterexamples.is_empty());
    match (part, &names[..]) {
        _ if !report.confirmed() => "Refuted: a rule disagrees with the search".into(),
        (Some(part), _) if is_empty(report) => {
            format!("Part {part} is empty: the puzzle has too few arrangements, so none was compared")
        }
        (Some(part), _) => format!("In part {part} alone, {agree} with the search"),
        _ if !is_exact => {
            let parity = if parity_fails { "plain parity would be wrong" } else { "so does plain parity" };
            format!("Confirmed on a sample: {agree} with the search, and {parity}")
        }
        (_, [_, _, ..]) => "Confirmed: a board is solvable exactly when its parity is the goal's".into(),
        _ if game.shape().is_some_and(|shape| shape.is_line()) && parity_fails => {
            format!("Parity fails on this line, and the {} rule is confirmed", names[0])
        }
        _ => {
            let parity = if parity_fails { "wrong" } else { "right too" };
            format!("Confirmed: the {} rule is exact, and plain parity would be {parity}", names[0])
        }
    }
}

/// One against a rule that claims to be exact, or else against one that does not.
fn counterexample(report: &Verification<BigUint>, game: &Game, mut out: &Output) -> Result<(), Failure> {
    let mut failed = report.rules.iter().filter(|score| score.applies || report.confirmed());
    let Some((score, position)) = failed.find_map(|score| Some((score, score.counterexamples.first()?))) else {
        return Ok(());
    };
    let is_reached = report.survey.contains_position(position);
    let [claim, truth] = if is_reached { ["unsolvable", "reached"] } else { ["solvable", "never reached"] };
    let mut text = format!("By {} it is {claim}, but the search {truth} it.", score.name);
    if !score.applies {
        text += &format!(" {}", game.reason_for(position)?);
    }
    writeln!(out, "\n{} {}\n{}", out.heading("Counterexample:"), game.written(position), wrapped(&text, 2))?;
    Ok(())
}

/// Gives in full the counts that were shortened, and says what each claim means.
fn claims(report: &Verification<BigUint>, game: &Game, part: Option<Part>, mut out: &Output) -> io::Result<()> {
    let arrangements = report.survey.arrangements();
    if count(&arrangements).starts_with("about") {
        writeln!(out, "\n{}", out.heading("Exactly"))?;
        writeln!(out, "  {:11} {}\n  {:11} {arrangements}", "reachable", report.survey.reachable(), "of")?;
    }
    if let Some(part) = part {
        writeln!(out, "\nThis says nothing of the other parts. The rules are exact if all {} agree.", part.parts())?;
    }
    if let Some(sample) = report.rules.iter().find(|score| score.claim == Claim::Sampled) {
        writeln!(out)?;
        if has_claim(report, Claim::Symbolic) {
            writeln!(out, "Symbolic: the rule's set of boards and the search's were compared whole, as diagrams.")?;
        }
        let (inside, outside) = (count(&sample.reached), count(&(&sample.checked - &sample.reached)));
        writeln!(
            out,
            "Sampled: the rule's own code ran on seeded boards, {inside} in the search's set and {outside} not."
        )?;
        if Verifier::new(Search::new()).trial(Trial::Enumerated(Part::WHOLE)).method_for(game.puzzle()).is_ok() {
            writeln!(out, "To run that code on every arrangement, add --enumerate, which --part K/N splits up.")?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
pub struct VerificationJson {
    #[serde(flatten)]
    survey: SurveyJson,
    part: Option<String>,
    kind: &'static str,
    confirmed: bool,
    rules: Vec<ScoreJson>,
}

#[derive(Serialize)]
struct ScoreJson {
    name: String,
    applies: bool,
    coverage: Claim,
    checked: Value,
    disagreements: Value,
    counterexample: Option<String>,
    /// The trial of a rule's code that goes with its symbolic score.
    #[serde(skip_serializing_if = "Option::is_none")]
    sampled: Option<Box<Self>>,
}

pub fn to_json(report: &Verification<BigUint>, game: &Game, part: Option<Part>) -> VerificationJson {
    let rules = report.rules.chunk_by(|first, second| first.name == second.name);
    VerificationJson {
        survey: survey::to_json(&report.survey, game),
        part: part.map(|part| part.to_string()),
        kind: Family::of(game.puzzle()).into(),
        confirmed: report.confirmed(),
        rules: rules.map(|scores| scores_to_json(scores, game)).collect(),
    }
}

/// The scores of one rule, the widest claim first.
fn scores_to_json(scores: &[Score<BigUint>], game: &Game) -> ScoreJson {
    let score = &scores[0];
    ScoreJson {
        name: score.name.clone(),
        applies: score.applies,
        coverage: score.claim,
        checked: count_to_json(&score.checked),
        disagreements: count_to_json(&score.disagreements),
        counterexample: score.counterexamples.first().map(|position| game.written(position)),
        sampled: (scores.len() > 1).then(|| scores_to_json(&scores[1..], game).into()),
    }
}
