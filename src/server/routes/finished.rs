//! The routes for games that are over, which anyone with the link may use.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use battleship_table::wire::ReviewPage;
use battleship_table::{Report, record};

use super::path::GameInPath;
use super::ready_json::ReadyJson;
use crate::server::asker::Asker;
use crate::server::rejection::Rejection;
use crate::server::site::Site;

pub async fn review(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    asker: Asker,
) -> Result<ReadyJson, Rejection> {
    let game = site
        .disk
        .read(asker, move |league| league.game(&id))
        .await?;
    let record = record::write(&game)?;
    let pool = site.reviews.under(game.rules());
    let review = move || {
        let page = ReviewPage::new(&Report::of(&game)?);
        Ok(serde_json::to_vec(&page)
            .map_err(Rejection::failure)?
            .into())
    };
    let json = site
        .known_reviews
        .recall_or_run(record, pool, asker, review)
        .await?;
    Ok(ReadyJson(json))
}

pub async fn record(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    asker: Asker,
) -> Result<Response, Rejection> {
    let game = site
        .disk
        .read(asker, move |league| league.game(&id))
        .await?;
    let attachment = format!("attachment; filename=\"battleship-{}.txt\"", game.id());
    Ok((
        [(header::CONTENT_DISPOSITION, attachment)],
        record::write(&game)?,
    )
        .into_response())
}
