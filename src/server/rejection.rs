//! Saying no to a client.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use battleship_table::wire::{Code, Message, Refused};
use battleship_table::words::company::farewell;
use battleship_table::{GameError, Refusal};

use super::log::complain;
use crate::league::LeagueError;

/// A refusal that can be an HTTP response. Each kind of error that becomes one is given its code here.
#[derive(Debug)]
pub struct Rejection(Refused);

impl Rejection {
    pub fn new(code: Code, cause: impl Display) -> Self {
        Self(Refused::new(code, cause))
    }

    pub fn no_such_game() -> Self {
        let cause = "there is no such game: it may have been called off, or its invitation may have expired";
        Self::new(Code::Missing, cause)
    }

    /// The cause goes to the server's log and not to the client, which has no business knowing of files.
    pub fn failure(cause: impl Display) -> Self {
        complain(cause);
        Self::unsaved()
    }

    pub fn unsaved() -> Self {
        let cause = "the server could not save or read that, so nothing has changed. Try again";
        Self::new(Code::Unavailable, cause)
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn into_message(self) -> Message {
        Message::Refused(self.0)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let status = match self.code() {
            Code::Invalid => StatusCode::BAD_REQUEST,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::Missing => StatusCode::NOT_FOUND,
            Code::Stale => StatusCode::CONFLICT,
            Code::Limit => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self.into_message())).into_response()
    }
}

impl From<LeagueError> for Rejection {
    fn from(error: LeagueError) -> Self {
        match error {
            LeagueError::Game(error) => error.into(),
            LeagueError::NameTaken(_) | LeagueError::HasGames { .. } | LeagueError::Seated(_) => {
                Self::new(Code::Invalid, error)
            }
            LeagueError::NoSuchGame(_) | LeagueError::Ambiguous(_) => Self::no_such_game(),
            LeagueError::CalledOff(parting) => Self(Refused {
                code: Code::Missing,
                message: farewell(&parting),
            }),
            LeagueError::NoSuchPlayer(_) => Self::new(Code::Missing, error),
            LeagueError::Stale(_) => Self::new(Code::Stale, error),
            LeagueError::Damaged { .. }
            | LeagueError::Newer(_)
            | LeagueError::Unavailable { .. } => Self::failure(error),
        }
    }
}

impl From<Refused> for Rejection {
    fn from(refused: Refused) -> Self {
        Self(refused)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.into())
    }
}

impl From<GameError> for Rejection {
    fn from(error: GameError) -> Self {
        Self(error.into())
    }
}

impl From<JsonRejection> for Rejection {
    fn from(error: JsonRejection) -> Self {
        Self::new(Code::Invalid, error)
    }
}

impl From<getrandom::Error> for Rejection {
    fn from(error: getrandom::Error) -> Self {
        Self::failure(error)
    }
}
