//! The call as it goes into the source.

use super::project::Project;
use crate::audit::{
    RunLog,
    languages::{
        call::{self, Call, CallArgument},
        signature::{CallSyntax, no_such_name},
    },
    report::Change,
};

/// The function that holds the call is `slidecheckCall`, or `SlidecheckCall` in C#.
pub const CALL_FUNCTION_SUFFIX: &str = "lidecheckCall";

pub struct SpeltCall {
    pub statements: String,
    pub value: String,
    pub variables: Vec<CallArgument>,
    pub run_log: RunLog,
}

impl SpeltCall {
    /// Spells out what a name is short for. A method is called on an object built with no arguments.
    pub fn new(project: &Project, call_syntax: CallSyntax) -> Result<Self, String> {
        let mut run_log = RunLog::default();
        let text = match project.job.call {
            Call::Expression(text) => text.clone(),
            Call::Name(name, arguments) => {
                let arguments: Vec<&str> = arguments.iter().map(|argument| argument.name()).collect();
                format!(
                    "{}({})",
                    callee(project, call_syntax, name, arguments.len(), &mut run_log)?,
                    arguments.join(", ")
                )
            }
        };
        let (statements, value) = call::split(&text);
        let (statements, value) = (statements.into(), value.into());
        run_log.called = Some(text);
        Ok(Self { statements, value, variables: project.job.call.variables(), run_log })
    }

    /// The variables as parameters in Java or C#.
    pub fn parameters(&self) -> String {
        let declared = self.variables.iter().map(|variable| match variable {
            CallArgument::Grid | CallArgument::GoalGrid => format!("int[][] {}", variable.name()),
            CallArgument::Flat | CallArgument::GoalFlat => format!("int[] {}", variable.name()),
            CallArgument::Rows | CallArgument::Cols | CallArgument::Size => format!("int {}", variable.name()),
        });
        declared.collect::<Vec<_>>().join(", ")
    }
}

fn callee(
    project: &Project,
    call_syntax: CallSyntax,
    name: &str,
    arguments: usize,
    run_log: &mut RunLog,
) -> Result<String, String> {
    let signatures = project.signatures();
    let named = signatures.iter().filter(|it| !it.is_constructor() && (it.name == name || it.full_name() == name));
    // Only the declaration in a class says `static`, and not the definition that follows it.
    let Some(function) = named.min_by_key(|it| (it.parameters.len() != arguments, !it.is_static)) else {
        // The outline is no parser, so of a name that it has missed, the compiler is the judge.
        let is_written = !name.contains('.') && project.sources[0].places_of(name).next().is_some();
        let is_missed = is_written && signatures.iter().all(|it| it.name != name);
        return if is_missed {
            Ok(name.into())
        } else {
            Err(no_such_name(&project.job.file_name(), name, &signatures))
        };
    };
    let target = match &function.owner {
        None => String::new(),
        Some(class) if function.is_static => format!("{class}{}", call_syntax.scope),
        Some(class) => format!("{}.", (call_syntax.object)(class, "")),
    };
    let takes_more =
        signatures.iter().any(|it| it.is_constructor() && it.owner == function.owner && !it.parameters.is_empty());
    if takes_more && !function.is_static {
        run_log.change(Change::of_defaults(target.trim_end_matches('.')));
    }
    Ok(format!("{target}{}", function.name))
}
