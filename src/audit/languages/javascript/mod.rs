//! JavaScript under Node, and JSX through the user's esbuild.

use std::{ffi::OsString, path::PathBuf};

use super::{
    job::{Driver, Job},
    language::{Language, Values},
    signature::{CallSyntax, UntypedSyntax},
};

pub const JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs", "jsx", "html", "htm", "vue", "svelte"],
    values: Values::Any,
    null: "null or undefined",
    call_syntax: CallSyntax { untyped: Some(&UNTYPED), ..CallSyntax::WITH_NEW },
    prepare: |job| Ok(Driver::interpreted(job, command(job)?)),
    signatures: |job| job.ask_for_signatures(&command(job)?),
};

const UNTYPED: UntypedSyntax = UntypedSyntax {
    each: |list, item, value| {
        let value = if value.starts_with('{') { format!("({value})") } else { value.into() };
        format!("{list}.map({item} => {value})")
    },
    record: |fields| {
        let fields: Vec<String> = fields.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        format!("{{{}}}", fields.join(", "))
    },
    bare_object: |class| format!("Object.create({class}.prototype)"),
    and: "&&",
    spread: "...",
    stand_in: "document.body",
    forms: &["{flat}.join(\"\")"],
    tiles_alone: "{flat}.filter(Boolean)",
    thunk: "() => {}",
    random: "Math.random",
    blank_row: "Math.floor(flat.indexOf(0) / cols)",
    attempt: Some(|statements| format!("try {{ {statements} }} catch {{}}")),
};

fn command(job: &Job) -> Result<Vec<OsString>, String> {
    let node = job.tool(&["node", "nodejs"], "Install Node 18 or later")?;
    job.write("definitions.cjs", include_str!("definitions.cjs"))?;
    job.write("timers.cjs", include_str!("timers.cjs"))?;
    job.write("modules.cjs", include_str!("modules.cjs"))?;
    job.write("pages.cjs", include_str!("pages.cjs"))?;
    job.write("rewriting.cjs", include_str!("rewriting.cjs"))?;
    job.write("signatures.cjs", include_str!("signatures.cjs"))?;
    job.write("sources.cjs", include_str!("sources.cjs"))?;
    job.write("stand-ins.cjs", include_str!("stand-ins.cjs"))?;
    job.write("surroundings.cjs", include_str!("surroundings.cjs"))?;
    job.write("syntax.cjs", include_str!("syntax.cjs"))?;
    job.write_as_json(esbuild(job))?;
    let driver = job.write("driver.cjs", include_str!("driver.cjs"))?;
    // The flag lends the driver Node's own parser.
    Ok(vec![node.into(), "--expose-internals".into(), "--no-warnings".into(), driver.into()])
}

/// The project's own, or else the one on the PATH.
fn esbuild(job: &Job) -> Option<PathBuf> {
    let installed = if cfg!(windows) { "node_modules/esbuild/bin/esbuild" } else { "node_modules/.bin/esbuild" };
    let own = job.file.ancestors().map(|folder| folder.join(installed)).find(|path| path.is_file());
    // On Windows, npm puts only a batch file on the PATH, which Node will not start.
    let behind_batch = |path: PathBuf| match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("cmd") => path.with_file_name(installed),
        _ => path,
    };
    own.or_else(|| which::which("esbuild").ok().map(behind_batch))
}
