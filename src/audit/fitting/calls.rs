//! From what a file declares to the calls that would fit it: one for each way to settle what a signature leaves open.

use super::{
    arguments::{ArgumentWriter, Choice, Construction, SIZES},
    callee::Callee,
    names::CodeKind,
};
use crate::audit::languages::{CallSyntax, Signature, Variable};

#[derive(Clone, Default)]
pub struct FittedCall {
    /// None stands for the call as the user gave it.
    pub text: Option<String>,
    /// Why wrong answers to it would prove nothing.
    pub doubt: Option<String>,
    /// Calls that share this differ only in where they look for the deal.
    pub work: String,
}

/// Likeliest first. `text` is that of the function's file.
pub fn fitting_calls(
    kind: CodeKind,
    function: &Signature,
    signatures: &[Signature],
    syntax: CallSyntax,
    text: &str,
) -> Vec<FittedCall> {
    let callee = Callee::new(kind, function, signatures, syntax);
    let holders: Vec<_> = [None].into_iter().chain(callee.holders.iter().copied().map(Some)).collect();
    let forms = callee.forms(text);
    let forms: Vec<_> =
        [true, false].into_iter().flat_map(|wraps| forms.iter().map(move |form| (form, wraps))).collect();
    let mut calls: Vec<FittedCall> = Vec::new();
    for counting in 0..SIZES.len() {
        for &holder in &holders {
            for construction in [Construction::Named, Construction::Sized, Construction::Bare] {
                for &(form, wraps) in &forms {
                    for call in
                        write(&callee, Choice { form, wraps, counting, construction }, holder).unwrap_or_default()
                    {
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

/// One call; or for a shuffle, one for each place where it may leave the deal. `holder` is to be given the board.
fn write(callee: &Callee, choice: Choice, holder: Option<&Variable>) -> Option<Vec<FittedCall>> {
    let Callee { kind, function, syntax, .. } = *callee;
    let mut writer = ArgumentWriter::new(callee, choice);
    let mut assignments = Vec::new();
    let object = match function.owner.as_deref().filter(|_| !function.is_static || function.is_constructor()) {
        Some(class)
            if let Some(untyped) = syntax.untyped
                && choice.construction == Construction::Bare
                && !function.is_constructor() =>
        {
            let fields = callee.variables.iter().filter(|variable| variable.is_field);
            assignments.extend(fields.filter_map(|field| Some((*field, writer.side(&field.name)?.to_owned()))));
            Some((untyped.bare_object)(class))
        }
        Some(class) => Some(writer.object(class)?),
        None => None,
    };
    let mut arguments = if function.is_constructor() { Vec::new() } else { writer.arguments(function) };
    match holder {
        Some(_) if writer.has_board || function.is_constructor() => return None,
        Some(holder) if holder.is_local || path(callee, holder).ends_with(')') => return None,
        Some(holder) => assignments.push((holder, writer.board(&holder.kind, "")?)),
        None if !writer.has_board && kind != CodeKind::Shuffle => return None,
        None => {}
    }
    let mut doubt = writer.doubt;
    if let Some(name) = callee.stale.filter(|_| writer.argument.is_some() || holder.is_some()) {
        doubt = Some(format!("it reads `{name}`, which the game may keep in step with its own board"));
    }
    if kind != CodeKind::Shuffle && callee.compares_digits_as_text() && !choice.form.contains("join") {
        doubt = Some("it compares tiles with text, and was passed numbers".into());
    }

    let (mut statements, mut places) = (Vec::new(), Vec::new());
    let mut declared = |name: &str, value: &str| {
        statements.push((syntax.declare)(name, value));
        name.to_owned()
    };
    let is_named = kind == CodeKind::Shuffle || !assignments.is_empty();
    let object = object.map(|object| if is_named { declared("it", &object) } else { object });
    if kind == CodeKind::Shuffle {
        if let Some(argument) = arguments.iter_mut().find(|argument| writer.argument.as_ref() == Some(argument)) {
            if argument != "flat" && argument != "grid" {
                *argument = declared("dealt", argument);
            }
            places.push((argument.clone(), false));
        }
        places.extend(callee.holders.iter().map(|it| (path(callee, it), it.is_local && !it.name.contains('.'))));
        places.extend(object.clone().map(|object| (object, false)));
    }
    statements.extend(assignments.iter().map(|(variable, value)| assignment(callee, variable, value)));
    let target = match (&object, &function.owner) {
        (Some(object), _) => format!("{object}."),
        (None, Some(class)) => format!("{class}{}", syntax.scope),
        (None, None) => String::new(),
    };
    if !function.is_constructor() {
        statements.push(format!("{target}{}({})", function.name, arguments.join(", ")));
    }
    let work = statements.join("; ");
    let call = |text: String, work: &str, is_partial: bool| {
        let may_be_mended =
            (is_partial && callee.takes_parity()).then(|| "they were read before it may have mended them".into());
        FittedCall { text: Some(text), doubt: doubt.clone().or(may_be_mended), work: work.into() }
    };
    let mut calls: Vec<_> =
        places.iter().map(|(place, is_own)| call(format!("{work}; {place}"), &work, *is_own)).collect();
    if (!function.is_void && !function.is_constructor()) || (calls.is_empty() && syntax.untyped.is_some()) {
        calls.insert(0, call(work.clone(), &work, false));
    }
    // A page's shuffle often fails only where it draws the board that it has dealt.
    if let Some(attempt) =
        syntax.untyped.and_then(|it| it.attempt).filter(|_| !writer.has_board && !function.is_constructor())
    {
        let (last, first) = statements.split_last()?;
        let work = [first, &[attempt(last)]].concat().join("; ");
        calls.extend(places.iter().map(|(place, _)| call(format!("{work}; {place}"), &work, true)));
    }
    Some(calls)
}

/// An array of C or C++, whose type ends with its length, cannot be assigned to.
fn assignment(callee: &Callee, variable: &Variable, value: &str) -> String {
    let path = path(callee, variable);
    if variable.kind.strip_suffix(']').is_some_and(|start| start.ends_with(char::is_alphanumeric)) {
        format!("__builtin_memcpy({path}, flat, sizeof {path})")
    } else {
        format!("{path} = {value}")
    }
}

/// How a call reaches a variable.
fn path(Callee { function, syntax, .. }: &Callee, Variable { name, is_field, .. }: &Variable) -> String {
    match &function.owner {
        Some(class) if *is_field && function.is_static && !function.is_constructor() => format!("{class}.{name}"),
        _ if *is_field => format!("it.{name}"),
        // The call's own `grid` would hide the game's.
        _ if name == "grid" && syntax.untyped.is_some() => "eval(\"grid\")".into(),
        Some(class) if name == "grid" => format!("{class}{}grid", syntax.scope),
        _ => name.clone(),
    }
}
