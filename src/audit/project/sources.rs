//! A project's own source files, and what each offers to be called.

use std::{
    collections::{BTreeSet, HashSet},
    path::{Path, PathBuf},
    time::Duration,
};

use ignore::{DirEntry, WalkBuilder};
use rayon::prelude::*;

use super::candidates::{Candidate, candidates, may_matter};
use crate::audit::{
    AuditError, Function,
    fitting::{FittedCall, fitting_calls, says},
    languages::{Signature, words},
    runner::signatures,
};

/// What lies in these is built or installed, whether or not git is told so.
const NOT_OWN: [&str; 15] = [
    "node_modules",
    "bower_components",
    "site-packages",
    "venv",
    "vendor",
    "third_party",
    "dist",
    "build",
    "target",
    "bin",
    "obj",
    "Library",
    "Packages",
    "Plugins",
    "coverage",
];
const LIBRARIES: &str = "min bundle jquery lodash underscore phaser bootstrap angular pixi three modernizr workbox";
/// A longer file is a library or a bundle. A notebook holds its pictures too.
const MOST_BYTES: u64 = 200_000;
const OTHER_LANGUAGES: [(&str, &str); 12] = [
    ("kt", "Kotlin"),
    ("dart", "Dart"),
    ("swift", "Swift"),
    ("rs", "Rust"),
    ("rb", "Ruby"),
    ("lua", "Lua"),
    ("php", "PHP"),
    ("gd", "GDScript"),
    ("scala", "Scala"),
    ("hs", "Haskell"),
    ("m", "Objective-C or MATLAB"),
    ("vb", "Visual Basic"),
];

pub(super) struct Source {
    pub path: PathBuf,
    /// It has no call yet.
    pub function: Function,
    pub text: String,
    pub signatures: Vec<Signature>,
}

impl Source {
    pub fn calls(&self, candidate: &Candidate) -> Vec<FittedCall> {
        let (function, syntax) = (&self.signatures[candidate.signature], self.function.language.call_syntax);
        fitting_calls(candidate.kind, function, &self.signatures, syntax, &self.text)
    }

    /// Whether either could use the other, as TypeScript and JavaScript can.
    pub fn is_akin(&self, other: &Self) -> bool {
        let family = |source: &Self| source.function.language.name.replace("type", "java").replace("cpp", "c");
        family(self) == family(other)
    }
}

/// The code in some files or folders.
#[derive(Default)]
pub struct Project {
    pub(super) sources: Vec<Source>,
    /// The functions whose names suggest a check, a shuffle, a heuristic or a solver.
    pub candidates: Vec<Candidate>,
    /// The files that may hold more of them and cannot be read, each with the reason.
    pub unread: Vec<(PathBuf, String)>,
    /// The languages that it has and that cannot be loaded.
    pub other_languages: BTreeSet<&'static str>,
}

impl Project {
    /// Reads the sources, and runs none of them. `timeout` is for each call that is made later.
    pub fn read(paths: &[PathBuf], timeout: Duration) -> Result<Self, AuditError> {
        let (mut project, mut seen) = (Self::default(), HashSet::new());
        for root in paths {
            if !root.exists() {
                return Err(AuditError::Plan(format!("there is no file or folder named `{}`", root.display())));
            }
            let mut walk = WalkBuilder::new(root);
            for entry in walk.hidden(false).require_git(false).sort_by_file_name(Ord::cmp).filter_entry(is_own).build()
            {
                match entry {
                    Ok(entry) if entry.path().is_file() && seen.insert(entry.path().canonicalize().ok()) => {
                        project.add(entry.path().strip_prefix(".").unwrap_or(entry.path()), timeout);
                    }
                    Ok(_) => {}
                    Err(error) => project.unread.push((root.clone(), error.to_string())),
                }
            }
        }
        let read =
            |source: &Source| if may_matter(&source.text) { signatures(&source.function) } else { Ok(Vec::new()) };
        let read: Vec<_> = project.sources.par_iter().map(read).collect();
        for (source, signatures) in project.sources.iter_mut().zip(read) {
            match signatures {
                Ok(signatures) => source.signatures = signatures,
                Err(cause) => project.unread.push((source.path.clone(), cause)),
            }
        }
        let borrowed: Vec<_> = project.sources.iter().map(|source| project.borrowed_by(source)).collect();
        for (source, borrowed) in project.sources.iter_mut().zip(borrowed) {
            source.signatures.extend(borrowed);
        }
        let sources = project.sources.iter().enumerate();
        project.candidates = sources.flat_map(|(index, it)| candidates(index, &it.path, &it.signatures)).collect();
        // Many a function has such a name for its part in a search, and takes no board.
        project.candidates.retain(|it| !it.kind.is_search() || !project.sources[it.source].calls(it).is_empty());
        Ok(project)
    }

    /// The functions of the other files whose names it uses. A compiled language's loader has found those already.
    fn borrowed_by(&self, source: &Source) -> Vec<Signature> {
        let head = |it: &Signature| it.owner.clone().unwrap_or_else(|| it.name.clone());
        let own: HashSet<String> = source.signatures.iter().map(head).collect();
        let named: HashSet<&str> = words(&source.text).map(|(_, word)| word).collect();
        let mut borrowed = Vec::new();
        for other in self.sources.iter().filter(|other| other.is_akin(source)) {
            let new = || other.signatures.iter().filter(|it| !own.contains(&head(it)));
            if !source.function.is_typed() && !own.is_empty() && new().any(|it| named.contains(&*head(it))) {
                borrowed.extend(new().map(|it| Signature { line: None, ..it.clone() }));
            }
        }
        borrowed
    }

    fn add(&mut self, path: &Path, timeout: Duration) {
        let is_notebook = path.extension().is_some_and(|extension| extension == "ipynb");
        match Function::call(path, "0") {
            Ok(_) if !is_notebook && path.metadata().is_ok_and(|facts| facts.len() > MOST_BYTES) => {
                self.unread.push((path.into(), "it is over 200 kB, and so most likely a library".into()));
            }
            Ok(function) => {
                let (text, function) = (function.text(), function.timeout(timeout));
                // So is one that has been minified.
                if is_notebook || text.len() < 1_000 * text.lines().count().max(2) {
                    self.sources.push(Source { path: path.into(), function, text, signatures: Vec::new() });
                }
            }
            Err(_) => {
                let language =
                    OTHER_LANGUAGES.iter().find(|(extension, _)| path.extension() == Some(extension.as_ref()));
                self.other_languages.extend(language.map(|(_, name)| name));
            }
        }
    }
}

/// It is never asked of a path that the user named.
fn is_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_library = name.ends_with(".js")
        && name.split(['.', '-']).any(|part| LIBRARIES.split(' ').any(|it| it == part.to_lowercase()));
    let is_hidden_folder = name.starts_with('.') && entry.path().is_dir();
    !is_hidden_folder
        && !NOT_OWN.contains(&&*name)
        && !is_library
        && !says(&name, "test spec")
        && !entry.path().join("pyvenv.cfg").exists()
}
