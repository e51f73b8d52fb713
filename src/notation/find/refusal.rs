//! What is added to a refusal: its likely cause, and ways on. The reader offers only those that it has seen to work.

use std::ops::Range;

use super::{candidate::Candidate, values};
use crate::notation::{CellView, Fault, Field, Format, Lines, Remedy, Role, Severity, strict};
use crate::puzzle::Shape;

pub(super) fn advise(mut fault: Fault, Candidate { view, rows, .. }: &Candidate, lines: &mut Lines) -> Fault {
    // A question brings its own answers.
    if fault.is_fatal() {
        return fault;
    }
    let (count, width) = (view.cells.len(), lines.row(0).len());
    let has_blank = lines.store.tokens.lexicon.has_blank(&view.cells);
    if fault.severity == Severity::ShortRow && view.slips == 1 && !has_blank {
        fault.cause += ". If the blank was left out, write 0 in its place";
        fault = fault.advising("if it is a symbol", &[Remedy::Blank(None)]);
    } else if width >= 6 && Shape::square(width).is_none() && is_doubled(lines) {
        fault.cause = "boards side by side are not read; put each below the one before".into();
    }
    let (row, store) =
        (if lines.row(rows.start).is_empty() { &view.cells } else { lines.row(rows.start) }, &lines.store);
    let is_found = view.slips == 0 && Shape::square(count).is_some();
    let is_other = |run: &Range<usize>| !is_found && store.tokens.lexicon.has_blank(&row[run.clone()]);
    for run in store.runs(row).into_iter().filter(is_other).take(4) {
        let field = Field::Columns(run);
        fault = fault.advising(&format!("if the board is in columns {field}"), &[Remedy::Field(field)]);
    }
    // Below a count, a board is all the cells, one line, or a square of such lines.
    let below = if lines.has(1) { lines.row(1).len() } else { 0 };
    let shapes = [
        lines.store.options.shape.clone(),
        Shape::square(count),
        Shape::square(below),
        Shape::square(below.saturating_mul(below)),
        Shape::new(&[1, count]).ok(),
    ];
    if lines.comments(usize::MAX).next().is_some() && !has_blank {
        fault = fault.advising("if `#` is the blank", &[Remedy::Blank(Some("#".into()))]);
    }
    fault = fault
        .advising("if `#` is a hole", &[Remedy::Hole("#".into())])
        .advising("if the first number counts the cases", &[Remedy::Format(Format::Commedia)]);
    for shape in shapes.into_iter().flatten() {
        let counted = [Remedy::Format(Format::Counted), Remedy::Shape(Some(shape))];
        fault = fault.advising("if the first number counts the cases", &counted);
    }
    fault
        .advising("if 0 ends the input", &[Remedy::Format(Format::Sized)])
        .advising("if 0 ends the input", &[Remedy::Format(Format::Poj2893)])
}

/// Whether the first three lines have each of their few tiles twice, and the first alone is no board.
fn is_doubled(lines: &mut Lines) -> bool {
    let count = (0..3).take_while(|&index| lines.has(index)).count();
    let mut tiles = Vec::from_iter((0..count).flat_map(|index| lines.tokens(index)).filter_map(|cell| cell.number()));
    let all = tiles.len();
    tiles.sort_unstable();
    tiles.dedup();
    count > 1 && 5 * tiles.len() < 3 * all && !lines.store.is_near(&lines.store.view(lines.row(0)))
}

/// Why the first line, in an input without a board, is none. It blames the value with the most tiles.
pub(super) fn no_board(lines: &Lines) -> Option<Fault> {
    let (options, tokens, mut nearest) =
        (&lines.store.options, &lines.store.tokens, None::<(CellView, String, Option<Role>)>);
    let tiles = |view: &CellView| view.cells.len().saturating_sub(view.slips);
    values::each(lines, 0, &mut |value, view| {
        if nearest.as_ref().is_none_or(|(other, ..)| tiles(other) < tiles(&view)) {
            nearest = Some((view, value.name.clone(), value.role));
        }
        false
    });
    let (CellView { cells, shown, .. }, name, role) = nearest?;
    let (at, flat) = (cells.first()?.at, Shape::new(&[1, cells.len()]).ok()?);
    let mut fault = match (&options.field, shown.and_then(|_| strict::read(&cells, &flat, at, options, tokens))) {
        (Some(field), _) => Fault::new(at, format!("no record has one under `{field}`")),
        (_, Err(fault)) => fault,
        _ if role == Some(Role::Moves) => Fault::new(at, "by its name, this is a list of moves or part of one"),
        _ => Fault::new(at, "these are too few tiles to tell from other numbers"),
    };
    fault.cause.insert_str(0, "the input holds no board: ");
    if let Ok(field) = name.parse() {
        fault = fault.advising(&format!("to read `{name}`"), &[Remedy::Field(field)]);
    }
    Some(fault.fatal())
}
