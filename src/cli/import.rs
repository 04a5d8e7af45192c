//! `battleship games import`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use battleship_language::t;
use battleship_protocol::Player;
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::{ending, list};
use battleship_rules::excerpt;
use battleship_service::{Credit, Error, Imported};
use battleship_table::Game;

use super::data::{DataFolder, session};
use super::io;

#[derive(clap::Args)]
pub struct ImportArgs {
    #[arg(help = t!("help-import-file"))]
    file: PathBuf,
    #[arg(long = "as", value_name = "RECORDED=NAME", value_parser = with_equals_sign, help = t!("help-import-credits"))]
    credits: Vec<String>,
}

fn with_equals_sign(text: &str) -> Result<String, String> {
    if !text.contains('=') {
        return Err(t!("import-bad-credit"));
    }
    Ok(text.to_owned())
}

impl ImportArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let games = io::read_records(&self.file)?;
        check_credits(&games, &self.credits)?;
        let league = data.league()?;
        let chosen = |recorded: &Player| chosen_player(recorded, &self.credits).ok()?;
        let imported = league.atomically(|| {
            session(&league)
                .import(&games, &chosen)
                .map_err(with_advice)
        })?;
        match &imported[..] {
            [one] => io::print(report(one)?),
            all => io::print([Imported::report(all)]),
        }
    }
}

fn with_advice(error: Error) -> anyhow::Error {
    match &error {
        Error::NotCreditable { recorded, .. } => {
            anyhow!(t!(
                "import-how-to-credit",
                error = error.explain(),
                recorded = recorded.as_str()
            ))
        }
        _ => error.into(),
    }
}

/// Each `--as` must be about one of the recorded people, and give a name.
fn check_credits(games: &[Game], credits: &[String]) -> Result<()> {
    let mut recorded: Vec<&Player> = Vec::new();
    for player in games.iter().flat_map(Game::players) {
        if !recorded.iter().any(|known| known.is(player)) {
            recorded.push(player);
        }
    }
    for player in &recorded {
        chosen_player(player, credits)?;
    }
    for credit in credits {
        if recorded
            .iter()
            .all(|player| name_for(player, credit).is_none())
        {
            bail!(t!(
                "import-nobody",
                credit = excerpt(credit, 60),
                players = list(recorded.iter().map(|player| player.name()))
            ));
        }
    }
    Ok(())
}

/// Whom `--as` gives in place of a recorded player.
fn chosen_player(recorded: &Player, credits: &[String]) -> Result<Option<Player>> {
    let names: Vec<&str> = credits
        .iter()
        .filter_map(|credit| name_for(recorded, credit))
        .collect();
    match names[..] {
        [] => Ok(None),
        [_] if !recorded.is_human() => {
            bail!(t!("import-not-a-person"))
        }
        [name] => Ok(Some(Player::human(name).context("--as")?)),
        _ => bail!(t!("import-credited-twice", name = recorded.name().as_str())),
    }
}

/// The name that a credit gives, if it is about this player. Either name may have an equals sign of its own.
fn name_for<'a>(recorded: &Player, credit: &'a str) -> Option<&'a str> {
    let mut signs = credit.match_indices('=');
    let (at, sign) = signs.find(|&(at, _)| recorded.name().matches(&credit[..at]))?;
    Some(&credit[at + sign.len()..])
}

fn report(imported: &Imported) -> Result<Vec<String>> {
    let Imported { game, credits } = imported;
    let id = game.id();
    let mut lines = Vec::new();
    if imported.is_new() {
        lines.push(t!("import-done", id));
        for Credit {
            recorded,
            member,
            is_newcomer,
        } in credits
        {
            let (recorded, name) = (recorded.as_str(), member.name().as_str());
            lines.push(if *is_newcomer {
                t!("import-to-newcomer", recorded, name)
            } else {
                t!("import-to-member", recorded, name)
            });
        }
        lines.extend(ending::why_uncounted(&game.as_onlooker()?));
    } else {
        let players = list(game.players().map(Player::name));
        lines.push(t!("import-already", id, players));
    }
    lines.push(t!("import-how-to-change", id));
    Ok(lines)
}
