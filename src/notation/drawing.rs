//! Boards drawn for people.

use std::fmt;

use textwrap::core::display_width;

use super::Labels;
use crate::puzzle::{Board, HOLE, Shape};

/// Boards side by side under their captions, with `_` for a blank, `#` for a hole, and an empty line between layers.
/// It draws nothing if any board is too large to take in.
#[derive(Clone, Debug)]
pub(crate) struct Drawing<'a> {
    boards: Vec<(&'a str, &'a Shape, &'a [u32])>,
    labels: &'a Labels,
}

impl<'a> Drawing<'a> {
    /// Draws each board under its caption, naming the tiles by `labels`.
    pub fn new(boards: &[(&'a str, &'a Board)], labels: &'a Labels) -> Self {
        Self {
            boards: boards.iter().map(|&(caption, board)| (caption, board.shape(), board.tiles())).collect(),
            labels,
        }
    }

    /// The same for what lies on each place of any grid.
    pub fn of_layouts(shape: &'a Shape, layouts: &[(&'a str, &'a [u32])], labels: &'a Labels) -> Self {
        Self { boards: layouts.iter().map(|&(caption, layout)| (caption, shape, layout)).collect(), labels }
    }

    fn lines(&self, caption: &str, shape: &Shape, layout: &[u32]) -> Vec<String> {
        let name = |&tile: &u32| if tile == HOLE { "#".into() } else { self.labels.name(tile) };
        let names: Vec<String> = layout.iter().map(name).collect();
        let width = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
        let mut lines = if caption.is_empty() { Vec::new() } else { vec![caption.to_owned()] };
        for (index, row) in names.chunks(shape.columns()).enumerate() {
            if index > 0 && index % shape.rows() == 0 {
                lines.push(String::new());
            }
            lines.push(row.iter().map(|name| format!("{name:>width$}")).collect::<Vec<_>>().join(" "));
        }
        lines
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.boards.iter().any(|(_, shape, _)| shape.columns() > 12 || shape.cells() / shape.columns() > 25) {
            return Ok(());
        }
        let panels: Vec<Vec<String>> =
            self.boards.iter().map(|(caption, shape, layout)| self.lines(caption, shape, layout)).collect();
        for row in 0..panels.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for panel in &panels {
                let width = panel.iter().map(|line| display_width(line)).max().unwrap_or(0) + 2;
                line += &format!("    {:width$}", panel.get(row).map_or("", String::as_str));
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
