//! `slidecheck audit shuffle`.

use std::{
    ffi::OsString,
    io::{self, Write},
};

use serde_json::json;
use slidecheck::{
    audit::{Bias, ShuffleAudit, ShuffleReport},
    notation::{Format, Labels},
};

use crate::{
    cli::{
        Exit, Failure, Output,
        input::{ReadArgs, setting},
        source::Source,
    },
    wording::{counted, grouped, listed, wrapped},
};

/// Are these deals well formed, solvable and fair?
#[derive(clap::Args)]
pub struct Args {
    /// A file of deals, or - for standard input [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        if self.read.format == Format::Pair {
            return Err(Failure::new("deals share one goal, and each pair has its own")
                .help("pass the deals alone, with --goal"));
        }
        let goal = self.read.goal(out)?;
        let mut audit = ShuffleAudit::new(goal.clone());
        let mut first_fault = None;
        for source in Source::open_all(&self.inputs, self.read.format, out)? {
            let source = source?;
            audit
                .read(&source.name, source.reader, &self.read.options())
                .map_err(|error| Failure::reading(&source.name, error))?;
            first_fault = first_fault.or_else(|| audit.first_fault().map(|fault| (source.name, fault.clone())));
        }
        let Some(report) = audit.report()? else {
            let failure = first_fault
                .map_or(Failure::new("the input holds no deal"), |(source, fault)| Failure::reading(&source, fault));
            return Err(failure.help("no deal at all could be read"));
        };
        if out.json {
            out.json_line(&json!({
                "shape": report.goal.shape().to_string(),
                "deals": report.deals,
                "malformed": report.malformed.deals,
                "unsolvable": report.unsolvable.deals,
                "already_solved": report.already_solved.deals,
                "biased": report.bias.as_ref().map(|bias| bias.is_biased),
                "p_value": report.bias.as_ref().map(|bias| bias.p_value),
                "blank_always_home": report.blank_always_home,
            }))?;
        } else {
            writeln!(out, "{}", out.verdict(!report.is_faulty(), headline(&report)))?;
            writeln!(out, "  {}\n", setting(&report.goal, goal.name(), Labels::default()))?;
            findings(&report, out)?;
            let cause = first_fault
                .map(|(source, fault)| format!("The first deal that cannot be read is in {source}, {fault}."));
            cause.into_iter().chain(advice(&report)).try_for_each(|text| writeln!(out, "\n{}", wrapped(&text, 0)))?;
        }
        Ok(Exit::finding_if(report.is_faulty()))
    }
}

fn headline(report: &ShuffleReport) -> String {
    let deals = counted(report.deals, "deal");
    let counts = [(report.malformed.deals, "malformed"), (report.unsolvable.deals, "unsolvable")];
    let faults =
        counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, kind)| format!("{} {kind}", grouped(count)));
    let bias = report.bias.as_ref().filter(|bias| bias.is_biased).map(|_| "biased".into());
    match (report.is_faulty(), &report.bias) {
        (true, _) => format!("Faulty: {deals}, {}", listed(faults.chain(bias))),
        (false, Some(_)) => format!("No fault found in {deals}"),
        (false, None) => format!("No fault found in {deals}, which is too few to tell whether they are fair"),
    }
}

fn findings(report: &ShuffleReport, mut out: &Output) -> io::Result<()> {
    for (kind, count) in [
        ("malformed", &report.malformed),
        ("unsolvable", &report.unsolvable),
        ("already solved", &report.already_solved),
    ] {
        let share = 100.0 * count.deals as f64 / report.deals as f64;
        let first =
            count.first.as_ref().map(|(source, line)| format!(" ({share:.1}%), the first on line {line} of {source}"));
        writeln!(out, "  {kind:15} {}{}", grouped(count.deals), first.unwrap_or_default())?;
    }
    if report.blank_always_home {
        writeln!(out, "  {:15} always at home: a design choice, and left out of the test for bias", "the blank")?;
    }
    let Some(bias) = &report.bias else {
        return writeln!(
            out,
            "  {:15} too few deals to tell: the test needs {} that are sound",
            "bias",
            grouped(report.deals_needed)
        );
    };
    let chance = if bias.p_value < 1e-6 { "p < 0.000001".into() } else { format!("p = {:.6}", bias.p_value) };
    writeln!(
        out,
        "  {:15} {} ({chance})",
        "bias",
        if bias.is_biased { "yes: some tiles favour some cells" } else { "none found" }
    )?;
    if bias.skew.is_empty() { Ok(()) } else { heat_map(bias, out) }
}

fn heat_map(bias: &Bias, mut out: &Output) -> io::Result<()> {
    let pooling = if bias.pooled > 1 { format!(", in groups of {}", bias.pooled) } else { String::new() };
    writeln!(
        out,
        "\nTiles (down) against cells (across, from 0){pooling}: + too often, - too seldom, doubled if far off"
    )?;
    let width = ((bias.skew.len() - 1) * bias.pooled).to_string().len().max(2) + 1;
    writeln!(
        out,
        "  {:width$}{}",
        "",
        (0..bias.skew.len()).map(|cell| format!("{:>width$}", cell * bias.pooled)).collect::<String>()
    )?;
    for (tile, row) in bias.skew.iter().enumerate() {
        let mark = |&deviations: &f64| match deviations {
            6.0.. => "++",
            3.0.. => "+",
            ..-6.0 => "--",
            ..-3.0 => "-",
            _ => ".",
        };
        let name = Labels::default().name((tile * bias.pooled) as u32);
        writeln!(
            out,
            "  {name:>width$}{}",
            row.iter().map(|entry| format!("{:>width$}", mark(entry))).collect::<String>()
        )?;
    }
    Ok(())
}

/// The known faults of shuffles that would look like this.
fn advice(report: &ShuffleReport) -> Vec<String> {
    let well_formed = report.deals - report.malformed.deals;
    let unsolvable = match report.unsolvable.deals as f64 / well_formed as f64 {
        _ if well_formed < 50 || report.goal.shape().is_line() => "",
        1.0 => "All are unsolvable, as when a parity test that suits one size or goal is reused on another.",
        0.4..0.6 => {
            "About half are unsolvable, as when there is no parity check, or random moves wrap round the end of a row."
        }
        0.01..0.2 => {
            "A few are unsolvable, as when parity is mended by swapping two fixed cells even if the blank is on one."
        }
        _ => "",
    };
    let mut advice = Vec::from_iter((!unsolvable.is_empty()).then(|| unsolvable.to_owned()));
    if let Some(goal) = report.reachable_goals.first().filter(|_| report.unsolvable.deals > 0) {
        advice.push(format!("Every deal can reach another goal. If that is the game's, pass --goal {goal}."));
    }
    if report.bias.as_ref().is_some_and(|bias| bias.blank_keeps_colour) {
        advice
            .push("The blank keeps to cells of one chessboard colour, as after a fixed number of random moves.".into());
    }
    if report.is_faulty() {
        advice.push("For fair deals: shuffle all cells by Fisher-Yates, and if the result is unsolvable, swap two tiles that are not the blank.".into());
    }
    advice
}
