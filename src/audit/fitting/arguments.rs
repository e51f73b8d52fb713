//! What to pass for each parameter, by its name and its type.

use super::{
    callee::Callee,
    names::{BLANKS, BOARDS, COUNTS, CodeKind, GOALS, Measure, WINDOWS, has_word, levels, measure, parts, says},
};
use crate::audit::languages::{Parameter, Signature, words};

/// What a size may count.
pub const SIZES: [&str; 3] = ["size", "rows * cols", "rows * cols - 1"];
/// Likewise how the blank's row may be counted.
const ROWS: [&str; 3] = ["{}", "rows - {}", "{} + 1"];
const COSTS: &str = "depth level cost g moves";
const MEMBERS_OF_LISTS: &str = "length index indexOf findIndex count copy slice flat flatten map filter reduce \
    forEach shape reshape tolist splice sort concat remove pop push append replace split join find every some";

/// One guess at each thing that a signature leaves open.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub form: &'a str,
    /// A parameter that is asked for a member gets an object, with the board in it.
    pub wraps: bool,
    /// A place in [`SIZES`] and in [`ROWS`].
    pub counting: usize,
    pub construction: Construction,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Construction {
    /// The constructor gets what its parameters' names ask for.
    Named,
    /// Whatever those names, it gets the side, as `Tiles(grid)` may want.
    Sized,
    /// It is not run, since it may need a window. Where it must be, the one that takes least is, and is given no object.
    Bare,
}

pub struct ArgumentWriter<'a> {
    callee: &'a Callee<'a>,
    choice: Choice<'a>,
    /// The classes whose constructors' arguments are being written.
    building: Vec<&'a str>,
    /// What the function itself is passed for the board.
    pub argument: Option<String>,
    pub has_board: bool,
    pub doubt: Option<String>,
}

impl<'a> ArgumentWriter<'a> {
    pub fn new(callee: &'a Callee, choice: Choice<'a>) -> Self {
        Self { callee, choice, building: Vec::new(), argument: None, has_board: false, doubt: None }
    }

    /// Built by the constructor that takes most of what there is to give, and least else. A shuffle needs no board.
    pub fn object(&mut self, class: &'a str) -> Option<String> {
        if self.building.contains(&class)
            || self.building.len() > usize::from(self.choice.construction != Construction::Bare)
        {
            return None;
        }
        let constructors = self.callee.signatures.iter().filter(|it| it.is_constructor() && it.name == class);
        let worth = |parameter: &Parameter| match (levels(&parameter.kind), self.class_of(parameter)) {
            _ if self.choice.construction == Construction::Bare => -1,
            (_, Some(other)) => {
                if other == class {
                    -9
                } else {
                    2
                }
            }
            (Some(1..), _) => {
                if self.callee.kind == CodeKind::Shuffle {
                    -2
                } else {
                    4
                }
            }
            _ if measure(&parameter.name).is_some() || says(&parameter.name, BOARDS) => 1,
            _ => -1,
        };
        let constructor = constructors.max_by_key(|it| it.parameters.iter().map(worth).sum::<i32>());
        self.building.push(class);
        let arguments = constructor.map_or(Vec::new(), |constructor| self.arguments(constructor));
        self.building.pop();
        Some((self.callee.syntax.object)(class, &arguments.join(", ")))
    }

    pub fn arguments(&mut self, function: &Signature) -> Vec<String> {
        let mut wants_board = true;
        let mut given = Vec::new();
        for parameter in &function.parameters {
            if let Some(untyped) = self.callee.syntax.untyped.filter(|_| !parameter.keys.is_empty()) {
                let mut fields = Vec::new();
                for key in &parameter.keys {
                    let field = Parameter { name: key.clone(), ..Parameter::default() };
                    let value = self.value(&field, function, &mut wants_board);
                    fields.push((&**key, value.unwrap_or_else(|| self.filler(&field))));
                }
                given.push((untyped.record)(&fields));
                continue;
            }
            match self.value(parameter, function, &mut wants_board) {
                Some(value) => given.push(value),
                None if parameter.is_optional => break,
                None => given.push(self.filler(parameter)),
            }
        }
        given
    }

