//! Drawing a layout with no bias where ships may not touch, and so nearly every plain draw clashes.
//!
//! Each ship is drawn from the places that are still free, as if there were as many as there could be at most. If
//! the roll lands on none, the layout starts over. That most depends only on which ships are laid, and not on where
//! they are, so every layout has the same chance.

use super::layout::{in_slot_order, largest_first};
use crate::cell::set::CellSet;
use crate::cell::{Direction, MAX_SIDE};
use crate::dice::Dice;
use crate::fleet::shape::{Place, Shape};
use crate::fleet::shapes::Shapes;
use crate::fleet::spacing::Spacing;
use crate::rule_set::RuleSet;

/// How many ships are drawn before giving up. The densest built-in fleet needs under 40,000 on average.
const DRAWS: usize = 2_000_000;

pub(super) fn thinned(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Place>> {
    let ships = largest_first(rules);
    let mut area = (rules.rows() + 1) * (rules.columns() + 1);
    let mut bounds = Vec::new();
    for ship in &ships {
        let on_empty_board = ship.shapes.places_within(rules.board()).count();
        bounds.push(most_places(ship.shapes, area).min(on_empty_board));
        area = area.checked_sub(ship.shapes.least_area(Spacing::Apart))?;
    }

    let mut laid = Vec::with_capacity(ships.len());
    let mut free = rules.board();
    for _ in 0..DRAWS {
        let ship = ships[laid.len()];
        let roll = dice.below(bounds[laid.len()]);
        let Some(place) = nth_place(free, ship.shapes, roll) else {
            laid.clear();
            free = rules.board();
            continue;
        };
        laid.push(ship.laid_at(place));
        if laid.len() == ships.len() {
            return Some(in_slot_order(&laid));
        }
        free = free - place.cells().halo();
    }
    None
}

/// With the water to its right and below, a line of cells is a block of `length + 1` by 2 on a board one cell longer
/// and wider, and blocks do not overlap. By the Brunn–Minkowski inequality, any `area` has room for such a block at no
/// more than `(√area − √length)²` places. A shape has no more places than the longest line within it.
fn most_places(shapes: &Shapes, area: usize) -> usize {
    let most_of = |&shape: &Shape| {
        let side = (area as f64).sqrt() - (longest_line(shape) as f64).sqrt();
        (side * side).ceil() as usize
    };
    shapes.all().iter().map(most_of).sum()
}

fn longest_line(shape: Shape) -> usize {
    let cells = CellSet::from_iter(shape.cells());
    let has_line = |&length: &usize| {
        let mut directions = Direction::BOTH.into_iter();
        directions.any(|direction| !cells.starts(length, direction).is_empty())
    };
    (1..=MAX_SIDE).take_while(has_line).count()
}

fn nth_place(free: CellSet, shapes: &Shapes, mut nth: usize) -> Option<Place> {
    for shape in shapes.all() {
        let corners = shape.corners_within(free);
        let count = corners.len();
        if nth < count {
            return Some(shape.at(corners.nth(nth)?));
        }
        nth -= count;
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_layout_is_as_likely_as_any_other() {
        for ships in [
            "3, 2, 2, 1",
            "{ size = 4, shape = 'any' }, { shape = ['#.', '.#'] }, 1",
        ] {
            let text = format!("rows = 4\ncolumns = 5\ntouching = false\nships = [{ships}]");
            let rules = RuleSet::from_toml(&text, "tight").unwrap();
            let mut dice = Dice::new(1);
            let mut times: HashMap<Vec<Place>, f64> = HashMap::new();
            let draws = 200_000;
            for _ in 0..draws {
                *times
                    .entry(thinned(&rules, &mut dice).unwrap())
                    .or_default() += 1.0;
            }

            let layouts = times.len() as f64;
            let expected = f64::from(draws) / layouts;
            let deviations = times.values().map(|seen| (seen - expected).powi(2));
            let chi_squared = deviations.sum::<f64>() / expected;
            assert!(expected > 20.0, "{layouts} layouts");
            assert!(chi_squared < layouts + 4.0 * (2.0 * layouts).sqrt());
        }
    }

    #[test]
    fn no_free_water_has_more_places_than_the_bound() {
        let mut dice = Dice::new(2);
        for name in ["german", "portuguese", "brazilian", "bent"] {
            let rules = RuleSet::named(name).unwrap();
            for _ in 0..50 {
                let mut area = (rules.rows() + 1) * (rules.columns() + 1);
                let mut free = rules.board();
                let layout = thinned(&rules, &mut dice).unwrap();
                for (class, place) in rules.fleet().zip(layout) {
                    let shapes = class.shapes();
                    assert!(shapes.places_within(free).count() <= most_places(shapes, area));
                    free = free - place.cells().halo();
                    area -= shapes.least_area(Spacing::Apart);
                }
            }
        }
    }
}
