//! Which words can stand on a cell, before it is known how a board's labels are spelt.

use super::{Layout, Offset, ReadOptions, Spelling, Vocabulary};
use crate::puzzle::BLANK;

/// One cell as it was written. A mark below [`HUGE`](Self::HUGE) is a number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub mark: u32,
    pub at: Offset,
}

impl Cell {
    /// Any number too large to be a tile.
    pub const HUGE: u32 = 1 << 30;
    /// Any blank that is not a number or an `x`.
    pub const BLANK: u32 = Self::HUGE + 1;
    pub const HOLE: u32 = Self::HUGE + 2;
    /// A word that stands where a tile should.
    pub const STRANGER: u32 = Self::HUGE + 3;
    /// Punctuation lies among the cells of a parsed line, under marks of its own.
    pub const OPEN: u32 = Self::HUGE + 4;
    pub const CLOSE: u32 = Self::HUGE + 5;
    /// The name before a colon or an equals sign.
    pub const KEY: u32 = Self::HUGE + 6;
    /// The type or function before a bracket.
    pub const CALLEE: u32 = Self::HUGE + 7;
    pub const SEMICOLON: u32 = Self::HUGE + 8;
    /// Add 1 for the end of a row, 2 for the end of a layer, and so on.
    pub const BREAK: u32 = Self::HUGE + 9;
    /// Add the letter's byte.
    const LETTER: u32 = Self::HUGE + 128;
    /// Add the number that the lexicon gives the word.
    pub const WORD: u32 = Self::HUGE + 256;

    pub fn number(self) -> Option<u32> {
        (self.mark <= Self::HUGE).then_some(self.mark)
    }

    pub fn letter(self) -> Option<u8> {
        (Self::LETTER..Self::WORD).contains(&self.mark).then(|| (self.mark - Self::LETTER) as u8)
    }

    pub fn level(self) -> Option<u32> {
        (Self::BREAK..Self::LETTER).contains(&self.mark).then(|| self.mark - Self::BREAK)
    }

    pub fn is_punctuation(self) -> bool {
        (Self::OPEN..Self::LETTER).contains(&self.mark)
    }

    /// Whether it can stand in a row, unlike a bracket or a name.
    pub fn is_bare(self) -> bool {
        !(Self::OPEN..=Self::CALLEE).contains(&self.mark)
    }

    pub fn is_stranger(self) -> bool {
        self.mark == Self::STRANGER
    }

    /// Whether each is one more than the last, as an index is.
    pub fn count_up(cells: &[Self]) -> bool {
        cells.windows(2).all(|pair| pair[1].mark == pair[0].mark + 1)
    }

    /// An `x` is the blank, except on a board of letters that needs it.
    pub fn is_cross(self) -> bool {
        matches!(self.letter(), Some(b'x' | b'X'))
    }
}

pub(super) struct Lexicon {
    /// How the user says that the blank is written.
    pub blank: Option<String>,
    blank_number: Option<u32>,
    pub hole: Option<String>,
    pub has_many_blanks: bool,
    /// The text is one goal, which may hold any labels any number of times.
    pub is_declaring: bool,
    /// The words that the goal or the blank's name has made labels.
    pub spelling: Spelling,
    /// While a goal is declaring words as its labels, each one so far.
    pub declared: Option<Vec<String>>,
}

impl Lexicon {
    pub fn new(options: &ReadOptions) -> Self {
        let tidy = |name: &Option<String>| {
            name.as_deref().map(|name| name.trim().trim_matches(['"', '\'']).to_owned()).filter(|name| !name.is_empty())
        };
        let (blank, hole) = (tidy(&options.blank), tidy(&options.hole));
        let spelling =
            options.goal.as_ref().map(|goal| goal.labels.spelling.clone()).or_else(|| numbered(blank.as_deref()?));
        let blank_number = blank.as_ref().map_or(Some(0), |name| name.parse().ok());
        let many = |goal: &Layout| goal.tiles.iter().filter(|&&tile| tile == BLANK).count() > 1;
        let has_many_blanks = options.blanks > Some(1) || options.goal.as_ref().is_some_and(many);
        let spelling = spelling.unwrap_or_default();
        Self { blank, blank_number, hole, has_many_blanks, is_declaring: false, spelling, declared: None }
    }

