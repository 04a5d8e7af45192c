//! Layouts met by chance, summed.

use crate::geometry::{Berth, CELLS, PerCell};

/// Weighted layouts, summed.
pub(super) struct Sample {
    pub weight: f64,
    squared_weights: f64,
    /// The weight of the layouts with a ship on each cell.
    ships: PerCell<f64>,
}

impl Sample {
    pub const NONE: Self = Self {
        weight: 0.0,
        squared_weights: 0.0,
        ships: [0.0; CELLS],
    };

    pub fn add(&mut self, layout: &[Berth], weight: f64) {
        self.weight += weight;
        self.squared_weights += weight * weight;
        for berth in layout {
            for cell in berth.indices() {
                self.ships[cell] += weight;
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.weight == 0.0
    }

    /// How many equally weighted layouts would be as informative.
    pub fn worth(&self) -> f64 {
        if self.is_empty() {
            return 0.0;
        }
        self.weight * self.weight / self.squared_weights
    }

    /// For each cell, the share of the weight that has a ship there.
    pub fn shares(&self) -> PerCell<f64> {
        if self.is_empty() {
            return [0.0; CELLS];
        }
        // Ships overlap in a near miss, which could take a share above 1.
        self.ships.map(|weight| (weight / self.weight).min(1.0))
    }
}
