//! Why the service refuses a call.

use battleship_protocol::confusables::NameClash;
use battleship_protocol::messages::presence::{farewell, unseated};
use battleship_protocol::messages::{count, sentence};
use battleship_protocol::wire::{ChoiceError, Code, Refused};
use battleship_protocol::{GameError, Parting, PartingKind};
use battleship_rules::Name;
use battleship_table::TableError;

use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

/// A host undoes whatever the call had written before it failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("choose a name first")]
    NotSignedIn,
    #[error(transparent)]
    NameTaken(#[from] NameClash),
    #[error(
        "{} If that is you, choose \"Add a device\" where you already play, and open its link here",
        sentence(.0)
    )]
    NameTakenElsewhere(NameClash),
    #[error("this device has as many players as it can: remove one first")]
    TooManyPlayers,
    #[error("there is no player called \"{0}\"")]
    NoSuchPlayer(String),
    #[error(
        "{name} cannot be removed: a game keeps its players, and they have played {}. \
         Remove those games first", count(*games as usize, "game")
    )]
    HasGames { name: Name, games: u32 },
    #[error("{0} cannot be removed: they have a seat in a game that is about to start")]
    Seated(Name),
    #[error("the computer is part of every league, and cannot be removed")]
    ComputerStays,
    #[error("you have challenged {0} already: that game is among your games")]
    AlreadyChallenged(Name),
    #[error("too many challenges are waiting for {0}: send them a link instead")]
    TooManyChallenges(Name),
    #[error("you can keep {0} rule sets: save these as a file, or forget one")]
    TooManyRuleSets(usize),

    #[error(
        "there is no such game: it may have been called off or removed, or its invitation may have expired"
    )]
    NoSuchGame,
    #[error("there is no game \"{0}\": see `battleship games list`")]
    UnknownId(String),
    #[error("more than one game's id starts with \"{0}\": type more of it")]
    AmbiguousId(String),
    #[error("{}", farewell(.0))]
    CalledOff(Parting),
    #[error("{}", .0.map_or("you have no seat in this game any more", unseated))]
    Unseated(Option<PartingKind>),
    #[error(
        "here you can remove only a game of your own that has no other person in it, does not count and is no daily hunt"
    )]
    NotRemovable,
    #[error(
        "the league takes only games with a human: `battleship review` reads such a record as it is"
    )]
    NoHuman,
    #[error("the game cannot be credited to \"{name}\": {clash}")]
    NotCreditable {
        recorded: Name,
        name: Name,
        clash: NameClash,
    },

    #[error(transparent)]
    Rules(#[from] ChoiceError),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Store(#[from] StoreError),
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
