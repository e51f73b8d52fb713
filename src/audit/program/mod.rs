//! Another program as the code under test: boards go down a pipe, and answers come back.

mod process;
mod protocol;

use std::{
    ffi::OsString,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use process::{Ending, Launcher, Run};
pub use protocol::Encoding;
pub(super) use protocol::{Protocol, write_nested};

use super::{
    AuditError, Breakdown, Plan, Report,
    comparison::{Failure, Subject, compare},
    plan::Needs,
    trials::{Trial, Trials},
};
use crate::{
    notation::Format,
    wording::{counted, grouped},
};

/// A command that reads boards until its input ends, and prints one answer a line.
///
/// It is started with no shell, once for each shape. On Unix, nothing that it starts outlives the audit.
#[derive(Clone, Debug)]
pub struct Program {
    command: Vec<OsString>,
    pub(super) protocol: Protocol,
    timeout: Duration,
    cancelled: Arc<AtomicBool>,
}

impl Program {
    /// The program and its arguments. It is sent JSON, and may be idle for 10 seconds.
    pub fn new(program: impl Into<OsString>, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            command: [program.into()].into_iter().chain(arguments.into_iter().map(Into::into)).collect(),
            protocol: Protocol::Lines(Encoding::default()),
            timeout: Duration::from_secs(10),
            cancelled: Arc::default(),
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

    /// Bounds the time in which it neither reads nor answers.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Stops the program, and ends the audit unfinished, once `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: flag, ..self }
    }

    /// Compares the program with the truth.
    pub fn audit(&self, plan: &Plan) -> Result<Report, AuditError> {
        compare(plan, &mut Runs { launcher: Launcher::new(self), program: self, has_failed: false, hangs: 0 })
    }
}

struct Runs<'a> {
    program: &'a Program,
    launcher: Launcher<'a>,
    has_failed: bool,
    hangs: usize,
}

impl Subject for Runs<'_> {
    fn needs(&self) -> Needs {
        self.program.protocol.needs()
    }

    fn answer(&mut self, trials: &Trials, record: &mut dyn FnMut(Trial, bool)) -> Result<Option<Failure>, AuditError> {
        if self.needs().format != Format::Pair {
            return self.answer_in_one_run(trials, record);
        }
        let mut runs = trials.iter().map(|trial| self.answer_in_one_run(&Trials::listed(vec![trial]), record));
        runs.find_map(Result::transpose).transpose()
    }
}

impl Runs<'_> {
    fn answer_in_one_run(
        &mut self,
        trials: &Trials,
        record: &mut dyn FnMut(Trial, bool),
    ) -> Result<Option<Failure>, AuditError> {
        let Run { ending, answers, stderr } =
            self.launcher.run(trials, &mut |index, answer| record(trials.get(index), answer))?;
        let is_function = matches!(self.program.protocol, Protocol::Calls(_));
        let (is_complete, asked) = (answers == trials.len(), counted(trials.len(), "board"));
        let next = (!is_complete).then(|| trials.get(answers).board);
        // A function's answers are flushed one by one, so the next board is the one that it stopped at.
        let certain = next.clone().filter(|_| is_function || answers + 1 == trials.len());
        let so_far = format!("after answering {} of {asked}", grouped(answers));
        let (cause, board) = match &ending {
            Ending::Exited(status) if status.success() && is_complete => return Ok(None),
            Ending::Exited(status) if is_function && answers == 0 && status.code() == Some(protocol::CANNOT_LOAD) => {
                return Err(AuditError::Launch(stderr));
            }
            Ending::Exited(_) if is_function => {
                ("the function raised an exception, or gave no true or false".into(), certain)
            }
            Ending::Exited(status) if status.success() => {
                (format!("it ended {so_far}"), next.filter(|_| trials.len() == 1))
            }
            Ending::Exited(status) if is_complete || certain.is_some() || self.has_failed => {
                (format!("it crashed ({status}) {so_far}"), certain)
            }
            Ending::Exited(status) => {
                (format!("it crashed ({status}) {so_far}"), self.find_crash(trials, answers)?.map(|trial| trial.board))
            }
            Ending::Idle => {
                self.hangs += 1;
                let waited = format!("for {:?} it neither read nor answered, {so_far}", self.program.timeout);
                match (&certain, &next) {
                    (None, Some(_)) => (
                        format!(
                            "{waited}. The board below is the first without an answer; if it buffers its output, a later one may be to blame"
                        ),
                        next,
                    ),
                    (_, None) => (format!("{waited}; it must end when its input does"), None),
                    _ => (waited, certain),
                }
            }
            Ending::Flooded => {
                (format!("it flooded its output, with more answers than the {asked} it was given"), None)
            }
            Ending::Nonsense(line) => {
                (format!("it printed {line:?}, where {} was due", self.program.protocol.answers()), next)
            }
            Ending::Cancelled => ("it was interrupted".into(), None),
        };
        self.has_failed = true;
        Ok(Some(Failure {
            breakdown: Breakdown { cause, board, stderr },
            is_aligned: is_function || (is_complete && matches!(ending, Ending::Exited(_) | Ending::Idle)),
            // After a second hang, more shapes would most likely only mean more waiting.
            is_final: matches!(ending, Ending::Cancelled) || self.hangs >= 2,
        }))
    }

    /// A crash loses buffered answers, so the board is found by halving the ones that were left.
    fn find_crash(&self, trials: &Trials, answered: usize) -> Result<Option<Trial>, AuditError> {
        // No buffer holds more answers than this.
        let mut suspects: Vec<Trial> = (answered..trials.len()).take(400_000).map(|index| trials.get(index)).collect();
        let crashes = |suspects: &[Trial]| {
            let run = self.launcher.run(&Trials::listed(suspects.to_vec()), &mut |_, _| {})?;
            Ok::<_, AuditError>(
                matches!(run.ending, Ending::Exited(status) if !status.success() && run.answers < suspects.len()),
            )
        };
        if crashes(&suspects[..1])? {
            return Ok(Some(suspects.swap_remove(0)));
        }
        while suspects.len() > 1 {
            let second_half = suspects.split_off(suspects.len() / 2);
            if !crashes(&suspects)? {
                suspects = second_half;
            }
        }
        Ok(if crashes(&suspects)? { suspects.pop() } else { None })
    }
}
