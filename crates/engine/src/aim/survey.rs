//! Where each ship probably lies, in microseconds.
//!
//! The covers are enumerated exactly. The hidden ships of each are then taken as independent, apart from a fixed
//! allowance for clashes. That error is far too small to change a shot's worth, and a position costs a hundredth of
//! its exact count, which is what leaves time for self-play, for several habits at once, and for looking ahead.

use battleship_rules::{Answer, CellSet, Chart, Direction, Grid, Position};

use crate::cover::{Cover, each_cover};
use crate::evidence::{Evidence, Kind, positions};
use crate::learn::{Belief, Habit, PerPosition};
use crate::work::{Spent, Work};

const WORK: u64 = 60_000_000;
const WORK_PER_KIND: u64 = 600;

/// The chance that a ship of some kind lies at some position.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub position: Position,
    pub size: usize,
    pub value: u32,
    /// How many of its cells have not been hit.
    pub unhit: usize,
    pub chance: f32,
}

pub(super) struct Survey {
    pub claims: Vec<Claim>,
    /// Roughly how many layouts remain.
    pub layouts: f64,
}

/// A habit with the evidence as it sees it, and its chance before the evidence.
pub(super) struct Theory<'a> {
    pub habit: &'a Habit,
    pub evidence: &'a Evidence,
    chance: f64,
}

impl Theory<'_> {
    /// The chance of the theory and of the ships that a cover lays.
    pub fn chance_of(&self, cover: &Cover) -> f64 {
        let laid = cover.wrecks.iter().chain(cover.wounded.iter().map(|(_, berth)| berth));
        let weights: f64 = laid.map(|berth| self.habit.weight(berth.size, berth.position)).product();
        // Any ship of its kind could be the wounded one.
        let picks = self.evidence.kinds.iter().zip(cover.hidden).flat_map(|(kind, n)| usize::from(n) + 1..=kind.count);
        self.chance * weights * picks.map(|ships| ships as f64).product::<f64>()
    }
}

/// A belief brought to bear on one position.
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
        let suppose = |touching| {
            let mut evidence = Evidence::supposing(chart, touching);
            evidence.open = evidence.open - supposed;
            evidence.kinds.iter_mut().for_each(|kind| kind.allowed = kind.allowed - supposed);
            evidence
        };
        let touching = chart.rules().touching();
        let apart = belief.habits.iter().any(|(_, habit)| habit.touching != touching).then(|| suppose(false));
        let sunk = chart.rules().classes().iter().flat_map(|class| chart.afloat(class.id()) + 1..=class.count());
        let fleets =
            belief.fleets.iter().filter(|(_, fleet)| !fleet.cells().intersects(supposed) && agrees(fleet, chart));
        Self {
            evidence: suppose(touching),
            apart,
            belief,
            sinkings: sunk.map(|ships| ships as f64).product(),
            fleets: fleets.map(|(chance, fleet)| (*chance, fleet)).collect(),
        }
    }

    pub fn theories(&self) -> impl Iterator<Item = Theory<'_>> {
        self.belief.habits.iter().map(|(chance, habit)| Theory {
            habit,
            evidence: self.apart.as_ref().filter(|_| !habit.touching).unwrap_or(&self.evidence),
            chance: chance * self.sinkings / habit.fleet_clearance,
        })
    }

    /// The ships of a past fleet that would still be afloat, each with its kind.
    pub fn afloat(&self, fleet: &'a Grid) -> impl Iterator<Item = (usize, &'a battleship_rules::Ship)> {
        let kind = |class| self.evidence.kinds.iter().position(|kind| kind.classes.iter().any(|&(id, _)| id == class));
        let afloat = fleet.ships().iter().filter(|ship| ship.cells().intersects(self.evidence.open));
        afloat.filter_map(move |ship| Some((kind(ship.class())?, ship)))
    }

    /// Gives `None` when there are too many covers, or none.
    pub fn survey(&self) -> Option<Survey> {
        let kinds = &self.evidence.kinds;
        let mut sums = Sums { total: 0.0, layouts: 0.0, by_kind: vec![[[0.0; 256]; 2]; kinds.len()] };
        let mut work = Work(WORK);
        let mut layouts: f64 = 0.0;
        for theory in self.theories() {
            each_cover(theory.evidence, &mut work, |cover, work| sums.add(&theory, cover, work)).ok()?;
            layouts = layouts.max(std::mem::take(&mut sums.layouts));
        }
        for &(chance, fleet) in &self.fleets {
            sums.total += chance;
            self.afloat(fleet).for_each(|(kind, ship)| *sums.at(kind, ship.position()) += chance);
        }
        let mut claims = Vec::with_capacity(800);
        for (index, &Kind { size, value, allowed, .. }) in kinds.iter().enumerate() {
            let unhit_starts = Direction::BOTH.map(|direction| self.evidence.open.starts(size, direction));
            positions(allowed, size).for_each(|position| {
                let chance = (*sums.at(index, position) / sums.total) as f32;
                if chance > 0.0 {
                    let hidden = unhit_starts[position.direction as usize].contains(position.at);
                    let unhit = if hidden { size } else { (CellSet::line(position, size) & self.evidence.open).len() };
                    claims.push(Claim { position, size, value, unhit, chance });
                }
            });
        }
        (!claims.is_empty()).then_some(Survey { claims, layouts })
    }
}

