//! C#, under the user's .NET SDK, or else Mono.

pub(super) mod top_level;

use std::{
    cell::Cell,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    compiled::{Compiler, Project, Removals, SourceFile, SpeltCall, Syntax, files_below, files_in, run},
    job::{Driver, Job},
    language::{Language, Values},
    signature::CallSyntax,
};

pub const CSHARP: Language = Language {
    name: "csharp",
    title: "C#",
    extensions: &["cs"],
    values: Values::Integers,
    null: "null",
    call_syntax: CallSyntax { convert, ..CallSyntax::WITH_NEW },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

const ADVICE: &str = "Install the .NET SDK, or Mono with its compiler mcs";

enum CSharpToolchain {
    DotNet(PathBuf),
    Mono { compiler: PathBuf, runtime: PathBuf },
}

/// Where tiles may be null, the blank most likely is.
fn convert(board: &str, kind: &str) -> Option<String> {
    let is_other_list = kind.ends_with([']', '>']) && !["int[]", "int[][]"].contains(&kind) && !kind.contains('?');
    is_other_list.then(|| format!("Slidecheck.As<{kind}>({board})"))
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let toolchain = CSharpToolchain::find(job)?;
    let mut project = project(job)?;
    project.sources[0]
        .supply_as_leetcode("using System; using System.Collections.Generic; using System.Linq; using System.Text;");
    let call = SpeltCall::new(&project, CSHARP.call_syntax)?;
    let (parameters, SpeltCall { statements, value, variables, mut run_log }) = (call.parameters(), call);
    let holder = format!("object SlidecheckCall({parameters}) {{ {statements} return {value}; }}");
    let mut removals = Removals::default();
    let is_top_level = top_level::declares(&project.sources[0], &job.call.names());
    project.sources.iter_mut().skip(usize::from(is_top_level)).for_each(top_level::remove);
    if is_top_level {
        let serving = format!(" Slidecheck.Serve(SlidecheckCall, args);\n{holder}\n");
        top_level::keep_declarations(&mut project.sources[0], &serving, &mut removals);
    } else {
        project.add_member(&format!("public static {holder}"))?;
    }
    if matches!(toolchain, CSharpToolchain::DotNet(_)) {
        add_global_usings(&mut project);
    }
    job.write("Slidecheck.cs", include_str!("Slidecheck.cs"))?;
    let is_unity = project.sources.iter().any(|source| source.places_of("UnityEngine").next().is_some());
    job.write("Unity.cs", if is_unity { include_str!("Unity.cs") } else { "" })?;
    if is_unity {
        run_log.notes.push("Stood in for Unity's Random, Mathf and Debug.".into());
    }
    let has_implicit_usings = Cell::new(!is_unity);
    let compile_once = |project: &Project| {
        let settings = include_str!("driver.csproj").replace("$(Start)", if is_top_level { "" } else { "Slidecheck" });
        job.write(
            "driver.csproj",
            &settings.replace("$(Usings)", if has_implicit_usings.get() { "enable" } else { "disable" }),
        )?;
        toolchain.compile(job.folder, &project.write()?)
    };
    // They harm older code only by making one of its names ambiguous.
    let compile = |project: &Project| match compile_once(project) {
        Err(output) if output.contains("CS0104") && has_implicit_usings.replace(false) => compile_once(project),
        result => result,
    };
    let refuse = |message: &str| format!("throw Slidecheck.Refusal({message});");
    removals.lacks_a_library = is_unity;
    Compiler { compile: &compile, refuse }.build(&mut project, &mut removals).map_err(|error| match toolchain {
        CSharpToolchain::DotNet(_) => error,
        CSharpToolchain::Mono { .. } => {
            format!("{error}\nMono's compiler stops at C# 7. For newer code, install the .NET SDK.")
        }
    })?;
    let omissions = removals
        .close(&project, &mut run_log, |library| format!("Move the rules to code that does not need {library}."));
    let (runtime, mut arguments) = toolchain.runtime(job.folder);
    arguments.extend(variables.iter().map(|variable| variable.name().into()));
    Ok(Driver::compiled(runtime, arguments, run_log, omissions))
}

impl CSharpToolchain {
    fn find(job: &Job) -> Result<Self, String> {
        // `dotnet` may be only a runtime.
        let has_sdk =
            |dotnet: &PathBuf| Command::new(dotnet).arg("--list-sdks").output().is_ok_and(|it| !it.stdout.is_empty());
        if let Some(dotnet) = which::which("dotnet").ok().filter(has_sdk) {
            return Ok(Self::DotNet(dotnet));
        }
        let compiler = job.tool(&["mcs"], ADVICE)?;
        Ok(Self::Mono { compiler, runtime: job.tool(&["mono"], ADVICE)? })
    }

    fn compile(&self, folder: &Path, copies: &[PathBuf]) -> Result<(), String> {
        match self {
            Self::DotNet(dotnet) => run(Command::new(dotnet)
                .args(["build", "--nologo", "-nodeReuse:false", "-clp:NoSummary;ErrorsOnly", "--output", "built"])
                .envs([("DOTNET_CLI_TELEMETRY_OPTOUT", "1"), ("DOTNET_NOLOGO", "1"), ("DOTNET_CLI_UI_LANGUAGE", "en")])
                .current_dir(folder))
            .map_err(|output| errors_alone(&output)),
            Self::Mono { compiler, .. } => run(Command::new(compiler)
                .args(["-debug", "-unsafe", "-warn:0", "-langversion:latest", "-fullpaths", "-r:System.Numerics"])
                .args(["-main:Slidecheck", "-out:driver.exe", "Slidecheck.cs", "Unity.cs"])
                .args(copies)
                .current_dir(folder)),
        }
    }

    fn runtime(&self, folder: &Path) -> (PathBuf, Vec<OsString>) {
        match self {
            Self::DotNet(dotnet) => (dotnet.clone(), vec![folder.join("built/driver.dll").into()]),
            Self::Mono { runtime, .. } => (runtime.clone(), vec!["--debug".into(), folder.join("driver.exe").into()]),
        }
    }
}

/// MSBuild adds a summary, and ends each error with the path of our project file.
fn errors_alone(output: &str) -> String {
    let errors = output.lines().filter(|line| line.contains(": error"));
    let errors: Vec<&str> = errors.map(|line| line.rsplit_once(" [").map_or(line, |(error, _)| error)).collect();
    if errors.is_empty() { output.into() } else { errors.join("\n") }
}

/// The file, and what it needs from its project; or from its folder, if it is in none.
fn project<'a>(job: &'a Job) -> Result<Project<'a>, String> {
    let mut project = Project::new(job, Syntax::CSharp)?;
    let mut candidates = files_near(project.folder(), CSHARP.extensions);
    // A designer's half of a form is all window.
    candidates.retain(|path| !path.to_string_lossy().to_lowercase().ends_with(".designer.cs"));
    project.add_declarers(candidates);
    Ok(project)
}

