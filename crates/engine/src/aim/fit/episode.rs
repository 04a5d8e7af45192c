//! One game of self-play, and what the regression needs to know of it.

use battleship_rules::{Battle, Cell, Chart, Dice, Grid, RuleSet, Seat};

use crate::aim::goal::Goal;
use crate::aim::score::candidates::{CandidateShot, candidates};
use crate::aim::score::cell_chances::CellChances;
use crate::aim::score::features::{FEATURES, PerFeature};
use crate::aim::score::score;
use crate::aim::score::stage::Stage;
use crate::aim::score::weights_source::StageWeights;
use crate::aim::survey::Survey;
use crate::aim::survey::marginal::{Marginal, PerGroup, ShipCounts, ShipGroup};
use crate::aim::survey::posterior::Posterior;
use crate::learn::Belief;

/// With limited torpedoes: what the value left afloat can cost at most, and the value that costs half of that. The
/// first points left afloat lose the most games.
const MAX_COST_AFLOAT: f64 = 24.0;
const HALF_COST_VALUE: f64 = 4.0;
/// With limited torpedoes: what a shot costs. Of two who sink everything, the quicker wins.
const COST_PER_TORPEDO: f64 = 0.2;
/// The number of places of the shortest size that counts as one unit of room.
const PLACES_PER_ROOM: f64 = 100.0;

pub(super) struct Episode {
    /// One for each row of the weights.
    stages: Vec<StageTerms>,
    /// The shots fired or, with limited torpedoes, mostly a measure of the value left afloat.
    pub cost: f64,
}

/// Sums over the shots of one stage.
#[derive(Clone, Default)]
struct StageTerms {
    /// The picked cell's features, less those expected of the pick.
    picks: [f64; FEATURES],
    /// What the shot struck, less the chance of that.
    luck: PerGroup<f64>,
    /// `luck`, times the room that the shortest ship had left: finding a ship early saves more than finding it late.
    early_luck: PerGroup<f64>,
}

impl Episode {
    /// Hunts a random fleet. Returns `None` if some position could not be surveyed.
    pub fn play(
        rules: &RuleSet,
        belief: &Belief,
        rows: &[StageWeights],
        dice: &mut Dice,
    ) -> Option<Self> {
        let fleet = Grid::random(rules, dice).ok()?;
        let mut battle = Battle::hunt(fleet.clone()).ok()?;
        let mut stages = vec![StageTerms::default(); rows.len()];
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            let known = chart.into();
            let survey = Survey::of(&Posterior::new(&known, belief))?;
            let goal = Goal::of(&known, 0);
            let cell_chances = CellChances::new(&survey.marginals, chart.open(), goal);
            if let Some(cell) = cell_chances.forced().iter().next() {
                battle.fire(Seat::First, &[cell]).ok()?;
                continue;
            }

            let stage = Stage::of(rules, goal, survey.spacing, &cell_chances.ship_counts);
            let row = rows.iter().position(|row| row.stage == stage)?;
            let candidates = candidates(&survey.marginals, &cell_chances, survey.spacing);
            let cell = stages[row].pick(&candidates, &rows[row].weights, dice)?;
            let struck = group_struck(cell, &fleet, chart, &cell_chances.ship_counts);
            stages[row].add_luck(cell, struck, &survey.marginals, &cell_chances.ship_counts);
            battle.fire(Seat::First, &[cell]).ok()?;
        }
        Some(Self {
            stages,
            cost: cost(battle.chart(Seat::First)),
        })
    }

    /// The picks of every stage, in the order of the weights; then the luck of every stage; then a constant 1.
    pub fn terms(&self) -> Vec<f64> {
        let mut terms = Vec::new();
        for stage in &self.stages {
            terms.extend(stage.picks);
        }
        for stage in &self.stages {
            terms.extend(stage.luck);
            terms.extend(stage.early_luck);
        }
        terms.push(1.0);
        terms
    }

    /// How many terms an episode has, with so many stages.
    pub fn term_count(stages: usize) -> usize {
        let blank = Self {
            stages: vec![StageTerms::default(); stages],
            cost: 0.0,
        };
        blank.terms().len()
    }
}

impl StageTerms {
    /// Picks a cell at random by its score, and adds how far its features lie from the expected ones.
    fn pick(
        &mut self,
        candidates: &[CandidateShot],
        weights: &PerFeature,
        dice: &mut Dice,
    ) -> Option<Cell> {
        let scores = candidates
            .iter()
            .map(|candidate| score(&candidate.features, weights));
        let best = scores.clone().fold(f32::MIN, f32::max);
        let odds: Vec<f64> = scores.map(|score| f64::from(score - best).exp()).collect();
        let total: f64 = odds.iter().sum();
        let picked = index_at(&odds, dice.fraction() * total)?;

        for (index, candidate) in candidates.iter().enumerate() {
            let surprise = f64::from(index == picked) - odds[index] / total;
            for (term, feature) in self.picks.iter_mut().zip(candidate.features) {
                *term += surprise * f64::from(feature);
            }
        }
        Some(candidates[picked].cell)
    }

    fn add_luck(
        &mut self,
        cell: Cell,
        struck: Option<ShipGroup>,
        marginals: &[Marginal],
        ship_counts: &ShipCounts,
    ) {
        let mut luck = PerGroup::<f64>::default();
        for marginal in marginals.iter().filter(|marginal| marginal.covers(cell)) {
            luck[ship_counts.group_of(marginal) as usize] -= f64::from(marginal.chance);
        }
        if let Some(group) = struck {
            luck[group as usize] += 1.0;
        }

        let places = marginals
            .iter()
            .filter(|marginal| Some(marginal.size()) == ship_counts.shortest);
        let room = places.count() as f64 / PLACES_PER_ROOM;
        for (group, luck) in luck.into_iter().enumerate() {
            self.luck[group] += luck;
            self.early_luck[group] += luck * room;
        }
    }
}

/// The index at which the running sum of the odds reaches a roll.
fn index_at(odds: &[f64], mut roll: f64) -> Option<usize> {
    for (index, odds) in odds.iter().enumerate() {
        roll -= odds;
        if roll <= 0.0 {
            return Some(index);
        }
    }
    None
}

/// The group of the ship that a shot is about to strike, if any.
fn group_struck(
    cell: Cell,
    fleet: &Grid,
    chart: &Chart,
    ship_counts: &ShipCounts,
) -> Option<ShipGroup> {
    let ship = fleet.ship_at(cell)?;
    if ship.cells().intersects(chart.hits()) {
        Some(ShipGroup::Wounded)
    } else {
        Some(ship_counts.group_of_hidden(ship.size()))
    }
}

fn cost(chart: &Chart) -> f64 {
    let rules = chart.rules();
    let shots = chart.shots().len() as f64;
    if rules.torpedoes().is_none() {
        return shots;
    }
    let fleet_value: u32 = rules.fleet().map(|class| class.value()).sum();
    let afloat = f64::from(fleet_value - chart.value_sunk());
    MAX_COST_AFLOAT * afloat / (afloat + HALF_COST_VALUE) + COST_PER_TORPEDO * shots
}
