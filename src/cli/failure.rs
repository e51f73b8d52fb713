//! Why a command gave no answer, and how that is shown.

use std::{
    fmt::Display,
    io::{self, Write},
    ops::Range,
};

use clap::builder::styling::AnsiColor;
use slidecheck::{PuzzleError, notation::ReadError, proof::ProofError, search::SearchError};
use textwrap::core::display_width;

use super::Exit;

pub struct Failure {
    exit: Exit,
    /// Empty where the run should end quietly.
    message: String,
    excerpt: Option<Box<Excerpt>>,
    help: Option<String>,
}

/// The place of an error, with the text around it.
pub struct Excerpt {
    pub source: String,
    pub line: usize,
    pub column: usize,
    pub text: String,
    pub span: Range<usize>,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self { exit: Exit::BadInput, message: message.to_string(), excerpt: None, help: None }
    }

    pub fn exit(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }

    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn at(self, excerpt: Excerpt) -> Self {
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    pub fn reading(source: &str, error: ReadError) -> Self {
        let Some(place) = error.place else { return Self::new(format!("{source}: {}", error.cause)) };
        let (line, column) = (place.line as usize, place.column as usize);
        Self::new(error.cause).at(Excerpt {
            source: source.into(),
            line,
            column,
            text: place.excerpt,
            span: place.span,
        })
    }

    pub fn report(self) -> Exit {
        if self.message.is_empty() {
            return self.exit;
        }
        let (red, blue) = (AnsiColor::Red.on_default().bold(), AnsiColor::Blue.on_default().bold());
        let mut text = format!("{red}error{red:#}: {}\n", self.message);
        if let Some(Excerpt { source, line, column, text: quoted, span }) = self.excerpt.as_deref() {
            let margin = " ".repeat(line.to_string().len());
            let indent = " ".repeat(display_width(&quoted[..span.start]));
            let marks = "^".repeat(display_width(&quoted[span.clone()]).max(1));
            text += &format!("{margin}{blue}-->{blue:#} {source}:{line}:{column}\n");
            text += &format!("{blue}{line} |{blue:#} {quoted}\n{margin} {blue}|{blue:#} {indent}{red}{marks}{red:#}\n");
        }
        text.extend(self.help.iter().map(|help| format!("{blue}help{blue:#}: {help}\n")));
        // With standard error closed too, the exit code is all that is left to say it.
        let _ = anstream::stderr().write_all(text.as_bytes());
        self.exit
    }
}

/// Errors of input are made where the file's name is known, so what arrives here is an error of output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new("").exit(Exit::Answered),
            _ => Self::new(format!("cannot write the results: {error}")).exit(Exit::Unfinished),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::new(error)
    }
}

impl From<ProofError> for Failure {
    fn from(error: ProofError) -> Self {
        match error {
            ProofError::Line(_) => {
                Self::new(error).exit(Exit::Finding).help("`slidecheck check` judges lines by that order")
            }
            ProofError::TooLarge { .. } => {
                Self::new(error).help("`slidecheck check` gives the verdict on a board of any size")
            }
            _ => Self::new(error),
        }
    }
}

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Self {
        match &error {
            SearchError::TooLarge { shape, .. } | SearchError::Unsupported { shape, .. } if !shape.is_line() => {
                Self::new(&error)
                    .help(format!("`slidecheck prove {shape}` proves the rule for this shape without a search"))
            }
            _ => Self::new(error),
        }
    }
}
