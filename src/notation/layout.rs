//! Rows to boards. Whether bare rows are whole boards or the rows of a grid is chosen once, and an error
//! never changes the choice.

use super::{
    Case, counted,
    error::Fault,
    grid,
    labels::{Cell, decode, is_whole},
    lines::Lines,
    rows::{Content, Row, Rows, Words},
    sized::{self, Promise},
    text::Text,
    tokens::Tokens,
};
use crate::puzzle::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    BoardPerLine,
    Grid,
}

/// The rows that make one board, or that fail to.
pub(super) struct Stretch {
    /// Where the next board starts: this many rows on, and this many cells into that row.
    pub end: usize,
    pub spill: usize,
    pub found: Result<(Shape, Vec<Cell>), Fault>,
}

impl Stretch {
    pub fn failed(end: usize, fault: Fault) -> Self {
        Self { end, spill: 0, found: Err(fault) }
    }

    pub fn is_board(&self, rows: &Rows) -> bool {
        self.found.as_ref().is_ok_and(|(_, cells)| is_whole(cells.iter().copied(), rows.blank()))
    }
}

pub(super) struct Layouts<'a> {
    rows: Rows<'a>,
    given: Option<Promise>,
    layout: Option<Layout>,
    previous: Option<Shape>,
    cases: u64,
    /// Whether every board so far has had a title, and whether any has had a blank that is written as one.
    all_titled: bool,
    has_seen_blank: bool,
    /// Some boards are expected to be malformed, so the first rows cannot be trusted to show the layout.
    lenient: bool,
}

impl<'a> Layouts<'a> {
    pub fn new(tokens: Tokens<'a>, shape: Option<Shape>, lenient: bool) -> Self {
        Self::promised(tokens, shape.map(|shape| Promise { shape, by: "--shape", wraps_freely: false }), lenient)
    }

    /// Contest judges read a stream of numbers, so a pair's line breaks may fall anywhere.
    pub fn for_pairs(tokens: Tokens<'a>, shape: Option<Shape>) -> Self {
        let by = if shape.is_some() { "--shape" } else { "--format pair, without --shape," };
        let shape = shape.unwrap_or_else(|| Shape::new(&[3, 3]).expect("3x3 is a shape"));
        Self::promised(tokens, Some(Promise { shape, by, wraps_freely: true }), false)
    }

    fn promised(tokens: Tokens<'a>, given: Option<Promise>, lenient: bool) -> Self {
        let cells = given.as_ref().map(|given| given.shape.cells());
        Self {
            rows: Rows::new(Lines::new(tokens, cells, lenient)),
            given,
            layout: None,
            previous: None,
            cases: 0,
            all_titled: true,
            has_seen_blank: false,
            lenient,
        }
    }

