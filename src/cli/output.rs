//! Results on standard output, notes on standard error.

use std::{
    cell::RefCell,
    collections::HashSet,
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

pub struct Output {
    stdout: RefCell<BufWriter<Box<dyn Write>>>,
    colour: bool,
    notes: RefCell<HashSet<String>>,
    pub json: bool,
}

/// Past this many different notes, more would only bury the results.
const MOST_NOTES: usize = 10;

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout: StdoutLock = io::stdout().lock();
        let colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        // Without colour none is written, which is faster than stripping it from a million lines.
        let stdout: Box<dyn Write> = if colour { Box::new(AutoStream::auto(stdout)) } else { Box::new(stdout) };
        Self {
            stdout: RefCell::new(BufWriter::with_capacity(64 << 10, stdout)),
            colour,
            notes: RefCell::default(),
            json,
        }
    }

    pub fn json_line(mut self: &Self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self.stdout.borrow_mut(), value)?;
        writeln!(self)
    }

    /// Says something beside the results, once.
    pub fn note(mut self: &Self, note: &str) -> io::Result<()> {
        if self.notes.borrow().len() < MOST_NOTES && self.notes.borrow_mut().insert(note.into()) {
            self.flush()?;
            // Nobody may be listening, and that is no reason to withhold the results.
            let _ = writeln!(io::stderr(), "note: {note}");
        }
        Ok(())
    }

    /// A conclusion: green where all is well, and otherwise red.
    pub fn verdict(&self, is_good: bool, text: impl Display) -> String {
        self.styled(if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold(), text)
    }

    pub fn heading(&self, text: impl Display) -> String {
        self.styled(Style::new().bold(), text)
    }

    fn styled(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.borrow_mut().write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.borrow_mut().write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.borrow_mut().flush()
    }
}
