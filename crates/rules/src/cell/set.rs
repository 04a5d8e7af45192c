//! Sets of cells, as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::{array, fmt, iter};

use crate::cell::{Cell, Direction, MAX_SIDE, Position};

const WORDS: usize = 4;
const WORD_BITS: usize = u64::BITS as usize;
/// A row takes this many bits, with its first column lowest.
const ROW_BITS: usize = MAX_SIDE;
const ROWS_PER_WORD: usize = WORD_BITS / ROW_BITS;
/// The bit at which a word's last row starts.
const LAST_ROW: usize = WORD_BITS - ROW_BITS;

/// The cells of a word's first row.
const FIRST_ROW: u64 = 0x0000_0000_0000_ffff;
/// The cells of a word's first column. Multiplying a row's bits by it repeats them in every row.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

/// A set of cells: one bit for each cell of the largest board, four rows to a word.
///
/// ```
/// use battleship_rules::{CellSet, Direction};
///
/// let board = CellSet::rectangle(10, 10);
/// assert_eq!(board.starts(5, Direction::Across).len(), 60);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The first `rows` rows of the first `columns` columns, as far as the largest board goes.
    #[inline]
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let full_word = low_bits(columns.min(MAX_SIDE)) * FIRST_COLUMN;
        Self(array::from_fn(|word| {
            let rows_left = rows.saturating_sub(word * ROWS_PER_WORD);
            if rows_left < ROWS_PER_WORD {
                full_word & low_bits(rows_left * ROW_BITS)
            } else {
                full_word
            }
        }))
    }

    /// The cells of a straight ship of this size, less any that lie beyond the largest board.
    #[inline]
    pub fn line(position: Position, size: usize) -> Self {
        let row = position.at.row();
        let column = position.at.column();
        match position.direction {
            Direction::Across => {
                let bits = (low_bits(size.min(MAX_SIDE)) << column) & FIRST_ROW;
                let mut line = Self::EMPTY;
                line.0[row / ROWS_PER_WORD] = bits << row_shift(row);
                line
            }
            Direction::Down => {
                let end = row.saturating_add(size);
                let first_column = Self::rectangle(end, 1) - Self::rectangle(row, 1);
                Self(first_column.0.map(|word| word << column))
            }
        }
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[word_of(cell)] & bit_of(cell) != 0
    }

    /// Adds a cell.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[word_of(cell)] |= bit_of(cell);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[word_of(cell)] &= !bit_of(cell);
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
        let mut index = 0;
        let mut word = self.0[index];
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Cell::from_index((index * WORD_BITS + bit) as u8))
        })
    }

    /// The cell that has so many before it in reading order.
    #[inline]
    pub fn nth(self, mut before: usize) -> Option<Cell> {
        for (index, mut word) in self.0.into_iter().enumerate() {
            let cells = word.count_ones() as usize;
            if before < cells {
                for _ in 0..before {
                    word &= word - 1;
                }
                let bit = word.trailing_zeros() as usize;
                return Some(Cell::from_index((index * WORD_BITS + bit) as u8));
            }
            before -= cells;
        }
        None
    }

    /// One row as bits, with the first column lowest. A row beyond the largest board has none.
    #[inline]
    pub fn row_bits(self, row: usize) -> u16 {
        match self.0.get(row / ROWS_PER_WORD) {
            Some(word) => (word >> row_shift(row)) as u16,
            None => 0,
        }
    }

    /// The top or left cells of all the ships of this size and direction that lie wholly within the set.
    ///
    /// A ship of size 0 can start at any of its cells.
    #[inline]
    pub fn starts(self, size: usize, direction: Direction) -> Self {
        // A ship one cell longer than the largest board already fits nowhere.
        let size = size.min(MAX_SIDE + 1);
        let mut starts = self;
        for _ in 1..size {
            starts = starts & starts.back(direction);
        }
        starts
    }

    /// Every position at which a straight ship of this size lies wholly within the set.
    pub(crate) fn positions(self, size: usize) -> impl Iterator<Item = Position> + Clone {
        Direction::for_size(size)
            .iter()
            .flat_map(move |&direction| {
                let starts = self.starts(size, direction);
                starts.iter().map(move |at| Position { at, direction })
            })
    }

    /// The set with every cell that meets it, at a side or a corner.
    #[inline]
    pub fn halo(self) -> Self {
        let wide = self | self.beside(Direction::Across);
        wide | wide.beside(Direction::Down)
    }

    /// The cells one step from the set, either way along a direction.
    #[inline]
    pub(crate) fn beside(self, direction: Direction) -> Self {
        self.back(direction) | self.forward(direction)
    }

    /// The set moved one step left or up.
    #[inline]
    pub fn back(self, direction: Direction) -> Self {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Across => Self(self.0.map(|word| (word & !FIRST_COLUMN) >> 1)),
            Direction::Down => Self([
                a >> ROW_BITS | b << LAST_ROW,
                b >> ROW_BITS | c << LAST_ROW,
                c >> ROW_BITS | d << LAST_ROW,
                d >> ROW_BITS,
            ]),
        }
    }

    /// The set moved up and left, so that a cell comes to the top left corner.
    #[inline]
    pub(crate) fn moved_back(self, from: Cell) -> Self {
        let kept = low_bits(MAX_SIDE - from.column()) * FIRST_COLUMN;
        let mut moved = Self(self.0.map(|word| word >> from.column() & kept));
        for _ in 0..from.row() {
            moved = moved.back(Direction::Down);
        }
        moved
    }

    /// The set with the first `columns` columns in the opposite order. It must have no cell beyond those.
    #[inline]
    pub fn mirrored(self, columns: usize) -> Self {
        let unused = MAX_SIDE - columns.clamp(1, MAX_SIDE);
        Self(self.0.map(|word| {
            // Reversing a word reverses the order of its rows too, which is then undone.
            let reversed = word.reverse_bits().rotate_left(2 * ROW_BITS as u32);
            let even_rows = FIRST_ROW | FIRST_ROW << (2 * ROW_BITS);
            ((reversed & even_rows) << ROW_BITS | (reversed >> ROW_BITS) & even_rows) >> unused
        }))
    }

    /// The number of cells in the set, to its right, below it, or diagonally between, on a board with no edges.
    #[inline]
    pub fn block_area(self) -> usize {
        let wide = self | self.forward(Direction::Across);
        let on_board = wide | wide.forward(Direction::Down);
        let last_column = self - Self::rectangle(MAX_SIDE, MAX_SIDE - 1);
        let past_right = last_column | last_column.forward(Direction::Down);
        let past_bottom =
            [wide, last_column].map(|cells| cells.row_bits(MAX_SIDE - 1).count_ones());
        on_board.len() + past_right.len() + past_bottom.iter().sum::<u32>() as usize
    }

    /// The set moved one step right or down.
    #[inline]
    pub fn forward(self, direction: Direction) -> Self {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Across => Self(self.0.map(|word| (word << 1) & !FIRST_COLUMN)),
            Direction::Down => Self([
                a << ROW_BITS,
                b << ROW_BITS | a >> LAST_ROW,
                c << ROW_BITS | b >> LAST_ROW,
                d << ROW_BITS | c >> LAST_ROW,
            ]),
        }
    }
}

/// A word with its lowest `count` bits set, which must be fewer than all.
#[inline]
fn low_bits(count: usize) -> u64 {
    (1 << count) - 1
}

/// The bit at which a row starts, within its word.
#[inline]
fn row_shift(row: usize) -> usize {
    row % ROWS_PER_WORD * ROW_BITS
}

#[inline]
fn word_of(cell: Cell) -> usize {
    cell.index() / WORD_BITS
}

#[inline]
fn bit_of(cell: Cell) -> u64 {
    1 << (cell.index() % WORD_BITS)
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
        for cell in cells {
            set.insert(cell);
        }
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
