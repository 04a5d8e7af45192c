//! Sets of cells, as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::{array, fmt, iter};

use crate::cell::{Cell, Direction, MAX_SIDE, Position};

/// Multiplying a row's bits by this repeats them in all four rows of a word.
const EVERY_ROW: u64 = 0x0001_0001_0001_0001;

/// A set of cells: one bit for each cell of the largest board, four rows to a word.
///
/// ```
/// use battleship_rules::{CellSet, Direction};
///
/// let board = CellSet::rectangle(10, 10);
/// assert_eq!(board.starts(5, Direction::Across).len(), 60);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; 4]);

    /// The first `rows` rows of the first `columns` columns.
    #[inline]
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let word = ((1 << columns.min(MAX_SIDE)) - 1) * EVERY_ROW;
        Self(array::from_fn(|i| match rows.saturating_sub(4 * i) {
            rows @ 0..4 => word & ((1 << (MAX_SIDE * rows)) - 1),
            _ => word,
        }))
    }

    /// The cells of a ship of this size, less any that lie beyond the largest board.
    #[inline]
    pub fn line(position: Position, size: usize) -> Self {
        let (row, column) = (position.at.row(), position.at.column());
        match position.direction {
            Direction::Across => {
                let mut line = Self::EMPTY;
                let bits = (((1 << size.min(MAX_SIDE)) - 1) << column) & 0xffff;
                line.0[row / 4] = bits << (row % 4 * MAX_SIDE);
                line
            }
            Direction::Down => {
                let first_column =
                    Self::rectangle(row.saturating_add(size), 1) - Self::rectangle(row, 1);
                Self(first_column.0.map(|word| word << column))
            }
        }
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the sets share a cell.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every cell of this set is in the other.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Cell::from_index((index * 64 + bit) as u8))
        })
    }

    /// One row as bits, with the first column lowest.
    #[inline]
    pub fn row_bits(self, row: usize) -> u16 {
        self.0
            .get(row / 4)
            .map_or(0, |word| (word >> (row % 4 * MAX_SIDE)) as u16)
    }

    /// The top or left cells of all the ships of this size and direction that lie wholly within the set.
    #[inline]
    pub fn starts(self, size: usize, direction: Direction) -> Self {
        (1..size.min(MAX_SIDE + 1)).fold(self, |starts, _| starts & starts.back(direction))
    }

    /// The set with every cell that meets it, at a side or a corner.
    #[inline]
    pub fn halo(self) -> Self {
        Direction::BOTH.iter().fold(self, |set, &direction| {
            set | set.back(direction) | set.forward(direction)
        })
    }

    /// The set moved one step left or up.
    #[inline]
    pub fn back(self, direction: Direction) -> Self {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Across => Self(self.0.map(|word| (word & !EVERY_ROW) >> 1)),
            Direction::Down => Self([
                a >> 16 | b << 48,
                b >> 16 | c << 48,
                c >> 16 | d << 48,
                d >> 16,
            ]),
        }
    }

    /// The set moved one step right or down.
    #[inline]
    pub fn forward(self, direction: Direction) -> Self {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Across => Self(self.0.map(|word| (word << 1) & !EVERY_ROW)),
            Direction::Down => Self([
                a << 16,
                b << 16 | a >> 48,
                c << 16 | b >> 48,
                d << 16 | c >> 48,
            ]),
        }
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_and_halo_agrees_with_stepping_cell_by_cell() {
        let board = CellSet::rectangle(16, 16);
        for at in board.iter() {
            let near = board.iter().filter(|c| {
                c.row()
                    .abs_diff(at.row())
                    .max(c.column().abs_diff(at.column()))
                    < 2
            });
            assert_eq!(CellSet::from(at).halo(), near.collect());
            for (direction, size) in Direction::BOTH
                .into_iter()
                .flat_map(|d| (1..=16).map(move |size| (d, size)))
            {
                let stepped: CellSet = (0..size as isize)
                    .filter_map(|i| at.step(direction, i))
                    .collect();
                assert_eq!(CellSet::line(Position { at, direction }, size), stepped);
                assert_eq!(
                    board.starts(size, direction).contains(at),
                    stepped.len() == size
                );
            }
        }
    }
}
