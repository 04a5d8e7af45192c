//! How near ships may lie to each other.

use crate::cell::Direction;
use crate::cell::set::CellSet;

/// How near two ships may lie. They never overlap.
///
/// ```
/// use battleship_rules::{Cell, Spacing};
///
/// let boat: Cell = "C3".parse()?;
/// assert_eq!(Spacing::Corners.zone(boat.into()).len(), 5);
/// assert_eq!(Spacing::Apart.zone(boat.into()).len(), 9);
/// # Ok::<(), battleship_rules::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spacing {
    /// Ships may meet in any way.
    MayTouch,
    /// Ships may meet at a corner, but not along a side.
    Corners,
    /// Ships never meet, even at a corner.
    Apart,
}

impl Spacing {
    /// The cells that a ship on these cells keeps other ships off.
    #[inline]
    pub fn zone(self, cells: CellSet) -> CellSet {
        match self {
            Self::MayTouch => cells,
            Self::Corners => {
                cells | cells.beside(Direction::Across) | cells.beside(Direction::Down)
            }
            Self::Apart => cells.halo(),
        }
    }

    /// The cells that cannot hold a ship, given some `hits`. The `sunk` ones are on sunk ships, and the `straight` ones
    /// are on ships that are straight or sunk.
    pub(crate) fn water_around(self, hits: CellSet, sunk: CellSet, straight: CellSet) -> CellSet {
        let ruled_out = match self {
            Self::MayTouch => return CellSet::EMPTY,
            Self::Corners => bends(straight),
            Self::Apart => straight.beside(Direction::Across).beside(Direction::Down),
        };
        (ruled_out | self.zone(self.whole_ships(sunk, hits))) - hits
    }

    /// Splits some cells into groups that are far enough from each other to be different ships.
    pub fn groups(self, mut cells: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while let Some(first) = cells.iter().next() {
            let group = self.whole_ships(first.into(), cells);
            cells = cells - group;
            groups.push(group);
        }
        groups
    }

    /// Some cells of ships, with all the hits that are too near them to be on other ships.
    fn whole_ships(self, mut cells: CellSet, hits: CellSet) -> CellSet {
        loop {
            let grown = self.zone(cells) & hits;
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }
}

/// The cells that would join hits into something other than a straight line.
fn bends(hits: CellSet) -> CellSet {
    let mut bends = hits.beside(Direction::Across) & hits.beside(Direction::Down);
    for direction in Direction::BOTH {
        let in_line = hits & hits.beside(direction);
        bends |= in_line.beside(direction.turned());
    }
    bends
}
