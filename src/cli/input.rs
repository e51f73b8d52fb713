//! The flags that say how boards and goals are read, and reading by them.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
};

use slidecheck::{
    Board, Goal, Shape,
    notation::{self, Format, Labels, ReadOptions},
};

use super::{Failure, Output, one_of, source::Source};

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
