//! Sign-in links, by which another device becomes a player.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use battleship_language::phrase;
use battleship_league::{League, Secret};
use battleship_protocol::wire::{Code, Invitation, LinkHolder};
use battleship_service::Error;
use jiff::Timestamp;

use super::client_id::ClientId;
use super::visitor::Visitor;
use crate::error::ApiError;
use crate::site::Site;

pub async fn new_link(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<Invitation>, ApiError> {
    let player = visitor.player().cloned().ok_or(Error::NotSignedIn)?;
    let secret = Secret::new()?;
    let link = site.address.sign_in(&secret);
    let add = move |league: &League| Ok(league.add_link(&secret, &player, Timestamp::now())?);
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
    let sign_in = move |league: &League| {
        if !visitor.recognise(league)? {
            let holder = league.use_link(&Secret(secret), Timestamp::now())?;
            visitor.become_player(league, holder.ok_or_else(spent_link)?)?;
        }
        let name = visitor.player().ok_or_else(spent_link)?.name().clone();
        Ok(visitor.answer(LinkHolder { name }))
    };
    site.disk.write(sign_in).await
}

fn spent_link() -> ApiError {
    let cause = phrase!("server-spent-link");
    ApiError::new(Code::Missing, cause)
}
