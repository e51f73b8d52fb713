//! Java, under the user's JDK.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    compiled::{Compiler, ItemKind, Project, Removals, SourceFile, SpeltCall, Syntax, files_in, run},
    job::{Driver, Job},
    language::{Language, Values},
    signature::CallSyntax,
};
use crate::audit::workspace::Workspace;

pub const JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    values: Values::Integers,
    null: "null",
    call_syntax: CallSyntax {
        convert,
        field_of_each: Some(|list, field| format!("slidecheck.Tiles.field({list}, \"{field}\")")),
        ..CallSyntax::WITH_NEW
    },
    prepare,
    signatures: |job| Ok(project(job)?.signatures()),
};

const ADVICE: &str = "Install a JDK, such as Debian's default-jdk-headless";

fn convert(board: &str, kind: &str) -> Option<String> {
    match kind {
        "int[]" | "int[][]" => None,
        "String" => Some(format!("slidecheck.Tiles.text({board})")),
        _ if kind.contains("List<") => Some(format!("slidecheck.Tiles.list({board})")),
        _ => kind.ends_with("[]").then(|| format!("slidecheck.Tiles.as({kind}.class, {board})")),
    }
}

fn prepare(job: &Job) -> Result<Driver, String> {
    let (javac, java) = (job.tool(&["javac"], ADVICE)?, job.tool(&["java"], ADVICE)?);
    let mut project = project(job)?;
    project.sources[0]
        .supply_as_leetcode("import java.util.*; import java.util.function.*; import java.util.stream.*;");
    let call = SpeltCall::new(&project, JAVA.call_syntax)?;
    let (parameters, SpeltCall { statements, value, variables, mut run_log }) = (call.parameters(), call);
    let holder = format!("Object slidecheckCall({parameters}) throws Throwable {{ {statements} return {value}; }}");
    let main = &mut project.sources[0];
    // In a compact source file, methods stand outside any class. Their class is named after the file.
    let host = if main.loose_items().any(|item| item.name == "main") {
        main.append(&format!("\n{holder}\n"));
        job.file.file_stem().unwrap_or_default().display().to_string()
    } else {
        project.add_member(&format!("public static {holder}"))?
    };
    let host = project.sources[0].package().map_or(host.clone(), |(_, package)| format!("{package}.{host}"));

    let mut own = vec![job.write("SlidecheckDriver.java", include_str!("SlidecheckDriver.java"))?];
    own.push(job.write("Tiles.java", include_str!("Tiles.java"))?);
    let has_frames = project.sources.iter_mut().map(replace_frames).filter(|&had_one| had_one).count() > 0;
    if has_frames {
        own.push(job.write("Frame.java", include_str!("Frame.java"))?);
        run_log.notes.push("Stood in for JFrame, which would open a window.".into());
    }
    let libraries = env::var_os("CLASSPATH").unwrap_or_default();
    let libraries = env::split_paths(&libraries).filter_map(|path| std::path::absolute(path).ok());
    let class_path = env::join_paths([job.folder.into()].into_iter().chain(libraries)).map_err(|it| it.to_string())?;
    let compile = |project: &Project| {
        let mut command = Command::new(&javac);
        command.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en", "-proc:none"]);
        command.args(["-nowarn", "-Xmaxerrs", "10000", "-encoding", "UTF-8", "-d"]).arg(job.folder);
        run(command.arg("-cp").arg(&class_path).args(project.write()?).args(&own))
    };
    let refuse =
        |message: &str| format!("System.err.print({message}); Runtime.getRuntime().halt(66); throw new Error();");
    let mut removals = Removals::default();
    removals.lacks_a_library = has_frames;
    Compiler { compile: &compile, refuse }.build(&mut project, &mut removals)?;
    let omissions = removals.close(&project, &mut run_log, |classes| format!("Put {classes} on CLASSPATH."));

    // Resources lie among the sources.
    let resources = project.copy_of(source_root(&project));
    let class_path = env::join_paths(env::split_paths(&class_path).chain([resources])).map_err(|it| it.to_string())?;
    let runtime = Some(java.clone());
    let start = move |workspace: &Workspace| {
        let mut command = workspace.command(&java);
        command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", "-Djava.awt.headless=true"]);
        // Java takes neither folder from the environment.
        command.arg(format!("-Duser.home={}", workspace.home().display()));
        command.arg(format!("-Djava.io.tmpdir={}", workspace.temporary().display()));
        command.arg("-cp").arg(&class_path).args(["SlidecheckDriver", &host]);
        command.args(variables.iter().map(|variable| variable.name()));
        command
    };
    Ok(Driver { start: Box::new(start), runtime, run_log, omissions })
}

fn source_root<'a>(project: &Project<'a>) -> &'a Path {
    let depth = project.sources[0].package().map_or(0, |(_, package)| package.split('.').count());
    project.folder().ancestors().nth(depth).unwrap_or(project.folder())
}

/// The file, and what it needs from its own package and from those that can be reached by imports.
fn project<'a>(job: &'a Job) -> Result<Project<'a>, String> {
    let mut project = Project::new(job, Syntax::Java)?;
    let root = source_root(&project);
    let mut folders = vec![project.folder().to_owned()];
    loop {
        let known = project.sources.len();
        for source in &project.sources {
            for import in source.items.iter().filter(|item| item.kind == ItemKind::Import) {
                let name = source.code[import.range.clone()].split_whitespace().last().unwrap_or_default();
                let path = root.join(name.split('.').collect::<PathBuf>());
                let folder = path.ancestors().take_while(|folder| *folder != root).find(|folder| folder.is_dir());
                folders.extend(folder.map(PathBuf::from).filter(|folder| !folders.contains(folder)));
            }
        }
        project.add_declarers(folders.iter().flat_map(|folder| files_in(folder, JAVA.extensions)).collect());
        if project.sources.len() == known {
            return Ok(project);
        }
    }
}

/// A JFrame cannot be built without a screen. Returns whether there was one.
fn replace_frames(source: &mut SourceFile) -> bool {
    let places = source.places_of("JFrame").map(|place| {
        let start = source.code[..place.start].strip_suffix("javax.swing.").map_or(place.start, str::len);
        (start..place.end, "slidecheck.Frame".into())
    });
    let is_import = |start: usize| source.code[..start].trim_end().ends_with("import");
    let edits: Vec<_> = places.filter(|(place, _)| !is_import(place.start)).collect();
    let has_frames = !edits.is_empty();
    source.edit(edits);
    has_frames
}
