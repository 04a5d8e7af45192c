//! `battleship players`.

use anyhow::Result;
use jiff::Timestamp;
use serde_json::json;

use super::{Data, io};
use crate::league::{LINK_HOURS, Secret};
use crate::present::columns::Columns;

#[derive(clap::Subcommand)]
pub enum Players {
    /// List the league's players
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Enrol a player
    Add { name: String },
    /// Rename a player, in their past games too
    Rename { old: String, new: String },
    /// Remove a player who has no games
    Remove { name: String },
    /// Print a one-time link that lets a browser be this player
    Link { name: String },
}

impl Players {
    pub fn run(self, data: &Data) -> Result<()> {
        let league = data.league()?;
        match self {
            Self::List { json: true } => {
                let entry = |(p, games): (crate::league::Player, u32)| json!({ "name": p.name(), "human": p.is_human(), "games": games });
                io::print_json(
                    &league
                        .players()?
                        .into_iter()
                        .map(|member| (member.player, member.games))
                        .map(entry)
                        .collect::<Vec<_>>(),
                )
            }
            Self::List { json: false } => {
                let rows: Vec<_> = league
                    .players()?
                    .into_iter()
                    .map(|member| (member.player, member.games))
                    .map(|(p, games)| vec![p.name().to_string(), games.to_string()])
                    .collect();
                let table = Columns {
                    title: String::new(),
                    headings: vec!["Player", ">Games"],
                    rows,
                };
                io::print(if table.rows.is_empty() {
                    vec!["There are no players yet.".into()]
                } else {
                    table.lines()
                })
            }
            Self::Add { name } => {
                io::print([format!("Added {}.", league.add_player(&name)?.name())])
            }
            Self::Rename { old, new } => {
                let old = league.player(&old)?;
                io::print([format!(
                    "{} is now {}.",
                    old.name(),
                    league.rename_player(&old, &new)?.name()
                )])
            }
            Self::Remove { name } => {
                io::print([format!("Removed {}.", league.remove_player(&name)?.name())])
            }
            Self::Link { name } => {
                let (player, link) = (league.player(&name)?, Secret::new()?);
                league.add_link(&link, &player, Timestamp::now())?;
                crate::complain(format!(
                    "This link lets one browser be {}. It works once, within {LINK_HOURS} hours:",
                    player.name()
                ));
                io::print([crate::server::sign_in_url(&league, &link)?])
            }
        }
    }
}
