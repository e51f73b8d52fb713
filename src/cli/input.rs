//! Where boards and goals come from: files, standard input, or the command line itself.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::Path,
};

use slidecheck::{
    Board, Goal, Shape,
    notation::{self, Format, Labels, ReadOptions},
};

use super::{Failure, Output, one_of};

#[derive(clap::Args)]
pub struct GoalArg {
    /// The solved board: last (the default: 1, 2, ..., then the blank), first, snail, or a board, typed or in a file
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<OsString>,
}

impl GoalArg {
    pub fn is_given(&self) -> bool {
        self.goal.is_some()
    }

    /// The goal for boards of `shape`, if that is known, whose blank is written as `blank`.
    pub fn read(&self, shape: Option<&Shape>, blank: Option<&str>, out: &Output) -> Result<Goal, Failure> {
        let Some(argument) = &self.goal else { return Ok(Goal::Last) };
        if let Some(named) =
            Goal::NAMED.iter().find(|goal| goal.name().is_some_and(|name| argument.eq_ignore_ascii_case(name)))
        {
            return Ok(named.clone());
        }
        let mut options = ReadOptions::default();
        (options.shape, options.blank) = (shape.cloned(), blank.map(String::from));
        let source = Source::open(argument, "<goal>")
            .map_err(|failure| failure.help("a goal is last, first, snail, a board, or a file that holds one"))?;
        let mut cases = notation::read(source.reader, &options)
            .map(|case| case.map_err(|error| Failure::reading(&source.name, error)));
        match (cases.next().transpose()?, cases.next().transpose()?) {
            (Some(case), None) => {
                case.notes.iter().try_for_each(|note| out.note(&format!("in the goal, {note}")))?;
                Ok(Goal::Board(case.board))
            }
            _ => Err(Failure::new(format!("{} holds several boards, and a goal is one", source.name))),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading boards")]
pub struct ReadArgs {
    #[command(flatten)]
    goal: GoalArg,
    /// The shape, rows first, where the input does not show it
    #[arg(long)]
    pub shape: Option<Shape>,
    /// How the blank is written, if not as 0, x, _, ., -1, null, None or an empty cell
    #[arg(long, value_name = "TOKEN", allow_hyphen_values = true)]
    blank: Option<String>,
    /// A contest's layout. A pair is two boards, start then goal
    #[arg(long, default_value = "auto", value_parser = one_of(Format::ALL, Format::name))]
    pub format: Format,
}

/// One board with its goal, ready for a command.
pub struct Puzzle<'a> {
    pub board: &'a Board,
    pub goal: &'a Board,
    pub goal_name: Option<&'static str>,
    pub labels: Labels,
    /// The file and line, unless the board was typed.
    pub place: Option<(&'a str, u64)>,
}

impl Puzzle<'_> {
    /// The shape and goal used, since assuming the wrong ones is among the commonest mistakes.
    pub fn setting(&self) -> String {
        let place = self.place.map(|(source, line)| format!(" ({source}:{line})")).unwrap_or_default();
        format!("{}{place}", setting(self.goal, self.goal_name, self.labels))
    }
}

pub fn setting(goal: &Board, name: Option<&str>, labels: Labels) -> String {
    let shape = goal.shape();
    let goal = match name {
        Some(name) => name.into(),
        None if shape.cells() > 36 => "as given".into(),
        None if labels == Labels::default() => goal.to_string(),
        None => {
            let rows = goal.tiles().chunks(shape.columns());
            rows.map(|row| row.iter().map(|&tile| labels.name(tile)).collect::<Vec<_>>().join(" "))
                .collect::<Vec<_>>()
                .join("/")
        }
    };
    format!("{}, goal {goal}", shape.spelt_out())
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.format, options.shape, options.blank) = (self.format, self.shape.clone(), self.blank.clone());
        options
    }

    pub fn goal(&self, out: &Output) -> Result<Goal, Failure> {
        let goal = self.goal.read(self.shape.as_ref(), self.blank.as_deref(), out)?;
        if self.format == Format::Pair && self.goal.is_given() {
            return Err(Failure::new("--goal does not go with --format pair, where the second board is the goal"));
        }
        if self.format.fixes_goal() && goal != Goal::Last {
            return Err(Failure::new(format!(
                "--goal does not go with --format {}, whose goal is always last",
                self.format
            )));
        }
        Ok(goal)
    }

    /// Shows `visit` the input's only board. A second is refused before the first gets any answer.
    pub fn only<T>(
        &self,
        input: Option<OsString>,
        out: &Output,
        visit: impl FnOnce(Puzzle) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut only = None;
        self.each(input.as_slice(), out, |puzzle| {
            match only.replace((puzzle.board.clone(), puzzle.goal.clone(), puzzle.goal_name, puzzle.labels)) {
                None => Ok(()),
                Some(_) => Err(Failure::new("the input holds several boards, and this command takes one")
                    .help("for a start and a goal, pass --format pair")),
            }
        })?;
        let (board, goal, goal_name, labels) = only.ok_or_else(|| Failure::new("the input holds no board"))?;
        visit(Puzzle { board: &board, goal: &goal, goal_name, labels, place: None })
    }

