//! `battleship games`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use battleship_rules::Seat;
use jiff::Timestamp;

use super::{Data, io};
use crate::league::{Filter, Game, League, LeagueError, Player, record};
use crate::present::columns::beside;
use crate::present::marks::Waters;
use crate::present::{league, plain, story};
use crate::table::Table;

#[derive(clap::Subcommand)]
pub enum Games {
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

impl Games {
    pub fn run(self, data: &Data) -> Result<()> {
        let league = data.league()?;
        let game = |id: &str| league.game(&league.find_game(id)?);
        match self {
            Self::List {
                player,
                winner,
                limit,
                json,
            } => {
                let id = |name: Option<String>| {
                    name.map(|name| league.player(&name))
                        .transpose()
                        .map(|p| p.as_ref().and_then(Player::id))
                };
                let games = league.games(Filter {
                    player: id(player)?,
                    winner: id(winner)?,
                    limit,
                    ..Filter::default()
                })?;
                if json {
                    return io::print_json(&games);
                }
                let mut table = league::games(&games);
                table.headings.insert(0, "Id");
                table
                    .rows
                    .iter_mut()
                    .zip(&games)
                    .for_each(|(row, game)| row.insert(0, game.id.to_string()));
                io::print(if games.is_empty() {
                    vec!["There are no games to list.".into()]
                } else {
                    table.lines()
                })
            }
            Self::Show { id } => io::print(show(&Table::new(game(&id)?, None)?)),
            Self::Remove { id } => {
                let id = league.find_game(&id)?;
                league.remove_game(&id)?;
                io::print([format!("Removed game {id}.")])
            }
            Self::Export { id } => io::print(record::write(&game(&id)?)?.lines()),
            Self::Import { file } => {
                let game = read_record(&file)?;
                io::print([league.atomically(|| import(&league, &game))?])
            }
        }
    }
}

pub fn read_record(file: &Path) -> Result<Game> {
    record::read(
        &io::read_text(file)?,
        Timestamp::now(),
        &jiff::tz::TimeZone::system(),
    )
    .with_context(|| io::shown(file))
}

fn import(league: &League, game: &Game) -> Result<String> {
    // Players may have been renamed since the record was written, so a game is known by its fleets and shots.
    let moves = |game: &Game| {
        record::write(game)
            .ok()
            .and_then(|text| Some(text.split_once("\n\n")?.1.to_owned()))
    };
    match league.game(game.id()) {
        Ok(stored) if moves(&stored) == moves(game) => {
            Ok(format!("Game {} is already here.", game.id()))
        }
        Ok(_) => {
            bail!(
                "a different game has the id {}: remove the record's id line to import it as a new one",
                game.id()
            )
        }
        Err(LeagueError::NoSuchGame(_)) => Ok(league
            .add_game(game)
            .map(|()| format!("Imported game {}.", game.id()))?),
        Err(error) => Err(error.into()),
    }
}

fn show(table: &Table) -> Vec<String> {
    let (game, view) = (table.game(), table.view(Seat::First));
    let mut lines = vec![
        format!(
            "Game {}: {}. {}.",
            game.id(),
            game.rules().name(),
            story::pairing(game)
        ),
        story::times(game),
    ];
    lines.extend(story::rounds(game, view));
    let board = |owner| {
        plain::board(
            &format!("{}'s waters", story::name(game, owner)),
            &Waters::of(view, owner, true),
        )
    };
    lines.extend(if view.fleet().is_some() {
        beside(board(Seat::First), board(Seat::Second))
    } else {
        board(Seat::Second)
    });
    lines.push(story::turn(game, view));
    lines.extend(story::ending(table));
    lines
}