    /// The side, the goal or the board that a parameter wants, if any.
    fn value(&mut self, parameter: &Parameter, function: &Signature, wants_board: &mut bool) -> Option<String> {
        let Parameter { name, kind, is_optional, .. } = parameter;
        let (is_number, is_shuffle) = (levels(kind) == Some(0), self.callee.kind == CodeKind::Shuffle);
        let is_list_of_rows = name == "rows" && function.parameters.len() == 1;
        if let Some(side) = self.side(name).filter(|_| is_number || (levels(kind).is_none() && !is_list_of_rows)) {
            if ["row", "col", "column"].contains(&&**name) && self.building.is_empty() {
                self.doubt = Some(format!("`{name}` may be the blank's place, and was passed a side"));
            }
            // Java and C# narrow no number unasked, and C takes the same cast.
            return Some(if ["byte", "short"].contains(&&**kind) { format!("({kind}) ({side})") } else { side.into() });
        }
        let is_window = says(name, WINDOWS) || says(name, "on set");
        // Beside a board, a number is more often a depth. To pass a side for it would hold the code to every size.
        let takes_a_list = function.parameters.iter().any(|it| levels(&it.kind) > Some(0));
        let is_meant = self.choice.construction == Construction::Sized || !(kind.is_empty() || takes_a_list);
        let is_sized = is_meant && (kind.is_empty() || (has_word(kind, "int") && is_number));
        if is_sized
            && (self.building.len() == 1 || (is_shuffle && kind.is_empty()))
            && !self.callee.kind.is_search()
            && !is_window
            && !is_optional
        {
            return Some("size".into());
        }
        let first = &function.parameters[0];
        let is_twin = !*wants_board
            && !is_shuffle
            && !is_optional
            && self.building.is_empty()
            && first.kind == *kind
            && parts(&first.name) == parts(name);
        let is_goal = (says(name, GOALS) || is_twin) && !is_window;
        let is_first = first.name == *name && !is_optional && !says(name, "x e event path file filename");
        let is_likely =
            !says(name, COUNTS) && (is_first || levels(kind).is_some() || self.class_of(parameter).is_some());
        let is_board = (says(name, BOARDS) || is_likely)
            && !says(name, "parent size path file")
            && !(is_window && kind.is_empty());
        if is_number || (*is_optional && is_shuffle) || !(is_goal || (*wants_board && is_board)) {
            return None;
        }
        // Those that it calls most likely give the parameter the same name.
        let code = if self.building.is_empty() {
            self.callee.reached.iter().map(|it| &*it.code).collect()
        } else {
            vec![&*function.code]
        }
        .join("\n");
        let members = if self.choice.wraps { members_of(name, &code) } else { Vec::new() };
        let (prefix, had_board) = (if is_goal { "goal_" } else { "" }, self.has_board);
        let class = self.class_of(parameter).or_else(|| self.class_with(members.first()?));
        let untyped = self.callee.syntax.untyped.filter(|_| !members.is_empty());
        let value = match (class, untyped) {
            (Some(class), _) if untyped.is_none() || self.choice.construction != Construction::Bare => {
                let object = self.object(class)?;
                if is_goal {
                    object.replace("goal_", "").replace("flat", "goal_flat").replace("grid", "goal_grid")
                } else {
                    object
                }
            }
            (_, Some(untyped)) => {
                let is_plain = |member: &&str| measure(member).is_some() || says(member, COSTS);
                let holder = members.iter().copied().min_by_key(|it| (is_plain(it), !says(it, BOARDS)));
                let mut fields = Vec::new();
                for &member in members.iter().filter(|it| holder == Some(it) || is_plain(it)) {
                    let other = self.side(member).unwrap_or("0").to_owned();
                    let value = if holder == Some(member) { self.board("", prefix)? } else { other };
                    let is_method = code.contains(&format!("{name}.{member}("));
                    fields.push((member, if is_method { untyped.thunk.replace("{}", &value) } else { value }));
                }
                (untyped.record)(&fields)
            }
            _ => self.board(kind, prefix)?,
        };
        if is_goal {
            self.has_board = had_board;
        } else {
            *wants_board = false;
        }
        if self.building.is_empty() && (!is_goal || is_shuffle) {
            self.argument = Some(value.clone());
        }
        Some(value)
    }

