//! A function that only permutes a list deals unsolvable boards, and is right if its caller mends them or shuffles
//! something else with it, such as a puzzle with no blank. This tells such helpers by the names around them, and errs
//! towards no verdict.

use super::{
    candidates::Candidate,
    clues::Clues,
    judgement::Judgement,
    sources::{Project, Source},
};
use crate::audit::{
    Function, Verdict,
    fitting::{BOARDS, CodeKind, halves, has_word, mentions, reach, says, takes_parity},
    languages::{Signature, words},
};

const PLAIN_LISTS: &str = "item image img range keys index indices data copy new temp tmp solved goal a self";
const OTHER_LISTS: &str = "move dir direction neighbo action option card deck color colour question";
const ASKS_IF_SOLVED: &str = "solved win won complete finish done goal sorted order";
/// These have empty cells too.
const OTHER_GAMES: &str = "sudoku bingo lottery jigsaw";

impl Project {
    /// For a shuffle that takes no parity, gives the reason why its deals may not be the game's. There are `clues`
    /// for each source.
    pub(super) fn suspect_helper(
        &self,
        candidate: &Candidate,
        function: &Function,
        clues: &[Clues],
    ) -> Result<(), String> {
        let (home, shuffle) = (&self.sources[candidate.source], self.signature(candidate));
        let name = shuffle.owner.as_ref().unwrap_or(&shuffle.name);
        let has_its_own = |source: &Source| {
            source.signatures.iter().any(|it| it.line.is_some() && it.full_name() == shuffle.full_name())
        };
        let users =
            self.sources.iter().filter(|it| it.path == home.path || (has_word(&it.text, name) && !has_its_own(it)));
        let arguments: Vec<&str> = users.clone().flat_map(|user| first_arguments(user, shuffle)).collect();
        let is_used = !arguments.is_empty() || users.clone().count() > 1 || shuffle.is_constructor();
        // A file with a shuffle of its own that never names this one is another game.
        let has_a_shuffle = |index| {
            self.candidates
                .iter()
                .any(|it| it.source == index && it.kind == CodeKind::Shuffle && says(&it.name, "shuffl scrambl"))
        };
        let is_user = |source: &Source| users.clone().any(|user| user.path == source.path);
        for (index, source) in self.sources.iter().enumerate().filter(|(_, source)| source.is_akin(home)) {
            let mends = |other: &&Signature| {
                let names_it = is_user(source) && other.name != shuffle.name && has_word(&other.code, &shuffle.name);
                let is_called = || {
                    is_used && (is_user(source) || !has_a_shuffle(index)) && !first_arguments(source, other).is_empty()
                };
                (names_it && (halves(&other.code) || deals_until_content(other, shuffle, source)))
                    || (takes_parity(other) && (names_it || is_called()))
            };
            if let Some(other) = source.signatures.iter().find(mends) {
                let name = other.full_name();
                return Err(format!("it deals unsolvable boards, but the game may check or mend them with `{name}`"));
            }
        }
        let is_board =
            |it: &&str| (says(it, BOARDS) || says(it, PLAIN_LISTS) || it.starts_with('[')) && !says(it, OTHER_LISTS);
        let has_other_use = function.takes_the_board() && !arguments.is_empty() && !arguments.iter().any(is_board);
        if has_other_use || !self.is_of_a_sliding_puzzle(candidate, function, &users.collect::<Vec<_>>(), clues) {
            return Err("it shuffles a list, and nothing shows that a sliding puzzle is dealt with it".into());
        }
        Ok(())
    }

    /// Told by a title or a blank, in the sources that use the shuffle or lie beside it.
    fn is_of_a_sliding_puzzle(
        &self,
        candidate: &Candidate,
        function: &Function,
        users: &[&Source],
        clues: &[Clues],
    ) -> bool {
        let home = &self.sources[candidate.source];
        let is_beside = |it: &Source| it.is_akin(home) && it.path.parent() == home.path.parent();
        let is_near = |it: &Source| is_beside(it) || users.iter().any(|user| user.path == it.path);
        let near = || self.sources.iter().zip(clues).filter(|(source, _)| is_near(source)).map(|(_, clues)| clues);
        let is_said = |list| users.iter().any(|it| mentions(&it.text, list) || says(&it.path.to_string_lossy(), list));
        // A shuffle that stands alone has no game around it in which a blank could show.
        let reached = reach(self.signature(candidate), &home.signatures);
        let is_reached = |other: &Signature| other.is_constructor() || reached.iter().any(|it| it.name == other.name);
        let is_alone = users.iter().flat_map(|it| &it.signatures).all(is_reached);
        let has_blank = is_alone || near().any(|it| it.has_blank);
        // A page may call its tiles cards.
        let is_other_game = is_said(OTHER_GAMES) || (is_said("card deck") && !is_said("puzzle tile blank"));
        let is_for_any_list = function.takes_the_board() && !is_said("puzzle tile board cell blank");
        near().any(|it| it.has_title) || (has_blank && !is_other_game && !is_for_any_list)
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

/// Whether the caller shuffles again while one of the source's own tests says so, as in `while not fine(deal)`. A test
/// for a solved board makes no deal solvable.
fn deals_until_content(caller: &Signature, shuffle: &Signature, source: &Source) -> bool {
    let lines: Vec<&str> = caller.code.lines().collect();
    let is_test = |word: &str| {
        word != shuffle.name && !says(word, ASKS_IF_SOLVED) && source.signatures.iter().any(|it| it.name == word)
    };
    (0..lines.len()).any(|index| {
        let (_, condition) = lines[index].split_once("while").unwrap_or_default();
        let loop_body = &lines[index.saturating_sub(2)..lines.len().min(index + 3)];
        words(condition).any(|(_, word)| is_test(word)) && loop_body.iter().any(|line| has_word(line, &shuffle.name))
    })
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
