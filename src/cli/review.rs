//! `battleship review`.

use std::path::Path;

use anyhow::{Context, Result};
use battleship_table::wire::ReviewBody;
use battleship_table::{Game, Report};

use super::data::DataFolder;
use super::io;
use crate::league::{Filter, League};
use crate::line::{self, Detail};

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A game's id, or a record [default: the last game finished]
    #[arg(value_name = "ID|FILE")]
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl ReviewArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let game = match self.game.as_deref() {
            Some(file) if names_a_file(file) => io::read_record(file.as_ref())?,
            Some(id) => {
                let league = data.league_to_read()?;
                league.game(&league.find_game(id)?)?
            }
            None => last_finished(&data.league_to_read()?)?,
        };
        let report = Report::of(&game)?;
        if self.json {
            io::print_json(&ReviewBody::new(&report))
        } else {
            io::print(line::review_lines(&report, Detail::EveryShot))
        }
    }
}

/// No id has a dot or a slash in it, so a file that is missing is still called a file.
fn names_a_file(text: &str) -> bool {
    text == io::STANDARD_INPUT || text.contains(['.', '/']) || Path::new(text).is_file()
}

fn last_finished(league: &League) -> Result<Game> {
    let filter = Filter {
        finished: Some(true),
        limit: Some(1),
        ..Filter::default()
    };
    let last = league
        .games(filter)?
        .pop()
        .context("there is no finished game to review yet")?;
    Ok(league.game(&last.id)?)
}