    pub fn text(&mut self) -> &mut Text<'a> {
        self.rows.text_mut()
    }

    pub fn next_case(&mut self) -> Result<Option<Case>, Fault> {
        self.rows.release();
        let mut notes = Vec::new();
        self.skip_titles(&mut notes)?;
        let Some(row) = self.rows.get(0) else { return Ok(None) };
        let stretch = self.stretch(&row);
        self.rows.consume(stretch.end);
        if stretch.spill > 0 {
            self.rows.consume_cells(stretch.spill);
        }
        let (shape, cells) = stretch.found?;
        if let Some(given) = self.given.as_ref().filter(|given| given.shape != shape) {
            let (found, wanted) = (shape.spelt_out(), given.shape.spelt_out());
            return Err(Fault::new(row.at, format!("this board has {found}, but {} promises {wanted}", given.by)));
        }
        let decoded = decode(&cells, shape, self.rows.blank(), self.rows.text())?;
        let line = self.rows.text().line(row.at);
        // A board cut short, or a deal that lost its blank, can look like tiles 1 to n.
        let is_unlike = self.lenient || self.previous.as_ref() != Some(decoded.board.shape());
        if decoded.note.is_some() && self.has_seen_blank && is_unlike {
            return Err(Fault::new(row.at, "this board has no blank, and those before it do: is part of it missing?"));
        }
        self.has_seen_blank |= decoded.note.is_none();
        self.cases += 1;
        notes.extend(decoded.note);
        self.previous = Some(decoded.board.shape().clone());
        // The text of a large board would otherwise stay in memory while the board is worked on.
        self.rows.release();
        Ok(Some(Case { board: decoded.board, goal: None, labels: decoded.labels, line, notes }))
    }

    fn skip_titles(&mut self, notes: &mut Vec<String>) -> Result<(), Fault> {
        let mut is_titled = false;
        while let Some(Row { content: Content::Words(words), at, .. }) = self.rows.get(0) {
            let next = self.rows.get(1);
            self.rows.consume(1);
            // Where the boards so far have not each had a title, a line that looks like a spoilt board is one.
            let is_among_boards = self.previous.is_some() && (!self.all_titled || self.cases == 1 && words.width <= 1);
            let is_spoilt = words.starts_with_digit && (words.mostly_numeric || words.width == 1);
            let is_no_deal = self.lenient && words.width <= 1;
            if next.as_ref().map_or(words.mostly_numeric, |next| is_slip(words, next.width()))
                || (is_among_boards && (is_spoilt || is_no_deal))
            {
                return Err(self.rows.not_a_tile(words.first_word));
            }
            if next.is_none() && self.previous.is_none() {
                let word = self.rows.text().word(words.first_word);
                return Err(Fault::new(
                    words.first_word,
                    format!("`{word}` is not a tile, and no board follows this line"),
                ));
            }
            if (words.mostly_numeric || words.starts_with_digit) && notes.is_empty() {
                notes.push(format!("line {} has a word in it, so it is taken as a title", self.rows.text().line(at)));
            }
            is_titled = true;
            self.rows.release();
        }
        self.all_titled &= is_titled;
        Ok(())
    }

    fn stretch(&mut self, row: &Row) -> Stretch {
        match &row.content {
            Content::Malformed(fault) => return Stretch::failed(1, (**fault).clone()),
            Content::Board(shape) => {
                return Stretch { end: 1, spill: 0, found: Ok((shape.clone(), self.rows.cells(row).to_vec())) };
            }
            _ => {}
        }
        if let Some(stretch) = self.under_size_line(row) {
            return stretch;
        }
        if self.layout.is_none() && self.given.is_none() {
            self.layout = Some(if self.lenient { self.vote_on_layout() } else { self.choose_layout(row) });
        }
        match (&self.given, self.layout) {
            (Some(given), _) => sized::take(&mut self.rows, 0, given),
            (None, Some(Layout::BoardPerLine)) => Stretch { end: 1, spill: 0, found: self.square(row) },
            (None, _) => grid::take(&mut self.rows, self.previous.as_ref()),
        }
    }

    /// The board under `row`, if that is a size line.
    fn under_size_line(&mut self, row: &Row) -> Option<Stretch> {
        let next = self.rows.get(1);
        let is_one_tile_a_line = row.width() == 1 && next.as_ref().is_none_or(|next| next.width() == 1);
        if self.given.is_some() && is_one_tile_a_line {
            return None;
        }
        let stretch = sized::after_size_line(&mut self.rows, 0)?;
        if self.given.as_ref().is_some_and(|given| given.wraps_freely) && row.is_cells() {
            // Where line breaks mean nothing, a short line is a size only if its board really follows.
            let has_several_cells = stretch.found.as_ref().is_ok_and(|(shape, _)| shape.cells() > 1);
            return (has_several_cells && stretch.is_board(&self.rows)).then_some(stretch);
        }
        let is_deal = |row: Row| row.width() > 3 && is_whole(self.rows.cells(&row).iter().copied(), self.rows.blank());
        if self.lenient && stretch.found.is_err() && next.is_none_or(is_deal) {
            // A stray number among deals must not take the ones after it for its rows.
            return Some(Stretch::failed(1, Fault::new(row.at, "this line is not a whole deal")));
        }
        Some(stretch)
    }

    /// A grid's first row can look like a whole board, so the second row decides.
    fn choose_layout(&mut self, first: &Row) -> Layout {
        let mut later = (1..).map_while(|ahead| self.rows.get(ahead));
        let is_title = |row: &Row| matches!(row.content, Content::Words(words) if !words.mostly_numeric);
        let second = later.find(|row| !is_title(row));
        let is_alone = self.rows.get(1).is_none();
        let whole = |row: &Row| is_whole(self.rows.cells(row).iter().copied(), self.rows.blank());
        match second {
            None if is_alone => Layout::BoardPerLine,
            Some(Row { content: Content::Board(_), .. }) => Layout::BoardPerLine,
            // In a grid, a row of small labels leaves the large ones to the others.
            Some(second)
                if second.is_cells() && second.width() > 1 && whole(&second) && self.has_small_labels(first) =>
            {
                Layout::BoardPerLine
            }
            _ => Layout::Grid,
        }
    }

    fn has_small_labels(&self, row: &Row) -> bool {
        self.rows.cells(row).iter().all(|&cell| self.rows.blank().is(cell) || cell.label as usize <= row.width())
    }

    /// At most half the rows of a grid can have only small labels. A grid's shape is then fixed by its first
    /// valid board, so that a malformed one does not shift the rows of all that follow.
    fn vote_on_layout(&mut self) -> Layout {
        const SAMPLE: usize = 400;
        let sample: Vec<Row> = (0..SAMPLE)
            .map_while(|ahead| self.rows.get(ahead))
            .filter(|row| row.is_cells() && row.width() > 1)
            .collect();
        if 5 * sample.iter().filter(|row| self.has_small_labels(row)).count() > 3 * sample.len() {
            return Layout::BoardPerLine;
        }
        let shapes: Vec<Shape> = (0..sample.len()).filter_map(|start| grid::board_at(&mut self.rows, start)).collect();
        // The last rows of one deal can form a smaller board by chance, but not most of the time.
        let commonest = shapes
            .iter()
            .rev()
            .max_by_key(|&shape| shapes.iter().filter(|&other| other == shape).count() * shape.cells());
        self.given =
            commonest.map(|shape| Promise { shape: shape.clone(), by: "the first valid deal", wraps_freely: false });
        Layout::Grid
    }

    fn square(&self, row: &Row) -> Result<(Shape, Vec<Cell>), Fault> {
        let mut cells = Vec::new();
        let side = (row.width() + 1).isqrt();
        grid::append(&self.rows, row, side * side, None, &mut cells)?;
        if cells.len() == side * side {
            return Ok((Shape::new(&[side, side]).map_err(|error| Fault::shape(row.at, &error))?, cells));
        }
        let count = cells.len();
        let rows = (1..=side).rev().find(|rows| count % rows == 0).unwrap_or(1);
        let cause = match &self.previous {
            Some(previous) => {
                format!("this line has {}, the board before it {}", counted(count, "tile"), previous.cells())
            }
            None => format!(
                "{} make no square; if none is missing, give the shape, as in --shape {rows}x{}",
                counted(count, "tile"),
                count / rows
            ),
        };
        Err(Fault::new(row.at, cause))
    }
}

/// Whether a line with a word is a row of this width with a slip in it, rather than a title.
pub(super) fn is_slip(words: Words, width: usize) -> bool {
    words.mostly_numeric && (words.width as usize == width || width > 1 && usize::from(words.leading_cells) == width)
}
