//! What a chart says about the hidden fleet, as constraints on each ship.
//!
//! A sunk ship lies on cells hit by the time it sank, including the cell that sank it. A ship afloat does not lie
//! wholly on hits. Every hit is covered. Nothing else is assumed: least of all which hits belong to a sunk ship.

use std::cmp::Reverse;

use battleship_rules::{Answer, Cell, CellSet, Chart, ClassId, Direction, Position};

use crate::geometry::{Berth, positions};

/// Ships afloat that nothing in the chart tells apart, such as the Cruiser and the Submarine.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub size: usize,
    pub value: u32,
    pub count: usize,
    /// The cells that such a ship may lie on: open water, and the hits that could have been on it.
    pub allowed: CellSet,
    /// The classes that it stands for, with how many of each are afloat.
    pub classes: Vec<(ClassId, usize)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub open: CellSet,
    pub hits: CellSet,
    pub touching: bool,
    /// For each sunk ship, where it may lie.
    pub wrecks: Vec<Vec<Berth>>,
    /// The ships afloat, longest first.
    pub kinds: Vec<Kind>,
}

impl Evidence {
    pub fn new(chart: &Chart) -> Self {
        Self::supposing(chart, chart.rules().touching())
    }

    /// The evidence if ships may or may not touch, whatever the rules allow.
    pub fn supposing(chart: &Chart, touching: bool) -> Self {
        let classes = chart.rules().classes();
        let open = chart.open() - chart.known_empty();
        let mut evidence = Self {
            open,
            hits: chart.hits(),
            touching,
            wrecks: Vec::new(),
            kinds: Vec::new(),
        };
        let mut unnamed = CellSet::EMPTY;
        let mut named = vec![CellSet::EMPTY; classes.len()];
        for shot in chart.shots() {
            match shot.answer() {
                Answer::Miss => {}
                Answer::Hit(None) => unnamed.insert(shot.cell()),
                Answer::Hit(Some(class)) => named[class.index()].insert(shot.cell()),
                Answer::Sunk(class) => {
                    let struck = unnamed | named[class.index()] | shot.cell().into();
                    let berths = evidence
                        .berths_over(shot.cell(), classes[class.index()].size(), struck)
                        .collect();
                    evidence.wrecks.push(berths);
                }
            }
        }
        for class in classes {
            let (size, value, count) = (class.size(), class.value(), chart.afloat(class.id()));
            let allowed = open | unnamed | named[class.id().index()];
            match evidence
                .kinds
                .iter_mut()
                .find(|kind| (kind.size, kind.value, kind.allowed) == (size, value, allowed))
            {
                _ if count == 0 => {}
                Some(kind) => {
                    kind.count += count;
                    kind.classes.push((class.id(), count));
                }
                None => evidence.kinds.push(Kind {
                    size,
                    value,
                    count,
                    allowed,
                    classes: vec![(class.id(), count)],
                }),
            }
        }
        evidence.kinds.sort_by_key(|kind| Reverse(kind.size));
        evidence
    }

    /// The cells that a ship on these cells keeps other ships off.
    #[inline]
    pub fn zone(&self, cells: CellSet) -> CellSet {
        if self.touching { cells } else { cells.halo() }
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
        let berths =
            positions(kind.allowed, kind.size).map(|position| Berth::new(position, kind.size));
        berths.filter(|berth| berth.cells.intersects(self.open) && self.clear_of_other_hits(berth))
    }

    /// The cells on which some ship could lie if the others were out of its way.
    pub fn reach(&self) -> CellSet {
        let afloat = self.kinds.iter().flat_map(|kind| self.berths(kind));
        afloat
            .chain(self.wrecks.iter().flatten().copied())
            .fold(CellSet::EMPTY, |reach, berth| reach | berth.cells)
    }

    #[inline]
    fn berths_over(&self, cell: Cell, size: usize, within: CellSet) -> impl Iterator<Item = Berth> {
        let along = move |&direction| {
            let inside = move |steps| {
                cell.step(direction, steps)
                    .filter(|&cell| within.contains(cell))
            };
            let room = |sign: isize| {
                (0..size as isize)
                    .take_while(|&i| inside(sign * i).is_some())
                    .count() as isize
            };
            let starts = (size as isize - room(1)..room(-1))
                .filter_map(move |back| cell.step(direction, -back));
            starts.map(move |at| Berth::new(Position { at, direction }, size))
        };
        Direction::for_size(size)
            .iter()
            .flat_map(along)
            .filter(|berth| self.clear_of_other_hits(berth))
    }

    #[inline]
    fn clear_of_other_hits(&self, berth: &Berth) -> bool {
        self.touching || (berth.cells.halo() & self.hits).is_subset(berth.cells)
    }
}
