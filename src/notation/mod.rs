//! Text to boards: one tokenizer and a few layouts.
//!
//! A reading is accepted only if it makes every board a complete set of tiles, which settles nearly every
//! ambiguity. `docs/input.md` lists the forms.
//!
//! ```
//! use slidecheck::notation::{ReadOptions, read};
//!
//! let text = "board = [[1, 2, 3],\n         [4, None, 5]]\n12345678x\n";
//! let cases: Vec<_> = read(text.as_bytes(), &ReadOptions::default()).collect::<Result<_, _>>()?;
//! assert_eq!(cases[0].board.to_string(), "1 2 3/4 0 5");
//! assert_eq!(cases[1].board.to_string(), "1 2 3/4 5 6/7 8 0");
//! # Ok::<(), slidecheck::notation::ReadError>(())
//! ```

// Data flows one way: text, tokens, lines, rows, layout, labels.
mod contest;
mod drawing;
mod error;
mod format;
mod grid;
mod labels;
mod layout;
mod lines;
mod lists;
mod nesting;
mod rows;
mod sized;
mod text;
mod tokens;

use std::{io::Read, str::FromStr};

pub use drawing::Drawing;
pub use error::{Place, ReadError};
pub use format::Format;
pub use labels::Labels;

use crate::{
    puzzle::{Board, Shape},
    wording::counted,
};
use contest::Contest;
use error::Fault;
use layout::Layouts;
use tokens::Tokens;

/// What the text itself does not say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The layout of the input.
    pub format: Format,
    /// The shape that every board must have. Flat lists that are not square need it.
    pub shape: Option<Shape>,
    /// How the blank is written, if not in one of the usual ways. The other labels keep their order.
    pub blank: Option<String>,
}

/// One board of the input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The board, with tiles 1 to n - 1 and 0 for the blank.
    pub board: Board,
    /// The goal, where the input gives one, as [`Format::Pair`] does.
    pub goal: Option<Board>,
    /// What the input calls the tiles.
    pub labels: Labels,
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// Assumptions that the reader made, and that a person should hear of.
    pub notes: Vec<String>,
}

/// Reads boards one by one, holding little more than the current one. The first error ends the sequence, and
/// input without a board is an error.
pub fn read<'a>(input: impl Read + 'a, options: &ReadOptions) -> impl Iterator<Item = Result<Case, ReadError>> + 'a {
    Reader::new(Box::new(input), options, false)
}

/// Like [`read`], but goes on after a malformed board, unless its error [is fatal](ReadError::is_fatal).
pub(crate) fn read_leniently<'a>(
    input: impl Read + 'a,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Case, ReadError>> + 'a {
    Reader::new(Box::new(input), options, true)
}

enum Source<'a> {
    Boards(Layouts<'a>),
    Pairs(Layouts<'a>),
    Contest(Contest<'a>),
}

struct Reader<'a> {
    source: Source<'a>,
    lenient: bool,
    expects_board: bool,
    ended: bool,
}

impl<'a> Reader<'a> {
    fn new(input: Box<dyn Read + 'a>, options: &ReadOptions, lenient: bool) -> Self {
        let tokens = Tokens::new(input, options.blank.as_deref());
        let shape = options.shape.clone();
        let source = match options.format {
            Format::Auto => Source::Boards(Layouts::new(tokens, shape, lenient)),
            Format::Pair => Source::Pairs(Layouts::for_pairs(tokens, shape)),
            format @ (Format::Commedia | Format::Poj2893) => Source::Contest(Contest::new(tokens, format, shape)),
        };
        Self { expects_board: !matches!(source, Source::Contest(_)), source, lenient, ended: false }
    }

    fn next_case(&mut self) -> Result<Option<Case>, Fault> {
        match &mut self.source {
            Source::Boards(layouts) => layouts.next_case(),
            Source::Contest(contest) => contest.next_case(),
            Source::Pairs(layouts) => {
                let Some(start) = layouts.next_case()? else { return Ok(None) };
                let cause = || format!("the board on line {} has no goal after it; a pair is two boards", start.line);
                let goal = layouts.next_case()?.ok_or_else(|| Fault::unplaced(cause()))?;
                Ok(Some(Case { goal: Some(goal.board), notes: [start.notes, goal.notes].concat(), ..start }))
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let expects_board = std::mem::take(&mut self.expects_board);
        let next = self.next_case().transpose();
        let next = next.or_else(|| expects_board.then(|| Err(Fault::unplaced("the input holds no board"))));
        self.ended = match &next {
            Some(Ok(_)) => false,
            Some(Err(fault)) => fault.fatal || !self.lenient,
            None => true,
        };
        let text = match &mut self.source {
            Source::Boards(layouts) | Source::Pairs(layouts) => layouts.text(),
            Source::Contest(contest) => contest.text(),
        };
        Some(next?.map_err(|fault| fault.locate(text)))
    }
}

/// Reads text that holds exactly one board, in any form that needs no options.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut cases = read(text.as_bytes(), &ReadOptions::default());
        match (cases.next().transpose()?, cases.next().transpose()?) {
            (Some(case), None) => Ok(case.board),
            _ => Err(ReadError::unplaced("the text holds more than one board")),
        }
    }
}

/// Makes room for more items, growing by a quarter rather than doubling, so that the largest board fits a
/// small address space; and where it does not, says so instead of aborting.
fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), Fault> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let extra = more.max(items.len() / 4).max(16);
    items.try_reserve_exact(extra).map_err(|_| Fault::unplaced("there is not enough memory to read this board").fatal())
}
