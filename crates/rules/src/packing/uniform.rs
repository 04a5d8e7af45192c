//! Drawing a layout with no bias.

use super::layout::{in_slot_order, largest_first};
use super::thinned::thinned;
use crate::cell::set::CellSet;
use crate::dice::Dice;
use crate::fleet::shape::Place;
use crate::fleet::shapes::Shapes;
use crate::fleet::spacing::Spacing;
use crate::rule_set::RuleSet;

/// Ships drawn before uniform drawing gives up. A fleet that fits once in a million draws nearly always gets through.
const DRAWS: usize = 12_000_000;
/// Where ships may not touch there is a quicker way for a dense fleet, so plain drawing gives up sooner.
const DRAWS_APART: usize = 200_000;

/// A place with its cells worked out beforehand, since it may be drawn many thousands of times.
struct PreparedPlace {
    place: Place,
    cells: CellSet,
    /// The cells that a ship here keeps other ships off.
    zone: CellSet,
}

pub(super) fn uniform(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Place>> {
    match rules.spacing() {
        Spacing::MayTouch | Spacing::Corners => plain(rules, DRAWS, dice),
        Spacing::Apart => plain(rules, DRAWS_APART, dice).or_else(|| thinned(rules, dice)),
    }
}

/// Draws every ship and starts over on any clash, which makes every legal layout equally likely.
fn plain(rules: &RuleSet, draws: usize, dice: &mut Dice) -> Option<Vec<Place>> {
    let ships = largest_first(rules);
    let choices: Vec<Vec<PreparedPlace>> = ships
        .iter()
        .map(|ship| prepared_places(rules, ship.shapes))
        .collect();

    let mut laid = Vec::with_capacity(ships.len());
    let mut taken = CellSet::EMPTY;
    for _ in 0..draws {
        let next = laid.len();
        let drawn = choices[next].get(dice.below(choices[next].len()))?;
        if drawn.cells.intersects(taken) {
            laid.clear();
            taken = CellSet::EMPTY;
            continue;
        }
        laid.push(ships[next].laid_at(drawn.place));
        taken |= drawn.zone;
        if laid.len() == ships.len() {
            return Some(in_slot_order(&laid));
        }
    }
    None
}

fn prepared_places(rules: &RuleSet, shapes: &Shapes) -> Vec<PreparedPlace> {
    let mut prepared = Vec::new();
    for place in shapes.places_within(rules.board()) {
        let cells = place.cells();
        prepared.push(PreparedPlace {
            place,
            cells,
            zone: rules.zone(cells),
        });
    }
    prepared
}
