//! An audit as a rubric's task. `grade` checks its words beforehand, and runs them as the hidden command `task`.

use std::{
    io::Write,
    ops::Range,
    path::{Path, PathBuf},
};

use clap::{ArgMatches, Args, FromArgMatches};
use slidecheck::audit::{Function, Verdict};

use super::{Conclusion, Subject, code::file_word, signals};
use crate::cli::{Exit, Failure, Output};

/// What stands for a submission's only file.
const ONLY_FILE: &str = "{}";

/// Prints an audit's report, and then its conclusion on a line
#[derive(clap::Args)]
pub struct TaskArgs {
    #[command(subcommand)]
    subject: Subject,
}

impl TaskArgs {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        signals::guard_audit(false)?;
        let conclusion = match self.subject.run(out) {
            Ok(conclusion) => conclusion,
            Err(failure) => {
                writeln!(out, "The code could not be audited: {failure}")?;
                Conclusion { verdict: Verdict::Incomplete, share_right: None, is_in_doubt: !failure.is_of_the_code }
            }
        };
        out.json_line(&conclusion)?;
        Ok(Exit::Answered)
    }
}

/// The words that follow `slidecheck audit`, known to be good.
pub struct TaskAudit {
    words: Vec<String>,
    /// What may name the student's file. The first that a submission has is taken.
    pub files: Vec<NamedFile>,
    /// The function's name, in `FILE:NAME`.
    pub function: Option<String>,
    pub counts_boards: bool,
}

pub struct NamedFile {
    /// None for the submission's only file.
    pub name: Option<PathBuf>,
    /// It stands in a script for a shell, which may well make the file itself.
    pub is_in_script: bool,
    word: usize,
    part: Range<usize>,
}

impl NamedFile {
    fn new(words: &[String], word: usize, part: Range<usize>, is_in_script: bool) -> Self {
        let name = words[word][part.clone()].trim_start_matches("./");
        Self { name: (name != ONLY_FILE).then(|| name.into()), is_in_script, word, part }
    }
}

impl TaskAudit {
    pub fn parse(text: &str, out: &Output) -> Result<Self, Failure> {
        let words = shlex::split(text).ok_or_else(|| Failure::new("a quotation mark is not closed"))?;
        let command = TaskArgs::augment_args(clap::Command::new("audit").no_binary_name(true));
        let matches = command.try_get_matches_from(&words).map_err(refusal)?;
        let TaskArgs { subject } = TaskArgs::from_arg_matches(&matches).map_err(refusal)?;
        let (_, flags) = matches.subcommand().expect("clap demands a subject");
        let mut settings = ["goal", "graph"].into_iter().flat_map(|flag| values(flags, flag));
        if let Some(file) = settings.find(|it| it == "-" || (Path::new(it).is_file() && Path::new(it).is_relative())) {
            return Err(Failure::new(format!("`{file}` would be looked for in each submission"))
                .help("type out what it holds, or give its absolute path"));
        }
        match &subject {
            Subject::Formula(_) => return Err(Failure::new("a formula is no part of a submission")),
            Subject::Program(args) => drop(args.plan.plan_on_any_puzzle(out)?),
            Subject::Function(args) => drop(args.plan.plan_on_any_puzzle(out)?),
            Subject::Shuffle(args) => drop(args.read.describe(out)?),
            Subject::Heuristic(args) => args.audit(out)?.admit().map_err(Failure::new)?,
            Subject::Solver(args) => args.admit(out)?,
        }
        let command = words.len() - values(flags, "command").len()..words.len();
        let files = if command.is_empty() { vec![target(&words, flags)?] } else { files_in(&words, command) };
        let function = values(flags, "target").into_iter().chain(values(flags, "inputs")).next_back();
        let function = function.and_then(|target| Some(target.rsplit_once(':')?.1.into()));
        Ok(Self { words, files, function, counts_boards: !matches!(subject, Subject::Shuffle(_)) })
    }

    /// The words, with one file's name as the student has it.
    pub fn words(&self, found: Option<(&NamedFile, &Path)>) -> Vec<String> {
        let mut words = self.words.clone();
        if let Some((NamedFile { word, part, is_in_script, .. }, name)) = found {
            let start = if words[*word][part.clone()].starts_with("./") { "./" } else { "" };
            let name = file_word(&format!("{start}{}", name.display()));
            let name = if *is_in_script { shlex::try_quote(&name).unwrap_or_default() } else { name.as_str().into() };
            words[*word].replace_range(part.clone(), &name);
        }
        words
    }
}

fn refusal(error: clap::Error) -> Failure {
    let text = error.to_string();
    let Some(text) = text.strip_prefix("error: ") else {
        return Failure::new("a task needs the words of an audit, such as: solver search.py:solve --moves blank");
    };
    Failure::new(text.split("\n\nUsage:").next().unwrap_or(text).split("\n\nFor more").next().unwrap_or(text))
}

fn values(flags: &ArgMatches, id: &str) -> Vec<String> {
    let values = flags.try_get_raw(id).ok().flatten().into_iter().flatten();
    values.map(|value| value.to_string_lossy().into_owned()).collect()
}

/// A function's file, or a shuffle's input.
fn target(words: &[String], flags: &ArgMatches) -> Result<NamedFile, Failure> {
    let (function, has_call) = (values(flags, "target").pop(), !values(flags, "call").is_empty());
    let target = function.clone().or(values(flags, "inputs").pop()).unwrap_or_default();
    let (file, name) = target.rsplit_once(':').unwrap_or((&target, ""));
    match words.iter().position(|word| *word == target).filter(|_| is_inside(file)) {
        None => Err(Failure::new("the task names no file of the submission")
            .help("name one, as in search.py:solve or {}:solve")),
        Some(_) if function.is_some() && name.is_empty() != has_call => {
            Err(Failure::new("say what to call, either as FILE:NAME or as a FILE with --call"))
        }
        Some(_) if function.is_some() && file != ONLY_FILE && !Function::knows(file.as_ref()) => {
            Err(Failure::new(format!("code such as {file} cannot be called")).help("run it as a program, after --"))
        }
        Some(word) => Ok(NamedFile::new(words, word, 0..file.len(), false)),
    }
}

/// Whatever looks like a file in a command's words, and in any script among them.
fn files_in(words: &[String], command: Range<usize>) -> Vec<NamedFile> {
    let mut files = Vec::new();
    for word in command {
        let mut start = 0;
        for part in words[word].split([' ', ';', '\n']) {
            if looks_like_a_file(part) {
                files.push(NamedFile::new(words, word, start..start + part.len(), part != words[word]));
            }
            start += part.len() + 1;
        }
    }
    files
}

fn is_inside(file: &str) -> bool {
    Path::new(file).is_relative() && !file.starts_with("..") && !file.starts_with('-')
}

/// `solve.py` and `./solve` do. `python3.11` and `org.example.Main` do not.
fn looks_like_a_file(word: &str) -> bool {
    let extension = Path::new(word).extension().unwrap_or_default().as_encoded_bytes();
    let has_extension = (1..=5).contains(&extension.len()) && extension.iter().all(u8::is_ascii_lowercase);
    is_inside(word) && (word == ONLY_FILE || word.starts_with("./") || has_extension)
}
