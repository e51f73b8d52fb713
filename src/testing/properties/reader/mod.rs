//! The reader on what people write, and on anything at all.

mod records;
mod writing;

use std::collections::BinaryHeap;

use arbitrary::{Result, Unstructured};
pub use records::other_fields_change_nothing;
use strum::VariantArray;
use writing::{Parts, Writing};

use crate::{
    notation::{Case, Format, Labels, ReadError, ReadOptions, Reader, read, read_goal, read_layouts},
    puzzle::{Board, Shape},
    testing::arbitrary::{board, shape},
};

/// Random bytes seldom get past the first word, so half the time they choose among these.
/// A tilde separates them.
const PIECES: &str = "0~1~2~3~4~5~1 2~3 0~1 2 3~4 5 0~7 8 6~1,2,3,0~12345678x~1230~123~x~a~B~-1~''~9999999999~ ~ ~\n~\n~\n~\r~,~,~;\
    ~\t~|~/~//~[~]~[~]~(~)~{~}~\"~:~#~/*~*/~// a~goal:~cols~rows =~2x2~title~np.int64~---~，~\u{feff}~<tr>~</td>~\\\\";

/// No input causes a panic. What is accepted can be written and read again; what is refused is refused briefly.
pub fn reader_takes_any_bytes(bytes: &mut Unstructured) -> Result<()> {
    let options = ReadOptions {
        format: if bytes.arbitrary()? { Format::Auto } else { *bytes.choose(Format::VARIANTS)? },
        shape: if bytes.ratio(1, 4)? { Some(shape(bytes, 9)?) } else { None },
        blank: bytes.choose(&[None, None, None, Some("3"), Some("#"), Some("[]")])?.map(String::from),
        ..ReadOptions::default()
    };
    let (lenient, from_pieces): (bool, bool) = bytes.arbitrary()?;
    let raw = bytes.bytes(bytes.len())?;
    let text: Vec<u8> = if from_pieces {
        let pieces: Vec<&str> = PIECES.split('~').collect();
        raw.iter().flat_map(|&byte| pieces[usize::from(byte) % pieces.len()].bytes()).collect()
    } else {
        raw.to_vec()
    };
    let cases: Vec<_> = Reader::new(Box::new(&text[..]), &options).take(text.len() + 2).collect();
    assert!(cases.len() <= text.len() + 1, "the reader is not advancing");
    // Whatever is accepted as a goal declares labels for other text.
    let (goal, rest) = text.split_at(text.len() / 2);
    let options = ReadOptions { hole: lenient.then(|| "5".into()), ..options };
    if let Ok(goal) = read_goal(goal, &options) {
        let sorted = |tiles: &[u32]| tiles.iter().copied().collect::<BinaryHeap<_>>().into_sorted_vec();
        for layout in read_layouts(rest, &ReadOptions { goal: Some(goal.clone()), ..options }).flatten() {
            assert_eq!((&layout.shape, sorted(&layout.tiles)), (&goal.shape, sorted(&goal.tiles)));
        }
    }
    for case in cases {
        match case {
            Ok(case) => {
                let board = case.board().expect("a permutation");
                assert_eq!(board.to_string().parse(), Ok(board));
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

fn cases(text: &[u8], options: &ReadOptions) -> Result<Vec<Case>, ReadError> {
    read(text, options).collect()
}

fn boards(cases: Vec<Case>) -> Vec<Board> {
    cases.into_iter().map(|case| case.board).collect()
}

/// Every layout, written with any of its options and read back, gives the same boards.
pub fn layouts_round_trip(bytes: &mut Unstructured) -> Result<()> {
    let writing = Writing::new(bytes)?;
    let text = writing.text();
    let marked = format!("\u{feff}{text}");
    let encoded: Vec<u8> = match bytes.int_in_range(0..=3)? {
        0 => text.bytes().collect(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    };
    let mut options = ReadOptions::default();
    assert_eq!(cases(&encoded, &options).map(boards).as_ref(), Ok(&writing.boards), "{text:?}");
    options.shape = Some(writing.boards[0].shape().clone());
    assert_eq!(cases(&encoded, &options).map(boards), Ok(writing.boards), "with its shape: {text:?}");

    // Our own forms and nested lists hold any number of axes.
    let shape = shape(bytes, 64)?;
    let written = [board(bytes, &shape)?, board(bytes, &shape)?];
    let nest = |items: Vec<String>, &side| items.chunks(side).map(|list| format!("[{}]", list.join(","))).collect();
    let tiles = written[0].tiles().iter().map(u32::to_string).collect();
    let nested = shape.sides().iter().rev().fold(tiles, nest).concat();
    // A list of one list may hold a flat square.
    let is_asked = shape.columns() == shape.cells() && Shape::square(shape.cells()).is_some();
    assert_eq!(nested.parse().ok().as_ref(), Some(&written[0]).filter(|_| !is_asked), "{nested}");
    for &format in Format::VARIANTS.iter().filter(|format| format.admits(&shape).is_ok()) {
        let mut text = Vec::new();
        format.write(&mut text, written.iter().zip(&written)).expect("memory takes any write");
        let options =
            ReadOptions { format, shape: (format != Format::Auto).then(|| shape.clone()), ..Default::default() };
        assert_eq!(cases(&text, &options).map(boards), Ok(written.to_vec()), "{format}: {:?}", str::from_utf8(&text));
    }
    Ok(())
}

/// A file that is damaged in one place gives the same boards, an error, or a new note on a line of a board that is
/// damaged or lost.
pub fn damage_is_never_silent(bytes: &mut Unstructured) -> Result<()> {
    let mut writing = Writing::new(bytes)?;
    let notes = |cases: &[Case]| Vec::from_iter(cases.iter().flat_map(|case| case.notes.clone()));
    // Where the largest number is the blank, every board has a note that says so.
    let mut whole = cases(writing.text().as_bytes(), &ReadOptions::default()).unwrap_or_default();
    whole.retain(|case| case.labels.are_numbers() && case.labels != Labels::default());
    let usual = notes(&whole);
    let states_sides = writing.states_sides();
    let damaged = bytes.choose_index(writing.boards.len())?;
    let Parts { sides, rows } = &mut writing.parts[damaged];
    let (row, column) = (bytes.choose_index(sides[0])?, bytes.choose_index(sides[1])?);
    let (own, other) = (rows[row][column].clone(), bytes.choose(&rows.concat())?.clone());
    match bytes.int_in_range(0..=7)? {
        0 => rows[row][column] = other,
        1 => rows[row][column] = bytes.choose(&["99", "o", "S", "six", "?", "2.5", "-3"])?.to_string(),
        2 => rows[row][column] = own + *bytes.choose(&["o", "1", "%"])?,
        3 => drop(rows[row].remove(column)),
        4 => rows[row].insert(column, other),
        5 => sides[row % 2] = bytes.int_in_range(0..=9)?,
        6 => rows.insert(row, rows[row].clone()),
        _ => {
            // Without its largest tiles a board may be a sound smaller one, and nothing can tell. Nor can it where
            // the size line holds the lost tiles.
            let lost: Vec<usize> = rows.remove(row).iter().filter_map(|label| label.parse().ok()).collect();
            let tiles = writing.boards.iter().flat_map(|board| board.tiles().chunks(sides[1]).nth(row));
            let is_smaller_board = |lost: &[u32]| lost.iter().all(|&tile| tile as usize >= rows.concat().len());
            let is_made_good = states_sides && sides.iter().all(|side| lost.contains(side)) && sides[1] == 2;
            if is_made_good || !states_sides && tiles.into_iter().any(is_smaller_board) {
                return Ok(());
            }
        }
    }
    let text = writing.text();
    let Ok(cases) = cases(text.as_bytes(), &ReadOptions::default()) else { return Ok(()) };
    let noted = Vec::from_iter(notes(&cases).into_iter().filter(|note| !usual.contains(note)).flat_map(|it| it.lines));
    let boards = boards(cases);
    // Where no line parts the boards, a lost row shifts the others, and the one left over belongs to a neighbour.
    let mut harmed = (0..writing.boards.len()).filter(|&at| at == damaged || !boards.contains(&writing.boards[at]));
    if !harmed.any(|at| noted.iter().any(|line| writing.lines_of(at).contains(line))) {
        assert_eq!(boards, writing.boards, "{text:?}");
    }
    Ok(())
}
