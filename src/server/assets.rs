//! The page, embedded in the binary.

use axum::Router;
use axum::http::header;
use axum::response::Html;
use axum::routing::get;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = &embed![
    "adviser-position.js",
    "adviser.css",
    "adviser.js",
    "api.js",
    "base.css",
    "battle.js",
    "board.css",
    "board.js",
    "chart.js",
    "clipboard.js",
    "clock.js",
    "daily.js",
    "dom.js",
    "doorstep.js",
    "editor.css",
    "editor.js",
    "form.js",
    "frame.js",
    "game.css",
    "game.js",
    "icon.svg",
    "identity.js",
    "invitation.js",
    "lists.js",
    "lobby.js",
    "main.js",
    "marks.js",
    "masthead.js",
    "new-game.js",
    "notifications.js",
    "own-rules.js",
    "placing.js",
    "progress.js",
    "retry.js",
    "review.css",
    "review.js",
    "ship.js",
    "socket.js",
    "stored.js",
    "table.js",
    "waters.js",
    "you.js",
];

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

pub fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    let mut router = Router::new();
    for path in PAGES {
        router = router.route(path, get(Html(include_str!("../../page/index.html"))));
    }
    for &(name, text) in FILES {
        let headers = [(header::CONTENT_TYPE, content_type(name))];
        router = router.route(&format!("/assets/{name}"), get((headers, text)));
    }
    router
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
