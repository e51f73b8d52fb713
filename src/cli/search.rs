//! `slidecheck search`, and what `verify` shares with it.

use std::{io::Write, num::NonZeroUsize};

use serde_json::{Value, json};
use slidecheck::{
    Board, Shape,
    notation::{Drawing, Labels},
    search::{Method, Search, Survey},
};

use super::{
    Exit, Failure, Output,
    input::{GoalArg, setting},
    one_of,
    progress::Bar,
};
use crate::wording::{counted, grouped};

/// Count the boards at each distance from the goal
#[derive(clap::Args)]
pub struct Args {
    /// ROWSxCOLS, or LAYERSxROWSxCOLS
    shape: Shape,
    #[command(flatten)]
    goal: GoalArg,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(clap::Args)]
pub struct EngineArgs {
    /// How to search. All give the same result, and the sweep is far the fastest
    #[arg(long, default_value = "sweep", value_parser = one_of(Method::ALL, Method::name))]
    pub method: Method,
    /// Threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl EngineArgs {
    pub fn search<'a>(&self) -> Search<'a> {
        let search = Search::new().method(self.method);
        self.threads
            .and_then(|threads| NonZeroUsize::new(threads.into()))
            .map_or(search, |threads| search.threads(threads))
    }
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        self.engine.search().fits(&self.shape)?;
        let goal = self.goal.read(Some(&self.shape), None, out)?;
        let survey = {
            let bar = Bar::new(&self.shape, self.engine.method, false);
            self.engine.search().on_progress(&|progress| bar.update(progress)).run(&goal.board(&self.shape)?)?
        };
        if out.json {
            out.json_line(&to_json(&survey))?;
        } else {
            writeln!(out, "{}: {}", out.heading("Searched"), setting(survey.goal(), goal.name(), Labels::default()))?;
            writeln!(out, "{}", reach(&survey))?;
            distances(&survey, 1, out)?;
        }
        Ok(Exit::Answered)
    }
}

pub fn to_json(survey: &Survey) -> Value {
    json!({
        "shape": survey.goal().shape().to_string(),
        "goal": survey.goal().to_string(),
        "arrangements": survey.arrangements(),
        "reachable": survey.reachable(),
        "classes": survey.classes(),
        "layers": survey.layers(),
        "farthest": survey.farthest().to_string(),
    })
}

pub fn reach(survey: &Survey) -> String {
    let classes =
        if survey.classes() == 1 { "1 class".into() } else { format!("{} classes", grouped(survey.classes())) };
    format!(
        "{} of {} can reach the goal: {classes}",
        grouped(survey.reachable()),
        counted(survey.arrangements(), "arrangement")
    )
}

/// The bar chart, with `per_bar` distances to a bar, and one of the farthest boards.
pub fn distances(survey: &Survey, per_bar: usize, mut out: &Output) -> std::io::Result<()> {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let bars: Vec<(usize, u64)> =
        survey.layers().chunks(per_bar).map(|layers| (layers.len(), layers.iter().sum())).collect();
    let tallest = bars.iter().map(|&(_, boards)| boards).max().unwrap_or(1);
    let digits = grouped(tallest).len();
    writeln!(out, "\n{}", out.heading("Boards by distance from the goal"))?;
    for (first, &(distances, boards)) in (0..).step_by(per_bar).zip(&bars) {
        let range = if distances == 1 { first.to_string() } else { format!("{first}-{}", first + distances - 1) };
        let length = (boards * 40 * 8).div_ceil(tallest) as usize;
        writeln!(out, "{range:>7}  {:>digits$} {}{}", grouped(boards), "█".repeat(length / 8), EIGHTHS[length % 8])?;
    }
    let (farthest, ties): (&Board, _) = (survey.farthest(), survey.layers()[survey.layers().len() - 1]);
    let moves = counted(survey.layers().len() - 1, "move");
    let which =
        if ties == 1 { "The only such board".into() } else { format!("One of the {} such boards", grouped(ties)) };
    writeln!(out, "\n{} {which} is {farthest}", out.heading(format!("The farthest distance is {moves}.")))?;
    write!(out, "{}", Drawing::new(&[("", farthest)], Labels::default()))
}
