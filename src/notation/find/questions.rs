//! Sound boards that the text may have meant otherwise. Each is refused with the ways to say which.

use std::ops::Range;

use super::candidate::Candidate;
use crate::notation::{Cell, CellView, Fault, Format, Lexicon, Lines, Remedy, Statement, stem_and_numbers};
use crate::puzzle::{Goal, Shape};

/// Asks about a board of this shape, which `is_open` to doubt unless it was given or stated.
pub(super) fn ask(board: &Candidate, shape: &Shape, is_open: bool, lines: &Lines) -> Result<(), Fault> {
    if is_open {
        refuse_layers(lines, board.rows.len(), shape)?;
        refuse_list_of_one(&board.view, shape)?;
        refuse_hash(lines, shape.cells(), lines.store.tokens.lexicon.has_blank(&board.view.cells))?;
    }
    for statement in &board.stated {
        refuse_other_meaning(statement, &board.view.cells, lines)?;
    }
    board.columns.as_ref().map_or(Ok(()), |columns| refuse_disorder(lines, columns))
}

/// Refuses a board whose text says that it has another order, blank or goal than the usual, until the user says which.
fn refuse_other_meaning(statement: &Statement, cells: &[Cell], lines: &Lines) -> Result<(), Fault> {
    let (options, lexicon) = (&lines.store.options, &lines.store.tokens.lexicon);
    let fault = |cause: &str| Fault::new(cells[0].at, cause).fatal();
    match *statement {
        Statement::ByColumns if options.field.is_none() => Err(fault(
            "the text around this list may make it run down the columns; give the board's rows alone, from the top",
        )),
        Statement::Blank { label, may_be_place } if is_read_as_tile(label, may_be_place, cells, lexicon) => {
            Err(fault(&format!("the text may mean that {label} is the blank, and no tile"))
                .advising("if it does", &[Remedy::Blank(Some(label.to_string()))])
                .advising("if not", &[Remedy::Blank(Some("0".into()))]))
        }
        Statement::Goal(ref goal) if options.assumes_goal && options.format != Format::Pair => {
            Err(fault("the text names another goal than the usual one")
                .advising("to aim for it", &[Remedy::NamedGoal(goal.clone())])
                .advising("to aim for the usual one", &[Remedy::NamedGoal(Goal::Last)]))
        }
        _ => Ok(()),
    }
}

fn is_read_as_tile(label: usize, may_be_place: bool, cells: &[Cell], lexicon: &Lexicon) -> bool {
    let is_place = may_be_place && cells.get(label).is_some_and(|&cell| lexicon.is_blank(cell));
    let is_tile = cells.iter().any(|&cell| cell.mark as usize == label && !lexicon.is_blank(cell));
    // On a board with no other blank, the largest number is taken for it anyway.
    is_tile && label != cells.len() && !is_place && lexicon.blank.is_none()
}

/// For a list whose name says that it gives the cell of each tile.
pub(super) fn positions(board: &Candidate, shown: Option<Shape>) -> Fault {
    let cause = "by its name, this list gives each tile's cell, and not each cell's tile";
    let mut fault = Fault::new(board.view.cells[0].at, cause).fatal();
    // Below a size line, such a list is followed by its goal.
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
    let Some(names) = lines.header(0).and_then(|names| names.get(columns.clone())) else {
        return Ok(());
    };
    // Numbers of one length are in order if their names are.
    let may_be_early = |pair: &[String]| (pair[0].len(), &pair[0]) > (pair[1].len(), &pair[1]);
    if lines.store.options.field.is_some() || !names.windows(2).any(may_be_early) {
        return Ok(());
    }
    let numbered = Vec::from_iter(names.iter().map(|name| stem_and_numbers(name)));
    let is_one_stem = numbered.iter().all(|(stem, _)| *stem == numbered[0].0);
    let Some(early) = numbered.windows(2).position(|pair| is_one_stem && pair[0].1 > pair[1].1) else { return Ok(()) };
    let (one, next) = (&names[early], &names[early + 1]);
    let cause =
        format!("column `{one}` comes before `{next}`, so the tiles may be out of order; sort the columns by row");
    Err(Fault::new(lines.row(0)[columns.start + early].at, cause).fatal())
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
