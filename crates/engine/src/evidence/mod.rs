//! What is known of the hidden fleet, as constraints on each ship.
//!
//! A sunk ship lies on cells hit by the time it sank, including any that it is known to cover. A ship afloat does not
//! lie wholly on hits. Every hit is covered. Nothing else is assumed: least of all which hits belong to a sunk ship.

mod gather;
mod readings;

use battleship_rules::{Cell, CellSet, ClassId, Direction, Position, Spacing, WhichShip};

pub(crate) use self::readings::Readings;
use crate::geometry::Placement;
use crate::geometry::positions::PositionSet;

/// Ships that are not known to be wrecks, and that nothing tells apart, such as the Cruiser and the Submarine.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub size: usize,
    pub value: u32,
    pub count: usize,
    /// The cells that such a ship may lie on afloat: open water, and the hits that could have been on it.
    pub allowed: CellSet,
    /// Where such a ship may lie sunk, over cells whose sunk ship has no name.
    pub sunk: Vec<Placement>,
    /// Where such a ship may lie if it is one of [`Evidence::unplaced`].
    pub unplaced: Vec<Placement>,
    /// The classes that this kind stands for.
    pub classes: Vec<ClassAfloat>,
}

impl Kind {
    /// Whether the two are sure to have the same placements.
    pub fn lies_like(&self, other: &Self) -> bool {
        self.size == other.size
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
    pub spacing: Spacing,
    /// For each sunk ship, where it may lie.
    pub wrecks: Vec<Vec<Placement>>,
    /// How many of those, at the end, are on no known cell.
    pub unplaced_wrecks: usize,
    /// The other ships, longest first.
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

    /// The cells that a ship on these cells keeps other ships off.
    #[inline]
    pub fn zone(&self, cells: CellSet) -> CellSet {
        self.spacing.zone(cells)
    }

    /// Where a ship of a kind could lie over a hit and be afloat, or be a nameless sunk one, keeping off the `taken`
    /// cells.
    #[inline]
    pub fn wounded_placements(
        &self,
        kind: &Kind,
        hit: Cell,
        taken: CellSet,
    ) -> impl Iterator<Item = Placement> {
        let sunk = kind.sunk.iter().copied();
        self.placements_over(hit, kind.size, kind.allowed - taken)
            .filter(|placement| placement.cells.intersects(self.open))
            .chain(sunk.filter(move |placement| {
                placement.cells.contains(hit) && !placement.cells.intersects(taken)
            }))
    }

    /// Where a ship of a kind could lie if it were the only one afloat.
    pub fn placements(&self, kind: &Kind) -> impl Iterator<Item = Placement> {
        PositionSet::within(kind.allowed, kind.size)
            .iter()
            .map(|position| Placement::new(position, kind.size))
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
        let placements = self.wrecks.iter().flatten();
        placements.fold(CellSet::EMPTY, |all, placement| all | placement.cells)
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
        size: usize,
        within: CellSet,
    ) -> impl Iterator<Item = Placement> {
        Direction::for_size(size)
            .iter()
            .flat_map(move |&direction| placements_along(direction, cell, size, within))
            .filter(|placement| self.clear_of_other_hits(placement))
    }

    #[inline]
    fn clear_of_other_hits(&self, placement: &Placement) -> bool {
        self.spacing == Spacing::MayTouch
            || (self.zone(placement.cells) & self.hits).is_subset(placement.cells)
    }
}

/// The placements in one direction that cover a cell and lie wholly `within` some cells.
#[inline]
fn placements_along(
    direction: Direction,
    cell: Cell,
    size: usize,
    within: CellSet,
) -> impl Iterator<Item = Placement> {
    let is_within = |steps| {
        cell.step(direction, steps)
            .is_some_and(|cell| within.contains(cell))
    };
    // Both stretches include the cell itself.
    let length = size as isize;
    let ahead = (0..length).take_while(|&steps| is_within(steps)).count() as isize;
    let behind = (0..length).take_while(|&steps| is_within(-steps)).count() as isize;
    (length - ahead..behind)
        .filter_map(move |back| cell.step(direction, -back))
        .map(move |at| Placement::new(Position { at, direction }, size))
}
