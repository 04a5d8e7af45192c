//! What every request passes through: checks on the way in, and protective headers on the way out.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use battleship_table::wire::Code;

use super::connection::Connection;
use super::rejection::Rejection;
use super::site::Site;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = match check(&site, &request) {
        Ok(()) => next.run(request).await,
        Err(rejection) => rejection.into_response(),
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

fn check(site: &Site, request: &Request) -> Result<(), Rejection> {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    if !site.address.allows_host(host) {
        return Err(Rejection::new(
            Code::Forbidden,
            "this server does not go by that name: its host can add it with --public-url",
        ));
    }
    // Browsers name the origin of every request that can change something. Other programs hold no one else's cookie.
    if text(header::ORIGIN).is_some_and(|origin| !site.address.allows_origin(origin, host)) {
        return Err(Rejection::new(
            Code::Forbidden,
            "requests from other sites are not accepted",
        ));
    }
    let is_for_api = request.uri().path().starts_with("/api/");
    if let Some(connection) = request.extensions().get::<Arc<Connection>>()
        && is_for_api
        && site.requests.check_key(&connection.peer).is_err()
    {
        return Err(Rejection::new(
            Code::Limit,
            "too many requests: wait a moment",
        ));
    }
    Ok(())
}
