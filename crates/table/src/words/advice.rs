//! What is said of the odds.

use battleship_rules::{Cell, RuleSet};

use super::rules::label;
use super::text::{list, percent, thousands};
use crate::advice::{Advice, Basis};

/// A cell whose chance is lower than another's by more than this is plainly less likely.
pub(super) const PLAINLY_LESS: f64 = 0.02;

/// `Best shot: B7 (21%).`
pub fn best(advice: &Advice, rules: &RuleSet) -> String {
    let estimated = if advice.is_exact() { "" } else { "estimated " };
    let shot = |&cell: &Cell| {
        let chance = percent(advice.odds.at(cell));
        format!("{} ({estimated}{chance})", label(rules, cell))
    };
    match &advice.best[..] {
        [] => "Every ship is sunk.".into(),
        [only] => format!("Best shot: {}.", shot(only)),
        salvo => format!("Best salvo: {}.", list(salvo.iter().map(shot))),
    }
}

/// What the odds rest on.
pub fn basis(advice: &Advice) -> String {
    match advice.basis {
        Basis::Counted(1) => "Exact: only 1 layout is possible.".into(),
        Basis::Counted(layouts) => format!("Exact: {} layouts are possible.", thousands(layouts)),
        Basis::Sampled => "An estimate: there are too many layouts to count.".into(),
        Basis::Rough => {
            "A rough estimate: the search cannot tell within its limit whether any fleet fits."
                .into()
        }
    }
}

/// Why the best shot is not the hottest cell, when it plainly is not.
pub fn reason(advice: &Advice) -> Option<&'static str> {
    let best = advice.odds.at(*advice.best.first()?);
    let likeliest = advice.odds.at(advice.odds.likeliest?);
    (best < likeliest - PLAINLY_LESS)
        .then_some("It is not the likeliest cell, but should shorten the hunt.")
}

/// The best shot, and the one thing most worth knowing about it.
pub fn in_brief(advice: &Advice, rules: &RuleSet) -> String {
    let more = reason(advice).map_or_else(|| basis(advice), String::from);
    format!("{} {more}", best(advice, rules))
}