    /// Whether digits always mean their number.
    pub fn trusts_digits(&self) -> bool {
        let name_starts_with_digit = self.names().any(|(name, _)| name.as_bytes()[0].is_ascii_digit());
        !matches!(self.spelling, Spelling::Words(_)) && !name_starts_with_digit
    }

    pub fn is_blank(&self, cell: Cell) -> bool {
        cell.mark == Cell::BLANK || cell.is_cross() || self.blank_number == Some(cell.mark)
    }

    pub fn has_blank(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.is_blank(cell))
    }

    /// The user's own names for cells. They may be punctuation, such as `#` or `[]`.
    pub fn names(&self) -> impl Iterator<Item = (&str, u32)> {
        let blank = self.blank.as_deref().filter(|_| self.blank_number.is_none());
        [(self.hole.as_deref(), Cell::HOLE), (blank, Cell::BLANK)]
            .into_iter()
            .filter_map(|(name, mark)| Some((name?, mark)))
    }

    /// The mark of a label that the user has named or a goal has declared.
    pub fn known(&self, word: &str) -> Option<u32> {
        let declared = match self.spelling {
            Spelling::Words(_) | Spelling::Between(_) => self.spelling.read(word),
            _ => None,
        };
        let named = self.names().find(|&(name, _)| name == word).map(|(_, mark)| mark);
        named.or(declared.map(|number| Cell::WORD + number.min(Cell::HUGE)))
    }

    /// The mark of a word that can stand on a cell.
    pub fn mark(&self, word: &str) -> Option<u32> {
        const BLANKS: [&str; 7] = ["_", "__", ".", "null", "None", "nil", "×"];
        if let Some(mark) = self.known(word).or(BLANKS.contains(&word).then_some(Cell::BLANK)) {
            return Some(mark);
        }
        match *word.as_bytes() {
            [letter @ (b'a'..=b'z' | b'A'..=b'Z')] => return Some(Cell::LETTER + u32::from(letter)),
            [b'0'..=b'9', ..] if let Ok(number) = word.parse::<u32>() => return Some(number.min(Cell::HUGE)),
            _ => {}
        }
        // Markdown's emphasis.
        let word = if word.starts_with('_') && word.ends_with('_') { word.trim_matches('_') } else { word };
        let narrow = |wide: char| char::from_digit(u32::from(wide).wrapping_sub('０'.into()), 10).unwrap_or(wide);
        let word: String = word.chars().take(64).map(|c| if c == '−' { '-' } else { narrow(c) }).collect();
        // Spreadsheets and NumPy write whole numbers as `3.0`, `3.` or `3.0e+00`.
        match word.parse::<f64>().ok()? {
            -1.0 => Some(Cell::BLANK),
            number if word.as_bytes()[0].is_ascii_digit() && number.fract() == 0.0 && word.len() < 64 => {
                Some((number as u32).min(Cell::HUGE))
            }
            _ => None,
        }
    }

    /// Makes any word a label, if a goal is declaring them.
    pub fn declare(&mut self, word: &str) -> Option<u32> {
        let declared = self.declared.as_mut()?;
        declared.push(word.into());
        Some(Cell::WORD + declared.len() as u32 - 1)
    }
}

/// A blank named `9.png` says that the tiles are `1.png` and so on.
fn numbered(blank: &str) -> Option<Spelling> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (before, rest) = blank.split_at(blank.find(is_digit)?);
    let ends = vec![before.to_owned(), rest.trim_start_matches(is_digit).to_owned()];
    ends.concat().contains(char::is_alphabetic).then(|| Spelling::Between(Vocabulary::new(ends)))
}
