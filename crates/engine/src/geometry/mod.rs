//! The cells that a ship covers, and those that it keeps others off.

pub(crate) mod positions;
pub(crate) mod symmetry;

use battleship_rules::{Cell, CellSet, Direction, Position};

/// The side of the largest board, and so the size of the longest ship.
pub(crate) const SIDE: usize = 16;
/// The cells of the largest board.
pub(crate) const CELLS: usize = SIDE * SIDE;

/// One entry for each cell, by [`Cell::index`](battleship_rules::Cell::index).
pub(crate) type PerCell<T> = [T; CELLS];

/// One entry for each size of ship.
pub(crate) type PerSize<T> = [T; SIDE + 1];

/// One ship's position, size and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub position: Position,
    pub size: usize,
    pub cells: CellSet,
}

impl Placement {
    #[inline]
    pub fn new(position: Position, size: usize) -> Self {
        Self {
            position,
            size,
            cells: CellSet::line(position, size),
        }
    }

    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        indices(self.position, self.size)
    }
}

/// The indices of a ship's cells, from the top or left.
#[inline]
pub(crate) fn indices(position: Position, size: usize) -> impl Iterator<Item = usize> + Clone {
    let step = match position.direction {
        Direction::Across => 1,
        Direction::Down => SIDE,
    };
    // A ship on the board never wraps. The remainder only spares each table its bounds check.
    (0..size).map(move |i| (position.at.index() + i * step) % CELLS)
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
