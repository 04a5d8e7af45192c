//! The language in which a request is answered.

use std::sync::{Arc, OnceLock};

use axum::extract::Request;
use battleship_language::Language;

/// What a request says of its language, and what the league adds once it knows who is asking.
#[derive(Clone)]
pub struct RequestLanguage {
    /// A client that shows words of its own says which language they are in. That wins, so that no screen mixes two.
    shown: Option<Language>,
    /// The player's own choice.
    chosen: Arc<OnceLock<Language>>,
    accepted: Language,
}

impl RequestLanguage {
    pub fn of(request: &Request) -> Self {
        let text = |name| request.headers().get(name)?.to_str().ok();
        // A browser cannot give a WebSocket a header.
        let mut fields = request.uri().query().unwrap_or_default().split('&');
        let in_query = fields.find_map(|field| field.strip_prefix("language="));
        let shown = text("battleship-language").or(in_query);
        Self {
            shown: shown.and_then(|code| code.parse().ok()),
            chosen: Arc::default(),
            accepted: Language::accepted_by(text("accept-language").unwrap_or_default()),
        }
    }

    pub fn note_choice(&self, language: Language) {
        self.chosen.get_or_init(|| language);
    }

    pub fn get(&self) -> Language {
        let chosen = self.chosen.get().copied();
        self.shown.or(chosen).unwrap_or(self.accepted)
    }
}
