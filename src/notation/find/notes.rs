//! What a person should hear of a board that has been read.

use super::{candidate::Candidate, grid::row_with_gap};
use crate::notation::{Cell, Layout, Lines, Note, Remedy};
use crate::puzzle::Shape;

/// On a shape that was neither given nor stated. `last` is the shape and the line of the board before.
pub(super) fn on_shape(board: &Candidate, layout: &mut Layout, last: Option<&(Shape, u64)>) {
    let Layout { shape, line, notes, .. } = layout;
    // Boards that show their shapes in one line each may differ in width without any slip.
    let is_shown = board.rows.len() == 1 && matches!(board.view.shown, Ok(Some(_)));
    if let Some((last, above)) = last
        && last != shape
        && (!is_shown || last.columns() == shape.columns())
    {
        let text = format!("line {line} has a board of {}, after one of {}", shape.spelt_out(), last.spelt_out());
        notes.push(Note::new(text, &[*above, *line]));
    }
    // As in `1/2/3/0`.
    if shape.sides() == [shape.cells(), 1]
        && let Some(square) = Shape::square(shape.cells())
    {
        let note = Note::new(format!("line {line} is read as {}", shape.spelt_out()), &[*line]);
        notes.push(note.advising("if it is a flat square", &[Remedy::Shape(Some(square))]));
    }
}

/// On the way in which it is written.
pub(super) fn on_text(board: &Candidate, layout: &mut Layout, is_first: bool, lines: &Lines) {
    let (Layout { line, notes, .. }, cells, tokens) = (layout, &board.view.cells, &lines.store.tokens);
    if is_first && Cell::count_up(cells) && ["0,1,2,", "1,2,3,"].iter().any(|start| lines.text(0).starts_with(start)) {
        notes.push(Note::new(format!("line {line} is read as a board; if it names the columns, remove it"), &[*line]));
    }
    if let Some(row) = row_with_gap(lines, board.rows.clone()) {
        notes.push(Note::new("an empty place is taken as the blank", &[*line, tokens.text.line(row)]));
    }
}
