//! Go. The copies reach the compiler as an overlay, so the file stays in its module.

use std::{
    env::consts::EXE_EXTENSION,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Map, json};

use super::{
    call::CallArgument,
    compiled::{Compiler, Project, Removals, SourceFile, SpeltCall, Syntax, files_in, run},
    job::{Driver, Job},
    language::{Language, Values},
    signature::CallSyntax,
};
use crate::audit::children::output_of;

pub const GO: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go"],
    values: Values::Integers,
    null: "nil",
    call_syntax: CallSyntax {
        object: |kind, arguments| {
            if arguments.is_empty() { format!("new({kind})") } else { format!("New{kind}({arguments})") }
        },
        convert,
        null: "nil",
        ..CallSyntax::PLAIN
    },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

fn convert(board: &str, kind: &str) -> Option<String> {
    let is_other = !["[]int", "[][]int"].contains(&kind) && !kind.starts_with('*');
    is_other.then(|| format!("slidecheckAs({board}, {kind}{{}}).({kind})"))
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let go = job.tool(&["go"], "Install Go 1.18 or later")?;
    let mut project = project(job)?;
    let SpeltCall { statements, value, variables, mut run_log } = SpeltCall::new(&project, GO.call_syntax)?;
    project.sources.iter_mut().for_each(make_way_for_the_driver);
    let declared: String = variables.iter().map(|&variable| declaration(variable)).collect();
    project.sources[0].append(&format!(
        "\nfunc slidecheckCall(slidecheck slidecheckBoard) interface{{}} {{ {declared}\n\
         {statements} return slidecheckFirst({value})\n}}\n"
    ));

    let mut removals = Removals::default();
    let flags = format!("-gcflags=-e{}", language_flag(&go, &project, &mut removals));
    let own = job.write("driver.go", include_str!("driver.go"))?;
    let folder = project.folder();
    let originals = project.sources.iter().map(|source| source.path.clone());
    let originals: Vec<PathBuf> = originals.chain([folder.join("slidecheck_driver.go")]).collect();
    let program = job.folder.join("driver").with_extension(EXE_EXTENSION);
    let compile = |project: &Project| {
        let copies = project.write()?;
        let mut replaced = Map::new();
        for (index, (original, copy)) in originals.iter().zip(copies.iter().chain([&own])).enumerate() {
            // Go takes the overlay's own path for the original's. Code that asks for its path must be told the copy's.
            let text = fs::read_to_string(copy).map_err(|error| error.to_string())?;
            let named = job.write(format!("overlay{index}.go"), &format!("/*line {}:1:1*/{text}", copy.display()))?;
            replaced.insert(original.to_string_lossy().into_owned(), named.to_string_lossy().into());
        }
        let overlay = job.write("overlay.json", &json!({ "Replace": replaced }).to_string())?;
        let mut command = Command::new(&go);
        // Nothing is downloaded, and go.mod is left as it is.
        command.envs([("GOFLAGS", ""), ("GOPROXY", "off"), ("GOTOOLCHAIN", "local")]).current_dir(folder);
        run(command.args(["build", &flags, "-overlay"]).arg(overlay).arg("-o").arg(&program).args(&originals))
            .map_err(|output| with_whole_paths(&output, job.folder))
    };
    let refuse = |message: &str| format!("panic(slidecheckRefusal({message}))");
    Compiler { compile: &compile, refuse }.build(&mut project, &mut removals)?;
    let omissions =
        removals.close(&project, &mut run_log, |modules| format!("Download {modules} with `go mod download`."));
    Ok(Driver::compiled(program, Vec::new(), run_log, omissions))
}

/// Go starts a path with `..` where that is shorter.
fn with_whole_paths(output: &str, scratch: &Path) -> String {
    let name = scratch.file_name().unwrap_or_default().to_string_lossy();
    let whole = |line: &str| match line.split_once(&*name) {
        Some((_, rest)) if line.starts_with('.') => format!("{}{rest}\n", scratch.display()),
        _ => format!("{line}\n"),
    };
    output.lines().map(whole).collect()
}

/// Go heeds the version in `go.mod` only when it builds a whole package, and since 1.22 that changes what a loop means.
fn language_flag(go: &Path, project: &Project, removals: &mut Removals) -> String {
    let minor =
        |version: &str| version.strip_prefix("1.")?.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok();
    let module = project.folder().ancestors().find_map(|folder| fs::read_to_string(folder.join("go.mod")).ok());
    let stated =
        |text: String| text.lines().find_map(|line| minor(line.trim().strip_prefix("go ")?.trim())).unwrap_or(16);
    let printed = output_of(Command::new(go).args(["env", "GOVERSION"]).env("GOTOOLCHAIN", "local")).ok();
    let installed = printed.and_then(|it| minor(String::from_utf8_lossy(&it.stdout).strip_prefix("go")?));
    let Some((wanted, installed)) = module.map(stated).zip(installed) else { return String::new() };
    if installed < 22 && wanted >= 22 {
        let captures =
            |code: &str| code.split_once("for ").is_some_and(|(_, rest)| rest.contains("func(") || rest.contains(" &"));
        for source in &project.sources {
            let loops = source.items.iter().filter(|item| captures(&source.code[item.range.clone()]));
            let what = format!(
                "go.mod asks for Go 1.{wanted}, and under Go 1.{installed} the turns of a loop share its variable"
            );
            removals.mark_uncertain(loops.map(|item| &*item.name), what, "Install that version of Go.");
        }
    }
    format!(" -lang=go1.{}", wanted.min(installed))
}

fn declaration(variable: CallArgument) -> String {
    let value = match variable {
        CallArgument::Grid => "rowsOf(slidecheck.tiles)",
        CallArgument::Flat => "copyOf(slidecheck.tiles)",
        CallArgument::Rows => "rows",
        CallArgument::Cols | CallArgument::Size => "cols",
        CallArgument::GoalGrid => "rowsOf(slidecheck.goal)",
        CallArgument::GoalFlat => "copyOf(slidecheck.goal)",
    };
    format!("{0} := slidecheck.{value}; _ = {0}; ", variable.name())
}

fn make_way_for_the_driver(source: &mut SourceFile) {
    let package = source.package().map(|(place, _)| (place, " main".into()));
    let mains = source.places_of("main").filter(|place| source.code[..place.start].ends_with("func "));
    source.edit(mains.map(|place| (place, "main_".into())).chain(package).collect());
}

/// The files of its package. One that declares a function again is another program, or is for another system.
fn project<'a>(job: &'a Job) -> Result<Project<'a>, String> {
    let mut project = Project::new(job, Syntax::Go)?;
    // A solution to LeetCode names no package.
    if project.sources[0].package().is_none() {
        project.sources[0].edit(vec![(0..0, "package main; ".into())]);
    }
    for path in files_in(project.folder(), GO.extensions) {
        let sibling = Project { job, sources: vec![SourceFile::read(&path, Syntax::Go)?] };
        let declared: Vec<String> = project.signatures().iter().map(|signature| signature.full_name()).collect();
        let repeats = sibling.signatures().iter().any(|it| it.name != "init" && declared.contains(&it.full_name()));
        let [own, other] = [&project, &sibling].map(|it| it.sources[0].package().map(|(_, name)| name));
        if own == other && !repeats && !path.to_string_lossy().ends_with("_test.go") {
            project.add(&path)?;
        }
    }
    Ok(project)
}
