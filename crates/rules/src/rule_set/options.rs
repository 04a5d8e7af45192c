//! The ways in which one game is played differently from another.

use serde::{Deserialize, Serialize};

/// When an answer names the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Naming {
    /// Only a sinking names the ship.
    WhenSunk,
    /// Every hit names the ship.
    WhenHit,
    /// No answer names a ship, and a sinking is answered as a plain hit.
    Never,
}

impl Naming {
    pub(crate) fn names_every_hit(self) -> bool {
        match self {
            Self::WhenSunk | Self::Never => false,
            Self::WhenHit => true,
        }
    }
}

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TurnRule {
    /// One shot a turn.
    Single,
    /// A hit earns a second, never a third.
    SecondOnHit,
    /// Every hit earns another.
    UntilMiss,
    /// [Those of each own ship afloat](crate::ShipClass::shots), or [a fixed number](crate::RuleSet::salvo_size), all chosen before any is
    /// answered.
    Salvo,
}

/// Whether a sinking shows where the ship lay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wrecks {
    #[default]
    Hidden,
    Shown,
}
