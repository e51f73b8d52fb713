//! Could what was left out of the user's code show in the call's answers?
//!
//! It could if it would have set a name that the call reads. So a statement that only draws is no reason for doubt, and
//! one that fills a table is. The names come from a [`Footprint`], with its limits.

use std::collections::HashMap;

use serde::Deserialize;

use super::{
    call::{self, Argument, Call, without_strings, words},
    footprint::{Definition, Footprint, Names, Role},
};
use crate::audit::report::{Change, Reach};

/// The name of the definitions that run before any call, such as static blocks.
pub const START: &str = "slidecheckStart";
/// What puts work off until later. JavaScript's driver tries its own timers out instead.
const TIMERS: [&str; 10] = [
    "Timer",
    "Thread",
    "invokeLater",
    "StartCoroutine",
    "AfterFunc",
    "after",
    "after_idle",
    "ontimer",
    "singleShot",
    "schedule_once",
];
/// Code that registers a callback with one of these waits for the player.
const LISTENERS: [&str; 5] = ["Listener", "Handler", "setOn", "connect", "Click"];

/// What a project declares, and what was left out of it.
#[derive(Clone, Default)]
pub struct Omissions {
    pub definitions: Vec<Definition>,
    pub left_out: Vec<Omission>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Omission {
    /// For a name that does not hold what it should, an assignment to it.
    pub code: String,
    #[serde(default)]
    pub locals: Vec<String>,
    pub part: Part,
    /// What to record if it matters, and how far it can reach at most.
    #[serde(flatten)]
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Of the function of this name, which runs on without it.
    Of(String),
    /// Of loading the file. The call can make up for it.
    Loading,
    /// A value that refuses to be called, but cannot refuse to be tested or compared.
    StandIn,
}

struct Analysis<'a> {
    named: HashMap<&'a str, Vec<&'a Definition>>,
    /// The names that anything declares or assigns, and so are no library's.
    variables: Names<'a>,
    /// All the code, reached or not.
    everywhere: Footprint<'a>,
    call: Footprint<'a>,
}

impl Omissions {
    /// `called` is the call as it was spelt out.
    pub fn changes(&self, call: &Call, called: &str) -> Vec<Change> {
        let ours: Vec<String> = call.variables().iter().map(|variable| variable.name().into()).collect();
        let code = format!("{}; {START}", without_strings(called));
        let analysis = Analysis::new(&self.definitions, &code, &ours);
        let mut changes = Vec::new();
        if matches!(call, Call::Expression(_)) {
            changes.extend(call.variables().into_iter().filter_map(|variable| analysis.hidden(variable, called)));
        }
        for omission in &self.left_out {
            if let Some(reach) = analysis.reach(omission) {
                changes.push(Change { reach: reach.min(omission.change.reach), ..omission.change.clone() });
            }
        }
        changes.extend(analysis.never_set());
        changes.extend(analysis.never_started(called));
        changes
    }
}

impl<'a> Analysis<'a> {
    fn new(definitions: &'a [Definition], call: &'a str, ours: &[String]) -> Self {
        let (mut named, mut everywhere) = (HashMap::<_, Vec<_>>::new(), Footprint::default());
        for definition in definitions {
            named.entry(&*definition.name).or_default().push(definition);
            everywhere.add(&definition.code, &definition.locals);
        }
        let mut analysis = Self { variables: everywhere.writes.clone(), named, everywhere, call: Footprint::default() };
        analysis.variables.extend(definitions.iter().filter(|it| it.is_variable()).map(|it| &*it.name));
        analysis.call = Footprint::of(call, ours, |name| analysis.definitions(name, |it| it.role != Role::Uncut));
        // What the call itself assigns no longer holds what it did.
        let mut own = Footprint::default();
        own.add(call, ours);
        analysis.call.reads.retain(|name| !own.writes.contains(name) || own.lists.contains(name));
        for inert in definitions.iter().filter(|it| it.role == Role::Inert) {
            analysis.call.reads.remove(&*inert.name);
        }
        analysis
    }

