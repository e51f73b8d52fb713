//! Another program as the code under test: boards go down a pipe, and answers come back.

mod protocol;

use std::{ffi::OsString, time::Duration};

pub use protocol::Encoding;
use protocol::Protocol;

use crate::notation::{Format, Words};

/// A command that reads boards until its input ends, and prints one answer a line.
///
/// It is started with no shell, once for each shape. On Unix, nothing that it starts outlives the audit.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) command: Vec<OsString>,
    pub(super) protocol: Protocol,
    words: Option<Words>,
    pub(super) timeout: Duration,
}

pub(super) const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

impl Program {
    /// The program and its arguments. It is sent JSON, and may be idle for 10 seconds.
    pub fn new(program: impl Into<OsString>, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            command: [program.into()].into_iter().chain(arguments.into_iter().map(Into::into)).collect(),
            protocol: Protocol::Lines(Encoding::default()),
            words: None,
            timeout: USUAL_TIMEOUT,
        }
    }

    /// Sends each board on a line, written this way.
    pub fn send(self, encoding: Encoding) -> Self {
        Self { protocol: Protocol::Lines(encoding), ..self }
    }

    /// Treats the program as a solution to a contest. [`Format::Auto`] is none, and changes nothing.
    pub fn contest(self, format: Format) -> Self {
        if format == Format::Auto { self } else { Self { protocol: Protocol::Contest(format), ..self } }
    }

    /// Expects exactly these verdicts, instead of the usual ones or the contest's own.
    pub fn words(self, words: Words) -> Self {
        Self { words: Some(words), ..self }
    }

    /// Bounds the time in which it neither reads nor answers.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// The only two lines that it may print, if it has such.
    pub(super) fn verdicts(&self) -> Option<Words> {
        self.words.clone().or_else(|| Words::of(self.protocol.needs().format))
    }
}
