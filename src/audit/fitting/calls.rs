//! From what a file declares to the calls that would fit it.

use super::names::{BOARDS, COUNTS, CodeKind, GOALS, Measure, WINDOWS, measure, says};
use crate::audit::languages::{CallSyntax, NameUses, Parameter, Signature, Variable, words};

/// What a size may count.
const SIZES: [&str; 3] = ["size", "rows * cols", "rows * cols - 1"];
/// Of the variables that could hold the board, so many are tried.
const MOST_HOLDERS: usize = 4;
const MEMBERS_OF_LISTS: &str = "length index indexOf findIndex count copy slice flat flatten map filter reduce \
    forEach shape reshape tolist splice sort concat remove pop push append replace split join find every some";
/// What a tile object may call its number.
const NUMBERS_OF_TILES: [&str; 6] = ["value", "number", "num", "val", "id", "n"];

#[derive(Clone, Default)]
pub struct FittedCall {
    /// None stands for the call as the user gave it.
    pub text: Option<String>,
    /// Why wrong answers to it would prove nothing.
    pub doubt: Option<String>,
    /// Calls that share this differ only in where they look for the deal, so they all crash if one does.
    pub work: String,
}

/// A function, and those that it names, and so on.
pub fn reach<'a>(function: &'a Signature, signatures: &'a [Signature]) -> Vec<&'a Signature> {
    let mut reached = vec![function];
    let mut next = 0;
    while let Some(&caller) = reached.get(next) {
        let named: std::collections::HashSet<&str> = words(&caller.code).map(|(_, word)| word).collect();
        for callee in signatures.iter().filter(|it| named.contains(&*it.name)) {
            if !reached.iter().any(|known| std::ptr::eq(*known, callee)) {
                reached.push(callee);
            }
        }
        next += 1;
    }
    reached
}

/// Likeliest first. `text` is that of the function's file.
pub fn fitting_calls(
    kind: CodeKind,
    function: &Signature,
    signatures: &[Signature],
    syntax: CallSyntax,
    text: &str,
) -> Vec<FittedCall> {
    let reached = reach(function, signatures);
    let mut variables: Vec<&Variable> = Vec::new();
    for variable in
        reached.iter().flat_map(|it| it.variables.iter().filter(|v| !v.is_field || it.owner == function.owner))
    {
        if !variables.contains(&variable) && signatures.iter().all(|it| it.name != variable.name) {
            variables.push(variable);
        }
    }
    let subject = Subject { kind, function, signatures, syntax, reached, variables };
    let holders: Vec<_> = [None].into_iter().chain(subject.holders().into_iter().map(Some)).collect();
    let forms = subject.forms(text);
    let mut calls: Vec<FittedCall> = Vec::new();
    for size in SIZES {
        for is_bare in [false, true] {
            for &holder in &holders {
                for (form, wraps) in [true, false].into_iter().flat_map(|wraps| forms.iter().map(move |it| (it, wraps)))
                {
                    let choice = Choice { form, wraps, size, is_bare, holder };
                    for call in CallWriter::new(&subject, choice).calls().unwrap_or_default() {
                        if calls.iter().all(|known| known.text != call.text) {
                            calls.push(call);
                        }
                    }
                }
            }
        }
    }
    calls
}

/// The function, and all that is known of it.
struct Subject<'a> {
    kind: CodeKind,
    function: &'a Signature,
    signatures: &'a [Signature],
    syntax: CallSyntax,
    reached: Vec<&'a Signature>,
    /// Those that the reached functions name.
    variables: Vec<&'a Variable>,
}

impl<'a> Subject<'a> {
    fn has(&self, code: &str) -> bool {
        self.reached.iter().any(|function| function.code.contains(code))
    }

