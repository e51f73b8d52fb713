//! What is evaluated for each board.

use strum::VariantArray;

/// A variable that a call may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum CallArgument {
    /// The board as a list of rows.
    Grid,
    /// The board as one list.
    Flat,
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// A square's side. Only squares are then tried.
    Size,
    /// The goal as a list of rows.
    GoalGrid,
    /// The goal as one list.
    GoalFlat,
}

impl CallArgument {
    /// Its name in a call, such as `goal_grid`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// A function or `Class.method`, and what to pass to it.
    Name(String, Vec<CallArgument>),
    /// In the file's own language. Statements may come first, each ending in a semicolon.
    Expression(String),
}

impl Call {
    /// For a job that only reads the file.
    pub fn nothing() -> Self {
        Self::Expression("0".into())
    }

    /// The variables that it uses, each once.
    pub fn variables(&self) -> Vec<CallArgument> {
        let is_used = |variable: &CallArgument| match self {
            Self::Name(_, arguments) => arguments.contains(variable),
            Self::Expression(text) => {
                let code = without_strings(text);
                words(&code).any(|(at, word)| word == variable.name() && is_read(&code[..at], &code[at + word.len()..]))
            }
        };
        CallArgument::VARIANTS.iter().copied().filter(is_used).collect()
    }

    /// The functions that it calls by name, other than those which only give another its arguments.
    pub fn callees(&self) -> Vec<&str> {
        match self {
            Self::Name(name, _) => name.rsplit('.').take(1).collect(),
            Self::Expression(text) => {
                let is_outer = |at: usize| text[..at].matches('(').count() <= text[..at].matches(')').count();
                words(text).filter(|&(at, _)| is_outer(at)).map(|(_, word)| word).collect()
            }
        }
    }

    /// The other words that may be names of the file's own.
    pub fn names(&self) -> Vec<String> {
        let (Self::Name(text, _) | Self::Expression(text)) = self;
        let (code, variables) = (without_strings(text), self.variables());
        let is_variable = |word| matches!(self, Self::Expression(_)) && variables.iter().any(|it| it.name() == word);
        let names = words(&code).filter(|&(at, word)| !is_member(&code[..at]) && !is_variable(word));
        names.map(|(_, word)| word.to_owned()).collect()
    }
}

/// The statements of an expression, up to and with their last semicolon; and the value that follows them.
pub fn split(expression: &str) -> (&str, &str) {
    let expression = expression.trim().trim_end_matches(';');
    let (mut depth, mut end) = (0, 0);
    let code = without_strings(expression);
    for (at, character) in code.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ';' if depth == 0 => end = at + 1,
            _ => {}
        }
    }
    (&expression[..end], expression[end..].trim())
}

/// Whether it is a plain name, or several with dots between them, and so can be written into code.
pub fn is_name(text: &str) -> bool {
    text.split('.').all(|part| words(part).eq([(0, part)]))
}

pub fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Each name and keyword, with its offset.
pub fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = code.split(|character| !is_word_character(character));
    let words = pieces.filter(|piece| piece.starts_with(|first: char| !first.is_numeric()));
    words.map(|word| (word.as_ptr().addr() - code.as_ptr().addr(), word))
}

/// The offset after the bracket that closes this one.
pub fn past_brackets(code: &str, open: usize) -> usize {
    let mut depth = 0;
    let closes = |byte: &u8| {
        depth += i32::from(b"([{".contains(byte)) - i32::from(b")]}".contains(byte));
        depth == 0
    };
    code.as_bytes()[open..].iter().position(closes).map_or(code.len(), |offset| open + offset + 1)
}

pub fn is_member(before: &str) -> bool {
    (before.ends_with('.') && !before.ends_with("...")) || before.ends_with("->") || before.ends_with("::")
}

/// `size` is not read in `flat.size()`, `Game(size=4)` or `{size: 4}`.
fn is_read(before: &str, after: &str) -> bool {
    let after = after.trim_start();
    let is_assigned = after.starts_with('=') && !after.starts_with("==");
    let is_key = after.starts_with(':') && before.trim_end().ends_with(['{', ',', '(']);
    !(is_member(before) || is_assigned || is_key || after.starts_with('('))
}

/// The same bytes, with spaces for whatever stands in quotes.
pub fn without_strings(text: &str) -> String {
    let (mut quote, mut is_escaped) = (None, false);
    let mut code = String::new();
    for character in text.chars() {
        match quote {
            None if matches!(character, '"' | '\'') => quote = Some(character),
            Some(open) if character == open && !is_escaped => quote = None,
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
        if quote.is_some() { code.extend((0..character.len_utf8()).map(|_| ' ')) } else { code.push(character) }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::{Call, split};

    #[test]
    fn a_variable_counts_only_where_it_is_read() {
        for (expression, expected) in [
            ("new Game(grid, size).ok()", "grid size"),
            ("ok(flat, flat.size(), g->rows, Game::cols)", "flat"),
            ("Game(size=4, name='grid').ok(goal_flat)", "goal_flat"),
            ("ok({size: cols, rows}, [...flat])", "flat rows cols"),
            ("size == 3 ? size(grid) : flat[rows:]", "grid flat rows size"),
        ] {
            let variables = Call::Expression(expression.into()).variables();
            assert_eq!(variables.iter().map(|it| it.name()).collect::<Vec<_>>().join(" "), expected, "{expression}");
        }
    }

    #[test]
    fn the_value_follows_the_last_outer_semicolon() {
        assert_eq!(split("f(grid);"), ("", "f(grid)"));
        assert_eq!(
            split("for (;;) g(); n = 1; f(';', () => { a; })"),
            ("for (;;) g(); n = 1;", "f(';', () => { a; })")
        );
    }
}
