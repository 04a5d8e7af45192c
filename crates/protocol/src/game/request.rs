//! What a person can ask of a table.

use battleship_rules::{Cell, Location};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Saying;

/// A `ship` is a slot of the fleet, and a `sequence` is that of the snapshot that the person was looking at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(rename = "TableRequest")]
pub enum Request {
    /// Moves a ship that is on the board.
    Move {
        ship: usize,
        #[serde(flatten)]
        location: Location,
    },
    /// Puts a ship there, whether or not it is on the board.
    Place {
        ship: usize,
        #[serde(flatten)]
        location: Location,
    },
    /// A quarter turn. Turning a straight ship again brings it back.
    Rotate {
        ship: usize,
    },
    /// Swaps a ship's left and right.
    Mirror {
        ship: usize,
    },
    /// Gives a ship whose shape is free its next shape.
    Bend {
        ship: usize,
    },
    Remove {
        ship: usize,
    },
    /// Puts one ship somewhere at random.
    Randomise {
        ship: usize,
    },
    /// Deals a whole new fleet.
    Shuffle,
    /// Takes the fleet of the player's last game under these rules.
    Reuse,
    Ready,
    Unready,
    /// Before the start, a guest frees their seat, and the one who invited them calls the game off. Either calls off
    /// a rematch that has not been accepted.
    Leave,
    /// One shot, or a whole salvo.
    Fire {
        sequence: usize,
        cells: Vec<Cell>,
    },
    Undo {
        sequence: usize,
    },
    Hint,
    /// Before the game's second shot, it calls the game off.
    Resign,
    /// Takes the win from an opponent whose time has run out. If they have not fired yet, it calls the game off.
    Claim,
    /// Before the first shot, the host takes the seat from a guest whose time has run out.
    Free,
    Rematch,
    Say {
        phrase: Saying,
    },
}
