//! The flags that name the code under test, for every audit that runs some.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use slidecheck::audit::{AuditError, CallArgument, Code, Encoding, Function, Program};
use strum::VariantArray;

use super::client::ClientArgs;
use crate::cli::{Failure, Output, game::flag, one_of};

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// What names the code under test in a command that shows a finding again, before and after the plan's flags.
pub struct Rerun {
    pub before: Vec<String>,
    pub after: Vec<String>,
}

impl Rerun {
    /// The whole command, quoted for a shell.
    pub fn line(&self, flags: &[String]) -> Option<String> {
        let words = self.before.iter().chain(flags).chain(&self.after).map(String::as_str);
        shlex::try_join(["slidecheck", "audit"].into_iter().chain(words)).ok()
    }
}

#[derive(clap::Args)]
pub struct TimeoutArg {
    /// How long one answer may take. A program that is still reading its input gets longer [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it must be a number of seconds above 0")
}

impl TimeoutArg {
    pub fn is_given(&self) -> bool {
        self.timeout.is_some()
    }

    fn get(&self) -> Duration {
        self.timeout.unwrap_or(USUAL_TIMEOUT)
    }

    pub fn flags(&self) -> Vec<String> {
        flag("timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string()))
    }
}

/// How to call a function.
#[derive(clap::Args)]
#[command(next_help_heading = "Calling the code")]
pub struct CallArgs {
    /// An expression in the file's own language. It may use grid, flat, rows, cols, size, goal_grid and goal_flat
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    call: Option<String>,
    /// What to pass to NAME, separated by commas [default: grid, or nothing for a shuffle]
    #[arg(long, value_delimiter = ',', conflicts_with = "call", value_parser = one_of(CallArgument::VARIANTS, CallArgument::name))]
    args: Vec<CallArgument>,
    #[command(flatten)]
    pub timeout: TimeoutArg,
    #[command(flatten)]
    client: ClientArgs,
}

impl CallArgs {
    pub fn is_given(&self) -> bool {
        self.call.is_some() || !self.args.is_empty()
    }

    /// The client's function, or else the one that `target` names, if there is either.
    pub fn function(&self, target: Option<&str>) -> Result<Option<Function>, Failure> {
        let function = match target {
            Some(target) => Some(self.function_in_file(target)?),
            None => self.client.function()?,
        };
        Ok(function.map(|function| function.timeout(self.timeout.get())))
    }

    /// `target` is FILE:NAME, or the FILE of a `--call`.
    fn function_in_file(&self, target: &str) -> Result<Function, Failure> {
        let named = target.rsplit_once(':').filter(|_| !Path::new(target).is_file());
        let file = Path::new(named.map_or(target, |(file, _)| file));
        let function = match (&self.call, named) {
            (Some(_), Some(_)) if file.is_file() => {
                return Err(Failure::new("both NAME and --call say what to call")
                    .help(format!("with --call, name the file alone: {}", file.display())));
            }
            (Some(expression), _) => Function::call(Path::new(target), expression),
            (None, Some((_, name))) => Function::new(file, name),
            (None, None) if file.is_file() && !Function::knows(file) => Function::new(file, ""),
            (None, None) => {
                return Err(Failure::new(format!("say what to call in {target}"))
                    .help(format!("name a function, as in {target}:NAME, or pass --call 'NAME(grid)'")));
            }
        };
        let function = function.map_err(|error| match Failure::new(error) {
            failure if file.is_file() && !Function::knows(file) => failure.help(
                "any language can be audited as a program that reads boards and prints answers: \
                 see `slidecheck audit program --help`",
            ),
            failure => failure,
        })?;
        Ok(if self.args.is_empty() { function } else { function.arguments(&self.args) })
    }

