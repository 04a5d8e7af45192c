//! Fitting the weights by self-play.
//!
//! The shooter picks cells with chances proportional to the exponential of their scores. A game's cost is then
//! regressed on how far its picks' features lay from the expected ones, which gives the natural policy gradient: what
//! one more unit of each feature costs, in shots. The luck of each shot has mean zero whatever was picked, so adding
//! it to the regression removes most of the noise and no signal.

use battleship_rules::{Dice, RuleSet};
use rayon::prelude::*;

use super::episode::Episode;
use super::regression::Regression;
use crate::aim::features::FEATURES;
use crate::aim::score::SHOTS_PER_SCORE;
use crate::aim::weights_source::{self, StageWeights};
use crate::learn::Belief;

/// How strongly each weight is held to its present value, so that one whose feature play has not varied keeps it.
const WEIGHT_RIDGE: f64 = 30.0;
/// How strongly each other term is held to zero: just enough to keep the equations solvable.
const OTHER_RIDGE: f64 = 1e-3;

/// Improves the compiled weights over rounds of so many games, and gives the source of `weights.rs`.
///
/// Each round moves the weights `rate` of the way to its own estimate, and reports its mean cost with the luck removed.
pub fn fit_aim(
    rules: &RuleSet,
    rounds: u64,
    games: u64,
    rate: f32,
    seed: u64,
    report: impl Fn(f64),
) -> String {
    let belief = Belief::neutral(rules);
    let mut rows = weights_source::compiled();
    let terms = Episode::term_count(rows.len());
    for round in 0..rounds {
        let episodes = (0..games).into_par_iter().filter_map(|game| {
            let mut dice = Dice::stream(seed, round * games + game);
            Episode::play(rules, &belief, &rows, &mut dice)
        });
        let regression = episodes
            .fold(
                || Regression::new(terms),
                |mut regression, episode| {
                    regression.observe(&episode.terms(), episode.cost);
                    regression
                },
            )
            .reduce(|| Regression::new(terms), Regression::merged);

        let costs = costs_of_terms(regression, &rows);
        let constant_term = costs[terms - 1];
        report(constant_term);
        let weights = rows.iter_mut().flat_map(|row| &mut row.weights);
        for (weight, cost) in weights.zip(costs) {
            let estimate = -cost as f32 / SHOTS_PER_SCORE;
            *weight += rate * (estimate - *weight);
        }
    }
    weights_source::source(&rows)
}

/// Solves for what a unit of each of [`Episode::terms`] costs.
fn costs_of_terms(mut regression: Regression, rows: &[StageWeights]) -> Vec<f64> {
    let weights = rows.iter().flat_map(|row| row.weights);
    for (term, weight) in weights.enumerate() {
        regression.hold(term, f64::from(-weight * SHOTS_PER_SCORE), WEIGHT_RIDGE);
    }
    for term in rows.len() * FEATURES..Episode::term_count(rows.len()) {
        regression.hold(term, 0.0, OTHER_RIDGE);
    }
    regression.solve()
}
