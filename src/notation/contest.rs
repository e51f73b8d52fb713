//! Contest inputs that state their own sizes. They are streams of numbers, in which line breaks mean nothing.

use super::{
    Case, Format, counted,
    error::Fault,
    labels::{Cell, decode},
    make_room,
    text::Text,
    tokens::{Kind, Tokens},
};
use crate::puzzle::Shape;

pub(super) struct Contest<'a> {
    tokens: Tokens<'a>,
    format: Format,
    shape: Option<Shape>,
    /// The case count, once read.
    promised: Option<usize>,
    cases: usize,
    /// Kept between cases, so that its memory is found once.
    cells: Vec<Cell>,
}

impl<'a> Contest<'a> {
    pub fn new(tokens: Tokens<'a>, format: Format, shape: Option<Shape>) -> Self {
        Self { tokens, format, shape, promised: None, cases: 0, cells: Vec::new() }
    }

    pub fn text(&mut self) -> &mut Text<'a> {
        &mut self.tokens.text
    }

    pub fn next_case(&mut self) -> Result<Option<Case>, Fault> {
        let header = if self.format == Format::Commedia { self.cube() } else { self.rectangle() };
        // Past a bad header or a short board, nothing tells where the next case starts.
        let Some((header, shape)) = header.map_err(Fault::fatal)? else { return Ok(None) };
        self.cases += 1;
        self.read_cells(header, &shape).map_err(Fault::fatal)?;
        if let Some(wanted) = self.shape.as_ref().filter(|&wanted| *wanted != shape) {
            return Err(Fault::new(header.at, format!("this case is {shape}, but --shape promises {wanted}")));
        }
        let decoded = decode(&self.cells, shape, &self.tokens.blank, &self.tokens.text)?;
        let line = self.tokens.text.line(header.at);
        self.tokens.release(self.tokens.offset());
        Ok(Some(Case {
            board: decoded.board,
            goal: None,
            labels: decoded.labels,
            line,
            notes: Vec::from_iter(decoded.note),
        }))
    }

    fn cube(&mut self) -> Result<Option<(Cell, Shape)>, Fault> {
        let promised = match self.promised {
            Some(promised) => promised,
            None => {
                let count = self
                    .number("the number of cases")?
                    .ok_or(Fault::unplaced("the input is empty; it should start with the number of cases"))?;
                *self.promised.insert(count.label as usize)
            }
        };
        let promise = || format!("the file promises {}", counted(promised, "case"));
        match (self.number("the side of a cube")?, self.cases < promised) {
            (None, false) => Ok(None),
            (Some(extra), false) => Err(Fault::new(extra.at, format!("{}, and holds more", promise()))),
            (None, true) => Err(Fault::new(self.tokens.offset(), format!("{} and holds {}", promise(), self.cases))),
            (Some(side), true) => shaped(side, &[side.label as usize; 3]),
        }
    }

    fn rectangle(&mut self) -> Result<Option<(Cell, Shape)>, Fault> {
        let rows = match self.number("a number of rows")? {
            Some(rows) => rows,
            None if self.cases == 0 => {
                return Err(Fault::unplaced("the input is empty; it should start with rows and columns"));
            }
            None => return Ok(None),
        };
        let columns = self
            .number("a number of columns")?
            .ok_or(Fault::new(rows.at, "the input ends before this case's number of columns"))?;
        match (rows.label, columns.label) {
            (0, 0) => Ok(None),
            sides => shaped(rows, &[sides.0 as usize, sides.1 as usize]),
        }
    }

    fn read_cells(&mut self, header: Cell, shape: &Shape) -> Result<(), Fault> {
        self.cells.clear();
        loop {
            self.tokens.plain_numbers(&mut self.cells, shape.cells())?;
            if self.cells.len() == shape.cells() {
                return Ok(());
            }
            let Some(cell) = self.cell("a tile")? else {
                let (case, tiles) = (self.cases, counted(shape.cells(), "tile"));
                return Err(Fault::new(
                    header.at,
                    format!("case {case} promises {tiles} and holds {}", self.cells.len()),
                ));
            };
            make_room(&mut self.cells, 1)?;
            self.cells.push(cell);
        }
    }

    fn cell(&mut self, expected: &str) -> Result<Option<Cell>, Fault> {
        while let Some(token) = self.tokens.next()? {
            match token.kind {
                Kind::LineEnd => {}
                Kind::Cell => return Ok(token.cell()),
                _ => {
                    return Err(Fault::new(
                        token.at,
                        format!("`{}` is not {expected}", self.tokens.text.word(token.at)),
                    ));
                }
            }
        }
        Ok(None)
    }

    fn number(&mut self, expected: &str) -> Result<Option<Cell>, Fault> {
        match self.cell(expected)? {
            Some(cell) if cell.label >= Cell::HUGE => {
                Err(Fault::new(cell.at, format!("`{}` cannot be {expected}", self.tokens.text.word(cell.at))))
            }
            cell => Ok(cell),
        }
    }
}

fn shaped(header: Cell, sides: &[usize]) -> Result<Option<(Cell, Shape)>, Fault> {
    Shape::new(sides).map(|shape| Some((header, shape))).map_err(|error| Fault::shape(header.at, &error))
}
