//! Choosing a set phrase to send, and muting the opponent's.

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::anyone;
use battleship_protocol::{Request, Saying, Seating};
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::input::keys::{self, Key};
use super::navigation::{Context, Screen, Transition};
use super::theme::{self, Theme};
use super::widgets::viewport::Viewport;

const WIDTH: u16 = 36;

#[derive(Default)]
pub struct SayingsScreen {
    chosen: usize,
    is_muted: bool,
    viewport: Viewport,
}

impl SayingsScreen {
    pub const KEY: KeyCode = KeyCode::Char('z');

    /// The key that opens this, if a person is playing elsewhere.
    pub fn key(seating: &Seating) -> Option<Key> {
        seating.allowance.and(seating.opponent.as_ref())?;
        Some(Key::new(Self::KEY, t!("do-say")))
    }

    fn send(&self, context: &mut Context) -> Transition {
        let phrase = Saying::ALL[self.chosen];
        context.client.send(Request::Say { phrase });
        Transition::Back
    }
}

impl Screen for SayingsScreen {
    fn title(&self) -> String {
        t!("screen-sayings")
    }

    fn keys(&self) -> Vec<Key> {
        let muting = if self.is_muted {
            t!("do-unmute")
        } else {
            t!("do-mute")
        };
        vec![
            Key::group(keys::SCROLLING, "↑↓", t!("do-choose")),
            Key::new(KeyCode::Enter, t!("do-say")),
            Key::letter('m', muting),
            Key::back(t!("do-back")),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        self.is_muted = context.client.is_muted;
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        let last = Saying::ALL.len() - 1;
        match key {
            KeyCode::Enter => return Ok(self.send(context)),
            KeyCode::Char('m') => {
                self.is_muted = !self.is_muted;
                context.client.is_muted = self.is_muted;
            }
            _ if keys::is_back(key) => return Ok(Transition::Back),
            _ => self.chosen = keys::scrolled(self.chosen, key, last, last),
        }
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        let Some(row) = self.viewport.clicked_row(event) else {
            return Ok(Transition::Stay);
        };
        self.chosen = row;
        Ok(self.send(context))
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let area = theme::centred(area, WIDTH, Saying::ALL.len() as u16 + theme::BORDERS);
        let rows = Saying::ALL.map(|each| theme::list_row(&anyone::saying(each), 0, ""));
        let list = theme::list(rows.into_iter(), Some(self.chosen));
        self.viewport.draw(
            list,
            self.chosen,
            theme::focused_panel(self.title()),
            area,
            buffer,
        );
    }
}
