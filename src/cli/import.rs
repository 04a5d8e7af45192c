//! `battleship games import`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use battleship_rules::excerpt;
use battleship_table::words::{ending, list};
use battleship_table::{Game, Player};

use super::data::DataFolder;
use super::io;
use crate::league::{League, LeagueError};

#[derive(clap::Args)]
pub struct ImportArgs {
    /// The record
    file: PathBuf,
    /// Credit the record's player RECORDED to the player NAME; may be repeated
    #[arg(long = "as", value_name = "RECORDED=NAME", value_parser = with_equals_sign)]
    credits: Vec<String>,
}

fn with_equals_sign(text: &str) -> Result<String, &'static str> {
    if !text.contains('=') {
        return Err("give the name in the record, an equals sign, and the name to credit");
    }
    Ok(text.to_owned())
}

impl ImportArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let game = io::read_record(&self.file)?;
        if !game.players().any(Player::is_human) {
            bail!(
                "the league takes only games with a human: `battleship review` reads this record as it is"
            );
        }
        let chosen = chosen_players(&game, &self.credits)?;
        let league = data.league()?;
        let lines = league.atomically(|| import(&league, &game, &chosen))?;
        io::print(lines)
    }
}

/// The record's players in seat order, with those that `--as` names replaced.
fn chosen_players(game: &Game, credits: &[String]) -> Result<Vec<Player>> {
    let mut chosen = Vec::new();
    let mut unused: Vec<&str> = credits.iter().map(String::as_str).collect();
    for recorded in game.players() {
        let names: Vec<&str> = unused
            .iter()
            .filter_map(|credit| name_for(recorded, credit))
            .collect();
        chosen.push(match names[..] {
            [] => recorded.clone(),
            [_] if !recorded.is_human() => {
                bail!("the games of the computer, or of a bot, are always its own")
            }
            [name] => Player::human(name).context("--as")?,
            _ => bail!("--as is given more than once for {}", recorded.name()),
        });
        unused.retain(|credit| name_for(recorded, credit).is_none());
    }
    if let Some(credit) = unused.first() {
        bail!(
            "--as \"{}\" names nobody in the record, whose players are {}",
            excerpt(credit, 60),
            list(game.players().map(Player::name))
        );
    }
    Ok(chosen)
}

/// The name that a credit gives, if it is about this player. Either name may have an equals sign of its own.
fn name_for<'a>(recorded: &Player, credit: &'a str) -> Option<&'a str> {
    let mut signs = credit.match_indices('=');
    let (at, sign) = signs.find(|&(at, _)| recorded.name().matches(&credit[..at]))?;
    Some(&credit[at + sign.len()..])
}

fn import(league: &League, game: &Game, chosen: &[Player]) -> Result<Vec<String>> {
    let id = game.id();
    let mut lines = match league.game(id) {
        Ok(stored) if stored.has_same_play(game) => {
            let players = list(stored.players().map(Player::name));
            vec![format!("Game {id} is already here, credited to {players}.")]
        }
        Ok(_) => bail!(
            "a different game has the id {id}: remove the record's id line to import it as a new one"
        ),
        Err(LeagueError::NoSuchGame(_)) => add(league, game, chosen)?,
        Err(error) => return Err(error.into()),
    };
    lines.push(format!(
        "To credit someone else, run `battleship games remove {id}`, and import it again with --as RECORDED=NAME."
    ));
    Ok(lines)
}

fn add(league: &League, game: &Game, chosen: &[Player]) -> Result<Vec<String>> {
    let mut lines = vec![format!("Imported game {}.", game.id())];
    let mut credited = Vec::new();
    for (recorded, player) in game.players().zip(chosen) {
        if player.is_bot() {
            credited.push(player.clone());
            continue;
        }
        let recorded = recorded.name();
        let admitted = match league.admit(player) {
            Err(LeagueError::NameTaken(clash)) => bail!(
                "the game cannot be credited to \"{}\": {clash}. --as \"{recorded}=NAME\" credits it to NAME",
                player.name()
            ),
            admitted => admitted?,
        };
        let name = admitted.name();
        if admitted.id().is_some() {
            lines.push(format!(
                "{recorded}'s part is credited to {name}, an existing player."
            ));
        } else if admitted.is_human() {
            // Enrolled now, so that the other player's name is checked against this one.
            league.add_player(name.as_str())?;
            lines.push(format!(
                "{recorded}'s part is credited to {name}, a new player."
            ));
        }
        credited.push(admitted);
    }
    league.add_game(&game.played_by(&credited)?)?;
    lines.extend(ending::why_uncounted(&game.as_onlooker()?).map(String::from));
    Ok(lines)
}
