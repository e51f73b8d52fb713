//! One student's files, and running a command in a copy of them.
//!
//! The copy keeps one student's code from another's, and one task's leavings from the next. It guards against accidents,
//! and is no sandbox for hostile code.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
    process::{Command, Output},
    time::Duration,
};

use ignore::{DirEntry, WalkBuilder};

use super::{
    Function,
    children::{ScratchFolder, kill_marked, output_within},
    languages::words,
    workspace::TEMPORARY_VARIABLES,
};
use crate::wording::{grouped, listed};

const MOST_FILES: usize = 10_000;
const MOST_MIB: u64 = 256;
const NOT_OWN: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "site-packages"];
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "rar", "7z"];
/// What stands before the name of a function where it is defined.
const DEFINERS: [&str; 5] = ["def", "function", "const", "func", "int"];
/// These lead to the teacher's tools and libraries, and must still do so from another folder.
const SEARCH_PATHS: [&str; 5] = ["PATH", "PYTHONPATH", "CLASSPATH", "NODE_PATH", "CPATH"];

/// A folder, or one file.
pub struct Submission {
    root: PathBuf,
    /// Within the root.
    files: Vec<PathBuf>,
}

/// Where a named file was found.
pub struct Place {
    /// The folder, within the submission, from which the name leads to it.
    pub folder: PathBuf,
    /// The name as the student spelt it.
    pub name: PathBuf,
    /// Another file that may be the one meant, if this one turns out to be a stub.
    pub namesake: Option<PathBuf>,
}

impl Submission {
    /// Lists its files, but for those in hidden folders and installed packages.
    pub fn read(path: &Path) -> Result<Self, String> {
        let is_own = |entry: &DirEntry| {
            !entry.path().is_dir()
                || !(is_hidden(entry.path()) || NOT_OWN.iter().any(|name| entry.file_name() == *name))
        };
        let root = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let (mut files, mut bytes) = (Vec::new(), 0);
        for entry in
            WalkBuilder::new(path).standard_filters(false).sort_by_file_name(Ord::cmp).filter_entry(is_own).build()
        {
            let entry = entry.map_err(|error| format!("The submission cannot be read: {error}"))?;
            let Some(facts) = entry.path().metadata().ok().filter(fs::Metadata::is_file) else { continue };
            files.push(entry.path().strip_prefix(root).unwrap_or(entry.path()).into());
            bytes += facts.len();
            if files.len() > MOST_FILES || bytes > MOST_MIB << 20 {
                return Err(format!("The submission has over {} files, or {MOST_MIB} MiB.", grouped(MOST_FILES)));
            }
        }
        Ok(Self { root: root.into(), files })
    }

    /// The deepest folder that holds all its files.
    pub fn top_folder(&self) -> &Path {
        let mut folders = self.shown().take(1).flat_map(|file| file.ancestors().skip(1));
        folders.find(|folder| self.shown().all(|file| file.starts_with(folder))).unwrap_or("".as_ref())
    }

    /// The file of this name, at any depth and in either case; or with no name, the only file, or else the only code.
    /// It is an error if only a person could tell which is meant.
    pub fn find(&self, name: Option<&Path>) -> Result<Option<Place>, String> {
        let mut found: Vec<&PathBuf> = self.shown().filter(|file| !is_archive(file)).collect();
        match name {
            Some(name) if found.iter().any(|file| file.ends_with(name)) => found.retain(|file| file.ends_with(name)),
            Some(name) => found.retain(|file| lowered(file).ends_with(lowered(name))),
            None if found.iter().any(|file| Function::knows(file)) => found.retain(|file| Function::knows(file)),
            None => {}
        }
        let Some(&first) = found.iter().min_by_key(|file| file.components().count()) else { return Ok(None) };
        let folder = first.ancestors().nth(name.map_or(1, |name| name.components().count())).unwrap_or("".as_ref());
        // Those of the same name in folders below it are likely to be drafts.
        let is_below = |file: &Path| file.starts_with(folder) && file.components().count() > first.components().count();
        found.retain(|file| name.is_none() || !is_below(file));
        if found.len() > 1 {
            return Err(format!("Any of {} may be meant.", listed(found.iter().take(5).map(|file| file.display()))));
        }
        let namesake = self.shown().find(|file| *file != first && is_copy_of(file, first)).cloned();
        Ok(Some(Place { folder: folder.into(), name: first.strip_prefix(folder).unwrap_or(first).into(), namesake }))
    }

    /// Where a file that is not there may yet be: in an archive, or under a name that holds its own.
    pub fn hiding_place(&self, name: Option<&Path>) -> Option<&PathBuf> {
        self.shown().find(|file| is_archive(file) || name.is_some_and(|name| stem(file).contains(&stem(name))))
    }

    /// A file beside the one that was asked for, and of its language, that defines this function.
    pub fn other_definition(&self, function: &str, asked: &Path) -> Option<&PathBuf> {
        let defines = |text: String| {
            let words: Vec<&str> = words(&text).map(|(_, word)| word).collect();
            words.windows(2).any(|pair| DEFINERS.contains(&pair[0]) && pair[1] == function)
        };
        let is_other = |file: &&PathBuf| file.extension() == asked.extension() && stem(file) != stem(asked);
        self.shown().filter(is_other).find(|file| fs::read_to_string(self.root.join(file)).is_ok_and(defines))
    }

    fn shown(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(|file| !is_hidden(file))
    }

    /// Runs a command in this folder of a fresh copy, and leaves nothing of it behind. There is no output if it passes
    /// the time limit.
    pub fn run(&self, mut command: Command, folder: &Path, time_limit: Duration) -> io::Result<Option<Output>> {
        let scratch = ScratchFolder::new()?;
        let (copy, temporary) = (scratch.path().join("submission"), scratch.path().join("tmp"));
        [&copy, &temporary].into_iter().try_for_each(fs::create_dir)?;
        for file in &self.files {
            fs::create_dir_all(copy.join(file.parent().unwrap_or(file)))?;
            fs::copy(self.root.join(file), copy.join(file))?;
        }
        command.current_dir(copy.join(folder)).envs(TEMPORARY_VARIABLES.map(|name| (name, &temporary)));
        for (name, paths) in SEARCH_PATHS.iter().filter_map(|name| Some((name, env::var_os(name)?))) {
            let paths = env::split_paths(&paths).filter_map(|path| path::absolute(path).ok());
            command.env(name, env::join_paths(paths).map_err(io::Error::other)?);
        }
        let mark = scratch.path().file_name().unwrap_or_default().to_string_lossy();
        let Some(mut output) = output_within(&mut command, &mark, time_limit)? else { return Ok(None) };
        // If the system has killed it, it has had no time to end what it started.
        if output.status.code().is_none() {
            kill_marked(&mark);
        }
        let prefix = format!("{}{}", copy.display(), path::MAIN_SEPARATOR);
        for text in [&mut output.stdout, &mut output.stderr] {
            *text = String::from_utf8_lossy(text).replace(&prefix, "").into_bytes();
        }
        Ok(Some(output))
    }
}

fn lowered(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_archive(file: &Path) -> bool {
    ARCHIVES.iter().any(|extension| lowered(file).extension() == Some(extension.as_ref()))
}

/// As `search (1).py` and `search-2.py` are of `search.py`, and `searchAgents.py` is not.
fn is_copy_of(file: &Path, original: &Path) -> bool {
    let is_numbered = stem(file).strip_prefix(&stem(original)).is_some_and(|rest| !rest.contains(char::is_alphabetic));
    is_numbered && file.extension() == original.extension()
}
