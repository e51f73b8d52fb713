//! Finding the lists in a line of code, JSON or CSV.

use std::ops::Range;

use super::{
    error::Fault,
    labels::{Blank, is_whole},
    tokens::{self, Kind, Token},
};

/// The smallest board worth telling apart from a size, a coordinate or a subscript.
const LEAST_CELLS: usize = 4;

/// The spans of the lists, brackets included and quotation marks not. Empty if the line has none.
pub(super) fn find(line: &[Token], blank: &Blank) -> Result<Vec<Range<usize>>, Fault> {
    let is_code = line.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Quote));
    let mut lists = Vec::new();
    let (mut index, mut depth, mut stray) = (0, 0, None);
    let mut quote: Option<usize> = None;
    while let Some(token) = line.get(index) {
        match token.kind {
            Kind::Open => {
                let span = index..closing(line, index) + 1;
                if is_list(line, span.clone()) {
                    let nested = line[index + 1].kind == Kind::Open && line[index + 2].kind == Kind::Cell;
                    let least = if is_code && !nested { LEAST_CELLS } else { 1 };
                    index = span.end;
                    if tokens::count(&line[span.clone()], Kind::Cell) >= least {
                        split(line, span, blank, &mut lists);
                    }
                    continue;
                }
                depth += 1;
            }
            Kind::Close if depth == 0 => stray = stray.or(Some(token.at)),
            Kind::Close => depth -= 1,
            Kind::Quote => match quote.take() {
                None => quote = Some(index + 1),
                Some(start) if is_quoted_list(&line[start..index], start == 1 && index + 1 == line.len()) => {
                    lists.push(start..index)
                }
                Some(_) => {}
            },
            _ => {}
        }
        index += 1;
    }
    match stray {
        Some(at) if !lists.is_empty() => Err(Fault::new(at, "this bracket closes nothing")),
        _ => Ok(lists),
    }
}

/// The index of the bracket that closes the one at `open`. A line never ends with a bracket open.
fn closing(line: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        depth == 0
    };
    open + line[open..].iter().position(closes).expect("brackets are balanced")
}

/// Whether the brackets hold tiles, perhaps with a slip among them, rather than code that has lists inside.
fn is_list(line: &[Token], span: Range<usize>) -> bool {
    let is_call = |open: usize| open > 0 && line[open - 1].kind == Kind::Word && line[open].gap.separators == 0;
    let (first, inside) = (span.start + 1, &line[span.start + 1..span.end - 1]);
    // As in `array([...])` and `array([...], dtype=int)`, but not `tuple((1, 2), (3, 0))`.
    let passes_list =
        is_call(span.start) && line[first].kind == Kind::Open && line[closing(line, first) + 1].kind != Kind::Open;
    let holds_calls = inside.get(1).is_some_and(|second| second.kind == Kind::Open) && is_call(first + 1);
    let unquoted = inside.split(|token| token.kind == Kind::Quote).step_by(2);
    let cells: usize = unquoted.map(|piece| tokens::count(piece, Kind::Cell)).sum();
    !passes_list && !holds_calls && tokens::count(inside, Kind::Colon) == 0 && cells > tokens::count(inside, Kind::Word)
}

fn is_quoted_list(inside: &[Token], fills_line: bool) -> bool {
    let cells = tokens::count(inside, Kind::Cell);
    cells >= if fills_line { 1 } else { LEAST_CELLS }
        && cells > 2 * tokens::count(inside, Kind::Word)
        && !inside.iter().any(|token| token.kind == Kind::Open)
        && (fills_line || !inside.iter().any(|token| token.kind == Kind::Colon))
}

/// A list whose first two items are whole boards is a list of boards, since no one board repeats its tiles.
fn split(line: &[Token], span: Range<usize>, blank: &Blank, lists: &mut Vec<Range<usize>>) {
    let item = |open: usize| (line[open].kind == Kind::Open).then(|| open..closing(line, open) + 1);
    let items = || std::iter::successors(item(span.start + 1), |previous| item(previous.end));
    let is_board = |item: &Range<usize>| {
        let cells = tokens::cells(&line[item.clone()]);
        cells.clone().count() >= LEAST_CELLS && is_whole(cells, blank)
    };
    if items().take(2).filter(is_board).count() == 2 && items().last().is_some_and(|last| last.end + 1 == span.end) {
        lists.extend(items());
    } else {
        lists.push(span);
    }
}
