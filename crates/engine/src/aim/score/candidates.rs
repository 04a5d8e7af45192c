//! Measuring the features of the cells worth considering.

use battleship_rules::{Cell, CellSet, Spacing};

use super::cell_chances::CellChances;
use super::features::{Feature, PerFeature};
use super::hitting_set::HittingSet;
use super::lattice::LatticeExcess;
use super::surroundings::Surroundings;
use crate::aim::survey::marginal::{Marginal, ShipGroup};
use crate::geometry::{CELLS, PerCell};

pub(crate) struct CandidateShot {
    pub cell: Cell,
    pub features: PerFeature,
}

/// The cells worth considering, in reading order.
pub(crate) fn candidates(
    marginals: &[Marginal],
    cell_chances: &CellChances,
    spacing: Spacing,
) -> Vec<CandidateShot> {
    measured(marginals, cell_chances, spacing, |cell| {
        cell_chances.is_candidate(cell)
    })
}

/// The features of the open cells that are wanted. Every wanted cell must be able to hold a ship.
pub(crate) fn measured(
    marginals: &[Marginal],
    cell_chances: &CellChances,
    spacing: Spacing,
    is_wanted: impl Fn(Cell) -> bool,
) -> Vec<CandidateShot> {
    let ship_counts = &cell_chances.ship_counts;
    let tables = FeatureTables {
        cell_chances,
        surroundings: &Surroundings::new(marginals, cell_chances, spacing),
        places: &PlacesTested::new(marginals, cell_chances),
        shortest: &SizeFeatures::new(ship_counts.shortest, marginals, cell_chances),
        next: &SizeFeatures::new(ship_counts.next, marginals, cell_chances),
    };
    let mut candidates = Vec::new();
    for &cell in &cell_chances.open {
        if is_wanted(cell) {
            let features = Feature::ALL.map(|feature| tables.measure(feature, cell));
            candidates.push(CandidateShot { cell, features });
        }
    }
    candidates
}

/// The tables that the features are read from.
struct FeatureTables<'a> {
    cell_chances: &'a CellChances,
    surroundings: &'a Surroundings,
    places: &'a PlacesTested,
    shortest: &'a SizeFeatures,
    next: &'a SizeFeatures,
}

impl FeatureTables<'_> {
    #[inline(always)]
    fn measure(&self, feature: Feature, cell: Cell) -> f32 {
        let Self {
            cell_chances,
            surroundings,
            places,
            shortest,
            next,
        } = self;
        let at = cell.index();
        let hits = |group| cell_chances.chance_of(group)[at] / cell_chances.best_chance;
        match feature {
            Feature::HitsWounded => hits(ShipGroup::Wounded),
            Feature::HitsShortest => hits(ShipGroup::Shortest),
            Feature::HitsNext => hits(ShipGroup::Next),
            Feature::HitsOther => hits(ShipGroup::Other),
            Feature::Worth => cell_chances.worth[at] / cell_chances.best_worth,
            Feature::Ambiguity => {
                let across = cell_chances.across[at];
                let down = cell_chances.chance[at] - across;
                across * down / cell_chances.chance[at] / cell_chances.best_chance
            }
            Feature::SharedLattice => places.shared[at] / cell_chances.best_chance,
            Feature::NeglectedShortest => places.neglected_shortest[at],
            Feature::NeglectedOthers => places.neglected_others[at],
            Feature::InSmallestHittingSet => {
                f32::from(shortest.smallest_hitting_set.contains(cell))
            }
            Feature::ShortestCuts => shortest.cuts[at],
            Feature::ShortestLatticeExpected => shortest.lattices.expected[at],
            Feature::ShortestLatticeWorst => shortest.lattices.worst[at],
            Feature::NextCuts => next.cuts[at],
            Feature::NextLatticeExpected => next.lattices.expected[at],
            Feature::NextLatticeWorst => next.lattices.worst[at],
            Feature::HitsBoat => surroundings.boats[at] / cell_chances.best_chance,
            Feature::ChanceSquared => {
                cell_chances.chance[at] * cell_chances.chance[at] / cell_chances.best_chance
            }
            Feature::Alongside => {
                2.0 * surroundings.alongside[at] / (1.0 + surroundings.alongside[at])
            }
            Feature::Clears => surroundings.cleared[at] / cell_chances.best_chance,
        }
    }
}

/// Sums over the places of hidden ships that a shot at each cell would test.
struct PlacesTested {
    neglected_shortest: PerCell<f32>,
    neglected_others: PerCell<f32>,
    shared: PerCell<f32>,
}

impl PlacesTested {
    fn new(marginals: &[Marginal], cell_chances: &CellChances) -> Self {
        let mut places = Self {
            neglected_shortest: [0.0; CELLS],
            neglected_others: [0.0; CELLS],
            shared: [0.0; CELLS],
        };
        for marginal in marginals.iter().filter(|marginal| marginal.is_hidden()) {
            places.add_neglect(marginal, cell_chances);
            if let Some(shortest) = cell_chances.ship_counts.shortest {
                places.add_share(marginal, shortest);
            }
        }
        places
    }

    /// A place is *neglected* as far as even its best cell is a poor shot, so that no later shot is likely to test it.
    #[inline]
    fn add_neglect(&mut self, marginal: &Marginal, cell_chances: &CellChances) {
        let group = cell_chances.ship_counts.group_of_hidden(marginal.size());
        let chances = cell_chances.chance_of(group);
        let best_cell = marginal
            .indices()
            .map(|cell| chances[cell])
            .fold(0.0, f32::max);
        let neglect = marginal.chance / best_cell;
        let neglected = match group {
            ShipGroup::Shortest => &mut self.neglected_shortest,
            _ => &mut self.neglected_others,
        };
        for cell in marginal.indices() {
            neglected[cell] += neglect;
        }
    }

    /// A place is *shared* among its cells on those lattices of the shortest size that cross it fewer times than the
    /// other lattices do. If the period divides its size, all cross it alike.
    #[inline]
    fn add_share(&mut self, marginal: &Marginal, period: usize) {
        let crossing_more = marginal.size() % period;
        if crossing_more == 0 || marginal.place.position().is_none() {
            return;
        }
        for (cell, lattice) in marginal.indices().zip((0..period).cycle()) {
            if lattice >= crossing_more {
                self.shared[cell] += marginal.chance;
            }
        }
    }
}

/// How each cell would serve a search for the hidden ships of one size.
struct SizeFeatures {
    smallest_hitting_set: CellSet,
    cuts: PerCell<f32>,
    lattices: LatticeExcess,
}

impl SizeFeatures {
    /// All zero when there is no such size.
    fn new(size: Option<usize>, marginals: &[Marginal], cell_chances: &CellChances) -> Self {
        let Some(size) = size else {
            return Self {
                smallest_hitting_set: CellSet::EMPTY,
                cuts: [0.0; CELLS],
                lattices: LatticeExcess::NONE,
            };
        };
        let hitting_set = HittingSet::new(marginals, size);
        let chances = cell_chances.chance_of(cell_chances.ship_counts.group_of_hidden(size));
        Self {
            smallest_hitting_set: hitting_set.smallest(),
            cuts: hitting_set.cuts(),
            lattices: LatticeExcess::new(size, &cell_chances.open, chances),
        }
    }
}
