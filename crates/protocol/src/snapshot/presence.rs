//! What friends who are apart must be told of each other.

use battleship_rules::Name;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The time of the player who is keeping the other waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Clock {
    pub yours: bool,
    /// By the host's clock.
    #[ts(type = "string")]
    pub deadline: Timestamp,
    /// Whether the viewer may end the game, once it has run out.
    pub can_claim: bool,
    /// Whether ending it would call it off, and not win it.
    pub claim_calls_off: bool,
    /// Whether the viewer is the host, and may free the guest's seat once it has run out.
    pub can_free: bool,
}

impl Clock {
    /// Rounded up, so that it is 0 only once the time has run out.
    pub fn seconds_left(&self, now: Timestamp) -> u32 {
        self.deadline.duration_since(now).as_secs_f64().ceil() as u32
    }
}

/// How somebody came to leave a table before the first shot.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Parting {
    pub who: Name,
    pub kind: PartingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PartingKind {
    Left,
    Declined,
    OutOfTime,
    CalledOff,
    /// The host's invitation lay untouched for too long.
    Expired,
    /// Somebody who was waiting for anyone had gone when the next player came.
    Away,
}

/// Why a game has gone from the list of a player who did not leave it. Its JSON is part of the league's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostSeat {
    pub rules: Name,
    pub opponent: Option<Name>,
    pub why: PartingKind,
}
