//! A record's lines, and the errors that name them.

/// Why a record was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    /// From 1.
    pub line: usize,
    cause: String,
}

impl RecordError {
    pub(super) fn new(line: usize, cause: impl ToString) -> Self {
        Self {
            line,
            cause: cause.to_string(),
        }
    }
}

/// Some text, and the number of the line that it stood on.
pub(super) struct RecordLine {
    pub number: usize,
    pub text: String,
}

impl RecordLine {
    pub fn error(&self, cause: impl ToString) -> RecordError {
        RecordError::new(self.number, cause)
    }
}
