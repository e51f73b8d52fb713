//! One run of a program: feeding it, hearing it out, and leaving nothing of it behind.

use std::{
    ffi::OsString,
    io::{self, BufWriter, Read, Write},
    process::{ChildStdin, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use super::{Program, protocol::Reply};
use crate::audit::{AuditError, trials::Trials};

/// Set in the program's environment, so that descendants which left its process group can still be found.
const MARK: &str = "SLIDECHECK_AUDIT";
const TICK: Duration = Duration::from_millis(10);
/// No answer is this long.
const LONGEST_LINE: usize = 200;
const STDERR_KEPT: usize = 2_000;

pub(super) enum Ending {
    Exited(ExitStatus),
    Idle,
    Flooded,
    Nonsense(String),
    Cancelled,
}

pub(super) struct Run {
    pub ending: Ending,
    pub answers: usize,
    pub stderr: String,
}

pub(super) struct Launcher<'a> {
    program: &'a Program,
    mark: String,
}

/// What the threads on the program's pipes tell the one that watches it.
#[derive(Default)]
struct Shared {
    /// Goes up whenever the program takes input.
    reads: AtomicU64,
    is_over: AtomicBool,
    stderr: Mutex<Vec<u8>>,
}

/// Kills the program's whole process group however the run ends, a panic included.
struct Child(Box<dyn ChildWrapper>, Arc<Shared>);

impl Drop for Child {
    fn drop(&mut self) {
        self.1.is_over.store(true, Relaxed);
        // These fail only if everything is gone already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        self.kill_strays();
    }
}

impl<'a> Launcher<'a> {
    pub fn new(program: &'a Program) -> Self {
        static AUDITS: AtomicU64 = AtomicU64::new(0);
        Self { program, mark: format!("{}.{}", std::process::id(), AUDITS.fetch_add(1, Relaxed)) }
    }

    fn kill_strays(&self) {
        let Ok(mut system) = System::new() else { return };
        system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            false,
            ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always),
        );
        let mark = OsString::from(format!("{MARK}={}", self.mark));
        for stray in system.processes().values().filter(|process| process.environ().contains(&mark)) {
            let _ = stray.kill();
        }
    }

    fn spawn(&self) -> Result<Child, AuditError> {
        let (name, arguments) = self.program.command.split_first().expect("a command has a name");
        let mut command = CommandWrap::with_new(name, |command| {
            command
                .args(arguments)
                .env(MARK, &self.mark)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(|child| Child(child, Arc::default())).map_err(|error| {
            AuditError::Launch(match error.kind() {
                io::ErrorKind::NotFound => {
                    format!("cannot start `{}`: there is no such program, or it is not on the PATH", name.display())
                }
                _ => format!("cannot start `{}`: {error}", name.display()),
            })
        })
    }

    /// Runs the program on the trials, and passes on each answer with the index of its trial.
    pub fn run(&self, trials: &Trials, record: &mut dyn FnMut(usize, bool)) -> Result<Run, AuditError> {
        let mut child = self.spawn()?;
        let shared = child.1.clone();
        let piped = "the pipes were asked for";
        let (stdin, stdout, stderr) = (
            child.0.stdin().take().expect(piped),
            child.0.stdout().take().expect(piped),
            child.0.stderr().take().expect(piped),
        );

        // The threads are never joined: each ends when its pipe closes, and none can hold the audit up.
        let (feed, protocol, boards) =
            (Feed { stdin, shared: shared.clone() }, self.program.protocol.clone(), trials.clone());
        // A program that stops reading shows that by its missing answers.
        thread::spawn(move || feed.serve(|out| protocol.write(out, &boards)));
        let (sender, output) = mpsc::sync_channel(16);
        let (stderr_is_open, tail) = (sender.clone(), shared.clone());
        thread::spawn(move || {
            pump(stdout, |bytes| sender.send(bytes.to_vec()).is_ok()).then(|| sender.send(b"\n".to_vec()))
        });
        thread::spawn(move || {
            pump(stderr, |bytes| {
                let mut tail = tail.stderr.lock().expect("nothing panics with the lock");
                tail.extend_from_slice(bytes);
                let excess = tail.len().saturating_sub(STDERR_KEPT);
                tail.drain(..excess);
                true
            });
            drop(stderr_is_open);
        });

        let (mut answers, mut line, mut status) = (0, Vec::new(), None);
        let (mut progress, mut progress_at) = ((0, 0), Instant::now());
        let ending = 'run: loop {
            let received = output.recv_timeout(TICK);
            for piece in received.iter().flat_map(|bytes| bytes.split_inclusive(|&byte| byte == b'\n')) {
                line.extend(piece.iter().take(LONGEST_LINE - line.len()));
                let is_whole = piece.ends_with(b"\n");
                match (is_whole || line.len() == LONGEST_LINE).then(|| self.program.protocol.read(&line)) {
                    Some(Reply::Nonsense) => {
                        break 'run Ending::Nonsense(
                            String::from_utf8_lossy(line.trim_ascii()).chars().take(60).collect(),
                        );
                    }
                    Some(Reply::Answer(_)) if is_whole && answers == trials.len() => break 'run Ending::Flooded,
                    Some(Reply::Answer(answer)) if is_whole => {
                        record(answers, answer);
                        answers += 1;
                    }
                    _ => {}
                }
                if is_whole {
                    line.clear();
                }
            }
            match (&received, status) {
                (Err(RecvTimeoutError::Disconnected), Some(status)) => break Ending::Exited(status),
                // Its pipes are closed, so it is about to exit, or else it has hung.
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(TICK / 20),
                // It has gone, and something that it started still holds a pipe.
                (Err(RecvTimeoutError::Timeout), Some(_)) => self.kill_strays(),
                _ => {}
            }
            if status.is_none() {
                status = child.0.try_wait().ok().flatten().inspect(|_| drop(child.0.start_kill()));
            }
            if progress != (answers, shared.reads.load(Relaxed)) {
                (progress, progress_at) = ((answers, shared.reads.load(Relaxed)), Instant::now());
            }
            if self.program.cancelled.load(Relaxed) {
                break Ending::Cancelled;
            }
            if progress_at.elapsed() > self.program.timeout {
                break status.map_or(Ending::Idle, Ending::Exited);
            }
        };
        drop(child);
        let tail = String::from_utf8_lossy(&shared.stderr.lock().expect("nothing panics with the lock"))
            .replace(|c: char| c.is_control() && c != '\n', " ");
        let lines: Vec<&str> = tail.trim_end().lines().collect();
        Ok(Run { ending, answers, stderr: lines[lines.len().saturating_sub(12)..].join("\n") })
    }
}

