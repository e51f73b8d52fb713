//! Could what was left out of the user's code show in the call's answers?
//!
//! It could if it would have set a name that the call reads. So a statement that only draws does not matter, and one
//! that fills a table does. Each omission that matters becomes a [`Change`], whose reach says which findings it could
//! explain. The same is done for work that no run includes: `main`, a framework's start-up methods, and timers.
//!
//! This is a guess from words, with the limits of [`NameUses`], and it errs both ways. Two things of one name can
//! withdraw a true finding, and a write through a local alias can let a false one stand. Timers, listeners and start-up
//! methods are known only by the names listed here.

use std::collections::HashMap;

use serde::Deserialize;

use super::{
    call::{self, Call, CallArgument, without_strings, words},
    name_uses::{Definition, DefinitionRole, NameUses, Names},
};
use crate::audit::report::{Change, ChangeReach};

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
/// A game engine or a library of components calls these, before any of the game's other methods.
const CALLED_BY_A_FRAMEWORK: [&str; 7] =
    ["Awake", "OnEnable", "Start", "_Ready", "componentDidMount", "ngOnInit", "mounted"];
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
    pub part: OmittedPart,
    /// What to record if it matters, and how far it can reach at most.
    #[serde(flatten)]
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OmittedPart {
    /// Of the function of this name, which runs on without it.
    Of(String),
    /// Of loading the file. The call can make up for it.
    Loading,
    /// What starts the game, such as `main`. Only its work before the game's loop counts, and not what the call does too.
    Start,
    /// A value that refuses to be called, but cannot refuse to be tested or compared.
    StandIn,
}

impl Omission {
    pub fn of_start(function: &str, reach: ChangeReach) -> Self {
        let what = format!("`{}` was not run, and the call may depend on it", function.trim_end_matches('_'));
        let change = Change { reach, what, remedy: "Do its work in the call.".into() };
        Self { code: format!("{function}()"), locals: Vec::new(), part: OmittedPart::Start, change }
    }
}

struct Analysis<'a> {
    named: HashMap<&'a str, Vec<&'a Definition>>,
    /// The names that anything declares or assigns, and so are no library's.
    variables: Names<'a>,
    /// All the code, reached or not.
    everywhere: NameUses<'a>,
    call: NameUses<'a>,
}

impl Omissions {
    /// `called` is the call as it was spelt out.
    pub fn changes(&self, call: &Call, called: &str) -> Vec<Change> {
        let ours: Vec<String> = call.variables().iter().map(|variable| variable.name().into()).collect();
        let code = format!("{}; {START}", without_strings(called));
        let starts = CALLED_BY_A_FRAMEWORK.map(|name| Omission::of_start(name, ChangeReach::Everything));
        let analysis = Analysis::new(&self.definitions, &code, &ours);
        let mut changes = Vec::new();
        if matches!(call, Call::Expression(_)) {
            changes.extend(call.variables().into_iter().filter_map(|variable| analysis.hidden(variable, called)));
        }
        for omission in self.left_out.iter().chain(&starts) {
            if let Some(reach) = analysis.reach(omission) {
                changes.push(Change { reach: reach.min(omission.change.reach), ..omission.change.clone() });
            }
        }
        changes.extend(analysis.never_set());
        changes.extend(analysis.put_off(called));
        changes.extend(analysis.never_started(called));
        changes
    }
}