struct Sums {
    total: f64,
    layouts: f64,
    by_kind: Vec<PerPosition>,
}

impl Sums {
    #[inline]
    fn at(&mut self, kind: usize, position: Position) -> &mut f64 {
        &mut self.by_kind[kind][position.direction as usize][position.at.index()]
    }

    fn add(&mut self, theory: &Theory, cover: &Cover, work: &mut Work) -> Result<(), Spent> {
        let Theory { habit, evidence, .. } = theory;
        let free = evidence.open - cover.taken;
        let hidden = evidence.kinds.iter().enumerate().filter(|&(index, _)| cover.hidden[index] > 0);
        let sizes = hidden.clone().flat_map(|(index, kind)| std::iter::repeat_n(kind.size, cover.hidden[index].into()));
        let mut layouts = habit.clearance_of(sizes);
        let mut chance = theory.chance_of(cover) * layouts;
        let mut room = [0.0; crate::cover::KINDS];
        for (index, kind) in hidden.clone() {
            work.spend(WORK_PER_KIND)?;
            let (weights, mut berths) = (habit.weights(kind.size), 0);
            room[index] = positions(free, kind.size).fold(0.0, |room, position| {
                berths += 1;
                room + weights[position.direction as usize][position.at.index()]
            });
            for twins in 1..=cover.hidden[index] {
                chance *= room[index];
                layouts *= f64::from(berths) / f64::from(twins);
            }
        }
        if chance == 0.0 {
            return Ok(());
        }
        self.total += chance;
        self.layouts += layouts;
        cover.wounded.iter().for_each(|(kind, berth)| *self.at(*kind, berth.position) += chance);
        for (index, kind) in hidden {
            let (weights, sums) = (habit.weights(kind.size), &mut self.by_kind[index]);
            let scale = chance * f64::from(cover.hidden[index]) / room[index];
            positions(free, kind.size).for_each(|Position { at, direction }| {
                sums[direction as usize][at.index()] += scale * weights[direction as usize][at.index()];
            });
        }
        Ok(())
    }
}

/// Whether a fleet would have given the chart's answers.
fn agrees(fleet: &Grid, chart: &Chart) -> bool {
    let mut fired = CellSet::EMPTY;
    chart.shots().iter().all(|shot| {
        fired.insert(shot.cell());
        match (fleet.ship_at(shot.cell()), shot.answer()) {
            (None, answer) => answer == Answer::Miss,
            (Some(ship), answer) if ship.cells().is_subset(fired) => answer == Answer::Sunk(ship.class()),
            (Some(ship), answer) => answer == Answer::Hit(None) || answer == Answer::Hit(Some(ship.class())),
        }
    })
}
