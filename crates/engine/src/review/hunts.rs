//! Hunts by `hard`, without its look-ahead, for as long as a little work allows.

use battleship_rules::{Battle, Chart, Dice, Grid, RuleSet, Seat};

use crate::aim::Aim;
use crate::learn::Belief;

const WORK: u64 = 600_000_000;
/// The dice are fixed, so that a measure is always the same.
const SEED: u64 = 1;

/// The charts of at least one hunt, and at most `most`; `None` if `place` gives no fleet.
pub(super) fn hunts(
    rules: &RuleSet,
    most: usize,
    place: impl Fn(&mut Dice) -> Option<Grid>,
) -> Option<Vec<Chart>> {
    let belief = Belief::neutral(rules);
    let mut charts = Vec::new();
    let mut work = 0;
    while charts.len() < most && work < WORK {
        let mut dice = Dice::stream(SEED, charts.len() as u64);
        let mut battle = Battle::hunt(place(&mut dice)?).ok()?;
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            let known = chart.into();
            let aim = Aim::new(&known, &belief);
            let mut salvo = Vec::new();
            while salvo.len() < battle.shots_due() {
                let open = chart.open() - salvo.iter().copied().collect();
                let best = dice.pick(aim.shortlist_by_score(&salvo).iter());
                salvo.push(best.or(open.iter().next())?);
                work += aim.work();
            }
            battle.fire(Seat::First, &salvo).ok()?;
        }
        charts.push(battle.chart(Seat::First).clone());
    }
    Some(charts)
}

pub(super) fn mean_shots(charts: &[Chart]) -> f64 {
    let shots: usize = charts.iter().map(|chart| chart.shots().len()).sum();
    shots as f64 / charts.len() as f64
}
