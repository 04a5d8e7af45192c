//! Who a browser is.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{AppendHeaders, IntoResponse, Response};
use battleship_table::Player;
use jiff::Timestamp;
use serde::Serialize;

use super::asker::{Asker, Source};
use super::cookies::Cookies;
use super::rejection::Rejection;
use super::site::Site;
use crate::league::{League, LeagueError, Secret};

const GUEST_NUMBERS: u32 = 1_000_000;

pub struct Visitor {
    pub asker: Asker,
    cookies: Cookies,
    /// `None` until the browser first takes a seat or a name.
    player: Option<Player>,
    /// The secret that it came with, if this league knows one.
    known: Option<Secret>,
    /// The secret that it is to leave with, if that is another.
    issued: Option<Secret>,
    over_tls: bool,
}

impl<State: Sync> FromRequestParts<State> for Asker {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, Rejection> {
        let source = parts.extensions.get::<Source>();
        let source = source.ok_or_else(|| Rejection::failure("a request has no source"))?;
        Ok(Self::new(*source, Cookies::of(&parts.headers)))
    }
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Rejection> {
        let asker = Asker::from_request_parts(parts, site).await?;
        let cookies = Cookies::of(&parts.headers);
        let secrets = cookies.secrets();
        let mut identity = None;
        if !secrets.is_empty() {
            identity = site
                .disk
                .read(asker, |league| identify(league, secrets))
                .await?;
        }
        let (known, player) = identity.unzip();
        Ok(Self {
            asker,
            cookies,
            player,
            known,
            issued: None,
            // The owner may still be using the plain address behind their proxy.
            over_tls: site.address.url.starts_with("https://") && !is_from_plain_page(parts),
        })
    }
}

fn identify(
    league: &League,
    secrets: Vec<Secret>,
) -> Result<Option<(Secret, Player)>, LeagueError> {
    for secret in secrets {
        if let Some(player) = league.cookie_holder(&secret)? {
            return Ok(Some((secret, player)));
        }
    }
    Ok(None)
}

fn is_from_plain_page(parts: &Parts) -> bool {
    let origins = parts.headers.get_all(header::ORIGIN).iter();
    let mut pages = origins.chain(parts.headers.get_all(header::REFERER));
    pages.any(|url| url.as_bytes().starts_with(b"http://"))
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// Makes the browser a player, or renames the one that it is. A newcomer who gives no name is a numbered guest.
    pub fn enrol(&mut self, league: &League, name: Option<&str>) -> Result<Player, Rejection> {
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        let Some(player) = &mut self.player else {
            let player = match name {
                Some(name) => league.add_player(name)?,
                None => add_guest(league)?,
            };
            league.begin_visit(&player, Timestamp::now())?;
            self.become_player(league, player.clone())?;
            return Ok(player);
        };
        league.prolong_visit(player, Timestamp::now())?;
        if let Some(name) = name
            && name != player.name().as_str()
        {
            *player = league.rename_player(player, name)?;
        }
        Ok(player.clone())
    }

    pub fn become_player(&mut self, league: &League, player: Player) -> Result<(), Rejection> {
        let secret = Secret::new()?;
        league.add_cookie(&secret, &player)?;
        self.issued = Some(secret);
        self.player = Some(player);
        Ok(())
    }

    /// A JSON answer that also sets or renews the cookie.
    pub fn answer(&self, body: impl Serialize) -> Response {
        let cookies = match (&self.issued, &self.known) {
            (Some(issued), former) => self.cookies.issue(issued, former.as_ref()),
            (None, Some(known)) => self.cookies.renew(known),
            (None, None) => Vec::new(),
        };
        let secure = if self.over_tls { "; Secure" } else { "" };
        let headers = cookies
            .into_iter()
            .map(|cookie| (header::SET_COOKIE, cookie + secure));
        (AppendHeaders(headers), Json(body)).into_response()
    }
}

fn add_guest(league: &League) -> Result<Player, Rejection> {
    loop {
        let number = getrandom::u32()? % GUEST_NUMBERS;
        match league.add_player(&format!("Guest {number}")) {
            Err(LeagueError::NameTaken(_)) => {}
            added => return Ok(added?),
        }
    }
}
