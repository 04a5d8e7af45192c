//! Summing the chance of each place over the covers, with the hidden ships of each taken as independent.

use battleship_rules::{CellSet, Dice, Shape};

use super::posterior::{Component, RepeatedFleet};
use crate::cover::{Cover, KINDS, PlacedShip, each_cover};
use crate::evidence::Kind;
use crate::geometry::{Form, PerPlace, PlaceId};
use crate::work::{OutOfWork, Work};

const WORK_PER_KIND: u64 = 300;
/// Where there are too many covers, this many are drawn, and more until so many have succeeded or the tries run out.
const DRAWS: u32 = 500;
const SUCCESSES: u32 = 100;
const MAX_TRIES: u32 = 3000;
const WORK_PER_TRY: u64 = 3000;
/// The dice are fixed, so that a position is always surveyed alike.
const SEED: u64 = 1;

/// Which covers are summed over.
#[derive(Clone, Copy)]
pub(crate) enum Covers {
    All,
    Drawn,
}

/// Chances before the evidence, summed over whatever agrees with it.
pub(crate) struct Sums {
    pub total: f64,
    /// The part of the total that has a ship of each kind at each place.
    pub by_kind: Vec<PerPlace>,
    /// Roughly how many layouts agree with the evidence, under the component that has the most.
    pub layouts: f64,
}

impl Sums {
    pub fn new(kinds: &[Kind]) -> Self {
        Self {
            total: 0.0,
            by_kind: kinds
                .iter()
                .map(|kind| PerPlace::zero(&kind.form))
                .collect(),
            layouts: 0.0,
        }
    }

    pub fn add_repeat(&mut self, repeat: &RepeatedFleet) {
        self.add(&repeat.afloat, repeat.chance);
    }

    pub fn add_component(
        &mut self,
        component: &Component,
        covers: Covers,
        work: &mut Work,
    ) -> Result<(), OutOfWork> {
        let kinds = component.evidence.kinds.iter();
        let mut totals_by_kind: Vec<PlacementTotals> = kinds
            .clone()
            .map(|kind| PlacementTotals::new(component, &kind.form))
            .collect();
        let work_per_cover: u64 = kinds
            .map(|kind| WORK_PER_KIND * kind.form.work_factor())
            .sum();
        let mut layouts = 0.0;
        let mut add = |cover: &Cover, weight: f64, work: &mut Work| {
            layouts += self.add_cover(component, cover, weight, &mut totals_by_kind);
            work.spend(work_per_cover)
        };
        match covers {
            Covers::All => each_cover(component.evidence, work, |cover, work| {
                add(cover, 1.0, work)
            })?,
            Covers::Drawn => {
                for (cover, weight) in draw_covers(component, work)? {
                    add(&cover, weight, work)?;
                }
            }
        }
        self.layouts = self.layouts.max(layouts);
        for (totals, sums) in totals_by_kind.iter().zip(&mut self.by_kind) {
            totals.settle(sums);
        }
        Ok(())
    }

    /// Adds a cover with a weight of `covers`, the number that it stands for. Returns roughly how many layouts those
    /// have.
    fn add_cover(
        &mut self,
        component: &Component,
        cover: &Cover,
        covers: f64,
        totals_by_kind: &mut [PlacementTotals],
    ) -> f64 {
        let evidence = component.evidence;
        let free = evidence.open - cover.taken;
        let hidden_kinds = (0..totals_by_kind.len()).filter(|&kind| cover.hidden[kind] > 0);
        let forms = cover
            .hidden_ships(evidence)
            .map(|kind| evidence.kinds[kind].form.index);
        let clearance = component.habit.clearance_of(forms);

        let mut layouts = covers * clearance;
        let mut chance = covers * component.chance_of(cover) * clearance;
        let mut free_weights = [0.0; KINDS];
        for kind in hidden_kinds.clone() {
            let FreePlacements { count, weight } = totals_by_kind[kind].placements_within(free);
            if count == 0 || weight <= 0.0 {
                return 0.0;
            }
            free_weights[kind] = weight;
            for twins in 1..=cover.hidden[kind] {
                chance *= weight;
                layouts *= count as f64 / f64::from(twins);
            }
        }

        self.add(&cover.wounded, chance);
        for kind in hidden_kinds {
            let share = chance * f64::from(cover.hidden[kind]) / free_weights[kind];
            totals_by_kind[kind].credit(share);
        }
        layouts
    }

