//! The routes of the adviser, which is for a board that is in no game here.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use battleship_table::wire::{AdviserBoard, AdviserOdds, AdviserRequest};

use crate::server::asker::Asker;
use crate::server::rejection::Rejection;
use crate::server::site::Site;

pub async fn board(
    State(site): State<Arc<Site>>,
    body: Result<Json<AdviserRequest>, JsonRejection>,
) -> Result<Json<AdviserBoard>, Rejection> {
    let Json(request) = body?;
    Ok(Json(request.read(&site.rule_sets)?.board()?))
}

pub async fn odds(
    State(site): State<Arc<Site>>,
    asker: Asker,
    body: Result<Json<AdviserRequest>, JsonRejection>,
) -> Result<Json<AdviserOdds>, Rejection> {
    let Json(request) = body?;
    let consultation = request.read(&site.rule_sets)?;
    let pool = site.hints.under(consultation.rules());
    let key = consultation.clone();
    let job = move || Ok(consultation.odds()?);
    Ok(Json(
        site.known_odds.recall_or_run(key, pool, asker, job).await?,
    ))
}
