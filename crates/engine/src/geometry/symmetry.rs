//! Reflections and turns of the board.

use std::iter::repeat_n;

use battleship_rules::{Cell, CellSet, Direction, Place};

use crate::evidence::Evidence;
use crate::geometry::{CELLS, PerCell, Placement, SIDE};

/// A way to move a board of so many rows and columns onto itself.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    rows: usize,
    columns: usize,
    mirrors_rows: bool,
    mirrors_columns: bool,
    pub transposes: bool,
}

impl Symmetry {
    /// The four of an oblong or the eight of a square, starting with the one that moves nothing.
    pub fn all(rows: usize, columns: usize) -> impl Iterator<Item = Self> {
        let count = if rows == columns { 8 } else { 4 };
        (0..count).map(move |bits| Self {
            rows,
            columns,
            mirrors_rows: bits & 1 != 0,
            mirrors_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// The transposition of the largest board, or else the symmetry that moves nothing.
    pub fn transposing(transposes: bool) -> Self {
        Self {
            rows: SIDE,
            columns: SIDE,
            mirrors_rows: false,
            mirrors_columns: false,
            transposes,
        }
    }

    pub fn is_identity(self) -> bool {
        !(self.mirrors_rows || self.mirrors_columns || self.transposes)
    }

    /// Whether the symmetry only reverses the order of the cells along a direction.
    pub fn only_mirrors(self, along: Direction) -> bool {
        let mirrored = (along == Direction::Down, along == Direction::Across);
        !self.transposes && (self.mirrors_rows, self.mirrors_columns) == mirrored
    }

    pub fn of_cell(self, cell: Cell) -> Cell {
        let (mut row, mut column) = (cell.row(), cell.column());
        if self.mirrors_rows {
            row = self.rows - 1 - row;
        }
        if self.mirrors_columns {
            column = self.columns - 1 - column;
        }
        if self.transposes {
            (row, column) = (column, row);
        }
        Cell::new(row, column).unwrap_or(cell)
    }

    pub fn of_cells(self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.of_cell(cell)).collect()
    }

    /// Whether the symmetry takes every layout that agrees with the evidence to another.
    pub fn keeps(self, evidence: &Evidence) -> bool {
        if self.of_cells(evidence.open) != evidence.open
            || self.of_cells(evidence.hits) != evidence.hits
        {
            return false;
        }
        let mut kinds = evidence.kinds.iter();
        self.keeps_ships(&evidence.wrecks, evidence)
            && kinds.all(|kind| self.keeps_ships(&[evidence.placements(kind).collect()], evidence))
    }

    /// Whether the symmetry takes each ship's placements to its own, or to another's.
    fn keeps_ships(self, ships: &[Vec<Placement>], evidence: &Evidence) -> bool {
        let moved = |symmetry: Self| -> Vec<_> {
            ships
                .iter()
                .map(|placements| symmetry.corners_of(placements, evidence))
                .collect()
        };
        let (before, after) = (moved(Self::transposing(false)), moved(self));
        let count = |ships: &[_], ship| ships.iter().filter(|&other| other == ship).count();
        before
            .iter()
            .all(|ship| count(&before, ship) == count(&after, ship))
    }

    /// The images of one ship's placements: the index of its form, and the corners for each of its shapes.
    fn corners_of(
        self,
        placements: &[Placement],
        evidence: &Evidence,
    ) -> Option<(usize, Vec<CellSet>)> {
        let form = &evidence.forms[placements.first()?.form];
        let mut corners = vec![CellSet::EMPTY; form.shapes.all().len()];
        for placement in placements {
            let image = form
                .placement_at(Place::of(self.of_cells(placement.cells))?)
                .id;
            corners[usize::from(image.shape)].insert(image.corner);
        }
        Some((form.index, corners))
    }
}

/// Each cell's value, summed over the cells that some symmetries take it to. Equal cells add in one order, and so
/// get just the same sum.
pub(crate) fn summed_over<T: Copy + Default + std::iter::Sum>(
    symmetries: &[Symmetry],
    values: &PerCell<T>,
) -> PerCell<T> {
    let mut sums = [T::default(); CELLS];
    let Some(first) = symmetries.first() else {
        return sums;
    };
    for cell in CellSet::rectangle(first.rows, first.columns).iter() {
        let images: CellSet = symmetries
            .iter()
            .map(|symmetry| symmetry.of_cell(cell))
            .collect();
        // The symmetries are a group, so as many of them lead to each image.
        let times = symmetries.len() / images.len();
        sums[cell.index()] = images
            .iter()
            .flat_map(|image| repeat_n(values[image.index()], times))
            .sum();
    }
    sums
}
