//! Why a rule file is refused.

use crate::text::excerpt;
use crate::text::message::{Message, message};

/// How many characters of the TOML parser's message are kept. It may quote the file.
const PARSER_MESSAGE: usize = 200;

/// Why a rule file was refused. Its message names the field or the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct RulesError {
    line: Option<usize>,
    cause: Message,
}

impl RulesError {
    /// The line at fault, from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message without the line's number.
    pub fn cause(&self) -> &str {
        self.cause.as_str()
    }

    /// The same as data.
    pub fn message(&self) -> &Message {
        &self.cause
    }

    pub(crate) fn new(cause: Message) -> Self {
        Self { line: None, cause }
    }

    /// A parser's own message, which is always in English.
    pub(crate) fn unparsed(message: &str) -> Self {
        Self::new(message!(
            "file-unparsed",
            "{detail}",
            detail = excerpt(message, PARSER_MESSAGE)
        ))
    }

    /// What the TOML parser made of some text, as one safe line in a player's words.
    pub(crate) fn from_parser(error: &toml::de::Error, text: &str) -> Self {
        let message = error
            .message()
            .replace('\n', ", ")
            .replace("i64", "a whole number");
        Self {
            line: line_at_fault(error, text),
            ..Self::unparsed(&message)
        }
    }
}

fn line_at_fault(error: &toml::de::Error, text: &str) -> Option<usize> {
    let span = error.span()?;
    // The parser blames an empty span at the start for a fault of the whole file.
    if span.end == 0 {
        return None;
    }
    let before = text.get(..span.start)?;
    Some(before.matches('\n').count() + 1)
}
