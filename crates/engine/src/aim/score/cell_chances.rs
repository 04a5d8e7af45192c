//! What a shot at each cell might strike: a survey's marginals, summed by cell.

use battleship_rules::{Cell, CellSet, Direction};

use crate::aim::goal::Goal;
use crate::aim::survey::marginal::{Marginal, PerGroup, ShipCounts, ShipGroup};
use crate::geometry::{CELLS, PerCell};

/// A chance above this is a certainty, but for rounding.
const SURE: f32 = 0.9999;
/// Cells below this share of the likeliest cell's chance are not considered.
const UNLIKELY: f32 = 0.3;

pub(crate) struct CellChances {
    pub goal: Goal,
    pub ship_counts: ShipCounts,
    /// The cells that may be chosen.
    pub open: Vec<Cell>,
    by_group: PerGroup<PerCell<f32>>,
    /// The chance of a hit.
    pub chance: PerCell<f32>,
    /// The chance of a hit on a ship that lies across. One that is not straight counts half.
    pub across: PerCell<f32>,
    /// What a shot is expected to gain. See [`gain`].
    pub worth: PerCell<f32>,
    /// The greatest chance of any open cell.
    pub best_chance: f32,
    /// What worth is measured against: the greatest, when playing for value, and otherwise the best chance.
    pub best_worth: f32,
}

impl CellChances {
    pub fn new(marginals: &[Marginal], open: CellSet, goal: Goal) -> Self {
        let ship_counts = ShipCounts::of(marginals);
        let mut by_group: PerGroup<PerCell<f32>> = [[0.0; CELLS]; _];
        let mut across = [0.0; CELLS];
        let mut worth = [0.0; CELLS];
        for marginal in marginals {
            let of_group = &mut by_group[ship_counts.group_of(marginal) as usize];
            let chance_across = match marginal.place.shape.direction() {
                Some(Direction::Across) => marginal.chance,
                Some(Direction::Down) => 0.0,
                None => marginal.chance / 2.0,
            };
            let expected_gain = marginal.chance * gain(marginal, goal);
            for cell in marginal.indices() {
                of_group[cell] += marginal.chance;
                across[cell] += chance_across;
                worth[cell] += expected_gain;
            }
        }

        let open: Vec<Cell> = open.iter().collect();
        let mut chance = [0.0; CELLS];
        for cell in &open {
            chance[cell.index()] = by_group.iter().map(|group| group[cell.index()]).sum();
        }
        let best_chance = greatest(&chance, &open);
        let best_worth = match goal {
            Goal::Speed => best_chance,
            Goal::Value { .. } => greatest(&worth, &open),
        };
        Self {
            goal,
            ship_counts,
            open,
            by_group,
            chance,
            across,
            worth,
            best_chance,
            best_worth,
        }
    }

    /// The chance of a hit on a ship of one group.
    #[inline]
    pub fn chance_of(&self, group: ShipGroup) -> &PerCell<f32> {
        &self.by_group[group as usize]
    }

    /// The cells to fire at without more thought. When every ship is to be sunk, a sure hit must be fired some time,
    /// and its answer may save a miss.
    pub fn forced(&self) -> CellSet {
        match self.goal {
            Goal::Speed => self.likelier_than(SURE),
            Goal::Value { .. } => CellSet::EMPTY,
        }
    }

    /// The open cells that could hold a ship.
    pub fn possible(&self) -> CellSet {
        self.likelier_than(0.0)
    }

    /// Whether a cell is worth scoring: it is likely enough or, when playing for value, none is worth more.
    pub fn is_candidate(&self, cell: Cell) -> bool {
        let is_likely = self.chance[cell.index()] > UNLIKELY * self.best_chance;
        match self.goal {
            Goal::Speed => is_likely,
            Goal::Value { .. } => is_likely || self.worth[cell.index()] >= self.best_worth,
        }
    }

    fn likelier_than(&self, chance: f32) -> CellSet {
        let open = self.open.iter().copied();
        open.filter(|cell| self.chance[cell.index()] > chance)
            .collect()
    }
}

/// What a hit on a ship gains. For speed, 1 if it sinks the ship. For value, the ship's value shared among the hits
/// that it still needs, if there are torpedoes enough for them.
#[inline]
fn gain(marginal: &Marginal, goal: Goal) -> f32 {
    match goal {
        Goal::Speed if marginal.unhit == 1 => 1.0,
        Goal::Value { torpedoes } if marginal.unhit <= torpedoes => {
            marginal.value as f32 / marginal.unhit as f32
        }
        _ => 0.0,
    }
}

/// The greatest value on these cells. Never zero, so that it can be divided by.
fn greatest(values: &PerCell<f32>, cells: &[Cell]) -> f32 {
    let values = cells.iter().map(|cell| values[cell.index()]);
    values.fold(f32::MIN_POSITIVE, f32::max)
}
