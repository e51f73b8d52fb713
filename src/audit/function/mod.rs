//! A Python or JavaScript function as the code under test. A small harness in its own language loads it, and
//! calls it once for each line of arguments.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    AuditError, Plan, Program, Report,
    plan::Needs,
    program::{Protocol, write_nested},
    trials::Trial,
};
use crate::puzzle::{BLANK, Board};

/// Something to pass to the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// The board as a list of rows.
    Grid,
    /// The board as one list.
    Flat,
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// A square's side. Only squares are then tried.
    Size,
    /// The goal as a list of rows.
    GoalGrid,
    /// The goal as one list.
    GoalFlat,
}

impl Argument {
    /// Every kind of argument.
    pub const ALL: &[Argument] =
        &[Self::Grid, Self::Flat, Self::Rows, Self::Cols, Self::Size, Self::GoalGrid, Self::GoalFlat];

    /// Its name on the command line, such as `goal_grid`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Flat => "flat",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Size => "size",
            Self::GoalGrid => "goal_grid",
            Self::GoalFlat => "goal_flat",
        }
    }
}

/// A function in a file, run by `python3` or `node`.
#[derive(Clone, Debug)]
pub struct Function {
    program: Program,
    calls: Calls,
}

#[derive(Clone, Debug)]
pub(super) struct Calls {
    arguments: Vec<Argument>,
    /// As JSON.
    blank: String,
    /// The same, if it is a number that could be a tile's.
    blank_number: Option<u64>,
}

impl Function {
    /// The function `name`, or the method `Class.name`, in a `.py`, `.js`, `.cjs` or `.mjs` file. It is passed the
    /// board as a list of rows, with 0 for the blank.
    pub fn new(file: &Path, name: &str) -> Result<Self, AuditError> {
        let refuse = |cause: &str| AuditError::Launch(format!("cannot load `{}`: {cause}", file.display()));
        let (interpreter, flags): (_, &[&str]) = match file.extension().and_then(|extension| extension.to_str()) {
            Some("py") => ("python3", &["-B", "-c", include_str!("harness.py")]),
            Some("js" | "cjs" | "mjs") => ("node", &["-e", include_str!("harness.cjs"), "--"]),
            _ => return Err(refuse("its name must end in .py, .js, .cjs or .mjs")),
        };
        let path = std::path::absolute(file)
            .ok()
            .filter(|path| path.is_file())
            .ok_or_else(|| refuse("there is no such file"))?;
        let arguments = flags.iter().map(OsString::from).chain([path.into(), name.into()]);
        Ok(Self {
            program: Program::new(interpreter, arguments),
            calls: Calls { arguments: vec![Argument::Grid], blank: "0".into(), blank_number: None },
        })
    }

    /// What to pass, in order.
    pub fn arguments(mut self, arguments: &[Argument]) -> Self {
        self.calls.arguments = arguments.to_vec();
        self
    }

    /// The blank's value, as JSON. If it is the number of the last tile, the tiles count from 0.
    pub fn blank(mut self, json: &str) -> Result<Self, AuditError> {
        let refuse = |_| {
            AuditError::Plan(format!(
                "the blank must be JSON, such as 0, -1, null or \"x\" with its quotes, and `{json:.40}` is not"
            ))
        };
        let value: serde_json::Value = serde_json::from_str(json).map_err(refuse)?;
        (self.calls.blank, self.calls.blank_number) = (value.to_string(), value.as_u64().filter(|&number| number > 0));
        Ok(self)
    }

    /// Bounds the time that one call may take.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { program: self.program.timeout(timeout), ..self }
    }

    /// Stops the interpreter, and ends the audit unfinished, once `flag` is set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { program: self.program.cancel_on(flag), ..self }
    }

    /// Compares the function with the truth.
    pub fn audit(&self, plan: &Plan) -> Result<Report, AuditError> {
        if !self.calls.passes(&[Argument::Grid, Argument::Flat]) {
            return Err(AuditError::Plan("the function must be passed the board, as grid or flat".into()));
        }
        let stages = plan.stages(self.calls.needs())?;
        let clashes =
            |blank| stages.iter().find(|(shape, _)| blank + 1 < shape.cells() as u64).map(|(shape, _)| (blank, shape));
        if let Some((blank, shape)) = self.calls.blank_number.filter(|&blank| blank < u64::MAX).and_then(clashes) {
            return Err(AuditError::Plan(format!(
                "the blank, {blank}, is also a tile on {shape}; name the code's own shapes with --shape"
            )));
        }
        let mut program = self.program.clone();
        program.protocol = Protocol::Calls(self.calls.clone());
        program.audit(plan)
    }
}

impl Calls {
    fn passes(&self, any_of: &[Argument]) -> bool {
        self.arguments.iter().any(|argument| any_of.contains(argument))
    }

    pub fn needs(&self) -> Needs {
        Needs {
            is_given_goal: self.passes(&[Argument::GoalGrid, Argument::GoalFlat]),
            only_squares: self.passes(&[Argument::Size]),
            ..Needs::default()
        }
    }

    /// The arguments of one call, as a JSON list. Parsing it gives the function a fresh copy of the board.
    pub fn write<W: Write>(&self, out: &mut W, trial: &Trial) -> io::Result<()> {
        let shape = trial.board.shape();
        let from_zero = self.blank_number == Some(shape.cells() as u64 - 1);
        let write_tile = |out: &mut W, tile| {
            if tile == BLANK {
                out.write_all(self.blank.as_bytes())
            } else {
                write!(out, "{}", tile - u32::from(from_zero))
            }
        };
        let write_board =
            |out: &mut W, board: &Board, sides: &[usize]| write_nested(out, board.tiles(), sides, &write_tile);
        for (index, argument) in self.arguments.iter().enumerate() {
            out.write_all(if index == 0 { b"[" } else { b"," })?;
            match argument {
                Argument::Grid => write_board(out, &trial.board, shape.sides()),
                Argument::Flat => write_board(out, &trial.board, &[shape.cells()]),
                Argument::GoalGrid => write_board(out, &trial.goal, shape.sides()),
                Argument::GoalFlat => write_board(out, &trial.goal, &[shape.cells()]),
                Argument::Rows => write!(out, "{}", shape.rows()),
                Argument::Cols | Argument::Size => write!(out, "{}", shape.columns()),
            }?;
        }
        out.write_all(b"]")
    }
}
