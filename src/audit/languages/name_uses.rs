//! Which names a piece of code reads and writes, told from its words alone, in any of the languages.
//!
//! Each use of a name is classed by the signs around it: `a = 1` writes `a`, `a[i]` reads it as a list, and `a.add(1)`
//! may change it. A word that names a function brings in that function's words too. Comments and strings must have
//! been blanked.
//!
//! Types are unknown, and so are scopes, but for a function's own list of locals. So two things of one name count as
//! one, and a write through a local alias other than a first parameter is missed. Whether a library's method changes its
//! object is guessed from how its name begins.

use std::collections::{BTreeSet, HashSet};

use serde::Deserialize;

use super::call::{is_member, is_word_character, past_brackets, words};

/// How the names of functions and methods begin that leave a list as it is.
const READERS: [&str; 30] = [
    "get",
    "index",
    "is",
    "has",
    "contains",
    "includes",
    "size",
    "len",
    "count",
    "find",
    "keys",
    "values",
    "items",
    "slice",
    "map",
    "filter",
    "flat",
    "every",
    "some",
    "join",
    "copy",
    "clone",
    "to",
    "equals",
    "print",
    "list",
    "tuple",
    "enumerate",
    "zip",
    "sorted",
];

/// These fill or reorder their first argument.
const FILLERS: [&str; 6] = ["assign", "fill", "memcpy", "memset", "shuffle", "Shuffle"];
/// What is of these types is passed by value, or cannot be changed.
const PLAIN_TYPES: [&str; 9] = ["int", "long", "short", "float", "double", "bool", "boolean", "string", "String"];

/// Something that the user's code declares.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Definition {
    /// A constructor bears its class's name. A function that has none cannot be reached.
    pub name: String,
    /// A function's body, or a variable's first value.
    pub code: String,
    pub locals: Vec<String>,
    pub role: DefinitionRole,
}

impl Definition {
    pub fn is_variable(&self) -> bool {
        matches!(self.role, DefinitionRole::Variable | DefinitionRole::Empty)
    }

    /// The list or object that this variable is another name for, or for a part of, as in `row = table[0]`.
    pub fn aliased(&self) -> Option<&str> {
        let (_, value) = self.code.split_once('=').filter(|_| self.is_variable())?;
        let (at, name) = words(value).next()?;
        (value[..at].trim().is_empty() && !value.contains('(')).then_some(name)
    }

