//! What a socket carries, besides a table's requests.

use battleship_rules::{Cell, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::refused::Refused;
use super::rules::RulesSheet;
use super::shares::Shares;
use super::state::State;
use crate::advice::Hint;
use crate::model::GameId;
use crate::snapshot::Seating;
use crate::words::play::Voice;
use crate::words::{advice, play};

/// A client's question to the connection, and not to the table.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Heartbeat {
    Ping,
}

/// A message to a client.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Welcome(Box<Welcome>),
    State(State),
    Hint(ToldHint),
    /// The answer to a request for a rematch.
    Rematch {
        id: GameId,
    },
    Pong,
    Refused(Refused),
}

/// What never changes at a table.
#[derive(Serialize, TS)]
pub struct Welcome {
    rules: RulesSheet,
    /// In a game between friends.
    invitation: Option<Invitation>,
    phrases: Phrases,
}

#[derive(Serialize, TS)]
pub struct Invitation {
    pub url: String,
    /// A QR code's rows, with `#` for a dark module and `.` for a light one.
    pub qr: Vec<String>,
    /// Whether no other computer can follow the link.
    pub local_only: bool,
}

/// What a page says without asking.
#[derive(Serialize, TS)]
pub struct Phrases {
    before_assistance: &'static str,
    before_resigning: String,
    already_fired_at: &'static str,
}

#[derive(Serialize, TS)]
pub struct ToldHint {
    /// That of the state that it belongs to.
    sequence: usize,
    /// How many shots you had fired.
    shots: usize,
    odds: Shares,
    best: Vec<Cell>,
    likeliest: Option<Cell>,
    exact: bool,
    /// How far off any share may be.
    error: f64,
    /// How many layouts are possible, in decimal, if they were counted.
    layouts: Option<String>,
    words: String,
}

impl Message {
    pub fn welcome(seating: &Seating, invitation: Option<Invitation>) -> Self {
        Self::Welcome(Box::new(Welcome {
            rules: RulesSheet::new(&seating.rules),
            invitation,
            phrases: Phrases {
                before_assistance: play::ASSISTANCE_WARNING,
                before_resigning: play::resign_question(seating, Voice::Direct),
                already_fired_at: play::ALREADY_FIRED_AT,
            },
        }))
    }

    pub fn hint(hint: Hint, rules: &RuleSet) -> Self {
        Self::Hint(ToldHint {
            sequence: hint.sequence,
            shots: hint.shots,
            exact: hint.advice.is_exact(),
            error: hint.advice.error,
            layouts: hint.advice.layouts().map(|layouts| layouts.to_string()),
            words: advice::in_brief(&hint.advice, rules),
            likeliest: hint.advice.odds.likeliest,
            odds: Shares::new(&hint.advice.odds),
            best: hint.advice.best,
        })
    }
}
