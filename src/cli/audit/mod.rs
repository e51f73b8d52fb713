//! `slidecheck audit`.

mod plan;
mod shuffle;

use std::{
    ffi::OsString,
    io::Write,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use plan::{PlanArgs, reproduction};
use serde_json::{Value, json};
use slidecheck::{
    Board,
    audit::{
        Argument, AuditError, Coverage, Dialect, Encoding, Formula, FormulaError, Function, Program, Report, Verdict,
    },
    notation::Format,
};

use super::{Exit, Failure, Output, failure::Excerpt, one_of};

/// Test someone's formula, program, function or shuffle against the truth
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

const VARIABLES: &str = "\
Variables: rows (or height), cols (or width), layers, cells, inversions, inversions_with_blank, cycles, blank_row, \
blank_col, blank_layer, blank_index (each from 0, from the top left), blank_distance, goal_inversions, goal_blank_row.

Example: slidecheck audit formula \"(inversions + (cols - 1) * (rows - 1 - blank_row)) % 2 == 0\"";

#[derive(clap::Subcommand)]
enum Subject {
    /// Compare a formula, pasted from C, JavaScript or Python, with the truth
    #[command(after_help = VARIABLES)]
    Formula {
        /// The formula. Any value but zero means solvable
        #[arg(value_name = "EXPR", allow_hyphen_values = true)]
        text: String,
        /// Whose reading counts, where the languages differ
        #[arg(long, value_parser = one_of(Dialect::ALL, Dialect::name))]
        dialect: Option<Dialect>,
        #[command(flatten)]
        plan: PlanArgs,
    },
    /// Compare a program with the truth. It reads one board a line, and prints true or false for each
    Program {
        /// The program and its arguments, started with no shell
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
        /// How boards are written: [[1,2],[3,0]], or 2 2 1 2 3 0, or 1 2/3 0
        #[arg(long, default_value = "json", conflicts_with = "format", value_parser = one_of(Encoding::ALL, Encoding::name))]
        send: Encoding,
        /// Run it unchanged as a solution to this contest
        #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
        format: Option<Format>,
        #[command(flatten)]
        timeout: TimeoutArg,
        #[command(flatten)]
        plan: PlanArgs,
    },
    /// Compare a Python or JavaScript function with the truth
    Function {
        /// The file and the function in it, as in puzzle.py:is_solvable
        #[arg(value_name = "FILE:NAME")]
        target: String,
        /// What to pass to it, separated by commas
        #[arg(long, default_value = "grid", value_delimiter = ',', value_parser = one_of(Argument::ALL, Argument::name))]
        args: Vec<Argument>,
        /// The blank's value, as JSON
        #[arg(long, value_name = "JSON", default_value = "0", allow_hyphen_values = true)]
        blank: String,
        #[command(flatten)]
        timeout: TimeoutArg,
        #[command(flatten)]
        plan: PlanArgs,
    },
    Shuffle(shuffle::Args),
}

#[derive(clap::Args)]
struct TimeoutArg {
    /// How long it may go without reading or answering
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it must be a number of seconds above 0")
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let flag = |name: &str, value: &str| [format!("--{name}"), value.to_owned()];
        // What names the subject in a command that reproduces a finding, before and after the plan's flags.
        let (mut before, mut after) = (Vec::<String>::new(), Vec::<String>::new());
        let (plan, outcome) = match self.subject {
            Subject::Shuffle(args) => return args.run(out),
            Subject::Formula { text, dialect, plan } => {
                let plan = plan.plan(out)?;
                let outcome =
                    Formula::parse(&text, dialect).map_err(AuditError::from).and_then(|formula| formula.audit(&plan));
                if let Err(AuditError::Formula(error)) = outcome {
                    return Err(in_formula(&text, error));
                }
                before.extend(
                    ["formula".into(), text]
                        .into_iter()
                        .chain(dialect.into_iter().flat_map(|dialect| flag("dialect", dialect.name()))),
                );
                (plan, outcome)
            }
            Subject::Program { command, send, format, timeout, plan } => {
                before.push("program".into());
                before.extend(
                    format
                        .map(|format| flag("format", format.name()))
                        .or((send != Encoding::Json).then(|| flag("send", send.name())))
                        .into_iter()
                        .flatten(),
                );
                after.extend(
                    ["--".into()].into_iter().chain(command.iter().map(|word| word.to_string_lossy().into_owned())),
                );
                let program = Program::new(&command[0], &command[1..]).send(send).contest(format.unwrap_or_default());
                let plan = plan.plan(out)?;
                let outcome = program.timeout(timeout.timeout).cancel_on(interruption()?).audit(&plan);
                (plan, outcome)
            }
            Subject::Function { target, args, blank, timeout, plan } => {
                let (file, name) = target
                    .rsplit_once(':')
                    .ok_or_else(|| Failure::new("name the file and the function, as in puzzle.py:is_solvable"))?;
                let function = Function::new(Path::new(file), name)
                    .and_then(|function| function.arguments(&args).blank(&blank))
                    .map_err(Failure::new)?;
                before.extend(["function".into(), target.clone()]);
                before.extend(
                    (args != [Argument::Grid])
                        .then(|| flag("args", &args.iter().map(|arg| arg.name()).collect::<Vec<_>>().join(",")))
                        .into_iter()
                        .flatten(),
                );
                before.extend((blank != "0").then(|| flag("blank", &blank)).into_iter().flatten());
                let plan = plan.plan(out)?;
                let outcome = function.timeout(timeout.timeout).cancel_on(interruption()?).audit(&plan);
                (plan, outcome)
            }
        };
        let report = outcome.map_err(Failure::new)?;
        let command = reproduction(&report, &plan).and_then(|flags| {
            let words = ["slidecheck", "audit"]
                .into_iter()
                .chain(before.iter().chain(&flags).chain(&after).map(String::as_str));
            shlex::try_join(words).ok()
        });
        if out.json {
            out.json_line(&to_json(&report, command))?;
        } else {
            write!(out, "{}\n\n{report}", out.verdict(report.verdict() == Verdict::Agrees, report.headline()))?;
            command.iter().try_for_each(|command| writeln!(out, "\nTo see it again:\n  {command}"))?;
        }
        Ok(match report.verdict() {
            Verdict::Agrees => Exit::Answered,
            Verdict::Wrong => Exit::Finding,
            _ => Exit::Unfinished,
        })
    }
}

