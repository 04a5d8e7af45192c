//! The routes.

mod adviser;
mod finished;
mod games;
mod league;
mod path;
mod progress;
mod ready_json;
mod rules;
mod you;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};

use super::site::Site;
use super::{assets, guard};

pub fn router(site: Arc<Site>) -> Router {
    let api = Router::new()
        .route("/lobby", get(league::lobby))
        .route("/standings", get(league::standings))
        .route("/members", get(you::members))
        .route("/you", get(you::you))
        .route("/you/name", post(you::rename))
        .route("/you/switch", post(you::switch))
        .route("/you/forget", post(you::forget))
        .route("/you/labels", post(you::labels))
        .route("/you/link", post(you::link))
        .route("/you/games", get(you::games))
        .route("/you/rivals", get(you::rivals))
        .route("/progress", get(progress::progress))
        .route("/daily/{date}", get(progress::daily))
        .route("/links/{secret}", get(league::link).post(league::use_link))
        .route("/rules/edit", post(rules::edit))
        .route("/rules/check", post(rules::check))
        .route("/adviser/board", post(adviser::board))
        .route("/adviser/odds", post(adviser::odds))
        .route("/games", get(games::list).post(games::create))
        .route("/games/{id}", get(games::about))
        .route("/games/{id}/accept", post(games::accept))
        .route("/games/{id}/decline", post(games::decline))
        .route("/games/{id}/socket", get(games::socket))
        .route("/games/{id}/review", get(finished::review))
        .route(
            "/games/{id}/review/progress",
            get(finished::review_progress),
        )
        .route("/games/{id}/record", get(finished::record));
    assets::router()
        .nest("/api/v1", api)
        .fallback(assets::not_found)
        // The guard has a limit of its own.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(site.clone(), guard::guard))
        .with_state(site)
}
