//! Audits of functions. Those that need a toolchain are ignored unless asked for, as `.ci/run` does.

mod blame;
mod calling;
mod compiled;
mod files;
mod finding;
mod interpreted;
mod toolchains;

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;

use crate::{BINARY, Run, finished, folder, run};

const SHAPES: &str = "--shape 2x2 --shape 3x2 --shape 2x3 --shape 4x4 --shape 5x5";

const PYTHON: &str = r#"
print("loading", end="")

def parity(flat, cols):
    blank = flat.index(0)
    flat.remove(0)
    return (sum(a > b for i, a in enumerate(flat) for b in flat[i:]) + (cols - 1) * (blank // cols)) % 2

def between(flat, goal, cols):
    print("true")
    return parity(flat, cols) == parity(goal, cols)

class Solution:
    def usual(self, grid):
        flat, cols = sum(grid, []), len(grid[0])
        grid.clear()
        return between(flat, [*range(1, len(flat)), 0], cols)

def raises(grid):
    return grid[0][0] / grid[0][1] > -1 and Solution().usual(grid)

def forgets(grid):
    pass

if __name__ == "__main__":
    raise SystemExit("not to be run")
"#;

const JAVASCRIPT: &str = "function solvable(grid) {
  console.log('false');
  const tiles = grid.flat(), blank = tiles.indexOf(null), width = grid.pop().length;
  tiles.splice(blank, 1);
  const inversions = tiles.reduce((sum, tile, i) => sum + tiles.slice(i).filter((later) => later < tile).length, 0);
  return (inversions + (width - 1) * (grid.length - Math.floor(blank / width))) % 2 === 0;
}
";

#[test]
#[ignore = "needs python3"]
fn python_functions_need_no_glue() {
    let name = "it's $(a) \"file\".py";
    let (_folder, path) = folder(&[(name, PYTHON), ("broken.py", "def f(:")]);
    let audit = |function: &str, flags: &str| {
        run(&format!(
            "audit function {} {SHAPES} {flags}",
            shlex::try_quote(&format!("{path}/{name}:{function}")).unwrap()
        ))
    };
    audit("Solution.usual", "").exits(0);
    audit("between", "--args flat,goal_flat,cols").exits(0);
    audit("between", "--args flat,goal_flat,rows").exits(1);
    audit("between", "--args flat,goal_flat,size").exits(0).says("on 3 shapes");
    audit("raises", "").exits(3).says("Board: 1 0/2 3").says("ZeroDivisionError");
    audit("forgets", "").exits(3).says("returned None");
    audit("print('x')", "").exits(2).says("it has parity, between");
    run(&format!("audit function {path}/broken.py:f")).exits(2).says("SyntaxError");
}

#[test]
#[ignore = "needs node"]
fn javascript_functions_need_no_glue() {
    let files = [
        ("plain.js", format!("\u{feff}{JAVASCRIPT}")),
        (
            "common.cjs",
            format!(
                "#!/usr/bin/env node\n'use strict';\nconst fs = require('fs');\n{JAVASCRIPT}fs.writeSync(1, 'no newline');\nmodule.exports = {{ solvable }};"
            ),
        ),
        ("module.mjs", format!("export async {JAVASCRIPT}")),
        ("module.js", format!("import {{ solvable as other }} from './module.mjs';\nexport default {JAVASCRIPT}")),
        ("throws.js", "const solvable = (grid) => grid[2][0] > 0;".into()),
    ];
    let (_folder, path) = folder(&files.each_ref().map(|(name, text)| (*name, &**text)));
    let audit = |target: &str| run(&format!("audit function \"{path}/{target}\" {SHAPES} --blank null"));
    for (name, _) in &files[..4] {
        audit(&format!("{name}:solvable")).exits(0);
    }
    audit("throws.js:solvable").says("Board: 1 2/3 0").says("TypeError");
    audit("plain.js:process.exit(0)").exits(2).says("has no function");
}

/// A copy of a folder of `tests/code`, which must be just as it was when the test ends.
struct Code {
    folder: tempfile::TempDir,
    files: BTreeMap<PathBuf, Vec<u8>>,
    environment: Vec<(&'static str, OsString)>,
}

impl Code {
    fn of(language: &str) -> Self {
        let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/code").join(language));
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in &files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self { folder, files, environment: Vec::new() }
    }

    fn with(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    /// Runs `slidecheck audit` in a folder of the copy.
    fn audit_in(&self, folder: &str, line: &str) -> Run {
        let mut command = Command::new(BINARY);
        command.envs(self.environment.clone()).current_dir(self.folder.path().join(folder));
        finished(command.arg("audit").args(shlex::split(line).unwrap()))
    }

    /// On 3x2, where a check that ignores the blank's row or mixes the sides up is wrong; or on the shapes given.
    fn audit(&self, line: &str) -> Run {
        self.audit_in(".", &format!("function {line} {}", if line.contains("--shape") { "" } else { "--shape 3x2" }))
    }

    /// Audits a function by its name alone, which must lead to this call.
    #[track_caller]
    fn audit_as_fitted(&self, file: &str, name: &str, expected: &str, flags: &str) -> Run {
        let run = self.audit(&format!("{file}:{name} {flags}"));
        assert!(run.stdout.lines().any(|line| line.trim() == format!("Called: {expected}")), "{run:?}");
        run
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        let files = files_under(self.folder.path());
        assert!(std::thread::panicking() || files == self.files, "files were changed or left: {:?}", files.keys());
    }
}

fn files_under(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut pending) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.insert(path.strip_prefix(root).unwrap().into(), fs::read(path).unwrap());
        }
    }
    files
}

#[test]
fn a_missing_toolchain_is_named_with_what_to_do() {
    let tools = [("py", "python3"), ("js", "node"), ("ts", "node"), ("java", "javac"), ("c", "cc"), ("cpp", "c++")];
    for (extension, tool) in tools.into_iter().chain([("cs", "mcs"), ("go", "go")]) {
        let (_folder, path) = folder(&[(&format!("check.{extension}"), "")]);
        let target = format!("{path}/check.{extension}:f");
        finished(Command::new(BINARY).args(["audit", "function", &target]).env("PATH", &path))
            .exits(2)
            .says(&format!("`{tool}`, which is not on the PATH. Install"));
    }
}

#[test]
fn a_target_that_cannot_be_called_is_refused_with_the_way_on() {
    let (_folder, path) = folder(&[("check.rb", ""), ("check.py", "")]);
    run(&format!("audit function {path}/check.rb:f")).exits(2).says("audit program");
    run(&format!("audit function {path}/check.py")).exits(2).says("check.py:NAME");
    run(&format!("audit function {path}/check.py:f --call 'f(grid)'")).exits(2).says("name the file alone");
    run(&format!("audit function {path}/other.py:f")).exits(2).says("no such file");
    run(&format!("audit function {path}/check.py:f --blank 8")).exits(2).says("also a tile on 2x5");
}
