//! Scoring a cell by its features.

use super::features::FEATURES;

/// The shots that a unit of score is worth. The weights are fitted to this scale.
pub(super) const SHOTS_PER_SCORE: f32 = 0.02;

pub(super) fn score(features: &[f32; FEATURES], weights: &[f32; FEATURES]) -> f32 {
    features
        .iter()
        .zip(weights)
        .map(|(feature, weight)| feature * weight)
        .sum()
}