    /// The ways to write a board whose type is not declared.
    fn forms(&self, text: &str) -> Vec<String> {
        let mut forms = vec!["{flat}".to_owned(), "{grid}".to_owned()];
        if self.has("][") {
            forms.reverse();
        }
        let Some(untyped) = self.syntax.untyped else { return forms };
        if text.contains("numpy") {
            let kind = if text.contains("numpy as np") { "np.ndarray" } else { "NDArray" };
            forms.extend(["{grid}", "{flat}"].iter().filter_map(|board| (self.syntax.convert)(board, kind)));
        }
        if self.kind == CodeKind::Solver {
            forms.extend(untyped.frozen.iter().map(|&form| form.into()));
        }
        if let Some(key) = NUMBERS_OF_TILES.into_iter().find(|key| self.has(&format!(".{key}"))) {
            let tiles = |list| (untyped.each)(list, "tile", &(untyped.record)(&[(key, "tile".into())]));
            forms.extend([tiles("{flat}"), (untyped.each)("{grid}", "row", &tiles("row"))]);
        }
        if self.kind != CodeKind::Shuffle {
            forms.push((untyped.text)("{flat}"));
        }
        forms
    }

    /// The variables that could hold the board.
    fn holders(&self) -> Vec<&'a Variable> {
        let mut uses = NameUses::default();
        for function in &self.reached {
            uses.add(&function.code, &[]);
        }
        let is_list =
            |name: &str| uses.lists.contains(name) || uses.passed.contains(name) || uses.writes.contains(name);
        let mut holders = self.variables.clone();
        holders.retain(|Variable { name, kind, .. }| {
            let is_other = says(name, GOALS) || says(name, "size random rand rng count time timer button");
            levels(kind) != Some(0) && !is_other && (says(name, BOARDS) || is_list(name) || name.contains('.'))
        });
        holders.sort_by_key(|it| (!says(&it.name, BOARDS), !uses.lists.contains(&*it.name) && !it.name.contains('.')));
        holders.truncate(MOST_HOLDERS);
        holders
    }

    /// A variable that the game keeps in step with its board, such as the blank's place. A board of ours leaves it stale.
    fn stale_variable(&self) -> Option<&str> {
        let (mut own, mut others) = (NameUses::default(), NameUses::default());
        for function in self.signatures.iter().filter(|it| !it.is_constructor()) {
            let is_reached = self.reached.iter().any(|reached| std::ptr::eq(*reached, function));
            if is_reached {
                own.add(&function.code, &[]);
            }
            if !is_reached || self.kind == CodeKind::Shuffle {
                others.add(&function.code, &[]);
            }
        }
        let is_stale = |name: &&str| {
            let is_board = says(name, BOARDS) && !says(name, "blank empty zero hole gap space");
            let is_of_blank = says(name, "blank empty zero hole gap space")
                && name.contains(char::is_lowercase)
                && says(name, "row col x y index idx pos position");
            own.reads.contains(name)
                && (others.writes.contains(name) || is_of_blank)
                && !is_board
                && measure(name).is_none()
        };
        self.variables.iter().map(|variable| &*variable.name).find(is_stale)
    }
}

/// One guess at each thing that a signature leaves open.
#[derive(Clone, Copy)]
struct Choice<'a> {
    form: &'a str,
    /// A parameter that is asked for a member gets an object, with the board in it.
    wraps: bool,
    size: &'static str,
    /// The function's object is made without its constructor, which may need a window.
    is_bare: bool,
    /// The variable that is given the board, where no parameter is.
    holder: Option<&'a Variable>,
}

struct CallWriter<'a> {
    subject: &'a Subject<'a>,
    choice: Choice<'a>,
    /// The classes whose constructors' arguments are being written.
    building: Vec<&'a str>,
    /// What the function itself is passed for the board.
    argument: Option<String>,
    has_board: bool,
    doubt: Option<String>,
}

impl<'a> CallWriter<'a> {
    fn new(subject: &'a Subject, choice: Choice<'a>) -> Self {
        Self { subject, choice, building: Vec::new(), argument: None, has_board: false, doubt: None }
    }

