//! What a screen is, and how one leads to another.

use anyhow::Result;
use battleship_client::{Choices, Client, Update};
use battleship_protocol::Snapshot;
use battleship_rules::RuleSet;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::input::keys::Key;
use super::input::mouse;
use super::theme::Theme;

/// The state that all screens share.
pub struct Context {
    pub client: Client,
    /// The default choices for the next game.
    pub choices: Choices,
    /// The rule editor's result, until the new-game screen takes it.
    pub edited_rules: Option<RuleSet>,
    /// Text for the terminal's clipboard, until the event loop takes it.
    pub to_copy: Option<String>,
    /// The link to a table that waits for a friend, to be printed on leaving.
    pub open_invitation: Option<String>,
}

impl Context {
    /// Does what may change the language. The defaults that go with a language change with it.
    pub fn in_another_language<T>(&mut self, change: impl FnOnce(&mut Client) -> T) -> T {
        let before = self.client.last_choices();
        let value = change(&mut self.client);
        let after = self.client.last_choices();
        if self.choices.rules == before.rules {
            self.choices.rules = after.rules;
        }
        if self.choices.second_name == before.second_name {
            self.choices.second_name = after.second_name;
        }
        value
    }
}

/// How the stack of screens changes after an event.
pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    /// Replaces all screens above home with the placing or battle screen for this snapshot.
    Play(Snapshot),
    Back,
    /// Goes back, and tells that screen that somebody else is now playing.
    PlayerChanged,
    Quit,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// An error from a screen is shown on the status line, and the screen stays.
pub trait Screen {
    fn title(&self) -> String;

    /// The keys that work now. No other key reaches [`Screen::on_key`], and the bottom line is drawn from these.
    fn keys(&self) -> Vec<Key>;

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition>;

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme);

    fn status(&self) -> Line<'static> {
        Line::default()
    }

    /// The text at the right of the title bar.
    fn corner_status(&self) -> Line<'static> {
        Line::default()
    }

    /// Whether a clock is running, so that the screen must be drawn again as time passes.
    fn is_timed(&self) -> bool {
        false
    }

    /// By default the wheel stands for the up and down keys.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        match mouse::wheel(event) {
            Some(key) => self.on_key(key, context),
            None => Ok(Transition::Stay),
        }
    }

    /// Called whenever the screen comes to the top.
    fn show(&mut self, _context: &mut Context) {}

    fn on_player_change(&mut self, _context: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Whether a friend who is elsewhere is waiting for the user.
    fn awaits_user(&self) -> bool {
        false
    }

    /// Called with each of the host's updates, whether or not the screen is on top.
    fn on_update(&mut self, _update: &Update, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Input waits while this is true, so that what is typed ahead of the computer's move is not lost.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether the screen is that of a game being played.
    fn is_game(&self) -> bool {
        false
    }

    fn is_animating(&self) -> bool {
        false
    }

    fn tick(&mut self) {}
}
