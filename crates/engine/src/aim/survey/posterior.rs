//! The posterior over fleets: a belief about the opponent, conditioned on one position.

use battleship_rules::{CellSet, Grid, Knowledge, RuleSet, Spacing, WhichShip};

use crate::compatibility::class_under;
use crate::cover::{Cover, PlacedShip};
use crate::evidence::Evidence;
use crate::geometry::Placement;
use crate::learn::{Belief, Habit, PastFleet};

pub(crate) struct Posterior<'a> {
    pub evidence: Evidence,
    /// The evidence for habits that keep ships apart under rules that do not.
    apart: Option<Evidence>,
    belief: &'a Belief,
    /// The ways to say which ships of their classes the sunk ones were.
    sinkings: f64,
    pub repeats: Vec<RepeatedFleet>,
    pub announces_sinkings: bool,
}

/// A past fleet that would have given these answers.
pub(crate) struct RepeatedFleet {
    /// The prior probability.
    pub chance: f64,
    /// The fleet's ships that would still be afloat.
    pub afloat: Vec<PlacedShip>,
}

/// One component of the mixture: a habit, with the evidence under that habit's spacing.
pub(crate) struct Component<'a> {
    pub habit: &'a Habit,
    pub evidence: &'a Evidence,
    /// The prior probability.
    chance: f64,
}

impl<'a> Posterior<'a> {
    pub fn new(known: &Knowledge, belief: &'a Belief) -> Self {
        Self::supposing(known, belief, CellSet::EMPTY)
    }

    /// The posterior if some open cells were misses.
    pub fn supposing(known: &Knowledge, belief: &'a Belief, misses: CellSet) -> Self {
        let spacing = known.rules().spacing();
        let evidence = resolve_unplaced(Evidence::supposing(known, spacing, misses));
        let mut habits = belief.habits.iter();
        let any_stricter = habits.any(|likely| likely.habit.spacing != spacing);

        let mut repeats = Vec::new();
        for past in &belief.fleets {
            if !past.grid.cells().intersects(misses) && agrees(&past.grid, known) {
                repeats.push(RepeatedFleet::new(past, known.rules(), &evidence));
            }
        }
        Self {
            evidence,
            apart: any_stricter.then(|| Evidence::supposing(known, Spacing::Apart, misses)),
            belief,
            sinkings: sinkings(known),
            repeats,
            announces_sinkings: known.rules().announces_sinkings(),
        }
    }

    pub fn components(&self) -> impl Iterator<Item = Component<'_>> {
        self.belief.habits.iter().map(|likely| Component {
            habit: &likely.habit,
            evidence: self.evidence_for(likely.habit.spacing),
            chance: likely.chance * self.sinkings / likely.habit.fleet_clearance,
        })
    }

    fn evidence_for(&self, spacing: Spacing) -> &Evidence {
        match &self.apart {
            Some(apart) if spacing == Spacing::Apart => apart,
            _ => &self.evidence,
        }
    }
}

impl RepeatedFleet {
    fn new(past: &PastFleet, rules: &RuleSet, evidence: &Evidence) -> Self {
        let mut afloat = Vec::new();
        for ship in past.grid.ships() {
            if ship.cells().intersects(evidence.open)
                && let Some(class) = class_under(rules, ship)
                && let Some(kind) = evidence.kind_of(class)
            {
                let placement = evidence.kinds[kind].form.placement_at(ship.place());
                afloat.push(PlacedShip { kind, placement });
            }
        }
        Self {
            chance: past.chance,
            afloat,
        }
    }
}

impl Component<'_> {
    /// The chance of the component and of the ships that a cover lays.
    pub fn chance_of(&self, cover: &Cover) -> f64 {
        let mut weights = 1.0;
        for placement in &cover.wrecks {
            weights *= self.weight(placement);
        }
        for ship in &cover.wounded {
            weights *= self.weight(&ship.placement);
        }
        // Any ship of its kind could be the wounded one.
        let mut picks = 1.0;
        for (kind, hidden) in self.evidence.kinds.iter().zip(cover.hidden) {
            for ships in usize::from(hidden)..kind.count {
                picks *= (ships + 1) as f64;
            }
        }
        self.chance * weights * picks
    }

    #[inline]
    pub fn weight(&self, placement: &Placement) -> f64 {
        self.habit.weight(placement)
    }
}

/// Resolves sunk ships that have no known cell, if only one reading is plausible. Otherwise returns the evidence
/// unchanged, and it cannot be surveyed.
fn resolve_unplaced(evidence: Evidence) -> Evidence {
    if evidence.unplaced.is_empty() {
        return evidence;
    }
    let mut readings = evidence.clone().readings().each;
    readings.retain(Evidence::is_plausible);
    match <[Evidence; 1]>::try_from(readings) {
        Ok([only]) => only,
        Err(_) => evidence,
    }
}

fn sinkings(known: &Knowledge) -> f64 {
    let mut ways = 1.0;
    for class in known.rules().classes() {
        let sinkings = known.sinkings().iter();
        let sunk = sinkings.filter(|sinking| sinking.ship() == WhichShip::Class(class.id()));
        for ships in class.count() + 1 - sunk.count()..=class.count() {
            ways *= ships as f64;
        }
    }
    ways
}

/// Whether a fleet would have given a chart's answers.
fn agrees(fleet: &Grid, known: &Knowledge) -> bool {
    if fleet.cells() - known.open() != known.hits() {
        return false;
    }
    fleet.ships().iter().all(|ship| {
        let Some(class) = class_under(known.rules(), ship).map(|id| known.rules().class(id)) else {
            return false;
        };
        let cells = ship.cells();
        let mut sinkings = known.sinkings().iter();
        let has_fate = match sinkings.find(|sinking| sinking.on().intersects(cells)) {
            Some(sinking) => {
                let lies_there = sinking.on().is_subset(cells) && cells.is_subset(sinking.within());
                lies_there && sinking.ship().admits(class)
            }
            None => cells.intersects(known.open()) || !known.rules().announces_sinkings(),
        };
        has_fate && (cells - known.open()).is_subset(known.hits_on(class))
    })
}
