//! Copies of the user's file, and of the others that it needs.

use std::{
    collections::{BTreeSet, HashMap, HashSet, VecDeque},
    fs,
    io::Read,
    ops::Range,
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{
    declarations::{signature, variables},
    masking::{Syntax, masked, replace_keeping_lines},
    outline::{Item, ItemKind, outline},
};
use crate::audit::{
    languages::{call::words, job::Job, signature::Signature},
    workspace::copy_in,
};

pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    /// The text, masked.
    pub code: String,
    pub items: Vec<Item>,
    pub syntax: Syntax,
}

impl SourceFile {
    pub fn read(path: &Path, syntax: Syntax) -> Result<Self, String> {
        let mut bytes = Vec::new();
        let decoded = fs::File::open(path).map(|file| DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
        let read = decoded.and_then(|mut file| file.read_to_end(&mut bytes));
        read.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        Ok(Self::new(path, String::from_utf8_lossy(&bytes).into_owned(), syntax))
    }

    pub fn new(path: &Path, text: String, syntax: Syntax) -> Self {
        let mut source = Self { path: path.into(), text, code: String::new(), items: Vec::new(), syntax };
        source.edit(Vec::new());
        source
    }

    /// Replaces ranges, each with one line of text. Of two that overlap, the one that starts first is taken.
    pub fn edit(&mut self, mut edits: Vec<(Range<usize>, String)>) {
        edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        edits.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
        for (range, replacement) in edits.into_iter().rev() {
            replace_keeping_lines(&mut self.text, range, &replacement);
        }
        self.code = masked(&self.text, self.syntax);
        self.items = outline(&self.code, self.syntax);
    }

    pub fn append(&mut self, lines: &str) {
        self.text += lines;
        self.edit(Vec::new());
    }

    /// Where a word stands in the code.
    pub fn places_of<'a>(&'a self, wanted: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        words(&self.code).filter(move |&(_, word)| word == wanted).map(|(at, word)| at..at + word.len())
    }

    /// The name after `package`, and where it stands.
    pub fn package(&self) -> Option<(Range<usize>, &str)> {
        let after = self.places_of("package").next()?.end;
        let name = self.code[after..].split([';', '\n']).next()?;
        Some((after..after + name.len(), name.trim()))
    }

    pub fn types(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.kind == ItemKind::Type && item.owners.is_empty())
    }

    /// What stands outside any type, but for imports and namespaces.
    pub fn loose_items(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.items
            .iter()
            .filter(|item| item.owners.is_empty() && matches!(item.kind, ItemKind::Function(_) | ItemKind::Other))
    }

    /// Gives a solution to LeetCode the imports that the site supplies. No line moves.
    pub fn supply_as_leetcode(&mut self, imports: &str) {
        let has_own = self.items.iter().any(|item| item.kind == ItemKind::Import) || self.package().is_some();
        if !has_own && self.is_solution() {
            self.edit(vec![(0..0, imports.into())]);
        }
    }

    pub fn is_solution(&self) -> bool {
        self.types().any(|item| item.name == "Solution")
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }
}

pub struct Project<'a> {
    pub job: &'a Job<'a>,
    /// The audited file comes first.
    pub sources: Vec<SourceFile>,
}

impl<'a> Project<'a> {
    pub fn new(job: &'a Job<'a>, syntax: Syntax) -> Result<Self, String> {
        Ok(Self { job, sources: vec![SourceFile::read(job.file, syntax)?] })
    }

