//! Why the service refuses a call.

use battleship_language::{Phrase, phrase};
use battleship_protocol::confusables::NameClash;
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::presence::{farewell, unseated};
use battleship_protocol::wire::{ChoiceError, Code, Refused};
use battleship_protocol::{GameError, Parting, PartingKind};
use battleship_rules::Name;
use battleship_table::TableError;

use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

/// A host undoes whatever the call had written before it failed.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum Error {
    NotSignedIn,
    NameTaken(NameClash),
    NameTakenElsewhere(NameClash),
    TooManyPlayers,
    NoSuchPlayer(String),
    HasGames {
        name: Name,
        games: u32,
    },
    Seated(Name),
    Banned(Name),
    ComputerStays,
    AlreadyChallenged(Name),
    TooManyChallenges(Name),
    TooManyRuleSets(usize),

    NoSuchGame,
    UnknownId(String),
    AmbiguousId(String),
    CalledOff(Parting),
    Unseated(Option<PartingKind>),
    NotRemovable,
    NoHuman,
    NotCreditable {
        recorded: Name,
        name: Name,
        clash: NameClash,
    },

    Rules(ChoiceError),
    Table(TableError),
    Refused(Refused),
    Store(StoreError),
}

impl Explain for Error {
    fn explain(&self) -> Phrase {
        match self {
            Self::NotSignedIn => phrase!("error-not-signed-in"),
            Self::NameTaken(clash) => clash.explain(),
            Self::NameTakenElsewhere(clash) => phrase!(
                "error-name-taken-elsewhere",
                clash = clash.explain().sentence()
            ),
            Self::TooManyPlayers => phrase!("error-device-full"),
            Self::NoSuchPlayer(name) => phrase!("error-no-such-player", name),
            Self::HasGames { name, games } => {
                phrase!("error-player-has-games", name = name.as_str(), games)
            }
            Self::Seated(name) => phrase!("error-player-seated", name = name.as_str()),
            Self::Banned(name) => phrase!("error-banned", name = name.as_str()),
            Self::ComputerStays => phrase!("error-computer-stays"),
            Self::AlreadyChallenged(name) => {
                phrase!("error-already-challenged", name = name.as_str())
            }
            Self::TooManyChallenges(name) => {
                phrase!("error-too-many-challenges", name = name.as_str())
            }
            Self::TooManyRuleSets(most) => phrase!("error-too-many-rule-sets", most),
            Self::NoSuchGame => phrase!("error-no-such-game"),
            Self::UnknownId(id) => phrase!("error-unknown-id", id),
            Self::AmbiguousId(id) => phrase!("error-ambiguous-id", id),
            Self::CalledOff(parting) => farewell(parting),
            Self::Unseated(Some(why)) => unseated(*why),
            Self::Unseated(None) => phrase!("error-unseated"),
            Self::NotRemovable => phrase!("error-not-removable"),
            Self::NoHuman => phrase!("error-record-has-no-human"),
            Self::NotCreditable { name, clash, .. } => phrase!(
                "error-not-creditable",
                name = name.as_str(),
                clash = clash.explain()
            ),
            Self::Rules(error) => error.explain(),
            Self::Table(error) => error.explain(),
            Self::Refused(refused) => refused.explain(),
            Self::Store(error) => error.explain(),
        }
    }
}

impl From<NameClash> for Error {
    fn from(error: NameClash) -> Self {
        Self::NameTaken(error)
    }
}

impl From<ChoiceError> for Error {
    fn from(error: ChoiceError) -> Self {
        Self::Rules(error)
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl From<Refused> for Error {
    fn from(error: Refused) -> Self {
        Self::Refused(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<GameError> for Error {
    fn from(error: GameError) -> Self {
        Self::Table(error.into())
    }
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Refused(refused) => return refused,
            Error::Table(refusal) => return refusal.into(),
            Error::NotSignedIn | Error::NotRemovable => Code::Forbidden,
            Error::NameTaken(_)
            | Error::NameTakenElsewhere(_)
            | Error::ComputerStays
            | Error::HasGames { .. }
            | Error::Seated(_)
            | Error::Banned(_)
            | Error::AmbiguousId(_)
            | Error::NoHuman
            | Error::Store(StoreError::UnreadableGame(..))
            | Error::NotCreditable { .. }
            | Error::Rules(_) => Code::Invalid,
            Error::TooManyPlayers
            | Error::AlreadyChallenged(_)
            | Error::TooManyChallenges(_)
            | Error::TooManyRuleSets(_) => Code::Limit,
            Error::NoSuchPlayer(_)
            | Error::NoSuchGame
            | Error::UnknownId(_)
            | Error::Unseated(_) => Code::Missing,
            // The sentence starts with a name, which must keep its letter case.
            Error::CalledOff(parting) => {
                return Self {
                    code: Code::Missing,
                    message: farewell(&parting),
                };
            }
            Error::Store(StoreError::Stale(_)) => Code::Stale,
            Error::Store(_) => Code::Unavailable,
        };
        Self::new(code, error)
    }
}
