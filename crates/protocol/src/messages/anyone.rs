//! What is said of playing anyone, and what players say to each other.

use std::time::Duration;

use battleship_language::{Phrase, t};
use battleship_rules::Name;

use super::names;
use super::presence::pace;
use crate::{Glicko, Saying};

/// Somebody who has waited this long is offered the computer.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn seeker(rules: &Name, allowance: u32) -> String {
    t!(
        "anyone-seeker",
        rules = names::rule_set(rules),
        pace = pace(allowance)
    )
}

pub fn terms() -> String {
    t!("anyone-terms")
}

pub fn nobody_yet() -> String {
    t!("anyone-nobody-yet")
}

pub fn ratings(players: &[(Name, Glicko)]) -> String {
    let each = players
        .iter()
        .map(|(name, rating)| format!("{name} {rating}"));
    t!("anyone-ratings", ratings = Phrase::list(each))
}

pub fn saying(saying: Saying) -> String {
    match saying {
        Saying::Hello => t!("say-hello"),
        Saying::GoodLuck => t!("say-good-luck"),
        Saying::GoodShot => t!("say-good-shot"),
        Saying::Thanks => t!("say-thanks"),
        Saying::GoodGame => t!("say-good-game"),
    }
}

pub fn said(name: &Name, what: Saying) -> String {
    t!("said", name = name.as_str(), words = saying(what))
}
