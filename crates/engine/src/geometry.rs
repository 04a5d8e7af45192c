//! Where ships lie, and tables with an entry for each place.

use battleship_rules::{CellSet, Direction, Position};

/// One entry for each cell, by [`Cell::index`].
pub(crate) type PerCell<T> = [T; 256];

/// One number for each position of a ship of some size: by direction, then by top or left cell.
pub(crate) type PerPosition = [PerCell<f64>; 2];

/// A place for one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Berth {
    pub position: Position,
    pub size: usize,
    pub cells: CellSet,
}

impl Berth {
    #[inline]
    pub fn new(position: Position, size: usize) -> Self {
        Self {
            position,
            size,
            cells: CellSet::line(position, size),
        }
    }
}

/// The indices of a ship's cells, from the top or left.
#[inline]
pub(crate) fn indices(position: Position, size: usize) -> impl Iterator<Item = usize> + Clone {
    let step = if position.direction == Direction::Across {
        1
    } else {
        16
    };
    (0..size).map(move |i| (position.at.index() + i * step) % 256)
}

/// Every position of a ship of this size that lies wholly within the cells.
#[inline]
pub(crate) fn positions(within: CellSet, size: usize) -> impl Iterator<Item = Position> + Clone {
    let starts = move |&direction| {
        within
            .starts(size, direction)
            .iter()
            .map(move |at| Position { at, direction })
    };
    Direction::for_size(size).iter().flat_map(starts)
}
