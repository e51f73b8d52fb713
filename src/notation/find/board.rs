//! One board that has been found: its shape is settled, it is held against those before it, and it is read.

use std::ops::Range;

use super::{grid::row_with_gap, sides::Shaping};
use crate::notation::{
    Cell, CellView, Fault, Format, Layout, LineKind, Lines, Note, Offset, ReadOptions, Remedy, Role, Statement, Tokens,
    stem_and_numbers, strict,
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
    /// Its record states sides, which are then no other record's.
    pub has_own_sides: bool,
    /// Its lines. A size lies above them unless they start at 0.
    pub rows: Range<usize>,
    /// The part of each that holds its tiles, if they are rows.
    pub columns: Option<Range<usize>>,
}

impl Candidate {
    /// A value in the first line.
    pub fn new(view: CellView, name: String, role: Option<Role>, stated: Vec<Statement>) -> Self {
        Self { view, name, role, stated, has_own_sides: false, rows: 0..1, columns: None }
    }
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
    /// The last shape that the text stated above a board.
    stated: Option<Shape>,
    /// Under a given shape, the shorter side that the text last stated.
    shorter_side: Option<usize>,
    has_written_blank: bool,
}

impl Earlier {
    pub(super) fn read(&mut self, board: &Candidate, lines: &Lines, read: CellReader) -> Result<Layout, Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        (self.count, self.role) = (self.count + 1, board.role);
        let (shape, is_open) = self.shape(board, lines)?;
        let has_blank = tokens.lexicon.has_blank(cells);
        let other = self.last.as_ref().filter(|(last, _)| *last != shape);
        if !has_blank && other.is_some() && self.has_written_blank && board.view.slips == 0 {
            return Err(Fault::new(
                cells[0].at,
                "this board has no blank, and those before it do: is part of it missing?",
            ));
        } else if is_open {
            refuse_layers(lines, board.rows.len(), &shape)?;
            refuse_list_of_one(&board.view, &shape)?;
            refuse_hash(lines, cells.len(), has_blank)?;
        }
        if let Some(columns) = &board.columns {
            refuse_disorder(lines, columns)?;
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
        if is_open
            && shape.sides() == [cells.len(), 1]
            && let Some(square) = Shape::square(cells.len())
        {
            let note = Note::new(format!("line {line} is read as {own}"), &[line]);
            notes.push(note.advising("if it is a flat square", &[Remedy::Shape(Some(square))]));
        }
        let counts_up = cells.windows(2).all(|pair| pair[1].mark == pair[0].mark + 1);
        if self.count == 1 && counts_up && ["0,1,2,", "1,2,3,"].iter().any(|start| lines.text(0).starts_with(start)) {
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

    /// The shape: as given, as stated beside the board, as shown, as stated earlier, or else a square. It is open to
    /// doubt unless it was given or stated.
    fn shape(&mut self, board: &Candidate, lines: &Lines) -> Result<(Shape, bool), Fault> {
        let (options, tokens, cells) = (&lines.store.options, &lines.store.tokens, &board.view.cells[..]);
        let mut shaping = Shaping { cells, shown: board.view.shown.clone()?, tokens };
        if let Some(&word) = cells.iter().find(|cell| cell.is_stranger()) {
            return Err(strict::not_a_tile(word, options, tokens));
        }
        if board.stated.contains(&Statement::Positions) && !options.positions && options.field.is_none() {
            return Err(ask_for_positions(board, shaping.shown));
        }
        // Further down a file, two numbers that have no names and could be sides are a coincidence.
        let has_names = lines.line(0).kind == LineKind::Json || lines.header(lines.row(0).len()).is_some();
        let mut statements = board.stated.clone();
        statements.retain(|statement| self.count == 1 || has_names || !matches!(statement, Statement::Number(_)));
        let by_size_line = shaping.shown.clone().filter(|_| board.rows.start > 0);
        let mut stated = shaping.of_game_id(&board.name)?.or(by_size_line);
        shaping.shown = stated.clone().or(shaping.shown);
        if let Some(given) = options.given_shape() {
            if let Some(side) = shaping.shorter_side(&statements)
                && *self.shorter_side.get_or_insert(side) != side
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
        let shape = match shaping.shown.clone().or(earlier.filter(|_| shaping.shorter_side(&statements).is_none())) {
            Some(shape) => shape,
            None => shaping.as_square(board.rows.len())?,
        };
        let is_open = self.stated.as_ref() != Some(&shape);
        Ok((shape, is_open))
    }
}

fn ask_for_positions(board: &Candidate, shown: Option<Shape>) -> Fault {
    let cause = "by its name, this list gives each tile's cell, and not each cell's tile";
    let mut fault = Fault::new(board.view.cells[0].at, cause).fatal();
    // The files of one course give a size, and then the start and the goal in this way.
    if board.rows.start > 0 {
        fault =
            fault.advising("to read it so", &[Remedy::Positions, Remedy::Format(Format::Pair), Remedy::Shape(shown)]);
    }
    fault = fault.advising("to read it so", &[Remedy::Positions]);
    match board.name.parse() {
        Ok(field) => fault.advising("if it gives each cell's tile", &[Remedy::Field(field)]),
        Err(_) => fault,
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

/// `[[1, 2, 3, 0]]` is a list of one flat square, or a board of one row. The slash of `1 2 3 0/` leaves no doubt.
fn refuse_list_of_one(view: &CellView, shape: &Shape) -> Result<(), Fault> {
    match Shape::square(shape.cells()) {
        Some(square) if view.is_nested && shape.columns() == shape.cells() => {
            Err(Fault::new(view.cells[0].at, "a list of one list may hold a flat board, or be a board of one row")
                .advising("if it is a flat square", &[Remedy::Shape(Some(square))])
                .advising("if it is one row", &[Remedy::Shape(Some(shape.clone()))]))
        }
        _ => Ok(()),
    }
}

/// Refuses numbered columns that a program has sorted as text, as in `t0,t1,t10`, or that run down the board.
fn refuse_disorder(lines: &Lines, columns: &Range<usize>) -> Result<(), Fault> {
    let Some(names) = lines.header(lines.row(0).len()).and_then(|names| names.get(columns.clone())) else {
        return Ok(());
    };
    let numbered = Vec::from_iter(names.iter().map(|name| stem_and_numbers(name)));
    let early = numbered.windows(2).position(|pair| pair[0].1 > pair[1].1);
    match early.filter(|_| numbered.iter().all(|(stem, _)| *stem == numbered[0].0)) {
        Some(early) if lines.store.options.field.is_none() => {
            let cause = format!(
                "column `{}` comes before `{}`, so the columns may not follow the board's rows; put them in order",
                names[early],
                names[early + 1]
            );
            Err(Fault::new(lines.row(0)[columns.start + early].at, cause).fatal())
        }
        _ => Ok(()),
    }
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
