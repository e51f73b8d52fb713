//! One board that has been found: its shape is settled, it is held against those before it, and it is read.

use std::ops::Range;

use super::{grid::row_with_gap, sides::Shaping};
use crate::notation::{
    Cell, CellView, Fault, Format, Layout, Lines, Note, Offset, ReadOptions, Remedy, Role, Statement, Tokens, strict,
};
use crate::puzzle::Shape;

/// Reads the cells of a known shape that start at a place.
pub(super) type CellReader = fn(&[Cell], &Shape, Offset, &ReadOptions, &Tokens) -> Result<Layout, Fault>;

pub(super) struct Candidate {
    pub view: CellView,
    pub name: String,
    pub role: Option<Role>,
    /// The nearest first.
    pub stated: Vec<Statement>,
    /// Its lines. A size lies above them unless they start at 0.
    pub rows: Range<usize>,
}

/// What the boards so far have been like.
#[derive(Default)]
pub(in crate::notation) struct Earlier {
    /// What the text calls the latest.
    pub role: Option<Role>,
    /// Spoilt or not.
    pub count: usize,
    /// The shape and the line of the last that was sound.
    pub(super) last: Option<(Shape, u64)>,
    /// The last shape that the text stated.
    stated: Option<Shape>,
    has_written_blank: bool,
}

impl Earlier {
    pub(super) fn read(&mut self, board: &Candidate, lines: &Lines, read: CellReader) -> Result<Layout, Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        (self.count, self.role) = (self.count + 1, board.role);
        let shape = self.shape(board, lines)?;
        let has_blank = tokens.lexicon.has_blank(cells);
        let other = self.last.as_ref().filter(|(last, _)| *last != shape);
        let is_open = options.given_shape().is_none() && self.stated.as_ref() != Some(&shape);
        if !has_blank && other.is_some() && self.has_written_blank && board.view.slips == 0 {
            return Err(Fault::new(
                cells[0].at,
                "this board has no blank, and those before it do: is part of it missing?",
            ));
        } else if is_open {
            refuse_layers(lines, board.rows.len(), &shape)?;
            refuse_hash(lines, cells.len(), has_blank)?;
        }
        let mut layout = read(cells, &shape, cells[0].at, options, tokens)?;
        let (line, notes, own) = (layout.line, &mut layout.notes, shape.spelt_out());
        // Boards that show their shapes in one line each may differ in width without any slip.
        let is_shown = board.rows.len() == 1 && matches!(board.view.shown, Ok(Some(_)));
        if let Some((last, above)) =
            other.filter(|(last, _)| is_open && (!is_shown || last.columns() == shape.columns()))
        {
            notes.push(Note::new(
                format!("line {line} has a board of {own}, after one of {}", last.spelt_out()),
                &[*above, line],
            ));
        }
        let is_list_of_one = shape.sides() == [1, cells.len()] && lines.row(0).is_empty();
        if is_open
            && (is_list_of_one || shape.sides() == [cells.len(), 1])
            && let Some(square) = Shape::square(cells.len())
        {
            let note = Note::new(format!("line {line} is read as {own}"), &[line]);
            notes.push(note.advising("if it is a flat square", &[Remedy::Shape(Some(square))]));
        }
        if self.count == 1 && board.rows.len() == 1 && lines.text(0).starts_with("0,1,2,") && layout.tiles.is_sorted() {
            notes.push(Note::new(
                format!("line {line} is read as a board; if it names the columns, remove it"),
                &[line],
            ));
        }
        if let Some(row) = row_with_gap(lines, board.rows.clone()) {
            notes.push(Note::new("an empty place is taken as the blank", &[line, tokens.text.line(row)]));
        }
        notes.extend(board.stated.iter().filter_map(|statement| unheeded(statement, cells, tokens)));
        (self.last, self.has_written_blank) = (Some((shape, line)), self.has_written_blank || has_blank);
        Ok(layout)
    }

    /// The shape: as given, as stated beside the board, as shown, as stated earlier, or else a square.
    fn shape(&mut self, board: &Candidate, lines: &Lines) -> Result<Shape, Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        let mut shaping = Shaping { cells, shown: board.view.shown.clone()?, tokens };
        if let Some(&word) = cells.iter().find(|cell| cell.is_stranger()) {
            return Err(strict::not_a_tile(word, options, tokens));
        } else if board.stated.contains(&Statement::Positions) && !options.positions && options.field.is_none() {
            let fault =
                Fault::new(cells[0].at, "by its title, this list gives each tile's cell, and not each cell's tile");
            let as_pair = [Remedy::Positions, Remedy::Format(Format::Pair), Remedy::Shape(shaping.shown)];
            return Err(fault.fatal().advising("to read it so", &as_pair).advising("to read it so", &as_pair[..1]));
        }
        let mut stated = shaping.of_game_id(&board.name)?.or(shaping.shown.clone().filter(|_| board.rows.start > 0));
        shaping.shown = stated.clone().or(shaping.shown);
        if let Some(given) = options.given_shape() {
            return shaping
                .as_given(given, if options.goal.is_some() { "the goal has" } else { "every board should have" });
        }
        // Further down a file, two numbers that could be sides are a coincidence.
        let mut statements = board.stated.clone();
        statements.retain(|statement| self.count == 1 || !matches!(statement, Statement::Number(_)));
        stated = if stated.is_some() { stated } else { shaping.as_stated(&statements)? };
        if stated.is_none() && shaping.is_confirmed(&statements)? {
            stated = shaping.shown.clone();
        }
        self.stated = stated.clone().or(self.stated.take());
        let earlier = self.stated.clone().filter(|earlier| earlier.cells() == cells.len());
        stated.or(shaping.shown.clone()).or(earlier).map_or_else(|| shaping.as_square(board.rows.len()), Ok)
    }
}

