//! The ways to say which kinds of ship are the sunk ones that have no known cell.

use std::collections::BTreeSet;

use battleship_rules::WhichShip;

use super::{Evidence, Kind};

/// Each reading is counted on its own, so only this many are followed.
const MAX_READINGS: usize = 64;

/// The readings of a position. No layout agrees with more than one of them.
pub(crate) struct Readings {
    /// The readings, none of which has any sinking left unplaced.
    pub each: Vec<Evidence>,
    /// Whether `each` lists every reading.
    pub are_all: bool,
}

impl Evidence {
    pub fn readings(self) -> Readings {
        if self.unplaced.is_empty() {
            return Readings {
                each: vec![self],
                are_all: true,
            };
        }
        // The most particular come first, since they have the fewest ways to go.
        let vagueness = |ship: &WhichShip| match ship {
            WhichShip::Class(_) => 0,
            WhichShip::OfSize(_) => 1,
            WhichShip::Any => 2,
        };
        let unplaced = self.unplaced.iter().copied();
        let ships = (0..=2).flat_map(|level| {
            unplaced
                .clone()
                .filter(move |ship| vagueness(ship) == level)
        });
        let mut are_all = true;
        let mut tallies = BTreeSet::new();
        tallies.insert(vec![0; self.kinds.len()]);
        for ship in ships {
            tallies = self.with_one_more(&tallies, ship);
            // Those with the fewest long ships sunk come first, and are the likeliest to fit.
            while tallies.len() > MAX_READINGS {
                tallies.pop_last();
                are_all = false;
            }
        }
        Readings {
            each: tallies.iter().map(|sunk| self.with_sunk(sunk)).collect(),
            are_all,
        }
    }

    /// A tally has the number of these sunk ships for each kind.
    fn with_one_more(
        &self,
        tallies: &BTreeSet<Vec<usize>>,
        ship: WhichShip,
    ) -> BTreeSet<Vec<usize>> {
        let mut next = BTreeSet::new();
        for tally in tallies {
            for (index, kind) in self.kinds.iter().enumerate() {
                if could_be(kind, ship) && tally[index] < kind.count.min(kind.unplaced.len()) {
                    let mut more = tally.clone();
                    more[index] += 1;
                    next.insert(more);
                }
            }
        }
        next
    }

    fn with_sunk(&self, tally: &[usize]) -> Self {
        let mut reading = self.clone();
        reading.unplaced.clear();
        for (kind, &sunk) in reading.kinds.iter_mut().zip(tally) {
            for twins in 1..=sunk {
                reading.wrecks.push(kind.unplaced.clone());
                reading.unplaced_wrecks += 1;
                reading.orders *= twins as u128;
            }
            kind.count -= sunk;
        }
        reading.kinds.retain(|kind| kind.count > 0);
        reading
    }
}

fn could_be(kind: &Kind, ship: WhichShip) -> bool {
    match ship {
        WhichShip::Any => true,
        WhichShip::OfSize(size) => kind.size() == size,
        WhichShip::Class(id) => kind.classes[0].id == id,
    }
}
