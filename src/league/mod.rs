//! The league: its players, its games and their standings, kept in SQLite.

mod game_list;
mod games;
mod passes;
mod players;
mod rooms;
mod standings;
mod store;

pub use battleship_table::{
    Action, Berth, Entry, Game, GameError, GameId, GameType, Origin, Player, PlayerId, berths,
    grid_of, record,
};
pub use game_list::{Filter, Summary};
pub use passes::{LINK_HOURS, Secret};
pub use players::LAST_NAME;
pub use rooms::{Stage, StoredRoom};
pub use standings::{Division, Score, Standing};
pub use store::{League, LeagueError};
