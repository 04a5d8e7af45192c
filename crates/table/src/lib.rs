//! The game that the `battleship` program plays.
#![allow(
    missing_docs,
    reason = "the crate is internal, and documents what its names do not say"
)]
// A library's enums may grow, so a match on one needs a last arm. That arm must never stand for a variant that exists.
#![deny(
    clippy::wildcard_enum_match_arm,
    clippy::match_wildcard_for_single_variants
)]

mod advice;
mod model;
pub mod record;
mod report;
mod snapshot;
mod standings;
mod summary;
mod table;
pub mod words;

pub use advice::{Advice, Basis, Heat, Hint};
pub use model::{
    Action, Entry, FleetError, Game, GameError, GameId, GameType, Origin, Placement, Player,
    PlayerId, Side, Start,
};
pub use report::{Concealment, PlayerReport, Report};
pub use snapshot::{
    Conclusion, Event, Firing, Mark, Opponent, PlacedShip, Placing, Seating, ShipStatus, Shot,
    ShotOutcome, Snapshot, Turn, Viewer, Waters, ship_name, values_matter,
};
pub use standings::{Division, Score, Standing};
pub use summary::Summary;
pub use table::{
    Accepted, ComputerMove, Draw, HintJob, Job, Lessons, MoveJob, Refusal, Request, Save, Stage,
    Step, StoredTable, Table, Terms,
};
