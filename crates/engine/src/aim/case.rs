//! A belief about the opponent, brought to bear on one position.

use battleship_rules::{Answer, CellSet, Chart, Grid, Ship};

use crate::cover::Cover;
use crate::evidence::Evidence;
use crate::geometry::Spacing;
use crate::learn::{Belief, Habit};

/// A habit with the evidence as it sees it, and its chance before the evidence.
pub(super) struct Theory<'a> {
    pub habit: &'a Habit,
    pub evidence: &'a Evidence,
    chance: f64,
}

impl Theory<'_> {
    /// The chance of the theory and of the ships that a cover lays.
    pub fn chance_of(&self, cover: &Cover) -> f64 {
        let laid = cover
            .wrecks
            .iter()
            .chain(cover.wounded.iter().map(|ship| &ship.berth));
        let weights: f64 = laid
            .map(|berth| self.habit.weight(berth.size, berth.position))
            .product();
        // Any ship of its kind could be the wounded one.
        let picks = self
            .evidence
            .kinds
            .iter()
            .zip(cover.hidden)
            .flat_map(|(kind, n)| usize::from(n) + 1..=kind.count);
        self.chance * weights * picks.map(|ships| ships as f64).product::<f64>()
    }
}

pub(super) struct Case<'a> {
    pub evidence: Evidence,
    /// The evidence for habits that keep ships apart under rules that do not.
    apart: Option<Evidence>,
    belief: &'a Belief,
    /// The ways to say which ships of their classes the sunk ones were.
    sinkings: f64,
    /// The past fleets that would have given these answers.
    pub fleets: Vec<(f64, &'a Grid)>,
}

impl<'a> Case<'a> {
    /// The `supposed` cells are taken to be misses.
    pub fn new(chart: &Chart, belief: &'a Belief, supposed: CellSet) -> Self {
        let touching = chart.rules().touching();
        let apart = belief
            .habits
            .iter()
            .any(|(_, habit)| habit.touching != touching)
            .then(|| Evidence::supposing(chart, Spacing::Apart, supposed));
        let sunk = chart
            .rules()
            .classes()
            .iter()
            .flat_map(|class| chart.afloat(class.id()) + 1..=class.count());
        let fleets = belief
            .fleets
            .iter()
            .filter(|(_, fleet)| !fleet.cells().intersects(supposed) && agrees(fleet, chart));
        Self {
            evidence: Evidence::supposing(chart, Spacing::of(chart.rules()), supposed),
            apart,
            belief,
            sinkings: sunk.map(|ships| ships as f64).product(),
            fleets: fleets.map(|(chance, fleet)| (*chance, fleet)).collect(),
        }
    }

    pub fn theories(&self) -> impl Iterator<Item = Theory<'_>> {
        self.belief.habits.iter().map(|(chance, habit)| Theory {
            habit,
            evidence: self
                .apart
                .as_ref()
                .filter(|_| !habit.touching)
                .unwrap_or(&self.evidence),
            chance: chance * self.sinkings / habit.fleet_clearance,
        })
    }

    /// The ships of a past fleet that would still be afloat, each with its kind.
    pub fn afloat(&self, fleet: &'a Grid) -> impl Iterator<Item = (usize, &'a Ship)> {
        let afloat = fleet
            .ships()
            .iter()
            .filter(|ship| ship.cells().intersects(self.evidence.open));
        afloat.filter_map(move |ship| Some((self.evidence.kind_of(ship.class())?, ship)))
    }
}

/// Whether a fleet would have given the chart's answers.
fn agrees(fleet: &Grid, chart: &Chart) -> bool {
    let mut fired = CellSet::EMPTY;
    chart.shots().iter().all(|shot| {
        fired.insert(shot.cell());
        match (fleet.ship_at(shot.cell()), shot.answer()) {
            (None, answer) => answer == Answer::Miss,
            (Some(ship), answer) if ship.cells().is_subset(fired) => {
                answer == Answer::Sunk(ship.class())
            }
            (Some(ship), answer) => {
                answer == Answer::Hit(None) || answer == Answer::Hit(Some(ship.class()))
            }
        }
    })
}
