//! What passes between the runner and a driver.
//!
//! A request is a run of 32-bit little-endian integers, since reading text would cost more than a naive
//! check does. The first says how many follow. They are the number of boards, of cells and of sides; the sides; the
//! goal's tiles; and each board's. If some tile is no such integer, all are places in a JSON list, which comes last, a
//! byte to an integer.
//!
//! If the job has calls to be `tried`, that list is always sent, and ends in the place of the call that is meant. An
//! exception then costs no new process: the answer is an object with its text under [`RAISED`].
//!
//! A reply is a line: `slidecheck:KIND`, a space, and JSON. Any other line is a print of the code's own.
//!
//! | kind | meaning |
//! | --- | --- |
//! | `ready` | The file is loaded. No request is sent before this. |
//! | `answers` | A list with the result for each board. It is short if an exception followed, and the driver then exits. |
//! | `called`, `note`, `defaults`, `refused` | A text for the [`RunLog`](crate::audit::RunLog) |
//! | `changed` | A change that could show in the answers: its `reach`, `what` it was, and its `remedy` |
//! | `defines`, `omitted` | The files' definitions, and a part that was left out, as `languages/omissions.rs` takes them |

use std::sync::Arc;

use serde_json::Value;

use crate::{
    audit::{
        AuditError, CallArgument, Function,
        languages::Values,
        trials::{Face, Trials},
    },
    game::Game,
    puzzle::{BLANK, HOLE},
};

/// A driver's exit code when the call cannot be made, through no fault of the code. Standard error says why.
pub const CANNOT_CALL: i32 = 66;
/// Its exit code when the file does not define the named function.
pub const NO_SUCH_NAME: i32 = 67;

pub const RAISED: &str = "slidecheck:raised";

/// The kind of a reply, and its JSON.
pub fn reply(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let tagged = line.strip_prefix(b"slidecheck:")?;
    Some(tagged.split_at(memchr::memchr(b' ', tagged)?))
}

/// Whether the tiles count from 0, as they do if the blank has the last tile's number.
fn counts_from_zero(blank: &Value, last_tile: i64) -> bool {
    last_tile > 0 && blank.as_i64() == Some(last_tile)
}

/// The tile that code with this blank means by a value, on a plain board of so many cells.
pub fn tile_of(value: &Value, blank: &Value, cells: usize) -> Option<u32> {
    if value == blank {
        return Some(BLANK);
    }
    let tile = value.as_u64()?.checked_add(counts_from_zero(blank, cells as i64 - 1).into())?;
    (1..cells as u64).contains(&tile).then_some(tile as u32)
}

/// What the code is passed for each tile, and last for a hole if there is any.
pub fn tile_values(function: &Function, game: &Game) -> Result<Vec<Value>, AuditError> {
    let (shape, blank) = (game.written_shape(), function.blank_value());
    let largest = game.goal_tiles().iter().copied().fold(BLANK, u32::max);
    let mut faces: Vec<Face> = (0..=largest).map(|tile| Face::of(game, tile)).collect();
    if game.cells() < shape.cells() {
        faces.push(Face::of(game, HOLE));
    }
    let numbers = || faces.iter().filter_map(|face| if let Face::Number(number) = face { Some(*number) } else { None });
    let shift = i64::from(counts_from_zero(&blank, numbers().max().unwrap_or(0)));
    if let Some(blank) = blank.as_i64().filter(|&blank| numbers().any(|number| number - shift == blank)) {
        return Err(blank_is_a_tile(blank, &shape.to_string()));
    }
    let values = faces.iter().map(|face| match face {
        Face::Blank => blank.clone(),
        Face::Number(number) => (number - shift).into(),
        Face::Word(word) => word.as_str().into(),
    });
    Ok(values.collect())
}

/// Writes the requests for boards that share a goal.
pub struct Writer {
    /// The integer for each of the [`tile_values`].
    tiles: Vec<i32>,
    places: usize,
    /// All that lies between the count and the first board.
    head: Vec<i32>,
    /// The list of values, if there is one.
    tail: Vec<i32>,
}

impl Writer {
    pub fn new(function: &Function, game: &Arc<Game>) -> Result<Self, AuditError> {
        let (shape, mut values) = (game.written_shape(), tile_values(function, game)?);
        admit(function, &values, shape.sides().len())?;
        let tried = function.tried.iter().position(|call| *call == function.call);
        let (tiles, tail): (Vec<i32>, _) = match (values.iter().map(integer).collect(), tried) {
            (Some(integers), None) => (integers, Vec::new()),
            _ => {
                let places = (0..).take(values.len()).collect();
                values.extend(tried.map(Value::from));
                (places, Value::from(values).to_string().bytes().map(i32::from).collect())
            }
        };
        let sizes = [shape.cells(), shape.sides().len()].into_iter().chain(shape.sides().iter().copied());
        let goal = game.solved();
        let head =
            sizes.map(|size| size as i32).chain(goal.layout().iter().map(|&tile| *entry(&tiles, tile))).collect();
        Ok(Self { tiles, places: shape.cells(), head, tail })
    }

    pub fn request(&self, trials: &Trials) -> Vec<u8> {
        let length = 1 + self.head.len() + trials.len() * self.places + self.tail.len();
        let mut words = Vec::with_capacity(1 + length);
        words.extend([length as i32, trials.len() as i32].iter().chain(&self.head).map(|word| word.to_le_bytes()));
        trials.for_each(|trial| {
            words.extend(trial.layout().iter().map(|&tile| entry(&self.tiles, tile).to_le_bytes()));
        });
        words.extend(self.tail.iter().map(|word| word.to_le_bytes()));
        words.into_flattened()
    }
}

/// A tile's entry in a table that is ordered as the [`tile_values`] are. [`HOLE`] is larger than any tile.
pub fn entry<T>(table: &[T], tile: u32) -> &T {
    &table[(tile as usize).min(table.len() - 1)]
}

fn integer(value: &Value) -> Option<i32> {
    value.as_i64()?.try_into().ok()
}

pub fn blank_is_a_tile(blank: i64, shape: &str) -> AuditError {
    AuditError::Plan(format!("the blank, {blank}, is also a tile on {shape}; name the code's own shapes"))
}

fn admit(function: &Function, tiles: &[Value], sides: usize) -> Result<(), AuditError> {
    let title = function.language.title;
    let cause = match tiles.iter().find(|tile| integer(tile).is_none()) {
        _ if function.language.values == Values::Any => return Ok(()),
        Some(tile) => format!("{title} is passed tiles of type int, and {tile} is not one; convert them in the call"),
        None if sides > 2 && (function.uses(CallArgument::Grid) || function.uses(CallArgument::GoalGrid)) => {
            format!("in {title} a grid has two levels, so a 3-D board must be passed flat")
        }
        None => return Ok(()),
    };
    Err(AuditError::Plan(cause))
}
