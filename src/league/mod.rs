//! The league: its players, its games and their standings, kept in SQLite.

mod action;
mod fleet;
mod game;
mod game_list;
mod games;
mod passes;
mod player;
mod players;
pub mod record;
mod rooms;
mod standings;
mod store;

pub use action::{Action, Entry};
pub use fleet::{Berth, berths, grid_of};
pub use game::{Game, GameError, GameId, GameType, Origin};
pub use game_list::{Filter, Summary};
pub use passes::{LINK_HOURS, Secret};
pub use player::{Player, PlayerId};
pub use players::LAST_NAME;
pub use rooms::{Stage, StoredRoom};
pub use standings::{Division, Score, Standing};
pub use store::{League, LeagueError};
