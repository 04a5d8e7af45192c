//! Telling whether two rule sets are the same game.

use crate::rule_set::{RuleSet, RuleValues};
use crate::ship::ShipClass;

impl RuleSet {
    /// Text that is equal for rule sets that differ only in name, coordinates or the order of their ships. It may be
    /// stored: it stays the same from release to release.
    pub fn identity(&self) -> String {
        let RuleValues {
            name: _,
            coordinates: _,
            players,
            rows,
            columns,
            touching,
            named,
            turn,
            torpedoes,
            classes,
        } = &*self.0;
        let ship = |class: &ShipClass| {
            format!(
                "{}:{}:{}:{}",
                class.name, class.size, class.count, class.value
            )
        };
        let mut ships: Vec<String> = classes.iter().map(ship).collect();
        ships.sort();
        let (named, turn, torpedoes) = (*named as u8, *turn as u8, torpedoes.unwrap_or(0));
        format!(
            "{players};{rows};{columns};{touching};{named};{turn};{torpedoes};{}",
            ships.join(",")
        )
    }
}
