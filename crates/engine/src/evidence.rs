//! What a chart says about the hidden fleet, as constraints on each ship.
//!
//! A sunk ship lies on cells hit by the time it sank, including the cell that sank it, and where it was shown, if
//! it was. A ship afloat does not lie wholly on hits. Every hit is covered. Nothing else is assumed: least of all which
//! hits belong to a sunk ship.

use std::cmp::Reverse;

use battleship_rules::{
    Answer, Cell, CellSet, Chart, ClassId, Direction, Position, ShipClass, Spacing,
};

use crate::geometry::Berth;
use crate::positions::PositionSet;

/// Ships afloat that nothing in the chart tells apart, such as the Cruiser and the Submarine.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub size: usize,
    pub value: u32,
    pub count: usize,
    /// The cells that such a ship may lie on: open water, and the hits that could have been on it.
    pub allowed: CellSet,
    /// The classes that it stands for.
    pub classes: Vec<ClassAfloat>,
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
    pub wrecks: Vec<Vec<Berth>>,
    /// The ships afloat, longest first.
    pub kinds: Vec<Kind>,
}

impl Evidence {
    pub fn new(chart: &Chart) -> Self {
        Self::supposing(chart, chart.rules().spacing(), CellSet::EMPTY)
    }

    /// The evidence if ships were spaced so, whatever the rules allow, and if some open cells were misses.
    pub fn supposing(chart: &Chart, spacing: Spacing, misses: CellSet) -> Self {
        let rules = chart.rules();
        let mut evidence = Self {
            open: chart.open() - chart.known_empty(),
            hits: chart.hits(),
            spacing,
            wrecks: Vec::new(),
            kinds: Vec::new(),
        };

        let mut unnamed = CellSet::EMPTY;
        let mut named = vec![CellSet::EMPTY; rules.classes().len()];
        for shot in chart.shots() {
            let cell = shot.cell();
            match shot.answer() {
                Answer::Miss => {}
                Answer::Hit(None) => unnamed.insert(cell),
                Answer::Hit(Some(class)) => named[class.index()].insert(cell),
                Answer::Sunk(class) => {
                    let struck = unnamed | named[class.index()] | cell.into();
                    let size = rules.class(class).size();
                    let shown = shot.wreck().map(|position| CellSet::line(position, size));
                    let within = shown.map_or(struck, |cells| cells & struck);
                    let berths = evidence.berths_over(cell, size, within).collect();
                    evidence.wrecks.push(berths);
                }
            }
        }

        evidence.open = evidence.open - misses;
        for class in rules.classes() {
            let count = chart.afloat(class.id());
            if count > 0 {
                let allowed = evidence.open | unnamed | named[class.id().index()];
                evidence.add_afloat(class, count, allowed);
            }
        }
        evidence.kinds.sort_by_key(|kind| Reverse(kind.size));
        evidence
    }

    fn add_afloat(&mut self, class: &ShipClass, count: usize, allowed: CellSet) {
        let afloat = ClassAfloat {
            id: class.id(),
            count,
        };
        let alike = self.kinds.iter_mut().find(|kind| {
            kind.size == class.size() && kind.value == class.value() && kind.allowed == allowed
        });
        match alike {
            Some(kind) => {
                kind.count += count;
                kind.classes.push(afloat);
            }
            None => self.kinds.push(Kind {
                size: class.size(),
                value: class.value(),
                count,
                allowed,
                classes: vec![afloat],
            }),
        }
    }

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

    /// Where a ship of a kind could lie over a hit and still be afloat, keeping off the `taken` cells.
    #[inline]
    pub fn wounded_berths(
        &self,
        kind: &Kind,
        hit: Cell,
        taken: CellSet,
    ) -> impl Iterator<Item = Berth> {
        self.berths_over(hit, kind.size, kind.allowed - taken)
            .filter(|berth| berth.cells.intersects(self.open))
    }

    /// Where a ship of a kind could lie if it were the only one afloat.
    pub fn berths(&self, kind: &Kind) -> impl Iterator<Item = Berth> {
        PositionSet::within(kind.allowed, kind.size)
            .iter()
            .map(|position| Berth::new(position, kind.size))
            .filter(|berth| berth.cells.intersects(self.open) && self.clear_of_other_hits(berth))
    }

    /// The cells on which some ship could lie if the others were out of its way.
    pub fn reach(&self) -> CellSet {
        let afloat = self.kinds.iter().flat_map(|kind| self.berths(kind));
        let sunk = self.wrecks.iter().flatten().copied();
        afloat
            .chain(sunk)
            .fold(CellSet::EMPTY, |reach, berth| reach | berth.cells)
    }

    #[inline]
    fn berths_over(&self, cell: Cell, size: usize, within: CellSet) -> impl Iterator<Item = Berth> {
        Direction::for_size(size)
            .iter()
            .flat_map(move |&direction| berths_along(direction, cell, size, within))
            .filter(|berth| self.clear_of_other_hits(berth))
    }

    #[inline]
    fn clear_of_other_hits(&self, berth: &Berth) -> bool {
        self.spacing == Spacing::MayTouch
            || (self.zone(berth.cells) & self.hits).is_subset(berth.cells)
    }
}

/// The berths in one direction that cover a cell and lie wholly `within` some cells.
#[inline]
fn berths_along(
    direction: Direction,
    cell: Cell,
    size: usize,
    within: CellSet,
) -> impl Iterator<Item = Berth> {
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
        .map(move |at| Berth::new(Position { at, direction }, size))
}
