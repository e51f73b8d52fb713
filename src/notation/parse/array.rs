//! The cells of a row or a list, and the shape that its slashes or brackets give them.

use crate::notation::{Cell, Fault, Severity, Tokens};
use crate::puzzle::{PuzzleError, Shape};
use crate::wording::counted;

/// The shape that cells show, unless they are a flat list; or why their rows make none.
pub(in crate::notation) type Shown = Result<Option<Shape>, Fault>;

/// The end of a row (level 1), of a layer (level 2), and so on, after so many cells.
struct Break {
    cells: u32,
    level: u32,
}

pub(super) fn array(tokens: &[Cell]) -> (Vec<Cell>, Shown) {
    let slashes = tokens.iter().filter_map(|token| token.level()).max().unwrap_or(0);
    let (mut cells, mut breaks) = (Vec::with_capacity(tokens.len()), Vec::new());
    let (mut depth, mut level, mut first_depth, mut misplaced) = (0, 0, None, None);
    for &token in tokens {
        match token.mark {
            Cell::OPEN => depth += 1,
            Cell::CLOSE => (depth, level) = (depth - 1, level.max(slashes) + 1),
            // Between brackets, a slash would add an axis to those that they show.
            _ if token.level().is_some() && first_depth.is_some_and(|first| first != depth) => {
                misplaced.get_or_insert(token.at);
            }
            _ if token.is_punctuation() => level += token.level().unwrap_or(0),
            _ => {
                if *first_depth.get_or_insert(depth) != depth {
                    misplaced.get_or_insert(token.at);
                }
                if level > 0 && !cells.is_empty() {
                    breaks.push(Break { cells: cells.len() as u32, level });
                }
                cells.push(token);
                level = 0;
            }
        }
    }
    if let ([], Some(&first)) = (&cells[..], tokens.first()) {
        cells.push(Cell { mark: Cell::STRANGER, ..first });
    }
    // The outermost bracket adds no axis.
    breaks.push(Break { cells: cells.len() as u32, level: level.saturating_sub(u32::from(first_depth > Some(0))) });
    let shown = match misplaced {
        Some(at) => Err(Fault::new(at, "this is not nested as deeply as the first tile")),
        None => shape_of(&cells, &breaks),
    };
    (cells, shown)
}

fn shape_of(cells: &[Cell], breaks: &[Break]) -> Shown {
    let levels = breaks.iter().map(|end| end.level).max().unwrap_or(0);
    if levels == 0 || cells.is_empty() {
        return Ok(None);
    } else if levels as usize >= Shape::MAX_AXES {
        return Err(Fault::shape(cells[0].at, &PuzzleError::TooManyAxes));
    }
    let name = |level: u32| *["tile", "row", "layer"].get(level as usize).unwrap_or(&"block");
    let (mut sides, mut unit) = (Vec::new(), 1);
    for level in 1..=levels {
        let inner = breaks.iter().filter(|end| end.level >= level).map(|end| end.cells as usize);
        let ends = inner.filter(|&end| end < cells.len()).chain([cells.len()]);
        let groups = ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end));
        let usual = majority(groups.clone().map(|group| group.len()));
        if let Some((index, odd)) = groups.enumerate().find(|(_, group)| group.len() != usual) {
            let items = counted(odd.len() / unit, name(level - 1));
            let cause = format!("{} {} has {items}, the others {}", name(level), index + 1, usual / unit);
            let severity = if odd.len() + 1 == usual { Severity::ShortRow } else { Severity::Unread };
            return Err(Fault { severity, ..Fault::new(cells[odd.start].at, cause) });
        }
        sides.insert(0, usual / unit);
        unit = usual;
    }
    sides.insert(0, cells.len() / unit);
    Shape::new(&sides).map(Some).map_err(|error| Fault::shape(cells[0].at, &error))
}

/// The length that most groups have, by Boyer and Moore's vote; of two, the first.
fn majority(lengths: impl Iterator<Item = usize>) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for length in lengths {
        if lead == 0 {
            leader = length;
        }
        lead += if length == leader { 1 } else { -1 };
    }
    leader
}

/// The same with one character to a tile and one word to a row, unless that makes more than `most` tiles, or no more.
pub(super) fn unpack(words: &[Cell], most: usize, tokens: &Tokens) -> Option<Vec<Cell>> {
    let (mut spread, mut count) = (Vec::new(), 0);
    let plain = words.iter().filter(|word| !word.is_punctuation()).take(most).count();
    let has_slashes = words.iter().any(|word| word.level().is_some());
    let is_crowded =
        || plain == 1 || words.windows(2).any(|pair| !pair[0].is_punctuation() && !pair[1].is_punctuation());
    if 3 * plain > most || has_slashes && is_crowded() {
        return None;
    }
    for &word in words {
        if word.is_punctuation() {
            spread.push(word);
            continue;
        }
        let is_row = plain > 1 && !has_slashes;
        // A symbol between two words, as in `8461?3572`, stands where a tile should.
        let before = Cell { mark: Cell::STRANGER, at: word.at.wrapping_sub(1) };
        if spread.last().is_some_and(|last| last.level().is_some() && last.at == before.at)
            && !b" ,;/|-\t".contains(&tokens.text.from(before.at)[0])
        {
            *spread.last_mut().expect("there is one") = before;
        }
        let text = if word.mark == Cell::BLANK { "_" } else { str::from_utf8(tokens.text.raw_word(word.at)).ok()? };
        for (index, character) in text.char_indices().take(most + 1) {
            let mark = tokens.lexicon.mark(character.encode_utf8(&mut [0; 4])).unwrap_or(Cell::STRANGER);
            spread.push(Cell { mark, at: word.at.wrapping_add(index as u32) });
            count += 1;
        }
        if count > most {
            return None;
        } else if is_row {
            spread.push(Cell { mark: Cell::BREAK + 1, at: word.at.wrapping_add(text.len() as u32) });
        }
    }
    (count > plain).then_some(spread)
}