/// A flag that Ctrl-C sets. The audited program is in a process group of its own, so it hears nothing until told.
fn interruption() -> Result<Arc<AtomicBool>, Failure> {
    let flag = Arc::<AtomicBool>::default();
    let set = flag.clone();
    ctrlc::set_handler(move || set.store(true, Ordering::Relaxed)).map_err(Failure::new)?;
    Ok(flag)
}

fn in_formula(text: &str, error: FormulaError) -> Failure {
    let failure = Failure::new(error.cause);
    let Some(span) = error.span else { return failure };
    let (start, end) = (
        text.floor_char_boundary(span.start.saturating_sub(60)),
        text.ceil_char_boundary(span.end.min(span.start + 60) + 40),
    );
    let excerpt: String =
        text[start..end].chars().map(|c| if c.is_control() { " ".repeat(c.len_utf8()) } else { c.into() }).collect();
    let line_start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let (line, column) =
        (text[..span.start].matches('\n').count() + 1, text[line_start..span.start].chars().count() + 1);
    failure.at(Excerpt {
        source: "<formula>".into(),
        line,
        column,
        text: excerpt,
        span: span.start - start..span.end.min(end) - start,
    })
}

fn to_json(report: &Report, command: Option<String>) -> Value {
    let shapes = report.shapes.iter().map(|line| {
        json!({
            "shape": line.shape.to_string(),
            "coverage": if line.coverage == Coverage::Exhaustive { "exhaustive" } else { "sampled" },
            "checked": line.checked,
            "wrong": line.wrong,
            "finished": line.coverage != Coverage::Unfinished,
        })
    });
    json!({
        "verdict": match report.verdict() {
            Verdict::Agrees => "agrees",
            Verdict::Wrong => "wrong",
            _ => "incomplete",
        },
        "shapes": shapes.collect::<Vec<_>>(),
        "counterexample": report.counterexample.as_ref().map(|example| json!({
            "shape": example.board.shape().to_string(),
            "board": example.board.to_string(),
            "goal": example.goal.to_string(),
            "expected": example.expected,
            "got": example.got(),
        })),
        "diagnosis": report.diagnosis,
        "breakdown": report.breakdown.as_ref().map(|breakdown| json!({
            "cause": breakdown.cause,
            "board": breakdown.board.as_ref().map(Board::to_string),
            "stderr": breakdown.stderr,
        })),
        "reproduce": command,
    })
}
