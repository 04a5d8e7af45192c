//! A random walk among layouts, for positions so tight that independent draws nearly all fail.
//!
//! One ship at a time is laid afresh. It may clash with others or leave a hit bare, but each such fault multiplies
//! the layout's weight by a small *leniency*. Layouts with no fault all weigh the same, so those that the walk passes
//! through are a fair sample.

use battleship_rules::{CellSet, Dice};

use super::sample::Sample;
use crate::evidence::Evidence;
use crate::geometry::{Berth, PerCell, indices};

/// The walk is in this many stages, and the leniency is adjusted between them.
const STAGES: u64 = 200;
const LENIENCY: std::ops::Range<f64> = 0.0005..0.3;
const WORK_PER_BERTH: u64 = 10;

pub(super) struct Walked {
    /// The layouts met that had no fault.
    pub legal: Sample,
    /// All the layouts met.
    pub near: Sample,
}

pub(super) fn walk(evidence: &Evidence, work: u64, dice: &mut Dice) -> Walked {
    let afloat = evidence
        .kinds
        .iter()
        .flat_map(|kind| vec![evidence.berths(kind).collect(); kind.count]);
    let berths: Vec<Vec<Berth>> = evidence.wrecks.iter().cloned().chain(afloat).collect();
    let mut walked = Walked {
        legal: Sample::NONE,
        near: Sample::NONE,
    };
    let Some(layout) = berths
        .iter()
        .map(|berths| dice.pick(berths.iter().copied()))
        .collect()
    else {
        return walked;
    };
    let mut walk = Walk {
        evidence,
        layout,
        ships: [0; 256],
        crowding: [0; 256],
        weights: Vec::new(),
    };
    (0..berths.len()).for_each(|ship| walk.mark(ship, 1));

    let work_per_sweep = berths
        .iter()
        .map(|berths| 400 + WORK_PER_BERTH * berths.len() as u64)
        .sum::<u64>();
    let sweeps = (work / STAGES / work_per_sweep).max(1);
    let mut leniency = LENIENCY.end;
    for _ in 0..STAGES {
        let mut legal = 0;
        for _ in 0..sweeps {
            berths
                .iter()
                .enumerate()
                .for_each(|(ship, berths)| walk.relay(ship, berths, leniency, dice));
            walked.near.add(walk.layout.iter(), 1.0);
            if walk.is_legal() {
                walked.legal.add(walk.layout.iter(), 1.0);
                legal += 1;
            }
        }
        // Too lenient and no layout is legal; too strict and the walk freezes. One frozen at a fault starts over.
        leniency = match legal {
            0 if leniency < LENIENCY.start => LENIENCY.end,
            _ if 4 * legal < sweeps => leniency * 0.85,
            _ => (leniency / 0.85).min(LENIENCY.end),
        };
    }
    walked
}

struct Walk<'a> {
    evidence: &'a Evidence,
    layout: Vec<Berth>,
    /// How many ships lie on each cell.
    ships: PerCell<i32>,
    /// How many cells of ships a ship on each cell would clash with.
    crowding: PerCell<i32>,
    weights: Vec<f64>,
}

impl Walk<'_> {
    fn mark(&mut self, ship: usize, change: i32) {
        for cell in self.layout[ship].cells.iter() {
            self.ships[cell.index()] += change;
            self.evidence
                .zone(cell.into())
                .iter()
                .for_each(|near| self.crowding[near.index()] += change);
        }
    }

    fn relay(&mut self, ship: usize, berths: &[Berth], leniency: f64, dice: &mut Dice) {
        if berths.len() == 1 {
            return;
        }
        self.mark(ship, -1);
        let mut penalty = [1.0; 10];
        (1..penalty.len()).for_each(|faults| penalty[faults] = penalty[faults - 1] * leniency);
        let mut factor = self
            .crowding
            .map(|faults| penalty[(faults as usize).min(penalty.len() - 1)]);
        for hit in self
            .evidence
            .hits
            .iter()
            .filter(|hit| self.ships[hit.index()] == 0)
        {
            factor[hit.index()] /= leniency;
        }
        let mut total = 0.0;
        self.weights.clear();
        self.weights.extend(berths.iter().map(|berth| {
            total += indices(berth.position, berth.size)
                .map(|cell| factor[cell])
                .product::<f64>();
            total
        }));
        let roll = dice.fraction() * total;
        self.layout[ship] = berths[self
            .weights
            .partition_point(|&sum| sum <= roll)
            .min(berths.len() - 1)];
        self.mark(ship, 1);
    }

    fn is_legal(&self) -> bool {
        let mut taken = CellSet::EMPTY;
        let apart = self.layout.iter().all(|berth| {
            let clear = !berth.cells.intersects(taken);
            taken |= self.evidence.zone(berth.cells);
            clear
        });
        apart
            && self
                .evidence
                .hits
                .iter()
                .all(|hit| self.ships[hit.index()] > 0)
    }
}
