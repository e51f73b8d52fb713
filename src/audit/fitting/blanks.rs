//! What may stand for the blank.

use serde_json::Value;

use crate::{notation::ReadOptions, puzzle::Goal};

const TEXTS: [&str; 14] = ["0", "", " ", "_", "x", "X", "b", "B", "*", "-", "#", "e", "empty", "blank"];

#[derive(Clone, PartialEq, Eq)]
pub enum Blank {
    Value(Value),
    /// The number of cells, as 16 on 4x4.
    Cells,
    /// The last of tiles that count from 0, as 15 on 4x4.
    LastFromZero,
}

impl Blank {
    pub fn on(&self, cells: usize) -> Value {
        match self {
            Self::Value(value) => value.clone(),
            Self::Cells => cells.into(),
            Self::LastFromZero => cells.saturating_sub(1).into(),
        }
    }

    /// A list from 0 up is the usual goal, if its last number is the blank.
    pub fn goal_meant_by(&self, goal: &Goal) -> Goal {
        if (self, goal) == (&Self::LastFromZero, &Goal::First) { Goal::Last } else { goal.clone() }
    }

    /// How deals with this blank are read. The usual blanks need no option.
    pub fn options(&self, cells: usize, are_positions: bool) -> ReadOptions {
        let value = Some(self.on(cells)).filter(|value| *value != 0);
        let blank = value.map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
        ReadOptions { blank, positions: are_positions, ..ReadOptions::default() }
    }
}

/// The usual blanks, and the others that this source has a use for; and then the rest.
///
/// JavaScript finds no number greater than `"x"`, so a check that wrongly counts its blank passes with that one. Only
/// a source that compares with such a text, or lists it, is therefore taken to mean it.
pub fn blanks(source: &str, is_typed: bool) -> (Vec<Blank>, Vec<Blank>) {
    let source =
        source.replace('\'', "\"").replace("\" \"", "\"\0\"").replace(' ', "").replace('\0', " ").to_lowercase();
    let is_meant = |blank: &Value| {
        let blank = blank.to_string().to_lowercase();
        let before = [
            "==", "!=", "index(", "indexof(", "find(", "push(", "append(", "blank=", "empty=", "tile=", "space=",
            "char=",
        ];
        before.iter().any(|it| source.contains(&format!("{it}{blank}"))) || source.contains(&format!("{blank}]"))
    };
    let others = [Value::from(-1)].into_iter().chain(TEXTS.map(Value::from));
    let (meant, rest): (Vec<Value>, _) = others.filter(|blank| blank.is_number() || !is_typed).partition(is_meant);
    let mut likely = vec![Blank::Value(0.into()), Blank::Cells, Blank::LastFromZero];
    if !is_typed {
        likely.insert(1, Blank::Value(Value::Null));
    }
    likely.extend(meant.into_iter().map(Blank::Value));
    (likely, rest.into_iter().map(Blank::Value).collect())
}
