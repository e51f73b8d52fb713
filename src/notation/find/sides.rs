//! The first guard: a board has the shape that was given, and the sides that the text states.

use super::form::as_promised;
use crate::notation::{Cell, Fault, Remedy, Statement, Tokens};
use crate::{puzzle::Shape, wording::counted};

/// The cells of one board, as far as their shape goes.
pub(super) struct Shaping<'a> {
    pub cells: &'a [Cell],
    /// The shape that rows, slashes or brackets give them.
    pub shown: Option<Shape>,
    pub tokens: &'a Tokens<'a>,
}

impl Shaping<'_> {
    /// The shape in the board's name, if that starts a game ID such as `3x2:1,2,0,4,5,3`, which gives the width first.
    pub fn of_game_id(&self, name: &str) -> Result<Option<Shape>, Fault> {
        let (cells, count) = (self.cells, self.cells.len());
        let size = name.split(|c| !matches!(c, '0'..='9' | 'x')).next().unwrap_or_default();
        let Some(stated) = size.parse::<Shape>().ok().filter(|_| !name.contains(' ')) else { return Ok(None) };
        let has_commas = self.tokens.text.between(cells[0].at, cells[count - 1].at).contains(&b',');
        if size != name {
            return Err(
                self.fault(format!("`{name}` starts the ID of another kind of puzzle, whose moves are not slides"))
            );
        } else if has_commas
            && !self.tokens.lexicon.has_blank(cells)
            && cells.iter().any(|cell| cell.mark as usize == count)
        {
            let cause = "this game ID has no blank, so it is one of Sixteen, whose moves shift whole rows and columns";
            let when = format!("if {count} is the blank of a sliding puzzle");
            return Err(self.fault(cause).advising(&when, &[Remedy::Blank(Some(count.to_string()))]));
        }
        let id = Shape::new(&Vec::from_iter(stated.sides().iter().rev().copied())).expect("the same sides");
        as_promised("the game ID", id, cells, self.shown.clone()).map(Some)
    }

    pub fn as_given(&self, given: &Shape, why: &str) -> Result<Shape, Fault> {
        match &self.shown {
            Some(shown) if shown == given => Ok(given.clone()),
            None if self.cells.len() == given.cells() => Ok(given.clone()),
            None if given.columns() == given.cells() => {
                Err(self.conflict(why, &(counted(given.cells(), "tile") + " on one line")))
            }
            _ => Err(self.conflict(why, &given.spelt_out())),
        }
    }

    /// The first of two stated numbers that could be the sides of a flat list.
    pub fn first_side(&self, statements: &[Statement]) -> Option<usize> {
        let numbers = Vec::from_iter(statements.iter().flat_map(Statement::numbers));
        let sides = numbers.windows(2).find(|pair| pair[0].checked_mul(pair[1]) == Some(self.cells.len()))?;
        self.shown.is_none().then_some(sides[0])
    }

    /// The shape that rows and columns are said to have. The first statement of each is the nearest, and prevails.
    pub fn as_stated(&self, statements: &[Statement]) -> Result<Option<Shape>, Fault> {
        let (count, own) = (self.cells.len(), self.own());
        let stated = |wanted| {
            statements.iter().find_map(|statement| match *statement {
                Statement::Axis { axis, side, is_firm }
                    if axis == wanted && (is_firm || (1..=count).contains(&side)) =>
                {
                    Some(side)
                }
                _ => None,
            })
        };
        let (rows, columns) = (stated(0), stated(1));
        // A width may be in pixels, so it counts only if it gives a flat list its shape, or comes with a height that
        // fits.
        let is_meant = match (rows, columns, &own) {
            (Some(rows), Some(columns), own) => {
                rows.checked_mul(columns) == Some(count) || own.as_ref().is_some_and(|own| own.columns() == columns)
            }
            (rows, columns, own) => own.is_none() && rows.or(columns).is_some_and(|side| self.is_oblong(side)),
        };
        if !is_meant && !statements.iter().any(Statement::is_firm) {
            return rows
                .or(columns)
                .filter(|&side| self.is_oblong(side))
                .map_or(Ok(None), |side| Err(self.ask(MAY_GIVE, side)));
        }
        let other = |side: Option<usize>| count / side.unwrap_or(1).max(1);
        let shape = self
            .shown
            .clone()
            .or_else(|| Shape::new(&[rows.unwrap_or(other(columns)), columns.unwrap_or(other(rows))]).ok());
        match shape.filter(|shape| shape.cells() == count) {
            Some(shape)
                if rows.is_none_or(|rows| rows == shape.rows())
                    && columns.is_none_or(|columns| columns == shape.columns()) =>
            {
                Ok(Some(shape))
            }
            _ => {
                let said = [rows.map(|rows| counted(rows, "row")), columns.map(|columns| counted(columns, "column"))];
                Err(self.conflict("the text promises", &Vec::from_iter(said.into_iter().flatten()).join(" x ")))
            }
        }
    }

    /// Sides in no order can only confirm a shape. One that agrees is enough, since code may hold several boards.
    pub fn is_confirmed(&self, statements: &[Statement]) -> Result<bool, Fault> {
        let (count, own) = (self.cells.len(), self.own().map_or(Vec::new(), |own| own.sides().into()));
        let mut broken = None;
        for (index, statement) in statements.iter().enumerate() {
            let sides = match (statement, statements.get(index + 1)) {
                (&Statement::Number(one), Some(&Statement::Number(other)))
                    if self.is_oblong(one) && count / one == other =>
                {
                    vec![one, other]
                }
                (Statement::Sides(_), _) => statement.numbers(),
                _ => continue,
            };
            if self.is_oblong(sides[0]) && (sides[0] == sides[1] || count / sides[0] == sides[1]) {
                return Err(self.ask(MAY_GIVE, sides[0]));
            } else if !own.is_empty() && (sides.ends_with(&own) || sides.iter().rev().eq(&own)) {
                return Ok(self.shown.is_some());
            }
            // Rows of the stated width, and too few or too many. Other sizes may count the tiles, or be in pixels.
            let has_width = own
                .last()
                .is_some_and(|width| sides.ends_with(&[*width]) || sides[0] == *width && sides[1] + 1 < count);
            broken = broken.or(Some(sides).filter(|_| has_width));
        }
        let said = |sides: Vec<usize>| Vec::from_iter(sides.iter().map(usize::to_string)).join("x");
        broken.map_or(Ok(false), |sides| Err(self.conflict("the text promises", &said(sides))))
    }

    /// The square that a flat list in so many lines makes, unless it is written in another number of equal groups.
    pub fn as_square(&self, lines: usize) -> Result<Shape, Fault> {
        let (cells, count) = (self.cells, self.cells.len());
        let side = (count + 1).isqrt();
        let rows = (1..=side).rev().find(|rows| count % rows == 0).unwrap_or(1);
        let has = |tile: usize| cells.iter().any(|cell| cell.mark as usize == tile);
        let remedy = match (Shape::square(count), if lines > 1 { Some(lines) } else { self.groups() }) {
            (_, Some(groups)) if groups * groups != count => {
                let fault = self.fault("the list is flat, and the groups in which it is written may be its rows");
                return Err(fault
                    .advising("if they are", &shape(groups, count))
                    .advising("if not", &shape(rows, count)));
            }
            (Some(square), _) => return Ok(square),
            _ if count == 1 => return Err(self.fault("this is one cell, where a board is due")),
            _ if side * side != count + 1 || count > 1_000 => None,
            _ if cells[1].at == cells[0].at.wrapping_add(1) && !self.tokens.lexicon.has_blank(cells) => {
                Some("a spreadsheet may have dropped a leading 0".into())
            }
            _ if !self.tokens.lexicon.has_blank(cells) => {
                Some("the blank may have been left out; write 0 in its place".into())
            }
            _ => (1..count).find(|&tile| has(count) && !has(tile)).map(|tile| format!("{tile} is missing")),
        };
        let cause = format!("a flat list of {} is no square", counted(count, "tile"));
        Err(remedy.map_or_else(
            || self.ask(&cause, rows),
            |why| self.fault(format!("{cause}. For a {side}x{side} board, {why}")),
        ))
    }

    /// How many equal groups of several cells the line breaks make in a flat list, or else the commas.
    fn groups(&self) -> Option<usize> {
        [b"\n\r", b",|"].into_iter().find_map(|marks| {
            let is_parted = |from, to| self.tokens.text.between(from, to).iter().any(|byte| marks.contains(byte));
            let mut lengths = self.cells.chunk_by(|one, next| !is_parted(one.at, next.at)).map(<[_]>::len);
            let first = lengths.next().filter(|first| (2..self.cells.len()).contains(first))?;
            lengths.all(|other| other == first).then_some(self.cells.len() / first)
        })
    }

    fn own(&self) -> Option<Shape> {
        self.shown.clone().or_else(|| Shape::square(self.cells.len()))
    }

    /// Whether this could be a side of a flat list that is then no square.
    fn is_oblong(&self, side: usize) -> bool {
        let count = self.cells.len();
        self.shown.is_none() && (2..count).contains(&side) && count.is_multiple_of(side) && side * side != count
    }

    fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.cells[0].at, cause)
    }

    fn conflict(&self, why: &str, said: &str) -> Fault {
        let size = self.shown.as_ref().map_or(counted(self.cells.len(), "tile"), Shape::spelt_out);
        let fault = self.fault(format!("{why} {said}, but this board has {size}"));
        let Some(own) = self.own() else { return fault };
        fault.advising("if the board is right", &[Remedy::Shape(Some(own))])
    }

    /// A question whose answer has this side as its rows, or as its columns.
    fn ask(&self, cause: &str, side: usize) -> Fault {
        let (count, mut fault) = (self.cells.len(), self.fault(cause));
        for rows in [side, count / side].into_iter().chain(Shape::square(count).map(|square| square.rows())) {
            fault = fault.advising(&format!("if it has {}", counted(rows, "row")), &shape(rows, count));
        }
        fault
    }
}

const MAY_GIVE: &str =
    "the list is flat, and the text may give its sides; beside it, `rows` and `cols` would settle them";

fn shape(rows: usize, cells: usize) -> [Remedy; 1] {
    [Remedy::Shape(Shape::new(&[rows, cells / rows]).ok())]
}
