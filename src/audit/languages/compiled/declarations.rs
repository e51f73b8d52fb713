//! The signature of a function that an outline has found.

use super::{
    masking::Syntax,
    outline::{Item, ItemKind, inside},
};
use crate::audit::languages::{
    call::{past_brackets, words},
    signature::{Parameter, Signature, Variable},
};

pub fn signature(code: &str, item: &Item, syntax: Syntax) -> Option<Signature> {
    let ItemKind::Function(open) = item.kind else { return None };
    let head = &code[item.range.start..open];
    let lead = &head[..words(head).filter(|&(_, word)| word == item.name).last()?.0];
    let last_word = |text| words(text).last().map(|(_, word)| word.to_owned());
    let parameters = split_at_commas(&code[inside(code, &(open..past_brackets(code, open)))]);
    let mut signature = Signature {
        owner: item.owners.last().cloned().or_else(|| last_word(lead.strip_suffix("::")?)),
        name: item.name.clone(),
        is_static: words(lead).any(|(_, word)| word == "static"),
        parameters: parameters.iter().filter(|text| **text != "void").map(|text| parameter(text)).collect(),
        is_void: words(lead).any(|(_, word)| word == "void"),
        code: item.body.clone().map_or("", |body| &code[body]).into(),
        ..Signature::default()
    };
    if syntax == Syntax::Go {
        signature.parameters = go_parameters(&parameters);
        signature.is_void = code[past_brackets(code, open)..].trim_start().starts_with('{');
        signature.owner = lead.contains('(').then(|| last_word(lead)).flatten();
        if let Some(built) = item.name.strip_prefix("New").filter(|built| !built.is_empty()) {
            (signature.owner, signature.name) = (Some(built.into()), built.into());
        }
    }
    (!lead.ends_with('~')).then_some(signature)
}

/// Those of a declaration such as `private int[] tiles = new int[9], goal;`, or of a property.
pub fn variables(code: &str, item: &Item, syntax: Syntax) -> Vec<Variable> {
    const MODIFIERS: [&str; 8] = ["public", "private", "protected", "internal", "static", "final", "readonly", "const"];
    let declaration = code[item.header()].trim_end_matches(';');
    let parts = split_at_commas(declaration.trim_start_matches("var "));
    let declared =
        if syntax == Syntax::Go { go_parameters(&parts) } else { parts.into_iter().map(parameter).collect() };
    let is_field = !item.owners.is_empty() && !words(declaration).any(|(_, word)| ["static", "const"].contains(&word));
    let variable = |Parameter { name, kind, .. }| {
        let modifiers = words(&kind).filter(|(_, word)| MODIFIERS.contains(word));
        let start = modifiers.last().map_or(0, |(at, word)| at + word.len());
        let kind = kind[start..].trim_start_matches(':').trim().into();
        Variable { name, kind, is_field, is_local: false }
    };
    declared.into_iter().map(variable).collect()
}

pub fn split_at_commas(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from("([{<".contains(character)) - i32::from(")]}>".contains(character));
        character == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|text| !text.is_empty()).collect()
}

/// The name is the last word outside brackets, as in `int board[N][N]`.
fn parameter(text: &str) -> Parameter {
    let (declared, default) = text.split_once('=').unwrap_or((text, ""));
    let is_outside = |at: usize| declared[..at].matches('[').count() == declared[..at].matches(']').count();
    let (at, name) = words(declared).filter(|&(at, _)| at > 0 && is_outside(at)).last().unwrap_or((declared.len(), ""));
    let kind = format!("{}{}", declared[..at].trim_end().replace("...", "[]"), declared[at + name.len()..].trim());
    Parameter { name: name.into(), kind, is_optional: !default.is_empty(), keys: Vec::new() }
}

/// Names come first, and those with no type share the next one's.
fn go_parameters(texts: &[&str]) -> Vec<Parameter> {
    let mut kind = "";
    let backwards = texts.iter().rev().map(|text| {
        let name;
        (name, kind) = text.split_once(' ').unwrap_or((text, kind));
        Parameter { name: name.into(), kind: kind.trim().into(), ..Parameter::default() }
    });
    backwards.collect::<Vec<_>>().into_iter().rev().collect()
}
