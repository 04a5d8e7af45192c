//! Errors as HTTP responses and socket messages.

use std::fmt::Display;
use std::sync::Arc;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use battleship_language::{Language, phrase};
use battleship_league::LeagueError;
use battleship_protocol::messages::Explain;
use battleship_protocol::wire::{Code, Message, Refused};
use battleship_service::{Error, StoreError};
use battleship_table::TableError;

use crate::log::complain;

/// A refusal that can be an HTTP response. Each kind of error that becomes one is given its code here.
#[derive(Debug)]
pub struct ApiError(Refused);

impl ApiError {
    pub fn new(code: Code, cause: impl Explain) -> Self {
        Self(Refused::new(code, cause))
    }

    /// The cause goes to the server's log and not to the client, which has no business knowing of files.
    pub fn failure(cause: impl Display) -> Self {
        Language::ENGLISH.speak(|| complain(cause));
        Self::unsaved()
    }

    pub fn unsaved() -> Self {
        let cause = phrase!("server-unsaved");
        Self::new(Code::Unavailable, cause)
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn into_message(self) -> Message {
        Message::Refused(self.0)
    }
}

/// The guard writes the body, once it knows the visitor's language.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.code() {
            Code::Invalid => StatusCode::BAD_REQUEST,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::Missing => StatusCode::NOT_FOUND,
            Code::Stale => StatusCode::CONFLICT,
            Code::Limit => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Extension(self.0)).into_response()
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        match error {
            Error::Store(StoreError::Unavailable(cause) | StoreError::Unreadable(cause)) => {
                Self::failure(cause)
            }
            error => Self(error.into()),
        }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        Error::from(error).into()
    }
}

impl From<LeagueError> for ApiError {
    fn from(error: LeagueError) -> Self {
        Error::from(error).into()
    }
}

/// A job that several have waited for fails for them all.
impl From<Arc<Self>> for ApiError {
    fn from(shared: Arc<Self>) -> Self {
        Self(shared.0.clone())
    }
}

impl From<Refused> for ApiError {
    fn from(refused: Refused) -> Self {
        Self(refused)
    }
}

impl From<TableError> for ApiError {
    fn from(refusal: TableError) -> Self {
        Self(refusal.into())
    }
}

impl From<getrandom::Error> for ApiError {
    fn from(error: getrandom::Error) -> Self {
        Self::failure(error)
    }
}
