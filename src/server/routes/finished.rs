//! The routes for games that are over, which anyone with the link may use.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use battleship_table::wire::ReviewPage;
use battleship_table::{Report, record};

use super::path::GameInPath;
use crate::server::rejection::Rejection;
use crate::server::site::Site;

pub async fn review(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
) -> Result<Json<ReviewPage>, Rejection> {
    let game = site.disk.read(move |league| league.game(&id)).await?;
    let page = site
        .reviews
        .run(move || Report::of(&game).map(|report| ReviewPage::new(&report)));
    Ok(Json(page.await??))
}

pub async fn record(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
) -> Result<Response, Rejection> {
    let game = site.disk.read(move |league| league.game(&id)).await?;
    let attachment = format!("attachment; filename=\"battleship-{}.txt\"", game.id());
    Ok((
        [(header::CONTENT_DISPOSITION, attachment)],
        record::write(&game)?,
    )
        .into_response())
}
