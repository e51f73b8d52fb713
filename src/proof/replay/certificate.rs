//! Checks a certificate that the parity rule is exact on a shape.
//!
//! *Necessary:* if every move changes the colour of the blank's cell, as it changes the permutation's parity,
//! then the two together never change. *Sufficient:* if legal loops rotate triples of tiles, and the triples
//! link all tiles into one web, then they generate every even permutation.

use serde::{Deserialize, Serialize};

use crate::puzzle::Shape;

/// The only format so far.
const VERSION: u64 = 1;

/// A claim that the parity rule is exact on one shape. Only [`check`](Self::check) makes it more than that.
// The numbers are wide and signed so that a forged one is refused for what it is, not as bad JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    shape: Shape,
    home: i64,
    colours: Vec<i64>,
    loops: Vec<Vec<i64>>,
}

#[derive(Serialize, Deserialize)]
struct Json<Colours, Loops> {
    version: Option<u64>,
    shape: String,
    home: i64,
    colours: Colours,
    loops: Loops,
}

/// Text that is not a certificate at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnreadableCertificate {
    /// It is not JSON with a certificate's keys.
    #[error("this is not a certificate: {0}")]
    Malformed(String),
    /// It is in a format that this release does not know.
    #[error("this certificate has format version {0}, and this release reads only version {VERSION}")]
    UnknownVersion(u64),
}

/// What a sound certificate established.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Certified {
    /// The shape on which the rule is exact.
    pub shape: Shape,
    /// The pairs of neighbouring cells whose colours were seen to differ.
    pub edges: usize,
    /// The loops replayed.
    pub loops: usize,
    /// The moves in them.
    pub moves: usize,
}

/// Why a certificate was refused. Cells count from 0, and loops from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Flaw {
    #[error("it colours {colours} cells, but {shape} has {}: it is for another shape", shape.cells())]
    AnotherShape { shape: Shape, colours: usize },
    #[error("cell {cell} has colour {colour}, and the colours are 0 and 1")]
    NotAColour { cell: usize, colour: i64 },
    #[error("cells {first} and {second} are neighbours, and have the same colour")]
    SameColour { first: usize, second: usize },
    #[error("cell {cell} is out of range: the cells are 0 to {last}")]
    CellOutOfRange { cell: i64, last: usize },
    #[error("loop {number} does not close: it must start and end at the blank's home, cell {home}")]
    LoopNotClosed { number: usize, home: i64 },
    #[error("loop {number} jumps from cell {from} to cell {to}, which are not neighbours")]
    Jump { number: usize, from: usize, to: usize },
    #[error("loop {number} moves {tiles} tiles, and must rotate exactly 3")]
    NotAThreeCycle { number: usize, tiles: usize },
    #[error("there are too few loops: none moves the tile on cell {cell}")]
    TileNotMoved { cell: usize },
    #[error("the loops move every tile, but no chain of them links cell {first} with cell {second}")]
    NotLinked { first: usize, second: usize },
}

impl Certificate {
    pub(crate) fn new(
        shape: &Shape,
        home: usize,
        colours: impl Iterator<Item = usize>,
        loops: Vec<Vec<usize>>,
    ) -> Self {
        let loops = loops.into_iter().map(|cells| cells.into_iter().map(|cell| cell as i64).collect()).collect();
        Self { shape: shape.clone(), home: home as i64, colours: colours.map(|colour| colour as i64).collect(), loops }
    }

