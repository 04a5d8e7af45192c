//! The chance that a ship placed by its weights clashes with another.

use std::ops::Range;

use battleship_rules::{Place, Spacing};

use crate::geometry::{CELLS, Form, PerCell, PerPlace, SIDE};

/// One ship, placed by chance. Each ship is taken as the rectangle around it, which is exact for straight ones. The
/// corners from which it would clash with a given ship then form a rectangle too, so their weight can be read from
/// corner sums.
pub(super) struct Clashes {
    spacing: Spacing,
    corners: Vec<(Span, CornerSums)>,
}

impl Clashes {
    pub fn new(form: &Form, weights: &PerPlace, spacing: Spacing) -> Self {
        let mut by_span: Vec<(Span, PerCell<f64>)> = Vec::new();
        for (shape, weights) in form.shapes.all().iter().zip(weights.by_shape()) {
            let span = Span {
                height: shape.height(),
                width: shape.width(),
            };
            // Shapes come in order of their height and width.
            if by_span.last().is_none_or(|(last, _)| *last != span) {
                by_span.push((span, [0.0; CELLS]));
            }
            let sums = by_span.last_mut().into_iter().flat_map(|(_, sums)| sums);
            sums.zip(weights).for_each(|(sum, weight)| *sum += weight);
        }
        let summed = by_span
            .iter()
            .map(|(span, weights)| (*span, CornerSums::new(weights)));
        Self {
            spacing,
            corners: summed.collect(),
        }
    }

    /// The chance that this ship clashes with another.
    pub fn with(&self, other: Place) -> f64 {
        let within = |rows, columns| self.within(other, Margin { rows, columns });
        match self.spacing {
            Spacing::MayTouch => within(0, 0),
            // Too near above or below, or too near to either side. An overlap is both.
            Spacing::Corners => within(1, 0) + within(0, 1) - within(0, 0),
            Spacing::Apart => within(1, 1),
        }
    }

    /// The chance that this ship lies on another, or in the margin around it.
    fn within(&self, Place { shape, corner }: Place, margin: Margin) -> f64 {
        let lying = |(own, sums): &(Span, CornerSums)| {
            let rows = near_starts(corner.row(), own.height, shape.height(), margin.rows);
            let columns = near_starts(corner.column(), own.width, shape.width(), margin.columns);
            sums.within(rows, columns)
        };
        self.corners.iter().map(lying).sum()
    }
}

/// Along one axis, the starts from which `own` cells come within a margin of the `other` cells that begin `at`.
fn near_starts(at: usize, own: usize, other: usize, margin: usize) -> Range<usize> {
    let first = (at + 1).saturating_sub(own + margin);
    let end = (at + other + margin).min(SIDE);
    first..end
}

/// So many cells above and below a ship, and to either side.
struct Margin {
    rows: usize,
    columns: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    height: usize,
    width: usize,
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

#[cfg(test)]
mod tests {
    use battleship_rules::RuleSet;

    use super::*;

    #[test]
    fn the_clashes_are_the_places_in_the_other_ships_zone() {
        let rules = RuleSet::classic();
        let [_, own, other, _] = &Form::all(&rules)[..] else {
            unreachable!()
        };
        let mut weights = PerPlace::zero(own);
        for id in own.within(rules.board()) {
            weights[id] = 1.0;
        }
        for spacing in [Spacing::MayTouch, Spacing::Corners, Spacing::Apart] {
            let clashes = Clashes::new(own, &weights, spacing);
            for place in other.shapes.places_within(rules.board()) {
                let zone = spacing.zone(place.cells());
                let placements = own.placements_within(rules.board());
                let expected = placements.filter(|own| own.cells.intersects(zone)).count();
                assert_eq!(clashes.with(place), expected as f64);
            }
        }
    }
}
