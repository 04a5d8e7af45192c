//! What the hosts and front ends of the `battleship` program say to each other, and all that is said to people.
//!
//! **This crate is internal.** Its interface may change in any release. Build on `battleship-rules` and
//! `battleship-engine`, which keep theirs.
//!
//! Nothing here can hold a game's hidden fleets, so a front end that depends on this crate alone cannot see them.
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
pub mod confusables;
mod daily;
mod game;
mod glicko;
pub mod house;
mod labels;
pub mod messages;
mod pegboard;
mod review;
mod snapshot;
mod standings;
pub mod wire;

pub use advice::{Advice, Basis, Heat, Hint, whole_percent};
pub use daily::{DailyEntry, DailyOutcome, DailyResult, DailyState};
pub use game::{
    GameEnding, GameError, GameId, Origin, Pace, Player, PlayerId, Request, Saying, Summary,
};
pub use glicko::Glicko;
pub use labels::{LABEL_STYLES, labels_on_screen};
pub use pegboard::{
    LARGEST_SALVO, NotABoard, Peg, PegChange, Pegboard, UnplacedSinkings, shots_to_advise,
};
pub use review::{
    Analysis, Concealment, CostlyHabit, Giveaway, HuntAnalysis, HuntLoss, JudgedShot, Move,
    PlayedGame, PlayerReport, Progress, Rating, Report, ShipFound, Shortfall, Trend,
};
pub use snapshot::{
    Clock, Conclusion, Event, Firing, LostSeat, Mark, Opponent, Parting, PartingKind, PlacedShip,
    Placing, Seating, ShipStatus, Shot, ShotOutcome, Snapshot, Turn, Viewer, Waters, ship_name,
    values_matter,
};
pub use standings::{Division, Results, Rivalry, Score, Standing};
