//! The page, embedded in the binary, with its catalogues.

use battleship_language::Language;
use battleship_server::{Asset, Page};

#[derive(rust_embed::Embed)]
#[folder = "page"]
#[exclude = "standalone/*"]
#[exclude = "*.d.ts"]
#[exclude = "index.html"]
#[exclude = "manifest.webmanifest"]
#[exclude = "push/service-worker.js"]
#[exclude = "push/tsconfig.json"]
struct Files;

pub fn embedded() -> Page {
    let assets = Files::iter().filter_map(|name| {
        let file = Files::get(&name)?;
        Some(Asset {
            name: name.into(),
            mime_type: file.metadata.mimetype().into(),
            data: file.data,
        })
    });
    let generated = |name: String, mime_type: &str, text: String| Asset {
        name: format!("language/{name}"),
        mime_type: mime_type.into(),
        data: text.into_bytes().into(),
    };
    let catalogues = Language::all().chain([Language::PSEUDO]).map(|language| {
        let json = battleship_language::export::catalogue(language).to_string();
        generated(
            format!("{}.json", language.code()),
            "application/json",
            json,
        )
    });
    let list = generated(
        "languages.js".into(),
        "text/javascript",
        battleship_language::export::list_as_module(),
    );
    Page {
        document: include_str!("../page/index.html"),
        manifest: include_str!("../page/manifest.webmanifest"),
        service_worker: include_str!("../page/push/service-worker.js"),
        assets: assets.chain(catalogues).chain([list]).collect(),
    }
}
