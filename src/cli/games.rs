//! `battleship games`.

use anyhow::Result;
use battleship_language::t;
use battleship_league::League;
use battleship_protocol::messages::league::{self, Column};
use battleship_protocol::{PlayerId, Summary};
use battleship_service::store::{Filter, GameStore};
use battleship_table::{Game, record};
use battleship_terminal::line;
use battleship_text::columns;
use jiff::tz::TimeZone;

use super::data::{DataFolder, session};
use super::import::ImportArgs;
use super::io;

#[derive(clap::Subcommand)]
pub enum GamesCommand {
    #[command(about = t!("help-games-list"))]
    List {
        #[arg(long, value_name = "NAME", help = t!("help-games-list-player"))]
        player: Option<String>,
        #[arg(long, value_name = "NAME", help = t!("help-games-list-winner"))]
        winner: Option<String>,
        #[arg(long, value_name = "N", help = t!("help-games-list-limit"))]
        limit: Option<u32>,
        #[arg(long, help = t!("help-json"))]
        json: bool,
    },
    #[command(about = t!("help-games-show"))]
    Show { id: String },
    #[command(about = t!("help-games-remove"))]
    Remove { id: String },
    #[command(about = t!("help-games-export"))]
    Export { id: String },
    #[command(about = t!("help-games-import"))]
    Import(ImportArgs),
}

impl GamesCommand {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        match self {
            Self::List {
                player,
                winner,
                limit,
                json,
            } => {
                let league = data.league_to_read()?;
                let games = league.games(Filter {
                    player: id_of(&league, player)?,
                    winner: id_of(&league, winner)?,
                    limit,
                    ..Filter::default()
                })?;
                // A pager may keep this waiting, and the league is not kept open for it.
                drop(league);
                if json {
                    io::print_json(&games)
                } else {
                    io::print(listed(&games))
                }
            }
            Self::Show { id } => io::print(line::whole_game(&stored(data, &id)?.as_onlooker()?)),
            Self::Remove { id } => {
                let league = data.existing_league()?;
                let mut session = session(&league);
                let id = session.find_game(&id)?;
                league.atomically(|| anyhow::Ok(session.remove_game(&id)?))?;
                io::print([t!("games-removed", id)])
            }
            Self::Export { id } => io::print(record::write(&stored(data, &id)?)?.lines()),
            Self::Import(import) => import.run(data),
        }
    }
}

fn stored(data: &DataFolder, id: &str) -> Result<Game> {
    let league = data.league_to_read()?;
    let session = session(&league);
    Ok(session.game(&session.find_game(id)?)?)
}

fn id_of(league: &League, name: Option<String>) -> Result<Option<PlayerId>> {
    match name {
        Some(name) => Ok(session(league).member(&name)?.id()),
        None => Ok(None),
    }
}

fn listed(games: &[Summary]) -> Vec<String> {
    if games.is_empty() {
        return vec![t!("games-none")];
    }
    let mut listing = league::games(games, &TimeZone::system());
    listing.columns.insert(0, Column::text(t!("column-id")));
    for (row, game) in listing.rows.iter_mut().zip(games) {
        row.insert(0, game.id.to_string());
    }
    columns::lines(&listing)
}
