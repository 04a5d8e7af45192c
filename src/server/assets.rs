//! The page, embedded in the binary.

use axum::Router;
use axum::http::header;
use axum::response::Html;
use axum::routing::get;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &embed![
    "api.js",
    "base.css",
    "battle.js",
    "board.css",
    "board.js",
    "chart.js",
    "dom.js",
    "game.css",
    "icon.svg",
    "invitation.js",
    "lobby.js",
    "main.js",
    "placing.js",
    "review.js",
    "room.js",
    "ship.js",
    "socket.js",
    "tables.js",
];

/// Every page is the same document, which draws itself from its path. So fetching one changes nothing.
const PAGES: [&str; 6] = [
    "/",
    "/games",
    "/standings",
    "/g/{id}",
    "/review/{id}",
    "/link/{secret}",
];

pub fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    let pages = PAGES.iter().fold(Router::new(), |router, path| {
        router.route(path, get(Html(include_str!("../../page/index.html"))))
    });
    FILES.iter().fold(pages, |router, &(name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            _ => "image/svg+xml",
        };
        router.route(
            &format!("/assets/{name}"),
            get(([(header::CONTENT_TYPE, kind)], text)),
        )
    })
}
