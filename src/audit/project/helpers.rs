//! A function that only permutes a list deals unsolvable boards, and is right if its caller mends them or shuffles
//! something else with it. This tells such helpers by the names around them, and errs towards no verdict.

use super::{
    candidates::{Candidate, mentions, takes_parity},
    judgement::Judgement,
    sources::{Project, Source},
};
use crate::audit::{
    CallArgument, Function, Verdict,
    fitting::{BOARDS, has_word, reach, says},
    languages::{Signature, words},
};

const OTHER_LISTS: &str = "move dir direction neighbo action option card deck color colour question";
const SIGNS_OF_THE_PUZZLE: &str = "slid taquin fifteen blank puzzle tile board cell";

impl Project {
    /// For a shuffle that takes no parity, gives the reason why its deals may not be the game's.
    pub(super) fn suspect_helper(&self, candidate: &Candidate, function: &Function) -> Result<(), String> {
        let (home, shuffle) = (&self.sources[candidate.source], self.signature(candidate));
        let name = shuffle.owner.as_ref().unwrap_or(&shuffle.name);
        let has_its_own = |source: &Source| {
            source.signatures.iter().any(|it| it.line.is_some() && it.full_name() == shuffle.full_name())
        };
        let users =
            self.sources.iter().filter(|it| it.path == home.path || (has_word(&it.text, name) && !has_its_own(it)));
        let mut arguments = Vec::new();
        for user in users {
            let calls = first_arguments(user, shuffle);
            let is_used = !calls.is_empty() || user.path != home.path;
            let mends = |other: &&Signature| {
                let names_it = other.name != shuffle.name && has_word(&other.code, &shuffle.name);
                let halves = other.code.replace(' ', "").contains("%2");
                (names_it && halves)
                    || (takes_parity(other) && (names_it || (is_used && !first_arguments(user, other).is_empty())))
            };
            if let Some(other) = user.signatures.iter().find(mends) {
                return Err(format!(
                    "it deals unsolvable boards, but the game may check or mend them with `{}`",
                    other.full_name()
                ));
            }
            arguments.extend(calls);
        }
        let says_anywhere =
            |list| self.sources.iter().any(|it| mentions(&it.text, list) || says(&it.path.to_string_lossy(), list));
        let is_given_board = function.uses(CallArgument::Flat) || function.uses(CallArgument::Grid);
        let is_other = |argument: &&str| says(argument, OTHER_LISTS);
        let has_other_use =
            arguments.iter().any(is_other) && !arguments.iter().any(|it| says(it, BOARDS) && !is_other(it));
        if says_anywhere("sudoku") && !says_anywhere("slid taquin fifteen")
            || is_given_board && (has_other_use || !says_anywhere(SIGNS_OF_THE_PUZZLE))
        {
            return Err("it shuffles a list, and nothing shows that a sliding puzzle is dealt with it".into());
        }
        Ok(())
    }

    /// A shuffle is only a part, if another that calls it deals no unsolvable board.
    pub(super) fn excuse_helpers(&self, judgements: &mut [Judgement]) {
        for index in 0..judgements.len() {
            let own = self.signature(&judgements[index].candidate);
            let calls_it = |other: &&Judgement| {
                let reached = reach(self.signature(&other.candidate), &self.sources[other.candidate.source].signatures);
                other.verdict == Verdict::Agrees
                    && reached[1..].iter().any(|it| it.name == own.name && it.code == own.code)
            };
            let caller = judgements.iter().find(calls_it).map(|caller| caller.candidate.name.clone());
            if let Some(caller) = caller.filter(|_| judgements[index].verdict != Verdict::Agrees) {
                judgements[index].withhold(format!("it is only a part of `{caller}`, whose deals are all solvable"));
            }
        }
    }

    fn signature(&self, candidate: &Candidate) -> &Signature {
        &self.sources[candidate.source].signatures[candidate.signature]
    }
}

/// What a source passes first to a function, in each call of it.
fn first_arguments<'a>(source: &'a Source, function: &Signature) -> Vec<&'a str> {
    let text = &*source.text;
    let places = words(text).filter(|&(_, word)| word == function.name).map(|(at, word)| &text[at + word.len()..]);
    let mut arguments: Vec<&str> =
        places.filter_map(|after| after.strip_prefix('(')?.split([')', ',']).next()).collect();
    // Its definition looks like a call too, unless it is assigned to its name.
    let is_defined = source.signatures.iter().any(|it| it.line.is_some() && it.name == function.name);
    let is_assigned = ["=", ":"].iter().any(|sign| text.replace(' ', "").contains(&format!("{}{sign}", function.name)));
    if is_defined && !is_assigned {
        let first = function.parameters.first().map_or("", |it| &it.name);
        let definition = arguments.iter().position(|it| first.is_empty() || *it == "self" || has_word(it, first));
        definition.map(|index| arguments.remove(index));
    }
    arguments
}
