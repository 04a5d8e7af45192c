//! What has come of a player's daily hunt.

use battleship_engine::Grade;
use battleship_rules::Name;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::GameId;

/// What has come of the try that counts.
#[derive(Clone, Debug)]
pub enum DailyOutcome {
    /// The try has not been begun, or is unfinished. The `streak` is that of the day before.
    Undecided {
        streak: u32,
    },
    /// The try had help, so the date has no result.
    Assisted,
    Finished(DailyResult),
}

impl DailyOutcome {
    pub fn result(&self) -> Option<&DailyResult> {
        match self {
            Self::Finished(result) => Some(result),
            Self::Undecided { .. } | Self::Assisted => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct DailyResult {
    #[ts(type = "string")]
    pub date: Date,
    pub id: GameId,
    pub sank: bool,
    pub shots: usize,
    pub lost: f64,
    pub par: f64,
    /// Whether the hunt was begun on its date, without which it adds to no streak.
    pub on_its_date: bool,
    /// On how many dates running, up to this one, the try that counts has sunk the fleet.
    pub streak: u32,
    /// The grade of each shot, in order.
    pub grades: Vec<Grade>,
}

/// How one player's first try at a date's hunt stands. It gives nothing of the fleet away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyEntry {
    pub state: DailyState,
    pub name: Name,
}

/// In order, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DailyState {
    Sank { shots: u32 },
    Unfinished,
    GaveUp,
    Assisted,
}