    fn fills_its_argument(&self) -> bool {
        let parameters = self.code.split_once('(').map_or("", |(_, rest)| rest.split([')']).next().unwrap_or(rest));
        let first =
            words(parameters).find(|&(_, word)| word != "self" && self.locals.iter().any(|local| local == word));
        let mut own = NameUses::default();
        own.add(&self.code, &[]);
        first.is_some_and(|(_, name)| own.writes.contains(name) && own.lists.contains(name))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DefinitionRole {
    #[default]
    Function,
    /// A function as it was written, before anything was cut from it.
    Uncut,
    Variable,
    /// A variable that holds nothing yet.
    Empty,
    /// A variable that holds a stand-in for something that only draws.
    Inert,
}

pub type Names<'a> = BTreeSet<&'a str>;

#[derive(Default)]
pub struct NameUses<'a> {
    pub reads: Names<'a>,
    /// Read, and not merely to be called or to have a method called.
    pub values: Names<'a>,
    /// Indexed, or asked for a member.
    pub lists: Names<'a>,
    /// Assigned, whole or in part.
    pub writes: Names<'a>,
    /// Asked to run a method that may change them.
    pub receivers: Names<'a>,
    /// Passed to a function that may change them.
    pub passed: Names<'a>,
    /// Declared as a number or a text, be they local or not.
    pub plain: Names<'a>,
    /// Each function that is called, with the name that it is passed first.
    first_arguments: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> NameUses<'a> {
    /// Of this code, and of every definition that `named` gives for a name that is read on the way.
    pub fn of(code: &'a str, locals: &[String], named: impl Fn(&str) -> Vec<&'a Definition>) -> Self {
        Self::of_parts(code, locals, named, |code| code)
    }

    /// The same, of only the `part` of each piece of code.
    pub fn of_parts(
        code: &'a str,
        locals: &[String],
        named: impl Fn(&str) -> Vec<&'a Definition>,
        part: fn(&str) -> &str,
    ) -> Self {
        let (mut uses, mut followed) = (Self::default(), HashSet::new());
        let mut pending = uses.add(part(code), locals);
        while let Some(name) = pending.pop() {
            if followed.insert(name) {
                for definition in named(name) {
                    pending.extend(uses.add(part(&definition.code), &definition.locals));
                }
            }
        }
        for &(callee, name) in &uses.first_arguments {
            if FILLERS.contains(&callee) || named(callee).into_iter().any(Definition::fills_its_argument) {
                uses.writes.insert(name);
            }
        }
        uses
    }

    /// Takes in this code alone, and gives the names that it reads.
    pub fn add(&mut self, code: &'a str, locals: &[String]) -> Vec<&'a str> {
        let mut read = Vec::new();
        for (at, name) in words(code) {
            let (before, after) = (code[..at].trim_end(), &code[at + name.len()..]);
            let kind = before.rsplit(|it| !is_word_character(it)).next().unwrap_or_default();
            if PLAIN_TYPES.contains(&kind) && !after.starts_with('[') {
                self.plain.insert(name);
            }
            let is_keyword_argument =
                before.ends_with(['(', ',']) && after.starts_with('=') && !after.starts_with("==");
            if is_keyword_argument || (!is_member(before) && locals.iter().any(|local| local == name)) {
                continue;
            }
            if self.classify(name, before, after.trim_start_matches([' ', '\t'])) {
                self.reads.insert(name);
                read.push(name);
            }
        }
        read
    }

    /// Notes one use of a name. Returns whether its value is read.
    fn classify(&mut self, name: &'a str, before: &'a str, after: &str) -> bool {
        let rest = past_indexes(after);
        if is_assignment(after) {
            self.writes.insert(name);
            return false;
        }
        let member = rest.strip_prefix('.').or_else(|| rest.strip_prefix("->")).map(str::trim_start);
        if member.is_some() || rest.len() < after.len() {
            self.lists.insert(name);
        }
        if is_assignment(rest) || is_update(before, rest) {
            self.writes.insert(name);
        }
        let method = member.filter(|member| member.trim_start_matches(is_word_character).starts_with('('));
        if method.is_some_and(|method| !is_reader(method)) {
            self.receivers.insert(name);
        }
        let receiver = before.trim_end_matches("self.").trim_end_matches("this.");
        let callee = receiver.strip_suffix('(').and_then(|lead| lead.rsplit(|it| !is_word_character(it)).next());
        if after.starts_with([',', ')']) && !callee.is_some_and(is_reader) {
            self.passed.insert(name);
            self.first_arguments.extend(callee.map(|callee| (callee, name)));
        }
        if method.is_none() && !after.starts_with('(') {
            self.values.insert(name);
        }
        true
    }

    /// Whether the code may give this name a value, or fill it.
    pub fn sets(&self, name: &str) -> bool {
        self.writes.contains(name)
            || self.receivers.contains(name)
            || (self.passed.contains(name) && self.lists.contains(name))
    }
}

fn is_reader(name: &str) -> bool {
    let start = |reader: &&str| name.get(..reader.len()).is_some_and(|start| start.eq_ignore_ascii_case(reader));
    READERS.iter().any(start)
}

fn past_indexes(mut text: &str) -> &str {
    while text.starts_with('[') {
        text = text[past_brackets(text, 0)..].trim_start_matches(' ');
    }
    text
}

/// As in `= 1`, and in `, b = b, a`.
fn is_assignment(after: &str) -> bool {
    let is_in_targets = |character| is_word_character(character) || ", .[]".contains(character);
    let rest = if after.starts_with(',') { after.trim_start_matches(is_in_targets) } else { after };
    let is_spaced = rest.len() == after.len() || rest.starts_with("= ");
    is_spaced && rest.starts_with('=') && !rest.starts_with("==") && !rest.starts_with("=>")
}

/// As in `n += 1`, `++n`, `scanf("", &n)` and `cin >> n`.
fn is_update(before: &str, after: &str) -> bool {
    let operator = after.trim_start_matches(['+', '-', '*', '/', '%', '|', '&', '^', '?']);
    let is_address = before.strip_suffix('&').is_some_and(|lead| lead.trim_end().ends_with(['(', ',']));
    let is_input = before.ends_with(">>") && before.rsplit([';', '\n']).next().is_some_and(|line| line.contains("cin"));
    let is_stepped = ["++", "--"].iter().any(|step| before.ends_with(step) || after.starts_with(step));
    (operator.len() < after.len() && operator.starts_with('=')) || is_stepped || is_address || is_input
}

#[cfg(test)]
mod tests {
    use super::{Definition, NameUses};

    #[test]
    fn uses_are_sorted_and_followed_through_functions() {
        let code = "a[i], b = b, c; d.e += f(g, key=1); h.add(len(j)); k.get(0) == l; scanf(  , &m)";
        let inner = Definition {
            name: "f".into(),
            code: "n = o; self.o++".into(),
            locals: vec!["o".into()],
            ..Default::default()
        };
        let uses = NameUses::of(code, &["i".into()], |name| Vec::from_iter((name == "f").then_some(&inner)));
        let spelt = |names: &super::Names| Vec::from_iter(names.iter().copied()).join(" ");
        assert_eq!(spelt(&uses.writes), "a b e m n o");
        assert_eq!(spelt(&uses.receivers), "h");
        assert!(uses.passed.contains("g") && !uses.passed.contains("j"));
        assert!(uses.reads.contains("l") && ["i", "key", "n"].iter().all(|name| !uses.reads.contains(name)));
    }
}
