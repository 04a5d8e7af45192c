//! Telling whether two rule sets are the same game.
//!
//! Identities are stored, so the numbers here never change. A new variant takes the next free one.

use crate::rule_options::{Naming, TurnRule};
use crate::rule_set::{RuleSet, RuleValues};
use crate::ship::ShipClass;

/// Stands for the torpedoes of rules that do not limit them.
const NO_LIMIT: usize = 0;

impl RuleSet {
    /// Text that is equal for rule sets that differ only in name, coordinates or the order of their ships. It may be
    /// stored: it stays the same from release to release.
    pub fn identity(&self) -> String {
        // Every field is listed, so that a new one cannot be left out unnoticed.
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
        let named = naming_number(*named);
        let turn = turn_number(*turn);
        let torpedoes = torpedoes.unwrap_or(NO_LIMIT);
        let mut ships: Vec<String> = classes.iter().map(class_identity).collect();
        ships.sort();
        let ships = ships.join(",");
        format!("{players};{rows};{columns};{touching};{named};{turn};{torpedoes};{ships}")
    }
}

fn naming_number(naming: Naming) -> u8 {
    match naming {
        Naming::WhenSunk => 0,
        Naming::WhenHit => 1,
    }
}

fn turn_number(turn: TurnRule) -> u8 {
    match turn {
        TurnRule::Single => 0,
        TurnRule::SecondOnHit => 1,
        TurnRule::UntilMiss => 2,
        TurnRule::Salvo => 3,
    }
}

fn class_identity(class: &ShipClass) -> String {
    let ShipClass {
        id: _,
        name,
        size,
        count,
        value,
    } = class;
    format!("{name}:{size}:{count}:{value}")
}
