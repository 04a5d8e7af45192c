//! The kinds of mistake, and what each one claims.

use battleship_rules::CellSet;
use serde::{Deserialize, Serialize};

/// What is wrong with a shot. A reason is given only where all that it claims is true, and a cell that follows its
/// remedy is graded best.
///
/// A *wounded* hit is one that can be on no sunk ship. A *search shot* is one that was not next to an earlier hit.
/// Where a ship need not be straight, a cell at the corner of its hit is next to it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Reason {
    /// Every ship afloat is straight, and longer than the cell's gap across and down. Shown: the gap.
    NoRoom,
    /// Every ship afloat covers both colours of a chequerboard, and most search shots so far were on the other colour.
    /// The remedy is that colour. Shown: its open cells.
    OffPattern,
    /// The cell is beside a line of wounded hits, on ships that must be straight. The remedy is a likelier cell at an
    /// end. Shown: the line.
    BesideLine,
    /// The cell is next to a wounded hit. The remedy is a likelier cell next to the same hits. Shown: those hits.
    WrongSide,
    /// Ships have few ways to lie across the cell. The remedy is a likelier cell where they have more. Shown: the open
    /// water within a ship's length of the cell, across and down, and any more that a shaped ship there would cover.
    Cramped,
    /// There is a wounded hit, and the cell is not next to one. The remedy is a cell that is. Shown: the wounded hits.
    LeftWounded,
    /// The cell is next to another of its salvo. The remedy is a cell next to none of them. Shown: those neighbours.
    Bunched,
    /// A ship on the cell would touch another, which the rules forbid. Shown: the hits that it would touch.
    Touching,
    /// Ships may not touch, and the cell is not on the board's edge. The remedy is a likelier cell that is. Shown: the
    /// open cells of the edge.
    AwayFromEdge,
    /// No layout of the whole fleet has a ship on the cell, for none of the reasons above. Nothing is shown.
    RuledOut,
}

/// A reason, with the cells that bear it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub(super) reason: Reason,
    pub(super) shown: CellSet,
    pub(super) remedies: CellSet,
}

impl Flaw {
    /// The kind of mistake.
    pub fn reason(self) -> Reason {
        self.reason
    }

    /// The cells to draw attention to. Each [`Reason`] says which they are.
    pub fn shown(self) -> CellSet {
        self.shown
    }

    /// The cells that follow the reason's remedy and lose next to nothing. There is always one.
    pub fn remedies(self) -> CellSet {
        self.remedies
    }
}
