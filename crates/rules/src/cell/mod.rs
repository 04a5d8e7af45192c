//! Places on a board.

pub(crate) mod coordinates;
mod label;
pub(crate) mod lettering;
pub(crate) mod list;
pub(crate) mod parse;
pub(crate) mod set;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use lettering::Lettering;

/// The most rows or columns that a board can have.
pub(crate) const MAX_SIDE: usize = 16;

/// One square of a board, written as a row letter and a column number: `B7`.
///
/// ```
/// let cell: battleship_rules::Cell = "B7".parse()?;
/// assert_eq!((cell.row(), cell.column()), (1, 6));
/// # Ok::<(), battleship_rules::CellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell(u8);

impl Cell {
    /// The cell at this row and column, each from 0, if the largest board (16×16) has it.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < MAX_SIDE && column < MAX_SIDE {
            Some(Self((row * MAX_SIDE + column) as u8))
        } else {
            None
        }
    }

    /// The inverse of [`Cell::index`].
    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// `16 × row + column`: a key for tables of 256 entries, whatever the size of the board.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / MAX_SIDE
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// The cell so many rows down and columns to the right, if the largest board has it.
    #[inline]
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::new(
            self.row().checked_add_signed(rows)?,
            self.column().checked_add_signed(columns)?,
        )
    }

    /// The cell so many steps along a direction (backwards if negative), if the largest board has it.
    #[inline]
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        match direction {
            Direction::Across => self.offset(0, steps),
            Direction::Down => self.offset(steps, 0),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Lettering::default().label(self.row(), self.column()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

/// The way a straight ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
}

impl Direction {
    /// Both directions.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The directions that give a ship of this size different cells: a ship of size 1 has only one.
    pub fn for_size(size: usize) -> &'static [Self] {
        if size == 1 {
            &[Self::Across]
        } else {
            &Self::BOTH
        }
    }

    /// The other direction.
    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// Reads a direction as people type it: `across`, `down`, `horizontal`, `vertical` or an initial, in any case.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "across" | "a" | "horizontal" | "h" => Some(Self::Across),
            "down" | "d" | "vertical" | "v" => Some(Self::Down),
            _ => None,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// Where a straight ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The ship's top or left cell.
    pub at: Cell,
    /// The direction in which the ship runs from that cell.
    pub direction: Direction,
}
