//! The one way in which code stops answering.

use std::fmt::{self, Formatter};

use super::json;
use crate::{game::Instance, wording::wrapped};

pub const STATE_IS_KEPT: &str = "So it looks as if state is kept between calls, part of a case is left unread, or \
    chance plays a part. Start each case afresh.";

/// How Python, Node, Java and our own drivers say that a library or a tool is not there. The last two are how an older
/// Python meets a newer one's library, and its quotation marks inside f-strings.
const LACKS: [&str; 7] = [
    "ModuleNotFoundError",
    "ImportError",
    "Cannot find module",
    "NoClassDefFoundError",
    "on the PATH",
    "AttributeError: module '",
    "SyntaxError: f-string",
];

/// Whether an error may come of what this machine lacks, rather than of the code.
pub fn tells_of_a_lack(stderr: &str) -> bool {
    LACKS.iter().any(|words| stderr.contains(words))
}

/// How the code stopped answering.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// What happened.
    pub cause: String,
    /// The board that did it, where that can be told.
    #[serde(serialize_with = "json::as_written")]
    pub board: Option<Instance>,
    /// The end of the code's standard error, safe to print.
    pub stderr: String,
    /// What more is known of it, in sentences.
    pub remark: Option<String>,
    #[serde(skip)]
    pub(in crate::audit) kind: BreakdownKind,
    /// The answers before it are known to belong to their boards. Otherwise a lost or extra line may have shifted them.
    #[serde(skip)]
    pub(in crate::audit) is_aligned: bool,
    /// A program crashed before it had ever answered, as it does if the command or its toolchain is at fault.
    #[serde(skip)]
    pub(in crate::audit) is_failure_to_start: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreakdownKind {
    Crashed,
    Hung,
    Nonsense,
}

impl Breakdown {
    pub(in crate::audit) fn new(kind: BreakdownKind, cause: String, board: Option<Instance>, stderr: String) -> Self {
        Self { cause, board, stderr, remark: None, kind, is_aligned: true, is_failure_to_start: false }
    }

    pub(super) fn write(&self, f: &mut Formatter<'_>, shown: impl Fn(&Instance) -> String) -> fmt::Result {
        writeln!(f, "{}", wrapped(&format!("The run broke down: {}.", self.cause), 0))?;
        if let Some(board) = &self.board {
            writeln!(f, "  Board: {}", shown(board))?;
        }
        if !self.stderr.is_empty() {
            writeln!(f, "  The end of its standard error:")?;
        }
        for line in self.stderr.lines() {
            writeln!(f, "    {line}")?;
        }
        if let Some(remark) = &self.remark {
            writeln!(f, "{}", wrapped(remark, 2))?;
        }
        Ok(())
    }
}

pub fn one_line(board: &Instance) -> String {
    let shape = board.game().written_shape();
    let sides = shape.spelt_out();
    if shape.cells() <= 64 { format!("{board}  ({sides})") } else { format!("a board of {sides}") }
}