    /// The words that name the same call again.
    pub fn words(&self, target: &str) -> Vec<String> {
        let arguments: Vec<&str> = self.args.iter().map(|argument| argument.name()).collect();
        let target = if target.starts_with('-') { format!("./{target}") } else { target.into() };
        let arguments = flag("args", (!arguments.is_empty()).then(|| arguments.join(",")));
        [vec![target], flag("call", self.call.clone()), arguments, self.timeout.flags()].concat()
    }
}

/// How to call a function that is passed boards.
#[derive(clap::Args)]
pub struct FunctionArgs {
    #[command(flatten)]
    call: CallArgs,
    /// The blank's value, as JSON [default: 0]
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    blank: Option<String>,
}

impl FunctionArgs {
    pub fn function(&self, target: Option<&str>) -> Result<Option<Function>, Failure> {
        match (self.call.function(target)?, &self.blank) {
            (Some(function), Some(blank)) => function.blank(blank).map(Some).map_err(Failure::new),
            (function, _) => Ok(function),
        }
    }

    pub fn words(&self, target: &str) -> Vec<String> {
        [self.call.words(target), flag("blank", self.blank.clone())].concat()
    }
}

/// A function or a program.
#[derive(clap::Args)]
pub struct CodeArgs {
    /// The file and the function in it, as in search.py:solve; or the file alone, with --call
    #[arg(value_name = "FILE[:NAME]", required_unless_present_any = ["command", "client"], conflicts_with = "client")]
    target: Option<String>,
    /// Or a program and its arguments. It reads one board a line, and prints one answer a line
    #[arg(last = true, conflicts_with_all = ["target", "call", "args", "blank", "client"])]
    command: Vec<OsString>,
    #[command(flatten)]
    function: FunctionArgs,
    /// How boards are written to a program: [[1,2],[3,0]], or 2 2 1 2 3 0, or 1 2/3 0
    #[arg(long, default_value = "json", conflicts_with_all = ["target", "client"], value_parser = one_of(Encoding::VARIANTS, Encoding::name))]
    send: Encoding,
}

impl CodeArgs {
    pub fn code(&self) -> Result<Code, Failure> {
        Ok(match self.function.function(self.target.as_deref())? {
            Some(function) => function.into(),
            None => program(&self.command, &self.function.call.timeout).send(self.send).into(),
        })
    }

    /// What names the same code again, after `slidecheck audit`.
    pub fn command(&self, audit: &str) -> Rerun {
        let flags = match &self.target {
            Some(target) => self.function.words(target),
            None => [send_flag(self.send), self.function.call.timeout.flags()].concat(),
        };
        Rerun { before: [vec![audit.into()], flags].concat(), after: command_words(&self.command) }
    }
}

pub fn program(command: &[OsString], timeout: &TimeoutArg) -> Program {
    Program::new(&command[0], &command[1..]).timeout(timeout.get())
}

pub fn command_words(command: &[OsString]) -> Vec<String> {
    let words = command.iter().map(|word| word.to_string_lossy().into_owned());
    if command.is_empty() { Vec::new() } else { ["--".into()].into_iter().chain(words).collect() }
}

pub fn send_flag(send: Encoding) -> Vec<String> {
    flag("send", (send != Encoding::default()).then(|| send.name().into()))
}

/// Why the audit could not run, with a call that would fit if the user's did not.
pub fn failure(code: &Code, error: AuditError) -> Failure {
    let advice = if matches!(error, AuditError::Launch(_)) { proposal(code) } else { None };
    if let Some(advice) = advice { Failure::new(error).help(advice) } else { Failure::new(error) }
}

/// After a report in which the code broke down, says which call would fit, if the user's did not.
pub fn advise(code: &Code, mut out: &Output) -> io::Result<()> {
    match proposal(code) {
        Some(advice) if out.json => out.note(&advice),
        Some(advice) => writeln!(out, "\nA{}", advice.trim_start_matches('a')),
        None => Ok(()),
    }
}

fn proposal(code: &Code) -> Option<String> {
    let Code::Function(function) = code else { return None };
    let call = function.propose()?;
    Some(format!("a call that fits its signature: --call {}", shlex::try_quote(&call).ok()?))
}
