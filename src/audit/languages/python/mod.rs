//! Python, under the user's own interpreter.

use std::ffi::OsString;

use super::{
    job::{Driver, Job},
    language::{Language, Values},
    signature::{CallSyntax, UntypedSyntax},
};

pub const PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py", "pyw", "ipynb"],
    values: Values::Any,
    null: "None",
    call_syntax: CallSyntax {
        convert,
        declare: |name, value| format!("{name} = {value}"),
        null: "None",
        has_dictionaries: true,
        untyped: Some(&UNTYPED),
        ..CallSyntax::PLAIN
    },
    prepare: |job| Ok(Driver::interpreted(job, command(job)?)),
    signatures: |job| job.ask_for_signatures(&command(job)?),
};

const UNTYPED: UntypedSyntax = UntypedSyntax {
    each: |list, item, value| format!("[{value} for {item} in {list}]"),
    record: |fields| {
        let fields: Vec<String> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
        format!("__import__(\"types\").SimpleNamespace({})", fields.join(", "))
    },
    bare_object: |class| format!("{class}.__new__({class})"),
    and: "and",
    spread: "*",
    stand_in: "__import__(\"tkinter\").Tk()",
    forms: &[
        "\"\".join(map(str, {flat}))",
        "tuple({flat})",
        "tuple(map(tuple, {grid}))",
        "int(\"\".join(map(str, {flat})))",
    ],
    tiles_alone: "list(filter(None, {flat}))",
    thunk: "lambda: {}",
    random: "__import__(\"random\")",
    blank_row: "flat.index(0) // cols",
    attempt: None,
};

/// On Windows, `python3` is often only a link to a shop.
const INTERPRETERS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

fn convert(board: &str, kind: &str) -> Option<String> {
    match kind.split_once('.') {
        Some((numpy, "ndarray")) => Some(format!("{numpy}.array({board})")),
        _ => (kind.contains("ndarray") || kind.contains("NDArray"))
            .then(|| format!("__import__(\"numpy\").array({board})")),
    }
}

fn command(job: &Job) -> Result<Vec<OsString>, String> {
    let python = job.tool(INTERPRETERS, "Install Python 3.9 or later")?;
    job.write("definitions.py", include_str!("definitions.py"))?;
    job.write("loading.py", include_str!("loading.py"))?;
    job.write("signatures.py", include_str!("signatures.py"))?;
    job.write("sources.py", include_str!("sources.py"))?;
    job.write("stand_ins.py", include_str!("stand_ins.py"))?;
    job.write_as_json(None)?;
    let driver = job.write("driver.py", include_str!("driver.py"))?;
    // -B leaves no __pycache__, and UTF-8 lets any print succeed.
    Ok(vec![python.into(), "-B".into(), "-Xutf8".into(), driver.into()])
}
