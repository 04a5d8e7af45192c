//! What is said of the odds.

use battleship_engine::{Impossible, Motive};
use battleship_language::t;
use battleship_rules::{Cell, Knowledge, RuleSet, WhichShip};

use super::names;
use super::rules::{UNDESCRIBED, label};
use super::text::{list, percent, thousands};
use crate::advice::{Advice, Basis};

/// A cell whose chance is lower than another's by more than this is plainly less likely.
pub(super) const PLAINLY_LESS: f64 = 0.02;
/// Any more cells than this are only counted.
const MOST_CELLS_NAMED: usize = 12;

/// `Best shot: B7 (21%).`
pub fn best(advice: &Advice, rules: &RuleSet) -> String {
    let shot = |&cell: &Cell| {
        let (cell, chance) = (label(rules, cell), percent(advice.odds.at(cell)));
        match advice.basis {
            Basis::Counted(_) => format!("{cell} ({chance})"),
            Basis::Sampled => t!("advice-shot-estimated", cell, chance),
            Basis::Rough => t!("advice-shot-rough", cell, chance),
        }
    };
    match &advice.best[..] {
        [] => t!("advice-all-sunk"),
        [only] => t!("advice-best-shot", shot = shot(only)),
        salvo => t!("advice-best-salvo", shots = list(salvo.iter().map(shot))),
    }
}

/// What the odds rest on.
pub fn basis(advice: &Advice) -> String {
    let points = (advice.error * 100.0).ceil() as usize;
    match advice.basis {
        Basis::Counted(1) => t!("advice-one-layout"),
        Basis::Counted(layouts) => t!("advice-layouts", layouts = thousands(layouts)),
        Basis::Sampled => t!("advice-sampled", points),
        Basis::Rough if advice.error < 1.0 => t!("advice-rough", points),
        Basis::Rough => t!("advice-very-rough"),
    }
}

/// Why the best shot is not the hottest cell, when their figures differ.
pub fn reason(advice: &Advice, rules: &RuleSet) -> Option<String> {
    let (&best, likeliest) = (advice.best.first()?, advice.odds.likeliest?);
    let chance = percent(advice.odds.at(likeliest));
    if chance == percent(advice.odds.at(best)) || advice.best.contains(&likeliest) {
        return None;
    }
    let (best, likeliest) = (label(rules, best), label(rules, likeliest));
    Some(match advice.motive? {
        Motive::PlayedOut => t!("advice-played-out", likeliest, chance, best),
        Motive::Value => t!("advice-value", likeliest, chance, best),
        Motive::SearchesFirst => t!("advice-searches-first", likeliest, chance, best),
        Motive::SeeksShortest(size) => t!("advice-seeks-shortest", likeliest, chance, best, size),
        Motive::LeavesLess => t!("advice-leaves-less", likeliest, chance, best),
        _ => UNDESCRIBED.into(),
    })
}

/// The best shot, and the one thing most worth knowing about it.
pub fn in_brief(advice: &Advice, rules: &RuleSet) -> String {
    let more = reason(advice, rules).filter(|_| advice.basis != Basis::Rough);
    format!(
        "{} {}",
        best(advice, rules),
        more.unwrap_or_else(|| basis(advice))
    )
}

/// All that an adviser says besides the best shot.
pub fn notes(advice: &Advice, known: &Knowledge) -> Vec<String> {
    let notes = [
        reason(advice, known.rules()),
        Some(basis(advice)),
        afloat(advice, known),
    ];
    notes.into_iter().flatten().collect()
}

/// By name if every sunk ship was named, or else by size, unless even that is in doubt.
pub fn afloat(advice: &Advice, known: &Knowledge) -> Option<String> {
    if !known.rules().announces_sinkings() {
        return None;
    }
    let sunk: Vec<WhichShip> = known
        .sinkings()
        .iter()
        .map(|sinking| sinking.ship())
        .collect();
    let mut ships = Vec::new();
    let mut named_sunk = 0;
    for class in known.rules().classes() {
        let of_class = sunk
            .iter()
            .filter(|&&ship| ship == WhichShip::Class(class.id()))
            .count();
        named_sunk += of_class;
        if of_class < class.count() {
            ships.push(names::ships(class.name(), class.count() - of_class));
        }
    }
    let sizes = advice.sizes_afloat.as_ref();
    if sizes.is_some_and(Vec::is_empty) {
        Some(t!("afloat-none"))
    } else if named_sunk == sunk.len() && known.wreckage().is_empty() {
        Some(t!("afloat", ships = list(ships)))
    } else {
        Some(t!("afloat-by-length", sizes = list(sizes?)))
    }
}

/// Why there is no advice, and where to look for the slip.
pub fn impossible(impossible: Impossible, known: &Knowledge) -> String {
    let cells = impossible.cells();
    let named = cells.iter().take(MOST_CELLS_NAMED);
    let named = list(named.map(|cell| label(known.rules(), cell)));
    let cause = match cells.len().saturating_sub(MOST_CELLS_NAMED) {
        _ if cells.is_empty() => t!("impossible"),
        0 => t!("impossible-at", cells = named),
        more => t!("impossible-at-many", cells = named, more),
    };
    let mut sinkings = known.sinkings().iter();
    if sinkings.any(|sinking| sinking.on().is_empty()) {
        return t!("impossible-unplaced", cause);
    }
    cause
}
