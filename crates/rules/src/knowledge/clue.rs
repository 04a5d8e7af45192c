//! One thing that is known of a hidden fleet.

use crate::cell::set::CellSet;
use crate::fleet::ship::{ClassId, ShipClass};

/// What is known of a ship's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WhichShip {
    /// Nothing is known.
    Any,
    /// Only the ship's size is known.
    OfSize(usize),
    /// The ship's class is known.
    Class(ClassId),
}

impl WhichShip {
    /// Whether the ship could be of this class.
    pub fn admits(self, class: &ShipClass) -> bool {
        match self {
            Self::Any => true,
            Self::OfSize(size) => class.size() == size,
            Self::Class(id) => class.id() == id,
        }
    }
}

/// One shot, one mark on a board, or one sunk ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub(super) fact: Fact,
    pub(super) cells: CellSet,
    pub(super) line: Option<usize>,
    pub(super) is_in_order: bool,
}

/// What a clue says of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Miss,
    Hit(WhichShip),
    /// The shot at this cell sank a ship.
    SunkAt(WhichShip),
    /// One sunk ship covers just these cells.
    Wreck(WhichShip),
    /// Sunk ships cover these cells, which are joined as the cells of a ship can be.
    Wreckage,
    /// A ship has sunk somewhere among the hits. The clue has no cells.
    Unplaced(WhichShip),
}

impl Clue {
    /// The cells that the clue is about. A ship that is only named as sunk has none.
    pub fn cells(self) -> CellSet {
        self.cells
    }

    /// The clue's line in the text, from 1. `None` for a mark on a drawn board, or a shot from a chart.
    pub fn line(self) -> Option<usize> {
        self.line
    }

    /// Whether the clue is a shot whose place in the order of shots is known.
    pub fn is_in_order(self) -> bool {
        self.is_in_order
    }
}
