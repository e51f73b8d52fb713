//! What a key, a variable, a column or a title calls the cells that go with it.

/// What a name calls a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::notation) enum Role {
    Start,
    Goal,
    Board,
    /// Moves can look like a board.
    Moves,
}

impl Role {
    pub fn of(name: &str) -> Option<Self> {
        let words = words(name);
        // `no_solution` and `12 moves` describe a board.
        let is_described = words.first().is_some_and(|first| first == "no") || name.starts_with(char::is_numeric);
        if says(&words, "solution moves path history steps") && !is_described {
            return Some(Self::Moves);
        }
        let is_start = says(&words, "start initial init begin source scramble scrambled shuffled");
        match (is_start, says(&words, "goal target final end solved")) {
            (true, false) => Some(Self::Start),
            (false, true) => Some(Self::Goal),
            _ => says(&words, "board boards tiles grid puzzle puzzles state deal deals").then_some(Self::Board),
        }
    }
}

/// A name such as `t12` or `r0c3` without its digits, and its numbers.
pub(in crate::notation) fn stem_and_numbers(name: &str) -> (String, Vec<u64>) {
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    (name.replace(|c: char| c.is_ascii_digit(), ""), numbers.collect())
}

/// The words of a name such as `this.numRows` or `ROW_COUNT`, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for this in name.chars().take(100) {
        if this.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(this.to_lowercase());
        last = this;
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

pub(super) fn says(words: &[String], any_of: &str) -> bool {
    words.iter().any(|word| any_of.split_ascii_whitespace().any(|known| known == word))
}