    #[inline]
    fn add(&mut self, ships: &[PlacedShip], chance: f64) {
        self.total += chance;
        for ship in ships {
            self.by_kind[ship.kind][ship.placement.id] += chance;
        }
    }
}

/// Random covers, each with the number of covers that it stands for.
fn draw_covers(component: &Component, work: &mut Work) -> Result<Vec<(Cover, f64)>, OutOfWork> {
    let mut dice = Dice::new(SEED);
    let mut drawn = Vec::new();
    let mut tries = 0;
    while tries < DRAWS || (drawn.len() < SUCCESSES as usize && tries < MAX_TRIES) {
        tries += 1;
        work.spend(WORK_PER_TRY)?;
        let mut cover = Cover::new(component.evidence);
        if let Some(weight) = cover.draw(component.evidence, &mut dice) {
            drawn.push((cover, weight));
        }
    }
    for (_, weight) in &mut drawn {
        *weight /= f64::from(tries);
    }
    Ok(drawn)
}

/// Some placements of a hidden ship: how many, and their weight in all.
#[derive(Clone, Copy)]
struct FreePlacements {
    count: usize,
    weight: f64,
}

/// The total chance of each placement of a hidden ship of one kind, per unit of its weight. A cover blocks few
/// placements, so it is quicker to credit them all at once and to debit those few.
struct PlacementTotals<'a> {
    weights: &'a PerPlace,
    shapes: Vec<ShapeCorners>,
    all: FreePlacements,
    credit: f64,
    debits: PerPlace,
}

/// Where one shape of a hidden ship could lie.
struct ShapeCorners {
    index: u8,
    shape: Shape,
    /// The corners if no cover was in the way.
    open: CellSet,
    /// Those that the latest cover leaves.
    left: CellSet,
    /// Those that some cover has left. The others get nothing, and not a rounding error.
    spared: CellSet,
}

impl ShapeCorners {
    #[inline]
    fn places(&self, corners: CellSet) -> impl Iterator<Item = PlaceId> {
        let shape = self.index;
        corners.iter().map(move |corner| PlaceId { shape, corner })
    }
}

impl<'a> PlacementTotals<'a> {
    fn new(component: &Component<'a>, form: &Form) -> Self {
        let weights = component.habit.weights(form.index);
        let mut all = FreePlacements {
            count: 0,
            weight: 0.0,
        };
        let mut shapes = Vec::with_capacity(form.shapes.all().len());
        for (index, shape) in form.numbered_shapes() {
            let corners = ShapeCorners {
                index,
                shape,
                open: shape.corners_within(component.evidence.open),
                left: CellSet::EMPTY,
                spared: CellSet::EMPTY,
            };
            for id in corners.places(corners.open) {
                all.count += 1;
                all.weight += weights[id];
            }
            shapes.push(corners);
        }
        Self {
            weights,
            shapes,
            all,
            credit: 0.0,
            debits: PerPlace::zero(form),
        }
    }

    /// The placements on the cells that a cover leaves free, which are remembered for [`PlacementTotals::credit`].
    #[inline]
    fn placements_within(&mut self, free: CellSet) -> FreePlacements {
        let mut left = self.all;
        for corners in &mut self.shapes {
            corners.left = corners.shape.corners_within(free);
            for id in corners.places(corners.open - corners.left) {
                left.count -= 1;
                left.weight -= self.weights[id];
            }
        }
        left
    }

    #[inline]
    fn credit(&mut self, share: f64) {
        self.credit += share;
        for corners in &mut self.shapes {
            corners.spared |= corners.left;
            for id in corners.places(corners.open - corners.left) {
                self.debits[id] += share;
            }
        }
    }

    fn settle(&self, sums: &mut PerPlace) {
        for corners in &self.shapes {
            for id in corners.places(corners.spared) {
                sums[id] += (self.credit - self.debits[id]) * self.weights[id];
            }
        }
    }
}
