//! The `state` message: a snapshot, and what is said about it.

use battleship_rules::{Name, RuleSet, Seat};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::model::GameId;
use crate::snapshot::{
    Conclusion, Firing, Opponent, PlacedShip, Placing, Seating, Shot, Snapshot, Turn, Waters,
};
use crate::words::play::Voice;
use crate::words::{ending, placing, play};

#[derive(Serialize, TS)]
#[serde(tag = "stage", rename_all = "lowercase")]
pub enum State {
    Placing(PlacingState),
    Playing(Box<FiringState>),
    Over(Box<FiringState>),
}

/// What a state says at every stage.
#[derive(Serialize, TS)]
pub struct SeatingState {
    you: Name,
    seat: Seat,
    opponent: Option<Opponent>,
    /// The running score, yours first.
    wins: [u32; 2],
    /// The next game, once either player has asked for it.
    rematch: Option<GameId>,
}

#[derive(Serialize, TS)]
pub struct PlacingState {
    #[serde(flatten)]
    seating: SeatingState,
    /// A headline.
    status: String,
    ready: bool,
    ships: Vec<ToldShip>,
}

#[derive(Serialize, TS)]
pub struct FiringState {
    #[serde(flatten)]
    seating: SeatingState,
    /// A headline.
    status: String,
    /// The latest shots, in words.
    news: String,
    /// The number that the next action will have.
    sequence: usize,
    #[ts(type = "string")]
    started: Timestamp,
    turn: Option<Turn>,
    /// How many cells you must choose, or 0.
    due: usize,
    target: ToldWaters,
    own: Option<ToldWaters>,
    /// Keep this many of the lines that the socket has sent, and add those of `log`.
    log_from: usize,
    log: Vec<ToldShot>,
    can_assist: bool,
    can_undo: bool,
    assisted: bool,
    /// The date whose hunt it is.
    #[ts(type = "string | null")]
    daily: Option<Date>,
    result: Option<ToldConclusion>,
}

#[derive(Serialize, TS)]
pub struct ToldShip {
    #[serde(flatten)]
    ship: PlacedShip,
    whereabouts: String,
}

#[derive(Serialize, TS)]
pub struct ToldWaters {
    #[serde(flatten)]
    waters: Waters,
    supplies: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ToldShot {
    #[serde(flatten)]
    shot: Shot,
    text: String,
}

#[derive(Serialize, TS)]
pub struct ToldConclusion {
    #[serde(flatten)]
    conclusion: Conclusion,
    lines: Vec<String>,
    /// The start and the end.
    #[ts(type = "[string, string]")]
    times: [Timestamp; 2],
}

impl State {
    /// The first `log_from` shots are left out, as the client has them.
    pub(super) fn new(snapshot: &Snapshot, log_from: usize) -> Self {
        match snapshot {
            Snapshot::Placing(placing) => Self::Placing(PlacingState::new(placing)),
            Snapshot::Firing(firing) => {
                let state = Box::new(FiringState::new(firing, log_from));
                match firing.result {
                    None => Self::Playing(state),
                    Some(_) => Self::Over(state),
                }
            }
        }
    }
}

impl SeatingState {
    fn new(seating: &Seating) -> Self {
        Self {
            you: seating.you.clone(),
            seat: seating.seat,
            opponent: seating.opponent.clone(),
            wins: seating.wins,
            rematch: seating.rematch.clone(),
        }
    }
}

impl PlacingState {
    fn new(snapshot: &Placing) -> Self {
        let told = |ship: &PlacedShip| ToldShip {
            ship: ship.clone(),
            whereabouts: placing::whereabouts(snapshot.rules(), ship.slot, ship.position()),
        };
        Self {
            seating: SeatingState::new(&snapshot.seating),
            status: placing::status(snapshot),
            ready: snapshot.ready,
            ships: snapshot.ships.iter().map(told).collect(),
        }
    }
}

impl FiringState {
    fn new(firing: &Firing, log_from: usize) -> Self {
        let told_shot = |shot: &Shot| ToldShot {
            shot: shot.clone(),
            text: play::shot(&firing.seating, shot),
        };
        let told_conclusion = |conclusion: Conclusion| ToldConclusion {
            conclusion,
            lines: ending::lines(firing),
            times: [firing.started, conclusion.ended],
        };
        Self {
            seating: SeatingState::new(&firing.seating),
            status: ending::status(firing, Voice::Direct),
            news: play::news(firing),
            sequence: firing.sequence,
            started: firing.started,
            turn: firing.turn,
            due: firing.due(),
            target: ToldWaters::new(firing.rules(), &firing.target),
            own: firing
                .own
                .as_ref()
                .map(|own| ToldWaters::new(firing.rules(), own)),
            log_from,
            log: firing.log[log_from..].iter().map(told_shot).collect(),
            can_assist: firing.can_assist,
            can_undo: firing.can_undo,
            assisted: firing.assisted,
            daily: firing.daily,
            result: firing.result.map(told_conclusion),
        }
    }
}

impl ToldWaters {
    fn new(rules: &RuleSet, waters: &Waters) -> Self {
        Self {
            waters: waters.clone(),
            supplies: play::supplies(rules, waters),
        }
    }
}
