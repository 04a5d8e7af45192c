//! Telling whether two rule sets are the same game.
//!
//! Identities are stored, so the numbers here never change. A new variant takes the next free one.

use super::options::{Naming, TurnRule, Wrecks};
use crate::fleet::ship::ShipClass;
use crate::fleet::spacing::Spacing;
use crate::rule_set::{RuleSet, RuleValues};

/// Stands for the torpedoes of rules that do not limit them.
const NO_LIMIT: usize = 0;

impl RuleSet {
    /// Text that is equal for rule sets that differ only in name, labels or the order of their ships. The text stays
    /// the same from release to release, so it may be stored.
    pub fn identity(&self) -> String {
        // Every field is listed, so that a new one cannot be left out unnoticed.
        let RuleValues {
            name: _,
            coordinates: _,
            lettering: _,
            players,
            rows,
            columns,
            spacing,
            named,
            wrecks,
            turn,
            salvo_size,
            last_turn,
            torpedoes,
            classes,
        } = &*self.0;
        let touching = touching_word(*spacing);
        let named = naming_number(*named);
        let turn = turn_number(*turn);
        let torpedoes = torpedoes.unwrap_or(NO_LIMIT);
        let mut ships: Vec<String> = classes.iter().map(class_identity).collect();
        ships.sort();
        let ships = ships.join(",");
        let mut identity =
            format!("{players};{rows};{columns};{touching};{named};{turn};{torpedoes};{ships}");

        // A rule added after the first release appears only when it is used, so that stored identities stay valid.
        if *wrecks == Wrecks::Shown {
            identity += ";wrecks";
        }
        if let Some(shots) = salvo_size {
            identity += &format!(";shots={shots}");
        }
        if *last_turn {
            identity += ";last_turn";
        }
        identity
    }
}

fn touching_word(spacing: Spacing) -> &'static str {
    match spacing {
        Spacing::MayTouch => "true",
        Spacing::Corners => "corners",
        Spacing::Apart => "false",
    }
}

fn naming_number(naming: Naming) -> u8 {
    match naming {
        Naming::WhenSunk => 0,
        Naming::WhenHit => 1,
        Naming::Never => 2,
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
        shapes,
        count,
        value,
        shots,
    } = class;
    let mut identity = format!("{name}:{}:{count}:{value}", shapes.size());
    if shapes.is_free() {
        identity += ":any";
    } else if !shapes.is_straight() {
        identity += &format!(":{}", shapes.drawn().canonical().rows().join("/"));
    }
    if *shots != 1 {
        identity += &format!(":shots={shots}");
    }
    identity
}
