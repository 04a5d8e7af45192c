//! What things are called in the reader's language. Their stored names never change.

use battleship_engine::{Level, UnknownLevel};
use battleship_language::{Phrase, t};
use battleship_rules::{Name, RuleSet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::snapshot::ship_number;

/// A person's name stays as it is, and the computer's is translated.
pub fn player(name: &Name) -> String {
    battleship_language::own_name("player", name.as_str())
}

pub fn rule_set(name: &Name) -> String {
    battleship_language::own_name("rules", name.as_str())
}

pub fn level(level: Level) -> String {
    battleship_language::own_name("level", level.name())
}

/// A kind of ship, with the forms that a sentence may need.
pub fn ship(name: &Name) -> Phrase {
    Phrase::Ship(name.to_string(), None)
}

/// One ship of a fleet, numbered if it has several of that kind: `Cruiser 2`.
pub fn ship_in(rules: &RuleSet, slot: usize) -> Phrase {
    match rules.fleet().nth(slot) {
        Some(class) => Phrase::Ship(class.name().to_string(), ship_number(rules, slot)),
        None => Phrase::plain(""),
    }
}

/// `Cruiser`, or `2 x Cruiser`.
pub fn ships(name: &Name, count: usize) -> String {
    match count {
        1 => ship(name).to_string(),
        _ => t!("ships-several", count, ship = ship(name)),
    }
}

/// Whether some typed text is a rule set's name, as it is stored or as it is shown.
pub fn is_rule_set(name: &Name, typed: &str) -> bool {
    name.matches(typed) || plain(&rule_set(name)) == plain(typed)
}

/// The level that some typed text names, in English or as it is shown.
pub fn read_level(typed: &str) -> Result<Level, UnknownLevel> {
    let is_named = |&&each: &&Level| plain(&level(each)) == plain(typed);
    let shown = Level::ALL.iter().find(is_named);
    shown.copied().map_or_else(|| typed.parse(), Ok)
}

/// People leave out capitals and accents when they type. The static site must not call this, whose tables are large.
fn plain(text: &str) -> String {
    let letters = text.trim().nfd().filter(|&each| !is_combining_mark(each));
    letters.collect::<String>().to_lowercase()
}
