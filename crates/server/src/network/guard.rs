//! What every request passes through: checks on the way in, and protective headers on the way out.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use battleship_language::phrase;
use battleship_protocol::wire::{Code, Message, Refused};
use tokio::time::timeout;

use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::client_id::Source;
use crate::visitors::language::RequestLanguage;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    let language = RequestLanguage::of(&request);
    request.extensions_mut().insert(language.clone());
    let mut response = match admit(&site, request).await {
        Ok(request) => as_documented(next.run(request).await),
        Err(error) => error.into_response(),
    };
    if let Some(refused) = response.extensions_mut().remove::<Refused>() {
        let (mut parts, _) = response.into_parts();
        parts.headers.remove(header::CONTENT_TYPE);
        parts.headers.remove(header::CONTENT_LENGTH);
        let body: Json<Message> = Json(Message::Refused(refused));
        response = language.get().speak(|| (parts, body).into_response());
    }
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

/// Checks a request and reads its body, so that no route ever waits for its client.
async fn admit(site: &Site, request: Request) -> Result<Request, ApiError> {
    check(site, &request)?;
    let (parts, body) = request.into_parts();
    let most = site.limits.message_bytes();
    match timeout(site.limits.idle(), to_bytes(body, most)).await {
        Ok(Ok(bytes)) => Ok(Request::from_parts(parts, Body::from(bytes))),
        Ok(Err(_)) => Err(ApiError::new(
            Code::Invalid,
            phrase!("server-body-too-long", most),
        )),
        Err(_) => Err(ApiError::new(
            Code::Invalid,
            phrase!("server-body-too-slow"),
        )),
    }
}

/// The framework refuses some requests by itself, in plain text. They keep their status, and get the usual body.
fn as_documented(mut response: Response) -> Response {
    let status = response.status();
    let content_type = response.headers().get(header::CONTENT_TYPE);
    if !status.is_client_error()
        || response.extensions().get::<Refused>().is_some()
        || content_type.is_some_and(|kind| kind == "text/html; charset=utf-8")
    {
        return response;
    }
    let cause = match status {
        StatusCode::METHOD_NOT_ALLOWED => phrase!("server-wrong-method"),
        _ => phrase!("server-malformed"),
    };
    response.extensions_mut().insert(Refused::invalid(cause));
    response
}

fn check(site: &Site, request: &Request) -> Result<(), ApiError> {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    let host = text(header::HOST).unwrap_or_default();
    if !site.address.allows_host(host) {
        return Err(ApiError::new(Code::Forbidden, phrase!("server-wrong-host")));
    }
    // Browsers name the origin of every request that can change something. Other programs hold no one else's cookie.
    if text(header::ORIGIN).is_some_and(|origin| !site.address.allows_origin(origin, host)) {
        return Err(ApiError::new(
            Code::Forbidden,
            phrase!("server-wrong-origin"),
        ));
    }
    let is_for_api = request.uri().path().starts_with("/api/");
    if let Some(source) = request.extensions().get::<Source>()
        && is_for_api
        && site.requests.check_key(source).is_err()
    {
        return Err(ApiError::new(
            Code::Limit,
            phrase!("server-too-many-requests"),
        ));
    }
    Ok(())
}
