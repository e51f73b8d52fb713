//! Exhaustive search: every board that moves can reach from a goal, and how far away each is.
//!
//! The three [methods](Method) know moves and nothing else. They see a graph of cells, never a parity, and
//! their tables have room for all n! arrangements.

mod arrangements;
mod hashed;
pub(crate) mod lehmer;
mod memory;
mod queue;
mod survey;
mod sweep;

use std::{collections::TryReserveError, fmt, num::NonZeroUsize, ops::ControlFlow};

pub(crate) use arrangements::Arrangements;
use fearless_simd::Level;
pub use survey::Survey;
use survey::Visited;

use crate::puzzle::{Board, CellGraph, Shape};

/// How to search. All methods give the same layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Whole words of boards at a time, on every thread, in one bit an arrangement.
    #[default]
    Sweep,
    /// The textbook queue over Lehmer ranks, on one thread.
    Queue,
    /// A hash set of whole boards, with no ranking, on one thread.
    Hashed,
}

impl Method {
    /// Every method.
    pub const ALL: &[Method] = &[Self::Sweep, Self::Queue, Self::Hashed];

    /// `sweep`, `queue` or `hashed`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Queue => "queue",
            Self::Hashed => "hashed",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How far a long run has come.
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
    /// The rules have been compared with the search on some more arrangements.
    #[non_exhaustive]
    Compared {
        /// The arrangements compared since the last such report.
        arrangements: u64,
    },
}

/// Why a search did not run, or did not finish.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The search cannot fit in memory.
    #[error("{shape} is too large to search: the {method} method would need {needs} of memory, and {obstacle}")]
    #[non_exhaustive]
    TooLarge {
        /// The shape asked for.
        shape: Shape,
        /// The method asked for.
        method: Method,
        /// The memory needed, in words.
        needs: String,
        /// What stands in the way, in words.
        obstacle: String,
    },
    /// The shape is past what the method can index, whatever the memory.
    #[error("{shape} is too large to search: the {method} method stops at 16 cells, and the sweep at three axes")]
    #[non_exhaustive]
    Unsupported {
        /// The shape asked for.
        shape: Shape,
        /// The method asked for.
        method: Method,
    },
    /// The threads could not be started.
    #[error("cannot start the search's threads: {0}")]
    Threads(String),
}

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
    method: Method,
    threads: Option<NonZeroUsize>,
    pub(crate) level: Level,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self { method: Method::default(), threads: None, level: Level::new(), progress: &|_| {} }
    }
}

impl<'a> Search<'a> {
    /// The sweep, on every core, reporting no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the number of threads. Results do not depend on it.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Calls `progress` as the work goes on, possibly from several threads.
    pub fn on_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress, ..self }
    }

    /// Refuses, at once, a shape that [`run`](Self::run) would refuse.
    pub fn fits(&self, shape: &Shape) -> Result<(), SearchError> {
        memory::check(shape, self.method)
    }

    /// Visits every board that can reach `goal`.
    pub fn run(&self, goal: &Board) -> Result<Survey, SearchError> {
        let shape = goal.shape();
        self.fits(shape)?;
        let (graph, start) = (CellGraph::of(shape), narrow(goal));
        let mut layers = Layers { sizes: Vec::new(), example: Vec::new(), progress: self.progress };
        let visited = match self.method {
            Method::Queue => queue::search(&graph, &start, &mut layers).map(Visited::Queue),
            Method::Hashed => hashed::search(&graph, &start, &mut layers).map(Visited::Hashed),
            Method::Sweep => {
                let order = shape.cells_longest_axis_first();
                self.on_threads(|| sweep::search(self.level, &graph, order, &start, &mut layers))?.map(Visited::Sweep)
            }
        };
        let visited = visited.map_err(|OutOfMemory| memory::refused(shape, self.method))?;
        Ok(Survey { goal: goal.clone(), farthest: widen(shape, &layers.example), layers: layers.sizes, visited })
    }

    /// Runs `work` where parallel iterators use the chosen number of threads.
    pub(crate) fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, SearchError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build();
        Ok(pool.map_err(|error| SearchError::Threads(error.to_string()))?.install(work))
    }
}

/// Shows `visit` the boards that can reach `goal`, nearest first, with their distances, until it breaks.
pub(crate) fn nearest_first(
    goal: &Board,
    mut visit: impl FnMut(Board, usize) -> ControlFlow<()>,
) -> Result<(), SearchError> {
    let shape = goal.shape();
    let mut distances = 0..;
    let explored = hashed::explore(&CellGraph::of(shape), &narrow(goal), |layer| {
        let distance = distances.next().expect("distances do not run out");
        layer.iter().try_for_each(|board| visit(widen(shape, &board.tiles(shape.cells())), distance))
    });
    explored.map(drop).map_err(|OutOfMemory| memory::refused(shape, Method::Hashed))
}

/// What a search has found so far.
struct Layers<'a> {
    sizes: Vec<u64>,
    /// A board of the latest layer.
    example: Vec<u8>,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl Layers<'_> {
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

fn narrow(board: &Board) -> Vec<u8> {
    board.tiles().iter().map(|&tile| tile as u8).collect()
}

fn widen(shape: &Shape, tiles: &[u8]) -> Board {
    Board::from_permutation(shape, tiles.iter().map(|&tile| tile.into()).collect())
}

#[cfg(test)]
mod tests;
