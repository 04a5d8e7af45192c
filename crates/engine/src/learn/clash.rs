//! The chance that a ship placed by its weights clashes with another.

use std::ops::Range;

use battleship_rules::{Direction, Position};

use crate::geometry::{PerCell, SIDE, Spacing};
use crate::positions::{ByDirection, PerPosition};

/// One ship, placed by chance. The starts from which it would clash with a given ship form a rectangle in each
/// direction, so their weight can be read from corner sums.
pub(super) struct Clashes {
    size: usize,
    /// The cells of water that it needs around it.
    margin: usize,
    starts: ByDirection<CornerSums>,
}

impl Clashes {
    pub fn new(size: usize, weights: &PerPosition, spacing: Spacing) -> Self {
        let margin = match spacing {
            Spacing::MayTouch => 0,
            Spacing::Apart => 1,
        };
        Self {
            size,
            margin,
            starts: ByDirection::from_fn(|direction| CornerSums::new(&weights[direction])),
        }
    }

    /// The chance that it clashes with a ship of this size at this position.
    pub fn with(&self, size: usize, position: Position) -> f64 {
        let other = ShipSpan::new(size, position.direction);
        let lying = |direction| {
            let own = ShipSpan::new(self.size, direction);
            let rows = self.clashing_starts(position.at.row(), own.height, other.height);
            let columns = self.clashing_starts(position.at.column(), own.width, other.width);
            self.starts[direction].within(rows, columns)
        };
        lying(Direction::Across) + lying(Direction::Down)
    }

    /// Along one axis, the starts from which `own` cells come too near the `other` cells that begin `at`.
    fn clashing_starts(&self, at: usize, own: usize, other: usize) -> Range<usize> {
        let first = (at + 1).saturating_sub(own + self.margin);
        let end = (at + other + self.margin).min(SIDE);
        first..end
    }
}

struct ShipSpan {
    height: usize,
    width: usize,
}

impl ShipSpan {
    fn new(size: usize, direction: Direction) -> Self {
        match direction {
            Direction::Across => Self {
                height: 1,
                width: size,
            },
            Direction::Down => Self {
                height: size,
                width: 1,
            },
        }
    }
}

/// Entry `[row][column]` is the weight of all the cells above and to the left of that corner.
struct CornerSums([[f64; SIDE + 1]; SIDE + 1]);

impl CornerSums {
    fn new(weights: &PerCell<f64>) -> Self {
        let mut sums = [[0.0; SIDE + 1]; SIDE + 1];
        for (row, weights) in weights.chunks(SIDE).enumerate() {
            let mut in_row = 0.0;
            for (column, weight) in weights.iter().enumerate() {
                in_row += weight;
                sums[row + 1][column + 1] = sums[row][column + 1] + in_row;
            }
        }
        Self(sums)
    }

    fn within(&self, rows: Range<usize>, columns: Range<usize>) -> f64 {
        let top = &self.0[rows.start];
        let bottom = &self.0[rows.end];
        bottom[columns.end] - top[columns.end] - bottom[columns.start] + top[columns.start]
    }
}
