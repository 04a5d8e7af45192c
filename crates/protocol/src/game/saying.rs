//! The set phrases that players who are apart can send each other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Saying {
    Hello,
    GoodLuck,
    GoodShot,
    Thanks,
    GoodGame,
}

impl Saying {
    pub const ALL: [Self; 5] = [
        Self::Hello,
        Self::GoodLuck,
        Self::GoodShot,
        Self::Thanks,
        Self::GoodGame,
    ];
}
