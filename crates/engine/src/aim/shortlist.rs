//! The best shots in a position: survey it, score the likely cells, and look ahead if few layouts remain.

use battleship_rules::{Cell, CellSet, Chart};

use super::candidates::candidates;
use super::case::Case;
use super::goal::Goal;
use super::listing::{LayoutList, MOST_LAYOUTS};
use super::playout::Playout;
use super::prospects::Prospects;
use super::score::{SHOTS_PER_SCORE, score};
use super::stage::HuntStage;
use super::survey::Survey;
use super::weights::weights;
use crate::effort::Effort;
use crate::learn::Belief;
use crate::odds::Odds;

/// Shots within this many shots of the best are as good as it, and play is varied among them.
const NEAR: f32 = 0.004;
/// How many of the best-scoring cells are played out.
const PLAYED_OUT: usize = 6;
/// How much their scores still count.
const SCORE_SHARE: f32 = 0.3;
/// A shot of a salvo with less than this chance is supposed to miss.
const SUPPOSED_MISS: f32 = 0.75;

#[derive(PartialEq, Eq)]
enum Foresight {
    ScoreOnly,
    PlayOut,
}

/// A cell and what firing at it costs, in shots, compared with other cells.
#[derive(Clone, Copy)]
struct CostedShot {
    cell: Cell,
    cost: f32,
}

/// The cells that are the best shots, or as good as. It is empty only when no ship could be on any open cell.
///
/// `chosen` holds the cells already chosen for this salvo.
pub(crate) fn shortlist(chart: &Chart, belief: &Belief, chosen: &[Cell]) -> CellSet {
    // A playout hears each answer before its next shot, which the rest of a salvo does not.
    let foresight = if chosen.is_empty() {
        Foresight::PlayOut
    } else {
        Foresight::ScoreOnly
    };
    best_shots(chart, belief, chosen, foresight)
}

/// As [`shortlist`] for a single shot, but quicker: it never looks ahead.
pub(crate) fn shortlist_by_score(chart: &Chart, belief: &Belief) -> CellSet {
    best_shots(chart, belief, &[], Foresight::ScoreOnly)
}

fn best_shots(chart: &Chart, belief: &Belief, chosen: &[Cell], foresight: Foresight) -> CellSet {
    let open = chart.open() - chosen.iter().copied().collect();
    let case = Case::new(chart, belief);
    let Some(survey) = Survey::of(&case) else {
        return likeliest(chart, open).into_iter().collect();
    };
    let survey = after_supposed_misses(&survey, chart, belief, chosen).unwrap_or(survey);

    let goal = Goal::of(chart, chosen.len());
    let prospects = Prospects::new(&survey.claims, open, goal);
    let forced = prospects.forced();
    if !forced.is_empty() {
        return forced;
    }

    let scored = scored(chart, &survey, &prospects);
    if foresight == Foresight::PlayOut
        && goal == Goal::Speed
        && survey.layouts <= f64::from(MOST_LAYOUTS)
        && let Some(listing) = LayoutList::of(&case, prospects.possible())
    {
        let played = played_out(&scored, &Playout::new(listing));
        if !played.is_empty() {
            return near_cheapest(&played);
        }
    }
    near_cheapest(&scored)
}

/// For a position that cannot be surveyed: the likeliest cell by brief odds, if any could hold a ship.
fn likeliest(chart: &Chart, open: CellSet) -> Option<Cell> {
    let odds = Odds::with_effort(chart, Effort::BRIEF)?;
    odds.likeliest_of(open & odds.possible())
}

/// The rest of a salvo is aimed as if each unlikely shot before it had missed, which spreads it out. Gives `None` if
/// there is no such shot, or if they cannot all miss.
fn after_supposed_misses(
    survey: &Survey,
    chart: &Chart,
    belief: &Belief,
    chosen: &[Cell],
) -> Option<Survey> {
    let misses: CellSet = chosen
        .iter()
        .copied()
        .filter(|&cell| survey.chance_at(cell) < SUPPOSED_MISS)
        .collect();
    if misses.is_empty() {
        return None;
    }
    Survey::of(&Case::supposing(chart, belief, misses))
}

/// The candidates, cheapest first.
fn scored(chart: &Chart, survey: &Survey, prospects: &Prospects) -> Vec<CostedShot> {
    let stage = HuntStage::of(
        chart.rules(),
        prospects.goal,
        survey.spacing,
        &prospects.headcount,
    );
    let weights = weights(stage);
    let mut shots: Vec<CostedShot> = candidates(&survey.claims, prospects)
        .iter()
        .map(|candidate| CostedShot {
            cell: candidate.cell,
            cost: -SHOTS_PER_SCORE * score(&candidate.features, &weights),
        })
        .collect();
    shots.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    shots
}

/// The first few shots that could hit, costed again by the misses that follow them.
fn played_out(scored: &[CostedShot], playout: &Playout) -> Vec<CostedShot> {
    let mut played = Vec::new();
    for &CostedShot { cell, cost } in scored {
        if let Some(misses) = playout.misses_after(cell) {
            let cost = misses + SCORE_SHARE * cost;
            played.push(CostedShot { cell, cost });
        }
        if played.len() == PLAYED_OUT {
            break;
        }
    }
    played
}

fn near_cheapest(shots: &[CostedShot]) -> CellSet {
    let least = shots.iter().map(|shot| shot.cost).fold(f32::MAX, f32::min);
    let near = shots.iter().filter(|shot| shot.cost <= least + NEAR);
    near.map(|shot| shot.cell).collect()
}
