//! `battleship players`.

use anyhow::Result;
use battleship_language::{Language, t};
use battleship_league::{LINK_HOURS, League, Secret};
use battleship_protocol::messages::league::{Column, Listing};
use battleship_protocol::messages::names;
use battleship_protocol::messages::rules::label_style;
use battleship_rules::{Coordinates, Name};
use battleship_service::Session;
use battleship_service::store::{GameStore, PlayerStore};
use battleship_text::columns;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::data::{DataFolder, session};
use super::{io, usage};

#[derive(clap::Subcommand)]
pub enum PlayersCommand {
    #[command(about = t!("help-players-list"))]
    List {
        #[arg(long, help = t!("help-json"))]
        json: bool,
    },
    #[command(about = t!("help-players-add"))]
    Add { name: String },
    #[command(about = t!("help-players-rename"))]
    Rename { old: String, new: String },
    #[command(about = t!("help-players-remove"))]
    Remove { name: String },
    #[command(about = t!("help-players-labels"))]
    Labels {
        name: String,
        #[arg(value_parser = usage::styles(), help = t!("help-players-labels-style"))]
        style: Option<Coordinates>,
    },
    #[command(about = t!("help-players-language"))]
    Language {
        name: String,
        #[arg(value_name = "CODE", help = t!("help-players-language-code"))]
        code: Option<Language>,
    },
    #[command(about = t!("help-players-link"))]
    Link { name: String },
    #[command(about = t!("help-players-invite"))]
    Invite {
        #[arg(long, value_name = "N", default_value_t = 40, help = t!("help-players-invite-places"))]
        places: u32,
        #[arg(long, value_name = "N", default_value_t = 7, help = t!("help-players-invite-days"))]
        days: u16,
        #[arg(long, conflicts_with_all = ["places", "days"], help = t!("help-players-invite-revoke"))]
        revoke: bool,
    },
    #[command(about = t!("help-players-sign-out"))]
    SignOut { name: String },
    #[command(about = t!("help-players-ban"))]
    Ban { name: String },
    #[command(about = t!("help-players-unban"))]
    Unban { name: String },
    #[command(about = t!("help-players-erase"))]
    Erase { name: String },
}

#[derive(Serialize)]
struct Member {
    name: Name,
    human: bool,
    games: u32,
}

impl PlayersCommand {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let league = match self {
            Self::List { .. } => data.league_to_read()?,
            Self::Add { .. } => data.league()?,
            _ => data.existing_league()?,
        };
        match self {
            Self::List { json: true } => io::print_json(&members(&league)?),
            Self::List { json: false } => io::print(listed(&members(&league)?)),
            Self::Add { name } => change(&league, |session| {
                Ok(t!(
                    "players-added",
                    name = session.add_player(&name)?.name().as_str()
                ))
            }),
            Self::Rename { old, new } => change(&league, |session| {
                let old = session.member(&old)?;
                let new = session.rename_player(&old, &new)?;
                Ok(t!(
                    "players-renamed",
                    old = old.name().as_str(),
                    new = new.name().as_str()
                ))
            }),
            Self::Remove { name } => change(&league, |session| {
                Ok(t!(
                    "players-removed",
                    name = session.remove_player(&name)?.name().as_str()
                ))
            }),
            Self::Labels { name, style } => change(&league, |session| {
                let player = session.member(&name)?;
                session.user.player = Some(player.clone());
                session.set_labels(style)?;
                Ok(t!(
                    "players-labels",
                    name = player.name().as_str(),
                    style = label_style(style)
                ))
            }),
            Self::Language { name, code } => change(&league, |session| {
                let player = session.member(&name)?;
                session.user.player = Some(player.clone());
                session.set_language(code)?;
                let name = player.name().as_str();
                Ok(match code {
                    Some(language) => t!("players-language", name, language = language.name()),
                    None => t!("players-no-language", name),
                })
            }),
            Self::Link { name } => link(&league, &name),
            Self::Invite { revoke: true, .. } => change(&league, |_| {
                league.revoke_admissions()?;
                Ok(t!("players-invites-revoked"))
            }),
            Self::Invite { places, days, .. } => invite(&league, places, days),
            Self::SignOut { name } => change(&league, |session| {
                let player = session.member(&name)?;
                league.sign_out(&player, None)?;
                Ok(t!("players-signed-out", name = player.name().as_str()))
            }),
            Self::Ban { name } => change(&league, |session| {
                let player = session.member(&name)?;
                league.ban(session, &player)?;
                Ok(t!("players-banned", name = player.name().as_str()))
            }),
            Self::Unban { name } => change(&league, |session| {
                let player = session.member(&name)?;
                league.unban(&player)?;
                Ok(t!("players-unbanned", name = player.name().as_str()))
            }),
            Self::Erase { name } => change(&league, |session| {
                let player = session.member(&name)?;
                league.erase(session, &player)?;
                Ok(t!("players-erased", name = player.name().as_str()))
            }),
        }
    }
}

/// Makes a change in one transaction, and then prints what it says.
fn change(league: &League, change: impl FnOnce(&mut Session) -> Result<String>) -> Result<()> {
    io::print([league.atomically(|| change(&mut session(league)))?])
}

fn members(league: &League) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    for player in league.players()? {
        members.push(Member {
            name: player.name().clone(),
            human: player.is_human(),
            games: player.id().map_or(Ok(0), |id| league.games_played(id))?,
        });
    }
    Ok(members)
}

fn listed(members: &[Member]) -> Vec<String> {
    if members.is_empty() {
        return vec![t!("players-none")];
    }
    let row = |member: &Member| vec![names::player(&member.name), member.games.to_string()];
    columns::lines(&Listing {
        title: String::new(),
        columns: vec![
            Column::text(t!("column-player")),
            Column::number(t!("column-games")),
        ],
        rows: members.iter().map(row).collect(),
    })
}

/// Only the link goes to standard output, so that a script can pass it on.
fn link(league: &League, name: &str) -> Result<()> {
    let player = session(league).member(name)?;
    session(league).check_not_banned(&player)?;
    league.end_visit(&player)?;
    let link = Secret::new()?;
    league.add_link(&link, &player, Timestamp::now())?;
    let name = player.name();
    battleship_text::complain(t!(
        "players-link",
        name = name.as_str(),
        link_hours = LINK_HOURS
    ));
    io::print([battleship_server::sign_in_url(league, &link)?])
}

fn invite(league: &League, places: u32, days: u16) -> Result<()> {
    let link = Secret::new()?;
    let expires = Timestamp::now() + SignedDuration::from_hours(24 * i64::from(days));
    league.add_admission(&link, places, expires)?;
    battleship_text::complain(t!("players-invite", places, days));
    io::print([battleship_server::admission_url(league, &link)?])
}
