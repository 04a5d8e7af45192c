//! The game that the `battleship` program plays.
#![allow(missing_docs, reason = "the crate is internal")]

mod model;
pub mod record;
mod standings;
mod summary;

pub use model::{
    Action, Entry, FleetError, Game, GameError, GameId, GameType, Origin, Placement, Player,
    PlayerId, Side, Start,
};
pub use standings::{Division, Score, Standing};
pub use summary::Summary;
