//! The league: its players, its games and their standings, kept in SQLite.

mod columns;
mod error;
mod game_list;
mod games;
mod loading;
mod passes;
mod players;

mod settings;
mod standings;
mod store;
mod tables;
mod visits;

pub use error::LeagueError;
pub use game_list::Filter;
pub use passes::{LINK_HOURS, Secret};

pub use players::Member;
pub use settings::{Setting, usual_player};
pub use store::League;
