//! Every `console` example in the README and the docs is run, and must print what it shows. It must exit 0, unless
//! `$ echo $?` follows it and shows another code. Every link between the pages must lead somewhere.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::piped;

/// The manual's pages, each with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let files = docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name)));
    let pages = files.filter(|file| file.extension().is_some_and(|extension| extension == "md"));
    pages.map(|page| (page.clone(), fs::read_to_string(page).unwrap().replace("\r\n", "\n"))).collect()
}

/// A word such as `submissions/*`, as a shell would pass it on.
fn expanded(word: &str) -> String {
    let Some(folder) = word.strip_suffix("/*") else { return word.into() };
    let name = |entry: fs::DirEntry| format!("{folder}/{}", entry.file_name().display());
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(|entry| name(entry.unwrap())).collect();
    names.sort();
    names.join(" ")
}

/// Whether the output has the lines shown, where a line of `...` stands for any number.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((line, rest)) if line.trim() == "..." => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

/// What a pipeline prints, and its exit code. Each stage but the last must succeed.
fn run_pipeline(pipeline: &str) -> (String, i32) {
    let (mut stdout, mut stderr, mut code) = (String::new(), String::new(), 0);
    for command in pipeline.split(" | ") {
        assert_eq!(code, 0, "the stage before `{command}` failed: {stderr}");
        let words = command.strip_prefix("slidecheck ").expect("an example runs slidecheck").split(' ');
        let run = piped(&words.map(expanded).collect::<Vec<_>>().join(" "), stdout);
        (stdout, stderr, code) = (run.stdout, stderr + &run.stderr, run.code);
    }
    (stdout + &stderr, code)
}

/// Runs the examples in the blocks that are fenced as `console`, followed by these words.
fn assert_examples(needs: &str) {
    let (mut prompts, mut fenced, mut checked, mut failures) = (0, 0, 0, Vec::new());
    for (page, text) in pages() {
        // Counted without regard to blocks, so that an example which is indented or wrongly fenced is missed aloud.
        prompts += text.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
        for block in text.split("```console").skip(1).map(|block| block.split("```").next().unwrap()) {
            fenced += block.matches("\n$ ").count();
            if block.lines().next().unwrap().trim() != needs {
                continue;
            }
            let examples = block.split("\n$ ").skip(1).map(|example| example.split_once('\n').unwrap_or((example, "")));
            let mut examples = examples.peekable();
            while let Some((pipeline, shown)) = examples.next() {
                let echo = examples.next_if(|&(command, _)| command == "echo $?");
                let shown_code = echo.map_or(0, |(_, code)| code.trim().parse().unwrap());
                let (printed, code) = run_pipeline(pipeline);
                let [shown, lines] = [shown, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
                if !matches(&shown, &lines) || code != shown_code {
                    failures.push(format!("{}: `{pipeline}` exited {code}, and printed:\n{printed}", page.display()));
                }
                checked += 1;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(fenced == prompts && checked > 0, "{fenced} of {prompts} commands are fenced, and {checked} were run");
}

#[test]
fn every_example_prints_and_exits_as_it_shows() {
    assert_examples("");
}

#[test]
#[ignore = "needs python3"]
fn every_example_that_audits_python_does_too() {
    assert_examples("python3");
}

#[test]
fn every_link_leads_to_its_page_and_heading() {
    let anchor = |heading: &str| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|character: char| !character.is_alphanumeric() && character != '-', "")
    };
    let mut checked = 0;
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        // The packaged crate has no pictures.
        for link in links.filter(|link| !link.starts_with("https://") && !link.ends_with(".png")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target = fs::read_to_string(target).unwrap_or_else(|_| panic!("{}: {link}", page.display()));
            let mut headings = target.lines().filter(|line| line.starts_with('#'));
            assert!(wanted.is_empty() || headings.any(|it| anchor(it) == wanted), "{}: {link}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}
