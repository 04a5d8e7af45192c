//! The ships of a layout that is being made.

use crate::cell::MAX_SIDE;
use crate::fleet::shape::Place;
use crate::fleet::shapes::Shapes;
use crate::rule_set::RuleSet;

#[derive(Clone, Copy)]
pub(super) struct UnplacedShip<'a> {
    pub slot: usize,
    pub shapes: &'a Shapes,
}

#[derive(Clone, Copy)]
pub(super) struct PlacedShip {
    pub slot: usize,
    pub place: Place,
}

impl UnplacedShip<'_> {
    pub fn laid_at(self, place: Place) -> PlacedShip {
        PlacedShip {
            slot: self.slot,
            place,
        }
    }
}

/// The whole fleet, in slot order.
pub(super) fn unplaced_fleet(rules: &RuleSet) -> Vec<UnplacedShip<'_>> {
    let slots = rules.fleet().enumerate();
    slots
        .map(|(slot, class)| UnplacedShip {
            slot,
            shapes: &class.shapes,
        })
        .collect()
}

/// Large ships clash most, so drawing them first ends a doomed layout soonest.
pub(super) fn largest_first(rules: &RuleSet) -> Vec<UnplacedShip<'_>> {
    let ships = unplaced_fleet(rules);
    let of_size = |size| ships.iter().filter(move |ship| ship.shapes.size() == size);
    (1..=MAX_SIDE).rev().flat_map(of_size).copied().collect()
}

/// The layout of a whole fleet that was laid in any order.
pub(super) fn in_slot_order(ships: &[PlacedShip]) -> Vec<Place> {
    let in_slot = |slot| ships.iter().find(|ship| ship.slot == slot);
    let ordered = (0..ships.len()).filter_map(in_slot);
    ordered.map(|ship| ship.place).collect()
}
