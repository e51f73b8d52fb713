//! The reader on what people write, and on anything at all.

use arbitrary::{Result, Unstructured};

use crate::{
    notation::{Format, ReadOptions, read, read_leniently},
    puzzle::{BLANK, Board, Shape},
    testing::arbitrary::{board, shape},
};

/// Random bytes seldom get past the first word, so half the time they choose among these.
const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "1 2",
    "3 0",
    "1 2 3",
    "4 5 0",
    "7 8 6",
    "1,2,3,0",
    "12345678x",
    "1230",
    "x",
    "-1",
    "''",
    "9999999999",
    " ",
    " ",
    "\n",
    "\n",
    "\n",
    "\r",
    ",",
    ",",
    ";",
    "\t",
    "|",
    "/",
    "//",
    "[",
    "]",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    ":",
    "#",
    "/*",
    "*/",
    "// a",
    "goal:",
    "cols",
    "2x2",
    "title",
    "np.int64",
    "---",
    "，",
    "\u{feff}",
];

/// No input causes a panic. What is accepted can be written and read again; what is refused is refused briefly.
pub fn reader_takes_any_bytes(bytes: &mut Unstructured) -> Result<()> {
    let options = ReadOptions {
        format: *bytes.choose(&[
            Format::Auto,
            Format::Auto,
            Format::Auto,
            Format::Pair,
            Format::Commedia,
            Format::Poj2893,
        ])?,
        shape: if bytes.ratio(1, 4)? { Some(shape(bytes, 9)?) } else { None },
        blank: bytes.choose(&[None, None, None, Some("3"), Some("#"), Some("[]")])?.map(String::from),
    };
    let (lenient, from_pieces): (bool, bool) = bytes.arbitrary()?;
    let raw = bytes.bytes(bytes.len())?;
    let text: Vec<u8> = if from_pieces {
        raw.iter().flat_map(|&byte| PIECES[usize::from(byte) % PIECES.len()].bytes()).collect()
    } else {
        raw.to_vec()
    };
    let cases: Vec<_> = if lenient {
        read_leniently(&text[..], &options).take(text.len() + 2).collect()
    } else {
        read(&text[..], &options).collect()
    };
    assert!(cases.len() <= text.len() + 1, "the reader is not advancing");
    for case in cases {
        match case {
            Ok(case) => {
                assert_eq!(
                    Board::new(case.board.shape().clone(), case.board.tiles().to_vec()).as_ref(),
                    Ok(&case.board)
                );
                assert_eq!(case.board.to_string().parse().as_ref(), Ok(&case.board));
            }
            Err(error) => {
                assert!((1..1_000).contains(&error.cause.len()), "{error}");
                if let Some(place) = error.place {
                    assert!(place.excerpt.len() < 500 && place.excerpt.get(place.span.clone()).is_some(), "{place:?}");
                    assert!(!place.excerpt.contains(char::is_control), "{place:?}");
                }
            }
        }
    }
    Ok(())
}

/// Every layout, written with any of its options and read back, gives the same boards.
pub fn layouts_round_trip(bytes: &mut Unstructured) -> Result<()> {
    let layout = bytes.int_in_range(0..=8)?;
    let (rows, columns) = (bytes.int_in_range(2..=6)?, bytes.int_in_range(2..=6)?);
    let shape = match layout {
        0 | 1 => shape(bytes, 64)?,
        2 | 3 => Shape::new(&[rows, rows]).expect("a small square"),
        _ => Shape::new(&[rows, columns]).expect("a small rectangle"),
    };
    // Under four cells, nested lists of boards would be a board themselves.
    let count = if shape.cells() < 4 { 1 } else { bytes.int_in_range(1..=3)? };
    let boards = (0..count).map(|_| board(bytes, &shape)).collect::<Result<Vec<_>>>()?;
    let largest = shape.cells().to_string();
    let blank = *bytes.choose(&["0", "00", "x", "X", "_", ".", "-1", "null", "None", "''", &largest])?;
    let (digits, separator) =
        (bytes.int_in_range(1..=3)?, *bytes.choose(&[" ", "  ", "\t", ",", ", ", ";", " | ", "\u{3000}", "，"])?);
    let names = |tiles: &[u32]| -> Vec<String> {
        tiles.iter().map(|&tile| if tile == BLANK { blank.into() } else { format!("{tile:0digits$}") }).collect()
    };
    let grid = |board: &Board, between: &str, end: &str| {
        board.tiles().chunks(shape.columns()).map(|row| names(row).join(between)).collect::<Vec<_>>().join(end)
    };
    let (open, close) = *bytes.choose(&[("[", "]"), ("(", ")"), ("{", "}"), ("[\n ", "\n]"), ("[", ",]")])?;
    let (is_numbered, size_line) = (count > 1 && bytes.arbitrary()?, bytes.int_in_range(0..=2)?);

    let write = |(number, board): (usize, &Board)| match layout {
        0 => board.to_string(),
        1 => shape
            .sides()
            .iter()
            .rev()
            .fold(names(board.tiles()), |items, &side| {
                items.chunks(side).map(|list| format!("{open}{}{close}", list.join(", "))).collect()
            })
            .concat(),
        2 if is_numbered => format!("{number}{separator}{}", names(board.tiles()).join(separator)),
        2 => names(board.tiles()).join(separator),
        3 => format!("case {number},\"[{}]\",57", names(board.tiles()).join(", ")),
        4 => format!("{columns}x{rows}:{}", names(board.tiles()).join(",")),
        5 => grid(board, ",", ";"),
        6 => board
            .tiles()
            .chunks(columns)
            .map(|row| {
                row.iter()
                    .map(|&tile| if tile == BLANK { String::new() } else { tile.to_string() })
                    .collect::<Vec<_>>()
                    .join(",")
            })
            .collect::<Vec<_>>()
            .join("\n"),
        7 => format!("| {} |", grid(board, " | ", " |\n| ")),
        _ => {
            let size = [
                String::new(),
                format!("{rows} {columns}\n"),
                if rows == columns { format!("{rows}\n") } else { format!("{shape}\n") },
            ];
            size[size_line].clone() + &grid(board, separator, "\n")
        }
    };
    let body =
        (7..).zip(&boards).map(write).collect::<Vec<_>>().join(bytes.choose(&["\n", "\n\n", " # a comment\n"])?);
    let text = format!(
        "{}{body}{}",
        bytes.choose(&["", "\n", "My puzzles\n", "# 1 2 3\n"])?,
        bytes.choose(&["", "\n", "\n\n"])?
    );
    let text = text.replace('\n', bytes.choose(&["\n", "\r\n", "\r"])?);
    let marked = format!("\u{feff}{text}");
    let encoded: Vec<u8> = match bytes.int_in_range(0..=3)? {
        0 => text.bytes().collect(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    };
    let read_back = |bytes: &[u8], options| {
        read(bytes, &options).map(|case| case.map(|case| case.board)).collect::<Result<Vec<_>, _>>()
    };
    assert_eq!(read_back(&encoded, ReadOptions::default()).as_ref(), Ok(&boards), "{text:?}");

    for &format in Format::ALL.iter().filter(|format| format.admits(&shape).is_ok()) {
        let mut written = Vec::new();
        format.write(&mut written, boards.iter().zip(&boards)).expect("memory takes any write");
        let options = ReadOptions { format, shape: Some(shape.clone()), blank: None };
        assert_eq!(
            read_back(&written, options).as_ref(),
            Ok(&boards),
            "{format}: {:?}",
            String::from_utf8_lossy(&written)
        );
    }
    Ok(())
}
