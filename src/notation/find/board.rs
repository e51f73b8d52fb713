//! One board that has been found: its shape is settled, it is held against those before it, and it is read.

use super::{candidate::Candidate, notes, questions, sides::Shaping};
use crate::notation::{Cell, Fault, Layout, LineKind, Lines, Offset, ReadOptions, Role, Statement, Tokens, strict};
use crate::puzzle::Shape;

/// Reads the cells of a known shape that start at a place.
pub(super) type CellReader = fn(&[Cell], &Shape, Offset, &ReadOptions, &Tokens) -> Result<Layout, Fault>;

/// What the boards so far have been like.
#[derive(Default)]
pub(in crate::notation) struct Earlier {
    /// What the text calls the latest.
    pub role: Option<Role>,
    /// Spoilt or not.
    pub count: usize,
    /// The shape and the line of the last that was sound.
    pub(super) last: Option<(Shape, u64)>,
    /// The last shape that the text stated above a board.
    stated: Option<Shape>,
    /// Under a given shape, the first side that the text last stated.
    first_side: Option<usize>,
    has_written_blank: bool,
}

impl Earlier {
    pub(super) fn read(&mut self, board: &Candidate, lines: &Lines, read: CellReader) -> Result<Layout, Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        (self.count, self.role) = (self.count + 1, board.role);
        let (shape, is_open) = self.shape(board, lines)?;
        let has_blank = tokens.lexicon.has_blank(cells);
        let is_other_shape = self.last.as_ref().is_some_and(|(last, _)| *last != shape);
        if !has_blank && is_other_shape && self.has_written_blank && board.view.slips == 0 {
            let cause = "this board has no blank, and those before it do: is part of it missing?";
            return Err(Fault::new(cells[0].at, cause));
        }
        questions::ask(board, &shape, is_open, lines)?;
        let mut layout = read(cells, &shape, cells[0].at, options, tokens)?;
        if is_open {
            notes::on_shape(board, &mut layout, self.last.as_ref());
        }
        notes::on_text(board, &mut layout, self.count == 1, lines);
        self.last = Some((shape, layout.line));
        self.has_written_blank |= has_blank;
        Ok(layout)
    }

    /// The shape: as given, as stated beside the board, as shown, as stated earlier, or else a square. It is open to
    /// doubt unless it was given or stated.
    fn shape(&mut self, board: &Candidate, lines: &Lines) -> Result<(Shape, bool), Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        let mut shaping = Shaping { cells, shown: board.view.shown.clone()?, tokens };
        if let Some(&word) = cells.iter().find(|cell| cell.is_stranger()) {
            return Err(strict::not_a_tile(word, options, tokens));
        }
        if board.stated.contains(&Statement::Positions) && !options.positions && options.field.is_none() {
            return Err(questions::positions(board, shaping.shown));
        }
        // Further down a file, two numbers that have no names and could be sides are a coincidence.
        let has_names = lines.line(0).kind == LineKind::Json || lines.header(0).is_some();
        let mut statements = board.stated.clone();
        statements.retain(|statement| self.count == 1 || has_names || !matches!(statement, Statement::Number(_)));
        let by_size_line = shaping.shown.clone().filter(|_| board.rows.start > 0);
        let mut stated = shaping.of_game_id(&board.name)?.or(by_size_line);
        shaping.shown = stated.clone().or(shaping.shown);
        if let Some(given) = options.given_shape() {
            if let Some(side) = shaping.first_side(&statements)
                && *self.first_side.get_or_insert(side) != side
            {
                let cause = "the text gives this board other sides than an earlier one, so one shape cannot fit both";
                return Err(Fault::new(cells[0].at, cause).fatal());
            }
            let why = if options.goal.is_some() { "the goal has" } else { "every board should have" };
            return Ok((shaping.as_given(given, why)?, false));
        }
        if stated.is_none() {
            stated = shaping.as_stated(&statements)?;
        }
        if stated.is_none() && shaping.is_confirmed(&statements)? {
            stated = shaping.shown.clone();
        }
        if let Some(stated) = stated {
            if !board.has_own_sides {
                self.stated = Some(stated.clone());
            }
            return Ok((stated, false));
        }
        // `"size": 4` beside a flat list prevails over the 2x8 of a title far above.
        let earlier = self.stated.clone().filter(|earlier| earlier.cells() == cells.len());
        let shape = match shaping.shown.clone().or(earlier.filter(|_| shaping.first_side(&statements).is_none())) {
            Some(shape) => shape,
            None => shaping.as_square(board.rows.len())?,
        };
        let is_open = self.stated.as_ref() != Some(&shape);
        Ok((shape, is_open))
    }
}
