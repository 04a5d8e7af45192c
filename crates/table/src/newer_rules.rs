//! The rules that the first release did not have. A program of that time would misread a game that uses one.

use battleship_rules::{RuleSet, Spacing};

/// What bots call each rule that changes how a game is played.
pub const NEW_RULES: [&str; 6] = ["corners", "wrecks", "shots", LAST_TURN, "shapes", "never"];
pub const LAST_TURN: &str = "last_turn";

/// The entries of [`NEW_RULES`] that a rule set uses.
pub fn new_rules_in(rules: &RuleSet) -> Vec<&'static str> {
    let in_play = [
        rules.spacing() == Spacing::Corners,
        rules.shows_wrecks(),
        rules.salvo_size().is_some(),
        rules.has_last_turn(),
        rules.has_shapes(),
        !rules.announces_sinkings(),
    ];
    let names = NEW_RULES.into_iter().zip(in_play);
    names.filter(|&(_, is)| is).map(|(name, _)| name).collect()
}
