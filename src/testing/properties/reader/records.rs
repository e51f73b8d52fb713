//! Boards in valid JSON and CSV, among other fields that hold anything.

use arbitrary::{Result, Unstructured};
use serde_json::{Value, json};

use super::{boards, cases};
use crate::{
    notation::ReadOptions,
    puzzle::{Board, Shape},
    testing::arbitrary::board,
};

/// Each of these has meant something to a reader that split records by hand. A tilde separates them.
const PHRASES: &str = "~Nice :)~Hard :(~[draft~04/03/2026~2026-05-06 10:30~https://example.org/a.png?n=3~// note~/* note~# 1\
    ~say \"hi\"~Bob's~one, two; three | four~two\nlines~41 ℃, 9 µm, № 17~3 x 4 is easy~rows: 5~1/2~1230~{\"a\": [1~C:\\new~<tr>~x~-";
const NAMES: [&str; 8] = ["id", "title", "added", "moves", "time (s)", "tags", "n", "note #"];

/// What another field holds. Only beside a board that has a board's name may it be anything, even a board.
fn other(bytes: &mut Unstructured, is_free: bool, depth: usize) -> Result<Value> {
    Ok(match bytes.int_in_range(0..=if depth < 2 { 7 } else { 5 })? {
        // A 2 and an 8 with no names may be the sides of sixteen tiles.
        0 => json!(bytes.int_in_range(3..=60)?),
        1 => json!(f64::from(bytes.arbitrary::<i16>()?) / 8.0),
        2 => bytes
            .choose(&[json!(null), json!(true), json!([]), json!({}), json!([1, 2, 3, 4]), json!(1709251200)])?
            .clone(),
        3 if is_free => json!(bytes.arbitrary::<&str>()?.replace('\0', "")),
        4 if is_free => json!(board(bytes, &Shape::new(&[3, 3]).expect("a shape"))?.tiles()),
        3..=5 => json!(bytes.choose(&Vec::from_iter(PHRASES.split('~')))?),
        6 => json!([other(bytes, is_free, depth + 1)?, other(bytes, is_free, depth + 1)?]),
        _ => json!({ *bytes.choose(&NAMES)?: other(bytes, is_free, depth + 1)? }),
    })
}

fn written(board: &Board, style: usize) -> Value {
    let tiles = || board.tiles().iter().map(|tile| format!("{tile:x}"));
    match style {
        0 => json!(board.tiles()),
        1 => json!(Vec::from_iter(board.tiles().chunks(board.shape().columns()))),
        2 => json!(board.to_string()),
        3 => json!(board.to_string().replace('/', " ")),
        _ => json!(tiles().collect::<String>()),
    }
}

/// As RFC 4180 has it.
fn csv_record(fields: &[Value], delimiter: &str, quotes_all: bool) -> String {
    let field = |value: &Value| match value.as_str().map_or_else(|| value.to_string(), String::from) {
        text if quotes_all || text.contains(['"', '\r', '\n']) || text.contains(delimiter) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        text => text,
    };
    Vec::from_iter(fields.iter().map(field)).join(delimiter) + "\r\n"
}

/// Valid JSON, JSON Lines and CSV give the same boards whatever their other fields hold.
pub fn other_fields_change_nothing(bytes: &mut Unstructured) -> Result<()> {
    let shape = Shape::new(&[bytes.int_in_range(3..=4)?; 2]).expect("a shape");
    let expected = (0..bytes.int_in_range(1..=5)?).map(|_| board(bytes, &shape)).collect::<Result<Vec<_>>>()?;
    let (container, style) = (bytes.int_in_range(0..=6)?, bytes.int_in_range(0..=4)?);
    // Containers 4 to 6 are tables: with a header, with a column for each tile, and with no header.
    let key = *bytes.choose(if container < 5 { &["board", "tiles", "layout"][..] } else { &["layout"] })?;
    let mut names = Vec::from(&NAMES[bytes.choose_index(NAMES.len())?..]);
    let place = bytes.choose_index(names.len() + 1)?;
    let mut records = Vec::new();
    for board in &expected {
        let mut fields = names.iter().map(|_| other(bytes, key != "layout", 0)).collect::<Result<Vec<_>>>()?;
        // A number beside the tiles could be one of them.
        let tiles =
            [json!("from")].into_iter().chain(board.tiles().iter().map(|&tile| json!(tile))).chain([json!("to")]);
        fields.splice(place..place, if container == 5 { tiles.collect() } else { vec![written(board, style)] });
        // With no header, a first field such as `# 1` starts a comment.
        if container == 6 {
            fields.insert(0, json!(records.len() + 1));
        }
        records.push(fields);
    }
    names.splice(place..place, vec![key; if container == 5 { shape.cells() + 2 } else { 1 }]);
    let object =
        |fields: &Vec<Value>| Value::Object(names.iter().map(|&name| name.into()).zip(fields.clone()).collect());
    let objects = Vec::from_iter(records.iter().map(object));
    let text = match container {
        0 => json!(objects).to_string(),
        1 => format!("{:#}", json!({ "title": other(bytes, false, 0)?, "levels": objects })),
        2 => Vec::from_iter(objects.iter().map(Value::to_string)).join("\n"),
        3 => Value::Object((1..).map(|number| format!("level {number}")).zip(objects).collect()).to_string(),
        _ => {
            let (delimiter, quotes_all) = (*bytes.choose(&[",", ";", "\t"])?, bytes.ratio(1, 4)?);
            let header = (container < 6).then(|| Vec::from_iter(names.iter().map(|name| json!(name))));
            header.iter().chain(&records).map(|fields| csv_record(fields, delimiter, quotes_all)).collect()
        }
    };
    assert_eq!(cases(text.as_bytes(), &ReadOptions::default()).map(boards), Ok(expected), "{text:?}");
    Ok(())
}
