//! Who a browser is.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use battleship_table::Player;
use serde::Serialize;

use super::rejection::Rejection;
use super::site::Site;
use crate::league::{League, LeagueError, Secret};

const COOKIE: &str = "battleship";
/// 400 days, the longest that browsers allow. Every visit renews it.
const COOKIE_SECONDS: u32 = 400 * 86_400;
const GUEST_NUMBERS: u32 = 1_000_000;

pub struct Visitor {
    /// `None` until the browser first takes a seat or a name.
    identity: Option<Identity>,
    over_tls: bool,
}

struct Identity {
    cookie: Secret,
    player: Player,
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Rejection> {
        let mut identity = None;
        if let Some(cookie) = our_cookie(parts) {
            let sought = cookie.clone();
            let holder = site
                .disk
                .read(move |league| league.cookie_holder(&sought))
                .await?;
            identity = holder.map(|player| Identity { cookie, player });
        }
        // The owner may still be using the plain address behind their proxy.
        let mut sources = headers(parts, header::ORIGIN).chain(headers(parts, header::REFERER));
        let is_plain = sources.any(|url| url.starts_with("http://"));
        let over_tls = site.address.url.starts_with("https://") && !is_plain;
        Ok(Self { identity, over_tls })
    }
}

fn headers(parts: &Parts, name: HeaderName) -> impl Iterator<Item = Cow<'_, str>> {
    let values = parts.headers.get_all(name).into_iter();
    values.map(|value| String::from_utf8_lossy(value.as_bytes()))
}

fn our_cookie(parts: &Parts) -> Option<Secret> {
    for cookies in headers(parts, header::COOKIE) {
        for cookie in cookies.split(';') {
            if let Some((COOKIE, value)) = cookie.trim().split_once('=') {
                return Some(Secret(value.to_owned()));
            }
        }
    }
    None
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        Some(&self.identity.as_ref()?.player)
    }

    /// Makes the browser a player, or renames the one that it is. A newcomer who gives no name is a numbered guest.
    pub fn enrol(&mut self, league: &League, name: Option<&str>) -> Result<Player, Rejection> {
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        let Some(identity) = &mut self.identity else {
            let player = match name {
                Some(name) => league.add_player(name)?,
                None => add_guest(league)?,
            };
            self.become_player(league, player.clone())?;
            return Ok(player);
        };
        if let Some(name) = name
            && name != identity.player.name().as_str()
        {
            identity.player = league.rename_player(&identity.player, name)?;
        }
        Ok(identity.player.clone())
    }

    pub fn become_player(&mut self, league: &League, player: Player) -> Result<(), Rejection> {
        let cookie = Secret::new()?;
        league.add_cookie(&cookie, &player)?;
        self.identity = Some(Identity { cookie, player });
        Ok(())
    }

    /// A JSON answer that also sets or renews the cookie.
    pub fn answer(&self, body: impl Serialize) -> Response {
        let Some(Identity {
            cookie: Secret(secret),
            ..
        }) = &self.identity
        else {
            return Json(body).into_response();
        };
        let secure = if self.over_tls { "; Secure" } else { "" };
        let cookie = format!(
            "{COOKIE}={secret}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
        );
        ([(header::SET_COOKIE, cookie)], Json(body)).into_response()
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