impl<'a> Analysis<'a> {
    fn new(definitions: &'a [Definition], call: &'a str, ours: &[String]) -> Self {
        let (mut named, mut everywhere) = (HashMap::<_, Vec<_>>::new(), NameUses::default());
        for definition in definitions {
            named.entry(&*definition.name).or_default().push(definition);
            everywhere.add(&definition.code, &definition.locals);
        }
        let mut analysis = Self { variables: everywhere.writes.clone(), named, everywhere, call: NameUses::default() };
        analysis.variables.extend(definitions.iter().filter(|it| it.is_variable()).map(|it| &*it.name));
        analysis.call =
            NameUses::of(call, ours, |name| analysis.definitions(name, |it| it.role != DefinitionRole::Uncut));
        // What the call itself assigns no longer holds what it did.
        let mut own = NameUses::default();
        own.add(call, ours);
        analysis.call.reads.retain(|name| !own.writes.contains(name) || own.lists.contains(name));
        for alias in definitions.iter().filter(|it| it.aliased().is_some_and(|name| analysis.call.lists.contains(name)))
        {
            analysis.call.reads.insert(&alias.name);
        }
        for inert in definitions.iter().filter(|it| it.role == DefinitionRole::Inert) {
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

    fn reach(&self, omission: &'a Omission) -> Option<ChangeReach> {
        let Omission { code, locals, part, .. } = omission;
        let left_out = if *part == OmittedPart::Start {
            let named = |name: &str| self.definitions(name, |_| !self.call.reads.contains(name));
            NameUses::of_parts(code, locals, named, before_the_loop)
        } else {
            NameUses::of(code, locals, |name| self.definitions(name, |_| true))
        };
        let is_read = |name: &&str| self.call.reads.contains(name);
        let receivers = left_out.receivers.iter().filter(|name| self.variables.contains(*name));
        let changed: Vec<&str> = left_out.writes.iter().chain(receivers).copied().filter(is_read).collect();
        let mut passed = left_out.passed.iter().copied().filter(is_read).filter(|name| self.variables.contains(name));
        match part {
            OmittedPart::StandIn => {
                changed.iter().any(|name| self.call.values.contains(name)).then_some(ChangeReach::Everything)
            }
            OmittedPart::Loading | OmittedPart::Start if changed.iter().any(|name| !self.call.sets(name)) => {
                Some(ChangeReach::Everything)
            }
            OmittedPart::Start => (!changed.is_empty()).then_some(ChangeReach::Setup),
            OmittedPart::Loading => (!changed.is_empty() || passed.next().is_some()).then_some(ChangeReach::Setup),
            OmittedPart::Of(function) => {
                let is_filled =
                    |name: &str| self.is_declared(name) && self.call.lists.contains(name) && !self.call.sets(name);
                let waits = LISTENERS.iter().any(|word| omission.code.contains(word));
                let mut rest = NameUses::default();
                for definition in
                    self.definitions(function, |it| it.role == DefinitionRole::Function && is_read(&&*it.name))
                {
                    let (_parameters, body) = definition.code.split_once(')').unwrap_or_default();
                    rest.add(body, &[]);
                }
                let is_local = |name: &&str| rest.reads.contains(name);
                let steers = !rest.reads.is_empty() && (jumps(&omission.code) || left_out.writes.iter().any(is_local));
                if !waits && (steers || !changed.is_empty() || passed.any(is_filled)) {
                    return Some(ChangeReach::Everything);
                }
                let is_plain =
                    |name: &&&str| self.everywhere.plain.contains(*name) && !self.everywhere.lists.contains(*name);
                let handed = left_out.receivers.iter().chain(&left_out.passed).filter(|name| !is_plain(name));
                left_out
                    .writes
                    .iter()
                    .chain(handed)
                    .any(|name| is_read(name) || is_local(name))
                    .then_some(ChangeReach::Setup)
            }
        }
    }

    /// One of our variables has the name of one of the game's, where the call may well mean the game's.
    fn hidden(&self, variable: CallArgument, called: &str) -> Option<Change> {
        let (name, code) = (variable.name(), without_strings(called));
        let (statements, value) = call::split(&code);
        let mentions = |code: &str| words(code).any(|(at, word)| word == name && !call::is_member(&code[..at]));
        let is_assigned = words(statements).any(|(at, word)| {
            let after = statements[at + word.len()..].trim_start();
            word == name && !call::is_member(&statements[..at]) && after.starts_with('=') && !after.starts_with("==")
        });
        let is_the_value = !mentions(statements) && words(value).next() == Some((0, name));
        (self.is_declared(name) && (is_assigned || is_the_value)).then(|| Change {
            reach: if is_assigned { ChangeReach::Inputs } else { ChangeReach::Setup },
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
        let is_empty = |name: &str| !self.definitions(name, |it| it.role == DefinitionRole::Empty).is_empty();
        let is_unset = |name: &&&str| is_empty(name) && !self.call.sets(name) && self.everywhere.sets(name);
        let name = self.call.reads.iter().find(is_unset)?;
        Some(Change {
            reach: ChangeReach::Inputs,
            what: format!("the call reads `{name}`, and the part of the game that sets it was not run"),
            remedy: "Set it in the call, or call that part first.".into(),
        })
    }

    /// Work that is left to a timer may be the whole shuffle, or its last step if it changes the answer's list.
    fn put_off(&self, called: &str) -> Option<Change> {
        let timer = TIMERS.iter().find(|timer| self.call.reads.contains(*timer) && !self.variables.contains(*timer))?;
        let reached =
            || self.call.reads.iter().flat_map(|name| self.definitions(name, |it| it.role == DefinitionRole::Function));
        let mut answer: Names = words(call::split(called).1).map(|(_, word)| word).collect();
        let returning =
            reached().filter(|it| answer.contains(&*it.name)).flat_map(|it| it.code.split("return").skip(1));
        let returned: Vec<_> =
            returning.flat_map(|rest| words(rest.split([';', '\n']).next().unwrap_or(rest))).collect();
        answer.extend(returned.into_iter().map(|(_, word)| word));
        let changes_the_answer = reached().any(|function| {
            words(&function.code).filter(|(_, word)| TIMERS.contains(word)).any(|(at, _)| {
                let later = NameUses::of(call_at(&function.code[at..]), &[], |name| self.definitions(name, |_| true));
                later.writes.iter().any(|name| answer.contains(name))
            })
        });
        Some(Change {
            reach: if changes_the_answer { ChangeReach::Everything } else { ChangeReach::Setup },
            what: format!("the code puts work off with `{timer}`, and the answer is taken without waiting for that"),
            remedy: "Do that work in the call.".into(),
        })
    }

    fn never_started(&self, called: &str) -> Option<Change> {
        (!called.contains('(') && self.call.reads.iter().any(|name| self.is_declared(name))).then(|| Change {
            reach: ChangeReach::Setup,
            what: "the call only reads a variable, and the game's start is not run for each answer".into(),
            remedy: "Call the functions that set it.".into(),
        })
    }
}

fn before_the_loop(code: &str) -> &str {
    words(code).find(|&(_, word)| word == "while").map_or(code, |(at, _)| &code[..at])
}

/// The call that this code begins with, up to the end of its arguments.
fn call_at(code: &str) -> &str {
    let mut depth = 0;
    let ends = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth <= 0 && [')', ';', '\n'].contains(&character)
    };
    code.split_inclusive(ends).next().unwrap_or(code)
}

/// Whether code that was cut could have left the function or a loop that is still there.
fn jumps(code: &str) -> bool {
    let has = |wanted: &[&str]| words(code).any(|(_, word)| wanted.contains(&word));
    let has_own_function = code.contains("->") || code.contains("=>");
    (has(&["return", "goto"]) && !has_own_function)
        || (has(&["break", "continue"]) && !has(&["for", "while", "switch"]))
}