/// Equal groups of rows that complete each other are how people type layers. Unless they make a square, the two
/// readings are too close to choose between.
fn refuse_layers(lines: &Lines, height: usize, shape: &Shape) -> Result<(), Fault> {
    let gaps = || (1..height).filter(|&row| lines.line(row).is_apart);
    let each = gaps().next().unwrap_or(1);
    if each == 1
        || height == shape.columns()
        || !height.is_multiple_of(each)
        || !gaps().eq((each..height).step_by(each))
    {
        return Ok(());
    }
    Err(Fault::new(lines.tokens(each)[0].at, "the empty lines may separate layers")
        .advising("if they do", &[Remedy::Shape(Shape::new(&[height / each, each, shape.columns()]).ok())])
        .advising("if the board is flat", &[Remedy::Shape(Some(shape.clone()))]))
}

/// Refuses a board whose next tiles are all that a comment holds, as in `# 8 7`, where the `#` was meant as a cell.
fn refuse_hash(lines: &Lines, cells: usize, has_blank: bool) -> Result<(), Fault> {
    for (at, comment) in lines.comments(usize::MAX).take(64) {
        let words = Vec::from_iter(comment.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
        let is_next = |word: &&str| word.parse().is_ok_and(|tile| (cells..=cells + words.len() + 1).contains(&tile));
        if words.len() > usize::from(has_blank) && words.iter().all(is_next) {
            return Err(Fault::new(at, "this starts a comment, but the numbers in it are the board's next tiles"));
        }
    }
    Ok(())
}

/// A note on what the text says, and the reader cannot act on.
fn unheeded(statement: &Statement, cells: &[Cell], Tokens { lexicon, .. }: &Tokens) -> Option<Note> {
    let &Statement::Blank(label) = statement else {
        let text = "the list is read row by row, though the code around it may fill columns";
        return (*statement == Statement::ByColumns).then(|| Note::new(text, &[]));
    };
    let is_place = label == cells.len() || cells.get(label).is_some_and(|&cell| lexicon.is_blank(cell));
    let is_tile = cells.iter().any(|&cell| cell.mark as usize == label && !lexicon.is_blank(cell));
    let (note, blank) = (Note::new(format!("{label} is read as a tile"), &[]), Remedy::Blank(Some(label.to_string())));
    (is_tile && !is_place && lexicon.blank.is_none())
        .then(|| note.advising("if the text means that it is the blank", &[blank]))
}
