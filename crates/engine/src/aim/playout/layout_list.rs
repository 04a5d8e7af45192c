//! Every layout that remains, with its chance, for when there are few.

use std::collections::BTreeMap;

use battleship_rules::{Cell, CellSet};

use crate::aim::survey::posterior::{Component, Posterior};
use crate::cover::{Cover, PlacedShip, each_cover};
use crate::geometry::{CELLS, PerCell};
use crate::layouts::each_layout;
use crate::work::{OutOfWork, Work};

/// The most layouts worth listing. More cost several times as much, and gain a few hundredths of a shot at most.
pub(crate) const MAX_LAYOUTS: u32 = 1500;
/// The most cells that could hold a ship, so that a set of them is one number.
pub(crate) const MAX_CELLS: usize = u128::BITS as usize;
const MAX_SHIPS: usize = 5;
const WORK_PER_LAYOUT: u64 = 400;

/// A ship afloat.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ListedShip {
    /// The ship's open cells, as bits of [`LayoutList::cells`].
    pub cells: u128,
    pub kind: u8,
}

/// The ships of one layout, padded with ships of no cells.
pub(crate) type ListedFleet = [ListedShip; MAX_SHIPS];

pub(crate) struct LayoutList {
    /// The open cells that could hold a ship, in the order of their bits.
    pub cells: Vec<Cell>,
    bit_of: PerCell<u128>,
    pub announces_sinkings: bool,
    /// Layouts that differ only on cells already hit are one entry. The chances are those before the evidence.
    pub chances: BTreeMap<ListedFleet, f64>,
}

impl LayoutList {
    /// Lists the layouts, whose ships lie within the `possible` cells. Returns `None` if there are far too many.
    pub fn of(posterior: &Posterior, possible: CellSet) -> Option<Self> {
        let ships: usize = posterior.evidence.kinds.iter().map(|kind| kind.count).sum();
        if possible.len() > MAX_CELLS || ships > MAX_SHIPS {
            return None;
        }
        let mut listing = Self {
            cells: possible.iter().collect(),
            bit_of: [0; CELLS],
            announces_sinkings: posterior.announces_sinkings,
            chances: BTreeMap::new(),
        };
        for (bit, cell) in possible.iter().enumerate() {
            listing.bit_of[cell.index()] = 1 << bit;
        }
        for component in posterior.components() {
            listing.add_component(&component).ok()?;
        }
        for repeat in &posterior.repeats {
            listing.add(repeat.afloat.iter(), repeat.chance);
        }
        Some(listing)
    }

    fn add_component(&mut self, component: &Component) -> Result<(), OutOfWork> {
        let mut work = Work::new(u64::from(MAX_LAYOUTS) * WORK_PER_LAYOUT);
        each_cover(component.evidence, &mut work, |cover, work| {
            let chance = component.chance_of(cover) * orders_of_twins(cover);
            each_layout(component.evidence, cover, work, |hidden| {
                let weights = hidden.iter().map(|ship| component.weight(&ship.placement));
                let afloat = cover.wounded.iter().chain(hidden);
                self.add(afloat, chance * weights.product::<f64>());
            })
        })
    }

    fn add<'a>(&mut self, afloat: impl Iterator<Item = &'a PlacedShip>, chance: f64) {
        let mut fleet = ListedFleet::default();
        for (listed, ship) in fleet.iter_mut().zip(afloat) {
            listed.kind = ship.kind as u8;
            for cell in ship.placement.indices() {
                listed.cells |= self.bit_of[cell];
            }
        }
        *self.chances.entry(fleet).or_default() += chance;
    }
}

/// The ways to reorder hidden ships of one kind. A habit draws each order, and [`each_layout`] visits only one.
fn orders_of_twins(cover: &Cover) -> f64 {
    let factors = cover.hidden.iter().flat_map(|&ships| 1..=ships);
    factors.map(f64::from).product()
}
