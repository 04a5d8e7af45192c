//! The shots that `hard` needs, on average, for a random fleet, with no limit on torpedoes.

use battleship_rules::{Chart, Grid, RuleSet};

use super::hunts::{hunts, mean_shots};
use super::need::shots_needed;
use crate::aim::Aim;
use crate::compatibility::are_compatible;
use crate::learn::Belief;

/// From `cargo bench -p battleship-engine --bench par`, which is to be run again whenever `hard` changes.
const MEASURED: [(&str, f64); 12] = [
    ("classic", 43.70),
    ("torpedo", 64.6),
    ("solo", 21.30),
    ("hasbro", 43.3),
    ("salvo", 48.4),
    ("russian", 55.66),
    ("german", 47.41),
    ("pigeon8", 30.69),
    ("pigeon9", 36.48),
    ("portuguese", 58.2),
    ("brazilian", 133.6),
    ("bent", 60.0),
];
const MAX_HUNTS: usize = 100;
/// Under other rules, the fitted need of the empty board counts as so many hunts.
const FITTED_WORTH: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Par {
    pub shots: f64,
    /// Whether the par is from thousands of hunts, under rules that the weights were fitted on.
    pub is_measured: bool,
}

impl Par {
    /// `None` if the fleet does not fit the board.
    pub fn of(rules: &RuleSet) -> Option<Self> {
        for (name, shots) in MEASURED {
            if RuleSet::named(name).is_some_and(|built_in| are_hunted_alike(&built_in, rules)) {
                return Some(Self {
                    shots,
                    is_measured: true,
                });
            }
        }
        let rules = rules.unlimited();
        let charts = hunts(&rules, MAX_HUNTS, |dice| Grid::random(&rules, dice).ok())?;
        let hunts = charts.len() as f64;
        let shots =
            (hunts * mean_shots(&charts) + FITTED_WORTH * fitted(&rules)?) / (hunts + FITTED_WORTH);
        Some(Self {
            shots,
            is_measured: false,
        })
    }
}

/// The need of the empty board, by the fitted weights alone.
pub(super) fn fitted(rules: &RuleSet) -> Option<f64> {
    let known = (&Chart::new(rules)).into();
    let belief = Belief::neutral(rules);
    let aim = Aim::new(&known, &belief);
    let choice = aim.shortlist(&[]).iter().next()?;
    Some(shots_needed(&known, aim.appraise(&[]).as_ref(), choice))
}

fn are_hunted_alike(one: &RuleSet, other: &RuleSet) -> bool {
    are_compatible(one, other)
        && one.full_salvo() == other.full_salvo()
        && one.shows_wrecks() == other.shows_wrecks()
}
