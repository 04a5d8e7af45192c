//! What the server prints as it starts.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;

use anyhow::{Context, Result};
use battleship_language::t;
use battleship_league::{League, Secret};
use battleship_protocol::Player;
use battleship_service::store::PlayerStore;
use battleship_service::{Place, Service, User};
use jiff::Timestamp;

use crate::ServerOptions;
use crate::network::address::{Address, sign_in_url};
use crate::network::qr;

/// How many earlier friends get a link to a new tunnel.
const FRIENDS_LINKED: u32 = 12;

pub fn greet(
    league: &League,
    address: &Address,
    listening: SocketAddr,
    options: &ServerOptions,
) -> Result<()> {
    let owner = enrol_owner(league, &options.owner_names)?;
    let mut lines = vec![t!("serve-address", url = address.url)];
    if address.url != format!("http://{listening}") {
        lines.push(t!("serve-listening", address = listening.to_string()));
    }
    if options.reach.share {
        lines.push(t!("serve-through-cloudflare"));
    }
    if options.reach.is_for_friends_only() {
        lines.push(t!("serve-friends-only"));
    }
    // A sign-in link is as good as a password, so it must not go into a log.
    if io::stdout().is_terminal()
        && !league.is_banned(owner.id().context("the owner is not enrolled")?)?
    {
        let url = new_link(league, &owner)?;
        lines.push(t!("serve-sign-in", name = owner.name().as_str(), url));
        if options.reach.share {
            lines.extend(links_for_friends(league, &owner)?);
        }
    } else {
        lines.push(t!("serve-how-to-sign-in"));
    }
    lines.push(if address.is_local {
        t!("serve-local")
    } else {
        qr::for_terminal(&address.url).trim_end_matches('\n').into()
    });
    lines.push(t!("serve-how-to-stop"));
    let text = lines.join("\n") + "\n";
    // Standard output may be closed.
    let _ = anstream::stdout().write_all(text.as_bytes());
    Ok(())
}

/// The owner is enrolled before any visitor can take their name.
fn enrol_owner(league: &League, names: &[String]) -> Result<Player> {
    let service = Service::new(Place::Terminal);
    let mut session = service.session(league, User::default(), Timestamp::now());
    let owner = session.usual_player(names)?;
    match owner.id() {
        Some(_) => Ok(owner),
        None => Ok(session.add_player(owner.name().as_str())?),
    }
}

fn new_link(league: &League, player: &Player) -> Result<String> {
    let link = Secret::new()?;
    league.add_link(&link, player, Timestamp::now())?;
    Ok(sign_in_url(league, &link)?)
}

/// A browser keeps its cookie for one address, so a new tunnel knows nobody.
fn links_for_friends(league: &League, owner: &Player) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for name in league.browser_players(FRIENDS_LINKED)? {
        if let Some(friend) = league
            .player_named(&name)?
            .filter(|friend| !friend.is(owner))
        {
            lines.push(format!("  {name}: {}", new_link(league, &friend)?));
        }
    }
    if !lines.is_empty() {
        lines.insert(0, t!("serve-friends-links"));
    }
    Ok(lines)
}
