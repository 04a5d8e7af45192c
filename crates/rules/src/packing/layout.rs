//! The ships of a layout that is being made.

use crate::cell::Position;
use crate::rule_set::RuleSet;

#[derive(Clone, Copy)]
pub(super) struct WaitingShip {
    pub slot: usize,
    pub size: usize,
}

#[derive(Clone, Copy)]
pub(super) struct PackedShip {
    pub slot: usize,
    pub position: Position,
}

impl WaitingShip {
    pub fn laid_at(self, position: Position) -> PackedShip {
        PackedShip {
            slot: self.slot,
            position,
        }
    }
}

/// The whole fleet, in slot order.
pub(super) fn waiting_fleet(rules: &RuleSet) -> Vec<WaitingShip> {
    let slots = rules.fleet().enumerate();
    slots
        .map(|(slot, class)| WaitingShip {
            slot,
            size: class.size,
        })
        .collect()
}

/// The layout of a whole fleet that was laid in any order.
pub(super) fn in_slot_order(mut ships: Vec<PackedShip>) -> Vec<Position> {
    ships.sort_by_key(|ship| ship.slot);
    ships.iter().map(|ship| ship.position).collect()
}
