//! What one viewer may know of a table, as plain data. It is all that a front end ever has of a game.
//!
//! A socket sends a snapshot as it is. The fields that are marked `skip_serializing` are sent by the `state` message,
//! which adds sentences to them.

mod event;
mod firing;
mod placing;
mod presence;
mod seating;
mod ship;
mod waters;
mod wrecks;

use serde::Deserialize;

pub use event::Event;
pub use firing::{Conclusion, Firing, Shot, ShotOutcome, Turn};
pub use placing::Placing;
pub use presence::{Clock, LostSeat, Parting, PartingKind};
pub use seating::{Opponent, Seating, Viewer};
pub(crate) use ship::ship_number;
pub use ship::{PlacedShip, ShipStatus, ship_name, values_matter};
pub use waters::{Mark, Waters};

/// A table as one [`Viewer`] sees it. It holds no fleet that they may not see: hidden fleets that have given the same
/// answers give equal snapshots.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(tag = "stage", rename_all = "lowercase")]
pub enum Snapshot {
    Placing(Box<Placing>),
    #[serde(rename = "playing", alias = "over")]
    Firing(Box<Firing>),
}

impl Snapshot {
    pub fn awaits_viewer(&self) -> bool {
        match self {
            Self::Placing(placing) => placing.awaits_viewer(),
            Self::Firing(firing) => firing.awaits_viewer(),
        }
    }

    pub fn seating(&self) -> &Seating {
        match self {
            Self::Placing(placing) => &placing.seating,
            Self::Firing(firing) => &firing.seating,
        }
    }
}
