//! Sign-in links, by which another device becomes a player, and the links that admit newcomers.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use battleship_language::phrase;
use battleship_league::{League, Secret};
use battleship_protocol::wire::{ChosenName, Code, Invitation, LinkHolder};
use battleship_service::Session;
use jiff::Timestamp;

use super::client_id::ClientId;
use super::visitor::Visitor;
use crate::error::ApiError;
use crate::site::Site;

pub async fn new_link(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<Invitation>, ApiError> {
    let secret = Secret::new()?;
    let link = site.address.sign_in(&secret);
    let add = move |league: &League| {
        let (player, _) = visitor.still_signed_in(league)?;
        Ok(league.add_link(&secret, &player, Timestamp::now())?)
    };
    site.disk.write(add).await?;
    Ok(Json(link))
}

/// Looking at a link does not use it up.
pub async fn holder(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    client_id: ClientId,
) -> Result<Json<LinkHolder>, ApiError> {
    let find = |league: &League| Ok(league.link_holder(&Secret(secret), Timestamp::now())?);
    let holder = site
        .disk
        .read(client_id, find)
        .await?
        .ok_or_else(spent_link)?;
    let name = holder.name().clone();
    Ok(Json(LinkHolder { name }))
}

pub async fn use_link(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    mut visitor: Visitor,
) -> Result<Response, ApiError> {
    let limits = site.clone();
    let sign_in = move |league: &League| {
        if !visitor.recognise(league)? {
            let holder = league.use_link(&Secret(secret), Timestamp::now())?;
            visitor.become_player(league, holder.ok_or_else(spent_link)?)?;
            limits.count_sign_in(visitor.client_id.source)?;
        }
        let name = visitor.player().ok_or_else(spent_link)?.name().clone();
        Ok(visitor.answer(LinkHolder { name }))
    };
    site.disk.write(sign_in).await
}

/// Says whether a link would admit a newcomer.
pub async fn admission(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    client_id: ClientId,
) -> Result<Json<()>, ApiError> {
    let admits = |league: &League| Ok(league.admits(&Secret(secret), Timestamp::now())?);
    let admits = site.disk.read(client_id, admits).await?;
    admits.then_some(Json(())).ok_or_else(spent_admission)
}

/// Only a new player uses up one of the link's places.
pub async fn use_admission(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    visitor: Visitor,
    Json(ChosenName { name }): Json<ChosenName>,
) -> Result<Response, ApiError> {
    let link = Secret(secret);
    let admit = move |session: &mut Session, league: &League| {
        let admits = league.admits(&link, Timestamp::now())?;
        if !admits && session.user.player.is_none() {
            return Err(spent_admission());
        }
        let before = session.user.player.clone();
        session.play_as(&name)?;
        if let Some(player) = session.user.player.as_ref().filter(|_| before.is_none()) {
            league.use_place(&link)?;
            // Whoever the owner has admitted is a member, even if they do not play for days.
            session.events.clear();
            league.end_visit(player)?;
        }
        Ok(session.you()?)
    };
    let (visitor, you) = site.write(visitor, admit).await?;
    Ok(visitor.answer(you))
}

fn spent_admission() -> ApiError {
    let cause = phrase!("server-spent-admission");
    ApiError::new(Code::Missing, cause)
}

fn spent_link() -> ApiError {
    let cause = phrase!("server-spent-link");
    ApiError::new(Code::Missing, cause)
}
