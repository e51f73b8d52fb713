//! From the places where rows and layers end to a shape.

use super::{counted, error::Fault, labels::Cell};
use crate::puzzle::{PuzzleError, Shape};

/// The end of a row (level 1), of a layer (level 2), and so on.
#[derive(Clone, Copy)]
pub(super) struct Break {
    /// How many cells come before it.
    pub cells: u32,
    pub level: u32,
}

/// The shape of `cells` with `axes` axes. The last break must close them all, and no group may be empty.
pub(super) fn shape_of(cells: &[Cell], breaks: &[Break], axes: usize) -> Result<Shape, Fault> {
    let refuse = |error| Fault::shape(cells[0].at, &error);
    if axes > Shape::MAX_AXES {
        return Err(refuse(PuzzleError::TooManyAxes));
    }
    let name = |level: usize| *["tile", "row", "layer"].get(level).unwrap_or(&"block");
    let (mut sides, mut unit) = (Vec::new(), 1);
    for level in 1..axes {
        let ends = breaks.iter().filter(|end| end.level as usize >= level).map(|end| end.cells as usize);
        let groups = ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end));
        let usual = majority(groups.clone().map(|group| group.len()));
        if let Some((index, odd)) = groups.enumerate().find(|(_, group)| group.len() != usual) {
            let items = counted(odd.len() / unit, name(level - 1));
            let cause = format!("{} {} has {items}, the others {}", name(level), index + 1, usual / unit);
            return Err(Fault::new(cells[odd.start].at, cause));
        }
        sides.insert(0, usual / unit);
        unit = usual;
    }
    sides.insert(0, cells.len() / unit);
    Shape::new(&sides).map_err(refuse)
}

/// The length that most groups have, by Boyer and Moore's vote; of two, the first.
fn majority(lengths: impl Iterator<Item = usize>) -> usize {
    let vote = |(leader, lead), length| match lead {
        0 => (length, 1),
        _ if length == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    lengths.fold((0, 0), vote).0
}