    fn definitions(&self, name: &str, is_wanted: impl Fn(&Definition) -> bool) -> Vec<&'a Definition> {
        self.named.get(name).into_iter().flatten().copied().filter(|it| is_wanted(it)).collect()
    }

    fn is_declared(&self, name: &str) -> bool {
        !self.definitions(name, Definition::is_variable).is_empty()
    }

    fn reach(&self, omission: &'a Omission) -> Option<Reach> {
        let left_out = Footprint::of(&omission.code, &omission.locals, |name| self.definitions(name, |_| true));
        let is_read = |name: &&str| self.call.reads.contains(name);
        let receivers = left_out.receivers.iter().filter(|name| self.variables.contains(*name));
        let changed: Vec<&str> = left_out.writes.iter().chain(receivers).copied().filter(is_read).collect();
        let mut lent = left_out.lent.iter().copied().filter(is_read).filter(|name| self.variables.contains(name));
        match &omission.part {
            Part::StandIn => changed.iter().any(|name| self.call.values.contains(name)).then_some(Reach::Everything),
            Part::Loading if changed.iter().any(|name| !self.call.sets(name)) => Some(Reach::Everything),
            Part::Loading => (!changed.is_empty() || lent.next().is_some()).then_some(Reach::Setup),
            Part::Of(function) => {
                let is_filled =
                    |name: &str| self.is_declared(name) && self.call.lists.contains(name) && !self.call.sets(name);
                let waits = LISTENERS.iter().any(|word| omission.code.contains(word));
                let mut rest = Footprint::default();
                for definition in self.definitions(function, |it| it.role == Role::Function && is_read(&&*it.name)) {
                    rest.add(&definition.code, &[]);
                }
                let is_local = |name: &&str| rest.reads.contains(name);
                let steers = !rest.reads.is_empty() && (jumps(&omission.code) || left_out.writes.iter().any(is_local));
                if !waits && (steers || !changed.is_empty() || lent.any(is_filled)) {
                    return Some(Reach::Everything);
                }
                let mut touched = [&left_out.writes, &left_out.receivers, &left_out.lent].into_iter().flatten();
                touched.any(|name| is_read(name) || is_local(name)).then_some(Reach::Setup)
            }
        }
    }

    /// One of our variables has the name of one of the game's, where the call may well mean the game's.
    fn hidden(&self, variable: Argument, called: &str) -> Option<Change> {
        let (name, code) = (variable.name(), without_strings(called));
        let (statements, value) = call::split(&code);
        let mentions = |code: &str| words(code).any(|(at, word)| word == name && !call::is_member(&code[..at]));
        let is_assigned = words(statements).any(|(at, word)| {
            let after = statements[at + word.len()..].trim_start();
            word == name && !call::is_member(&statements[..at]) && after.starts_with('=') && !after.starts_with("==")
        });
        let is_the_value = !mentions(statements) && words(value).next() == Some((0, name));
        (self.is_declared(name) && (is_assigned || is_the_value)).then(|| Change {
            reach: if is_assigned { Reach::Inputs } else { Reach::Setup },
            what: format!("in the call, the audit's own `{name}` hides the game's"),
            remedy: if is_assigned {
                "Give it the value of another variable, as in `size = cols`.".into()
            } else {
                format!("Reach the game's through a function or its class; in Python and JavaScript, `eval(\"{name}\")` does too.")
            },
        })
    }

    /// A variable that `main` or a handler would have set.
    fn never_set(&self) -> Option<Change> {
        let is_empty = |name: &str| !self.definitions(name, |it| it.role == Role::Empty).is_empty();
        let is_unset = |name: &&&str| is_empty(name) && !self.call.sets(name) && self.everywhere.sets(name);
        let name = self.call.reads.iter().find(is_unset)?;
        Some(Change {
            reach: Reach::Inputs,
            what: format!("the call reads `{name}`, and the part of the game that sets it was not run"),
            remedy: "Set it in the call, or call that part first.".into(),
        })
    }

    fn never_started(&self, called: &str) -> Option<Change> {
        let what =
            match TIMERS.iter().find(|timer| self.call.reads.contains(*timer) && !self.variables.contains(*timer)) {
                Some(timer) => {
                    format!("the code puts work off with `{timer}`, and the answer is taken without waiting for that")
                }
                None if !called.contains('(') && self.call.reads.iter().any(|name| self.is_declared(name)) => {
                    "the call only reads a variable, and the game's start is not run for each answer".into()
                }
                None => return None,
            };
        Some(Change {
            reach: Reach::Setup,
            what,
            remedy: "Call the functions that do the work, in the call itself.".into(),
        })
    }
}

/// Whether code that was cut could have left the function or a loop that is still there.
fn jumps(code: &str) -> bool {
    let has = |wanted: &[&str]| words(code).any(|(_, word)| wanted.contains(&word));
    let has_own_function = code.contains("->") || code.contains("=>");
    (has(&["return", "goto"]) && !has_own_function)
        || (has(&["break", "continue"]) && !has(&["for", "while", "switch"]))
}
