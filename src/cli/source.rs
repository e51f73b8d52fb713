//! Where text comes from: files, standard input, or the command line itself.

use std::{
    collections::HashSet,
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use slidecheck::notation::Format;

use super::{Failure, Output};

static IS_STDIN_RESERVED: AtomicBool = AtomicBool::new(false);

/// Standard input, which from now on `-` cannot name.
pub fn reserve_stdin() -> io::Stdin {
    IS_STDIN_RESERVED.store(true, Relaxed);
    io::stdin()
}

pub struct Source {
    pub name: String,
    pub reader: Box<dyn Read>,
    pub is_typed: bool,
}

type Sources<'a> = Box<dyn Iterator<Item = Result<Source, Failure>> + 'a>;

impl Source {
    /// The inputs in turn, or standard input if there are none.
    pub fn open_all<'a>(inputs: &'a [OsString], format: Format, out: &Output) -> Result<Sources<'a>, Failure> {
        let sources = inputs.iter().map(|input| Self::open(input, "<argument>"));
        if inputs.is_empty() {
            if io::stdin().is_terminal() {
                out.note("reading boards from the keyboard; end with Ctrl-D")?;
            }
            return Ok(Box::new([Self::open("-".as_ref(), "")].into_iter()));
        }
        let is_bare_number = |input: &OsString| {
            input.to_str().is_some_and(|text| text.len() < 3 && text.parse::<u8>().is_ok())
                && !Path::new(input).exists()
        };
        if inputs.len() > 3 && is_bare_number(&inputs[1]) {
            return Err(Failure::new("each argument is a whole board or a file")
                .help("put the board in quotes: \"1 2 3/4 5 6/7 8 0\""));
        }
        if format == Format::Pair && inputs.len() == 2 {
            // Two arguments are the start and the goal, unless the first is a pair already.
            let [first, second] = [0, 1].map(|index| Self::open(&inputs[index], "<argument>"));
            let (first, second) = (first?, second?);
            let decoded = |source: Source| {
                encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source.reader)
            };
            let name = format!("{} + {}", first.name, second.name);
            let reader = Box::new(decoded(first).chain(&b"\n"[..]).chain(decoded(second)));
            return Ok(Box::new([Ok(Self { name, reader, is_typed: true })].into_iter()));
        }
        Ok(Box::new(sources))
    }

    /// `-`, a file, or else text that could be a board.
    pub fn open(argument: &OsStr, typed_name: &str) -> Result<Self, Failure> {
        match argument.to_str() {
            Some(text) if text != "-" && !Path::new(text).exists() && !looks_like_path(text) => {
                Ok(Self { name: typed_name.into(), reader: Box::new(io::Cursor::new(text.to_owned())), is_typed: true })
            }
            _ => Self::file(argument),
        }
    }

    /// `-` or a file.
    pub fn file(path: &OsStr) -> Result<Self, Failure> {
        if path == "-" {
            if IS_STDIN_RESERVED.load(Relaxed) {
                return Err(Failure::new("`-` names standard input, which a test cannot pass on"));
            }
            return Ok(Self { name: "<stdin>".into(), reader: Box::new(io::stdin()), is_typed: false });
        }
        let name: String =
            path.to_string_lossy().chars().map(|c| if c.is_control() { '?' } else { c }).take(200).collect();
        match File::open(path) {
            Ok(file) => Ok(Self { name, reader: Box::new(file), is_typed: false }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(Failure::new(format!("there is no file named `{name}`")))
            }
            Err(error) => Err(Failure::new(format!("cannot open `{name}`: {error}"))),
        }
    }

    /// All of the text, whichever of UTF-8 and UTF-16 it is in.
    pub fn into_text(self, most_mib: u64) -> Result<String, Failure> {
        let mut text = String::new();
        let mut reader = encoding_rs_io::DecodeReaderBytes::new(self.reader).take(most_mib << 20);
        match reader.read_to_string(&mut text) {
            Ok(_) if reader.limit() == 0 => {
                Err(Failure::new(format!("{} is too large: the limit is {most_mib} MiB", self.name)))
            }
            Ok(_) => Ok(text),
            Err(error) => Err(Failure::new(format!("cannot read {}: {error}", self.name))),
        }
    }
}

/// A board is several labels, or one character a tile with a blank among them. A file's name is neither.
fn looks_like_path(text: &str) -> bool {
    let has_extension = |name: &str| {
        let extension = Path::new(name).extension().and_then(OsStr::to_str);
        extension.is_some_and(|end| end.len() > 1 && end.chars().all(char::is_alphabetic))
    };
    let labels: Vec<&str> =
        text.split([' ', ',', ';', '/', '|', '\t', '，', '\u{3000}']).filter(|label| !label.is_empty()).collect();
    if text.contains(['\n', '[']) || text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count() < 2 {
        return false;
    }
    if has_extension(text) {
        return labels.iter().filter(|label| has_extension(label)).count() < 3;
    }
    let is_spaced = text.contains([' ', ',', ';', '\t']);
    let is_packed = labels.iter().all(|row| row.len() == labels[0].len())
        && (labels.len() > 1
            || matches!(text.len(), 9 | 16 | 25) && text.chars().collect::<HashSet<_>>().len() + 1 >= text.len())
        && text.contains(['0', '_', '.', 'x']);
    let is_listed = labels.len() >= 3 && (is_spaced || labels.iter().all(|label| label.len() <= 2));
    // Even two labels make a board, as on a graph of one edge.
    let is_pair = labels.len() == 2 && is_spaced;
    !(is_packed || is_listed || is_pair || labels.contains(&"_"))
}
