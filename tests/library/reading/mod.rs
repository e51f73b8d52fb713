//! The reader, through its public functions.

mod forms;
mod notes;
mod records;
mod refusals;
mod streams;

use slidecheck::notation::{Format, ReadOptions, read};
use strum::VariantArray;

/// Each board in its one-line form, then any error, joined by ` & `.
fn reading(text: &str, flags: &str) -> String {
    let mut options = ReadOptions::default();
    for (flag, value) in flags.split_whitespace().filter_map(|flag| flag.split_once('=')) {
        match flag {
            "shape" => options.shape = Some(value.parse().unwrap()),
            "blank" => options.blank = Some(value.into()),
            "field" => options.field = Some(value.parse().unwrap()),
            "positions" => options.positions = true,
            _ => options.format = *Format::VARIANTS.iter().find(|format| format.name() == value).unwrap(),
        }
    }
    let shown = read(text.as_bytes(), &options).map(|case| match case {
        Ok(case) => case.goal.map_or(case.board.to_string(), |goal| format!("{} to {goal}", case.board)),
        Err(error) => error.to_string(),
    });
    shown.collect::<Vec<_>>().join(" & ")
}

/// Reports every row that fails, not just the first.
fn assert_readings<'a>(rows: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>, matches: fn(&str, &str) -> bool) {
    let results = rows.into_iter().map(|(text, flags, expected)| (text, flags, expected, reading(text, flags)));
    let failures: Vec<_> =
        results.filter(|(_, _, expected, found)| !matches(found, expected)).map(|row| format!("{row:?}")).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
