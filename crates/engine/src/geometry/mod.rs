//! The cells that a ship covers, and those that it keeps others off.

pub(crate) mod form;
pub(crate) mod symmetry;

use std::ops::{Index, IndexMut};

use battleship_rules::{Cell, CellSet, Direction};

pub(crate) use self::form::{Form, PerPlace, PlaceId, Placement};

/// The side of the largest board, and so the size of the longest ship.
pub(crate) const SIDE: usize = 16;
/// The cells of the largest board.
pub(crate) const CELLS: usize = SIDE * SIDE;

/// One entry for each cell, by [`Cell::index`](battleship_rules::Cell::index).
pub(crate) type PerCell<T> = [T; CELLS];

/// One entry for each size of ship.
pub(crate) type PerSize<T> = [T; SIDE + 1];

/// One value for across, and one for down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ByDirection<T>(pub [T; 2]);

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    #[inline]
    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    #[inline]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}

/// The cells that share a side with one of these.
pub(crate) fn around(cells: CellSet) -> CellSet {
    beside(cells, Direction::Across) | beside(cells, Direction::Down)
}

/// The cells one step from these, either way along a direction.
pub(crate) fn beside(cells: CellSet, direction: Direction) -> CellSet {
    cells.back(direction) | cells.forward(direction)
}

/// Those of some cells that have the same colour as `like` on a chequerboard.
pub(crate) fn chequerboard(cells: CellSet, like: Cell) -> CellSet {
    let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
    let alike = cells.iter().filter(|&cell| colour(cell) == colour(like));
    alike.collect()
}

/// A cell, and those of some cells that run on from it without a break, both ways along a direction.
pub(crate) fn run_through(cells: CellSet, cell: Cell, direction: Direction) -> CellSet {
    let mut run = CellSet::from(cell);
    loop {
        let longer = run | (beside(run, direction) & cells);
        if longer == run {
            return run;
        }
        run = longer;
    }
}
