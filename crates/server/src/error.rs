//! Errors as HTTP responses and socket messages.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use battleship_language::{Language, phrase};
use battleship_league::LeagueError;
use battleship_protocol::messages::Explain;
use battleship_protocol::wire::{Code, Message, Refused};
use battleship_service::{Error, StoreError};
use battleship_table::TableError;

use crate::log::complain;

const WAIT_AT_A_LIMIT: Duration = Duration::from_secs(60);
const WAIT_FOR_THE_SERVER: Duration = Duration::from_secs(5);

/// A refusal that can be an HTTP response. Each kind of error that becomes one is given its code here.
#[derive(Clone, Debug)]
pub struct ApiError {
    refused: Refused,
    /// How long until the same request could succeed, if that is known.
    wait: Option<Duration>,
}

impl ApiError {
    pub fn new(code: Code, cause: impl Explain) -> Self {
        Refused::new(code, cause).into()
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

    /// A limit that lifts by itself.
    pub fn limit_for(wait: Duration, cause: impl Explain) -> Self {
        Self {
            wait: Some(wait),
            ..Self::new(Code::Limit, cause)
        }
    }

    pub fn code(&self) -> Code {
        self.refused.code
    }

    pub fn into_message(self) -> Message {
        Message::Refused(self.refused)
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
        let wait = match self.code() {
            Code::Limit => self.wait.or(Some(WAIT_AT_A_LIMIT)),
            Code::Unavailable => Some(WAIT_FOR_THE_SERVER),
            Code::Invalid | Code::Forbidden | Code::Missing | Code::Stale => None,
        };
        let retry = wait.map(|wait| [(header::RETRY_AFTER, wait.as_secs_f64().ceil().to_string())]);
        (status, retry, Extension(self.refused)).into_response()
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        match error {
            Error::Store(StoreError::Unavailable(cause) | StoreError::Unreadable(cause)) => {
                Self::failure(cause)
            }
            error => Refused::from(error).into(),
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
        Arc::unwrap_or_clone(shared)
    }
}

impl From<Refused> for ApiError {
    fn from(refused: Refused) -> Self {
        Self {
            refused,
            wait: None,
        }
    }
}

impl From<TableError> for ApiError {
    fn from(refusal: TableError) -> Self {
        Refused::from(refusal).into()
    }
}

impl From<getrandom::Error> for ApiError {
    fn from(error: getrandom::Error) -> Self {
        Self::failure(error)
    }
}