    /// One call; or for a shuffle, one for each place where it may leave the deal.
    fn calls(mut self) -> Option<Vec<FittedCall>> {
        let Subject { kind, function, syntax, .. } = *self.subject;
        let class = function.owner.as_deref().filter(|_| !function.is_static || function.is_constructor());
        let mut assignments = Vec::new();
        let object = match class {
            Some(class) if self.choice.is_bare && !function.is_constructor() => {
                let fields = self.subject.variables.iter().filter(|variable| variable.is_field);
                assignments.extend(fields.filter_map(|field| Some((*field, self.side(&field.name)?.to_owned()))));
                Some((syntax.untyped?.bare_object)(class))
            }
            Some(class) => Some(self.object(class)?),
            None => None,
        };
        let mut arguments = if function.is_constructor() { Vec::new() } else { self.arguments(function)? };
        if let Some(holder) = self.choice.holder {
            // The call's own `grid` would hide the game's.
            let is_hidden = holder.name == "grid" && !holder.is_field;
            if self.has_board || function.is_constructor() || holder.name.contains('.') || is_hidden {
                return None;
            }
            assignments.push((holder, self.board(&holder.kind, "")?));
        } else if !self.has_board && kind != CodeKind::Shuffle {
            return None;
        }
        if let Some(name) =
            self.subject.stale_variable().filter(|_| self.argument.is_some() || self.choice.holder.is_some())
        {
            self.doubt = Some(format!("it reads `{name}`, which the game may keep in step with its own board"));
        }

        let mut statements = Vec::new();
        let mut places = Vec::new();
        let mut declared = |name: &str, value: &str| {
            statements.push((syntax.declare)(name, value));
            name.to_owned()
        };
        let is_named = kind == CodeKind::Shuffle || !assignments.is_empty();
        let object = object.map(|object| if is_named { declared("it", &object) } else { object });
        if kind == CodeKind::Shuffle {
            if let Some(argument) = arguments.iter_mut().find(|argument| self.argument.as_ref() == Some(argument)) {
                if argument != "flat" && argument != "grid" {
                    *argument = declared("dealt", argument);
                }
                places.push(argument.clone());
            }
            places.extend(self.subject.holders().into_iter().map(|holder| self.path(holder)));
            places.extend(object.clone());
        }
        statements.extend(assignments.iter().map(|(variable, value)| format!("{} = {value}", self.path(variable))));
        let target = match (&object, &function.owner) {
            (Some(object), _) => format!("{object}."),
            (None, Some(class)) => format!("{class}{}", syntax.scope),
            (None, None) => String::new(),
        };
        if !function.is_constructor() {
            statements.push(format!("{target}{}({})", function.name, arguments.join(", ")));
        }
        let work = statements.join("; ");
        let returns = !function.is_void
            && (syntax.untyped.is_none() || !function.code.starts_with('{') || function.code.contains("return"));
        let gives_a_value = returns && !function.is_constructor();
        let texts = gives_a_value
            .then(|| work.clone())
            .into_iter()
            .chain(places.iter().map(|place| format!("{work}; {place}")));
        Some(texts.map(|text| FittedCall { text: Some(text), doubt: self.doubt.clone(), work: work.clone() }).collect())
    }

    fn path(&self, Variable { name, is_field, .. }: &Variable) -> String {
        let Subject { function, syntax, .. } = self.subject;
        match &function.owner {
            Some(class) if *is_field && function.is_static && !function.is_constructor() => format!("{class}.{name}"),
            _ if *is_field => format!("it.{name}"),
            _ if name == "grid" && syntax.untyped.is_some() => "eval(\"grid\")".into(),
            _ => name.clone(),
        }
    }

