//! How a bot can fail.

use std::time::Duration;

use battleship_rules::BattleError;
use battleship_table::FleetError;

use crate::protocol::{LINE_BYTES, Question};

/// A bot's failure. Each message is worded to follow the bot's name.
#[derive(Debug, thiserror::Error)]
pub enum BotFault {
    #[error("cannot start: it stopped at once ({cause})")]
    CannotStart { cause: String },
    #[error("stopped before the game was over ({cause})")]
    Crashed { cause: String },
    #[error(
        "gave no answer to \"{question}\" within {timeout:?}. Is its output flushed after each line? --timeout allows more time"
    )]
    TimedOut {
        question: Question,
        timeout: Duration,
    },
    #[error("used up its {0:?} for the whole game. --game-seconds allows more time")]
    OverBudget(Duration),
    #[error("printed a line of over {LINE_BYTES} bytes")]
    LineTooLong,
    #[error("stopped reading its input")]
    NotReading,
    #[error(
        "printed \"{line}\", which is not the answer asked for ({cause}). Debugging belongs on standard error, not standard output"
    )]
    InvalidReply { line: String, cause: String },
    #[error("moved illegally: {cause}")]
    IllegalFleet { cause: FleetError },
    #[error("moved illegally: {0}")]
    IllegalMove(#[from] BattleError),
}
