//! What the library's rule says of each puzzle that a student can make in part 5.

use maud::{Markup, html};
use serde_json::{Map, Value, json};

use crate::{
    puzzle::{BLANK, HOLE, Puzzle, PuzzleError, Shape, Wrap},
    structure::{Kind, Structure},
    wording::count_to_json,
};

const SHAPES: [[usize; 2]; 3] = [[2, 3], [2, 4], [3, 3]];
/// In the order of the page's two switches, read as a binary number.
const WRAPS: [Option<Wrap>; 4] = [None, Some(Wrap::Horizontal), Some(Wrap::Vertical), Some(Wrap::Both)];
const THETA: &str = "0-1-2-3-4-5-0 2-6-5";

/// Each puzzle's key is its rows, columns, hole, wrap, blanks and whether it has twins.
pub(super) fn rulings() -> Result<Markup, PuzzleError> {
    let theta = Puzzle::on_graph(THETA.parse()?, vec![1, 2, 3, 4, 5, 6, BLANK])?;
    let mut rulings = Map::from_iter([("theta".into(), ruling(&theta))]);
    for [rows, columns] in SHAPES {
        let shape = Shape::new(&[rows, columns])?;
        for hole in (0..shape.cells()).map(Some).chain([None]) {
            for (blanks, has_twins) in [(1, false), (1, true), (2, false), (2, true)] {
                let goal = goal(shape.cells(), hole, blanks, has_twins);
                for (index, wrap) in WRAPS.into_iter().enumerate() {
                    let key = json!([rows, columns, hole, index, blanks, has_twins]).to_string();
                    rulings.insert(key, ruling(&Puzzle::on_grid(&shape, wrap, &goal)?));
                }
            }
        }
    }
    Ok(html! { div #rulings data-json=(Value::from(rulings).to_string()) {} })
}

/// The tiles in order, of which the first two may be alike, and then the blanks.
fn goal(places: usize, hole: Option<usize>, blanks: usize, has_twins: bool) -> Vec<u32> {
    let tiles = (places - usize::from(hole.is_some()) - blanks) as u32;
    let mut goal = Vec::from_iter((1..=tiles).map(|tile| (tile - u32::from(has_twins)).max(1)));
    goal.extend(vec![BLANK; blanks]);
    if let Some(hole) = hole {
        goal.insert(hole, HOLE);
    }
    goal
}

/// How many arrangements are solvable, and the kind of each group of tiles that never mix.
fn ruling(puzzle: &Puzzle) -> Value {
    let structure = Structure::of(puzzle);
    let kinds = structure.groups().iter().map(|group| match group.kind {
        Kind::Frozen => "stuck",
        Kind::Cycle => "ring",
        Kind::Theta => "theta",
        Kind::Even { twin: None } => "parity",
        Kind::Even { twin: Some(_) } => "twins",
        Kind::Any => "oddLoop",
        Kind::Hub => "twoBlanks",
    });
    json!({ "solvable": count_to_json(&structure.solvable_count()), "kinds": Vec::from_iter(kinds) })
}
