//! How the code under test was run, so that it is blamed only for what it did.

use std::{
    cmp::Reverse,
    collections::HashSet,
    fmt::{self, Display, Formatter},
};

use crate::wording::wrapped;

/// Past this many notes, more would only bury the report.
const MOST_NOTES: usize = 40;
const MOST_REASONS: usize = 3;

/// How the code under test was run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunLog {
    /// The expression that was evaluated.
    pub called: Option<String>,
    /// What was skipped or stood in for, in sentences.
    pub notes: Vec<String>,
    /// The language of the code, by the name of its snippet.
    pub language: Option<&'static str>,
    /// The call that was fitted in place of the given one, and the blank if that was too.
    #[doc(hidden)]
    pub fitted: Option<(String, Option<serde_json::Value>)>,
    /// A call that fits the code, if the given one broke down.
    pub proposal: Option<String>,
    /// The differences from the real game that could show in the answers. None is ever dropped.
    pub(in crate::audit) changes: Vec<Change>,
}

/// One way in which the code that was run differs from the user's game.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Change {
    pub reach: ChangeReach,
    /// What was done, as a clause.
    pub what: String,
    /// How the user can undo it, as a sentence.
    pub remedy: String,
}

/// What a change could explain. Each explains all that the earlier ones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeReach {
    /// The game may never have started: answers that hardly vary, a crash or a hang.
    Setup,
    /// It may have been set up for another board than ours: any wrong answer to a board, but no fault in deals that vary.
    Inputs,
    /// Its logic may be another.
    Everything,
}

impl Change {
    pub fn of_defaults(object: &str) -> Self {
        Self {
            reach: ChangeReach::Inputs,
            what: format!("`{object}` was built with its defaults, which may not suit these boards"),
            remedy: "Build it in the call, as the game does.".into(),
        }
    }

    pub fn of_refused_write(reach: ChangeReach, path: &str) -> Self {
        Self {
            reach,
            what: format!(
                "the audit refuses writes outside its scratch copy of the project, and the code may write to {path}"
            ),
            remedy: "Give it a path within the project, to a file small enough to be copied, or call a part that does not write there.".into(),
        }
    }
}

impl RunLog {
    pub(in crate::audit) fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(in crate::audit) fn change(&mut self, change: Change) {
        if !self.changes.contains(&change) {
            self.changes.push(change);
        }
    }

    /// Tells of the changes that reach this far, the furthest first, if there are any.
    pub(in crate::audit) fn explanation(&self, least: ChangeReach) -> Option<String> {
        let mut changes: Vec<&Change> = self.changes.iter().filter(|change| change.reach >= least).collect();
        changes.sort_by_key(|change| Reverse(change.reach));
        let mut told = HashSet::new();
        changes.retain(|change| told.insert(&change.what));
        let mut sentences = Vec::new();
        for (index, Change { what, remedy, .. }) in changes.iter().take(MOST_REASONS).enumerate() {
            sentences.push(format!("{} {what}.", if index == 0 { "No mistake is named, since" } else { "Also," }));
            if !sentences.contains(remedy) {
                sentences.push(remedy.clone());
            }
        }
        (!sentences.is_empty()).then(|| sentences.join(" ").replace(char::is_control, " "))
    }
}

/// Indented lines and an empty one, or nothing if there is nothing to tell.
impl Display for RunLog {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(call) = &self.called {
            writeln!(f, "  Called: {call}")?;
        }
        for note in &self.notes {
            writeln!(f, "{}", wrapped(note, 2))?;
        }
        if self.called.is_some() || !self.notes.is_empty() { writeln!(f) } else { Ok(()) }
    }
}
