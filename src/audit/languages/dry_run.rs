//! The source rewriter with no compiler and no files, for its properties.

use std::{cell::Cell, path::Path, time::Duration};

use super::{
    c::conditions::mark_unknown_macros,
    call::Call,
    compiled::{Compiler, Project, Removals, SourceFile, Syntax},
    csharp::top_level,
    job::Job,
};
use crate::audit::RunLog;

/// Adds a call of `ok` to a file. Then cuts it as if a compiler had found fault with these lines and columns.
/// Gives the new text, and each function that it is then seen to have.
pub fn rewrite_without_compiler(name: &str, text: &str, complaints: &[(usize, usize)]) -> (String, Vec<String>) {
    let syntax = match name.rsplit('.').next() {
        Some("java") => Syntax::Java,
        Some("cs") => Syntax::CSharp,
        Some("go") => Syntax::Go,
        _ => Syntax::C,
    };
    let (call, file) = (Call::Expression("ok(flat)".into()), Path::new("/").join(name));
    let job = Job { file: &file, call: &call, tried: &[], folder: "/scratch".as_ref(), timeout: Duration::ZERO };
    let mut project = Project { job: &job, sources: vec![SourceFile::new(&file, text.into(), syntax)] };
    let mut removals = Removals::default();
    removals.lacks_a_library = true;
    let holder = "int slidecheckCall() { return 0; }";
    match syntax {
        Syntax::C => project.sources[0].append(&format!("\n{holder}\n")),
        Syntax::Go => project.sources[0].append("\nfunc slidecheckCall() {}\n"),
        Syntax::CSharp if top_level::declares(&project.sources[0], &call.names()) => {
            top_level::keep_declarations(&mut project.sources[0], holder, &mut removals);
        }
        Syntax::CSharp | Syntax::Java => drop(project.add_member(holder)),
    }
    let has_failed = Cell::new(complaints.is_empty());
    let errors = complaints.iter().map(|(line, column)| format!("{name}:{line}:{column}: error: unknown\n"));
    let errors: String = errors.collect();
    let compile = |_: &Project| if has_failed.replace(true) { Ok(()) } else { Err(errors.clone()) };
    let _ = Compiler { compile: &compile, refuse: |_| "refuse();".into() }.build(&mut project, &mut removals);
    mark_unknown_macros(&project, &mut removals);
    removals.close(&project, &mut RunLog::default(), str::to_owned).changes(&call, "ok(flat)");
    (project.sources[0].text.clone(), project.signatures().iter().map(|it| it.full_name()).collect())
}
