//! Fitting the weights by self-play.
//!
//! The shooter picks cells with chances proportional to the exponential of their scores. A game's cost is then
//! regressed on how far its picks' features lay from the expected ones, which gives the natural policy gradient: what
//! one more unit of each feature costs, in shots. The luck of each shot has mean zero whatever was picked, so adding
//! it to the regression removes most of the noise and no signal.

use battleship_rules::{Battle, Cell, CellSet, Dice, Grid, RuleSet, Seat};
use rayon::prelude::*;

use super::case::Case;
use super::claim::{Claim, Headcount};
use super::features::{FEATURES, STAGES, candidates};
use super::score::{SHOTS_PER_SCORE, score};
use super::stage::torpedoes_for_value;
use super::survey::Survey;
use super::weights::WEIGHTS;
use crate::learn::Belief;

type Weights = [[f32; FEATURES]; STAGES];

const LUCKS: usize = 8;
const PICKS: usize = STAGES * FEATURES;
/// A game's terms: the picks, the lucks and a constant. Its cost follows them.
const TERMS: usize = PICKS + STAGES * LUCKS + 1;

/// Improves the compiled weights over rounds of so many games, and gives the source of `weights.rs`.
///
/// Each round moves the weights `rate` of the way to its own estimate, and reports its mean cost with the luck removed.
pub fn fit(
    rules: &RuleSet,
    rounds: u64,
    games: u64,
    rate: f32,
    seed: u64,
    report: impl Fn(f64),
) -> String {
    let mut weights = WEIGHTS;
    let belief = Belief::neutral(rules);
    for round in 0..rounds {
        let play = |game| {
            play(
                rules,
                &belief,
                &weights,
                &mut Dice::stream(seed, round * games + game),
            )
        };
        let empty = || vec![0.0; TERMS * (TERMS + 1)];
        let add = |a: Vec<f64>, b: Vec<f64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let mut sums = (0..games)
            .into_par_iter()
            .filter_map(play)
            .fold(empty, add_products)
            .reduce(empty, add);
        // Ridge regression toward the present weights, so that a feature which play has not varied keeps its own.
        for (term, row) in sums.chunks_mut(TERMS + 1).enumerate() {
            let (ridge, toward) = weights
                .as_flattened()
                .get(term)
                .map_or((1e-3, 0.0), |&w| (30.0, -w * SHOTS_PER_SCORE));
            row[term] += ridge;
            row[TERMS] += ridge * f64::from(toward);
        }
        let costs = solve(sums);
        report(costs[TERMS - 1]);
        for (weight, cost) in weights.as_flattened_mut().iter_mut().zip(costs) {
            *weight += rate * (-cost as f32 / SHOTS_PER_SCORE - *weight);
        }
    }
    let row = |row: &[f32; FEATURES]| {
        format!(
            "    [{}],\n",
            row.map(|weight| format!("{weight:5.1}")).join(", ")
        )
    };
    let source = include_str!("weights.rs");
    let head = source.split_inclusive("= [\n").next().unwrap_or_default();
    format!("{head}{}];\n", weights.iter().map(row).collect::<String>())
}

