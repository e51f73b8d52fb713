//! Contest inputs. They state their own sizes, and are streams of numbers in which line breaks mean nothing.

use super::{Cell, Fault, Format, Layout, Offset, ReadOptions, Remedy, TokenKind, Tokens, make_room, strict};
use crate::{puzzle::Shape, wording::counted};

pub(super) struct Contest<'a> {
    pub tokens: Tokens<'a>,
    /// The case count, once read.
    promised: Option<usize>,
    cases: usize,
}

impl<'a> Contest<'a> {
    pub fn new(tokens: Tokens<'a>) -> Self {
        Self { tokens, promised: None, cases: 0 }
    }

    pub fn next(&mut self, options: &ReadOptions) -> Result<Option<Layout>, Fault> {
        // Past a bad header or a short board, nothing tells where the next case starts.
        let mut cells = Vec::new();
        let Some((at, shape)) = self.header(&mut cells, options).map_err(Fault::fatal)? else { return Ok(None) };
        self.cases += 1;
        self.fill(&mut cells, at, shape.cells()).map_err(Fault::fatal)?;
        if let Some(wanted) = options.given_shape().filter(|&wanted| *wanted != shape) {
            return Err(Fault::new(at, format!("this case is {shape}, but it should be {wanted}")));
        }
        strict::read(&cells, &shape, at, options, &self.tokens).map(Some)
    }

    /// Where the next case starts, and its shape. A case with no header starts with a tile, which goes into `cells`.
    fn header(&mut self, cells: &mut Vec<Cell>, options: &ReadOptions) -> Result<Option<(Offset, Shape)>, Fault> {
        let is_counted = matches!(options.format, Format::Commedia | Format::Counted);
        if is_counted && self.promised.is_none() {
            let count =
                self.cell()?.ok_or(Fault::unplaced("the input is empty; it should start with the number of cases"))?;
            self.promised = Some(self.number(count, "the number of cases")?);
        }
        let first = self.cell()?;
        let promise = |promised| format!("the file promises {}", counted(promised, "case"));
        let first = match (first, self.promised) {
            (Some(extra), Some(promised)) if self.cases == promised => {
                return Err(Fault::new(extra.at, format!("{}, and holds more", promise(promised))));
            }
            (None, Some(promised)) if self.cases < promised => {
                return Err(Fault::new(
                    self.tokens.offset(),
                    format!("{} and holds {}", promise(promised), self.cases),
                ));
            }
            (None, None) if self.cases == 0 => {
                return Err(Fault::unplaced("the input is empty; it should start with a size"));
            }
            (None, _) => return Ok(None),
            (Some(first), _) => first,
        };
        if options.format == Format::Counted {
            cells.push(first);
            let unknown = || {
                Fault::unplaced("counted boards do not state their shape")
                    .advising("to give it", &[Remedy::Shape(None)])
            };
            let shape = options.given_shape().cloned().ok_or_else(unknown)?;
            return Ok(Some((first.at, shape)));
        }
        let mut sides = vec![self.number(first, "a side")?; if is_counted { 3 } else { 2 }];
        if options.format == Format::Poj2893 {
            let columns =
                self.cell()?.ok_or(Fault::new(first.at, "the input ends before this case's number of columns"))?;
            sides[1] = self.number(columns, "a side")?;
        }
        if sides == [0, 0] {
            return Ok(None);
        }
        Shape::new(&sides).map(|shape| Some((first.at, shape))).map_err(|error| Fault::shape(first.at, &error))
    }

    fn fill(&mut self, cells: &mut Vec<Cell>, at: Offset, wanted: usize) -> Result<(), Fault> {
        loop {
            self.tokens.plain_numbers(cells, wanted)?;
            if cells.len() == wanted {
                return Ok(());
            }
            let Some(cell) = self.cell()? else {
                let cause =
                    format!("case {} promises {} and holds {}", self.cases, counted(wanted, "tile"), cells.len());
                return Err(Fault::new(at, cause));
            };
            make_room(cells, 1)?;
            cells.push(cell);
        }
    }

    fn cell(&mut self) -> Result<Option<Cell>, Fault> {
        while let Some(token) = self.tokens.next()? {
            match token.kind {
                TokenKind::LineEnd | TokenKind::Separator(_) | TokenKind::Comment(_) => {}
                TokenKind::Cell(mark) if mark != Cell::STRANGER => return Ok(Some(Cell { mark, at: token.at })),
                _ => {
                    return Err(Fault::new(token.at, format!("`{}` is not a number", self.tokens.text.word(token.at))));
                }
            }
        }
        Ok(None)
    }

    fn number(&self, cell: Cell, expected: &str) -> Result<usize, Fault> {
        let refuse = || Fault::new(cell.at, format!("`{}` cannot be {expected}", self.tokens.text.word(cell.at)));
        (cell.mark < Cell::HUGE).then_some(cell.mark as usize).ok_or_else(refuse)
    }
}