    /// Reads a certificate. One without a `version` is taken to be of the first.
    pub fn from_json(text: &str) -> Result<Self, UnreadableCertificate> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u64>,
        }
        let malformed = |error: &dyn std::error::Error| {
            UnreadableCertificate::Malformed(error.to_string().chars().take(200).collect())
        };
        // The version comes first, since another format may have other keys.
        match serde_json::from_str::<Versioned>(text).map_err(|error| malformed(&error))?.version {
            None | Some(VERSION) => {}
            Some(version) => return Err(UnreadableCertificate::UnknownVersion(version)),
        }
        let Json { shape, home, colours, loops, .. } = serde_json::from_str(text).map_err(|error| malformed(&error))?;
        Ok(Self { shape: shape.parse().map_err(|error| malformed(&error))?, home, colours, loops })
    }

    /// The certificate as one line of JSON.
    pub fn to_json(&self) -> String {
        let Self { shape, home, colours, loops } = self;
        let json = Json { version: Some(VERSION), shape: shape.to_string(), home: *home, colours, loops };
        serde_json::to_string(&json).expect("numbers and strings are JSON")
    }

    /// The shape that it speaks of.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Checks the colouring edge by edge, and replays every loop.
    pub fn check(&self) -> Result<Certified, Flaw> {
        let edges = self.check_colours()?;
        let home = self.cell(self.home)?;
        let mut tiles: Vec<usize> = (0..self.shape.cells()).collect();
        // For each cell, the cells that some loop rotates along with it.
        let mut partners = vec![Vec::new(); tiles.len()];
        for (number, cells) in (1..).zip(&self.loops) {
            let triple = self.rotated_by(number, cells, &mut tiles)?;
            triple.iter().for_each(|&cell| partners[cell].extend(triple));
        }
        check_linked(partners, home)?;
        let moves = self.loops.iter().map(|cells| cells.len() - 1).sum();
        Ok(Certified { shape: self.shape.clone(), edges, loops: self.loops.len(), moves })
    }

    fn cell(&self, cell: i64) -> Result<usize, Flaw> {
        let last = self.shape.cells() - 1;
        usize::try_from(cell).ok().filter(|&cell| cell <= last).ok_or(Flaw::CellOutOfRange { cell, last })
    }

    fn check_colours(&self) -> Result<usize, Flaw> {
        if self.colours.len() != self.shape.cells() {
            return Err(Flaw::AnotherShape { shape: self.shape.clone(), colours: self.colours.len() });
        }
        let mut edge_ends = 0;
        for (cell, &colour) in self.colours.iter().enumerate() {
            if !matches!(colour, 0 | 1) {
                return Err(Flaw::NotAColour { cell, colour });
            }
            for second in self.shape.neighbours(cell) {
                if self.colours[second] == colour {
                    return Err(Flaw::SameColour { first: cell, second });
                }
                edge_ends += 1;
            }
        }
        Ok(edge_ends / 2)
    }

    /// Walks the blank round one loop. `tiles` has each tile on the cell of its own number, before and after.
    fn rotated_by(&self, number: usize, cells: &[i64], tiles: &mut [usize]) -> Result<[usize; 3], Flaw> {
        let path = cells.iter().map(|&cell| self.cell(cell)).collect::<Result<Vec<_>, _>>()?;
        if cells.first() != Some(&self.home) || cells.last() != Some(&self.home) {
            return Err(Flaw::LoopNotClosed { number, home: self.home });
        }
        for &[from, to] in path.array_windows() {
            if !self.shape.neighbours(from).any(|cell| cell == to) {
                return Err(Flaw::Jump { number, from, to });
            }
            tiles.swap(from, to);
        }
        // Only cells on the path can have changed. A permutation that moves exactly three things rotates them.
        let moved: Vec<usize> =
            path.into_iter().filter(|&cell| std::mem::replace(&mut tiles[cell], cell) != cell).collect();
        moved.try_into().map_err(|moved: Vec<usize>| Flaw::NotAThreeCycle { number, tiles: moved.len() })
    }
}

fn check_linked(mut partners: Vec<Vec<usize>>, home: usize) -> Result<(), Flaw> {
    let cells: Vec<usize> = (0..partners.len()).filter(|&cell| cell != home).collect();
    if let Some(&cell) = cells.iter().find(|&&cell| partners[cell].is_empty()) {
        return Err(Flaw::TileNotMoved { cell });
    }
    // Spread from the first tile, using up each cell's partners. Any that are left were never reached.
    let mut pending = Vec::from_iter(cells.first().copied());
    while let Some(cell) = pending.pop() {
        pending.append(&mut partners[cell]);
    }
    match cells.iter().find(|&&cell| !partners[cell].is_empty()) {
        Some(&second) => Err(Flaw::NotLinked { first: cells[0], second }),
        None => Ok(()),
    }
}
