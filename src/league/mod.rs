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

pub use battleship_table::{
    Action, Division, Entry, Game, GameError, GameId, GameType, Origin, Placement as Berth, Player,
    Score, Standing, Summary, record,
};
pub use error::LeagueError;
pub use game_list::Filter;
pub use passes::{LINK_HOURS, Secret};

pub use settings::{Setting, usual_player};
pub use store::League;

pub fn berths(grid: &battleship_rules::Grid) -> Vec<Berth> {
    Berth::list(grid)
}

pub fn grid_of(
    rules: &battleship_rules::RuleSet,
    berths: &[Berth],
) -> Result<battleship_rules::Grid, String> {
    Berth::fleet(rules, berths).map_err(|error| error.to_string())
}
