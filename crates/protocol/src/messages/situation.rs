//! Where things stand, for someone who is not looking at a board.

use battleship_language::t;
use battleship_rules::{Cell, RuleSet};

use super::ending;
use super::names;
use super::play::{self, Voice};
use super::rules::label;
use super::text::{list, percent, sentence};
use crate::advice::Advice;
use crate::snapshot::{Firing, Mark, Waters};

const LIKELIEST_TOLD: usize = 5;

/// The hits that are not known to be on a sunk ship.
pub fn open_hits(rules: &RuleSet, waters: &Waters) -> String {
    let described = |cell: Cell| match waters.struck_at(cell) {
        Some(ship) => t!(
            "situation-named-hit",
            cell = label(rules, cell),
            ship = names::ship(&ship.name)
        ),
        None => label(rules, cell),
    };
    let hits = rules
        .board()
        .iter()
        .filter(|&cell| waters.mark(cell) == Mark::Hit);
    let hits: Vec<String> = hits.map(described).collect();
    if hits.is_empty() {
        return t!("situation-no-hits");
    }
    t!("situation-hits", hits = list(hits))
}

/// Whose turn it is, and how each side is doing.
pub fn status(firing: &Firing) -> Vec<String> {
    let voice = Voice::of(&firing.seating);
    let mut lines = vec![sentence(ending::status(firing, voice))];
    for shooter in [firing.seating.seat, firing.seating.seat.other()] {
        let Some(waters) = firing.waters(shooter.other()) else {
            continue;
        };
        let sunk = waters.roster.iter().filter(|ship| ship.is_sunk()).count();
        let (shots, ships) = (waters.shots(), waters.roster.len());
        let (hits, cells) = (waters.hits(), firing.rules().fleet_cells());
        lines.push(match voice.name(&firing.seating, shooter) {
            None if waters.silent => t!("situation-yours-silent", shots, hits, cells),
            Some(name) if waters.silent => t!("situation-theirs-silent", name, shots, hits, cells),
            None => t!("situation-yours", shots, sunk, ships),
            Some(name) => t!("situation-theirs", name, shots, sunk, ships),
        });
        lines.extend(play::stock(firing, shooter).map(|stock| format!("{stock}.")));
    }
    let left = play::ships_afloat(&firing.target).filter(|_| !firing.target.silent);
    lines.extend(left.map(|ships| t!("situation-left", ships)));
    if firing.assisted {
        lines.push(t!("situation-assisted"));
    }
    lines
}

/// The head of a heat map.
pub fn likeliest(rules: &RuleSet, waters: &Waters, advice: &Advice) -> Option<String> {
    let chance = |cell| advice.odds.at(cell);
    let open = rules
        .board()
        .iter()
        .filter(|&cell| waters.mark(cell).is_open() && chance(cell) > 0.0);
    let mut cells: Vec<Cell> = Vec::new();
    for cell in open {
        let likelier = cells.partition_point(|&other| chance(other) >= chance(cell));
        cells.insert(likelier, cell);
        cells.truncate(LIKELIEST_TOLD);
    }
    let described = cells.iter().map(|&cell| {
        t!(
            "situation-chance",
            cell = label(rules, cell),
            chance = percent(chance(cell))
        )
    });
    (!cells.is_empty()).then(|| t!("situation-likeliest", cells = list(described)))
}