fn files_near(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    // Unity writes its project files anew on each machine, so its sources may come with none.
    let is_root = |folder: &&Path| folder.ends_with("Assets") || !files_in(folder, &["csproj"]).is_empty();
    match folder.ancestors().take(6).find(is_root) {
        Some(root) => files_below(root, extensions),
        None => files_in(folder, extensions),
    }
}

/// Those of the project's other files, and the `<Using Include="..." />` of its project file, in a source of their own.
fn add_global_usings(project: &mut Project) {
    let mut usings = String::new();
    for path in files_near(project.folder(), &["cs", "csproj"]) {
        let text = fs::read_to_string(&path).ok().filter(|_| project.sources.iter().all(|source| source.path != path));
        for line in
            text.iter().flat_map(|text| text.lines()).map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']))
        {
            if line.starts_with("global using ") {
                usings += &format!("{line}\n");
            } else if let Some((name, rest)) =
                line.strip_prefix("<Using Include=\"").and_then(|rest| rest.split_once('"'))
            {
                usings += &format!("global using {}{name};\n", if rest.contains("Static") { "static " } else { "" });
            }
        }
    }
    let path = project.folder().join("Slidecheck.Usings.cs");
    project.sources.push(SourceFile::new(&path, usings, Syntax::CSharp));
}
