//! Audits of functions. Those that need `python3` or `node` are ignored unless asked for, as `.ci/run` does.

use assert_cmd::Command;

use crate::{BINARY, folder, run};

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
    audit("between", "--args flat,goal_flat,size").exits(0).says("of 3 shapes");
    audit("raises", "").exits(3).says("Board: 1 0/2 3").says("ZeroDivisionError");
    audit("forgets", "").exits(3).says("returned None");
    audit("print('x')", "").exits(2).says("it has: parity, between");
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

#[test]
fn a_missing_interpreter_is_named() {
    let (_folder, path) = folder(&[("check.py", ""), ("check.js", "")]);
    for (file, interpreter) in [("check.py", "`python3`"), ("check.js", "`node`")] {
        let output = Command::new(BINARY)
            .args(["audit", "function", &format!("{path}/{file}:f")])
            .env("PATH", &path)
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(interpreter),
            "{output:?}"
        );
    }
}
