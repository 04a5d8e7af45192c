//! Who a browser is.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{AppendHeaders, IntoResponse, Response};
use battleship_language::{Language, phrase};
use battleship_league::{League, Secret};
use battleship_protocol::wire::{Code, You};
use battleship_protocol::{GameId, Player};
use battleship_service::store::{self, PlayerStore};
use battleship_service::{Error, User};
use jiff::Timestamp;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::client_id::{ClientId, Source};
use super::cookies::Cookies;
use super::language::RequestLanguage;
use crate::error::ApiError;
use crate::site::Site;

/// A shorter key could be guessed, and whoever has it can be the player that it made.
const SHORTEST_KEY: usize = 32;

pub struct Visitor {
    pub client_id: ClientId,
    pub language: Language,
    cookies: Cookies,
    /// `None` until the browser first takes a seat or a name.
    player: Option<Player>,
    /// The secret that the browser sent, if this league knows it.
    known: Option<Secret>,
    /// A new secret to send to the browser, if one has been issued.
    issued: Option<Secret>,
    /// Derived from the `Idempotency-Key`. It is the secret to issue, so that a repeated request creates nothing new.
    key: Option<Secret>,
    over_tls: bool,
}

impl<State: Sync> FromRequestParts<State> for ClientId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self, ApiError> {
        let source = parts.extensions.get::<Source>();
        let source = source.ok_or_else(|| ApiError::failure("a request has no source"))?;
        Ok(Self::new(*source, Cookies::of(&parts.headers)))
    }
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, ApiError> {
        let client_id = ClientId::from_request_parts(parts, site).await?;
        let cookies = Cookies::of(&parts.headers);
        let language = parts.extensions.get::<RequestLanguage>().cloned();
        let language = language.ok_or_else(|| ApiError::failure("a request has no language"))?;
        let secrets = cookies.secrets();
        let mut identity = None;
        if !secrets.is_empty() {
            let language = language.clone();
            identity = site
                .disk
                .read(client_id, move |league| {
                    identify(league, secrets, &language)
                })
                .await?;
        }
        let (known, player) = identity.unzip();
        let meant_for = parts.headers.get("battleship-player");
        let meant_for = meant_for.map(|id| id.to_str().unwrap_or_default());
        You::check(meant_for, player.as_ref())?;
        Ok(Self {
            client_id,
            language: language.get(),
            cookies,
            player,
            known,
            issued: None,
            key: idempotency_key(parts)?,
            // The owner may still be using the plain address behind their proxy.
            over_tls: site.address.url.starts_with("https://") && !is_from_plain_page(parts),
        })
    }
}

fn identify(
    league: &League,
    secrets: Vec<Secret>,
    language: &RequestLanguage,
) -> battleship_service::Result<Option<(Secret, Player)>> {
    for secret in secrets {
        if let Some(player) = league.cookie_holder(&secret)? {
            if let Some(chosen) = player.id().map_or(Ok(None), |id| league.language(id))? {
                language.note_choice(chosen);
            }
            return Ok(Some((secret, player)));
        }
    }
    Ok(None)
}

fn idempotency_key(parts: &Parts) -> Result<Option<Secret>, ApiError> {
    let Some(key) = parts.headers.get("idempotency-key") else {
        return Ok(None);
    };
    if key.len() < SHORTEST_KEY {
        let cause = phrase!("server-short-key", shortest_key = SHORTEST_KEY);
        return Err(ApiError::new(Code::Invalid, cause));
    }
    Ok(Some(Secret::derived_from(key.as_bytes())))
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

    /// The player and their cookie, for a write. They may have been signed out since the request came.
    pub fn still_signed_in(&self, league: &League) -> Result<(Player, &Secret), ApiError> {
        let (player, secret) = self
            .player
            .clone()
            .zip(self.secret())
            .ok_or(Error::NotSignedIn)?;
        if league.cookie_holder(secret)?.and_then(|holder| holder.id()) != player.id() {
            return Err(Error::NotSignedIn.into());
        }
        Ok((player, secret))
    }

    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// The id for a game that this request opens, which is the same if it is sent again.
    pub fn new_game_id(&self) -> Result<GameId, ApiError> {
        let bits = match &self.key {
            Some(Secret(key)) => {
                let [a, b, c, d, e, f, g, h, ..]: [u8; 32] =
                    Sha256::digest(format!("game {key}")).into();
                u64::from_be_bytes([a, b, c, d, e, f, g, h])
            }
            None => getrandom::u64()?,
        };
        Ok(GameId::from_bits(bits))
    }

    /// Says whether this request has issued a secret before. If so, its answer was lost, and the secret is issued
    /// again.
    pub fn recognise(&mut self, league: &League) -> store::Result<bool> {
        let Some(key) = &self.key else {
            return Ok(false);
        };
        let Some(player) = league.cookie_holder(key)? else {
            return Ok(false);
        };
        self.issued = Some(key.clone());
        self.player = Some(player);
        Ok(true)
    }

    fn secret(&self) -> Option<&Secret> {
        self.issued.as_ref().or(self.known.as_ref())
    }

    /// The visitor, as the service knows them.
    pub fn user(&self, league: &League) -> store::Result<User> {
        Ok(User {
            player: self.player.clone(),
            others: self
                .secret()
                .map_or(Ok(Vec::new()), |secret| league.sharers(secret))?,
        })
    }

    /// Makes the browser's cookie identify the player that a call has left the user as.
    pub fn update(
        &mut self,
        league: &League,
        before: &User,
        after: User,
        now: Timestamp,
    ) -> Result<(), ApiError> {
        let Some(player) = after.player else {
            return Ok(());
        };
        league.prolong_visit(&player, now)?;
        let Some(secret) = self.secret() else {
            return self.become_player(league, player);
        };
        if !before
            .player
            .as_ref()
            .is_some_and(|former| former.is(&player))
        {
            league.hand_cookie_to(secret, &player)?;
        }
        for other in &before.others {
            if !other.is(&player) && !after.others.contains(other) {
                league.remove_sharer(secret, other)?;
            }
        }
        self.player = Some(player);
        Ok(())
    }

    /// Issues a cookie for a player. The browser can still switch back to its earlier players.
    pub fn become_player(&mut self, league: &League, player: Player) -> Result<(), ApiError> {
        let secret = self.key.clone().map_or_else(Secret::new, Ok)?;
        league.add_cookie(&secret, &player)?;
        if let Some(former) = &self.known {
            league.inherit_sharers(&secret, former)?;
        }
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
        self.language
            .speak(|| (AppendHeaders(headers), Json(body)).into_response())
    }
}