/// Plays one game and gives its terms and its cost: the shots fired or, with a limit, a measure of the value left afloat.
fn play(rules: &RuleSet, belief: &Belief, weights: &Weights, dice: &mut Dice) -> Option<Vec<f64>> {
    let fleet = Grid::random(rules, dice).ok()?;
    let mut battle = Battle::hunt(fleet.clone()).ok()?;
    let mut terms = vec![0.0; TERMS + 1];
    while battle.outcome().is_none() {
        let chart = battle.chart(Seat::First);
        let survey = Survey::of(&Case::new(chart, belief))?;
        let torpedoes = torpedoes_for_value(chart);
        let candidates = candidates(&survey, chart, chart.open(), torpedoes);
        let (stage, cells) = (candidates.stage, &candidates.cells);
        if let Some(sure) = cells
            .iter()
            .find(|c| torpedoes.is_none() && candidates.chance[c.0.index()] > 0.9999)
        {
            battle.fire(Seat::First, &[sure.0]).ok()?;
            continue;
        }
        let scores: Vec<f32> = cells
            .iter()
            .map(|(_, features)| score(features, &weights[stage]))
            .collect();
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f64> = scores
            .iter()
            .map(|score| f64::from(score - best).exp())
            .collect();
        let total: f64 = odds.iter().sum();
        let mut roll = dice.fraction() * total;
        let picked = odds.iter().position(|odds| {
            roll -= odds;
            roll <= 0.0
        })?;
        for (index, (_, features)) in cells.iter().enumerate() {
            let surprise = f64::from(index == picked) - odds[index] / total;
            terms[stage * FEATURES..]
                .iter_mut()
                .zip(features)
                .for_each(|(term, &f)| *term += surprise * f64::from(f));
        }
        let luck = luck(&survey.claims, cells[picked].0, &fleet, chart.hits());
        terms[PICKS + stage * LUCKS..]
            .iter_mut()
            .zip(luck)
            .for_each(|(term, luck)| *term += luck);
        battle.fire(Seat::First, &[cells[picked].0]).ok()?;
    }
    let chart = battle.chart(Seat::First);
    let afloat = fleet.ships().iter().map(|ship| ship.value()).sum::<u32>() - chart.value_sunk();
    terms[TERMS - 1] = 1.0;
    let (afloat, shots) = (f64::from(afloat), chart.shots().len() as f64);
    // The first points left afloat lose the most games, and of two who sink everything the quicker wins.
    terms[TERMS] = if rules.torpedoes().is_some() {
        24.0 * afloat / (afloat + 4.0) + 0.2 * shots
    } else {
        shots
    };
    Some(terms)
}

/// What a shot struck, less the chance of that, for each of four groups of ships; then the same four scaled by the
/// room that the shortest ship has left, since finding a ship early saves more than finding it late.
fn luck(claims: &[Claim], cell: Cell, fleet: &Grid, hits: CellSet) -> [f64; LUCKS] {
    let headcount = Headcount::of(claims);
    let sizes = [headcount.shortest, headcount.next].map(|size| size.unwrap_or(0));
    let group = |size, wounded| {
        if wounded {
            3
        } else {
            sizes.iter().position(|&s| s == size).unwrap_or(2)
        }
    };
    let mut luck = [0.0; LUCKS];
    for claim in claims
        .iter()
        .filter(|claim| CellSet::line(claim.position, claim.size).contains(cell))
    {
        luck[group(claim.size, claim.unhit < claim.size)] -= f64::from(claim.chance);
    }
    if let Some(ship) = fleet.ship_at(cell) {
        luck[group(ship.size(), ship.cells().intersects(hits))] += 1.0;
    }
    let room = claims.iter().filter(|claim| claim.size == sizes[0]).count() as f64 / 100.0;
    (0..4).for_each(|group| luck[4 + group] = luck[group] * room);
    luck
}

/// Adds one game to the normal equations.
fn add_products(mut sums: Vec<f64>, terms: Vec<f64>) -> Vec<f64> {
    for (row, &term) in sums
        .chunks_mut(TERMS + 1)
        .zip(&terms)
        .filter(|(_, term)| **term != 0.0)
    {
        row.iter_mut()
            .zip(&terms)
            .for_each(|(sum, other)| *sum += term * other);
    }
    sums
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut sums: Vec<f64>) -> Vec<f64> {
    for pivot in 0..TERMS {
        let row = sums[pivot * (TERMS + 1)..][..=TERMS].to_vec();
        for (_, other) in sums
            .chunks_mut(TERMS + 1)
            .enumerate()
            .filter(|&(index, _)| index != pivot)
        {
            let factor = other[pivot] / row[pivot];
            other
                .iter_mut()
                .zip(&row)
                .for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    sums.chunks(TERMS + 1)
        .enumerate()
        .map(|(index, row)| row[TERMS] / row[index])
        .collect()
}
