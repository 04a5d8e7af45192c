//! A random walk among layouts, for positions so tight that independent draws nearly all fail.
//!
//! One ship at a time is laid afresh. It may clash with others or leave a hit bare, but each such fault multiplies
//! the layout's weight by a small *leniency*. Layouts with no fault all weigh the same, so those that the walk passes
//! through are a fair sample.

use std::iter::repeat_n;

use battleship_rules::{CellSet, Dice};

use super::sample::Sample;
use crate::evidence::Evidence;
use crate::geometry::{Berth, CELLS, PerCell};

/// The walk is in this many legs, and the leniency is adjusted between them.
const LEGS: u64 = 200;
const MOST_LENIENT: f64 = 0.3;
const LEAST_LENIENT: f64 = 0.0005;
/// The factor by which the leniency changes after a leg.
const TIGHTENING: f64 = 0.85;
/// The leniency is steered so that about one sweep in this many ends in a legal layout.
const SWEEPS_PER_LEGAL: u64 = 4;
/// Clashes on one cell beyond this many cost no more.
const MOST_CLASHES: usize = 9;

const WORK_PER_SHIP: u64 = 400;
const WORK_PER_BERTH: u64 = 10;

pub(super) struct Walked {
    /// The layouts met that had no fault.
    pub legal: Sample,
    /// All the layouts met.
    pub near: Sample,
}

pub(super) fn walk(evidence: &Evidence, work: u64, dice: &mut Dice) -> Walked {
    let mut walked = Walked {
        legal: Sample::NONE,
        near: Sample::NONE,
    };
    let berths = berths_by_ship(evidence);
    let Some(mut walk) = Walk::start(evidence, &berths, dice) else {
        return walked;
    };

    let work_per_sweep: u64 = berths
        .iter()
        .map(|berths| WORK_PER_SHIP + WORK_PER_BERTH * berths.len() as u64)
        .sum();
    let sweeps = (work / LEGS / work_per_sweep).max(1);
    let mut leniency = MOST_LENIENT;
    for _ in 0..LEGS {
        let mut legal = 0;
        for _ in 0..sweeps {
            for (ship, berths) in berths.iter().enumerate() {
                walk.relay(ship, berths, leniency, dice);
            }
            walked.near.add(&walk.layout, 1.0);
            if walk.is_legal() {
                walked.legal.add(&walk.layout, 1.0);
                legal += 1;
            }
        }
        leniency = adjusted(leniency, legal, sweeps);
    }
    walked
}

/// Where each ship, sunk or afloat, could lie if the others were out of its way.
fn berths_by_ship(evidence: &Evidence) -> Vec<Vec<Berth>> {
    let mut berths = evidence.wrecks.clone();
    for kind in &evidence.kinds {
        berths.extend(repeat_n(evidence.berths(kind).collect(), kind.count));
    }
    berths
}

/// The leniency for the next leg. Too lenient and no layout is legal; too strict and the walk freezes.
fn adjusted(leniency: f64, legal: u64, sweeps: u64) -> f64 {
    let frozen_at_a_fault = legal == 0 && leniency < LEAST_LENIENT;
    if frozen_at_a_fault {
        MOST_LENIENT
    } else if SWEEPS_PER_LEGAL * legal < sweeps {
        leniency * TIGHTENING
    } else {
        (leniency / TIGHTENING).min(MOST_LENIENT)
    }
}

struct Walk<'a> {
    evidence: &'a Evidence,
    layout: Vec<Berth>,
    /// How many ships lie on each cell.
    ships: PerCell<i32>,
    /// How many cells of ships a ship on each cell would clash with.
    crowding: PerCell<i32>,
    /// Scratch space for [`Walk::relay`]: the weight of each berth and of all those before it.
    running_weights: Vec<f64>,
}

