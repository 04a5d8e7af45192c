//! Who a browser is.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use super::hall::Hall;
use super::refusal::Refusal;
use crate::league::{League, LeagueError, Player, Secret};

const COOKIE: &str = "battleship";
/// 400 days, the longest that browsers allow. Every visit renews it.
const COOKIE_SECONDS: u32 = 400 * 86_400;

#[derive(Clone)]
pub struct Visitor {
    /// `None` until the browser first takes a seat or a name.
    known: Option<(Secret, Player)>,
    over_tls: bool,
}

impl FromRequestParts<Arc<Hall>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Refusal> {
        let texts = |name| {
            parts
                .headers
                .get_all(name)
                .into_iter()
                .map(|value| String::from_utf8_lossy(value.as_bytes()))
        };
        let ours = |cookies: &str| {
            cookies
                .split(';')
                .find_map(|c| Some(c.trim().strip_prefix(COOKIE)?.strip_prefix('=')?.to_owned()))
        };
        let known = match texts(header::COOKIE)
            .find_map(|cookies| ours(&cookies))
            .map(Secret)
        {
            Some(cookie) => {
                hall.disk
                    .read(move |league| {
                        Ok(league
                            .cookie_holder(&cookie)?
                            .map(|player| (cookie, player)))
                    })
                    .await?
            }
            None => None,
        };
        // The host may still be using the plain address behind their proxy.
        let plain = texts(header::ORIGIN)
            .chain(texts(header::REFERER))
            .any(|url| url.starts_with("http://"));
        Ok(Self {
            known,
            over_tls: hall.address.url.starts_with("https://") && !plain,
        })
    }
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        self.known.as_ref().map(|(_, player)| player)
    }

    /// Makes the browser a player, or renames the one that it is. A newcomer who gives no name is a numbered guest.
    pub fn enrol(&mut self, league: &League, name: &str) -> Result<Player, Refusal> {
        match (&mut self.known, name.trim()) {
            (Some((_, player)), name) => {
                if !name.is_empty() && name != player.name().as_str() {
                    *player = league.rename_player(player, name)?;
                }
                Ok(player.clone())
            }
            (None, "") => loop {
                match league.add_player(&format!("Guest {}", getrandom::u32()? % 1_000_000)) {
                    Err(LeagueError::NameTaken(_)) => {}
                    guest => return self.become_player(league, guest?),
                }
            },
            (None, name) => self.become_player(league, league.add_player(name)?),
        }
    }

    pub fn become_player(&mut self, league: &League, player: Player) -> Result<Player, Refusal> {
        let cookie = Secret::new()?;
        league.add_cookie(&cookie, &player)?;
        self.known = Some((cookie, player.clone()));
        Ok(player)
    }

    /// A JSON answer that also sets or renews the cookie.
    pub fn answer(&self, body: serde_json::Value) -> Response {
        let secure = if self.over_tls { "; Secure" } else { "" };
        let cookie = |(Secret(secret), _): &(Secret, Player)| {
            [(
                header::SET_COOKIE,
                format!(
                    "{COOKIE}={secret}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}"
                ),
            )]
        };
        (self.known.as_ref().map(cookie), axum::Json(body)).into_response()
    }
}
