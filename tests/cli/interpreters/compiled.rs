//! Java, C, C++, C# and Go, as they stand in real projects.

use super::Code;
use crate::{folder, run};

#[test]
#[ignore = "needs a JDK"]
fn java_is_called_from_inside_its_class() {
    let code = Code::of("java");
    code.audit_as_fitted("Tray.java", "canFinish", "Tray.canFinish(flat)", "--shape 2x3").exits(0);
    code.audit("app/ui/Game.java --call 'Game game = new Game(grid); game.canWin()'")
        .exits(0)
        .says("Stood in for JFrame")
        .says("Compiled without org.missing.Listener and org.missing.Sound");
    code.audit("app/ui/Game.java --call 'new Game(grid).isLoud()'").exits(2).says("it needs isLoud()");
    code.audit("Tray.java --call 'flat[flat[0] + 1] < 0 || canFinish(flat)' --shape 2x3")
        .exits(3)
        .says("ArrayIndexOutOfBounds")
        .says("Board: 5 ");
}

#[test]
#[ignore = "needs a C compiler"]
fn c_gets_the_kind_of_grid_that_it_declares() {
    let code = Code::of("c");
    code.audit("src/game.c:flat_ok --args flat,rows,cols").exits(0).says("Compiled without SDL_that_is_missing.h");
    for call in [
        "table_ok(grid, rows, cols)",
        "pointers_ok(grid, rows, cols)",
        "varying_ok(rows, cols, grid)",
        "narrow_ok(grid)",
        "memcpy(board, flat, sizeof board); flat_ok(board[0], rows, cols)",
    ] {
        code.audit(&format!("src/game.c --call '{call}'")).exits(0);
    }
    code.audit_as_fitted("src/game.c", "flat_ok", "flat_ok(flat, rows, cols)", "").exits(0);
    code.audit("src/game.c:narrow_ok --shape 2x3").exits(2).says("takes rows of 2 tiles");
    code.audit("src/game.c:is_shown --args flat").exits(2).says("it needs is_shown()");
    code.audit("src/game.c:flat_ok --args flat,rows,cols --blank null").exits(2).says("tiles of type int");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_boards_turn_into_what_the_function_takes() {
    let code = Code::of("cpp");
    code.audit("game.cpp --call 'Board(grid).canWin()'").exits(0).says("Compiled without Missing/Graphics.hpp");
    let every_kind = "pointer(flat) + table(grid) + reference(grid) + fixed_size(flat) + arrays(grid) + rows_of(grid)";
    code.audit(&format!("game.cpp --call '({every_kind}) / 6.0'")).exits(0);
    code.audit("game.cpp:throws --args flat").exits(3).says("no five").says("Board: 5 ");
}

#[test]
#[ignore = "needs the .NET SDK, or Mono"]
fn csharp_is_called_from_inside_its_class() {
    let code = Code::of("csharp");
    code.audit("Helpers.cs:IsEven --args flat,cols").exits(0).says("Called: Parity.IsEven(flat, cols)");
    let game = "new Game(Slidecheck.As<int[,]>(grid))";
    code.audit_as_fitted("Game.cs", "CanWin", &format!("{game}.CanWin()"), "").exits(0).says("without Missing.Forms");
    code.audit(&format!("Game.cs --call '{game}.IsShown()'")).exits(2).says("it needs IsShown()");
    code.audit("Helpers.cs --call 'flat[9] > 0'").exits(3).says("IndexOutOfRange");
    code.audit_in(".", "shuffle Dealer.cs:Deal --count 1000")
        .exits(1)
        .says("Stood in for Unity's Random")
        .says("malformed 0")
        .says("About half are unsolvable");
}

#[test]
#[ignore = "needs Go"]
fn go_is_called_from_inside_its_package() {
    let code = Code::of("go");
    code.audit("library/parity.go:IsEven --args flat,cols").exits(0);
    code.audit_as_fitted("game/board.go", "Board.canWin", "NewBoard(flat, cols).canWin()", "")
        .exits(0)
        .says("Compiled without example.com/missing/screen");
    code.audit("game/main.go:isShown --args flat").exits(2).says("it needs isShown()");
    code.audit("library/parity.go --call 'flat[9] > 0'").exits(3).says("index out of range");
}

#[test]
#[ignore = "needs every compiler"]
fn tiles_of_other_types_get_a_call_that_converts_them() {
    for (language, file, name, call) in [
        ("java", "app/ui/Screen.java", "canWin", "Screen.canWin(slidecheck.Tiles.as(byte[].class, flat), cols)"),
        ("java", "app/ui/Screen.java", "inLists", "Screen.inLists(slidecheck.Tiles.list(grid))"),
        ("c", "src/game.c", "bytes_ok", "bytes_ok(SLIDECHECK_AS(unsigned char, flat), rows, cols)"),
        ("cpp", "window.cpp", "in_bytes", "in_bytes(slidecheck::as<std::vector<std::uint8_t>>(flat), cols)"),
        (
            "csharp",
            "Helpers.cs",
            "InList",
            "Parity.InList(Slidecheck.As<System.Collections.Generic.List<byte>>(flat), cols)",
        ),
        ("go", "library/parity.go", "InShorts", "InShorts(slidecheckAs(flat, []int16{}).([]int16), cols)"),
    ] {
        Code::of(language).audit_as_fitted(file, name, call, "").exits(0);
    }
    let (go, in_arrays) = (Code::of("go"), "library/parity.go --call 'InBytes(slidecheckAs(grid, Grid{}).(Grid))'");
    go.audit(in_arrays).exits(0);
    go.audit(&format!("{in_arrays} --shape 2x3")).exits(2).says("does not fit a [2]uint8");
}

#[test]
#[ignore = "needs a JDK and a C++ compiler"]
fn a_constructor_loses_only_what_needs_a_library_and_no_answer_rests_on_that() {
    let (cpp, java) = (Code::of("cpp"), Code::of("java"));
    cpp.audit("window.cpp --call 'Window(cols, flat).can_win()'").exits(0).says("part of line 25");
    for method in ["by_measure()", "by_count()"] {
        cpp.audit(&format!("window.cpp --call 'Window(cols, flat, nullptr).{method}'"))
            .exits(2)
            .says(&format!("it needs {method}"));
    }
    let screen = "app/ui/Screen.java --call 'new Screen(null, slidecheck.Tiles.as(byte[].class, flat))";
    java.audit(&format!("{screen}.onTwoColumns()'")).exits(0);
    java.audit(&format!("{screen}.asMeasured()'")).exits(2).says("it needs asMeasured()");
}

#[test]
#[ignore = "needs every compiler"]
fn a_compile_error_is_shown_and_nothing_is_left_out_to_hide_it() {
    let in_class = "class A {\nstatic int f(int[] t) { return 1; }\nint g() { return oops; }\n}";
    let in_c = "int f(int *t) { return 1; }\n\nint g() { return oops; }";
    let in_go = "package a\nfunc f(t []int) int { return 1 }\nfunc g() int { return oops }";
    for (name, text) in [("A.java", in_class), ("A.cs", in_class), ("a.c", in_c), ("a.cpp", in_c), ("a.go", in_go)] {
        let (_folder, path) = folder(&[(name, text)]);
        let place = if name == "A.cs" { format!("{name}(3,") } else { format!("{name}:3") };
        let refused = run(&format!("audit function {path}/{name}:f --args flat"))
            .exits(2)
            .says("does not compile")
            .says(&place)
            .says("oops");
        assert!(!refused.stderr.contains("--call"), "no call can mend it: {refused:?}");
    }
}
