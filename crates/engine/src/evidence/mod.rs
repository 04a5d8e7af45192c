//! What is known of the hidden fleet, as constraints on each ship.
//!
//! A sunk ship lies on cells hit by the time it sank, including any that it is known to cover. A ship afloat does not
//! lie wholly on hits. Every hit is covered. Nothing else is assumed: least of all which hits belong to a sunk ship.
//! Where sinkings are not announced, any ship may be sunk.

mod gather;
mod readings;

use std::cell::OnceCell;

use battleship_rules::{Cell, CellSet, ClassId, Spacing, WhichShip};

pub(crate) use self::readings::Readings;
use crate::geometry::symmetry::Symmetry;
use crate::geometry::{Form, PerCell, Placement, around};

/// Ships that are not known to be wrecks, and that nothing tells apart, such as the Cruiser and the Submarine.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub form: Form,
    pub value: u32,
    pub count: usize,
    /// The cells that such a ship may lie on afloat: open water, and the hits that could have been on it.
    pub allowed: CellSet,
    /// Where such a ship may lie sunk, over cells whose sunk ship has no name or was never announced.
    pub sunk: Vec<Placement>,
    /// Where such a ship may lie if it is one of [`Evidence::unplaced`].
    pub unplaced: Vec<Placement>,
    /// The classes that this kind stands for.
    pub classes: Vec<ClassAfloat>,
    /// For each hit, by its [number](Evidence::hit_numbers), the placements over it once they have been needed.
    over_hits: Vec<OnceCell<Vec<Placement>>>,
}

impl Kind {
    #[inline]
    pub fn size(&self) -> usize {
        self.form.size()
    }

    /// Whether the two are sure to have the same placements.
    pub fn lies_like(&self, other: &Self) -> bool {
        self.form.index == other.form.index
            && self.allowed == other.allowed
            && self.sunk.is_empty()
            && other.sunk.is_empty()
    }
}

/// How many ships of one class are afloat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClassAfloat {
    pub id: ClassId,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    /// The cells not fired at and not known to be empty.
    pub open: CellSet,
    pub hits: CellSet,
    /// For each hit, how many come before it in reading order.
    hit_numbers: PerCell<u8>,
    pub rows: usize,
    pub columns: usize,
    pub spacing: Spacing,
    /// Every form of the fleet.
    pub forms: Vec<Form>,
    /// For each sunk ship, where it may lie.
    pub wrecks: Vec<Vec<Placement>>,
    /// How many of those, at the end, are on no known cell.
    pub unplaced_wrecks: usize,
    /// The other ships, largest first.
    pub kinds: Vec<Kind>,
    /// The ships that are sunk on no known cell, until [`Evidence::readings`] makes wrecks of them.
    pub unplaced: Vec<WhichShip>,
    /// Every method takes the ships of a kind as alike. Those of different classes can be named in this many ways.
    pub namings: u128,
    /// Every method tells wrecks apart, and so meets each layout in this many orders.
    pub orders: u128,
}

impl Evidence {
    /// The index of the kind that stands for a class; `None` when all of the class are sunk.
    pub fn kind_of(&self, class: ClassId) -> Option<usize> {
        self.kinds
            .iter()
            .position(|kind| kind.classes.iter().any(|afloat| afloat.id == class))
    }

    /// The symmetries of the board that take every layout to another.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let all = Symmetry::all(self.rows, self.columns);
        all.filter(|symmetry| symmetry.is_identity() || symmetry.keeps(self))
            .collect()
    }

    /// The cells that a ship on these cells keeps other ships off.
    #[inline]
    pub fn zone(&self, cells: CellSet) -> CellSet {
        self.spacing.zone(cells)
    }

    /// Where a ship of a kind could lie over a hit and be afloat, or be a nameless sunk one, keeping off the `taken`
    /// cells.
    #[inline]
    pub fn wounded_placements<'a>(
        &self,
        kind: &'a Kind,
        hit: Cell,
        taken: CellSet,
    ) -> impl Iterator<Item = &'a Placement> + use<'a> {
        let cached = &kind.over_hits[usize::from(self.hit_numbers[hit.index()])];
        let over_hit = cached.get_or_init(|| {
            let afloat = self.placements_over(hit, &kind.form, kind.allowed);
            let sunk = kind.sunk.iter().copied();
            afloat
                .filter(|placement| placement.cells.intersects(self.open))
                .chain(sunk.filter(|placement| placement.cells.contains(hit)))
                .collect()
        });
        over_hit
            .iter()
            .filter(move |placement| !placement.cells.intersects(taken))
    }

    /// Where a ship of a kind could lie if it were the only one afloat.
    pub fn placements(&self, kind: &Kind) -> impl Iterator<Item = Placement> {
        kind.form
            .placements_within(kind.allowed)
            .filter(|placement| {
                placement.cells.intersects(self.open) && self.clear_of_other_hits(placement)
            })
            .chain(kind.sunk.iter().copied())
    }

    /// The hits that one sunk ship covers wherever it lies.
    pub fn surely_sunk(&self) -> CellSet {
        let mut sunk = CellSet::EMPTY;
        for placements in &self.wrecks {
            sunk |= placements
                .iter()
                .fold(self.hits, |common, placement| common & placement.cells);
        }
        sunk
    }

    /// The hits that some sunk ship could cover.
    pub fn maybe_sunk(&self) -> CellSet {
        let unnamed = self.kinds.iter().flat_map(|kind| &kind.sunk);
        let placements = self.wrecks.iter().flatten().chain(unnamed);
        placements.fold(CellSet::EMPTY, |all, placement| all | placement.cells)
    }

    /// The hits that may be on a ship afloat that is not straight.
    pub fn shaped_hits(&self) -> CellSet {
        self.hits_on_kinds(|kind| !kind.form.shapes.is_straight())
    }

    /// The cells at which the ships on some hits could go on: those at their sides, and those at their corners too
    /// if such a ship's cells may be joined so.
    pub fn next_to(&self, hits: CellSet) -> CellSet {
        let cornered = hits & self.hits_on_kinds(|kind| kind.form.shapes.has_corner_joins());
        around(hits) | (cornered.halo() - cornered)
    }

    fn hits_on_kinds(&self, test: impl Fn(&Kind) -> bool) -> CellSet {
        let kinds = self.kinds.iter().filter(|kind| test(kind));
        kinds.fold(CellSet::EMPTY, |all, kind| all | kind.allowed) & self.hits
    }

    /// Whether each ship has somewhere to lie, and each hit a ship that could cover it.
    pub fn is_plausible(&self) -> bool {
        self.wrecks.iter().all(|placements| !placements.is_empty())
            && self
                .kinds
                .iter()
                .all(|kind| self.placements(kind).next().is_some())
            && self.hits.is_subset(self.reach())
    }

    /// The cells on which some ship could lie if the others were out of its way.
    pub fn reach(&self) -> CellSet {
        let afloat = self.kinds.iter().flat_map(|kind| self.placements(kind));
        let sunk = self.wrecks.iter().flatten().copied();
        afloat
            .chain(sunk)
            .fold(CellSet::EMPTY, |reach, placement| reach | placement.cells)
    }

    #[inline]
    fn placements_over(
        &self,
        cell: Cell,
        form: &Form,
        within: CellSet,
    ) -> impl Iterator<Item = Placement> {
        form.placements_over(cell, within)
            .filter(|placement| self.clear_of_other_hits(placement))
    }

    #[inline]
    fn clear_of_other_hits(&self, placement: &Placement) -> bool {
        self.spacing == Spacing::MayTouch
            || (self.zone(placement.cells) & self.hits).is_subset(placement.cells)
    }
}
