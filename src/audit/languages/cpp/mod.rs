//! C++, under GCC or Clang. It shares C's driver, and adds boards that turn into whatever a function takes.

use std::cell::OnceCell;

use super::{
    c::{
        self,
        build::{CToolchain, call_function, tiles_for},
        files::project,
    },
    call::{CallArgument, words},
    compiled::{ItemKind, SpeltCall},
    job::{Driver, Job},
    language::{Language, Values},
    signature::CallSyntax,
};

pub const CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "hpp", "hh", "h"],
    values: Values::Integers,
    null: "no value",
    call_syntax: CallSyntax {
        scope: "::",
        convert,
        declare: |name, value| format!("auto {name} = {value}"),
        null: "{}",
        ..CallSyntax::PLAIN
    },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

const STANDARDS: &[&[&str]] = &[&["-std=gnu++17"], &["-std=gnu++2a"], &["-std=gnu++2b"]];
const FLAGS: [&str; 7] = ["-x", "c++", "-w", "-fpermissive", "-fno-access-control", "-include", "driver.hpp"];
/// Of the headers that the site includes for a solution, those that a search may use.
const LEETCODE: &str =
    "algorithm climits cmath deque functional map numeric queue set sstream stack tuple unordered_map unordered_set";

fn convert(board: &str, kind: &str) -> Option<String> {
    if kind.contains(['*', '[']) {
        return c::convert(board, kind);
    }
    let holds_int = words(kind).any(|(_, word)| word == "int") && !kind.contains("unsigned");
    (!holds_int).then(|| format!("slidecheck::as<{kind}>({board})"))
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let compiler = job.tool(&["c++", "g++", "clang++"], "Install GCC or Clang")?;
    let mut toolchain = CToolchain {
        job,
        compiler,
        flags: FLAGS.map(Into::into).into(),
        standards: STANDARDS,
        standard: OnceCell::new(),
        extensions: &CPP.extensions[..3],
    };
    job.write("driver.hpp", include_str!("driver.hpp"))?;
    let mut project = project(job)?;
    let call = SpeltCall::new(&project, CPP.call_syntax)?;
    let main = &project.sources[0];
    if main.is_solution() && !main.text.contains("#include") {
        let includes: String = LEETCODE.split(' ').map(|header| format!("#include <{header}>\n")).collect();
        toolchain
            .flags
            .extend(["-include".into(), job.write("leetcode.hpp", &(includes + "using namespace std;\n"))?.into()]);
    }
    let namespaces = main.items.iter().filter(|item| item.kind == ItemKind::Namespace && item.body.is_some());
    let opened: String = namespaces
        .filter(|item| !item.name.is_empty())
        .map(|item| format!("using namespace {}; ", item.name))
        .collect();
    let body =
        format!("{opened}slidecheck::guard([&] {{\n{} slidecheck::put(({}));\n}});", call.statements, call.value);
    project.sources[0].append(&call_function(&call, declaration, &body));
    toolchain.build(&mut project, call.run_log, |source, object| toolchain.compile(source, object, &[]))
}

fn declaration(variable: CallArgument) -> String {
    let kind = if matches!(variable, CallArgument::Flat | CallArgument::GoalFlat) { "Flat" } else { "Grid" };
    format!("slidecheck::{kind} {}({}); ", variable.name(), tiles_for(variable))
}
