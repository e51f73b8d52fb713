//! Runs one task on one submission, in a process of its own, and marks it.
//!
//! Points are lost only for what is known to be the student's doing. Whatever else goes wrong is left for review.

use std::{env, process::Command};

use serde::Serialize;
use slidecheck::audit::{Place, Submission, Verdict};

use super::rubric::Task;
use crate::cli::audit::{Conclusion, NamedFile};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TaskVerdict {
    Agrees,
    Wrong,
    /// It crashed, hung or did not load.
    Incomplete,
    Missing,
    Review,
}

#[derive(Serialize)]
pub struct Mark {
    pub name: String,
    /// None until it has been reviewed.
    pub score: Option<f64>,
    pub max_score: f64,
    pub verdict: TaskVerdict,
    pub report: String,
}

/// A submission's marks.
#[derive(Serialize)]
pub struct Grade {
    pub submission: String,
    /// Of the tasks that have one.
    pub score: f64,
    pub max_score: f64,
    /// The points of those that have none.
    pub to_review: f64,
    pub tasks: Vec<Mark>,
}

impl Grade {
    pub fn new(submission: String, tasks: Vec<Mark>) -> Self {
        // Sums such as 0.1 + 0.2 would otherwise print with 17 digits.
        let sum = |points: fn(&Mark) -> f64| (tasks.iter().map(points).sum::<f64>() * 1e6).round() / 1e6;
        let (score, max_score) = (sum(|mark| mark.score.unwrap_or(0.0)), sum(|mark| mark.max_score));
        let to_review = sum(|mark| if mark.score.is_none() { mark.max_score } else { 0.0 });
        Self { submission, score, max_score, to_review, tasks }
    }

    pub fn needs_review(&self) -> bool {
        self.tasks.iter().any(|mark| mark.score.is_none())
    }
}

pub fn mark(task: &Task, submission: &Result<Submission, String>) -> Mark {
    let (verdict, share, report) = match submission.as_ref().map_err(String::clone).and_then(|it| attempt(task, it)) {
        Ok((verdict, share, report)) => (verdict, Some(share), report),
        Err(report) => (TaskVerdict::Review, None, report),
    };
    // A part is rounded down to hundredths, so that no fault ever earns full marks.
    let score =
        share.map(|share| if share < 1.0 { (task.points * share * 100.0 + 1e-9).floor() / 100.0 } else { task.points });
    let report = report.replace(|it: char| it.is_control() && it != '\n', " ").trim_end().into();
    Mark { name: task.name.clone(), score, max_score: task.points, verdict, report }
}

/// The verdict, the share of the points, and the report; or else the report that a person must read.
fn attempt(task: &Task, submission: &Submission) -> Result<(TaskVerdict, f64, String), String> {
    let found = find(task, submission)?;
    let other_definition =
        || submission.other_definition(task.audit.function.as_ref()?, task.audit.files.first()?.name.as_ref()?);
    if let (None, Some(NamedFile { name, .. })) = (&found, task.audit.files.iter().rfind(|file| !file.is_in_script)) {
        let report = format!("The submission has no {}.", name.as_deref().unwrap_or("file".as_ref()).display());
        return match submission.hiding_place(name.as_deref()).or_else(other_definition) {
            Some(other) => Err(format!("{report} It has {}, which may be it or hold it.", other.display())),
            None => Ok((TaskVerdict::Missing, 0.0, report)),
        };
    }
    let folder = found.as_ref().map_or(submission.top_folder(), |(_, place)| &place.folder);
    let words = task.audit.words(found.as_ref().map(|(file, place)| (*file, &*place.name)));
    let cannot_run = |error| format!("The audit could not be run: {error}");
    let mut command = Command::new(env::current_exe().map_err(cannot_run)?);
    command.arg("task").args(words).env("NO_COLOR", "1");
    let Some(output) = submission.run(command, folder, task.time_limit).map_err(cannot_run)? else {
        // Compiling counts too, and a hang would have been found sooner.
        return Err(format!("The audit was stopped at the task's time limit of {:?}.", task.time_limit));
    };
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let (report, last_line) = stdout.trim_end().rsplit_once('\n').unwrap_or_default();
    let Ok(Conclusion { verdict, share_right, is_in_doubt }) = serde_json::from_str(last_line) else {
        return Err(format!("The audit ended early ({}).\n{stdout}{stderr}", output.status));
    };
    let mut report = format!("{report}\n{stderr}");
    if folder.components().next().is_some() {
        report += &format!("\nThis was run in {}.", folder.display());
    }
    let namesake = found.as_ref().and_then(|(_, place)| place.namesake.as_ref()).or_else(other_definition);
    if let Some(namesake) = namesake.filter(|_| verdict != Verdict::Agrees) {
        return Err(format!("{report}\nThe submission also has {}, which may be the one meant.", namesake.display()));
    }
    let share = share_right.filter(|&share| task.is_partial && share < 1.0).unwrap_or(0.0);
    match verdict {
        _ if is_in_doubt => Err(report),
        Verdict::Agrees => Ok((TaskVerdict::Agrees, 1.0, report)),
        Verdict::Wrong => Ok((TaskVerdict::Wrong, share, report)),
        Verdict::Incomplete => Ok((TaskVerdict::Incomplete, share, report)),
    }
}

fn find<'a>(task: &'a Task, submission: &Submission) -> Result<Option<(&'a NamedFile, Place)>, String> {
    for file in &task.audit.files {
        if let Some(place) = submission.find(file.name.as_deref())? {
            return Ok(Some((file, place)));
        }
    }
    Ok(None)
}
