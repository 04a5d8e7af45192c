//! How a bot can fail.

use std::time::Duration;

use super::protocol::LINE_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum BotFault {
    #[error("stopped before the game was over ({0})")]
    Crashed(String),
    #[error(
        "gave no answer to \"{0}\" within {1:?}. Is its output flushed after each line? --timeout allows more time"
    )]
    Silent(&'static str, Duration),
    #[error("printed a line of over {LINE_BYTES} bytes")]
    Flooded,
    #[error("stopped reading its input")]
    Deaf,
    #[error(
        "printed \"{line}\", which is not the answer asked for ({cause}). Debugging belongs on standard error, not standard output"
    )]
    Nonsense { line: String, cause: String },
    #[error("moved illegally: {0}")]
    Illegal(String),
}
