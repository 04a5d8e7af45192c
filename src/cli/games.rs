//! `battleship games`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use battleship_table::words::league::{self, Column};
use battleship_table::{Game, PlayerId, Summary, record};
use jiff::tz::TimeZone;

use super::data::DataFolder;
use super::io;
use crate::league::{Filter, League, LeagueError};
use crate::line;
use crate::text::columns;

#[derive(clap::Subcommand)]
pub enum GamesCommand {
    /// List games, the latest first
    List {
        /// Only this player's games
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Only this player's victories
        #[arg(long, value_name = "NAME")]
        winner: Option<String>,
        /// At most this many
        #[arg(long, value_name = "N")]
        limit: Option<u32>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a game's shots and boards; its fleets too, once it is over
    Show { id: String },
    /// Remove a game for good
    Remove { id: String },
    /// Print a finished game's record
    Export { id: String },
    /// Add the game in a record; - reads standard input
    Import { file: PathBuf },
}

impl GamesCommand {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let league = data.league()?;
        let game = |id: &str| league.game(&league.find_game(id)?);
        match self {
            Self::List {
                player,
                winner,
                limit,
                json,
            } => {
                let games = league.games(Filter {
                    player: id_of(&league, player)?,
                    winner: id_of(&league, winner)?,
                    limit,
                    ..Filter::default()
                })?;
                if json {
                    io::print_json(&games)
                } else {
                    io::print(listed(&games))
                }
            }
            Self::Show { id } => io::print(line::whole_game(&game(&id)?.as_onlooker()?)),
            Self::Remove { id } => {
                let id = league.find_game(&id)?;
                league.remove_game(&id)?;
                io::print([format!("Removed game {id}.")])
            }
            Self::Export { id } => io::print(record::write(&game(&id)?)?.lines()),
            Self::Import { file } => {
                let game = io::read_record(&file)?;
                io::print([league.atomically(|| import(&league, &game))?])
            }
        }
    }
}

fn id_of(league: &League, name: Option<String>) -> Result<Option<PlayerId>> {
    match name {
        Some(name) => Ok(league.player(&name)?.id()),
        None => Ok(None),
    }
}

fn listed(games: &[Summary]) -> Vec<String> {
    if games.is_empty() {
        return vec!["There are no games to list.".into()];
    }
    let mut listing = league::games(games, &TimeZone::system());
    listing.columns.insert(0, Column::text("Id"));
    for (row, game) in listing.rows.iter_mut().zip(games) {
        row.insert(0, game.id.to_string());
    }
    columns::lines(&listing)
}

fn import(league: &League, game: &Game) -> Result<String> {
    let id = game.id();
    match league.game(id) {
        Ok(stored) if stored.has_same_play(game) => Ok(format!("Game {id} is already here.")),
        Ok(_) => bail!(
            "a different game has the id {id}: remove the record's id line to import it as a new one"
        ),
        Err(LeagueError::NoSuchGame(_)) => {
            league.add_game(game)?;
            Ok(format!("Imported game {id}."))
        }
        Err(error) => Err(error.into()),
    }
}
