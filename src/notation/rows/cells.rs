//! The cells of a line, empty ones included, and the shape that its slashes or brackets give them.

use super::{Content, Row, Rows};
use crate::{
    notation::{
        error::Fault,
        labels::Cell,
        make_room,
        nesting::{Break, shape_of},
        tokens::{self, Gap, Kind, Token},
    },
    puzzle::Shape,
};

impl Rows<'_> {
    /// Adds a token's cell, after the empty cells that its gap encloses.
    fn add_cell(&mut self, token: Token, empty_before: u8) -> Result<(), Fault> {
        make_room(&mut self.cells, 1 + usize::from(empty_before))?;
        self.cells.extend((0..empty_before).map(|_| Cell { label: Cell::BLANK, at: token.at }));
        self.cells.extend(token.cell());
        Ok(())
    }

    /// Cells, perhaps with slashes or semicolons between their rows.
    pub(super) fn add_cells(&mut self, line: &[Token], end: Gap, shape: Option<Shape>) -> Result<(), Fault> {
        let (at, start) = (line[0].at, self.cells.len());
        let has_blank = tokens::cells(line).any(|cell| self.blank().is(cell));
        // Where every gap is a semicolon, they separate cells.
        let semicolons_end_rows = line[1..].iter().any(|token| !token.gap.semicolon);
        let tabs_align = has_blank || line[1..].iter().filter(|token| token.gap.separators > 1).count() > 1;
        let mut breaks: Vec<Break> = Vec::new();
        make_room(&mut self.cells, line.len())?;
        for (index, &token) in line.iter().enumerate() {
            let starts_row = index == 0 || line[index - 1].kind == Kind::Slashes;
            let (gap, is_slash) = (token.gap, token.kind == Kind::Slashes);
            if is_slash && starts_row {
                return Err(Fault::new(token.at, "there is no row before this slash"));
            }
            let level =
                if is_slash { token.label } else { (gap.semicolon && semicolons_end_rows && !starts_row).into() };
            let empty = match (index, is_slash || starts_row) {
                (0, _) => 0,
                (_, true) => u8::from(gap.visible && !gap.semicolon && !has_blank),
                _ if level > 0 && gap.separators > 1 && !has_blank => {
                    return Err(Fault::new(
                        token.at,
                        "an empty cell here could end one row or start the next; write the blank as 0",
                    ));
                }
                _ if level > 0 || (tabs_align && !gap.visible) => 0,
                _ => gap.separators.saturating_sub(1),
            };
            if is_slash {
                self.add_cell(token, empty)?;
            }
            if level > 0 {
                make_room(&mut breaks, 2)?;
                breaks.push(Break { cells: (self.cells.len() - start) as u32, level });
            }
            if !is_slash {
                self.add_cell(token, empty)?;
            }
        }
        let (lead, trail) = (line[0].gap.separators, end.separators);
        if let Some(axes) = breaks.iter().map(|end| end.level + 1).max() {
            // With no other blank, a comma at either end may enclose one.
            let first_width = breaks[0].cells as usize;
            let count = self.cells.len() - start;
            let last_width = count - breaks[breaks.len() - 1].cells as usize;
            if !has_blank && lead > 0 && first_width < last_width {
                self.cells.insert(start, Cell { label: Cell::BLANK, at });
                breaks.iter_mut().for_each(|end| end.cells += 1);
            } else if !has_blank && trail > 0 && (1..first_width).contains(&last_width) {
                self.cells.push(Cell { label: Cell::BLANK, at: line[line.len() - 1].at });
            }
            breaks.pop_if(|_| last_width == 0);
            breaks.push(Break { cells: (self.cells.len() - start) as u32, level: axes });
            let shape = shape_of(&self.cells[start..], &breaks, axes as usize)?;
            return self.push(self.row(Content::Board(shape), at, start));
        }
        let row = self.row(shape.clone().map_or(Content::Cells, Content::Board), at, start);
        if let Some(shape) = shape.filter(|shape| shape.cells() != row.width()) {
            return Err(Fault::new(
                at,
                format!("the game ID promises {} cells and holds {}", shape.cells(), row.width()),
            ));
        }
        self.push(Row { lead, trail, ..row })
    }

    /// Lists within lists. Each level of brackets is an axis.
    pub(super) fn add_nested(&mut self, list: &[Token]) -> Result<(), Fault> {
        let start = self.cells.len();
        let axes = list.iter().take_while(|token| token.kind == Kind::Open).count();
        let (mut depth, mut breaks) = (0, Vec::<Break>::new());
        make_room(&mut self.cells, tokens::count(list, Kind::Cell))?;
        for (index, &token) in list.iter().enumerate() {
            let previous = index.checked_sub(1).map(|previous| list[previous].kind);
            match (token.kind, previous) {
                (Kind::Open, _) if depth < axes => depth += 1,
                (Kind::Cell, _) if depth == axes => {
                    let gap = token.gap;
                    let empty = gap.separators.saturating_sub((previous == Some(Kind::Cell)).into());
                    self.add_cell(token, if gap.visible { empty } else { 0 })?;
                }
                (Kind::Close, Some(Kind::Cell)) => {
                    depth -= 1;
                    make_room(&mut breaks, 1)?;
                    breaks.push(Break { cells: (self.cells.len() - start) as u32, level: 1 });
                }
                (Kind::Close, Some(Kind::Close)) => {
                    depth -= 1;
                    breaks.last_mut().expect("an inner list has closed").level += 1;
                }
                (Kind::Close, _) => return Err(Fault::new(token.at, "this list is empty")),
                (Kind::Open | Kind::Cell, _) => {
                    return Err(Fault::new(token.at, "this is not nested as deeply as the first tile"));
                }
                _ => return Err(self.not_a_tile(token.at)),
            }
        }
        let shape = shape_of(&self.cells[start..], &breaks, axes)?;
        self.push(self.row(Content::Board(shape), list[0].at, start))
    }
}
