//! What every request passes through: checks on the way in, and protective headers on the way out.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use battleship_language::{Language, phrase};
use battleship_protocol::wire::{Code, Message, Refused};
use battleship_rules::excerpt;
use tokio::time::timeout;
use url::Url;

use super::listener::Peer;
use crate::error::ApiError;
use crate::log::{warn, warn_quoting};
use crate::site::Site;
use crate::visitors::client_id::{ClientId, Source};
use crate::visitors::language::RequestLanguage;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    let language = RequestLanguage::of(&request);
    request.extensions_mut().insert(language.clone());
    let source = source_of(&site, &request);
    request.extensions_mut().insert(source);
    let mut response = match admit(&site, source, request).await {
        Ok(request) => as_documented(next.run(request).await),
        Err(error) => error.into_response(),
    };
    if let Some(refused) = response.extensions_mut().remove::<Refused>() {
        if refused.code == Code::Limit {
            Language::ENGLISH.speak(|| warn(format_args!("refused {source}: {refused}")));
        }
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
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

fn source_of(site: &Site, request: &Request) -> Source {
    let Some(&Peer(peer)) = request.extensions().get() else {
        return ClientId::SERVER.source;
    };
    let forwarded = site.proxies.forwarded_for(peer, request.headers());
    let is_from_public_page = page_origin(request).is_some_and(|origin| origin == site.address.url);
    if forwarded.is_none() && site.proxies.trusts(peer) && is_from_public_page {
        warn(
            "the proxy sends no X-Forwarded-For, so all of its visitors share one address's limits",
        );
    }
    Source::of(forwarded.unwrap_or(peer))
}

fn header_text(request: &Request, name: HeaderName) -> Option<&str> {
    Some(request.headers().get(name)?.to_str().unwrap_or_default())
}

/// Browsers name the origin of every request that can change something, and the page refers to itself in the rest.
/// Other programs hold no one else's cookie.
fn page_origin(request: &Request) -> Option<String> {
    let referrer = || Url::parse(header_text(request, header::REFERER)?).ok();
    let origin = header_text(request, header::ORIGIN).map(String::from);
    origin.or_else(|| Some(referrer()?.origin().ascii_serialization()))
}

/// Checks a request and reads its body, so that no route ever waits for its client.
async fn admit(site: &Site, source: Source, request: Request) -> Result<Request, ApiError> {
    check(site, source, &request)?;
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

fn check(site: &Site, source: Source, request: &Request) -> Result<(), ApiError> {
    let path = request.uri().path();
    let host = header_text(request, header::HOST).unwrap_or_default();
    if !site.address.allows_host(host) && path != "/health" {
        warn_quoting(
            "refused a request for a name that --public-url does not give: ",
            host,
        );
        return Err(ApiError::new(Code::Forbidden, phrase!("server-wrong-host")));
    }
    // The page's own files hold nothing of the league's. Any origin may have them, so that the page can say what is wrong.
    if !path.starts_with("/api/") {
        return Ok(());
    }
    if let Some(origin) =
        page_origin(request).filter(|origin| !site.address.allows_origin(origin, host))
    {
        let origin = excerpt(&origin, 100);
        warn_quoting(
            "refused a request from an origin that --public-url does not give: ",
            &origin,
        );
        let cause = phrase!("server-other-origin", origin);
        return Err(ApiError::new(Code::Forbidden, cause));
    }
    if site.requests.check_key(&source).is_err() {
        let cause = phrase!("server-too-many-requests");
        return Err(ApiError::limit_for(Duration::from_secs(1), cause));
    }
    Ok(())
}
