//! The project's own properties, each written once. `tests/` feeds them seeded bytes and `fuzz/`
//! feeds them a fuzzer's. They panic when they fail, and are not part of the supported interface.

mod engines;
mod formula;
mod reader;

pub use arbitrary::{Result, Unstructured};
pub use engines::*;
pub use formula::*;
pub use reader::*;

/// Runs a property on raw bytes.
pub fn run(property: fn(&mut Unstructured) -> Result<()>, bytes: &[u8]) {
    property(&mut Unstructured::new(bytes)).expect("the generators make do with any bytes");
}
