//! A formula's words and signs, and which languages have them.

use std::ops::Range;

use super::{Dialect, FormulaError};

pub(super) struct Token<'a> {
    /// Empty at the end of the formula.
    pub text: &'a str,
    pub span: Range<usize>,
}

/// Longer signs come before their own beginnings.
const SIGNS: &[&str] = &[
    "===", "!==", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||", "//", "**", "<", ">", "+", "-", "*", "/", "%", "&",
    "|", "^", "~", "!", "?", ":", "(", ")",
];

/// The tokens, ending in an empty one. A `return` before the formula and a `;` after it are dropped.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, FormulaError> {
    let text = text.trim_end().trim_end_matches(';');
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let word = rest
            .find(|character: char| !character.is_ascii_alphanumeric() && !"_.".contains(character))
            .unwrap_or(rest.len());
        let length = SIGNS.iter().find(|&&sign| rest.starts_with(sign)).map_or(word, |sign| sign.len());
        if length == 0 {
            let hint = if first == '=' { "; to compare, write ==" } else { "" };
            return Err(FormulaError::new(
                &(start..start + first.len_utf8()),
                format!("{first:?} has no meaning in a formula{hint}"),
            ));
        }
        if !(tokens.is_empty() && &rest[..length] == "return") {
            tokens.push(Token { text: &rest[..length], span: start..start + length });
        }
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { text: "", span: text.len()..text.len() });
    Ok(tokens)
}

pub(super) fn is_spelt_in(token: &str, dialect: Dialect) -> bool {
    match token {
        "&&" | "||" | "!" | "?" | "true" | "false" => dialect != Dialect::Python,
        "and" | "or" | "not" | "if" | "//" | "True" | "False" | "math.floor" | "int" => dialect == Dialect::Python,
        "===" | "!==" | "Math.abs" | "Math.floor" | "Math.trunc" => dialect == Dialect::JavaScript,
        "abs" | "floor" => dialect != Dialect::JavaScript,
        "**" => dialect != Dialect::C,
        _ => true,
    }
}
