//! What a file offers to be called.

use serde::Deserialize;

use crate::wording::listed;

/// A function, a method, or a constructor, which bears its owner's name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Signature {
    pub owner: Option<String>,
    pub name: String,
    pub is_static: bool,
    pub parameters: Vec<Parameter>,
    /// It is known to give no value.
    pub is_void: bool,
    /// Where it is defined, unless that is in another file.
    pub line: Option<usize>,
    /// Its body, without comments.
    pub code: String,
    /// The fields and the outer variables that its body names.
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Parameter {
    pub name: String,
    /// Its type as written, or nothing.
    pub kind: String,
    pub is_optional: bool,
    /// The fields that it is taken apart into, as in `({ rows, cols })`.
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Variable {
    pub name: String,
    pub kind: String,
    /// It belongs to the function's object.
    pub is_field: bool,
    /// It is the function's own, or what a setter was given. So it can be read after a call, and never set before one.
    pub is_local: bool,
}

impl Signature {
    pub fn is_constructor(&self) -> bool {
        self.owner.as_ref() == Some(&self.name)
    }

    pub fn full_name(&self) -> String {
        self.owner.iter().chain([&self.name]).map(String::as_str).collect::<Vec<_>>().join(".")
    }
}

/// How a language writes the parts of a call.
#[derive(Clone, Copy, Debug)]
pub struct CallSyntax {
    /// Builds an object of a class from a list of arguments.
    pub object: fn(&str, &str) -> String,
    /// What stands between a class and its static method.
    pub scope: &'static str,
    /// Turns a board into a declared type, where it is not one already.
    pub convert: fn(board: &str, kind: &str) -> Option<String>,
    pub declare: fn(name: &str, value: &str) -> String,
    /// What to pass for an object that is not needed.
    pub null: &'static str,
    /// A key is not reached as a field is.
    pub has_dictionaries: bool,
    /// In a typed language, the same field of each tile in a list or in its rows.
    pub field_of_each: Option<fn(list: &str, field: &str) -> String>,
    pub untyped: Option<&'static UntypedSyntax>,
}

/// What can be written only where no type is declared.
#[derive(Debug)]
pub struct UntypedSyntax {
    /// The list of a value for each item of another list.
    pub each: fn(list: &str, item: &str, value: &str) -> String,
    /// An object with these fields.
    pub record: fn(&[(&str, String)]) -> String,
    /// An object of a class, whose constructor is not run.
    pub bare_object: fn(&str) -> String,
    pub and: &'static str,
    /// What stands before a list whose items go into another.
    pub spread: &'static str,
    /// Something that can pass for a window.
    pub stand_in: &'static str,
    /// Other forms of `{flat}` and `{grid}`: as text, or as can be kept in a set.
    pub forms: &'static [&'static str],
    /// `{flat}` without its blank.
    pub tiles_alone: &'static str,
    /// A function that gives `{}`.
    pub thunk: &'static str,
    /// For a parameter that takes the source of chance.
    pub random: &'static str,
    /// Counted from 0 at the top.
    pub blank_row: &'static str,
    /// Statements that may fail, if that fits on one line.
    pub attempt: Option<fn(&str) -> String>,
}

impl CallSyntax {
    pub const PLAIN: Self = Self {
        object: |class, arguments| format!("{class}({arguments})"),
        scope: ".",
        convert: |_, _| None,
        declare: |name, value| format!("var {name} = {value}"),
        null: "null",
        has_dictionaries: false,
        field_of_each: None,
        untyped: None,
    };
    pub const WITH_NEW: Self = Self { object: |class, arguments| format!("new {class}({arguments})"), ..Self::PLAIN };
}

/// The message for a name that the file does not define.
pub fn no_such_name(file: &str, name: &str, signatures: &[Signature]) -> String {
    const MOST_LISTED: usize = 8;
    let functions = || signatures.iter().filter(|signature| !signature.is_constructor());
    let last = name.rsplit('.').next().unwrap_or(name).to_lowercase();
    let likeness = |signature: &Signature| strsim::jaro_winkler(&signature.name.to_lowercase(), &last);
    let likeliest = functions().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let advice = match likeliest {
        Some(signature) if likeness(signature) > 0.85 => format!(". Did you mean `{}`?", signature.full_name()),
        Some(_) => {
            let more = (functions().count() > MOST_LISTED).then(|| "more".to_owned());
            format!("; it has {}", listed(functions().take(MOST_LISTED).map(Signature::full_name).chain(more)))
        }
        None => String::new(),
    };
    format!("{file} has no function `{name}`{advice}")
}
