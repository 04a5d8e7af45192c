//! A text field for a name.

use battleship_language::t;
use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::screen::input::keys::Key;

/// A few more characters than a name may have, so that a long name gets an error and is not silently cut.
const MAX_TYPED: usize = 32;

pub struct NameInput {
    text: String,
    /// Whether the text is still the initial suggestion, which typing replaces.
    is_untouched: bool,
}

impl NameInput {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            is_untouched: true,
        }
    }

    pub fn key() -> Key {
        Key::text(
            |character| !character.is_control(),
            t!("keyboard-type"),
            t!("do-a-name"),
        )
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn on_key(&mut self, key: KeyCode) {
        if self.is_untouched {
            self.is_untouched = false;
            self.text.clear();
        }
        match key {
            KeyCode::Char(character) if self.text.chars().count() < MAX_TYPED => {
                self.text.push(character);
            }
            KeyCode::Backspace => drop(self.text.pop()),
            _ => {}
        }
    }

    pub fn spans(&self, has_focus: bool) -> Vec<Span<'static>> {
        let text = Span::from(self.text.clone());
        if !has_focus {
            vec![text]
        } else if self.is_untouched {
            vec![text.reversed()]
        } else {
            vec![text, " ".reversed()]
        }
    }
}
