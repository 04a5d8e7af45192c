//! Asking who is playing.

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::Player;
use battleship_rules::Name;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::screen::input::keys::{self, Key};
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::name_input::NameInput;
use crate::screen::widgets::viewport::Viewport;

const WIDTH: u16 = 60;
const INPUT_ROWS: u16 = 3;

pub struct WhoScreen {
    typed: NameInput,
    /// Those who have played before.
    members: Vec<Name>,
    viewport: Viewport,
}

impl WhoScreen {
    pub const KEY: KeyCode = KeyCode::Char('w');

    pub fn key() -> Key {
        Key::new(Self::KEY, t!("do-who-plays"))
    }

    pub fn new(context: &mut Context) -> Result<Self> {
        Ok(Self {
            typed: NameInput::new(&context.choices.first_name),
            members: context.client.members()?,
            viewport: Viewport::default(),
        })
    }

    fn chosen(&self) -> Option<usize> {
        let mut members = self.members.iter();
        members.position(|name| name.matches(self.typed.text()))
    }

    fn choose(&mut self, row: usize) {
        if let Some(name) = self.members.get(row) {
            self.typed = NameInput::new(name.as_str());
        }
    }

    fn confirm(&self, context: &mut Context) -> Result<Transition> {
        let player = context
            .client
            .set_usual_player(&Player::human(self.typed.text())?)?;
        context.choices.play_as(player.name());
        context.in_another_language(|client| client.speak_to(&player));
        Ok(Transition::PlayerChanged)
    }
}

impl Screen for WhoScreen {
    fn title(&self) -> String {
        t!("who-title")
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![NameInput::key()];
        if !self.members.is_empty() {
            keys.push(Key::group(keys::SCROLLING, "↑↓", t!("do-choose")));
        }
        keys.extend([
            Key::new(KeyCode::Enter, t!("do-thats-me")),
            Key::new(KeyCode::Esc, t!("do-back")),
        ]);
        keys
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        match key {
            KeyCode::Enter => return self.confirm(context),
            KeyCode::Esc => return Ok(Transition::Back),
            KeyCode::Char(_) | KeyCode::Backspace => self.typed.on_key(key),
            _ => {
                let last = self.members.len().saturating_sub(1);
                self.choose(
                    self.chosen()
                        .map_or(0, |row| keys::scrolled(row, key, last, last)),
                );
            }
        }
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        let row = self.viewport.clicked_row(event);
        let Some(row) = row.filter(|&row| row < self.members.len()) else {
            return Ok(Transition::Stay);
        };
        self.choose(row);
        self.confirm(context)
    }

    fn status(&self) -> Line<'static> {
        t!("who-status").into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let list_rows = match self.members.len() {
            0 => 0,
            members => members.min(area.height.into()) as u16 + theme::BORDERS,
        };
        let area = theme::centred(area, WIDTH, INPUT_ROWS + list_rows);
        let [input, list] =
            Layout::vertical([Constraint::Length(INPUT_ROWS), Constraint::Fill(1)]).areas(area);
        let typed = Line::from(self.typed.spans(true));
        theme::note(
            theme::focused_panel(t!("who-name")),
            vec![typed],
            input,
            buffer,
        );
        let rows = self
            .members
            .iter()
            .map(|name| theme::list_row(name.as_str(), 0, ""));
        let text = theme::list(rows, self.chosen());
        let chosen = self.chosen().unwrap_or(0);
        self.viewport
            .draw(text, chosen, theme::panel(t!("who-members")), list, buffer);
    }
}
