//! The game that the `battleship` program plays.
#![allow(missing_docs, reason = "the crate is internal")]

mod action;
mod game;
mod placement;
mod player;
pub mod record;

pub use action::{Action, Entry};
pub use game::{Game, GameError, GameId, GameType, Origin};
pub use placement::{Berth, berths, grid_of};
pub use player::{COMPUTER, Player, PlayerId};
