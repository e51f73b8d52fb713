//! Exhaustive search: every board that moves can reach from a goal, and how far away each is.
//!
//! Three [methods](Method) visit the boards layer by layer. A fourth search finds them all at once as a [`Diagram`],
//! which reaches far larger puzzles and gives no distances. All four know moves and nothing else. They see a graph
//! of cells, never a parity, and can hold any set of the n! arrangements. Each gives a [`Survey`].

mod arrangements;
mod choice;
mod control_groups;
mod diagram;
mod distances;
mod error;
mod hashed;
mod memory;
pub(crate) mod multiset;
mod nearest;
mod numbering;
mod planes;
mod queue;
mod survey;

use std::{collections::TryReserveError, num::NonZeroUsize};

pub(crate) use arrangements::{Arrangements, BatchIndex};
pub(crate) use choice::{bytes_needed, suits_whole_sets};
pub use diagram::Diagram;
pub(crate) use diagram::PathReader;
pub use distances::Distances;
pub use error::SearchError;
use fearless_simd::Level;
use multiset::Symbols;
pub(crate) use nearest::nearest_positions;
use num_bigint::BigUint;
pub(crate) use numbering::Numbering;
use survey::Reached;
pub use survey::Survey;

use crate::puzzle::{Board, Puzzle};

/// How to search. All methods find the same boards, and the first three give the same layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Whole words of boards at a time, on every thread, in one bit an arrangement. It needs tiles that all differ, and
    /// no turns. Elsewhere, or where it has no room for another puzzle than the ordinary one, another search stands in.
    Sweep,
    /// The textbook queue over Lehmer ranks, on one thread.
    Queue,
    /// A hash set of whole boards, with no ranking, on one thread.
    Hashed,
    /// The whole set at once, as a [`Diagram`], on one thread. It needs tiles that all differ, and no turns.
    Diagram,
}

impl Method {
    /// `sweep`, `queue`, `hashed` or `diagram`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How far a long run has come.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The search has finished a layer.
    #[non_exhaustive]
    Searched {
        /// The layer's distance from the goal.
        distance: usize,
        /// The boards in it.
        boards: u64,
    },
    /// The diagram search has taken in one more cell.
    #[non_exhaustive]
    Saturated {
        /// The cells taken in so far.
        done: usize,
        /// The puzzle's cells.
        cells: usize,
    },
    /// The rules have been compared with the search on some more arrangements.
    #[non_exhaustive]
    Compared {
        /// The arrangements compared since the last such report.
        arrangements: u64,
    },
}

/// A thread's stack of 2 MiB, and room to spare.
const BYTES_A_THREAD: usize = 3 << 20;

/// The settings of a search.
///
/// ```
/// use slidecheck::{Board, search::{Method, Search}};
///
/// let goal: Board = "1 2/3 0".parse()?;
/// let survey = Search::new().method(Method::Queue).run(&goal)?;
/// assert_eq!(survey.layers(), [1, 2, 2, 2, 2, 2, 1]);
/// assert!(!survey.contains(&"2 1/3 0".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub(crate) method: Option<Method>,
    threads: Option<NonZeroUsize>,
    /// The memory that a search by layers may take, if that is not all that is free.
    pub(crate) most_bytes: Option<usize>,
    pub(crate) level: Level,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self { method: None, threads: None, most_bytes: None, level: Level::new(), progress: &|_| {} }
    }
}

impl<'a> Search<'a> {
    /// The search by layers that suits the puzzle, on every core, reporting no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method.
    pub fn method(self, method: Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Sets the number of threads. Results do not depend on it.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Calls `progress` as the work goes on, possibly from several threads.
    #[doc(hidden)]
    pub fn on_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Finds every board that can reach `goal`.
    pub fn run(&self, goal: &Board) -> Result<Survey, SearchError> {
        Self::within_limit(goal.shape().cells())?;
        self.survey(&goal.into())?.in_64_bits()
    }

    /// Finds every position that can reach the goal of any puzzle.
    pub fn survey(&self, puzzle: &Puzzle) -> Result<Survey<BigUint>, SearchError> {
        match self.method_for(puzzle)? {
            Method::Sweep => self.on_threads(|| self.survey_by(Method::Sweep, puzzle))?,
            method => self.survey_by(method, puzzle),
        }
    }

    /// By a method that has been chosen for the puzzle, on the threads of the current pool.
    pub(crate) fn survey_by(&self, method: Method, puzzle: &Puzzle) -> Result<Survey<BigUint>, SearchError> {
        if method == Method::Diagram {
            return self.diagram_of(puzzle).map(Survey::of_diagram);
        }
        let symbols = Symbols::of(puzzle).ok_or(SearchError::TooManyTiles)?;
        let (graph, start, mut layers) = (puzzle.graph(), symbols.encode(puzzle.goal()), Layers::new(self.progress));
        let cycles = turning_cycles(puzzle)?;
        let reached = match method {
            Method::Sweep => {
                planes::search(self.level, graph, cells_in_order(puzzle), &start, &mut layers, &mut |_| Ok(()))
                    .map(|swept| Reached::Sweep(symbols, swept))
            }
            Method::Queue => queue::search(graph, &cycles, &start, self.most_bytes.unwrap_or(usize::MAX), &mut layers)
                .map(|ranks| Reached::Queue(symbols, ranks)),
            Method::Hashed => {
                let most_boards = self.most_hashed(puzzle, &start);
                hashed::search(graph, &cycles, &start, most_boards, &mut layers)
                    .map(|boards| Reached::Hashed(symbols, boards))
            }
            Method::Diagram => unreachable!("the diagram has no layers, and was made above"),
        };
        Ok(Survey::new(puzzle, reached.map_err(|OutOfMemory| self.ran_short(puzzle, method))?, layers))
    }

    /// Runs `work` where parallel iterators use the chosen number of threads.
    pub(crate) fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, SearchError> {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        // A thread that gets its stack and then runs short, while it starts, takes the whole process down.
        if !memory::can_map(threads.saturating_mul(BYTES_A_THREAD)) {
            return Err(SearchError::Threads("the system will not give this process the memory".into()));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build();
        Ok(pool.map_err(|error| SearchError::Threads(error.to_string()))?.install(work))
    }
}

fn turning_cycles(puzzle: &Puzzle) -> Result<Vec<Vec<usize>>, SearchError> {
    puzzle.turning_cycles().ok_or(SearchError::TooManyCycles)
}

/// The order in which the sweep reads the cells. On a grid the longest axis varies slowest, which keeps moves short.
fn cells_in_order(puzzle: &Puzzle) -> Vec<usize> {
    match puzzle.grid() {
        Some(grid) => {
            grid.shape().cells_longest_axis_first().into_iter().filter_map(|place| grid.cell_at(place)).collect()
        }
        None => (0..puzzle.cells()).collect(),
    }
}

/// What a search has found so far.
struct Layers<'a> {
    sizes: Vec<u64>,
    /// A board of the latest layer.
    example: Vec<u8>,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Layers<'a> {
    fn new(progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { sizes: Vec::new(), example: Vec::new(), progress }
    }

    fn push(&mut self, boards: u64, example: &[u8]) {
        (self.progress)(Progress::Searched { distance: self.sizes.len(), boards });
        self.sizes.push(boards);
        self.example = example.to_vec();
    }
}

#[derive(Debug)]
struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

#[cfg(test)]
mod tests;
