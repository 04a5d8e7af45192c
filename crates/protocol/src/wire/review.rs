//! A review, as `review --json` and the server give it.

use battleship_engine::Level;
use battleship_rules::{Cell, Name};
use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::shares::Shares;
use crate::game::{GameEnding, GameId};
use crate::messages::lessons::Lesson;
use crate::messages::play::Voice;
use crate::messages::review::Finding;
use crate::messages::{ending, reasons, review};
use crate::review::{Concealment, CostlyHabit, JudgedShot, PlayerReport, Rating, Report};
use crate::snapshot::{PlacedShip, Shot, ShotOutcome};

#[derive(Serialize, TS)]
pub struct ReviewBody {
    id: GameId,
    /// A headline.
    result: String,
    level: Option<Level>,
    #[ts(type = "string")]
    started: Timestamp,
    ending: Option<GameEnding>,
    assisted: bool,
    /// What happened, in words.
    story: Vec<String>,
    /// Where the figures are rough.
    caveats: Vec<String>,
    players: Vec<ReviewedPlayer>,
}

#[derive(Serialize, TS)]
pub struct ReviewedPlayer {
    name: Name,
    par: f64,
    lost: f64,
    left: f64,
    fortune: f64,
    rough: bool,
    skill: Option<f64>,
    /// In hits.
    luck: f64,
    hiding: Option<Concealment>,
    habit: Option<HabitMessage>,
    summary: String,
    verdicts: Vec<Finding>,
    /// The hits scored after each shot.
    progress: Vec<usize>,
    /// Shots' numbers.
    costliest: Vec<usize>,
    /// The ships that they fired at.
    target: Vec<PlacedShip>,
    shots: Vec<ReviewedShot>,
}

#[derive(Serialize, TS)]
pub struct HabitMessage {
    #[serde(flatten)]
    habit: CostlyHabit,
    /// Its remedy.
    words: String,
}

#[derive(Serialize, TS)]
pub struct ReviewedShot {
    /// From 1.
    number: usize,
    /// The number of the first shot that was fired with it.
    salvo: usize,
    cell: Cell,
    outcome: ShotOutcome,
    /// As the rules named it.
    ship: Option<Name>,
    /// The ship that it struck, named or not.
    struck: Option<Name>,
    odds: f64,
    /// The likeliest cell.
    best: Cell,
    best_odds: f64,
    /// The cell to have chosen.
    better: Cell,
    exact: bool,
    #[serde(flatten)]
    rating: Rating,
    /// The shots that `hard` would still have needed before it.
    needed: f64,
    comment: String,
    heat: Shares,
}

impl ReviewBody {
    pub fn new(report: &Report) -> Self {
        let game = &report.game;
        Self {
            id: game.seating.id.clone(),
            result: ending::headline_by_name(game),
            level: game.seating.level(),
            started: game.started,
            ending: game.result.map(|result| result.ending),
            assisted: game.assisted,
            story: review::story(report),
            caveats: review::caveats(report),
            players: report
                .players
                .iter()
                .map(|player| ReviewedPlayer::new(player, report))
                .collect(),
        }
    }
}

impl ReviewedPlayer {
    fn new(player: &PlayerReport, report: &Report) -> Self {
        let hunt = &player.hunt;
        let mut as_heard = report
            .game
            .log
            .iter()
            .filter(|shot| shot.seat == player.seat);
        let mut shots = Vec::new();
        for made in &hunt.moves {
            let lesson = Lesson::new(player, made);
            for (judged, heard) in made.shots.iter().zip(&mut as_heard) {
                shots.push(ReviewedShot::new(player, &lesson, judged, heard));
            }
        }
        Self {
            name: player.name.clone(),
            par: hunt.par,
            lost: hunt.lost,
            left: hunt.left,
            fortune: hunt.fortune,
            rough: hunt.is_rough,
            skill: hunt.skill,
            luck: hunt.luck,
            hiding: hunt.hiding.clone(),
            habit: hunt.habit.map(|habit| HabitMessage {
                habit,
                words: reasons::tip(habit.reason),
            }),
            summary: review::summary(player, Voice::ByName),
            verdicts: review::findings(player),
            progress: player.progress(),
            costliest: hunt.costliest.clone(),
            target: player.quarry.clone(),
            shots,
        }
    }
}

impl ReviewedShot {
    fn new(player: &PlayerReport, lesson: &Lesson, judged: &JudgedShot, heard: &Shot) -> Self {
        let made = lesson.made;
        Self {
            number: judged.number,
            salvo: made.fired_before + 1,
            cell: judged.cell,
            outcome: heard.outcome,
            ship: heard.ship.clone(),
            struck: player
                .shot_at(judged.cell)
                .and_then(|shot| shot.ship.clone()),
            odds: judged.chance,
            best: judged.likeliest,
            best_odds: judged.likeliest_chance,
            better: judged.better,
            exact: made.is_exact,
            rating: judged.rating.clone(),
            needed: made.needed,
            comment: lesson.comment_on(judged),
            heat: Shares(made.odds.rows.clone()),
        }
    }
}
