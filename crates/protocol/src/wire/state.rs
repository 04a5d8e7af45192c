//! The `state` message: a snapshot, and what is said about it.

use battleship_rules::Seat;
use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use crate::messages::play::Voice;
use crate::messages::{ending, placing, play, presence};
use crate::snapshot::{
    Clock, Conclusion, Firing, PlacedShip, Placing, Seating, Shot, Snapshot, Waters,
};

#[derive(Serialize, TS)]
#[serde(tag = "stage", rename_all = "lowercase")]
pub enum State {
    Placing(Box<PlacingState>),
    Playing(Box<FiringState>),
    Over(Box<FiringState>),
}

/// What a state adds to a snapshot at every stage.
#[derive(Serialize, TS)]
pub struct StateHeader {
    /// The host's time.
    #[ts(type = "string")]
    now: Timestamp,
    /// A headline.
    status: String,
    clock: Option<ClockMessage>,
    /// The parting, or the offer of a rematch, in words.
    notice: Option<String>,
    /// The running score in words, once a game has been won.
    score: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ClockMessage {
    #[serde(flatten)]
    clock: Clock,
    /// How many were left when this was sent.
    seconds: u32,
    /// The clock is worth showing once no more seconds than this are left.
    shown_below: u32,
    label: String,
    /// What to say once none are left.
    when_out: String,
}

#[derive(Serialize, TS)]
pub struct PlacingState {
    #[serde(flatten)]
    snapshot: Placing,
    #[serde(flatten)]
    header: StateHeader,
    ships: Vec<ShipMessage>,
    /// What leaving now does, as a button says it, and the question to ask first.
    leaving: [String; 2],
}

#[derive(Serialize, TS)]
pub struct FiringState {
    #[serde(flatten)]
    snapshot: Firing,
    #[serde(flatten)]
    header: StateHeader,
    /// The latest shots, in words.
    news: String,
    /// How many cells you must choose, or 0.
    due: usize,
    target: WatersMessage,
    own: Option<WatersMessage>,
    /// Keep this many of the lines that the socket has sent, and add those of `log`.
    log_from: usize,
    log: Vec<ShotMessage>,
    result: Option<ConclusionMessage>,
}

#[derive(Serialize, TS)]
pub struct ShipMessage {
    #[serde(flatten)]
    ship: PlacedShip,
    whereabouts: String,
}

#[derive(Serialize, TS)]
pub struct WatersMessage {
    #[serde(flatten)]
    waters: Waters,
    supplies: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ShotMessage {
    #[serde(flatten)]
    shot: Shot,
    text: String,
    /// On the latest shot of a round, all of that round in one line.
    round_text: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ConclusionMessage {
    #[serde(flatten)]
    conclusion: Conclusion,
    lines: Vec<String>,
    /// The start and the end.
    #[ts(type = "[string, string]")]
    times: [Timestamp; 2],
}

impl State {
    /// The first `log_from` shots are left out, as the client has them.
    pub(super) fn new(snapshot: Snapshot, log_from: usize, now: Timestamp) -> Self {
        match snapshot {
            Snapshot::Placing(placing) => Self::Placing(Box::new(PlacingState::new(&placing, now))),
            Snapshot::Firing(firing) => {
                let state = Box::new(FiringState::new(*firing, log_from, now));
                match state.result {
                    None => Self::Playing(state),
                    Some(_) => Self::Over(state),
                }
            }
        }
    }
}

impl StateHeader {
    fn new(seating: &Seating, status: String, now: Timestamp) -> Self {
        let clock = seating.clock.map(|clock| ClockMessage {
            clock,
            seconds: clock.seconds_left(now),
            shown_below: presence::shown_below(seating.allowance),
            label: presence::clock_label(seating, clock),
            when_out: presence::out_of_time(seating, clock),
        });
        Self {
            now,
            status,
            clock,
            score: ending::games_won(seating),
            notice: presence::notice(seating),
        }
    }
}

impl PlacingState {
    fn new(snapshot: &Placing, now: Timestamp) -> Self {
        let ships = snapshot.ships.iter().map(|ship| ShipMessage {
            ship: ship.clone(),
            whereabouts: placing::whereabouts(snapshot.rules(), ship.slot, ship.location),
        });
        Self {
            snapshot: snapshot.clone(),
            header: StateHeader::new(&snapshot.seating, placing::status(snapshot), now),
            ships: ships.collect(),
            leaving: [presence::leaving, presence::leaving_question]
                .map(|words| words(&snapshot.seating)),
        }
    }
}

impl FiringState {
    fn new(firing: Firing, log_from: usize, now: Timestamp) -> Self {
        let seat = firing.seating.seat;
        let voice = Voice::of(&firing.seating);
        let result = firing.result.map(|conclusion| ConclusionMessage {
            conclusion,
            lines: ending::lines(&firing, voice),
            times: [firing.started, conclusion.ended],
        });
        Self {
            header: StateHeader::new(&firing.seating, ending::status(&firing, voice), now),
            news: play::news(&firing),
            due: firing.due(),
            target: WatersMessage::new(&firing, seat, &firing.target),
            own: firing
                .own
                .as_ref()
                .map(|own| WatersMessage::new(&firing, seat.other(), own)),
            log_from,
            log: ShotMessage::log(&firing, log_from),
            result,
            snapshot: firing,
        }
    }
}

impl ShotMessage {
    fn new(firing: &Firing, shot: &Shot, round: &[Shot]) -> Self {
        let text = play::shot(firing, shot);
        let round_text = match round {
            [_] => Some(text.clone()),
            _ => (round.last() == Some(shot)).then(|| play::shots(firing, round)),
        };
        Self {
            shot: shot.clone(),
            text,
            round_text,
        }
    }

    fn log(firing: &Firing, from: usize) -> Vec<Self> {
        let mut messages = Vec::new();
        let mut index = 0;
        for round in firing.rounds() {
            for shot in round {
                if index >= from {
                    messages.push(Self::new(firing, shot, round));
                }
                index += 1;
            }
        }
        messages
    }
}

impl WatersMessage {
    fn new(firing: &Firing, shooter: Seat, waters: &Waters) -> Self {
        Self {
            waters: waters.clone(),
            supplies: play::stock(firing, shooter),
        }
    }
}
