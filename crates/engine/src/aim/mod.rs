//! Choosing shots. `docs/computer.md` explains the method.

mod case;
mod claim;
mod crowds;
mod features;
#[cfg(feature = "fit")]
pub(crate) mod fit;
mod lattice;
mod listing;
mod net;
mod playout;
mod score;
pub(crate) mod simple;
mod stage;
mod sums;
mod survey;
mod weights;

use battleship_rules::{Cell, CellSet, Chart};

use self::case::Case;
use self::features::{Candidates, candidates};
use self::listing::Listing;
use self::playout::Playout;
use self::score::{SHOTS_PER_SCORE, score};
use self::stage::torpedoes_for_value;
use self::survey::Survey;
use self::weights::WEIGHTS;
use crate::effort::Effort;
use crate::learn::Belief;
use crate::odds::Odds;

/// Shots within this many shots of the best are as good as it, and play is varied among them.
const NEAR: f32 = 0.004;
/// With at most this many layouts left, shots are played out. Four times as many gains 0.04 shots, at five times the cost.
const LISTED: f64 = 1500.0;
/// How many of the best-scoring cells are played out, and how much their scores still count.
const PLAYED_OUT: usize = 6;
const SCORE_SHARE: f32 = 0.3;

/// The cells that are the best shots, or as good as. It is empty only when no ship could be on any open cell.
///
/// `chosen` holds the cells already chosen for this salvo.
pub(crate) fn shortlist(chart: &Chart, belief: &Belief, chosen: &[Cell]) -> CellSet {
    shortlist_within(chart, belief, chosen, LISTED)
}

/// As [`shortlist`], playing shots out only when at most `listed` layouts remain.
pub(crate) fn shortlist_within(
    chart: &Chart,
    belief: &Belief,
    chosen: &[Cell],
    listed: f64,
) -> CellSet {
    let torpedoes = torpedoes_for_value(chart).map(|left| left.saturating_sub(chosen.len()).max(1));
    let open = chart.open() - chosen.iter().copied().collect();

    let case = Case::new(chart, belief);
    let survey = Survey::of(&case).map(|survey| {
        // The rest of a salvo is aimed as if each unlikely shot before it had missed, which spreads it out.
        let supposed: CellSet = chosen
            .iter()
            .copied()
            .filter(|&cell| survey.chance_at(cell) < 0.75)
            .collect();
        let spread =
            (!supposed.is_empty()).then(|| Survey::of(&Case::supposing(chart, belief, supposed)));
        spread.flatten().unwrap_or(survey)
    });
    let Some(survey) = survey else {
        let odds = Odds::with_effort(chart, Effort::BRIEF);
        return odds
            .and_then(|odds| odds.likeliest_of(open).filter(|&cell| odds.at(cell) > 0.0))
            .into_iter()
            .collect();
    };

    let Candidates {
        stage,
        cells,
        chance,
    } = candidates(&survey, chart, open, torpedoes);
    let cost = |(cell, features)| (cell, -SHOTS_PER_SCORE * score(&features, &WEIGHTS[stage]));
    let mut costs: Vec<(Cell, f32)> = cells.into_iter().map(cost).collect();
    costs.sort_by(|a, b| a.1.total_cmp(&b.1));

    // A sure hit must be fired some time, and its answer may save a miss.
    let sure: CellSet = open
        .iter()
        .filter(|cell| chance[cell.index()] > 0.9999)
        .collect();
    if !sure.is_empty() && torpedoes.is_none() {
        return sure;
    }
    if survey.layouts <= listed && torpedoes.is_none() && chosen.is_empty() {
        let possible = open
            .iter()
            .filter(|cell| chance[cell.index()] > 0.0)
            .collect();
        if let Some(playout) = Listing::of(&case, possible).map(Playout::new) {
            let play = |&(cell, cost): &(Cell, f32)| {
                Some((cell, playout.misses_after(cell)? + SCORE_SHARE * cost))
            };
            let played: Vec<(Cell, f32)> = costs.iter().filter_map(play).take(PLAYED_OUT).collect();
            if !played.is_empty() {
                costs = played;
            }
        }
    }
    let least = costs.iter().map(|&(_, cost)| cost).fold(f32::MAX, f32::min);
    costs
        .into_iter()
        .filter(|&(_, cost)| cost <= least + NEAR)
        .map(|(cell, _)| cell)
        .collect()
}
