//! Serving the page.

use std::borrow::Cow;

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use battleship_protocol::wire::Refused;

use crate::error::ApiError;

/// What a browser loads.
pub struct Page {
    pub document: &'static str,
    pub assets: Vec<Asset>,
}

/// A file that is served under `/assets/`.
pub struct Asset {
    pub name: String,
    pub mime_type: String,
    pub data: Cow<'static, [u8]>,
}

/// Every page is the same document, which draws itself from its path. So fetching one changes nothing.
const PAGES: [&str; 11] = [
    "/",
    "/you",
    "/adviser",
    "/daily",
    "/progress",
    "/rules",
    "/games",
    "/standings",
    "/g/{id}",
    "/review/{id}",
    "/link/{secret}",
];

pub fn router<State: Clone + Send + Sync + 'static>(page: Page) -> Router<State> {
    let document = Html(page.document);
    let mut router = Router::new().fallback(move |headers| not_found(headers, document));
    for path in PAGES {
        router = router.route(path, get(document));
        if path != "/" {
            router = router.route(&format!("{path}/"), get(document));
        }
    }
    for Asset {
        name,
        mime_type,
        data,
    } in page.assets
    {
        let headers = [(header::CONTENT_TYPE, content_type(&mime_type))];
        router = router.route(&format!("/assets/{name}"), get((headers, data)));
    }
    router
}

/// A person who has followed a wrong link gets a page that says so, and a program gets a refusal.
async fn not_found(headers: HeaderMap, document: Html<&'static str>) -> Response {
    let accepted = headers
        .get(header::ACCEPT)
        .and_then(|kinds| kinds.to_str().ok());
    if accepted.is_some_and(|kinds| kinds.contains("text/html")) {
        return (StatusCode::NOT_FOUND, document).into_response();
    }
    ApiError::from(Refused::nothing_here()).into_response()
}

fn content_type(mime_type: &str) -> String {
    if mime_type.starts_with("text/") {
        format!("{mime_type}; charset=utf-8")
    } else {
        mime_type.to_owned()
    }
}
