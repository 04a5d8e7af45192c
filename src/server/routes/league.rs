//! The routes that are about no one game.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use battleship_table::wire::{Code, LinkHolder, Lobby, StandingsTable};
use jiff::Timestamp;

use crate::league::{League, Secret};
use crate::server::rejection::Rejection;
use crate::server::site::Site;
use crate::server::visitor::Visitor;

pub async fn lobby(State(site): State<Arc<Site>>, visitor: Visitor) -> Response {
    visitor.answer(Lobby::new(visitor.player(), &site.rule_sets))
}

pub async fn standings(
    State(site): State<Arc<Site>>,
) -> Result<Json<Vec<StandingsTable>>, Rejection> {
    let divisions = site.disk.read(|league| league.standings(None)).await?;
    Ok(Json(divisions.iter().map(StandingsTable::new).collect()))
}

pub async fn link(
    State(site): State<Arc<Site>>,
    Path(secret): Path<String>,
) -> Result<Json<LinkHolder>, Rejection> {
    let holder = site
        .disk
        .read(|league| league.link_holder(&Secret(secret), Timestamp::now()));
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
        let holder = league.use_link(&Secret(secret), Timestamp::now())?;
        let holder = holder.ok_or_else(spent_link)?;
        let name = holder.name().clone();
        visitor.become_player(league, holder)?;
        Ok(visitor.answer(LinkHolder { name }))
    };
    site.disk.write(sign_in).await
}

fn spent_link() -> Rejection {
    let cause =
        "this link has been used or has expired: `battleship players link NAME` prints another";
    Rejection::new(Code::Missing, cause)
}
