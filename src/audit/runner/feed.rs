//! A process's standard input, and how much of it has been read. The pipe holds thousands of boards, and a program that
//! is working through them is not idle.
//!
//! Unix tells how much waits in a pipe. Windows tells that only to unsafe code, but can wait until the pipe is empty.

use std::{
    io::{self, PipeReader, PipeWriter, Write},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

/// A write to a full pipe returns only when all of it has gone, so a stream goes in pieces of at most this many bytes.
const LARGEST_PIECE: usize = 4096;
/// On Windows, a program that reads fewer bytes than this in its time is taken for idle.
const SMALLEST_PIECE: usize = if cfg!(windows) { 64 } else { LARGEST_PIECE };

/// How boards go in and answers come out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Waking for every flushed answer would cost more than the answers do, so a few are left to gather.
    Stream,
    /// Each reply is waited for.
    Dialogue,
}

pub struct Feed {
    pipe: PipeWriter,
    pace: Pace,
    piece: usize,
    written: Arc<AtomicU64>,
}

pub struct Gauge {
    written: Arc<AtomicU64>,
    /// Our own copy of the end that the process reads from. Not every system tells the other end how much waits.
    #[cfg(unix)]
    pipe: PipeReader,
}

impl Feed {
    /// The process's end, ours, and the gauge.
    pub fn open(pace: Pace) -> io::Result<(PipeReader, Self, Gauge)> {
        let ((reader, pipe), written) = (io::pipe()?, Arc::<AtomicU64>::default());
        let gauge = Gauge {
            written: written.clone(),
            #[cfg(unix)]
            pipe: reader.try_clone()?,
        };
        Ok((reader, Self { pipe, pace, piece: SMALLEST_PIECE, written }, gauge))
    }

    /// Each wait costs a switch between processes, so a quick reader gets larger pieces.
    #[cfg(windows)]
    fn wait_until_read(&mut self) {
        use std::{fs::File, os::windows::io::OwnedHandle, time::Instant};

        const QUICK_MILLISECONDS: u128 = 50;
        let started = Instant::now();
        // Windows promises the wait only for named pipes, of which ours are made. If it refuses, the boards must still go.
        let _ = self.pipe.try_clone().and_then(|pipe| File::from(OwnedHandle::from(pipe)).sync_all());
        let is_quick = started.elapsed().as_millis() < QUICK_MILLISECONDS;
        self.piece = if is_quick { LARGEST_PIECE.min(2 * self.piece) } else { SMALLEST_PIECE };
    }
}

impl Write for Feed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let most = if self.pace == Pace::Stream { self.piece } else { usize::MAX };
        let written = self.pipe.write(&bytes[..bytes.len().min(most)])?;
        #[cfg(windows)]
        if self.pace == Pace::Stream {
            self.wait_until_read();
        }
        self.written.fetch_add(written as u64, Relaxed);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pipe.flush()
    }
}

impl Gauge {
    /// The bytes that the process has read.
    pub fn consumed(&self) -> u64 {
        let written = self.written.load(Relaxed);
        #[cfg(unix)]
        let written = written.saturating_sub(rustix::io::ioctl_fionread(&self.pipe).unwrap_or(0));
        written
    }
}
