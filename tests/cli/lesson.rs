//! `lesson`: what it writes, and what it will not write over. `tests/browser/` tests the page itself.

use std::fs;

use super::{folder, piped, run};

const BOARD: &str = "1 2 3\n4 0 6\n7 5 8\n";

#[test]
fn only_a_lesson_or_an_empty_file_is_replaced_without_force() {
    let files = [("mine.txt", BOARD), ("index.html", "<!doctype html>\n<p>My course"), ("empty.html", "")];
    let (folder, path) = folder(&files);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run(&format!("lesson {path}/mine.txt -o {path}/./mine.txt")).exits(2).says("is an input").says("--force");
    run(&format!("lesson --goal {path}/mine.txt -o {path}/mine.txt")).exits(2).says("is an input");
    piped(&format!("lesson - -o {path}/mine.txt"), BOARD).exits(2).says("is not a lesson");
    run(&format!("lesson -o {path}/index.html")).exits(2).says("is not a lesson");
    assert_eq!(files.map(|(name, _)| read(name)), files.map(|(_, text)| text));

    run(&format!("lesson -o {path}/empty.html")).exits(0);
    run(&format!("lesson {path}/mine.txt -o {path}/empty.html")).exits(0);
    run(&format!("lesson {path}/mine.txt -o {path}/mine.txt --force")).exits(0);
    assert!(read("mine.txt").contains("[1,2,3,4,0,6,7,5,8]"));
    assert_eq!(read("mine.txt"), read("empty.html"));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = folder(&[]);
    let (page, link) = (folder.path().join("page.html"), folder.path().join("link.html"));
    symlink(&page, &link).unwrap();
    run(&format!("lesson -o {path}/link.html")).exits(0);
    fs::set_permissions(&page, fs::Permissions::from_mode(0o640)).unwrap();
    run(&format!("lesson '1 2/0 3' -o {path}/link.html")).exits(0);
    assert!(link.is_symlink() && fs::read_to_string(&page).unwrap().contains("[1,2,0,3]"));
    assert_eq!(fs::metadata(&page).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_dash_prints_the_page_and_nothing_else() {
    let page = run("lesson -o -").exits(0).stdout;
    assert!(page.starts_with("<!doctype html>") && page.ends_with("</html>\n"));
    run("lesson -o - --json").exits(2).says("does not go with");
}

#[test]
fn without_a_board_it_opens_one_swap_from_the_goal() {
    run("lesson --goal first --shape 2x3 -o -").exits(0).says("tiles&quot;:[0,1,2,3,5,4]");
    run("lesson --goal '3 1 2/4 0 5' -o -").exits(0).says("tiles&quot;:[3,1,2,5,0,4]");
    run("lesson --shape 1x2 -o -").exits(0).says("tiles&quot;:[1,0]");
    run("lesson --shape 7x7 -o -").exits(2).says("up to 6 rows");
    run("lesson --shape 1x1 -o -").exits(2).says("a tile on it");
}

#[test]
fn other_puzzles_are_refused() {
    for flags in ["--wrap both", "--hole '#' '1 2/# 0'", "--blanks 2", "--graph '0-1 1-2'", "--goal '1 1/2 0'"] {
        run(&format!("lesson {flags} -o -")).exits(2).says("only for the ordinary puzzle");
    }
}
