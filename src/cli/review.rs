//! `battleship review`.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Data, games, io};
use crate::league::Filter;
use crate::present::review::Report;

#[derive(clap::Args)]
pub struct Review {
    /// A game's id, or a record [default: the last game finished]
    #[arg(value_name = "ID|FILE")]
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, data: &Data) -> Result<()> {
        let game = match self.game.as_deref() {
            Some(file) if file == "-" || file.contains(['.', '/']) || Path::new(file).is_file() => {
                games::read_record(file.as_ref())?
            }
            id => {
                let league = data.league()?;
                let last = || {
                    league.games(Filter {
                        finished: Some(true),
                        limit: Some(1),
                        ..Filter::default()
                    })
                };
                league.game(&match id {
                    Some(id) => league.find_game(id)?,
                    None => {
                        last()?
                            .pop()
                            .context("there is no finished game to review yet")?
                            .id
                    }
                })?
            }
        };
        let report = Report::of(&game)?;
        if self.json {
            io::print_json(&report.json())
        } else {
            io::print(crate::line::review_lines(&report, true))
        }
    }
}
