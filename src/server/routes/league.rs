//! The routes that are about no one game.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use battleship_table::wire::{Code, LinkHolder, Lobby};
use jiff::Timestamp;
use serde::Deserialize;

use super::ready_json::ReadyJson;
use crate::league::{League, Secret};
use crate::server::asker::Asker;
use crate::server::rejection::Rejection;
use crate::server::site::Site;
use crate::server::visitor::Visitor;

pub async fn lobby(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    visitor.answer(Lobby::new(
        visitor.player(),
        &site.rule_sets,
        site.limits.claim_after(),
    ))
}

#[derive(Deserialize)]
pub struct Paging {
    page: Option<NonZeroUsize>,
}

pub async fn standings(
    State(site): State<Arc<Site>>,
    Query(paging): Query<Paging>,
    asker: Asker,
) -> Result<Response, Rejection> {
    let edition = site.standings.latest(&site.disk, asker).await?;
    Ok(match paging.page {
        Some(page) => Json(edition.page(page)).into_response(),
        None => ReadyJson(edition.whole.clone()).into_response(),
    })
}

pub async fn link(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    asker: Asker,
) -> Result<Json<LinkHolder>, Rejection> {
    let holder = site.disk.read(asker, |league| {
        league.link_holder(&Secret(secret), Timestamp::now())
    });
    let holder = holder.await?.ok_or_else(spent_link)?;
    Ok(Json(LinkHolder {
        name: holder.name().clone(),
    }))
}

pub async fn use_link(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
    mut visitor: Visitor,
) -> Result<Response, Rejection> {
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

fn spent_link() -> Rejection {
    let cause = "this link has been used or has expired. For another, choose \"Add a device\" where you already play, \
                 or ask the host to run `battleship players link NAME`";
    Rejection::new(Code::Missing, cause)
}
