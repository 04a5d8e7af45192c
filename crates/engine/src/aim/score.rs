//! Scoring a cell by its features.

use super::features::PerFeature;

/// The shots that a unit of score is worth. The weights are fitted to this scale.
pub(super) const SHOTS_PER_SCORE: f32 = 0.02;

/// Higher is better.
pub(super) fn score(features: &PerFeature, weights: &PerFeature) -> f32 {
    let terms = features.iter().zip(weights);
    terms.map(|(feature, weight)| feature * weight).sum()
}
