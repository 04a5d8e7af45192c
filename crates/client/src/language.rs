//! Which language a terminal speaks.

use anyhow::Result;
use battleship_language::Language;
use battleship_protocol::Player;
use battleship_protocol::wire::{Call, LanguageChoice, You};

use crate::Client;

/// Where the language comes from, besides a player's own choice.
#[derive(Clone, Copy)]
pub struct LanguageSource {
    /// That of `--language`, which wins over a player's.
    pub ordered: Option<Language>,
    pub system: Language,
}

impl Default for LanguageSource {
    fn default() -> Self {
        Self {
            ordered: None,
            system: Language::current(),
        }
    }
}

impl LanguageSource {
    /// The language for a player who has `chosen` one, or has not.
    pub fn given(self, chosen: Option<Language>) -> Language {
        self.ordered.or(chosen).unwrap_or(self.system)
    }
}

impl Client {
    /// Goes on in a player's language. At a site, that is the one they chose there, or else at this terminal.
    pub fn speak_to(&mut self, player: &Player) {
        let chosen = self
            .ask::<You>(Some(player), Call::You)
            .ok()
            .and_then(|you| you.language);
        if chosen.is_some() || self.site.is_none() {
            self.adopt(self.languages.given(chosen));
        }
    }

    /// Goes on in a language, and remembers it as the player's.
    pub fn choose_language(&mut self, player: &Player, language: Language) -> Result<()> {
        self.languages.ordered = None;
        self.adopt(language);
        let choice = LanguageChoice {
            language: Some(language),
        };
        self.ask::<You>(Some(player), Call::SetLanguage(choice))?;
        Ok(())
    }

    fn adopt(&self, language: Language) {
        language.adopt();
        if let Some(site) = &self.site {
            site.ask_for(language);
        }
    }
}
