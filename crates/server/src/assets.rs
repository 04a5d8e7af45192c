//! Serving the page.
//!
//! Its files are under a folder that is named after their digest, so a browser may keep them for good.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Read;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use battleship_protocol::wire::Refused;
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

use crate::error::ApiError;

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

/// What a browser loads.
pub struct Page {
    /// It refers to each asset as under `/assets/`.
    pub document: &'static str,
    /// It refers to assets as the document does, and to the document as `index.html`.
    pub manifest: &'static str,
    pub service_worker: &'static str,
    pub assets: Vec<Asset>,
}

pub struct Asset {
    pub name: String,
    pub mime_type: String,
    pub data: Cow<'static, [u8]>,
}

struct Files {
    folder: String,
    by_name: HashMap<String, File>,
}

struct File {
    content_type: String,
    plain: Bytes,
    /// Made when it is first asked for. `None` if that is no smaller.
    gzipped: OnceLock<Option<Bytes>>,
}

/// Every page is the same document, which draws itself from its path. So fetching one changes nothing.
const PAGES: [&str; 12] = [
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
    "/join/{secret}",
];

pub fn router<State: Clone + Send + Sync + 'static>(page: Page) -> Router<State> {
    let files = Arc::new(Files::of(page.assets));
    let with_folder =
        |text: &str| text.replace("\"/assets/", &format!("\"/assets/{}/", files.folder));
    let document = Html(Bytes::from(with_folder(page.document)));
    let manifest = with_folder(page.manifest).replace("index.html", "/");
    let mut router = Router::new();
    for path in PAGES {
        router = router.route(path, get(document.clone()));
        if path != "/" {
            router = router.route(&format!("{path}/"), get(document.clone()));
        }
    }
    let asset = async move |Path((folder, name)): Path<(String, String)>, headers: HeaderMap| {
        files.answer(&folder, &name, &headers)
    };
    let manifest = (
        [(header::CONTENT_TYPE, "application/manifest+json")],
        manifest,
    );
    let service_worker = (
        [(header::CONTENT_TYPE, "text/javascript")],
        page.service_worker,
    );
    router
        .route("/manifest.webmanifest", get(manifest))
        .route("/service-worker.js", get(service_worker))
        .route("/assets/{folder}/{*name}", get(asset))
        .fallback(move |headers| not_found(headers, document))
}

impl Files {
    fn of(assets: Vec<Asset>) -> Self {
        let mut digest = Sha256::new();
        let mut by_name = HashMap::new();
        for asset in assets {
            digest.update(&asset.name);
            digest.update(&asset.data);
            let file = File {
                content_type: content_type(&asset.mime_type),
                plain: Bytes::from_owner(asset.data),
                gzipped: OnceLock::new(),
            };
            by_name.insert(asset.name, file);
        }
        let digest = digest.finalize();
        let folder = digest[..6]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        Self { folder, by_name }
    }

    /// A page that has been open since an earlier release asks under that one's folder. It gets this one's file, but
    /// may not keep it.
    fn answer(&self, folder: &str, name: &str, request: &HeaderMap) -> Response {
        let Some(file) = self.by_name.get(name) else {
            return ApiError::from(Refused::nothing_here()).into_response();
        };
        let caching = if folder == self.folder {
            FOR_GOOD
        } else {
            "no-cache"
        };
        let headers = [
            (header::CONTENT_TYPE, file.content_type.as_str()),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ];
        match accepts(request, header::ACCEPT_ENCODING, "gzip").then(|| file.gzipped()) {
            Some(Some(gzipped)) => {
                (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
            }
            _ => (headers, file.plain.clone()).into_response(),
        }
    }
}

impl File {
    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut gzipped = Vec::new();
            GzEncoder::new(&self.plain[..], Compression::best())
                .read_to_end(&mut gzipped)
                .ok()?;
            (gzipped.len() < self.plain.len()).then(|| gzipped.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }
}

fn accepts(request: &HeaderMap, name: header::HeaderName, kind: &str) -> bool {
    let accepted = request.get(name).and_then(|kinds| kinds.to_str().ok());
    accepted.is_some_and(|kinds| kinds.contains(kind))
}

/// A person who has followed a wrong link gets a page that says so, and a program gets a refusal.
async fn not_found(headers: HeaderMap, document: Html<Bytes>) -> Response {
    if accepts(&headers, header::ACCEPT, "text/html") {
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
