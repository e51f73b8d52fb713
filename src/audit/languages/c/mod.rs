//! C, under GCC or Clang.

pub(super) mod build;
pub(super) mod conditions;
pub(super) mod files;

use std::{cell::OnceCell, path::Path};

use build::{CToolchain, call_function, tiles_for};
use files::project;

use super::{
    call::CallArgument,
    compiled::SpeltCall,
    job::{Driver, Job},
    language::{Language, Values},
    signature::CallSyntax,
};

pub const C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    values: Values::Integers,
    null: "NULL",
    call_syntax: CallSyntax {
        object: |name, _| format!("({name}){{0}}"),
        convert,
        declare: |name, value| format!("__auto_type {name} = {value}"),
        null: "0",
        ..CallSyntax::PLAIN
    },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

/// C17 is C11 with corrections, and the GCC 6 that many have on Windows knows only the older name.
/// Before GCC 13, even C23 needs a header for `bool`.
const STANDARDS: &[&[&str]] = &[&["-std=gnu11"], &["-std=gnu2x", "-include", "stdbool.h"]];
/// Newer compilers refuse what older C allowed.
const LENIENT: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
/// In the call itself, a pointer of the wrong type would be a silent misread.
const STRICT: &str = "
#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"
#pragma GCC diagnostic error \"-Wint-conversion\"
#pragma GCC diagnostic error \"-Wimplicit-function-declaration\"";
/// No code takes rows of this length, so the compiler says what it does take.
const PROBE: &str = "-DSLIDECHECK_ROW=32749";

/// For a pointer to other whole numbers, in C++ too.
pub(super) fn convert(board: &str, kind: &str) -> Option<String> {
    let element = kind.strip_suffix('*').or_else(|| kind.strip_suffix("[]"))?.trim_end();
    (element != "int" && board.ends_with("flat")).then(|| format!("SLIDECHECK_AS({element}, {board})"))
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let compiler = job.tool(&["cc", "gcc", "clang"], "Install GCC or Clang")?;
    let flags = LENIENT.into_iter().chain(["-include", "driver.h"]).map(Into::into).collect();
    let toolchain =
        CToolchain { job, compiler, flags, standards: STANDARDS, standard: OnceCell::new(), extensions: C.extensions };
    let mut project = project(job)?;
    let call = SpeltCall::new(&project, C.call_syntax)?;
    let body = format!("{} SLIDECHECK_PUT(({}));", call.statements, call.value);
    project.sources[0].append(&format!("{STRICT}{}", call_function(&call, declaration, &body)));

    let has_grid =
        call.variables.iter().any(|variable| matches!(variable, CallArgument::Grid | CallArgument::GoalGrid));
    toolchain.build(&mut project, call.run_log, |source: &Path, object| {
        let holds_call = source.file_name() == job.file.file_name();
        let probed = (has_grid && holds_call)
            .then(|| wanted_layout(&toolchain.compile(source, object, &[PROBE]).err()?))
            .flatten();
        toolchain.compile(source, object, &[probed.as_deref().unwrap_or("-DSLIDECHECK_ROW=slidecheck_cols")])
    })
}

fn declaration(variable: CallArgument) -> String {
    let (name, tiles) = (variable.name(), tiles_for(variable));
    if matches!(variable, CallArgument::Flat | CallArgument::GoalFlat) {
        return format!("slidecheck_int *{name} = {tiles}; ");
    }
    format!(
        "\n#ifdef SLIDECHECK_ROW\nslidecheck_int (*{name})[SLIDECHECK_ROW] = slidecheck_table({tiles}, SLIDECHECK_ROW);\n\
         #else\nslidecheck_int **{name} = slidecheck_pointers({tiles});\n#endif\n"
    )
}

/// The flag for the kind of grid that the compiler said it expected: `int **`, or `int (*)[N]`.
fn wanted_layout(output: &str) -> Option<String> {
    output.lines().filter(|line| line.contains("(*)[32749]")).find_map(|line| {
        let lengths = line.split("(*)[").skip(1).filter_map(|rest| rest.split(']').next()?.parse::<usize>().ok());
        let fixed = lengths.map(|length| format!("-DSLIDECHECK_ROW={length}")).find(|flag| flag != PROBE);
        fixed.or_else(|| line.contains("**").then(|| "-USLIDECHECK_ROW".into()))
    })
}
