//! A function made ready to run: its driver in a scratch folder, and the account of how it is called.

use std::{ffi::OsString, process::Command, sync::Mutex};

use super::launcher::Launcher;
use crate::audit::{
    Account, AuditError, Function,
    children::Scratch,
    languages::{Call, Driver, Job, Signature, Values, is_name, no_such_name},
    report::{Change, Reach},
};

pub struct Loaded {
    pub function: Function,
    pub launcher: Launcher,
    command: Vec<OsString>,
    account: Mutex<Account>,
    /// Last, so that it goes only after everything that runs in it.
    folder: Scratch,
}

fn scratch_folder() -> Result<Scratch, AuditError> {
    Scratch::new().map_err(|error| AuditError::Launch(format!("cannot make a scratch folder: {error}")))
}

fn defaults(object: &str) -> Change {
    Change {
        reach: Reach::Inputs,
        what: format!("`{object}` was built with its defaults, which may not suit these boards"),
        remedy: "Build it in the call, as the game does.".into(),
    }
}

impl Loaded {
    pub fn new(function: &Function) -> Result<Self, AuditError> {
        let folder = scratch_folder()?;
        if matches!(&function.call, Call::Name(name, _) if !is_name(name)) {
            return Err(AuditError::Launch(missing_name(function)));
        }
        let Driver { command, called, notes, built_with_defaults } =
            (function.language.prepare)(&function.job(folder.path())).map_err(AuditError::Launch)?;
        let changes = built_with_defaults.iter().map(|object| defaults(object)).collect();
        let account = Account { called, notes, changes, language: Some(function.language.name) };
        Ok(Self { function: function.clone(), launcher: Launcher::new(), command, account: account.into(), folder })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if self.function.language.values == Values::Integers {
            command.current_dir(self.folder.path());
        }
        command
    }

    pub fn account(&self) -> Account {
        self.account.lock().expect("nothing panics with the lock").clone()
    }

    /// Takes a driver's word on what it did. Returns whether that was news.
    pub fn record(&self, kind: &[u8], json: &[u8]) -> bool {
        let Ok(text) = serde_json::from_slice::<String>(json) else { return false };
        let mut account = self.account.lock().expect("nothing panics with the lock");
        match kind {
            b"called" => account.called = Some(text),
            b"defaults" => account.change(defaults(&text)),
            b"note" => account.note(text.replace(char::is_control, " ")),
            _ => return false,
        }
        true
    }

    /// The error for a call that cannot be made, with what was left out on the way to it.
    pub fn cannot_call(&self, cause: &str) -> AuditError {
        let Account { called, notes, .. } = self.account();
        let details = called.map(|called| format!("The call was {called}")).into_iter().chain(notes);
        AuditError::Launch(details.fold(cause.into(), |message, detail| format!("{message}\n{detail}")))
    }

    pub fn missing_name(&self) -> AuditError {
        self.cannot_call(&missing_name(&self.function))
    }
}

/// What the function's file offers to be called, as far as it can be read.
pub fn signatures(function: &Function) -> Vec<Signature> {
    let read = |folder: Scratch| {
        (function.language.signatures)(&Job { call: &Call::nothing(), ..function.job(folder.path()) }).ok()
    };
    scratch_folder().ok().and_then(read).unwrap_or_default()
}

fn missing_name(function: &Function) -> String {
    let (Call::Name(name, _) | Call::Expression(name)) = &function.call;
    no_such_name(&function.file.file_name().unwrap_or_default().to_string_lossy(), name, &signatures(function))
}