    fn class_of(&self, parameter: &Parameter) -> Option<&'a str> {
        let mut classes = self.callee.signatures.iter().filter_map(|signature| signature.owner.as_deref());
        classes.find(|class| has_word(&parameter.kind, class) && levels(&parameter.kind.replace('*', "")).is_none())
    }

    /// The first that has a method or a field of this name.
    fn class_with(&self, member: &str) -> Option<&'a str> {
        let has = |it: &&Signature| it.name == member || it.variables.iter().any(|it| it.is_field && it.name == member);
        self.callee.signatures.iter().filter(has).find_map(|it| it.owner.as_deref())
    }

    pub fn side(&self, name: &str) -> Option<&'static str> {
        measure(name).map(|measure| match measure {
            Measure::Rows => "rows",
            Measure::Cols => "cols",
            Measure::Size => SIZES[self.choice.counting],
        })
    }

    /// The board or, with the prefix of its variables, the goal.
    pub fn board(&mut self, kind: &str, prefix: &str) -> Option<String> {
        let syntax = self.callee.syntax;
        let form = match levels(kind).filter(|_| syntax.untyped.is_none()) {
            Some(1) => "{flat}",
            Some(_) => "{grid}",
            None => self.choice.form,
        };
        let board = form.replace("{flat}", &format!("{prefix}flat")).replace("{grid}", &format!("{prefix}grid"));
        let unqualified = kind.split([' ', '&']).filter(|part| !["", "const", "final", "in", "params"].contains(part));
        let converted = (syntax.convert)(&board, &unqualified.collect::<Vec<_>>().join(" "));
        // A list of any other type holds no numbers, so a board of ours cannot be made one.
        let holds_numbers = words(kind).any(|(_, word)| levels(word) == Some(0) || word == "Integer");
        if syntax.untyped.is_none() && !holds_numbers && (levels(kind).is_some() || converted.is_none()) {
            return None;
        }
        self.has_board |= prefix.is_empty();
        Some(converted.filter(|_| ["{flat}", "{grid}"].contains(&form)).unwrap_or(board))
    }

    /// For a parameter that the puzzle has no value for.
    fn filler(&mut self, Parameter { name, kind, .. }: &Parameter) -> String {
        let Callee { syntax, kind: code, .. } = *self.callee;
        if code == CodeKind::Check && self.building.is_empty() {
            self.doubt = Some(format!("there is no telling what `{name}` should be"));
        }
        let is_cost = code == CodeKind::Heuristic || (code == CodeKind::Solver && says(name, COSTS));
        let is_number =
            levels(kind) == Some(0) || says(name, COUNTS) || says(name, "size width height margin cost level g x y");
        let value = match syntax.untyped {
            None if has_word(kind, "bool") || has_word(kind, "boolean") => "false",
            Some(untyped) if says(name, BLANKS) && says(name, "row") => {
                return ROWS[self.choice.counting].replace("{}", untyped.blank_row);
            }
            None if kind == "Random" => return (syntax.object)(kind, ""),
            Some(untyped) if says(name, "random rand rng") => untyped.random,
            _ if is_number && code == CodeKind::Check && self.building.is_empty() => "size",
            _ if is_number && code == CodeKind::Shuffle && self.choice.counting == 1 => "size",
            _ if is_number && is_cost => "0",
            _ if is_number => "100",
            Some(untyped)
                if says(name, WINDOWS) && code == CodeKind::Shuffle || says(name, "master root screen on set") =>
            {
                untyped.stand_in
            }
            _ => syntax.null,
        };
        value.into()
    }
}

/// The members that code asks of a name, other than those that a list has.
fn members_of<'a>(name: &str, code: &'a str) -> Vec<&'a str> {
    let mut members = Vec::new();
    for (at, _) in words(code).filter(|&(at, word)| word == name && !code[..at].ends_with('.')) {
        let member = code[at + name.len()..].strip_prefix('.').and_then(|rest| words(rest).next());
        members.extend(member.map(|(_, it)| it).filter(|it| !has_word(MEMBERS_OF_LISTS, it) && !members.contains(it)));
    }
    members
}
