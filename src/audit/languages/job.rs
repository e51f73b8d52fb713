//! One call to prepare, and the scratch folder that takes whatever is written for it.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use serde_json::json;

use super::{
    call::{self, Call},
    omissions::Omissions,
    signature::Signature,
};
use crate::audit::{
    RunLog,
    children::output_of,
    workspace::{HOME_VARIABLES, Workspace},
};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// Absolute, with its links followed.
    pub file: &'a Path,
    pub call: &'a Call,
    /// Calls to try in its place, in a language that needs no compiling.
    pub tried: &'a [Call],
    pub folder: &'a Path,
    pub timeout: Duration,
}

/// How to start a driver, and what is known of the call before it has started.
pub struct Driver {
    pub start: DriverCommand,
    /// The program that must find its way in the workspace's home folder, if there is one.
    pub runtime: Option<PathBuf>,
    pub run_log: RunLog,
    pub omissions: Omissions,
}

type DriverCommand = Box<dyn Fn(&Workspace) -> Command + Send + Sync>;

impl Driver {
    /// For compiled code, with the runtime and the arguments that it needs.
    pub fn compiled(program: PathBuf, arguments: Vec<OsString>, run_log: RunLog, omissions: Omissions) -> Self {
        let runtime = Some(program.clone());
        let start = move |workspace: &Workspace| {
            let mut command = workspace.command(&program);
            command.args(&arguments);
            command
        };
        Self { start: Box::new(start), runtime, run_log, omissions }
    }

    /// The driver is passed the copy of the file, the workspace's home folder, and the copy of the root.
    pub fn interpreted(job: &Job, driver: Vec<OsString>) -> Self {
        let file = job.file.to_owned();
        let start = move |workspace: &Workspace| {
            let mut command = workspace.interpreter(&driver[0]);
            command.args(&driver[1..]).args([
                workspace.copy_of(&file),
                workspace.home(),
                workspace.copy_of("".as_ref()),
            ]);
            command
        };
        Self { start: Box::new(start), runtime: None, run_log: RunLog::default(), omissions: Omissions::default() }
    }
}

impl Job<'_> {
    /// The first of these programs that is on the PATH.
    pub(super) fn tool(&self, names: &[&str], advice: &str) -> Result<PathBuf, String> {
        let found = names.iter().find_map(|name| which::which(name).ok());
        found.ok_or_else(|| format!("{} needs `{}`, which is not on the PATH. {advice}.", self.file_name(), names[0]))
    }

    pub fn file_name(&self) -> String {
        self.file.file_name().unwrap_or_default().display().to_string()
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, String> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder)).and_then(|()| fs::write(&path, text));
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        Ok(path)
    }

    /// For a driver that is interpreted, and so can load the file itself.
    pub(super) fn write_as_json(&self, esbuild: Option<PathBuf>) -> Result<PathBuf, String> {
        let (name, arguments) = match self.call {
            Call::Name(name, arguments) => (Some(name), &arguments[..]),
            Call::Expression(_) => (None, &[][..]),
        };
        let described = |call: &Call| {
            let text = if let Call::Expression(text) = call { &**text } else { "" };
            let (statements, value) = call::split(text);
            let variables: Vec<&str> = call.variables().iter().map(|variable| variable.name()).collect();
            json!({ "text": text, "statements": statements, "value": value, "variables": variables })
        };
        let job = json!({
            "homes": HOME_VARIABLES,
            "name": name,
            "arguments": arguments.iter().map(|argument| argument.name()).collect::<Vec<_>>(),
            "call": described(self.call),
            "tried": self.tried.iter().map(described).collect::<Vec<_>>(),
            "timeout": self.timeout.as_secs_f64(),
            "esbuild": esbuild.as_ref().map(|path| path.to_string_lossy()),
        });
        self.write("job.json", &job.to_string())
    }

    /// A driver that is passed only the file reads it, and runs none of it.
    pub(super) fn ask_for_signatures(&self, driver: &[OsString]) -> Result<Vec<Signature>, String> {
        let output = output_of(Command::new(&driver[0]).args(&driver[1..]).arg(self.file));
        let output = output.map_err(|error| error.to_string())?;
        serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())
    }
}
