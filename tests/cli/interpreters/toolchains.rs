//! Code that its own toolchain accepts gets a verdict. `.ci/toolchains` runs the tests that need a recent one.

use super::Code;
use crate::{folder, run};

#[test]
#[cfg(feature = "arbitrary")]
#[ignore = "needs every compiler"]
fn whatever_the_compiler_accepts_still_compiles_once_it_is_rewritten() {
    use slidecheck::testing::properties::{Sample, Unstructured};

    let mut dealer = slidecheck::Dealer::new(19);
    for _ in 0..40 {
        let bytes: Vec<u8> = dealer.any(&"16x16".parse().unwrap()).tiles().iter().map(|&tile| tile as u8).collect();
        let Sample { file, text, missing } = Sample::new(&mut Unstructured::new(&bytes)).unwrap();
        let (_folder, path) = folder(&[(file, &text)]);
        let audit = run(&format!("audit function {path}/{file}:ok --args flat --shape 2x2"));
        assert!(audit.code == 0 && audit.stdout.contains("Left out") != missing.is_empty(), "{text}\n{audit:?}");
    }
}

#[test]
#[ignore = "needs every toolchain"]
fn unusual_code_gets_a_true_verdict() {
    let code = Code::of("toolchains");
    for line in [
        "strings/Game.cs:Ok --args flat,cols",
        "generic/game.go:Ok --args flat,cols",
        "attribute/game.cpp:ok --args flat,cols",
        "two_mains/game.c:ok --args flat,rows,cols",
        "c23/ok.c --call 'ok(flat, rows * cols)' --shape 2x3",
        "c23/ok.cpp:ok --args flat --shape 2x3",
        "angle/rule.cpp:winnable --args flat --shape 4x4",
    ] {
        code.audit(line).exits(0);
    }
    code.audit_in("pkg", "heuristic eight/h.py --call 'from eight.goal import GOAL; off(flat, GOAL)'").exits(0);
    code.audit("unclosed/A.java:f --args flat").exits(2).says("reached end of file while parsing");
}

#[test]
#[ignore = "needs the .NET SDK, or Mono"]
fn csharp_for_unity_is_refused_with_the_true_cause() {
    let code = Code::of("toolchains");
    code.audit("unity/Rule.cs:Rule.Winnable").exits(2).says("the call does not compile").says("As<int[,]>(grid)");
    code.audit_in(".", "shuffle unity/Mixer.cs:Deal").exits(2).says("for its use of Vector2Int");
}

#[test]
#[ignore = "needs node"]
fn javascript_imports_a_package_that_is_only_an_es_module() {
    let game = "import { inversions } from 'pure';\nexport const ok = (flat) => inversions(flat) % 2 === 0;";
    let (root, path) = folder(&[("game.mjs", game)]);
    let package = root.path().join("node_modules/pure");
    std::fs::create_dir_all(&package).unwrap();
    std::fs::write(package.join("package.json"), r#"{"type": "module", "exports": {"import": "./index.js"}}"#).unwrap();
    let count = "export const inversions = (t) => t.flatMap((a, i) => t.slice(i).filter((b) => b && b < a)).length;";
    std::fs::write(package.join("index.js"), count).unwrap();
    run(&format!("audit function {path}/game.mjs:ok --args flat --shape 2x3")).exits(0);
}

mod recent {
    use super::Code;

    #[test]
    #[ignore = "needs the .NET SDK"]
    fn csharp_has_its_implicit_usings_and_top_level_statements() {
        let code = Code::of("toolchains");
        for file in ["both/Board", "glob/Board", "forms/Form1", "top/Program"] {
            code.audit(&format!("dotnet/{file}.cs:Ok --args flat --shape 2x3")).exits(0);
        }
        code.audit("dotnet/script/Program.cs:Ok --args flat").exits(0);
        code.audit("dotnet/script/Program.cs --call 'Rules.Even(flat)' --shape 2x3").exits(0);
    }

    #[test]
    #[ignore = "needs Go 1.22 or later, and JDK 25"]
    fn go_heeds_its_module_and_java_needs_no_class() {
        let code = Code::of("toolchains");
        code.audit("go_version/loop.go:ok --args flat --shape 2x3").exits(0);
        code.audit("compact/Game.java:ok --args flat --shape 2x3").exits(0);
    }
}
