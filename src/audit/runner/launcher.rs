//! Starts processes, and leaves nothing of them behind.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, BufRead, BufReader, PipeReader, Read},
    process::Command,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::audit::{
    AuditError,
    children::{Child, kill_marked},
};

pub struct Launcher {
    mark: String,
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.kill_strays();
    }
}

impl Launcher {
    pub fn new() -> Self {
        static AUDITS: AtomicU64 = AtomicU64::new(0);
        Self { mark: format!("{}.", AUDITS.fetch_add(1, Relaxed)) }
    }

    pub fn kill_strays(&self) {
        kill_marked(&self.mark);
    }

    pub fn spawn(&self, mut command: Command, stdin: PipeReader) -> Result<Child, AuditError> {
        let name = command.get_program().to_owned();
        command.stdin(stdin);
        Child::spawn(command, &self.mark).map_err(|error| {
            let cause =
                if error.kind() == io::ErrorKind::NotFound { what_is_missing(&name) } else { error.to_string() };
            AuditError::Launch(format!("cannot start `{}`: {cause}", name.display()))
        })
    }
}

/// The system says "not found" of a script whose interpreter is missing, too.
fn what_is_missing(name: &OsStr) -> String {
    let mut first_line = String::new();
    if let Some(script) = which::which(name).ok().and_then(|path| File::open(path).ok()) {
        let _ = BufReader::new(script.take(256)).read_line(&mut first_line);
    }
    match first_line.strip_prefix("#!") {
        Some(line) if line.ends_with("\r\n") => {
            "its first line ends in CRLF, and the system takes the CR for part of the interpreter's name. \
             Save it with LF line ends"
                .into()
        }
        Some(line) => format!("its first line asks for `{}`, which is not there", line.trim().escape_debug()),
        None => "there is no such program, or it is not on the PATH".into(),
    }
}
