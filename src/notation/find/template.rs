//! The fast path. A file's boards are mostly written alike, so the text between one board's tiles is looked for again,
//! and whatever numbers lie between are the next board's. Any other text goes the long way.

use crate::notation::{Cell, Layout, Offset, ReadOptions, Tokens, plain_number, strict};
use crate::puzzle::Shape;

/// A larger board gains nothing, since its rows are read at much the same speed.
const MOST_BYTES: usize = 16 << 10;

pub(super) struct Template {
    shape: Shape,
    cells: Vec<Cell>,
    /// The text before each tile and after the last, joined.
    gaps: Vec<u8>,
    /// The length of each, and whether any number of spaces may follow it.
    lengths: Vec<(usize, bool)>,
}

impl Template {
    /// `None` unless the cells, which lie in the text between these places, are plain numbers.
    pub fn of(cells: &[Cell], board: &Layout, [from, to]: [Offset; 2], tokens: &Tokens) -> Option<Self> {
        let text = &tokens.text;
        let (mut next, end) = (text.index(from), text.index(to));
        if end - next > MOST_BYTES || !tokens.lexicon.trusts_digits() || !matches!(text.bytes[end - 1], b'\n' | b'\r') {
            return None;
        }
        let (mut gaps, mut lengths) = (Vec::with_capacity(end - next), Vec::with_capacity(cells.len() + 1));
        for cell in cells {
            let (_, start, after) =
                plain_number(&text.bytes, text.index(cell.at)).filter(|number| number.0 == cell.mark)?;
            let gap = text.bytes.get(next..start)?;
            let unpadded = &gap[..gap.len() - gap.iter().rev().take_while(|&&byte| byte == b' ').count()];
            let is_padded = unpadded.last().is_none_or(|last| b",/;|[({\n\r\t".contains(last));
            gaps.extend(if is_padded { unpadded } else { gap });
            lengths.push((if is_padded { unpadded.len() } else { gap.len() }, is_padded));
            next = after;
        }
        gaps.extend(text.bytes.get(next..end)?);
        lengths.push((end - next, false));
        Some(Self { shape: board.shape.clone(), cells: Vec::new(), gaps, lengths })
    }

    /// The next board, if its text is at hand and written alike, and it is sound.
    pub fn read(&mut self, options: &ReadOptions, tokens: &mut Tokens) -> Option<Layout> {
        let (text, cells, mut gaps) = (&tokens.text, &mut self.cells, &self.gaps[..]);
        let (bytes, mut next) = (&text.bytes[..], text.index(tokens.offset()));
        cells.clear();
        for &(length, is_padded) in &self.lengths {
            for &byte in gaps.split_off(..length)? {
                if *bytes.get(next)? != byte {
                    return None;
                }
                next += 1;
            }
            if cells.len() == self.shape.cells() {
                break;
            }
            while is_padded && *bytes.get(next)? == b' ' {
                next += 1;
            }
            let (mark, start, end) = plain_number(bytes, next)?;
            cells.push(Cell { mark, at: text.offset(start) });
            next = end;
        }
        let (board, end) = (strict::read(cells, &self.shape, cells[0].at, options, tokens).ok()?, text.offset(next));
        tokens.seek(end);
        tokens.release(end);
        Some(board)
    }
}
