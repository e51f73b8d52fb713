//! Boards written in the ways that people write them, from parts that a property can damage.

use std::ops::RangeInclusive;

use arbitrary::{Result, Unstructured};
use strum::VariantArray;

use crate::{
    puzzle::{BLANK, Board, Shape},
    testing::arbitrary::board,
};

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Style {
    Grid,
    SizedGrid,
    TitledGrid,
    Aligned,
    Spreadsheet,
    Boxed,
    Bracketed,
    Html,
    Latex,
    Slashes,
    Semicolons,
    Labelled,
    Nested,
    Declared,
    Record,
    GameId,
    Flat,
    Numbered,
    Column,
    BareColumn,
    Packed,
    PackedRows,
    PackedLines,
}

/// One board, as the texts of its sides and its tiles.
#[derive(Clone)]
pub(super) struct Parts {
    pub sides: [usize; 2],
    pub rows: Vec<Vec<String>>,
}

pub(super) struct Writing {
    pub boards: Vec<Board>,
    pub parts: Vec<Parts>,
    style: Style,
    separator: &'static str,
    brackets: [&'static str; 2],
    /// What stands before, between and after the boards.
    around: [&'static str; 3],
    line_end: &'static str,
}

impl Writing {
    pub fn new(bytes: &mut Unstructured) -> Result<Self> {
        use Style::*;
        let style = *bytes.choose(Style::VARIANTS)?;
        let is_packed = matches!(style, Packed | PackedRows | PackedLines);
        let rows =
            if is_packed || style == BareColumn { bytes.int_in_range(3..=4)? } else { bytes.int_in_range(2..=6)? };
        let is_square = is_packed || matches!(style, Flat | Numbered | Column | BareColumn);
        let shape = Shape::new(&[rows, if is_square { rows } else { bytes.int_in_range(2..=6)? }]).expect("small");
        let count = bytes.int_in_range(if style == Numbered { 2 } else { 1 }..=3)?;
        let boards = (0..count).map(|_| board(bytes, &shape)).collect::<Result<Vec<_>>>()?;

        let largest = shape.cells().to_string();
        let blank = match style {
            Aligned | Spreadsheet | Boxed | Bracketed | Html => *bytes.choose(&["", "", "0", "_"])?,
            GameId => *bytes.choose(&["0", "00", "x", "_", "-1", "None"])?,
            _ if is_packed => *bytes.choose(&["0", "x", "_"])?,
            _ => *bytes.choose(&["0", "00", "x", "X", "_", ".", "-1", "null", "None", "''", &largest])?,
        };
        let is_hexadecimal = shape.cells() <= 16 && (is_packed || blank != largest && bytes.ratio(1, 8)?);
        let is_lettered = (9..=24).contains(&shape.cells()) && blank == "_" && bytes.ratio(1, 4)?;
        let digits = if is_packed { 1 } else { bytes.int_in_range(1..=2)? };
        let name = |&tile: &u32| match tile {
            BLANK => blank.into(),
            _ if is_lettered => char::from(b'@' + tile as u8).into(),
            _ if is_hexadecimal => format!("{tile:X}"),
            _ => format!("{tile:0digits$}"),
        };
        let parts = |board: &Board| Parts {
            sides: [shape.rows(), shape.columns()],
            rows: board.tiles().chunks(shape.columns()).map(|row| row.iter().map(name).collect()).collect(),
        };
        Ok(Self {
            parts: boards.iter().map(parts).collect(),
            boards,
            style,
            separator: bytes.choose(&[" ", "  ", "\t", ",", ", ", ";", " | ", "\u{3000}", "，"])?,
            brackets: *bytes.choose(&[["[", "]"], ["(", ")"], ["{", "}"], ["[\n ", "\n]"], ["[", ",]"]])?,
            around: [
                bytes.choose(&["", "", "\n", "My puzzles\n", "# seed 7\n"])?,
                bytes.choose(&["\n", "\n\n", "\n# a comment\n"])?,
                bytes.choose(&["", "\n", "\n\n"])?,
            ],
            line_end: bytes.choose(&["\n", "\r\n", "\r"])?,
        })
    }

    pub fn states_sides(&self) -> bool {
        matches!(self.style, Style::SizedGrid | Style::Declared | Style::Record | Style::GameId)
    }

    pub fn text(&self) -> String {
        let [before, between, after] = self.around;
        format!("{before}{}{after}", self.texts().join(between)).replace('\n', self.line_end)
    }

    /// The lines of the text that a board lies on, from 1.
    pub fn lines_of(&self, board: usize) -> RangeInclusive<u64> {
        let ([before, between, _], texts) = (self.around, self.texts());
        let line_ends = |text: &str| text.matches('\n').count() as u64;
        let first =
            1 + line_ends(before) + texts[..board].iter().map(|text| line_ends(text) + line_ends(between)).sum::<u64>();
        first..=first + line_ends(&texts[board])
    }

    fn texts(&self) -> Vec<String> {
        (7..).zip(&self.parts).map(|(number, parts)| self.board(number, parts)).collect()
    }

    fn board(&self, number: usize, Parts { sides: [height, width], rows }: &Parts) -> String {
        let (separator, [open, close]) = (self.separator, self.brackets);
        let grid = |between: &str, end: &str| Vec::from_iter(rows.iter().map(|row| row.join(between))).join(end);
        let nested = || format!("{open}{open}{}{close}{close}", grid(", ", &format!("{close}, {open}")));
        match self.style {
            Style::Grid => grid(separator, "\n"),
            Style::SizedGrid if height == width => format!("{height}\n{}", grid(separator, "\n")),
            Style::SizedGrid => format!("{height} {width}\n{}", grid(separator, "\n")),
            Style::TitledGrid => format!("Puzzle {}:\n{}", number - 6, grid(separator, "\n")),
            Style::Aligned => {
                let line = |row: &Vec<String>| row.iter().map(|name| format!("{name:>4}")).collect::<String>();
                Vec::from_iter(rows.iter().map(line)).join("\n")
            }
            Style::Spreadsheet => grid(if matches!(separator, "\t" | ";") { separator } else { "," }, "\n"),
            Style::Boxed => format!("+---+\n| {} |\n+---+", grid(" | ", " |\n+---+\n| ")),
            Style::Bracketed => format!("[{}]", grid("][", "]\n[")),
            Style::Html => format!("<tr><td>{}</td></tr>", grid("</td><td>", "</td></tr>\n<tr><td>")),
            Style::Latex => format!("\\begin{{matrix}}\n{}\n\\end{{matrix}}", grid(" & ", " \\\\\n")),
            Style::Slashes => grid(" ", "/"),
            Style::Semicolons => grid(",", ";"),
            Style::Labelled => format!("start: {}", grid(" ", " / ")),
            Style::Nested => nested(),
            Style::Declared => format!("int board[{height}][{width}] = {};", nested()),
            Style::Record => format!(r#"{{"rows": {height}, "cols": {width}, "tiles": [{}]}}"#, grid(", ", ", ")),
            Style::GameId => format!("{width}x{height}:{}", grid(",", ",")),
            Style::Flat => grid(separator, separator),
            Style::Numbered => format!("{number}{separator}{}", grid(separator, separator)),
            Style::Column => format!("case {number},\"[{}]\",57", grid(", ", ", ")),
            Style::BareColumn => format!("{},{},57", number + 90, grid(" ", " ")),
            Style::Packed => grid("", ""),
            Style::PackedRows => grid("", if separator == " " { " " } else { "/" }),
            Style::PackedLines => grid("", "\n"),
        }
    }
}
