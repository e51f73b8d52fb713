//! The reader's advice, in the flags of the command line.

use slidecheck::notation::{Advice, Format, Note, Remedy};

pub fn note(note: &Note) -> String {
    note.advice.as_ref().map_or(note.text.clone(), |advice| format!("{note}; {}", worded(advice)))
}

/// As in "if 999 is the blank, pass --blank 999".
pub fn worded(Advice { when, remedies, .. }: &Advice) -> String {
    let quoted = |value: &str| shlex::try_quote(value).unwrap_or_default().into_owned();
    let is_pair = remedies.contains(&Remedy::Format(Format::Pair));
    let flag = |remedy: &Remedy| match remedy {
        // A pair is 3x3 unless told otherwise.
        Remedy::Shape(Some(shape)) if is_pair && shape.sides() == [3, 3] => None,
        Remedy::Shape(Some(shape)) => Some(format!("--shape {shape}")),
        Remedy::Shape(None) => Some("--shape with the rows and columns".into()),
        Remedy::Blank(Some(name)) => Some(format!("--blank {}", quoted(name))),
        Remedy::Blank(None) => Some("--blank with the blank's name".into()),
        Remedy::Blanks(count) => Some(format!("--blanks {count}")),
        Remedy::Hole(name) => Some(format!("--hole {}", quoted(name))),
        Remedy::Goal => Some("the solved board as --goal".into()),
        Remedy::NamedGoal(goal) => goal.name().map(|name| format!("--goal {name}")),
        Remedy::Field(field) => Some(format!("--field {}", quoted(&field.to_string()))),
        Remedy::Positions => Some("--positions".into()),
        Remedy::Format(format) => Some(format!("--format {format}")),
    };
    format!("{when}, pass {}", remedies.iter().filter_map(flag).collect::<Vec<_>>().join(" "))
}
