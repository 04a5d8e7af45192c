//! The measures of a position that losses and needs are both read from.

use battleship_rules::{Cell, CellSet, Knowledge, RuleSet, Spacing};

use super::search::search_length;
use crate::aim::goal::Goal;
use crate::aim::score::candidates::measured;
use crate::aim::score::cell_chances::CellChances;
use crate::aim::score::features::Feature;
use crate::aim::score::stage::Stage;
use crate::aim::score::weights::weights;
use crate::aim::score::{SHOTS_PER_SCORE, score};
use crate::aim::survey::Survey;
use crate::aim::survey::marginal::{Marginal, ShipCounts, ShipGroup};
use crate::geometry::{CELLS, PerCell};

/// The score's weights were fitted on good shots, and say little of any that is worse than this many shots.
const GREATEST_GAP: f32 = 0.8;
/// A cell is off the pattern if its best lattice has more excess than this.
const POOR_LATTICE: f32 = 0.25;

/// The rule sets that share their fitted weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::aim) enum RuleFamily {
    Touching,
    Spaced,
}

impl RuleFamily {
    pub fn of(rules: &RuleSet) -> Self {
        if rules.spacing() == Spacing::MayTouch {
            Self::Touching
        } else {
            Self::Spaced
        }
    }
}

pub(in crate::aim) struct Measures {
    pub family: RuleFamily,
    pub ship_counts: ShipCounts,
    pub possible: CellSet,
    pub chance: PerCell<f32>,
    pub wounded: GroupChances,
    pub hidden: GroupChances,
    /// The chances for the shortest hidden size of 2 or more. If there is none, those for any hidden ship.
    pub shortest: GroupChances,
    /// How each cell scores.
    pub whole: Scoring,
    /// How each cell would score if no ship were wounded.
    pub seeking: Scoring,
    /// The expected shots to strike every hidden ship once.
    pub search: f32,
    /// How many open cells are expected to be on hidden ships, and on wounded ones.
    pub hidden_cells: f32,
    pub wounded_cells: f32,
}

/// The chance of striking some group of ships at each open cell.
pub(in crate::aim) struct GroupChances {
    chances: PerCell<f32>,
    pub greatest: f32,
}

pub(in crate::aim) struct Scoring {
    /// How many shots worse than the best each cell is, by `hard`'s own weights.
    pub gaps: PerCell<f32>,
    /// The cells on no good lattice for the shortest size.
    pub off_pattern: CellSet,
}

impl Measures {
    pub fn new(known: &Knowledge, survey: &Survey, chosen: &[Cell]) -> Self {
        let open = known.open() - chosen.iter().copied().collect();
        let marginals = &survey.marginals;
        let hidden_marginals: Vec<Marginal> = marginals
            .iter()
            .copied()
            .filter(Marginal::is_hidden)
            .collect();
        let all = CellChances::new(marginals, open, Goal::Speed);
        let hidden = CellChances::new(&hidden_marginals, open, Goal::Speed);
        let wounded = all.chance_of(ShipGroup::Wounded);
        let shortest = match all.ship_counts.shortest {
            Some(_) => all.chance_of(ShipGroup::Shortest),
            None => &hidden.chance,
        };
        let sum = |chances: &PerCell<f32>| open.iter().map(|cell| chances[cell.index()]).sum();
        Self {
            family: RuleFamily::of(known.rules()),
            ship_counts: all.ship_counts,
            possible: all.possible(),
            chance: all.chance,
            wounded: GroupChances::new(wounded, open),
            hidden: GroupChances::new(&hidden.chance, open),
            shortest: GroupChances::new(shortest, open),
            whole: Scoring::new(known.rules(), survey.spacing, marginals, &all),
            seeking: Scoring::new(known.rules(), survey.spacing, &hidden_marginals, &hidden),
            search: search_length(&hidden_marginals),
            hidden_cells: sum(&hidden.chance),
            wounded_cells: sum(wounded),
        }
    }

    pub fn miss(&self, cell: Cell) -> f32 {
        (1.0 - self.chance[cell.index()]).max(0.0)
    }

    /// How many of the possible cells are water.
    pub fn water(&self) -> f32 {
        (self.possible.len() as f32 - self.hidden_cells - self.wounded_cells).max(0.0)
    }
}

impl GroupChances {
    fn new(chances: &PerCell<f32>, open: CellSet) -> Self {
        let of_open = open.iter().map(|cell| chances[cell.index()]);
        Self {
            chances: *chances,
            greatest: of_open.fold(0.0, f32::max),
        }
    }

    pub fn at(&self, cell: Cell) -> f32 {
        self.chances[cell.index()]
    }

    /// An open cell's chance as a share of the greatest; 0 if there are no such ships.
    pub fn share(&self, cell: Cell) -> f32 {
        self.at(cell) / self.greatest.max(f32::MIN_POSITIVE)
    }
}

impl Scoring {
    fn new(
        rules: &RuleSet,
        spacing: Spacing,
        marginals: &[Marginal],
        cell_chances: &CellChances,
    ) -> Self {
        let weights = weights(Stage::of(
            rules,
            Goal::Speed,
            spacing,
            &cell_chances.ship_counts,
        ));
        let possible = cell_chances.possible();
        let shots = measured(marginals, cell_chances, spacing, |cell| {
            possible.contains(cell)
        });
        let candidates = shots
            .iter()
            .filter(|shot| cell_chances.is_candidate(shot.cell));
        let best = candidates
            .map(|shot| score(&shot.features, &weights))
            .fold(f32::MIN, f32::max);

        let mut scoring = Self {
            gaps: [GREATEST_GAP; CELLS],
            off_pattern: CellSet::EMPTY,
        };
        for shot in shots {
            let gap = SHOTS_PER_SCORE * (best - score(&shot.features, &weights));
            scoring.gaps[shot.cell.index()] = gap.clamp(0.0, GREATEST_GAP);
            let feature = |feature: Feature| shot.features[feature as usize];
            let is_outside_hitting_set = cell_chances.ship_counts.shortest == Some(2)
                && feature(Feature::InSmallestHittingSet) == 0.0;
            if is_outside_hitting_set || feature(Feature::ShortestLatticeWorst) > POOR_LATTICE {
                scoring.off_pattern.insert(shot.cell);
            }
        }
        scoring
    }
}
