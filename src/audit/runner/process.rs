//! One running process: feeding it, and hearing it out line by line.

use std::{
    io::{self, BufWriter, Read, Write},
    process::{Command, ExitStatus},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    feed::{Feed, Gauge, Pace},
    launcher::Launcher,
};
use crate::audit::{AuditError, children::Child};

const TICK: Duration = Duration::from_millis(10);
/// A longer line is cut here, so that endless output cannot fill the memory.
const LONGEST_LINE: usize = 64 << 20;
const STDERR_KEPT: usize = 4_000;
const STDERR_LINES: usize = 16;

/// What a line meant to the listener.
pub enum Heard<T> {
    Noise,
    /// A sign of life, after which the wait starts afresh.
    Progress,
    Enough(T),
}

/// Why no more was heard.
pub enum ProcessEnd {
    Exited(ExitStatus),
    Idle,
}

/// Kills its whole process group when dropped, by a panic too.
pub struct Process {
    child: Child,
    status: Option<ExitStatus>,
    pace: Pace,
    input: Gauge,
    output: Receiver<Vec<u8>>,
    /// Output that has not been passed on, and how much of it is known to hold no line end.
    pending: (Vec<u8>, usize),
    stderr: Arc<Mutex<Vec<u8>>>,
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if everything is gone already. On Windows, a wait after the exit was seen may never end.
        let _ = self.child.start_kill();
        if self.status.is_none() {
            let _ = self.child.wait();
        }
    }
}

impl Process {
    /// `feed` runs on a thread of its own. A process that stops reading shows that by its missing answers.
    pub fn start(
        launcher: &Launcher,
        command: Command,
        pace: Pace,
        feed: impl FnOnce(&mut BufWriter<Feed>) -> io::Result<()> + Send + 'static,
    ) -> Result<Self, AuditError> {
        let (stdin, pipe, input) =
            Feed::open(pace).map_err(|error| AuditError::Launch(format!("cannot open a pipe: {error}")))?;
        let mut child = launcher.spawn(command, stdin)?;
        let piped = "the pipes were asked for";
        let (stdout, errors) = (child.stdout().take().expect(piped), child.stderr().take().expect(piped));

        // The threads are never joined: each ends when its pipe closes, and none can hold the audit up.
        let mut out = BufWriter::new(pipe);
        thread::spawn(move || feed(&mut out).and_then(|()| out.flush()));
        let (sender, output) = mpsc::sync_channel(16);
        let stderr = Arc::<Mutex<Vec<u8>>>::default();
        let (stderr_is_open, tail) = (sender.clone(), stderr.clone());
        thread::spawn(move || pump(stdout, pace, |bytes| sender.send(bytes.to_vec()).is_ok()));
        thread::spawn(move || {
            pump(errors, Pace::Stream, |bytes| {
                let mut tail = tail.lock().expect("nothing panics with the lock");
                tail.extend_from_slice(bytes);
                let excess = tail.len().saturating_sub(STDERR_KEPT);
                tail.drain(..excess);
                true
            });
            drop(stderr_is_open);
        });
        Ok(Self { child, status: None, pace, input, output, pending: Default::default(), stderr })
    }

    /// Passes on lines until one is enough, or the process ends, or it neither reads nor makes progress in time.
    pub fn listen<T>(
        &mut self,
        launcher: &Launcher,
        time_limit: Duration,
        mut hear: impl FnMut(&[u8]) -> Heard<T>,
    ) -> Result<T, ProcessEnd> {
        let (mut consumed, mut progress_at, mut checked_at) = (self.input.consumed(), Instant::now(), Instant::now());
        let mut is_closed = false;
        loop {
            match self.pass_lines(is_closed, &mut hear) {
                Heard::Enough(result) => return Ok(result),
                Heard::Progress => progress_at = Instant::now(),
                Heard::Noise => {}
            }
            if is_closed || checked_at.elapsed() >= TICK {
                checked_at = Instant::now();
                self.notice_exit();
                if let Some(status) = self.status.filter(|_| is_closed) {
                    return Err(ProcessEnd::Exited(status));
                }
                if std::mem::replace(&mut consumed, self.input.consumed()) < consumed {
                    progress_at = checked_at;
                }
                if progress_at.elapsed() > time_limit {
                    return Err(self.status.map_or(ProcessEnd::Idle, ProcessEnd::Exited));
                }
            }
            match self.output.recv_timeout(TICK) {
                Ok(bytes) => self.pending.0.extend(bytes),
                // Its pipes are closed, so it is about to exit, or else it has hung.
                Err(RecvTimeoutError::Disconnected) if is_closed => thread::sleep(TICK / 20),
                Err(RecvTimeoutError::Disconnected) => is_closed = true,
                // It has gone, and something that it started still holds a pipe.
                Err(RecvTimeoutError::Timeout) if self.status.is_some() => launcher.kill_strays(),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    fn notice_exit(&mut self) {
        if self.status.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            self.status = Some(status);
            let _ = self.child.start_kill();
        }
    }

    fn pass_lines<T>(&mut self, is_closed: bool, hear: &mut impl FnMut(&[u8]) -> Heard<T>) -> Heard<T> {
        let (bytes, searched) = &mut self.pending;
        let (mut start, mut outcome) = (0, Heard::Noise);
        // A program need not end its last line. A driver does, so there it is what was written of a reply before it died.
        let is_rest_a_line = is_closed && self.pace == Pace::Stream;
        while start < bytes.len() && !matches!(outcome, Heard::Enough(_)) {
            let is_cut = is_rest_a_line || bytes.len() - start > LONGEST_LINE;
            let line_end = memchr::memchr(b'\n', &bytes[*searched..]).map(|offset| *searched + offset + 1);
            *searched = line_end.unwrap_or(bytes.len());
            let Some(end) = line_end.or(is_cut.then_some(bytes.len())) else { break };
            match hear(bytes[start..end].trim_ascii()) {
                Heard::Noise => {}
                heard => outcome = heard,
            }
            start = end;
        }
        bytes.drain(..start);
        *searched -= start;
        outcome
    }

    /// Ends it, and gives the last of its standard error, safe to print.
    pub fn finish(self) -> String {
        let stderr = self.stderr.clone();
        drop(self);
        let tail = String::from_utf8_lossy(&stderr.lock().expect("nothing panics with the lock"))
            .replace(|character: char| character.is_control() && character != '\n', " ");
        let lines: Vec<&str> = tail.trim_end().lines().collect();
        lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n")
    }
}

/// Hands on what comes down a pipe, while `take` wants it.
fn pump(mut pipe: impl Read, pace: Pace, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return,
            Ok(count) if !take(&buffer[..count]) => return,
            Ok(..1024) if pace == Pace::Stream => thread::sleep(TICK / 10),
            Ok(_) => {}
        }
    }
}
