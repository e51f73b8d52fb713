//! A call in a file of the user's, or a function that a client holds, as the code under test.

mod client;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub use client::Client;
use serde_json::Value;

pub use super::languages::CallArgument;
use super::{
    AuditError,
    languages::{Call, Job, LANGUAGES, Language, Values, language_of},
    plan::Needs,
    program::USUAL_TIMEOUT,
};
use crate::wording::listed;

/// A function, or any expression, in a file of Python, JavaScript, TypeScript, Java, C, C++, C# or Go. It runs under
/// the toolchain on the PATH, in a scratch copy of its project.
#[derive(Clone, Debug)]
pub struct Function {
    pub(super) home: FunctionHome,
    pub(super) language: &'static Language,
    pub(super) call: Call,
    /// While it is being fitted, the calls that it may be given without being loaded again.
    pub(super) tried: Vec<Call>,
    /// What the user has spelt out is not doubted as our own guesses are.
    pub(super) has_own_arguments: bool,
    pub(super) blank: Option<Value>,
    pub(super) timeout: Duration,
}

#[derive(Clone, Debug)]
pub(super) enum FunctionHome {
    File(PathBuf),
    Client(Client),
}

impl Function {
    /// The function `name`, or the method `Class.name`. It is passed the board as a list of rows, with 0 for the blank,
    /// unless its answers show that it wants another call.
    pub fn new(file: &Path, name: &str) -> Result<Self, AuditError> {
        Self::of(file, Call::Name(name.into(), vec![CallArgument::Grid]))
    }

    /// An expression in the file's own language, such as `new Game(grid).canWin()`. It may use the file's names and
    /// the variables `grid`, `flat`, `rows`, `cols`, `size`, `goal_grid` and `goal_flat`. It may follow statements that
    /// end in semicolons.
    pub fn call(file: &Path, expression: &str) -> Result<Self, AuditError> {
        if expression.trim().is_empty() {
            return Err(AuditError::Plan("the call is empty".into()));
        }
        Self::of(file, Call::Expression(expression.into()))
    }

    /// The function that a client holds, in the language of this name. It takes these variables.
    #[doc(hidden)]
    pub fn of_client(client: Client, language: &str, variables: &[CallArgument]) -> Result<Self, AuditError> {
        let known = LANGUAGES.iter().find(|known| known.name == language);
        let language = known.ok_or_else(|| AuditError::Plan(format!("there is no language named `{language}`")))?;
        Ok(Self::at(FunctionHome::Client(client), language, Call::Name(String::new(), variables.to_vec())))
    }

    /// Whether a client holds it. No command can then call it again.
    #[doc(hidden)]
    pub fn has_client(&self) -> bool {
        matches!(self.home, FunctionHome::Client(_))
    }

    /// Whether the file's name shows it to be in one of the languages that can be called.
    pub fn knows(file: &Path) -> bool {
        language_of(file).is_some()
    }

    fn of(file: &Path, call: Call) -> Result<Self, AuditError> {
        let refuse = |cause: &str| AuditError::Launch(format!("cannot load `{}`: {cause}", file.display()));
        // Imports start from where a link leads. On Windows that would give a form of path that compilers refuse.
        let path = if cfg!(windows) { std::path::absolute(file) } else { file.canonicalize() };
        let path = path.ok().filter(|path| path.is_file()).ok_or_else(|| refuse("there is no such file"))?;
        let language = language_of(file).or_else(|| language_of(&path)).ok_or_else(|| {
            refuse(&format!("only {} can be called", listed(LANGUAGES.iter().map(|language| language.title))))
        })?;
        Ok(Self::at(FunctionHome::File(path), language, call))
    }

    fn at(home: FunctionHome, language: &'static Language, call: Call) -> Self {
        Self { home, language, call, tried: Vec::new(), has_own_arguments: false, blank: None, timeout: USUAL_TIMEOUT }
    }

    /// What to pass to a named function, in order. An expression says that itself.
    pub fn arguments(mut self, arguments: &[CallArgument]) -> Self {
        if let Call::Name(_, passed) = &mut self.call {
            *passed = arguments.to_vec();
            self.has_own_arguments = true;
        }
        self
    }

    /// A name is then passed nothing at first, as suits a shuffle.
    #[doc(hidden)]
    pub fn without_arguments(self) -> Self {
        Self { has_own_arguments: false, ..self.arguments(&[]) }
    }

    /// The blank's value, as JSON. If it is the number of the last tile, the tiles count from 0.
    pub fn blank(self, json: &str) -> Result<Self, AuditError> {
        let refuse = |_| {
            AuditError::Plan(format!(
                "the blank must be JSON, such as 0, -1, null or \"x\" with its quotes, and `{json:.40}` is not"
            ))
        };
        Ok(Self { blank: Some(serde_json::from_str(json).map_err(refuse)?), ..self })
    }

    /// Bounds the time that one call may take.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub(super) fn blank_value(&self) -> Value {
        self.blank.clone().unwrap_or(0.into())
    }

    /// Whether the call uses this variable.
    pub(super) fn uses(&self, variable: CallArgument) -> bool {
        self.call.variables().contains(&variable)
    }

    pub(super) fn is_typed(&self) -> bool {
        self.language.values == Values::Integers
    }

    pub(super) fn takes_the_board(&self) -> bool {
        self.uses(CallArgument::Grid) || self.uses(CallArgument::Flat)
    }

    pub(super) fn takes_a_side(&self) -> bool {
        [CallArgument::Size, CallArgument::Rows, CallArgument::Cols].into_iter().any(|side| self.uses(side))
    }

    /// Whether the user has left the call to us.
    pub(super) fn is_bare_name(&self) -> bool {
        matches!(self.call, Call::Name(..)) && !self.has_own_arguments && !self.has_client()
    }

    /// That of its file.
    pub(super) fn text(&self) -> String {
        let FunctionHome::File(file) = &self.home else { return String::new() };
        String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned()
    }

    pub(super) fn needs(&self) -> Needs {
        Needs {
            is_given_goal: self.uses(CallArgument::GoalGrid) || self.uses(CallArgument::GoalFlat),
            only_squares: self.uses(CallArgument::Size),
            ..Needs::default()
        }
    }

    pub(super) fn job<'a>(&'a self, file: &'a Path, folder: &'a Path) -> Job<'a> {
        Job { file, call: &self.call, tried: &self.tried, folder, timeout: self.timeout }
    }
}
