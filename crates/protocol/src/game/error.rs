//! Why the model refuses a call.

use battleship_language::{Phrase, phrase};
use battleship_rules::{BattleError, NameError, PlaceError};

use super::game_id::GameId;
use crate::messages::Explain;

/// The call would have broken a rule or a multiplicity, which the message names. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub enum GameError {
    Name(NameError),
    ReservedName,
    NotHuman,
    TooManyPlayers(usize),
    TooFewPlayers { needed: usize, seated: usize },
    NoHuman,
    SamePlayer,
    SeatTaken,
    EmptySeat,
    Grids(usize),
    LoneFleet,
    OtherRules,
    Started,
    NotStarted,
    Unfinished(GameId),
    IdTaken(GameId),
    NoAssistance,
    LogFull(usize),
    Place(PlaceError),
    Battle(BattleError),
}

impl Explain for GameError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Name(error) => error.explain(),
            Self::ReservedName => phrase!("error-reserved-name"),
            Self::NotHuman => phrase!("error-not-human"),
            Self::TooManyPlayers(most) => phrase!("error-too-many-players", most),
            Self::TooFewPlayers { needed, seated } => {
                phrase!("error-too-few-players", needed, seated)
            }
            Self::NoHuman => phrase!("error-no-human"),
            Self::SamePlayer => phrase!("error-same-player"),
            Self::SeatTaken => phrase!("error-seat-taken"),
            Self::EmptySeat => phrase!("error-empty-seat"),
            Self::Grids(grids) => phrase!("error-grids", grids),
            Self::LoneFleet => phrase!("error-lone-fleet"),
            Self::OtherRules => phrase!("error-other-rules"),
            Self::Started => phrase!("error-started"),
            Self::NotStarted => phrase!("error-not-started"),
            Self::Unfinished(id) => phrase!("error-unfinished", id),
            Self::IdTaken(id) => phrase!("error-id-taken", id),
            Self::NoAssistance => phrase!("error-no-assistance"),
            Self::LogFull(actions) => phrase!("error-log-full", actions),
            Self::Place(error) => error.explain(),
            Self::Battle(error) => error.explain(),
        }
    }
}

impl From<NameError> for GameError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl From<PlaceError> for GameError {
    fn from(error: PlaceError) -> Self {
        Self::Place(error)
    }
}

impl From<BattleError> for GameError {
    fn from(error: BattleError) -> Self {
        Self::Battle(error)
    }
}
