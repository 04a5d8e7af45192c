//! The routes. All but those that are about a device or a connection are calls to the service.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, State};
use axum::http::Uri;
use axum::http::request::Parts;
use axum::response::Redirect;
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use battleship_protocol::GameId;
use battleship_service::Error;
use serde_json::{Value, json};

use crate::error::ApiError;
use crate::games::socket;
use crate::network::guard;
use crate::site::Site;
use crate::visitors::{account, sign_in};
use crate::work::jobs;
use crate::{assets, calls, push};

pub fn router(site: Arc<Site>, page: assets::Page) -> Router {
    let api = Router::new()
        .route("/you/link", post(sign_in::new_link))
        .route(
            "/links/{secret}",
            get(sign_in::holder).post(sign_in::use_link),
        )
        .route("/you/recovery", post(account::new_recovery_link))
        .route("/you/sign-out", post(account::sign_out_others))
        .route(
            "/you/push",
            get(push::routes::key).post(push::routes::subscribe),
        )
        .route("/you/push/stop", post(push::routes::unsubscribe))
        .route("/you/erase", post(account::erase))
        .route(
            "/admissions/{secret}",
            get(sign_in::admission).post(sign_in::use_admission),
        )
        .route("/games/{id}/socket", get(socket::open))
        .route("/games/{id}/review/progress", get(jobs::review_progress))
        .fallback(any(calls::answer));
    assets::router(page)
        .route("/health", get(health))
        .nest("/api/v1", api)
        // The guard has a limit of its own.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(site.clone(), guard::guard))
        .with_state(site)
}

/// What answers plain HTTP beside a domain's HTTPS.
pub fn redirect(site: Arc<Site>) -> Router {
    Router::new().fallback(async move |uri: Uri| {
        let rest = uri.path_and_query().map_or("", |rest| rest.as_str());
        Redirect::permanent(&format!(
            "{}/{}",
            site.address.url,
            rest.trim_start_matches('/')
        ))
    })
}

async fn health(State(site): State<Arc<Site>>) -> Result<Json<Value>, ApiError> {
    if site.disk.is_in_outage() {
        return Err(ApiError::unsaved());
    }
    Ok(Json(json!({ "version": env!("CARGO_PKG_VERSION") })))
}

/// The game in the path. Whatever is not an id names no game.
pub struct GameInPath(pub GameId);

impl<S: Send + Sync> FromRequestParts<S> for GameInPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(id)) => Ok(Self(id)),
            Err(_) => Err(Error::NoSuchGame.into()),
        }
    }
}
