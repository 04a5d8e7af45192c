//! Why a table turns a request down.

use battleship_language::{Phrase, phrase};
use battleship_protocol::GameError;
use battleship_protocol::messages::Explain;
use battleship_protocol::wire::{Code, Refused};
use battleship_rules::{BattleError, PlaceError};

use crate::model::FleetError;

/// Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub enum TableError {
    NoFreeSeat,
    AlreadyReady,
    ShipsMissing { fleet: usize, missing: Vec<Phrase> },
    NoLastFleet,
    Stale,
    HintOutOfTurn,
    TooSoonToClaim,
    HostsSeat,
    NotOver,
    NobodyToTell,
    TooManyUndone,
    Fleet(FleetError),
    Game(GameError),
}

impl Explain for TableError {
    fn explain(&self) -> Phrase {
        match self {
            Self::NoFreeSeat => phrase!("error-no-free-seat"),
            Self::AlreadyReady => phrase!("error-already-ready"),
            Self::ShipsMissing { fleet, missing } => {
                phrase!("error-ships-missing", fleet, ships = Phrase::list(missing))
            }
            Self::NoLastFleet => phrase!("error-no-last-fleet"),
            Self::Stale => phrase!("error-stale"),
            Self::HintOutOfTurn => phrase!("error-hint-out-of-turn"),
            Self::TooSoonToClaim => phrase!("error-too-soon-to-claim"),
            Self::HostsSeat => phrase!("error-hosts-seat"),
            Self::NotOver => phrase!("error-not-over"),
            Self::NobodyToTell => phrase!("error-nobody-to-tell"),
            Self::TooManyUndone => phrase!("error-too-many-undone"),
            Self::Fleet(error) => error.explain(),
            Self::Game(error) => error.explain(),
        }
    }
}

impl From<FleetError> for TableError {
    fn from(error: FleetError) -> Self {
        Self::Fleet(error)
    }
}

impl From<GameError> for TableError {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

impl From<PlaceError> for TableError {
    fn from(error: PlaceError) -> Self {
        Self::Game(error.into())
    }
}

impl From<BattleError> for TableError {
    fn from(error: BattleError) -> Self {
        Self::Game(error.into())
    }
}

impl From<TableError> for Refused {
    fn from(refusal: TableError) -> Self {
        let code = match &refusal {
            TableError::NoFreeSeat | TableError::Game(GameError::Unfinished(_)) => Code::Forbidden,
            TableError::Stale | TableError::HintOutOfTurn => Code::Stale,
            TableError::TooManyUndone => Code::Limit,
            TableError::AlreadyReady
            | TableError::ShipsMissing { .. }
            | TableError::TooSoonToClaim
            | TableError::HostsSeat
            | TableError::NoLastFleet
            | TableError::NotOver
            | TableError::NobodyToTell
            | TableError::Fleet(_)
            | TableError::Game(_) => Code::Invalid,
        };
        Self::new(code, refusal)
    }
}
