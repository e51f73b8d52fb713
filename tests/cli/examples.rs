//! Every `console` example in the README and the docs is run, and must print what it shows.

use std::{fs, path::Path};

use crate::piped;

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

#[test]
fn the_examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        let blocks = text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (pipeline, shown) = example.split_once('\n').unwrap();
            let printed = pipeline.split(" | ").fold(String::new(), |input, command| {
                let run = piped(command.strip_prefix("slidecheck ").expect("an example runs slidecheck"), input);
                run.stdout + &run.stderr
            });
            let [shown, lines] = [shown, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
            assert!(matches(&shown, &lines), "{}: `{pipeline}` printed:\n{printed}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 4, "only {examples} examples were found");
}