    /// Shows `visit` each board of the inputs as soon as it has been read.
    pub fn each(
        &self,
        inputs: &[OsString],
        out: &Output,
        mut visit: impl FnMut(Puzzle) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (goal, options) = (self.goal(out)?, self.options());
        let (mut made, mut first_shapes): (Option<Board>, Vec<Shape>) = (None, Vec::new());
        for source in Source::open_all(inputs, self.format, out)? {
            let Source { name, reader, is_typed } = source?;
            for case in notation::read(Flushing { reader, out }, &options) {
                let case = case.map_err(|error| Failure::reading(&name, error))?;
                case.notes.iter().try_for_each(|note| out.note(note))?;
                let shape = case.board.shape();
                if case.goal.is_none() && made.as_ref().is_none_or(|made| made.shape() != shape) {
                    made = Some(
                        goal.board(shape).map_err(|error| Failure::new(format!("{name}:{}: {error}", case.line)))?,
                    );
                }
                first_shapes.extend((first_shapes.len() < 3).then(|| shape.clone()));
                visit(Puzzle {
                    board: &case.board,
                    goal: case.goal.as_ref().or(made.as_ref()).expect("a goal was given or made"),
                    goal_name: goal.name().filter(|_| case.goal.is_none()),
                    labels: case.labels,
                    place: (!is_typed).then_some((&name, case.line)),
                })?;
            }
        }
        if let [first, second] = &first_shapes[..]
            && first == second
            && self.format == Format::Auto
            && !self.goal.is_given()
        {
            let shape = if first.sides() == [3, 3] { String::new() } else { format!(" --shape {first}") };
            out.note(&format!("these two boards were judged separately; to ask whether the first can reach the second, pass --format pair{shape}"))?;
        }
        Ok(())
    }
}

pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
    is_typed: bool,
}

type Sources<'a> = Box<dyn Iterator<Item = Result<Source, Failure>> + 'a>;

impl Source {
    /// The inputs in turn, or standard input if there are none.
    pub fn open_all<'a>(inputs: &'a [OsString], format: Format, out: &Output) -> Result<Sources<'a>, Failure> {
        let sources = inputs.iter().map(|input| Self::open(input, "<argument>"));
        if inputs.is_empty() {
            if io::stdin().is_terminal() {
                out.note("reading boards from the keyboard; end with Ctrl-D")?;
            }
            return Ok(Box::new([Self::open("-".as_ref(), "")].into_iter()));
        }
        let is_bare_number = |input: &OsString| {
            input.to_str().is_some_and(|text| text.len() < 3 && text.parse::<u8>().is_ok())
                && !Path::new(input).exists()
        };
        if inputs.len() > 3 && is_bare_number(&inputs[1]) {
            return Err(Failure::new("each argument is a whole board or a file")
                .help("put the board in quotes: \"1 2 3/4 5 6/7 8 0\""));
        }
        if format == Format::Pair && inputs.len() == 2 {
            // Two arguments are the start and the goal, unless the first is a pair already.
            let [first, second] = [0, 1].map(|index| Self::open(&inputs[index], "<argument>"));
            let (first, second) = (first?, second?);
            let decoded = |source: Source| {
                encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source.reader)
            };
            let name = format!("{} + {}", first.name, second.name);
            let reader = Box::new(decoded(first).chain(&b"\n"[..]).chain(decoded(second)));
            return Ok(Box::new([Ok(Self { name, reader, is_typed: true })].into_iter()));
        }
        Ok(Box::new(sources))
    }

    /// `-`, a file, or else text that could be a board.
    fn open(argument: &OsStr, typed_name: &str) -> Result<Self, Failure> {
        match argument.to_str() {
            Some(text) if text != "-" && !Path::new(text).exists() && !looks_like_path(text) => {
                Ok(Self { name: typed_name.into(), reader: Box::new(io::Cursor::new(text.to_owned())), is_typed: true })
            }
            _ => Self::file(argument),
        }
    }

    /// `-` or a file.
    pub fn file(path: &OsStr) -> Result<Self, Failure> {
        if path == "-" {
            return Ok(Self { name: "<stdin>".into(), reader: Box::new(io::stdin()), is_typed: false });
        }
        let name: String =
            path.to_string_lossy().chars().map(|c| if c.is_control() { '?' } else { c }).take(200).collect();
        match File::open(path) {
            Ok(file) => Ok(Self { name, reader: Box::new(file), is_typed: false }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Failure::new(format!("there is no file named `{name}`")))
            }
            Err(error) => Err(Failure::new(format!("cannot open `{name}`: {error}"))),
        }
    }

    /// All of the text, whichever of UTF-8 and UTF-16 it is in.
    pub fn into_text(self, most_mib: u64) -> Result<String, Failure> {
        let mut text = String::new();
        let mut reader = encoding_rs_io::DecodeReaderBytes::new(self.reader).take(most_mib << 20);
        match reader.read_to_string(&mut text) {
            Ok(_) if reader.limit() == 0 => {
                Err(Failure::new(format!("{} is too large: the limit is {most_mib} MiB", self.name)))
            }
            Ok(_) => Ok(text),
            Err(error) => Err(Failure::new(format!("cannot read {}: {error}", self.name))),
        }
    }
}

/// A board is mostly numbers, and a file's name mostly is not.
fn looks_like_path(text: &str) -> bool {
    let has_extension = Path::new(text)
        .extension()
        .and_then(OsStr::to_str)
        .is_some_and(|end| end.len() > 1 && end.chars().all(char::is_alphabetic));
    let letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let is_one_word = !text.contains([' ', ',', ';', '[', '\t', '\n', '，', '\u{3000}']);
    (has_extension && !text.contains(['\n', '['])) || (letters > 1 && (is_one_word || numbers < 3))
}

/// Sends the answers so far on their way before it waits for more input.
struct Flushing<'a> {
    reader: Box<dyn Read>,
    out: &'a Output,
}

impl Read for Flushing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails the bytes stay buffered, and the next write reports it as the output error that it is.
        let _ = self.out.flush();
        self.reader.read(buffer)
    }
}
