//! A belief about the opponent, brought to bear on one position.

use battleship_rules::{Answer, CellSet, Chart, Grid, RuleSet, Spacing};

use crate::compatible::class_under;
use crate::cover::{BerthedShip, Cover};
use crate::evidence::Evidence;
use crate::geometry::Berth;
use crate::learn::{Belief, Habit, PastFleet};

pub(super) struct Case<'a> {
    pub evidence: Evidence,
    /// The evidence for habits that keep ships apart under rules that do not.
    apart: Option<Evidence>,
    belief: &'a Belief,
    /// The ways to say which ships of their classes the sunk ones were.
    sinkings: f64,
    pub repeats: Vec<Repeat>,
}

/// A past fleet that would have given these answers.
pub(super) struct Repeat {
    /// Its chance before the evidence.
    pub chance: f64,
    /// Its ships that would still be afloat.
    pub afloat: Vec<BerthedShip>,
}

/// A habit with the evidence as it sees it.
pub(super) struct Theory<'a> {
    pub habit: &'a Habit,
    pub evidence: &'a Evidence,
    /// Its chance before the evidence.
    chance: f64,
}

impl<'a> Case<'a> {
    pub fn new(chart: &Chart, belief: &'a Belief) -> Self {
        Self::supposing(chart, belief, CellSet::EMPTY)
    }

    /// The case if some open cells were misses.
    pub fn supposing(chart: &Chart, belief: &'a Belief, misses: CellSet) -> Self {
        let spacing = chart.rules().spacing();
        let evidence = Evidence::supposing(chart, spacing, misses);
        let mut habits = belief.habits.iter();
        let any_stricter = habits.any(|likely| likely.habit.spacing != spacing);

        let mut repeats = Vec::new();
        for past in &belief.fleets {
            if !past.grid.cells().intersects(misses) && agrees(&past.grid, chart) {
                repeats.push(Repeat::new(past, chart.rules(), &evidence));
            }
        }
        Self {
            evidence,
            apart: any_stricter.then(|| Evidence::supposing(chart, Spacing::Apart, misses)),
            belief,
            sinkings: sinkings(chart),
            repeats,
        }
    }

    pub fn theories(&self) -> impl Iterator<Item = Theory<'_>> {
        self.belief.habits.iter().map(|likely| Theory {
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

impl Repeat {
    fn new(past: &PastFleet, rules: &RuleSet, evidence: &Evidence) -> Self {
        let mut afloat = Vec::new();
        for ship in past.grid.ships() {
            let berth = Berth::new(ship.position(), ship.size());
            if berth.cells.intersects(evidence.open)
                && let Some(class) = class_under(rules, ship)
                && let Some(kind) = evidence.kind_of(class)
            {
                afloat.push(BerthedShip { kind, berth });
            }
        }
        Self {
            chance: past.chance,
            afloat,
        }
    }
}

impl Theory<'_> {
    /// The chance of the theory and of the ships that a cover lays.
    pub fn chance_of(&self, cover: &Cover) -> f64 {
        let mut weights = 1.0;
        for berth in &cover.wrecks {
            weights *= self.weight(berth);
        }
        for ship in &cover.wounded {
            weights *= self.weight(&ship.berth);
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
    pub fn weight(&self, berth: &Berth) -> f64 {
        self.habit.weight(berth.size, berth.position)
    }
}

fn sinkings(chart: &Chart) -> f64 {
    let mut ways = 1.0;
    for class in chart.rules().classes() {
        for ships in chart.afloat(class.id()) + 1..=class.count() {
            ways *= ships as f64;
        }
    }
    ways
}

/// Whether a fleet would have given the chart's answers.
fn agrees(fleet: &Grid, chart: &Chart) -> bool {
    let mut fired = CellSet::EMPTY;
    for shot in chart.shots() {
        fired.insert(shot.cell());
        let answer = shot.answer();
        let is_true = match fleet.ship_at(shot.cell()) {
            None => answer == Answer::Miss,
            Some(ship) => {
                let Some(class) = class_under(chart.rules(), ship) else {
                    return false;
                };
                if ship.cells().is_subset(fired) {
                    let lay_there = shot
                        .wreck()
                        .is_none_or(|shown| CellSet::line(shown, ship.size()) == ship.cells());
                    answer == Answer::Sunk(class) && lay_there
                } else {
                    answer == Answer::Hit(None) || answer == Answer::Hit(Some(class))
                }
            }
        };
        if !is_true {
            return false;
        }
    }
    true
}