impl<'a> Walk<'a> {
    /// Lays each ship at any of its berths. Gives `None` if one has none.
    fn start(evidence: &'a Evidence, berths: &[Vec<Berth>], dice: &mut Dice) -> Option<Self> {
        let mut walk = Self {
            evidence,
            layout: Vec::new(),
            ships: [0; CELLS],
            crowding: [0; CELLS],
            running_weights: Vec::new(),
        };
        for (ship, berths) in berths.iter().enumerate() {
            walk.layout.push(*dice.pick(berths.iter())?);
            walk.add_to_counts(ship, 1);
        }
        Some(walk)
    }

    fn add_to_counts(&mut self, ship: usize, change: i32) {
        for cell in self.layout[ship].cells.iter() {
            self.ships[cell.index()] += change;
            for near in self.evidence.zone(cell.into()).iter() {
                self.crowding[near.index()] += change;
            }
        }
    }

    /// Lifts a ship and lays it again, at each of its berths in proportion to the layout's weight.
    fn relay(&mut self, ship: usize, berths: &[Berth], leniency: f64, dice: &mut Dice) {
        if berths.len() == 1 {
            return;
        }
        self.add_to_counts(ship, -1);

        let factors = self.factors(leniency);
        let mut total = 0.0;
        self.running_weights.resize(berths.len(), 0.0);
        for (running, berth) in self.running_weights.iter_mut().zip(berths) {
            total += berth.indices().map(|cell| factors[cell]).product::<f64>();
            *running = total;
        }
        let roll = dice.fraction() * total;
        let picked = self.running_weights.partition_point(|&sum| sum <= roll);

        self.layout[ship] = berths[picked.min(berths.len() - 1)];
        self.add_to_counts(ship, 1);
    }

    /// What one more ship on each cell would multiply the layout's weight by.
    #[inline]
    fn factors(&self, leniency: f64) -> PerCell<f64> {
        let mut penalty = [1.0; MOST_CLASHES + 1];
        for clashes in 1..=MOST_CLASHES {
            penalty[clashes] = penalty[clashes - 1] * leniency;
        }
        let mut factors = self
            .crowding
            .map(|clashes| penalty[(clashes as usize).min(MOST_CLASHES)]);
        for hit in self.evidence.hits.iter() {
            if self.ships[hit.index()] == 0 {
                factors[hit.index()] /= leniency;
            }
        }
        factors
    }

    fn is_legal(&self) -> bool {
        let mut taken = CellSet::EMPTY;
        for berth in &self.layout {
            if berth.cells.intersects(taken) {
                return false;
            }
            taken |= self.evidence.zone(berth.cells);
        }
        let mut hits = self.evidence.hits.iter();
        hits.all(|hit| self.ships[hit.index()] > 0)
    }
}

#[cfg(test)]
mod tests {
    use battleship_rules::{RuleSet, ShotLog};

    use super::*;
    use crate::count::count;
    use crate::work::Work;

    #[test]
    fn the_legal_layouts_of_a_walk_are_a_fair_sample_and_its_near_misses_are_not() {
        let toml = "rows=6\ncolumns=6\ntouching=false\nships=[{name='A',size=3,count=3},{name='B',size=2,count=2}]";
        let rules = RuleSet::from_toml(toml, "dense").unwrap();
        let log = ShotLog::parse("C3 hit\nA2 miss", &rules).unwrap();
        let evidence = Evidence::new(log.chart());
        let exact = count(&evidence, &mut Work::new(u64::MAX)).unwrap();
        let worst_error = |sample: &Sample| {
            let shares = sample.shares();
            let mut worst = 0.0f64;
            for cell in evidence.open.iter() {
                let water = exact.water[cell.index()] as f64 / exact.layouts as f64;
                worst = worst.max((shares[cell.index()] + water - 1.0).abs());
            }
            worst
        };

        let walked = walk(&evidence, 200_000_000, &mut Dice::new(1));
        assert!(worst_error(&walked.legal) < 0.02);
        assert!(worst_error(&walked.near) > 0.04);
    }
}
