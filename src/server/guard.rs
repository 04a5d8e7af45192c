//! What every request passes through: checks on the way in, and protective headers on the way out.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::hall::Hall;
use super::listener::Connection;
use super::refusal::{Code, Refusal};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(hall): State<Arc<Hall>>, request: Request, next: Next) -> Response {
    let mut response = match check(&hall, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(hall: &Hall, request: &Request) -> Result<(), Refusal> {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    if !hall.address.allows_host(host) {
        return Err(Refusal::new(
            Code::Forbidden,
            "this server does not go by that name: its host can add it with --public-url",
        ));
    }
    // Browsers name the origin of every request that can change something. Other programs hold no one else's cookie.
    if text(header::ORIGIN).is_some_and(|origin| !hall.address.allows_origin(origin, host)) {
        return Err(Refusal::new(
            Code::Forbidden,
            "requests from other sites are not accepted",
        ));
    }
    let peer = request
        .extensions()
        .get::<Arc<Connection>>()
        .map(|connection| connection.peer);
    if request.uri().path().starts_with("/api/")
        && peer.is_some_and(|peer| hall.requests.check_key(&peer).is_err())
    {
        return Err(Refusal::new(
            Code::Limit,
            "too many requests: wait a moment",
        ));
    }
    Ok(())
}