    /// Built by the constructor that takes most of what there is to give, and least else. A shuffle needs no board.
    fn object(&mut self, class: &'a str) -> Option<String> {
        let constructors = self.subject.signatures.iter().filter(|it| it.is_constructor() && it.name == class);
        let worth = |parameter: &Parameter| match (measure(&parameter.name), levels(&parameter.kind)) {
            (_, Some(1..)) if self.subject.kind == CodeKind::Shuffle => -2,
            (_, Some(1..)) => 4,
            (Some(_), _) => 1,
            _ if self.class_of(parameter).is_some_and(|other| other != class) => 2,
            _ => -1,
        };
        let constructor = constructors.max_by_key(|it| it.parameters.iter().map(worth).sum::<i32>());
        self.building.push(class);
        let arguments = constructor.map_or(Some(Vec::new()), |constructor| self.arguments(constructor));
        self.building.pop();
        Some((self.subject.syntax.object)(class, &arguments?.join(", ")))
    }

    fn arguments(&mut self, function: &Signature) -> Option<Vec<String>> {
        let mut wants_board = true;
        let mut given = Vec::new();
        for parameter in &function.parameters {
            let value = match self.subject.syntax.untyped.filter(|_| !parameter.keys.is_empty()) {
                Some(untyped) => {
                    let mut fields = Vec::new();
                    for key in &parameter.keys {
                        let field = Parameter { name: key.clone(), ..Parameter::default() };
                        let value = self.value(&field, function, &mut wants_board);
                        fields.push((&**key, value.unwrap_or_else(|| self.filler(&field))));
                    }
                    Some((untyped.record)(&fields))
                }
                None => self.value(parameter, function, &mut wants_board),
            };
            match value {
                Some(value) => given.push(value),
                None if parameter.is_optional => break,
                None => given.push(self.filler(parameter)),
            }
        }
        Some(given)
    }

    /// The side, the goal or the board that a parameter wants, if any.
    fn value(&mut self, parameter: &Parameter, function: &Signature, wants_board: &mut bool) -> Option<String> {
        let Parameter { name, kind, is_optional, .. } = parameter;
        let is_number = levels(kind) == Some(0);
        let is_list_of_rows = name == "rows" && function.parameters.len() == 1;
        if let Some(side) = self.side(name).filter(|_| is_number || (levels(kind).is_none() && !is_list_of_rows)) {
            if ["row", "col", "column"].contains(&&**name) && self.building.is_empty() {
                self.doubt = Some(format!("`{name}` may be the blank's place, and was passed a side"));
            }
            return Some(side.into());
        }
        let is_goal = says(name, GOALS);
        let is_other =
            says(name, WINDOWS) || says(name, COUNTS) || (*is_optional && self.subject.kind == CodeKind::Shuffle);
        let is_first = function.parameters[0].name == *name && !is_optional;
        let may_be_board =
            says(name, BOARDS) && !says(name, "parent size") || (!is_other && (is_first || !kind.is_empty()));
        if is_number || !(is_goal || (*wants_board && may_be_board)) {
            return None;
        }
        let member = member_of(name, &function.code).filter(|_| self.choice.wraps && !is_goal);
        let has_member = |it: &&Signature| {
            member.is_some_and(|member| {
                it.name == member || it.variables.iter().any(|it| it.is_field && it.name == member)
            })
        };
        let holding = || self.subject.signatures.iter().filter(has_member).find_map(|it| it.owner.as_deref());
        let class = self.class_of(parameter).or_else(holding);
        let value = match (class, member.zip(self.subject.syntax.untyped)) {
            (Some(class), _) if self.building.contains(&class) || self.building.len() > 1 => return None,
            (Some(class), _) if is_goal => {
                self.object(class)?.replace("flat", "goal_flat").replace("grid", "goal_grid")
            }
            (Some(class), _) => self.object(class)?,
            (None, Some((member, untyped))) => (untyped.record)(&[(member, self.board("", "")?)]),
            (None, None) => self.board(kind, if is_goal { "goal_" } else { "" })?,
        };
        if !is_goal {
            *wants_board = false;
            if self.building.is_empty() {
                self.argument = Some(value.clone());
            }
        }
        Some(value)
    }

