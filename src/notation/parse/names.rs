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
        let is_start = says(&words, "start initial init begin source scramble scrambled");
        match (is_start, says(&words, "goal target final end solved")) {
            _ if says(&words, "solution moves path history steps") => Some(Self::Moves),
            (true, false) => Some(Self::Start),
            (false, true) => Some(Self::Goal),
            _ => says(&words, "board boards tiles grid puzzle puzzles state deal deals").then_some(Self::Board),
        }
    }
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
    words.iter().any(|word| any_of.split(' ').any(|known| known == word))
}
