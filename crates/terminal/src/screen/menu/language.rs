//! Choosing a language.

use anyhow::Result;
use battleship_language::{Language, t};
use battleship_protocol::Player;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screen::input::keys::{self, Key};
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::viewport::Viewport;

const WIDTH: u16 = 30;

pub struct LanguageScreen {
    languages: Vec<Language>,
    chosen: usize,
    viewport: Viewport,
}

impl LanguageScreen {
    pub const KEY: KeyCode = KeyCode::Char('l');

    pub fn key() -> Key {
        Key::new(Self::KEY, t!("do-language"))
    }

    pub fn new() -> Self {
        let current = Language::current().code();
        Self {
            languages: Language::all().collect(),
            chosen: Language::all()
                .position(|each| each.code() == current)
                .unwrap_or(0),
            viewport: Viewport::default(),
        }
    }

    fn confirm(&self, context: &mut Context) -> Result<Transition> {
        let player = Player::human(&context.choices.first_name)?;
        context.in_another_language(|client| {
            client.choose_language(&player, self.languages[self.chosen])
        })?;
        Ok(Transition::Back)
    }
}

impl Screen for LanguageScreen {
    fn title(&self) -> String {
        t!("menu-language")
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::SCROLLING, "↑↓", t!("do-choose")),
            Key::new(KeyCode::Enter, t!("do-use-it")),
            Key::back(t!("do-back")),
        ]
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        if key == KeyCode::Enter {
            return self.confirm(context);
        }
        if keys::is_back(key) {
            return Ok(Transition::Back);
        }
        let last = self.languages.len() - 1;
        self.chosen = keys::scrolled(self.chosen, key, last, last);
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        match self.viewport.clicked_row(event) {
            Some(row) => {
                self.chosen = row;
                self.confirm(context)
            }
            None => Ok(Transition::Stay),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let area = theme::centred(area, WIDTH, self.languages.len() as u16 + theme::BORDERS);
        let rows = self
            .languages
            .iter()
            .map(|each| theme::list_row(&each.name(), 0, ""));
        let (text, block) = (
            theme::list(rows, Some(self.chosen)),
            theme::focused_panel(self.title()),
        );
        self.viewport.draw(text, self.chosen, block, area, buffer);
    }
}