    pub fn folder(&self) -> &'a Path {
        self.job.file.parent().expect("an absolute path to a file has a folder")
    }

    pub fn add(&mut self, path: &Path) -> Result<(), String> {
        if self.sources.iter().all(|source| source.path != path) {
            self.sources.push(SourceFile::read(path, self.sources[0].syntax)?);
        }
        Ok(())
    }

    /// Adds those of the candidates that declare a type which is named here and not declared, and so on.
    pub fn add_declarers(&mut self, candidates: Vec<PathBuf>) {
        let syntax = self.sources[0].syntax;
        let others = candidates.iter().filter(|path| *path != self.job.file);
        let mut others: Vec<SourceFile> = others.filter_map(|path| SourceFile::read(path, syntax).ok()).collect();
        // Where several declare a type, the one that is named after it is meant.
        others.sort_by_key(|other| !other.types().any(|item| other.path.file_stem() == Some(item.name.as_ref())));
        let called = self.job.call.names();
        loop {
            let used = self.sources.iter().flat_map(|source| words(&source.code)).map(|(_, word)| word);
            let mut wanted: HashSet<&str> = used.chain(called.iter().map(String::as_str)).collect();
            for source in &self.sources {
                let is_whole =
                    |item: &&Item| item.kind == ItemKind::Type && !source.code[item.header()].contains("partial");
                for item in source.items.iter().filter(is_whole) {
                    wanted.remove(&*item.name);
                }
            }
            let declares = |other: &SourceFile| other.types().any(|item| wanted.contains(&*item.name));
            let Some(index) = others.iter().position(declares) else { return };
            self.sources.push(others.remove(index));
        }
    }

    pub fn signatures(&self) -> Vec<Signature> {
        let items = || self.sources.iter().flat_map(|source| source.items.iter().map(move |item| (source, item)));
        let mut shared: HashMap<String, Vec<_>> = HashMap::new();
        for (source, item) in items().filter(|(_, item)| item.kind == ItemKind::Other) {
            for variable in variables(&source.code, item, source.syntax) {
                shared.entry(variable.name.clone()).or_default().push((item.owners.last(), variable));
            }
        }
        let described = |(source, item): (&SourceFile, &Item)| {
            let mut signature = signature(&source.code, item, source.syntax)?;
            let named = words(&signature.code).filter_map(|(_, word)| shared.get(word)).flatten();
            let in_scope = named.filter(|(owner, _)| owner.is_none() || *owner == signature.owner.as_ref());
            signature.variables = in_scope.map(|(_, variable)| variable.clone()).collect();
            if let (ItemKind::Function(open), Some(_), true) = (item.kind, &item.body, source.path == self.job.file) {
                signature.line = Some(bytecount::count(&source.code.as_bytes()[..open], b'\n') + 1);
            }
            Some(signature)
        };
        items().filter_map(described).collect()
    }

    /// Writes a member into the class whose names the call uses first, and gives that class's name.
    pub fn add_member(&mut self, member: &str) -> Result<String, String> {
        let (main, names) = (&mut self.sources[0], self.job.call.names());
        let named = names.iter().find_map(|name| main.items.iter().find(|item| item.name == *name));
        let wanted = named.map(|item| item.owners.first().unwrap_or(&item.name));
        let classes = || main.types().filter(|item| !main.code[item.header()].contains("enum "));
        let is_public = |item: &&Item| main.path.file_stem() == Some(item.name.as_ref());
        let host = classes().find(|item| Some(&item.name) == wanted).or_else(|| classes().find(is_public));
        let host = host.or_else(|| classes().next()).and_then(|item| Some((item.name.clone(), item.body.clone()?)));
        let (name, body) = host.ok_or_else(|| format!("{} declares no class to make the call in", main.name()))?;
        // If the class is never closed, the compiler says so best of the file as it is.
        if let Some(end) = main.code[..body.end].strip_suffix('}').map(str::len) {
            main.edit(vec![(end..end, member.into())]);
        }
        Ok(name)
    }

    pub fn copy_of(&self, path: &Path) -> PathBuf {
        copy_in(self.job.folder, path)
    }

    /// Writes the copies, and gives their paths.
    pub fn write(&self) -> Result<Vec<PathBuf>, String> {
        self.sources.iter().map(|source| self.job.write(self.copy_of(&source.path), &source.text)).collect()
    }
}

/// The files of a folder that have one of these extensions, in order.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = paths
        .filter(|path| extensions.iter().any(|it| path.extension() == Some(it.as_ref())) && path.is_file())
        .collect();
    files.sort();
    files
}

/// The same, and those of its folders that hold no built or hidden files; the shallowest first.
pub fn files_below(root: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    const MOST_FOLDERS: usize = 2_000;
    const BUILT: [&str; 6] = ["bin", "obj", "build", "target", "Library", "node_modules"];
    let holds_sources = |entry: &fs::DirEntry| {
        let name = entry.file_name().display().to_string();
        entry.file_type().is_ok_and(|kind| kind.is_dir()) && !name.starts_with('.') && !BUILT.contains(&&*name)
    };
    let (mut folders, mut files) = (VecDeque::from([root.to_owned()]), Vec::new());
    for _ in 0..MOST_FOLDERS {
        let Some(folder) = folders.pop_front() else { break };
        files.extend(files_in(&folder, extensions));
        let inner = fs::read_dir(&folder).into_iter().flatten().flatten().filter(holds_sources);
        folders.extend(inner.map(|entry| entry.path()).collect::<BTreeSet<_>>());
    }
    files
}
