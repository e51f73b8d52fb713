//! Which keys or columns of a record hold its boards.

use hashbrown::{HashMap, HashSet};

use super::values::{self, FieldValue};
use crate::notation::{Cell, CellView, Fault, Field, Format, LineKind, Lines, Offset, Remedy, Role};
use crate::{puzzle::Shape, wording::listed};

/// The keys that hold boards, by name and depth.
pub(super) type BoardKeys = HashMap<(String, usize), KeyTally>;

/// Why a value is taken for a board. Only the keys with the best reason are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// It is as small as `[1, 2, 3, 4]`, which is a board by chance.
    Small,
    /// It is ragged, or a word with a slip or without a blank, as a long `id` may be.
    Doubtful,
    Sure,
    Named,
}

/// What has been seen under one key.
#[derive(Default)]
pub(super) struct KeyTally {
    values: usize,
    boards: usize,
    standing: Option<Standing>,
    /// The cells of its first board, and where that is.
    first: Option<(usize, Offset, Field)>,
    /// Several records have this key.
    is_repeated: bool,
    is_goal: bool,
}

fn standing(value: &FieldValue, view: &CellView, lines: &Lines) -> Option<Standing> {
    let (store, is_list) = (&lines.store, !view.is_packed);
    let is_in_record = value.has_own_name && lines.line(0).kind != LineKind::Text;
    let has_role = value.role.is_some() && (value.has_own_name || is_list);
    let numbers = view.cells.iter().filter(|cell| cell.number().is_some()).count();
    // However spoilt or small, a list that has a line to itself, or a board's name in a record, was meant as one.
    let is_alone = value.tokens.len() == lines.tokens(0).len() && !matches!(view.shown, Ok(None)) && numbers > 0;
    let is_asked = is_asked(value, lines);
    let is_meant = is_alone || is_in_record && (is_asked || has_role && numbers >= 3);
    if !is_meant && !store.is_board(view) {
        return None;
    }
    // `"puzzle": 1234` is a number before it is a 2x2, and `puzzle1` is only one of several.
    let is_named = has_role && (is_list || view.cells.len() > 4) && !value.name.contains(char::is_numeric);
    let has_blank = store.tokens.lexicon.has_blank(&view.cells);
    let is_grid = is_list && has_blank && matches!(view.shown, Ok(Some(_)));
    // As in a data frame's `"index": [0, 1, 2, 3]`.
    let counts_up = !has_role && Cell::count_up(&view.cells);
    Some(if is_named || is_asked {
        Standing::Named
    } else if !is_grid && (view.cells.len() < 6 || counts_up) {
        Standing::Small
    } else if is_list && view.shown.is_ok() || view.slips == 0 && has_blank {
        Standing::Sure
    } else {
        Standing::Doubtful
    })
}

/// Whether it is the very field that the user has named.
fn is_asked(value: &FieldValue, lines: &Lines) -> bool {
    lines.store.options.field.as_ref().is_some_and(|field| {
        *field == Field::Columns(value.column..value.column + 1)
            || value.is_trimmed
            || value.name.eq_ignore_ascii_case(&field.to_string())
    })
}

/// Whether it is in that field or, if none is named, is no list of moves.
fn is_wanted(value: &FieldValue, lines: &Lines) -> bool {
    let is_open = lines.store.options.field.is_none() || value.is_in_field;
    !value.is_row && (is_asked(value, lines) || is_open && value.role != Some(Role::Moves))
}

/// Whether a value must be a board, where these keys hold boards. In code, `board = None` is no spoilt board, and in a
/// list without names a board has its figures beside it.
pub(super) fn is_due(keys: &BoardKeys, value: &FieldValue, view: &CellView, lines: &Lines) -> bool {
    let Some(KeyTally { first: Some((cells, ..)), .. }) = keys.get(&(value.name.clone(), value.depth)) else {
        return false;
    };
    let is_named = value.has_own_name && lines.line(0).kind != LineKind::Text;
    let is_alike = view.cells.len() == *cells || view.cells.len().abs_diff(*cells) == 1 && lines.store.is_near(view);
    is_wanted(value, lines) && (is_named || is_alike || lines.store.is_board(view))
}

/// The keys of the first line under which there are mostly boards.
pub(super) fn choose(lines: &mut Lines) -> Result<BoardKeys, Fault> {
    let mut keys = BoardKeys::new();
    values::each(lines, 0, &mut |value, view| {
        let (standing, column) = (standing(value, &view, lines), Field::Columns(value.column..value.column + 1));
        if is_wanted(value, lines) && (standing.is_some() || value.has_own_name) {
            let tally = keys.entry((value.name.clone(), value.depth)).or_default();
            (tally.values, tally.standing) = (tally.values + 1, tally.standing.max(standing));
            tally.is_repeated |= value.has_own_name && tally.values > 1;
            tally.is_goal |= value.role == Some(Role::Goal);
            if standing.is_some() {
                tally.boards += 1;
                tally
                    .first
                    .get_or_insert_with(|| (view.cells.len(), view.cells[0].at, value.name.parse().unwrap_or(column)));
            }
        }
        false
    });
    keys.retain(|_, tally| 2 * tally.boards >= tally.values || tally.standing == Some(Standing::Named));
    // A run of columns is better evidence than a small list or a spoilt word.
    let columns = (lines.is_table(0) && !lines.store.runs(lines.row(0)).is_empty()).then_some(Standing::Sure);
    // A goal goes with a board, and never takes its place.
    let best =
        keys.values().filter(|tally| !tally.is_goal).map(|tally| tally.standing).chain([columns]).max().flatten();
    let has_goal = keys.values().any(|tally| tally.is_goal);
    let best = best.filter(|&best| !has_goal || best > Standing::Small);
    keys.retain(
        |_, tally| if tally.is_goal { columns.is_none() && tally.standing >= best } else { tally.standing == best },
    );
    question(lines, &keys).map_or(Ok(keys), Err)
}

/// Asks which is meant, where records have boards under several names. One object or bare line by itself is a list
/// of them, and a pair has two.
fn question(lines: &mut Lines, keys: &BoardKeys) -> Option<Fault> {
    let (kind, options) = (lines.line(0).kind, &lines.store.options);
    let mut found = Vec::from_iter(keys.values().filter_map(|tally| tally.first.clone()));
    found.sort_by_key(|&(_, at, _)| lines.store.tokens.text.index(at));
    let mut seen = HashSet::new();
    found.retain(|(.., field)| seen.insert(field.to_string()));
    let is_settled = kind == LineKind::Text || options.format == Format::Pair || options.field.is_some();
    let shape = Remedy::Shape(options.shape.clone().or(Shape::square(found.first()?.0)));
    let has_header = kind == LineKind::Table && lines.header(0).is_some();
    let is_one_list = !has_header && !keys.values().any(|key| key.is_repeated || key.is_goal);
    if found.len() < 2 || is_settled || is_one_list && !lines.has(1) {
        return None;
    }
    found.truncate(4);
    let names = listed(found.iter().map(|(.., field)| format!("`{field}`")));
    let mut fault = Fault::new(found[0].1, format!("there are boards under {names}")).fatal();
    for (.., field) in found {
        fault = fault.advising(&format!("to read `{field}`"), &[Remedy::Field(field)]);
    }
    Some(fault.advising("if they are a start and its goal", &[Remedy::Format(Format::Pair), shape]))
}
