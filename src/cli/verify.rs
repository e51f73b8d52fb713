//! `slidecheck verify`.

use std::io::{self, Write};

use serde_json::{Value, json};
use slidecheck::{Board, RuleReport, Shape, Verification, notation::Labels, parity::rules_for, verify};

use super::{
    Exit, Failure, Output,
    input::{GoalArg, setting},
    progress::Bar,
    search::{self, EngineArgs},
};
use crate::wording::{counted, grouped, wrapped};

/// Search a whole shape, and compare each rule with the search on every arrangement
#[derive(clap::Args)]
pub struct Args {
    /// ROWSxCOLS, or LAYERSxROWSxCOLS [default: 3x3, or the shape of a goal board]
    #[arg(value_name = "SHAPE")]
    shapes: Vec<Shape>,
    #[command(flatten)]
    goal: GoalArg,
    #[command(flatten)]
    engine: EngineArgs,
}

/// The chart groups distances so that it stays within this many bars.
const MOST_BARS: usize = 16;

impl Args {
    pub fn run(mut self, mut out: &Output) -> Result<Exit, Failure> {
        let only_shape = self.shapes.first().filter(|_| self.shapes.len() == 1);
        let goal = self.goal.read(only_shape, None, out)?;
        if self.shapes.is_empty() {
            self.shapes.push(if let slidecheck::Goal::Board(board) = &goal {
                board.shape().clone()
            } else {
                Shape::new(&[3, 3])?
            });
        }
        // Refuse before the first search, not an hour in.
        self.shapes.iter().try_for_each(|shape| self.engine.search().fits(shape))?;
        let goals = self.shapes.iter().map(|shape| goal.board(shape)).collect::<Result<Vec<_>, _>>()?;

        let mut all_confirmed = true;
        for (index, board) in goals.iter().enumerate() {
            let report = {
                let bar = Bar::new(board.shape(), self.engine.method, true);
                verify(
                    board,
                    rules_for(board.shape()),
                    &self.engine.search().on_progress(&|progress| bar.update(progress)),
                )?
            };
            all_confirmed &= report.confirmed();
            if out.json {
                out.json_line(&to_json(&report))?;
            } else {
                out.write_all(if index > 0 { b"\n" } else { b"" })?;
                self.render(&report, goal.name(), out)?;
            }
            out.flush()?;
        }
        Ok(Exit::finding_if(!all_confirmed))
    }

    fn render(&self, report: &Verification, goal_name: Option<&str>, mut out: &Output) -> io::Result<()> {
        let (survey, goal) = (&report.survey, report.survey.goal());
        let parity_fails = report.rules.iter().any(|rule| !rule.applies && rule.disagreements > 0);
        let conclusion = match (report.confirmed(), goal.shape().is_line()) {
            (false, _) => "Refuted: a rule disagrees with the search",
            (true, true) if parity_fails => "Parity fails on this line, and the line rule is confirmed",
            (true, true) => "Confirmed: the line rule is exact, and on so short a line parity is too",
            (true, false) => "Confirmed: a board is solvable exactly when its parity is the goal's",
        };
        writeln!(out, "{}\n", out.verdict(report.confirmed(), conclusion))?;
        writeln!(out, "  {:11} {}", "puzzle", setting(goal, goal_name, Labels::default()))?;
        writeln!(out, "  {:11} {} (exhaustive, by {})", "search", search::reach(survey), self.engine.method)?;
        for rule in &report.rules {
            let scope = if rule.applies { "" } else { " (it makes no claim on a line)" };
            writeln!(
                out,
                "  {:11} {} checked, {}{scope}",
                rule.name,
                grouped(rule.checked),
                counted(rule.disagreements, "disagreement")
            )?;
        }
        let failed = report.rules.iter().filter(|rule| rule.applies || report.confirmed());
        if let Some((rule, board)) = failed.filter_map(|rule| Some((rule, rule.counterexamples.first()?))).next() {
            let [claim, truth] =
                if survey.contains(board) { ["unsolvable", "reached"] } else { ["solvable", "never reached"] };
            writeln!(out, "\n{} {board}", out.heading("Counterexample:"))?;
            let why = if rule.applies { "" } else { " On a line, tiles cannot pass each other." };
            writeln!(
                out,
                "{}",
                wrapped(&format!("By {} it is {claim}, but the search {truth} it.{why}", rule.name), 2)
            )?;
        }
        search::distances(survey, survey.layers().len().div_ceil(MOST_BARS), out)
    }
}

fn to_json(report: &Verification) -> Value {
    let rule = |rule: &RuleReport| {
        json!({
            "name": rule.name,
            "applies": rule.applies,
            "checked": rule.checked,
            "disagreements": rule.disagreements,
            "counterexample": rule.counterexamples.first().map(Board::to_string),
        })
    };
    let mut json = search::to_json(&report.survey);
    json["rules"] = report.rules.iter().map(rule).collect();
    json
}
