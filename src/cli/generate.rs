//! `slidecheck generate`.

use std::{
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use serde_json::json;
use slidecheck::{Board, Dealer, Goal, Shape, audit::suite, is_solvable, notation::Format};

use super::{Exit, Failure, Output, input::GoalArg, one_of};

/// Deal exactly uniform boards, or write a crafted test suite for a contest
#[derive(clap::Args)]
pub struct Args {
    /// ROWSxCOLS, or LAYERSxROWSxCOLS [default: 3x3, or 3x3x3 for commedia]
    shape: Option<Shape>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// A seed gives the same boards in every release [default: a random one, which is noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only boards of this kind [default: any arrangement]
    #[arg(long, value_enum)]
    only: Option<Kind>,
    #[command(flatten)]
    goal: GoalArg,
    /// Write a contest's input instead of one board a line. A pair's goal is random unless --goal is given
    #[arg(long, default_value = "auto", value_parser = one_of(Format::ALL, Format::name))]
    format: Format,
    /// Write crafted NAME.in and NAME.out files here, for --format or else for every contest
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "count", "only", "goal"])]
    suite: Option<PathBuf>,
    /// Let the suite overwrite files
    #[arg(long, requires = "suite")]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    Solvable,
    Unsolvable,
}

impl Args {
    pub fn run(self, mut out: &Output) -> Result<Exit, Failure> {
        if let Some(directory) = &self.suite {
            return self.write_suite(directory, out);
        }
        let goal = self.goal.read(self.shape.as_ref(), None, out)?;
        let shape = match (&self.shape, &goal) {
            (Some(shape), _) => shape.clone(),
            (None, Goal::Board(goal)) => goal.shape().clone(),
            _ => Shape::new(if self.format == Format::Commedia { &[3, 3, 3] } else { &[3, 3] })?,
        };
        self.format.admits(&shape).map_err(Failure::new)?;
        if self.format.fixes_goal() && goal != Goal::Last {
            return Err(Failure::new(format!(
                "--goal does not go with --format {}, whose goal is always last",
                self.format
            )));
        }
        if self.only == Some(Kind::Unsolvable) && shape.cells() < 3 {
            return Err(Failure::new(format!("every board of {shape} is solvable")));
        }
        let fixed_goal = goal.board(&shape)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        if self.seed.is_none() {
            out.note(&format!("--seed {seed} deals these boards again"))?;
        }
        let mut dealer = Dealer::new(seed);
        let mut cases = (0..self.count).map(|_| -> (Board, Board) {
            let goal = if self.format == Format::Pair && !self.goal.is_given() {
                dealer.any(&shape)
            } else {
                fixed_goal.clone()
            };
            let board = match self.only {
                None => dealer.any(&shape),
                Some(Kind::Solvable) => dealer.solvable(&goal),
                Some(Kind::Unsolvable) => dealer.unsolvable(&goal).expect("there are three cells"),
            };
            (board, goal)
        });
        if out.json {
            cases.try_for_each(|(board, goal)| {
                let solvable = is_solvable(&board, &goal);
                out.json_line(&json!({ "shape": shape.to_string(), "board": board.to_string(), "goal": goal.to_string(), "solvable": solvable }))
            })?;
        } else {
            self.format.write(&mut out, cases)?;
        }
        Ok(Exit::Answered)
    }

    fn write_suite(&self, directory: &Path, mut out: &Output) -> Result<Exit, Failure> {
        let formats = Format::ALL
            .iter()
            .filter(|&&format| format != Format::Auto && [Format::Auto, format].contains(&self.format));
        let suites: Vec<_> =
            formats.map(|&format| (directory.join(format!("{format}-README.md")), suite(format))).collect();
        let path = |name: &str, extension| directory.join(name).with_extension(extension);
        let tests = || suites.iter().flat_map(|(_, tests)| tests);
        let mut paths = tests()
            .flat_map(|test| ["in", "out"].map(|extension| path(&test.name, extension)))
            .chain(suites.iter().map(|(index, _)| index.clone()));
        if let Some(taken) = paths.find(|path| !self.force && path.symlink_metadata().is_ok()) {
            return Err(Failure::new(format!("{} exists, so nothing was written", taken.display()))
                .help("pass --force to overwrite the suite"));
        }
        fs::create_dir_all(directory)
            .map_err(|error| Failure::new(format!("cannot make {}: {error}", directory.display())))?;
        let save = |path: &Path, write: &dyn Fn(&mut BufWriter<File>) -> io::Result<()>| {
            let mut file = if self.force { File::create(path) } else { File::create_new(path) }.map(BufWriter::new);
            let written = file
                .as_mut()
                .map_err(|error| error.to_string())
                .and_then(|file| write(file).and_then(|()| file.flush()).map_err(|error| error.to_string()));
            written.map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))
        };
        for (index, tests) in &suites {
            for test in tests {
                save(&path(&test.name, "in"), &|file| test.write_input(file))?;
                save(&path(&test.name, "out"), &|file| test.write_answers(file))?;
            }
            let rows: String = tests.iter().map(|test| format!("| `{}` | {} |\n", test.name, test.purpose)).collect();
            save(index, &|file| write!(file, "| test | what it exposes |\n| --- | --- |\n{rows}"))?;
        }
        for test in tests() {
            if out.json {
                out.json_line(&json!({ "name": test.name, "purpose": test.purpose }))?;
            } else {
                writeln!(out, "{:28} {}", test.name, test.purpose)?;
            }
        }
        Ok(Exit::Answered)
    }
}
