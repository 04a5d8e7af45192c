//! Saying no to a browser.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use battleship_rules::{CellError, PlaceError};
use serde_json::{Value, json};

use crate::league::{GameError, LeagueError};
use crate::present::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    /// The request makes no sense, or the rules do not allow it.
    Invalid,
    Forbidden,
    Missing,
    /// It was meant for another position.
    Stale,
    Limit,
    /// Nothing was changed, and the same request may work later.
    Unavailable,
}

#[derive(Debug)]
pub struct Refusal(pub Code, pub String);

impl Refusal {
    pub fn new(code: Code, cause: impl std::fmt::Display) -> Self {
        Self(code, sentence(cause))
    }

    pub fn no_such_game() -> Self {
        Self::new(
            Code::Missing,
            "there is no such game: it may have been called off, or its invitation may have expired",
        )
    }

    /// The cause goes to the host's log and not to the browser, which has no business knowing of files.
    pub fn unavailable(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::unsaved()
    }

    pub fn unsaved() -> Self {
        Self::new(
            Code::Unavailable,
            "the server could not save or read that, so nothing has changed. Try again",
        )
    }

    pub fn json(&self) -> Value {
        json!({ "type": "refused", "code": self.0, "message": self.1 })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Code::Invalid => StatusCode::BAD_REQUEST,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::Missing => StatusCode::NOT_FOUND,
            Code::Stale => StatusCode::CONFLICT,
            Code::Limit => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self.json())).into_response()
    }
}

impl From<LeagueError> for Refusal {
    fn from(error: LeagueError) -> Self {
        match error {
            LeagueError::NameTaken(_) | LeagueError::Game(_) => Self::new(Code::Invalid, error),
            LeagueError::NoSuchGame(_) => Self::no_such_game(),
            LeagueError::Stale(_) => Self::new(Code::Stale, error),
            _ => Self::unavailable(error),
        }
    }
}

impl From<GameError> for Refusal {
    fn from(error: GameError) -> Self {
        let unfinished = matches!(error, GameError::Unfinished(_));
        Self::new(
            if unfinished {
                Code::Forbidden
            } else {
                Code::Invalid
            },
            error,
        )
    }
}

impl From<getrandom::Error> for Refusal {
    fn from(error: getrandom::Error) -> Self {
        Self::unavailable(error)
    }
}

macro_rules! invalid {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::new(Code::Invalid, error)
            }
        }
    )*};
}

invalid!(
    PlaceError,
    CellError,
    JsonRejection,
    serde_json::Error,
    anyhow::Error,
    String
);
