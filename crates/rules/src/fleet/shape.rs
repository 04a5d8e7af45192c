//! The outline of a ship as it lies, and its place on a board.

use std::fmt;

use crate::cell::set::CellSet;
use crate::cell::{Cell, Direction, MAX_SIDE, Position};

/// The outline of a ship, turned one way. A line across and a line down are two shapes.
///
/// ```
/// use battleship_rules::{CellSet, RuleSet};
///
/// let rules = RuleSet::named("portuguese").unwrap();
/// let tee = rules.classes()[0].shapes().drawn();
/// assert_eq!(tee.rows(), ["###", ".#.", ".#."]);
/// assert_eq!(tee.turned().rows(), ["..#", "###", "..#"]);
/// assert_eq!(tee.corners_within(CellSet::rectangle(10, 10)).len(), 64);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    height: u8,
    width: u8,
    size: u8,
    /// The index of each cell when the shape is in the board's top left corner, in reading order.
    offsets: [u8; MAX_SIDE],
}

/// A shape somewhere on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The outline.
    pub shape: Shape,
    /// The top left cell of the rectangle around the shape, which the shape need not cover.
    pub corner: Cell,
}

impl Shape {
    /// A straight line of 1 to 16 cells. Any other size counts as the nearest of those.
    pub fn line(size: usize, direction: Direction) -> Self {
        let at = Cell::from_index(0);
        Self::in_corner(CellSet::line(Position { at, direction }, size.max(1)).iter())
    }

    /// The shape of at most 16 cells, moved to the top left corner.
    fn in_corner(cells: impl Iterator<Item = Cell> + Clone) -> Self {
        let corner = corner_of(cells.clone());
        let moved = cells.map(|cell| Cell::from_index((cell.index() - corner.index()) as u8));
        let mut shape = Self {
            height: 0,
            width: 0,
            size: 0,
            offsets: [0; MAX_SIDE],
        };
        for (offset, cell) in shape
            .offsets
            .iter_mut()
            .zip(CellSet::from_iter(moved).iter())
        {
            *offset = cell.index() as u8;
            shape.size += 1;
            shape.height = shape.height.max(cell.row() as u8 + 1);
            shape.width = shape.width.max(cell.column() as u8 + 1);
        }
        shape
    }

    /// How many cells it has.
    #[inline]
    pub fn size(self) -> usize {
        self.size.into()
    }

    /// How many rows it spans.
    #[inline]
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// How many columns it spans.
    #[inline]
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The way it runs, if it is an unbroken straight line. A single cell lies across.
    #[inline]
    pub fn direction(self) -> Option<Direction> {
        match (self.height, self.width) {
            (1, length) if length == self.size => Some(Direction::Across),
            (length, 1) if length == self.size => Some(Direction::Down),
            _ => None,
        }
    }

    /// Its cells when it is in the board's top left corner, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let offsets = self.offsets.into_iter().take(self.size());
        offsets.map(Cell::from_index)
    }

    /// The same shape with its corner on a cell.
    #[inline]
    pub fn at(self, corner: Cell) -> Place {
        Place {
            shape: self,
            corner,
        }
    }

    /// The corners at which it lies wholly within some cells.
    #[inline]
    pub fn corners_within(self, cells: CellSet) -> CellSet {
        if let Some(direction) = self.direction() {
            return cells.starts(self.size(), direction);
        }
        let mut corners = CellSet::rectangle(MAX_SIDE, MAX_SIDE);
        for offset in self.cells() {
            corners = corners & cells.moved_back(offset);
        }
        corners
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        self.mapped(|cell| Cell::new(cell.column(), self.height() - 1 - cell.row()))
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        self.mapped(|cell| Cell::new(cell.row(), self.width() - 1 - cell.column()))
    }

    fn mapped(self, image: impl Fn(Cell) -> Option<Cell>) -> Self {
        Self::in_corner(CellSet::from_iter(self.cells().filter_map(image)).iter())
    }

    /// The four turns of the shape and the four of its mirror image, some of which may be equal.
    pub(crate) fn turnings(self) -> [Self; 8] {
        let mut turnings = [self; 8];
        turnings[4] = self.mirrored();
        for index in [1, 2, 3, 5, 6, 7] {
            turnings[index] = turnings[index - 1].turned();
        }
        turnings
    }

    /// The one turning that stands for them all.
    pub(crate) fn canonical(self) -> Self {
        self.turnings().into_iter().fold(self, Self::min)
    }

    /// The shape drawn with `#` and `.`, as in a rule file.
    pub fn rows(self) -> Vec<String> {
        let cells = CellSet::from_iter(self.cells());
        let mark = |row, column| match Cell::new(row, column) {
            Some(cell) if cells.contains(cell) => '#',
            _ => '.',
        };
        let row = |row| (0..self.width()).map(|column| mark(row, column)).collect();
        (0..self.height()).map(row).collect()
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl Place {
    /// The place that covers just these cells; `None` if there are none, or more than any ship has.
    pub fn of(cells: CellSet) -> Option<Self> {
        let is_a_ship = (1..=MAX_SIDE).contains(&cells.len());
        is_a_ship.then(|| Shape::in_corner(cells.iter()).at(corner_of(cells.iter())))
    }

    /// The cells that it covers, less any that lie beyond the largest board.
    #[inline]
    pub fn cells(self) -> CellSet {
        if let Some(position) = self.position() {
            return CellSet::line(position, self.shape.size());
        }
        let (rows, columns) = (self.corner.row() as isize, self.corner.column() as isize);
        let moved = self.shape.cells().map(|cell| cell.offset(rows, columns));
        moved.flatten().collect()
    }

    /// Whether one of its cells is this one.
    #[inline]
    pub(crate) fn covers(self, cell: Cell) -> bool {
        let row = cell.row().wrapping_sub(self.corner.row());
        let column = cell.column().wrapping_sub(self.corner.column());
        let is_in_bounds = (row < self.shape.height.into()) & (column < self.shape.width.into());
        is_in_bounds && self.cells().contains(cell)
    }

    /// The [indices](Cell::index) of its cells, in reading order. It must be wholly on the largest board.
    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> + Clone {
        let corner = self.corner.index() as u8;
        let offsets = self.shape.offsets[..self.shape.size().min(MAX_SIDE)].iter();
        offsets.map(move |offset| offset.wrapping_add(corner).into())
    }

    /// Its first cell and direction, if it is straight.
    #[inline]
    pub fn position(self) -> Option<Position> {
        Some(Position {
            at: self.corner,
            direction: self.shape.direction()?,
        })
    }
}

/// The top left cell of the rectangle around some cells.
fn corner_of(cells: impl Iterator<Item = Cell> + Clone) -> Cell {
    let top = cells.clone().map(Cell::row).min().unwrap_or(0);
    let left = cells.map(Cell::column).min().unwrap_or(0);
    Cell::from_index((top * MAX_SIDE + left) as u8)
}
