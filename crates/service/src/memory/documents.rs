//! What a browser stores: JSON texts, each under a key.
//!
//! This is a released format. It may gain fields with defaults, and any other change needs a new version of the store.

use std::fmt;

use battleship_protocol::{GameId, HuntLoss, Origin, Player, PlayerId};
use battleship_rules::{BySeat, Coordinates, Name, Seat};
use battleship_table::{StoredPlay, StoredPlayer, StoredTable, TableConfig};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::HeldGame;
use crate::settings::Setting;

/// Everyone is at the one device, so nobody is timed.
pub(super) const CONFIG: TableConfig = TableConfig {
    origin: Origin::Browser,
    seeded: false,
    claim_after: None,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoredDocument")]
pub struct Document {
    pub key: String,
    /// None for one that has been removed, which other tabs have to hear of.
    pub text: Option<String>,
}

/// A document does not hold what its key says.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;

impl<Cause: std::error::Error> From<Cause> for Unreadable {
    fn from(_: Cause) -> Self {
        Self
    }
}

pub(super) enum Key {
    Setting(String),
    Player(PlayerId),
    Game(GameId),
    /// What a game's reviews have worked out.
    Losses(GameId),
}

impl Key {
    pub fn parse(key: &str) -> Option<Self> {
        Some(match key.split_once('/') {
            None if key == Setting::You.key() => Self::Setting(key.into()),
            Some(("setting", name)) => Self::Setting(name.into()),
            Some(("player", id)) => Self::Player(PlayerId(id.parse().ok()?)),
            Some(("game", id)) => Self::Game(GameId::parse(id)?),
            Some(("losses", id)) => Self::Losses(GameId::parse(id)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting(name) if name == Setting::You.key() => f.write_str(name),
            Self::Setting(name) => write!(f, "setting/{name}"),
            Self::Player(PlayerId(id)) => write!(f, "player/{id}"),
            Self::Game(id) => write!(f, "game/{id}"),
            Self::Losses(id) => write!(f, "losses/{id}"),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PlayerDocument {
    pub name: Name,
    /// How they like boards to be labelled, if they have said.
    pub labels: Option<Coordinates>,
    /// The code of the language that they have chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LossesDocument {
    /// The edition of the analysis that the losses came from.
    pub edition: u32,
    pub seats: Vec<(Seat, HuntLoss)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameDocument {
    id: GameId,
    players: Vec<StoredPlayer>,
    table: StoredTable,
    /// None until the game starts.
    play: Option<StoredPlay>,
    touched: Timestamp,
    /// Whether version 1 of the store had the game as finished. Only that version's documents lack the field.
    grandfathered: Option<bool>,
}

impl GameDocument {
    pub fn of(held: &HeldGame) -> Self {
        let game = held.table.game();
        Self {
            id: game.id().clone(),
            players: game.players().map(StoredPlayer::of).collect(),
            table: held.table.stored(),
            play: StoredPlay::of(game),
            touched: held.touched,
            grandfathered: Some(held.grandfathered),
        }
    }

    pub fn read(id: &GameId, text: &str) -> Result<HeldGame, Unreadable> {
        let document: Self = serde_json::from_str(text)?;
        if document.id != *id {
            return Err(Unreadable);
        }
        let touched = document.touched;
        let players: Vec<Player> = document
            .players
            .into_iter()
            .map(StoredPlayer::player)
            .collect();
        let table = match document.play {
            Some(play) => {
                document
                    .table
                    .with_game(play.replay(document.id, players)?, CONFIG, touched)
            }
            None => {
                let mut players = players.into_iter();
                let people = BySeat::from_fn(|_| players.next().filter(Player::is_human));
                document
                    .table
                    .with_people(document.id, people, CONFIG, touched)?
            }
        };
        let is_finished = table.game().ended().is_some();
        Ok(HeldGame {
            grandfathered: document.grandfathered.unwrap_or(is_finished),
            touched,
            table,
        })
    }
}
