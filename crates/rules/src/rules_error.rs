//! Why a rule file is refused.

/// Why a rule file was refused. Its message names the field or the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct RulesError {
    line: Option<usize>,
    cause: String,
}

impl RulesError {
    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message without the line's number.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub(crate) fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    pub(crate) fn on_line(line: usize, cause: String) -> Self {
        Self {
            line: Some(line),
            cause,
        }
    }
}
