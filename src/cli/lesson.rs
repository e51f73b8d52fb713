//! `slidecheck lesson`.

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::json;
use slidecheck::{Board, Shape, lesson};

use super::{Exit, Failure, Output, input::ReadArgs};

/// Write the whole proof as one interactive HTML page, which needs no server and no network
#[derive(clap::Args)]
pub struct Args {
    /// The board to start from, of up to 6x6: a file, - or a board in quotes [default: the 14-15 puzzle]
    input: Option<OsString>,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
}

/// The 14-15 puzzle, or its like on another shape: solved, but for the last two tiles.
fn last_two_swapped(shape: &Shape) -> Board {
    let mut board = Board::solved(shape);
    if shape.cells() > 2 {
        board.swap(shape.cells() - 3, shape.cells() - 2);
    }
    board
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        let shape = self.read.shape.clone().unwrap_or(Shape::new(&[4, 4])?);
        self.read.only(self.input.or_else(|| Some(last_two_swapped(&shape).to_string().into())), out, |puzzle| {
            let page = lesson::page(puzzle.board, puzzle.goal, puzzle.labels).map_err(Failure::new)?;
            let name = self.output.display().to_string();
            save(&self.output, &page)
                .map_err(|error| Failure::new(format!("cannot write {name}: {}", error.kind())))?;
            if out.json {
                out.json_line(&json!({ "shape": puzzle.board.shape().to_string(), "output": name }))?;
            } else {
                writeln!(out, "Wrote {name}: {}. Open it in any browser.", puzzle.setting())?;
            }
            Ok(Exit::Answered)
        })
    }
}

/// Writes beside the file and renames, so that a failure leaves whatever was there.
fn save(path: &Path, page: &str) -> io::Result<()> {
    // Renaming would replace a device or a link instead of writing through it.
    if path.exists() && !path.is_file() {
        return fs::write(path, page);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let directory = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().make_in(directory, |name| fs::File::create_new(name))?;
    file.write_all(page.as_bytes())?;
    file.persist(&path).map(drop).map_err(|failed| failed.error)
}
