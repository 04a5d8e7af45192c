//! What the water around ships is worth, where they may not touch: a sinking shows it without a shot.

use battleship_rules::{CellSet, Spacing};

use super::cell_chances::CellChances;
use crate::aim::survey::marginal::Marginal;
use crate::geometry::{CELLS, PerCell};

/// The number of cells cleared that counts as one unit.
const CELLS_PER_CLEARING: f32 = 8.0;

pub(crate) struct Surroundings {
    /// How many ships to expect next to each cell.
    pub alongside: PerCell<f32>,
    /// The possible cells that would be shown to be water by sinking what a shot strikes.
    pub cleared: PerCell<f32>,
    /// The chance of a ship of size 1, whatever the spacing.
    pub boats: PerCell<f32>,
}

impl Surroundings {
    pub fn new(marginals: &[Marginal], cell_chances: &CellChances, spacing: Spacing) -> Self {
        let mut surroundings = Self {
            alongside: [0.0; CELLS],
            cleared: [0.0; CELLS],
            boats: [0.0; CELLS],
        };
        for marginal in marginals.iter().filter(|marginal| marginal.size() == 1) {
            surroundings.boats[marginal.place.corner.index()] += marginal.chance;
        }
        if spacing == Spacing::Apart {
            let possible = cell_chances.possible();
            for marginal in marginals {
                surroundings.add(marginal, possible);
            }
        }
        surroundings
    }

    fn add(&mut self, marginal: &Marginal, possible: CellSet) {
        let ship = marginal.place.cells();
        let water = (ship.halo() - ship) & possible;
        for cell in water.iter() {
            self.alongside[cell.index()] += marginal.chance;
        }
        let cleared = marginal.chance * water.len() as f32 / CELLS_PER_CLEARING;
        for cell in marginal.indices() {
            self.cleared[cell] += cleared;
        }
    }
}
