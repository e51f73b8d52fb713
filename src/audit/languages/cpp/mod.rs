//! C++, under GCC or Clang. It shares C's driver, and adds boards that turn into whatever a function takes.

use std::{cell::Cell, path::Path};

use super::{
    c::{
        self,
        build::{Toolchain, call_function, tiles_for},
        files::project,
    },
    call::{Argument, words},
    compiled::{Kind, Spelt},
    job::{Driver, Job},
    language::{Language, Values},
    signature::Notation,
};

pub const CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "hpp", "hh", "h"],
    values: Values::Integers,
    null: "no value",
    notation: Notation { scope: "::", convert, ..Notation::PLAIN },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

const STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++2a"];
const FLAGS: [&str; 7] = ["-x", "c++", "-w", "-fpermissive", "-fno-access-control", "-include", "driver.hpp"];

fn convert(board: &str, kind: &str) -> Option<String> {
    if kind.contains(['*', '[']) {
        return c::convert(board, kind);
    }
    let holds_int = words(kind).any(|(_, word)| word == "int") && !kind.contains("unsigned");
    (!holds_int).then(|| format!("slidecheck::as<{kind}>({board})"))
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let compiler = job.tool(&["c++", "g++", "clang++"], "Install GCC or Clang")?;
    let toolchain = Toolchain { job, compiler, flags: FLAGS.map(Into::into).into(), extensions: &CPP.extensions[..3] };
    job.write("driver.hpp", include_str!("driver.hpp"))?;
    let mut project = project(job)?;
    let call = Spelt::new(&project, CPP.notation)?;
    let main = &project.sources[0];
    let namespaces = main.items.iter().filter(|item| item.kind == Kind::Namespace && item.body.is_some());
    let opened: String = namespaces
        .filter(|item| !item.name.is_empty())
        .map(|item| format!("using namespace {}; ", item.name))
        .collect();
    let body =
        format!("{opened}slidecheck::guard([&] {{\n{} slidecheck::put(({}));\n}});", call.statements, call.value);
    project.sources[0].append(&call_function(&call, declaration, &body));
    // Each standard refuses some code that the other takes. The first errors show which one the code was written for.
    let chosen = Cell::new(None);
    toolchain.build(&mut project, call.account, |source: &Path, object| {
        let compile = |standard| toolchain.compile(source, object, &[standard]);
        let errors = |result: &Result<(), String>| result.as_ref().err().map(|output| output.matches("error:").count());
        let first = compile(chosen.get().unwrap_or(STANDARDS[0]));
        if chosen.get().is_some() || !first.as_ref().is_err_and(|output| !output.contains("fatal error")) {
            return first;
        }
        let second = compile(STANDARDS[1]);
        let is_newer = errors(&second) < errors(&first);
        chosen.set(Some(STANDARDS[usize::from(is_newer)]));
        if is_newer { second } else { first }
    })
}

fn declaration(variable: Argument) -> String {
    let kind = if matches!(variable, Argument::Flat | Argument::GoalFlat) { "Flat" } else { "Grid" };
    format!("slidecheck::{kind} {}({}); ", variable.name(), tiles_for(variable))
}
