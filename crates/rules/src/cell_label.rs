//! How each style of coordinates labels the board.

use crate::cell::{Cell, row_letter};
use crate::coordinates::Coordinates;
use crate::rule_set::RuleSet;

impl Coordinates {
    /// The cell as this style writes it. It is not checked to be on the board.
    pub fn label(self, cell: Cell, rules: &RuleSet) -> String {
        self.write(cell.row(), cell.column(), rules.columns())
    }

    /// The heading of a row, counted from 0.
    ///
    /// Past the board the headings count on: letters start again after Z, and numbers stop at `usize::MAX`.
    pub fn row_label(self, row: usize, rules: &RuleSet) -> String {
        match self {
            Self::Index => row.saturating_mul(rules.columns()).to_string(),
            Self::Letters => row_letter(row).to_string(),
            Self::Xy => row.saturating_add(1).to_string(),
        }
    }

    /// The heading of a column, counted from 0.
    ///
    /// Past the board the headings count on, and stop at `usize::MAX`.
    pub fn column_label(self, column: usize) -> String {
        match self {
            Self::Index => column.to_string(),
            Self::Letters | Self::Xy => column.saturating_add(1).to_string(),
        }
    }

    /// The label of a row and a column, each from 0, on a board so many columns wide.
    pub(crate) fn write(self, row: usize, column: usize, columns: usize) -> String {
        match self {
            Self::Index => (row * columns + column).to_string(),
            Self::Letters => format!("{}{}", row_letter(row), column + 1),
            Self::Xy => format!("({}, {})", column + 1, row + 1),
        }
    }
}
