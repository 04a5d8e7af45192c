//! Refusals, as a front end receives them.

use battleship_language::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::GameError;
use crate::messages::Explain;

/// What a client can do about a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    /// The request makes no sense, or the rules do not allow it.
    Invalid,
    /// The client is not allowed to do or see that.
    Forbidden,
    Missing,
    /// The request was meant for another position.
    Stale,
    Limit,
    /// The same request may work later.
    Unavailable,
}

/// A refusal by a table or by its host, as a front end gets it. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Refused {
    pub code: Code,
    /// For people. It is worded only as it is shown or sent, so in the language of whoever gets it.
    #[ts(type = "string")]
    pub message: Phrase,
}

impl Refused {
    pub fn new(code: Code, cause: impl Explain) -> Self {
        Self {
            code,
            message: cause.explain().sentence(),
        }
    }

    pub fn nothing_here() -> Self {
        Self::new(Code::Missing, phrase!("error-nothing-here"))
    }

    pub fn invalid(cause: impl Explain) -> Self {
        Self::new(Code::Invalid, cause)
    }
}

impl Explain for Refused {
    fn explain(&self) -> Phrase {
        self.message.clone()
    }
}

#[allow(clippy::wildcard_enum_match_arm, reason = "the rest break a rule")]
impl From<GameError> for Refused {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Unfinished(_) => Self::new(Code::Forbidden, error),
            error => Self::invalid(error),
        }
    }
}
