//! Sliding-tile puzzles: which boards can be solved, and how we know.

pub mod audit;
mod generate;
pub mod lesson;
pub mod notation;
pub mod parity;
pub mod proof;
mod puzzle;
pub mod search;
#[cfg(feature = "testing")]
pub mod testing;
mod verify;
mod wording;

pub use generate::Dealer;
pub use parity::{Rule, is_solvable};
pub use puzzle::{Board, Direction, Goal, PuzzleError, Shape};
pub use verify::{RuleReport, Verification, verify};

/// Every instruction set that the kernels can be dispatched to on this machine.
#[cfg(test)]
fn dispatch_paths() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between =
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2), best.as_avx512().map(Level::Avx512)];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [Some(best)];
    between.into_iter().flatten().chain([Level::baseline()]).collect()
}