    fn class_of(&self, parameter: &Parameter) -> Option<&'a str> {
        let mut classes = self.subject.signatures.iter().filter_map(|signature| signature.owner.as_deref());
        classes.find(|class| has_word(&parameter.kind, class) && levels(&parameter.kind.replace('*', "")).is_none())
    }

    fn side(&self, name: &str) -> Option<&'static str> {
        measure(name).map(|measure| match measure {
            Measure::Rows => "rows",
            Measure::Cols => "cols",
            Measure::Size => self.choice.size,
        })
    }

    /// The board or, with the prefix of its variables, the goal.
    fn board(&mut self, kind: &str, prefix: &str) -> Option<String> {
        let syntax = self.subject.syntax;
        // Tiles of such a type may be digits or letters, so no conversion can be guessed.
        let is_text = ["string", "String", "Character", "rune"].iter().any(|name| has_word(kind, name))
            || (has_word(kind, "char") && !has_word(kind, "unsigned"));
        let form = match levels(kind) {
            _ if syntax.untyped.is_some() => self.choice.form,
            _ if is_text => return None,
            Some(1) => "{flat}",
            Some(_) => "{grid}",
            None => self.choice.form,
        };
        self.has_board |= prefix.is_empty();
        let board = form.replace("{flat}", &format!("{prefix}flat")).replace("{grid}", &format!("{prefix}grid"));
        let unqualified = kind.split([' ', '&']).filter(|part| !["", "const", "final", "in", "params"].contains(part));
        let is_plain = ["{flat}", "{grid}"].contains(&form);
        Some((syntax.convert)(&board, &unqualified.collect::<Vec<_>>().join(" ")).filter(|_| is_plain).unwrap_or(board))
    }

    /// For a parameter that the puzzle has no value for.
    fn filler(&mut self, Parameter { name, kind, .. }: &Parameter) -> String {
        let Subject { syntax, kind: code, .. } = self.subject;
        if *code == CodeKind::Check && self.building.is_empty() {
            self.doubt = Some(format!("there is no telling what `{name}` should be"));
        }
        let is_number =
            levels(kind) == Some(0) || says(name, COUNTS) || says(name, "size width height margin cost g x y");
        let value = match syntax.untyped {
            None if has_word(kind, "bool") || has_word(kind, "boolean") => "false",
            _ if is_number
                && (*code == CodeKind::Heuristic || says(name, "depth cost g") && *code == CodeKind::Solver) =>
            {
                "0"
            }
            _ if is_number => "100",
            Some(untyped) if says(name, WINDOWS) && (*code == CodeKind::Shuffle || name != "parent") => {
                untyped.stand_in
            }
            _ => syntax.null,
        };
        value.into()
    }
}

/// The first member that code asks of a name, other than those that a list has.
fn member_of<'a>(name: &str, code: &'a str) -> Option<&'a str> {
    let members = words(code).filter(|&(at, word)| word == name && !code[..at].ends_with('.'));
    let members = members.filter_map(|(at, _)| words(code[at + name.len()..].strip_prefix('.')?).next());
    members.map(|(_, member)| member).find(|member| MEMBERS_OF_LISTS.split(' ').all(|known| known != *member))
}

fn has_word(code: &str, wanted: &str) -> bool {
    words(code).any(|(_, word)| word == wanted)
}

/// How deeply a declared type nests lists, where that can be told.
fn levels(kind: &str) -> Option<usize> {
    let lists = kind.matches(['[', '*', '<']).count();
    let plain = "int long short size_t unsigned uint byte int8 int16 int32 int64 uint8 float double bool boolean";
    let is_told = !kind.contains("NDArray") && (lists > 0 || plain.split(' ').any(|name| has_word(kind, name)));
    is_told.then_some(lists + usize::from(kind.contains("[,]")))
}
