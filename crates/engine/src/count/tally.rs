//! Numbers of layouts, in all and by cell.

use battleship_rules::CellSet;

use crate::cover::LaidShip;
use crate::geometry::{PerCell, indices};

pub(crate) struct Count {
    pub layouts: u128,
    /// For each open cell, the layouts with no ship on it.
    pub water: PerCell<u128>,
}

impl Count {
    pub const NONE: Self = Self {
        layouts: 0,
        water: [0; 256],
    };
}

/// Layouts met one at a time, and how many of them had a ship on each cell.
pub(super) struct Tally {
    pub layouts: u64,
    pub ships: PerCell<u64>,
}

impl Tally {
    pub const NONE: Self = Self {
        layouts: 0,
        ships: [0; 256],
    };

    #[inline]
    pub fn add(&mut self, ships: &[LaidShip], times: u64) {
        for LaidShip { berth, .. } in ships {
            indices(berth.position, berth.size).for_each(|cell| self.ships[cell] += times);
        }
    }

    pub fn count(&self, open: CellSet) -> Count {
        let mut count = Count {
            layouts: self.layouts.into(),
            ..Count::NONE
        };
        open.iter().for_each(|cell| {
            count.water[cell.index()] = (self.layouts - self.ships[cell.index()]).into()
        });
        count
    }
}

/// The ways to pick separate groups of these sizes from so many things.
pub(super) fn choices(things: usize, groups: impl Iterator<Item = usize>) -> Option<u128> {
    let places = groups.flat_map(|group| 1..=group as u128).enumerate();
    { places }.try_fold(1u128, |ways, (picked, place)| {
        Some(ways.checked_mul(things.saturating_sub(picked) as u128)? / place)
    })
}
