//! What a function's code shows of the board that it wants: its forms, and the variables that may hold it.

use std::{collections::HashSet, ptr};

use super::names::{BLANKS, BOARDS, CodeKind, GOALS, PLACES, has_word, levels, measure, says, takes_parity};
use crate::audit::languages::{CallSyntax, NameUses, Signature, Variable, words};

/// Of the variables that could hold the board, so many are tried.
const MOST_HOLDERS: usize = 7;
/// What a tile object may call its number.
const NUMBERS_OF_TILES: [&str; 6] = ["value", "number", "num", "val", "id", "n"];

/// A function, and those that it names, and so on.
pub fn reach<'a>(function: &'a Signature, signatures: &'a [Signature]) -> Vec<&'a Signature> {
    let mut reached = vec![function];
    let mut next = 0;
    while let Some(&caller) = reached.get(next) {
        let named: HashSet<&str> = words(&caller.code).map(|(_, word)| word).collect();
        for callee in signatures.iter().filter(|it| named.contains(&*it.name)) {
            if !reached.iter().any(|known| ptr::eq(*known, callee)) {
                reached.push(callee);
            }
        }
        next += 1;
    }
    reached
}

pub struct Callee<'a> {
    pub kind: CodeKind,
    pub function: &'a Signature,
    pub signatures: &'a [Signature],
    pub syntax: CallSyntax,
    pub reached: Vec<&'a Signature>,
    /// Those that the reached functions name.
    pub variables: Vec<&'a Variable>,
    /// Those of them that could hold the board, likeliest first.
    pub holders: Vec<&'a Variable>,
    /// One that the game keeps in step with its board, such as the blank's place. A board of ours leaves it stale.
    pub stale: Option<&'a str>,
}

impl<'a> Callee<'a> {
    pub fn new(kind: CodeKind, function: &'a Signature, signatures: &'a [Signature], syntax: CallSyntax) -> Self {
        let reached = reach(function, signatures);
        let (mut variables, mut uses) = (Vec::<&Variable>::new(), NameUses::default());
        for user in &reached {
            uses.add(&user.code, &[]);
            for variable in user.variables.iter().filter(|it| !it.is_field || user.owner == function.owner) {
                let is_in_reach = !variable.is_local
                    || variable.name.contains('.')
                    || (ptr::eq(*user, function) && function.owner.is_none());
                if is_in_reach
                    && !variables.contains(&variable)
                    && (variable.is_field || signatures.iter().all(|it| it.name != variable.name))
                {
                    variables.push(variable);
                }
            }
        }
        // A check may keep its own count in a field, but a shuffle's moves carry over to its next call.
        let mut moves = NameUses::default();
        for other in signatures.iter().filter(|it| !it.is_constructor()) {
            if kind == CodeKind::Shuffle || !reached.iter().any(|it| ptr::eq(*it, other)) {
                moves.add(&other.code, &[]);
            }
        }
        let is_stale = |name: &&str| {
            let is_board = says(name, BOARDS) && !says(name, BLANKS);
            let is_changed = moves.writes.contains(name) || (says(name, BLANKS) && says(name, PLACES));
            uses.reads.contains(name) && is_changed && !is_board && measure(name).is_none()
        };
        let stale = variables.iter().filter(|it| !it.is_local).map(|it| &*it.name).find(is_stale);
        Self { kind, function, signatures, syntax, holders: holders(&variables, &uses), reached, variables, stale }
    }

    fn has(&self, code: &str) -> bool {
        self.reached.iter().any(|function| function.code.contains(code))
    }

    pub fn takes_parity(&self) -> bool {
        self.reached.iter().any(|function| takes_parity(function))
    }

    /// Such code passes over a blank of ours without a sign.
    pub fn compares_digits_as_text(&self) -> bool {
        (0..10).any(|digit| self.has(&format!("= '{digit}'")))
    }

    /// The ways to write a board whose type is not declared. `text` is that of the function's file.
    pub fn forms(&self, text: &str) -> Vec<String> {
        let mut forms = vec!["{flat}".to_owned(), "{grid}".to_owned()];
        if self.has("][") {
            forms.reverse();
        }
        let Some(untyped) = self.syntax.untyped else { return forms };
        if text.contains("numpy") || self.has("np.") {
            let kind = if text.contains("numpy as np") { "np.ndarray" } else { "NDArray" };
            forms.extend(["{grid}", "{flat}"].iter().filter_map(|board| (self.syntax.convert)(board, kind)));
        }
        if self.kind != CodeKind::Shuffle {
            forms.extend(untyped.forms.iter().map(|&form| form.into()));
        }
        // A check that wrongly counts the blank passes without one, so its caller must be seen to take that out.
        let drops_the_blank =
            |it: &Signature| ["filter", "remove", "splice", "!= 0"].iter().any(|code| it.code.contains(code));
        let mut callers = self.signatures.iter().filter(|it| has_word(&it.code, &self.function.name));
        if self.kind == CodeKind::Shuffle || (self.kind == CodeKind::Check && callers.any(drops_the_blank)) {
            forms.push(untyped.tiles_alone.into());
        }
        let key = NUMBERS_OF_TILES.into_iter().find(|key| self.has(&format!(".{key}")));
        if let Some(key) = key.or((self.kind == CodeKind::Shuffle).then_some("value")) {
            let tiles = |list| (untyped.each)(list, "tile", &(untyped.record)(&[(key, "tile".into())]));
            forms.extend([tiles("{flat}"), (untyped.each)("{grid}", "row", &tiles("row"))]);
        }
        forms
    }
}

fn holders<'a>(variables: &[&'a Variable], uses: &NameUses) -> Vec<&'a Variable> {
    // What a setter was given is reached by a path.
    let is_list = |name: &str| uses.lists.contains(name) || name.contains('.');
    let mut holders = variables.to_vec();
    holders.retain(|Variable { name, kind, .. }| {
        let is_other =
            says(name, GOALS) || says(name, "size width height rand rng count time timer") || name == "random";
        let is_used = is_list(name) || uses.passed.contains(&**name) || uses.writes.contains(&**name);
        levels(kind) != Some(0) && !is_other && (is_used || says(name, BOARDS))
    });
    holders.sort_by_key(|it| {
        (it.is_local && !it.name.contains('.'), !says(&it.name, BOARDS) || says(&it.name, BLANKS), !is_list(&it.name))
    });
    holders.truncate(MOST_HOLDERS);
    holders
}
