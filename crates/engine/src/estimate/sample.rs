//! Layouts met by chance, summed.

use crate::geometry::{Berth, PerCell, indices};

/// Weighted layouts, summed.
pub(crate) struct Sample {
    pub weight: f64,
    pub squares: f64,
    pub ships: PerCell<f64>,
}

impl Sample {
    pub const NONE: Self = Self {
        weight: 0.0,
        squares: 0.0,
        ships: [0.0; 256],
    };

    pub fn add<'a>(&mut self, layout: impl Iterator<Item = &'a Berth>, weight: f64) {
        self.weight += weight;
        self.squares += weight * weight;
        layout
            .flat_map(|berth| indices(berth.position, berth.size))
            .for_each(|cell| self.ships[cell] += weight);
    }

    /// How many equally weighted layouts would be as informative.
    pub fn worth(&self) -> f64 {
        if self.weight > 0.0 {
            self.weight * self.weight / self.squares
        } else {
            0.0
        }
    }

    pub fn shares(&self) -> PerCell<f64> {
        self.ships.map(|weight| {
            if weight > 0.0 {
                (weight / self.weight).min(1.0)
            } else {
                0.0
            }
        })
    }
}
