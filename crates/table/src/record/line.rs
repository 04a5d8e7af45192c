//! A record's lines, and the errors that name them.

use battleship_language::Phrase;
use battleship_protocol::messages::{Explain, on_line};

/// Why a record was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub struct RecordError {
    /// From 1.
    pub line: usize,
    cause: Phrase,
}

impl Explain for RecordError {
    fn explain(&self) -> Phrase {
        on_line(Some(self.line), self.cause.clone())
    }
}

impl RecordError {
    pub(super) fn new(line: usize, cause: impl Explain) -> Self {
        Self {
            line,
            cause: cause.explain(),
        }
    }
}

/// Some text, and the number of the line that it stood on.
pub(super) struct RecordLine {
    pub number: usize,
    pub text: String,
}

impl RecordLine {
    pub fn error(&self, cause: impl Explain) -> RecordError {
        RecordError::new(self.number, cause)
    }
}
