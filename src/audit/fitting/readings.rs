//! The parts of a result that could be the answer: a field of an object, or one field of each of its tiles.

use serde_json::Value;

use crate::audit::languages::{CallSyntax, is_name, split};

const DEEPEST: usize = 4;
const MOST_READINGS: usize = 400;
/// A list no longer than this may be several results in one.
const LONGEST_TUPLE: usize = 8;

#[derive(Clone, PartialEq, Eq)]
enum Step {
    Field(String),
    /// Of a dictionary.
    Key(String),
    Index(usize),
    /// The steps that follow apply to each item. A null stays as it is.
    Each,
    /// The list holds the tiles alone, and the blank follows them.
    AddBlank,
}

/// No steps at all take the result as it is.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Reading(Vec<Step>);

/// The plainest come first.
pub fn readings(result: &Value, syntax: CallSyntax) -> Vec<Reading> {
    let mut found = vec![(Vec::new(), result)];
    let mut next = 0;
    while let Some((steps, value)) = found.get(next).filter(|_| found.len() < MOST_READINGS).cloned() {
        let mut add = |step, value| found.push(([&steps[..], &[step]].concat(), value));
        match value {
            _ if steps.len() == DEEPEST => {}
            Value::Object(fields) => {
                let has_fields = fields.contains_key("__class__") || !syntax.has_dictionaries;
                for (name, field) in fields.iter().filter(|(name, _)| *name != "__class__") {
                    add(
                        if has_fields && is_name(name) { Step::Field(name.clone()) } else { Step::Key(name.clone()) },
                        field,
                    );
                }
            }
            Value::Array(items) if syntax.untyped.is_some() || syntax.field_of_each.is_some() => {
                if let Some(item) = items.iter().find(|item| item.is_array() || item.is_object()) {
                    add(Step::Each, item);
                }
                if items.len() <= LONGEST_TUPLE && syntax.untyped.is_some() {
                    items.iter().enumerate().for_each(|(index, item)| add(Step::Index(index), item));
                }
            }
            _ => {}
        }
        next += 1;
    }
    let mut readings: Vec<Reading> = found.into_iter().map(|(steps, _)| Reading(steps)).collect();
    readings.retain(|reading| reading.0.last() != Some(&Step::Each));
    readings.retain(|reading| {
        syntax.untyped.is_some()
            || reading.0.iter().rev().skip(1).skip_while(|it| **it == Step::Each).all(|it| *it != Step::Each)
    });
    let lacks_a_cell = |reading: &&Reading| {
        let list = reading
            .of(result)
            .and_then(|value| value.as_array().filter(|it| it.iter().all(Value::is_number)).map(Vec::len));
        syntax.untyped.is_some() && list.is_some_and(|tiles| tiles >= 8 && (tiles + 1).isqrt().pow(2) == tiles + 1)
    };
    let completed = readings.iter().filter(lacks_a_cell).map(|it| Reading([&[Step::AddBlank], &it.0[..]].concat()));
    readings.extend(completed.collect::<Vec<_>>());
    readings
}

impl Reading {
    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    /// Objects that leave out the blank most likely keep their cells in other fields, so their order proves nothing.
    pub fn adds_a_blank_to_objects(&self) -> bool {
        self.adds_a_blank() && self.0.contains(&Step::Each)
    }

    pub fn adds_a_blank(&self) -> bool {
        self.0.contains(&Step::AddBlank)
    }

    pub fn of(&self, result: &Value) -> Option<Value> {
        take(&self.0, result)
    }

    /// The call that gives the same part of this call's result. `sample` is one such result.
    pub fn spelt_out(&self, call: &str, sample: &Value, syntax: CallSyntax) -> String {
        let (statements, value) = split(call);
        let is_simple = !value.split('(').next().unwrap_or_default().trim_start_matches("new ").contains(' ');
        let value = if is_simple { value.into() } else { format!("({value})") };
        let has_nulls = self.of(sample).is_some_and(|part| part.to_string().contains("null"));
        format!("{statements} {}", spell(&self.0, value, has_nulls, syntax)).trim_start().into()
    }
}

fn take(steps: &[Step], value: &Value) -> Option<Value> {
    let Some((step, rest)) = steps.split_first().filter(|_| !value.is_null()) else { return Some(value.clone()) };
    match step {
        Step::Field(name) | Step::Key(name) => take(rest, value.get(name)?),
        Step::Index(index) => take(rest, value.get(index)?),
        Step::Each => value.as_array()?.iter().map(|item| take(rest, item)).collect(),
        Step::AddBlank => Some(take(rest, value)?.as_array()?.iter().cloned().chain([0.into()]).collect()),
    }
}

fn spell(steps: &[Step], value: String, has_nulls: bool, syntax: CallSyntax) -> String {
    let Some((step, rest)) = steps.split_first() else { return value };
    let then = |value| spell(rest, value, has_nulls, syntax);
    match (step, syntax.untyped) {
        (Step::Field(name), _) => then(format!("{value}.{name}")),
        (Step::Key(name), _) => then(format!("{value}[{}]", Value::from(&**name))),
        (Step::Index(index), _) => then(format!("{value}[{index}]")),
        (Step::Each, Some(untyped)) if rest.contains(&Step::Each) => (untyped.each)(&value, "row", &then("row".into())),
        (Step::Each, Some(untyped)) => {
            let guard = if has_nulls { format!("tile {} ", untyped.and) } else { String::new() };
            (untyped.each)(&value, "tile", &(guard + &then("tile".into())))
        }
        (Step::AddBlank, Some(untyped)) => format!("[{}{}, 0]", untyped.spread, then(value)),
        (Step::Each | Step::AddBlank, None) => match (syntax.field_of_each, rest.last()) {
            (Some(field_of_each), Some(Step::Field(name))) => field_of_each(&value, name),
            _ => value,
        },
    }
}