/// Hands on what comes down a pipe while `take` wants it. Returns whether the pipe's end was reached.
fn pump(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) -> bool {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match pipe.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return true,
            Ok(count) if !take(&buffer[..count]) => return false,
            // Waking for every flushed answer would cost more than the answers do, so let a few gather.
            Ok(..1024) => thread::sleep(TICK / 10),
            Ok(_) => {}
        }
    }
}

/// The program's standard input, watched for signs that it is being read.
struct Feed {
    stdin: ChildStdin,
    shared: Arc<Shared>,
}

impl Feed {
    fn serve(mut self, write: impl FnOnce(&mut BufWriter<&mut Self>) -> io::Result<()>) -> io::Result<()> {
        let mut out = BufWriter::new(&mut self);
        write(&mut out)?;
        out.flush()?;
        drop(out);
        // The pipe holds thousands of boards. A slow program that is still working through them is not idle.
        #[cfg(unix)]
        {
            let mut waiting = u64::MAX;
            while waiting > 0 && !self.shared.is_over.load(Relaxed) {
                let left = rustix::io::ioctl_fionread(&self.stdin)?;
                self.shared.reads.fetch_add((left < waiting).into(), Relaxed);
                waiting = left;
                thread::sleep(if left > 0 { TICK / 20 } else { Duration::ZERO });
            }
        }
        Ok(())
    }
}

impl Write for Feed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A page at a time, since a write to a full pipe returns only when all of it has gone.
        let written = self.stdin.write(&bytes[..bytes.len().min(4096)])?;
        self.shared.reads.fetch_add(1, Relaxed);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdin.flush()
    }
}
