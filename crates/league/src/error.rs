//! Why the league could not do what was asked.

use std::path::{Path, PathBuf};

use battleship_language::{Phrase, phrase};
use battleship_protocol::messages::Explain;
use battleship_protocol::{GameError, GameId};
use battleship_service::StoreError;
use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain())]
pub enum LeagueError {
    Damaged {
        path: PathBuf,
        cause: String,
    },
    Newer(PathBuf),
    /// The disk is full, read-only or otherwise out of reach.
    Unavailable {
        path: PathBuf,
        cause: String,
    },
    UnreadableGame(GameId, String),
    Stale(GameId),
    Game(GameError),
}

impl Explain for LeagueError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Damaged { path, cause } => {
                phrase!("league-damaged", file = path.display(), cause)
            }
            Self::Newer(path) => phrase!("league-newer", file = path.display()),
            Self::Unavailable { path, cause } => {
                phrase!("league-unavailable", file = path.display(), cause)
            }
            Self::UnreadableGame(id, cause) => phrase!("league-unreadable-game", id, cause),
            Self::Stale(id) => phrase!("error-moved-on", id),
            Self::Game(error) => error.explain(),
        }
    }
}

impl From<GameError> for LeagueError {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

impl LeagueError {
    pub(crate) fn unavailable(path: &Path, cause: impl ToString) -> Self {
        Self::Unavailable {
            path: path.to_owned(),
            cause: cause.to_string(),
        }
    }
}

impl From<LeagueError> for StoreError {
    fn from(error: LeagueError) -> Self {
        match error {
            LeagueError::Stale(id) => Self::Stale(id),
            LeagueError::UnreadableGame(id, cause) => Self::UnreadableGame(id, cause),
            LeagueError::Unavailable { .. } => Self::Unavailable(error.explain()),
            LeagueError::Damaged { .. } | LeagueError::Newer(_) | LeagueError::Game(_) => {
                Self::Unreadable(error.explain())
            }
        }
    }
}

impl From<LeagueError> for battleship_service::Error {
    fn from(error: LeagueError) -> Self {
        Self::Store(error.into())
    }
}

/// What a query can fail with, before the file's name is added.
pub(crate) enum QueryError {
    Sql(rusqlite::Error),
    /// Stored data does not make sense.
    InvalidValue(String),
    League(LeagueError),
}

pub(crate) type Query<T> = Result<T, QueryError>;

pub(crate) fn invalid_value(cause: impl ToString) -> QueryError {
    QueryError::InvalidValue(cause.to_string())
}

impl From<rusqlite::Error> for QueryError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<LeagueError> for QueryError {
    fn from(error: LeagueError) -> Self {
        Self::League(error)
    }
}

impl QueryError {
    pub fn in_file(self, path: &Path) -> LeagueError {
        let path = path.to_owned();
        match self {
            Self::League(error) => error,
            Self::InvalidValue(cause) => LeagueError::Damaged { path, cause },
            // The error's full message would quote the whole statement.
            Self::Sql(rusqlite::Error::SqlInputError { msg, .. }) => {
                LeagueError::Damaged { path, cause: msg }
            }
            Self::Sql(error) if shows_damage(&error) => LeagueError::Damaged {
                path,
                cause: error.to_string(),
            },
            Self::Sql(error) => LeagueError::Unavailable {
                path,
                cause: error.to_string(),
            },
        }
    }
}

pub(crate) fn shows_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{
        FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnIndex, InvalidColumnName,
        InvalidColumnType, Utf8Error,
    };
    let code = error.sqlite_error_code();
    let is_unreadable = matches!(
        code,
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
    );
    // `Unknown` is SQLite's code for a statement that does not fit the tables.
    let has_wrong_tables = code == Some(ErrorCode::Unknown)
        || matches!(error, InvalidColumnName(_) | InvalidColumnIndex(_));
    let has_wrong_value = matches!(
        error,
        FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..)
    );
    is_unreadable || has_wrong_tables || has_wrong_value
}

pub(crate) fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}
