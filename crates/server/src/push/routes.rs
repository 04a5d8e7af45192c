//! Asking for push messages, and stopping them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use battleship_language::phrase;
use battleship_league::{League, Subscription};
use battleship_protocol::wire::Code;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::visitor::Visitor;

/// As a browser's `PushSubscription` writes itself.
#[derive(Deserialize)]
pub struct BrowserSubscription {
    endpoint: String,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

pub async fn key(State(site): State<Arc<Site>>) -> Json<Value> {
    Json(json!({ "key": site.push.public_key() }))
}

pub async fn subscribe(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    Json(BrowserSubscription { endpoint, keys }): Json<BrowserSubscription>,
) -> Result<Json<()>, ApiError> {
    let subscription = Subscription {
        endpoint,
        p256dh: keys.p256dh,
        auth: keys.auth,
        language: visitor.language.code().into(),
    };
    if site.push.recipient(&subscription).is_none() {
        let cause = phrase!("server-unknown-push-service");
        return Err(ApiError::new(Code::Invalid, cause));
    }
    let subscribe = move |league: &League| {
        let (player, cookie) = visitor.still_signed_in(league)?;
        Ok(league.subscribe(cookie, &player, &subscription)?)
    };
    site.disk.write(subscribe).await.map(Json)
}

pub async fn unsubscribe(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
) -> Result<Json<()>, ApiError> {
    let stop = move |league: &League| Ok(league.unsubscribe(visitor.still_signed_in(league)?.1)?);
    site.disk.write(stop).await.map(Json)
}
