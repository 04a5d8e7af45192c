//! A review, as `review --json` and the server give it.

use battleship_engine::Judgement;
use battleship_rules::{Cell, Name, RuleSet};
use serde::Serialize;
use ts_rs::TS;

use super::rules::RulesSheet;
use super::shares::Shares;
use crate::advice::Heat;
use crate::model::GameId;
use crate::report::{Concealment, PlayerReport, Report};
use crate::snapshot::{Shot, ShotOutcome};
use crate::words::review::Finding;
use crate::words::{ending, review};

#[derive(Serialize, TS)]
pub struct ReviewBody {
    id: GameId,
    /// A headline.
    result: String,
    players: Vec<ReviewedPlayer>,
}

/// A review with what a page needs to draw its boards.
#[derive(Serialize, TS)]
pub struct ReviewPage {
    #[serde(flatten)]
    review: ReviewBody,
    rules: RulesSheet,
}

#[derive(Serialize, TS)]
pub struct ReviewedPlayer {
    name: Name,
    skill: Option<f64>,
    luck: f64,
    hiding: Option<Concealment>,
    verdicts: Vec<Finding>,
    /// The hits scored after each shot.
    progress: Vec<usize>,
    /// Shots' numbers.
    costliest: Vec<usize>,
    shots: Vec<ReviewedShot>,
}

#[derive(Serialize, TS)]
pub struct ReviewedShot {
    /// From 1.
    number: usize,
    cell: Cell,
    outcome: ShotOutcome,
    ship: Option<Name>,
    odds: f64,
    /// The likeliest cell.
    best: Cell,
    best_odds: f64,
    exact: bool,
    grade: &'static str,
    comment: String,
    heat: Shares,
}

impl ReviewBody {
    pub fn new(report: &Report) -> Self {
        Self {
            id: report.game.seating.id.clone(),
            result: ending::headline(&report.game),
            players: report.players.iter().map(ReviewedPlayer::new).collect(),
        }
    }
}

impl ReviewPage {
    pub fn new(report: &Report) -> Self {
        Self {
            review: ReviewBody::new(report),
            rules: RulesSheet::new(report.game.rules()),
        }
    }
}

impl ReviewedPlayer {
    fn new(player: &PlayerReport) -> Self {
        let mut shots = Vec::new();
        for (shot, judgement) in player.shots.iter().zip(player.review.shots()) {
            shots.push(ReviewedShot::new(
                shots.len() + 1,
                shot,
                judgement,
                player.chart.rules(),
            ));
        }
        Self {
            name: player.name.clone(),
            skill: player.review.skill(),
            luck: player.review.luck(),
            hiding: player.hiding,
            verdicts: review::findings(player),
            progress: player.progress(),
            costliest: player
                .review
                .costliest()
                .iter()
                .map(|index| index + 1)
                .collect(),
            shots,
        }
    }
}

impl ReviewedShot {
    fn new(number: usize, shot: &Shot, judgement: &Judgement, rules: &RuleSet) -> Self {
        Self {
            number,
            cell: shot.cell,
            outcome: shot.outcome,
            ship: shot.ship.clone(),
            odds: judgement.chance(),
            best: judgement.best(),
            best_odds: judgement.best_chance(),
            exact: judgement.odds().is_exact(),
            grade: review::grade(judgement.grade()),
            comment: review::comment(rules, judgement),
            heat: Shares::new(&Heat::of(judgement.odds(), rules)),
        }
    }
}
