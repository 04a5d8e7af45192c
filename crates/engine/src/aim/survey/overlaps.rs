//! Correcting the hidden ships' chances for their clashes.
//!
//! Two ships that overlap share one more cell than they share joins between cells. So the number of ships that a
//! place overlaps is the sum over its cells less the sum over its joins, and the same goes for expectations. That is
//! exact for straight ships. Two others may cross more than once, which then counts as more than one clash.

use battleship_rules::{Cell, CellSet, Direction, Shape};

use super::marginal::{Marginal, by_shape};
use crate::geometry::{ByDirection, CELLS, PerCell};

/// The hidden ships of one kind.
pub(crate) struct HiddenKind {
    /// How many ships of the kind are afloat.
    pub ships: usize,
    pub marginals: Vec<Marginal>,
}

/// Makes each hidden ship less likely where the other hidden ships are likely, and keeps each kind's total.
/// `strength` is the share of the chances that took no account of clashes.
pub(crate) fn correct_for_overlaps(kinds: &mut [HiddenKind], strength: f32) {
    if kinds.iter().map(|kind| kind.ships).sum::<usize>() < 2 {
        return;
    }
    let mut occupancies = vec![Occupancy::NONE; kinds.len()];
    let mut all = Occupancy::NONE;
    for (kind, occupancy) in kinds.iter().zip(&mut occupancies) {
        occupancy.add_marginals(&kind.marginals);
        all.combine(occupancy, |all, own| all + own);
    }
    for (kind, occupancy) in kinds.iter_mut().zip(&mut occupancies) {
        // A ship cannot clash with itself, so it is checked against all the ships less one of its own kind.
        let one_ship = 1.0 / kind.ships as f32;
        occupancy.combine(&all, |own, all| all - own * one_ship);
        thin(&mut kind.marginals, occupancy, strength);
    }
}

fn thin(marginals: &mut [Marginal], others: &Occupancy, strength: f32) {
    let mut before = 0.0;
    let mut after = 0.0;
    for same in marginals.chunk_by_mut(|one, next| one.place.shape == next.place.shape) {
        let joins = Joins::of(same[0].place.shape);
        for marginal in same {
            let clashes = strength * others.overlapping(&joins, marginal.place.corner).max(0.0);
            before += marginal.chance;
            // Close to the exponential, whose rounding would differ between platforms.
            marginal.chance /= 1.0 + clashes * (1.0 + clashes);
            after += marginal.chance;
        }
    }
    for marginal in marginals {
        marginal.chance *= before / after;
    }
}

/// How many ships to expect on each cell.
#[derive(Clone)]
struct Occupancy {
    on: PerCell<f32>,
    /// For each direction, the expected ships on a cell that do not also cover the cell before it.
    entering: ByDirection<PerCell<f32>>,
}

impl Occupancy {
    const NONE: Self = Self {
        on: [0.0; CELLS],
        entering: ByDirection([[0.0; CELLS]; 2]),
    };

    fn add_marginals(&mut self, marginals: &[Marginal]) {
        for (shape, same) in by_shape(marginals) {
            let cells = CellSet::from_iter(shape.cells());
            add_chances(&mut self.on, cells, same);
            for direction in Direction::BOTH {
                let first_in_line = cells - cells.forward(direction);
                add_chances(&mut self.entering[direction], first_in_line, same);
            }
        }
    }

    /// Replaces each number with a function of itself and the matching number of `other`.
    #[inline]
    fn combine(&mut self, other: &Self, combined: impl Fn(f32, f32) -> f32) {
        let combine_cells = |own: &mut PerCell<f32>, other: &PerCell<f32>| {
            for (own, &other) in own.iter_mut().zip(other) {
                *own = combined(*own, other);
            }
        };
        combine_cells(&mut self.on, &other.on);
        for direction in Direction::BOTH {
            combine_cells(&mut self.entering[direction], &other.entering[direction]);
        }
    }

    /// How many ships a shape is expected to overlap: those on its first cell, and those that enter further along.
    #[inline]
    fn overlapping(&self, joins: &Joins, corner: Cell) -> f32 {
        let sum = |offsets: &[Cell], table: &PerCell<f32>| -> f32 {
            offsets
                .iter()
                .map(|&offset| table[moved(offset, corner)])
                .sum()
        };
        let further = |direction| sum(&joins.following[direction], &self.entering[direction]);
        sum(&joins.firsts, &self.on) + (further(Direction::Across) + further(Direction::Down))
    }
}

/// A shape's cells, by how each is joined to one before it.
struct Joins {
    /// The cells with none of the shape's to their left or above.
    firsts: Vec<Cell>,
    /// The cells that follow another across, and the rest that follow one down.
    following: ByDirection<Vec<Cell>>,
}

impl Joins {
    fn of(shape: Shape) -> Self {
        let cells = CellSet::from_iter(shape.cells());
        let across = cells & cells.forward(Direction::Across);
        let down = (cells & cells.forward(Direction::Down)) - across;
        Self {
            firsts: (cells - across - down).iter().collect(),
            following: ByDirection([across.iter().collect(), down.iter().collect()]),
        }
    }
}

/// Adds each marginal's chance at some `offsets` from its corner.
#[inline]
fn add_chances(table: &mut PerCell<f32>, offsets: CellSet, marginals: &[Marginal]) {
    let offsets: Vec<Cell> = offsets.iter().collect();
    for marginal in marginals {
        for &offset in &offsets {
            table[moved(offset, marginal.place.corner)] += marginal.chance;
        }
    }
}

/// The index of the cell at an offset from a corner.
#[inline]
fn moved(offset: Cell, corner: Cell) -> usize {
    (offset.index() + corner.index()) % CELLS
}
