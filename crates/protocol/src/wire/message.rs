//! What a socket carries, besides a table's requests.

use battleship_language::t;
use battleship_rules::{Cell, Name, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::refused::Refused;
use super::rules::RulesSheet;
use super::shares::Shares;
use super::state::State;
use crate::Saying;
use crate::advice::Hint;
use crate::game::GameId;
use crate::game::Request;
use crate::messages::play::Voice;
use crate::messages::{advice, anyone, play, presence};
use crate::snapshot::Seating;

/// A client's question to the connection, and not to the table.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Heartbeat {
    Ping,
}

/// A request that is safe to send again.
#[derive(Serialize, Deserialize, TS)]
pub struct Ticketed {
    #[serde(flatten)]
    pub request: Request,
    /// A random number. A request that comes again with the same one is not carried out again.
    pub ticket: Option<u32>,
}

/// A message, with what lets a client see that one has been lost or doubled.
#[derive(Serialize, Deserialize, TS)]
#[ts(concrete(S = State))]
pub struct Envelope<S = State> {
    #[serde(flatten)]
    pub message: Message<S>,
    /// The message's place among those that this socket has sent, from 1.
    pub serial: u32,
    /// The ticket of the request that it answers.
    pub answers: Option<u32>,
}

/// A message to a client. A terminal reads its state as a `ReceivedState`.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(concrete(S = State))]
pub enum Message<S = State> {
    Welcome(Box<Welcome>),
    State(S),
    Hint(HintMessage),
    /// The answer to a request for a rematch.
    Rematch {
        id: GameId,
    },
    /// What the other player has said.
    Said {
        name: Name,
        phrase: Saying,
        text: String,
    },
    Pong,
    Refused(Refused),
    /// One that a later release has added.
    #[serde(other, skip_serializing)]
    #[ts(skip)]
    Unknown,
}

/// What never changes at a table.
#[derive(Serialize, Deserialize, TS)]
pub struct Welcome {
    pub(super) rules: RulesSheet,
    /// In a game between friends.
    pub invitation: Option<Invitation>,
    /// How long a move may take in one, in words.
    pace: Option<String>,
    phrases: Phrases,
    /// What can be said to a person who is elsewhere.
    sayings: Vec<OfferedSaying>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct OfferedSaying {
    id: Saying,
    text: String,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Invitation {
    pub url: String,
    /// A QR code's rows, with `#` for a dark module and `.` for a light one.
    pub qr: Vec<String>,
    /// Whether no other computer can follow the link.
    pub local_only: bool,
}

/// Fixed sentences that a page can show without asking the host.
#[derive(Serialize, Deserialize, TS)]
pub struct Phrases {
    before_assistance: String,
    before_resigning: String,
    before_calling_off: String,
    already_fired_at: String,
    known_empty: String,
    salvo_is_full: String,
    before_leaving: String,
}

#[derive(Serialize, Deserialize, TS)]
pub struct HintMessage {
    /// The sequence number of the state that the hint belongs to.
    pub(super) sequence: usize,
    /// How many shots you had fired.
    pub(super) shots: usize,
    pub(super) odds: Shares,
    pub(super) best: Vec<Cell>,
    pub(super) likeliest: Option<Cell>,
    exact: bool,
    /// How far off any share may be.
    pub(super) error: f64,
    /// How many layouts are possible, in decimal, if they were counted.
    pub(super) layouts: Option<String>,
    words: String,
}

impl Message {
    pub fn welcome(seating: &Seating, invitation: Option<Invitation>) -> Self {
        let offer = |id| OfferedSaying {
            id,
            text: anyone::saying(id),
        };
        Self::Welcome(Box::new(Welcome {
            sayings: seating
                .allowance
                .map_or(Vec::new(), |_| Saying::ALL.map(offer).into()),
            rules: RulesSheet::new(&seating.rules),
            invitation,
            pace: seating.allowance.map(presence::pace),
            phrases: Phrases {
                before_assistance: play::assistance_warning(seating),
                before_resigning: play::resign_question(seating, Voice::of(seating)),
                before_calling_off: play::call_off_question(),
                already_fired_at: t!("already-fired-at"),
                known_empty: t!("known-empty"),
                salvo_is_full: t!("salvo-is-full"),
                before_leaving: presence::leaving_question(seating),
            },
        }))
    }

    pub fn said(name: Name, phrase: Saying) -> Self {
        Self::Said {
            name,
            phrase,
            text: anyone::saying(phrase),
        }
    }

    pub fn hint(hint: Hint, rules: &RuleSet) -> Self {
        Self::Hint(HintMessage {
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
